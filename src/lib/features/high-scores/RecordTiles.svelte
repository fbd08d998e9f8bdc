<script lang="ts">
  import { address } from '$lib/features/addresses';
  import InColour from '$lib/features/records/InColour.svelte';
  import type { FamilyRecord } from '$lib/features/records/record-holders';
  import { t } from '$lib/i18n';
  import { formatNumber } from '$lib/i18n/formats';
  import type { RulesetId } from '$lib/rules/rulesets';
  import Icon from '$lib/ui/Icon.svelte';
  import { TROPHY } from '$lib/ui/icons';
  import PlayerName from '$lib/ui/PlayerName.svelte';

  const { records, rules }: { records: readonly FamilyRecord[]; rules: RulesetId } = $props();
</script>

<div>
  {#each records as { kind, value, holders } (kind)}
    {const [first] = $derived(holders)}
    {const title = $derived(t.records.kinds[kind]({ rules }))}
    {#if first}
      <a class="panel" href={address.game(first.game.id)} data-record={kind}>
        <span class="note">{title}</span>
        <b>{formatNumber(value)}<span class="cup"><Icon path={TROPHY} /></span></b>
        <span class="holders">
          {#each holders as { own: { name, hinted } }, at (at)}
            <span>
              <InColour {name}><PlayerName {name} /></InColour>
              {#if hinted}<span class="note">{t.highScores.withHints()}</span>{/if}
            </span>
          {/each}
        </span>
      </a>
    {:else}
      <p class="panel note"><span>{title}</span> <i>{t.records.unclaimed()}</i></p>
    {/if}
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(clamp(40%, 8rem, 100%), 1fr));
    gap: 8px;
  }

  .panel {
    display: grid;
    grid-row: span 3;
    grid-template: subgrid / minmax(0, 1fr);
    gap: 0;
    padding: 8px var(--gap);
    text-decoration: none;
  }

  a {
    color: inherit;
  }

  p {
    border-style: dashed;
    background: none;
  }

  .note {
    line-height: 1.15;
  }

  b {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-size: 1.625rem;
    font-weight: 800;
  }

  .cup {
    display: grid;
    color: light-dark(var(--gold-edge), var(--gold));
  }

  .holders {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    column-gap: 10px;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
</style>
