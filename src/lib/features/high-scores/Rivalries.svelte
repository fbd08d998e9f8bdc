<script lang="ts">
  import type { Rivalry } from '$lib/features/records/head-to-head';
  import InColour from '$lib/features/records/InColour.svelte';
  import { t } from '$lib/i18n';
  import { formatNumber } from '$lib/i18n/formats';
  import Folded from '$lib/ui/Folded.svelte';
  import PlayerName from '$lib/ui/PlayerName.svelte';

  const { rivalries }: { rivalries: readonly Rivalry[] } = $props();

  const AT_FIRST = 3;
  /** A club's phone has hundreds of pairs. Statistics has each person's in full. */
  const AT_MOST = 30;
</script>

{#snippet rows(pairs: readonly Rivalry[])}
  {#each pairs as pair, at (at)}
    <p>
      {#each pair as { name, wins }, side (side)}
        <InColour {name}>
          <span class={['side', { second: side > 0 }]}>
            <PlayerName {name} />
            <b>{formatNumber(wins)}</b>
          </span>
        </InColour>
      {/each}
      <span class="bar">
        {#each pair as { name, wins }, side (side)}
          {#if wins > 0}<InColour {name}><i style:flex-grow={wins}></i></InColour>{/if}
        {/each}
      </span>
    </p>
  {/each}
{/snippet}

<section class="panel stack">
  <h2>{t.records.rivalries()}</h2>
  {@render rows(rivalries.slice(0, AT_FIRST))}
  {#if rivalries.length > AT_FIRST}
    <div>
      <Folded title={t.records.moreRivalries()}>
        {@render rows(rivalries.slice(AT_FIRST, AT_MOST))}
      </Folded>
    </div>
  {/if}
</section>

<style>
  p {
    position: relative;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 2px 20px;
    font-weight: 700;
  }

  p::before {
    position: absolute;
    inset-inline: 0;
    color: var(--muted);
    content: '–' / '';
    text-align: center;
  }

  .side {
    display: flex;
    gap: 8px;
    align-items: baseline;
    justify-content: space-between;
    overflow-wrap: anywhere;
  }

  .second {
    flex-direction: row-reverse;
  }

  b {
    flex: none;
    font-size: 1.125rem;
  }

  .bar {
    display: flex;
    grid-column: 1 / -1;
    gap: 3px;
  }

  i {
    border: 3px solid;
    border-radius: 3px;
  }

  div :global(details:not([open])) {
    margin-block: -10px;
  }
</style>
