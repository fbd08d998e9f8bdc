<script lang="ts">
  import { t } from '$lib/i18n';
  import { currentRound, type Game } from '$lib/rules/game/game';
  import { gapOf } from '$lib/rules/standings/lead';
  import Icon from '$lib/ui/Icon.svelte';
  import { ONWARD } from '$lib/ui/icons';
  import Marked from '$lib/ui/Marked.svelte';
  import type { CardsOnShow } from '../cards-on-show.svelte';
  import type { Controller } from '../controller';
  import { gapWords, newLeadSentence, seatNeedsSentence } from './standings-words';
  import { racersIn, toBeatSentence } from './same-dice';

  interface Props {
    controller: Controller;
    game: Game;
    cards: CardsOnShow;
    /** What a new player should do next. It stands in for the gap. */
    guidance?: string;
  }

  /** The round, and the one thing most worth knowing about the card on show. It opens the standings. */
  const { controller, game, cards, guidance = '' }: Props = $props();

  const { change } = $derived($controller);
  const { viewed, racers, rivals } = $derived(cards);
  const round = $derived(currentRound(game));
  const hasRivals = $derived(racers.length > 1);

  const toBeat = $derived(toBeatSentence(game, rivals));
  const needs = $derived(game.seats[viewed] ? toBeat || seatNeedsSentence(game, viewed) : '');
  const newLead = $derived(
    change?.event.type === 'score' ? newLeadSentence(racersIn(change.before, rivals), racers) : '',
  );
  const news = $derived(needs || guidance || newLead);
  const gap = $derived(game.lastScore || round > 1 ? gapWords(gapOf(racers, viewed)) : '');

  // The controller speaks of the game's own seats, and knows nothing of cards from elsewhere.
  $effect(() => controller.say(toBeat));
  $effect(() => controller.say(cards.raced.length > 0 ? newLead : ''));
</script>

<div>
  {#key round}
    {#if round === game.lastRound}
      <p class="last">{t.standings.lastRound()}</p>
    {:else}
      <p><Marked text={t.tray.round({ round, rounds: game.lastRound })} /></p>
    {/if}
  {/key}
  <button
    aria-haspopup="dialog"
    aria-keyshortcuts="T"
    onclick={() => controller.show({ sheet: { kind: 'standings', seat: $controller.viewed } })}
  >
    {#if news || gap}
      <span class="unseen">{hasRivals ? t.standings.standingsButton() : t.tray.totals()}</span>
      {#key news || gap}<span class={['line', { news, long: news.length > 60 }]}>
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
    height: var(--target);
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
    height: var(--target);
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
