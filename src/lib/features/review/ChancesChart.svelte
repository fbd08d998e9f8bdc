<script lang="ts">
  import { t } from '$lib/i18n';
  import { winningChanceWords } from '$lib/i18n/chance-words';
  import { formatPercent } from '$lib/i18n/formats';
  import { cellName } from '$lib/i18n/game-words';
  import { playerName } from '$lib/i18n/player-names';
  import { seatAt, type Game } from '$lib/rules/game/game';
  import { isFull } from '$lib/rules/card/card';
  import { worthOf } from '$lib/rules/card/offers';
  import type { ChancesReview } from '$lib/strategy/winning/review';
  import AsTable from '$lib/ui/charts/AsTable.svelte';
  import type { Scale } from '$lib/ui/charts/scale';
  import SeatLines from './SeatLines.svelte';
  import { turningPointOf } from './turning-point';

  const { game, forecast, viewed }: { game: Game; forecast: ChancesReview; viewed?: number } =
    $props();

  const SCALE: Scale = { ticks: [0, 0.5, 1], depth: (chance) => 100 - 100 * chance };

  const { turns, closing } = $derived(forecast);
  const opening = $derived(turns[0]?.before ?? closing);
  /** The last turn left the game open, so its end is a step of its own. */
  const goesOn = $derived(closing.join() !== (turns.at(-1)?.after ?? opening).join());
  const moments = $derived([
    opening,
    ...turns.map(({ after }) => after),
    ...(goesOn ? [closing] : []),
  ]);
  // Somebody who joined late had no chance before that.
  const lines = $derived(
    game.seats.map(({ name }, seat) => ({
      name,
      values: moments.map((chances) => chances[seat] ?? 0),
    })),
  );
  const turning = $derived(turningPointOf(forecast));

  const bySeat = (chances: readonly number[]): string[] =>
    game.seats.map((_, seat) => {
      const chance = chances[seat];
      return chance === undefined ? '–' : winningChanceWords(chance);
    });
  const rows = $derived([
    [t.review.outlook.start(), ...bySeat(opening)],
    ...turns
      .filter(({ round }, at) => round !== turns[at + 1]?.round)
      .map(({ round, after }) => [round, ...bySeat(after)]),
    ...(goesOn ? [[t.review.outlook.end(), ...bySeat(closing)]] : []),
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
    rounds={goesOn ? null : (turns.at(-1)?.round ?? 0)}
  >
    {#if turning}
      {const step = $derived(100 / (moments.length - 1))}
      <rect x="{step * turning.at}%" width="{step}%" height="100%" />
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
        before: winningChanceWords(turning.before),
        after: winningChanceWords(turning.after),
      })}
    </p>
  {:else if game.seats.some(({ card }) => !isFull(card))}
    <p>{t.review.chances.stopped()}</p>
  {/if}
  <p class="note">{t.chance.basis()}</p>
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
