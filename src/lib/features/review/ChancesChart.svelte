<script lang="ts">
  import { t } from '$lib/i18n';
  import { winningChanceWords } from '$lib/i18n/chance-words';
  import { formatPercent } from '$lib/i18n/formats';
  import { cellName } from '$lib/i18n/game-words';
  import { playerName } from '$lib/i18n/player-names';
  import { seatAt, type Game } from '$lib/rules/game/game';
  import { worthOf } from '$lib/rules/card/offers';
  import type { SeatChance } from '$lib/strategy/winning/chances';
  import type { ChancesReview } from '$lib/strategy/winning/review';
  import AsTable from '$lib/ui/charts/AsTable.svelte';
  import type { Scale } from '$lib/ui/charts/scale';
  import SeatLines from './SeatLines.svelte';
  import { turningPointOf } from './turning-point';

  const { game, forecast, viewed }: { game: Game; forecast: ChancesReview; viewed?: number } =
    $props();

  const SCALE: Scale = { ticks: [0, 0.5, 1], depth: (chance) => 100 - 100 * chance };

  const { opening, turns } = $derived(forecast);
  const moments = $derived([opening, ...turns.map(({ chances }) => chances)]);
  // Somebody who joined late had no chance before that.
  const lines = $derived(
    game.seats.map(({ name }, seat) => ({
      name,
      values: moments.map((chances) => chances[seat]?.chance ?? 0),
    })),
  );
  const turning = $derived(turningPointOf(forecast));

  const chanceWords = (of?: SeatChance): string =>
    of ? winningChanceWords(of.chance, of.certain) : '–';
  const bySeat = (chances: readonly SeatChance[]): string[] =>
    game.seats.map((_, seat) => chanceWords(chances[seat]));
  const rows = $derived([
    [t.review.outlook.start(), ...bySeat(opening)],
    ...turns
      .filter(({ round }, at) => round !== turns[at + 1]?.round)
      .map(({ round, chances }) => [round, ...bySeat(chances)]),
  ]);
</script>

<section class="panel stack">
  <h2>{t.review.chances.title()}</h2>
  <SeatLines
    label={t.review.chances.chart()}
    {lines}
    {viewed}
    scale={SCALE}
    tickText={formatPercent}
    rounds={turns.at(-1)?.round ?? 0}
  >
    {#if turning}
      {const x = $derived((100 * turning.at) / turns.length)}
      <rect x="{x}%" width="{100 / turns.length}%" height="100%" />
    {/if}
  </SeatLines>
  {#if turning}
    {const { seat, round } = $derived(turning.turn)}
    {const { name, turns: played } = $derived(seatAt(game, seat))}
    {const turn = $derived(played[round - 1])}
    <p>
      <b>{t.review.chances.turningPoint({ round })}</b>
      {#if turn}
        {t.review.chances.scored({
          name,
          points: worthOf(turn),
          cell: cellName(game.rules, turn),
        })}
      {/if}
      {t.review.chances.rose({
        name: seatAt(game, turning.winner).name,
        before: chanceWords(turning.before),
        after: chanceWords(turning.after),
      })}
    </p>
  {/if}
  <AsTable
    label={t.review.chances.title()}
    heads={[t.review.outlook.roundHead(), ...lines.map(({ name }) => playerName(name))]}
    {rows}
  />
</section>

<style>
  rect {
    fill: var(--gold);
    stroke: var(--gold);
    stroke-width: 4;
    opacity: 0.45;
  }
</style>
