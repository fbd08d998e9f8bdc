<script lang="ts">
  import { address } from '$lib/features/addresses';
  import { t } from '$lib/i18n';
  import { formatDate, formatFacts, formatList } from '$lib/i18n/formats';
  import { rulesetName } from '$lib/i18n/game-words';
  import { isolatedName } from '$lib/i18n/player-names';
  import { firstOfEach } from '$lib/rules/lists';
  import { challenges, type ChallengeRecord } from '$lib/state/challenges';
  import Icon from '$lib/ui/Icon.svelte';
  import { ONWARD } from '$lib/ui/icons';
  import { codeOf } from '../link/link';

  /** The way back to standings that a link brought. Older ones are reached through their games. */
  const MOST = 10;

  const friendsIn = ({ cards, own }: ChallengeRecord): string[] =>
    firstOfEach(cards, ({ player }) => player)
      .filter(({ player }) => !own.includes(player))
      .map(({ name }) => isolatedName(name));

  const recent = $derived(
    ($challenges ?? []).filter((record) => friendsIn(record).length > 0).slice(0, MOST),
  );
</script>

{#if recent.length > 0}
  <section class="stack">
    <h2>{t.challenge.recent()}</h2>
    {#each recent as record (record.rules + record.seed)}
      <a class="panel" href={address.challenge(codeOf({ ...record, cards: [] }))}>
        <span>
          <b>{formatList(friendsIn(record))}</b>
          <span class="note">
            {formatFacts([rulesetName(record.rules), formatDate(record.openedAt)])}
          </span>
        </span>
        <Icon path={ONWARD} />
      </a>
    {/each}
  </section>
{/if}

<style>
  a {
    display: flex;
    align-items: center;
    text-decoration: none;
  }

  a > span {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    color: var(--ink);
  }
</style>
