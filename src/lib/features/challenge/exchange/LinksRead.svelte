<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatDate, formatFacts, formatList } from '$lib/i18n/formats';
  import { rulesetName } from '$lib/i18n/game-words';
  import { isolatedName } from '$lib/i18n/player-names';
  import { dayDate } from '../daily/calendar';
  import { dayOfSeed } from '../daily/daily-seed';
  import type { Link } from '../link/link';
  import type { Received } from './links';

  /** What a message brought, when it leads to more than one game or some of it was refused. */
  const { received, onopen }: { received: Received; onopen: (link: Link) => void } = $props();
  const { games, read, refusals } = $derived(received);

  function gameName({ rules, seed, cards }: Link): string {
    const day = dayOfSeed(seed);
    return formatFacts([
      formatList([...new Set(cards.map(({ name }) => isolatedName(name)))]),
      day ? formatDate(dayDate(day)) : rulesetName(rules),
    ]);
  }
</script>

<p role="status">{t.challenge.open.read({ read, count: read + refusals.length })}</p>
{#each games as link (link)}
  <button class="button" type="button" onclick={() => onopen(link)}>
    {t.challenge.open.openGame({ game: gameName(link) })}
  </button>
{/each}
