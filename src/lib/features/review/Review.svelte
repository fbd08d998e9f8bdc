<script lang="ts">
  import { t } from '$lib/i18n';
  import PlayerTabs from '$lib/ui/scorecard/PlayerTabs.svelte';
  import { playerHue } from '$lib/ui/colours';
  import Folded from '$lib/ui/Folded.svelte';
  import LuckAndSkill from './LuckAndSkill.svelte';
  import MistakeList from './MistakeList.svelte';
  import OutlookChart from './OutlookChart.svelte';
  import { isFull } from '$lib/rules/card/card';
  import { seatAt, type Game } from '$lib/rules/game/game';
  import { bestDecision, costliest, ledgerOf } from './figures';
  import type { JudgedDecision, JudgedReview } from '$lib/strategy/teaching/judged-review';
  import type { ChancesReview } from '$lib/strategy/winning/review';
  import BestAndNext from './BestAndNext.svelte';
  import ChancesChart from './ChancesChart.svelte';
  import Verdict from './Verdict.svelte';
  import Partings from './Partings.svelte';
  import RetryDialog from './RetryDialog.svelte';

  interface Props {
    game: Game;
    seats: readonly JudgedReview[];
    /** Only with rivals. */
    forecast: ChancesReview | null;
  }

  const { game, seats, forecast }: Props = $props();

  let viewed = $derived(
    Math.max(
      0,
      game.seats.findIndex(({ level }) => !level),
    ),
  );
  let retried: JudgedDecision | null = $state.raw(null);

  const seat = $derived(seatAt(game, viewed));
  const review = $derived(seats[viewed]);
  const outlooks = $derived(
    seats.map(({ expected, total }, at) => {
      const { name, card } = seatAt(game, at);
      return { name, expected, total, full: isFull(card) };
    }),
  );

  function onretry(mistake: JudgedDecision): void {
    retried = mistake;
  }
</script>

<div class="tabs felt">
  <PlayerTabs seats={game.seats} {viewed} current={null} onview={(at) => (viewed = at)} />
</div>

{#if review}
  {const mistakes = $derived(costliest(review))}
  {const others = $derived(seat.level ? mistakes : mistakes.slice(1))}
  <div
    id="card-{viewed}"
    class="stack player"
    style:--hue={playerHue(viewed)}
    role="tabpanel"
    aria-label={t.review.ofPlayer({ name: seat.name })}
  >
    {#if seat.level}
      <Verdict {seat} {review} />
    {:else}
      <BestAndNext best={bestDecision(review)} worst={mistakes[0]} {onretry} />
    {/if}
    {#if forecast}<ChancesChart {game} {forecast} {viewed} />{/if}
    <Partings {game} />
    <Folded title={t.review.more()}>
      {#if !seat.level}<Verdict {seat} {review} />{/if}
      {#if others.length > 0}<MistakeList mistakes={others} {onretry} />{/if}
      <LuckAndSkill ledger={ledgerOf(review)} losses={review.losses} />
      <OutlookChart seats={outlooks} {viewed} />
    </Folded>
    {#if retried}<RetryDialog decision={retried} onclose={() => (retried = null)} />{/if}
  </div>
{/if}

<style>
  /* Joins the header, edge to edge. */
  .tabs {
    display: flex;
    margin-top: calc(-1 * var(--gutter));
    margin-inline: calc(-1 * var(--gutter));
    border-image: linear-gradient(var(--felt) 0 0) fill 0 / 0 / 0 100vw;
  }
</style>
