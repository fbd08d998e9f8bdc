<script lang="ts">
  import { untrack } from 'svelte';
  import { medalName, raceWords } from '$lib/features/challenge/daily/medal-words';
  import { medalRace } from '$lib/features/challenge/rivals/rivals';
  import { t } from '$lib/i18n';
  import { plainText } from '$lib/i18n/marks';
  import { currentRound } from '$lib/rules/game/game';
  import { gapOf } from '$lib/rules/standings/lead';
  import Icon from '$lib/ui/Icon.svelte';
  import { ONWARD } from '$lib/ui/icons';
  import Marked from '$lib/ui/Marked.svelte';
  import type { GameView } from '../view/game-view.svelte';
  import { seriesWords } from '../game-over/series-words';
  import { paceIn } from './pace.svelte';
  import PaceLines from './PaceLines.svelte';
  import { gapWords, newLeadSentence, seatNeedsSentence } from './standings-words';
  import { comparedSeats, inTheRunning, toBeatSentence } from './same-dice';

  interface Props {
    view: GameView;
    /** What a new player should do next. It stands in for the gap. */
    guidance?: string;
    /** The width of "Last round" in pixels, for whatever must keep clear of it. */
    badge?: number;
  }

  /** The round, and the one thing most worth knowing about the card on show. It opens the standings. */
  let { view, guidance = '', badge = $bindable() }: Props = $props();

  const { game, change, viewed, compared, rivals } = $derived(view);
  const round = $derived(currentRound(game));
  const hasRivals = $derived(compared.length > 1);

  const running = $derived(inTheRunning(game, compared));
  const medals = $derived(medalRace(game, rivals));

  const toBeat = $derived(toBeatSentence(game, rivals));
  const needs = $derived(game.seats[viewed] ? toBeat || seatNeedsSentence(game, viewed) : '');
  // A rival's round is shown only at the roll after it.
  const newLead = $derived(
    change?.event.type === (rivals.seats.length > 0 ? 'roll' : 'score')
      ? newLeadSentence(inTheRunning(game, comparedSeats(change.before, rivals)), running)
      : '',
  );
  const news = $derived(needs || guidance || newLead);
  const pace = untrack(() => paceIn(view));
  const gap = $derived(
    view.aheadOfRivals
      ? t.challenge.rollToCompare()
      : game.lastScore || round > 1
        ? gapWords(gapOf(running, viewed)) || (medals ? raceWords(medals) : '')
        : seriesWords(game),
  );

  const words = $derived(plainText(news || gap));

  // A move's own sentence covers only the game's seats, not the rivals on other phones.
  $effect(() => view.speech.say(toBeat));
  $effect(() => view.speech.say(rivals.seats.length > 0 ? newLead : ''));
  const medal = $derived(medals?.medal);
  $effect(() => view.speech.say(medal ? t.challenge.daily.soFar({ medal: medalName(medal) }) : ''));
</script>

<div>
  {#if round === game.lastRound}
    <p class="last" bind:offsetWidth={badge}>{t.standings.lastRound()}</p>
  {:else}
    <p><Marked text={t.tray.round({ round, rounds: game.lastRound })} /></p>
  {/if}
  <button
    aria-haspopup="dialog"
    aria-keyshortcuts="T"
    onclick={() => view.open({ kind: 'standings', seat: view.ownSeat, pace: pace.now })}
  >
    {#if pace.now && !news}
      <span class="unseen">{t.tray.totals()}</span>
      {#key pace.now}<span class="line"><PaceLines pace={pace.now} /></span>{/key}
    {:else if news || gap}
      <span class="unseen">{hasRivals ? t.standings.standingsButton() : t.tray.totals()}</span>
      <!-- New words are a new element, or the browser would count them as a shift of the layout. -->
      {#key words}<span class={['line', { news, long: words.length > 60 }]}>
          <Marked text={news || gap} />
        </span>{/key}
    {:else}
      {hasRivals ? t.standings.standings() : t.card.totals()}
    {/if}
    <!-- After an instruction, the arrow would look like the thing to tap. -->
    {#if !guidance}<Icon path={ONWARD} />{/if}
  </button>
</div>

<style>
  div {
    display: flex;
    gap: 8px;
    align-items: center;
    height: var(--bar, var(--target));
    padding-inline: var(--gap) 8px;
    color: var(--muted);
    font-size: min(var(--small), 20px);
    container-type: size;
  }

  p {
    white-space: nowrap;
  }

  .last {
    /* Chinese would otherwise break after every character. */
    word-break: keep-all;
    width: min-content;
    padding: 3px 8px;
    border: 1px solid transparent;
    border-radius: 10px;
    background: var(--gold);
    color: var(--on-gold);
    font-size: 13px;
    font-weight: 800;
    line-height: 1.05;
    text-align: center;
    white-space: normal;
  }

  button {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: end;
    min-width: 0;
    height: 100%;
    border-radius: 10px;
    outline-offset: -3px;
    text-align: end;
  }

  /* The line cannot grow, so its text follows the width and not the reader's text size. */
  .line {
    font-size: clamp(12px, 3.9cqw, 16px);
    line-height: 1.05;
    text-wrap: balance;
  }

  .long {
    font-size: 12px;
  }

  .news {
    color: var(--ink);
    font-weight: 700;
  }

  div :global(b) {
    color: var(--ink);
    font-size: 1.2em;
  }
</style>
