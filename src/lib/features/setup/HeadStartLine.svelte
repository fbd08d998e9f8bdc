<script lang="ts">
  import { t } from '$lib/i18n';
  import { formatList, formatSigned } from '$lib/i18n/formats';
  import { isolatedName } from '$lib/i18n/player-names';
  import { HEAD_START_LIMIT, type Player } from '$lib/rules/game/game';
  import type { Rules } from '$lib/rules/rulesets';
  import { recentGames, type Summary } from '$lib/state/games';
  import { averagesOf, fairHeadStarts } from './head-starts';
  import OptionLine from './OptionLine.svelte';
  import PointsField from './PointsField.svelte';

  /** One for each seat. */
  type HeadStarts = readonly (number | undefined)[];

  interface Props {
    players: readonly Player[];
    rules: Rules;
    onchange: (headStarts: HeadStarts) => void;
  }

  const { players, rules, onchange }: Props = $props();

  // Children get better, and older games would take longer to read.
  const GAMES_LOOKED_AT = 200;

  let games: readonly Summary[] = $state.raw([]);
  void recentGames(GAMES_LOOKED_AT).then((found) => (games = found));

  const given = $derived(players.map(({ headStart }) => headStart));
  const averages = $derived(averagesOf(players, rules, games));
  const fair = $derived(fairHeadStarts(averages));
  const suggestion = $derived(
    fair?.some(Boolean) ? t.setup.headStart.suggested({ starts: listed(fair) }) : '',
  );

  /** "Ben +120, Cleo +45" */
  function listed(headStarts: HeadStarts): string {
    const items = players.flatMap(({ name }, seat) => {
      const points = headStarts[seat];
      return points ? `${isolatedName(name)}\u00a0${formatSigned(points)}` : [];
    });
    return formatList(items, 'commas');
  }
</script>

<OptionLine
  title={t.card.headStart()}
  summary={listed(given) || suggestion || t.setup.headStart.none()}
  active={given.some(Boolean)}
  clear={t.setup.headStart.clear()}
  onclear={() => onchange([])}
>
  <p>{t.setup.headStart.about()}</p>
  {#if !fair}
    <p class="note">{t.setup.headStart.notYet()}</p>
  {:else if suggestion}
    <button
      type="button"
      class="button fair"
      onclick={() => onchange(given.map((points, seat) => fair[seat] ?? points))}
    >
      {t.setup.headStart.use()}
      <span class="note">{listed(fair)}</span>
    </button>
  {/if}
  {#each players as { name, headStart }, seat (seat)}
    {const total = $derived(averages[seat])}
    <PointsField
      label={isolatedName(name)}
      note={total === undefined ? '' : t.setup.headStart.average({ total })}
      least={0}
      most={HEAD_START_LIMIT}
      usual={0}
      value={headStart}
      onchange={(points) => onchange(given.map((old, at) => (at === seat ? points : old)))}
    />
  {/each}
</OptionLine>

<style>
  .fair {
    flex-direction: column;
    gap: 2px;
    padding-block: 8px;
    border-color: var(--accent);
    background: var(--accent-wash);
  }
</style>
