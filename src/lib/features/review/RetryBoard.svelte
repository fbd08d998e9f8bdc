<script lang="ts">
  import { t } from '$lib/i18n';
  import { moveWords, strategyFailureSentence, whyBetter } from '$lib/i18n/advice-words';
  import { joinSentences } from '$lib/i18n/formats';
  import { refusalSentence } from '$lib/i18n/game-words';
  import { advise } from '$lib/strategy/worker/client';
  import { stepFocus } from '$lib/ui/scorecard/arrows';
  import ScoreCard from '$lib/ui/scorecard/ScoreCard.svelte';
  import { facesAsShown } from '$lib/features/play/tray/dice-order';
  import { settings } from '$lib/state/settings';
  import Die from '$lib/ui/dice/Die.svelte';
  import type { Cell } from '$lib/rules/card/card';
  import { ALL_HELD, isHeld, keptFaces, holdFor, type Held } from '$lib/rules/dice/dice';
  import { judge, offersFor } from '$lib/rules/card/offers';
  import { costWords, raceWords, tryWords } from './review-words';
  import { isMistake, optionFor, type Advice, type Move } from '$lib/strategy/advice';
  import type { JudgedDecision } from '$lib/strategy/teaching/judged-review';

  /** A decision on the card as it stood, which prices any other hold or box. */
  interface Props {
    decision: JudgedDecision;
    /** Offered once a good move has been found or shown. */
    onward?: { text: string; go: () => void };
  }

  const { decision, onward }: Props = $props();
  const { question, chosen, best } = $derived(decision);
  const { card, rollsLeft } = $derived(question);
  const dice = $derived(facesAsShown(question.dice, $settings.sortDice));
  const { rules } = $derived(card);

  let held = $state(0);
  let picked: Cell | null = $state.raw(null);
  let revealed = $state(false);
  let solved = $state(false);
  let answer = $state('');
  /** Counts changes to the board, so that an answer to an earlier one is dropped. */
  let tries = 0;

  const movingOn = $derived(solved && !!onward);
  const bestHeld = $derived(revealed && 'keep' in best ? holdFor(dice, best.keep) : 0);

  async function tell(words: (advice: Advice) => string): Promise<void> {
    const asked = ++tries;
    const advice = await advise(question);
    if (asked !== tries) return;
    answer = advice.ok ? words(advice.value) : strategyFailureSentence(advice.error);
  }

  /** A verdict is about one move, so it goes when the board changes. */
  function setBoard(hold: Held, cell: Cell | null = null): void {
    [held, picked, answer] = [hold, cell, ''];
    tries++;
  }

  function attempt(move: Move): void {
    void tell(({ options }) => {
      const [top] = options;
      const [tried, played] = [optionFor(options, move), optionFor(options, chosen)];
      solved ||= !isMistake(tried, top);
      return joinSentences(
        t.review.retry.tried({ move: moveWords(question, move) }),
        tryWords(tried, played, top),
        tried === top && whyBetter(rules, top, played),
      );
    });
  }

  function tryHold(): void {
    setBoard(held);
    if (held === ALL_HELD) answer = t.refusal.allHeld();
    else attempt({ keep: keptFaces(dice, held).sort() });
  }

  function tryCell(cell: Cell): void {
    const offer = judge(card, dice, cell);
    setBoard(0, cell);
    if (offer.ok) attempt(cell);
    else answer = refusalSentence(offer.error);
  }

  function reveal(): void {
    setBoard(0);
    [revealed, solved] = [true, true];
    const named = t.review.retry.best({ move: moveWords(question, best) });
    void tell(({ options }) =>
      joinSentences(named, whyBetter(rules, options[0], optionFor(options, chosen))),
    );
  }

  function moveOn(): void {
    setBoard(0);
    [revealed, solved] = [false, false];
    onward?.go();
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, target } = event;
    if (key.startsWith('Arrow') && stepFocus(target as Element, key)) event.preventDefault();
  }
</script>

<div class="board">
  <div class="paper" role="presentation" {onkeydown}>
    <ScoreCard
      {card}
      offers={offersFor(card, dice)}
      {picked}
      advised={revealed && !('keep' in best) ? best : null}
      ontap={tryCell}
    />
  </div>
  <div class="tray felt stack">
    <p role="status">
      {#if answer}
        {answer}
      {:else}
        {raceWords(question)}
        {t.review.retry.played({ move: moveWords(question, chosen) })}
        {costWords(decision)}
        {rollsLeft ? t.review.retry.tryHoldsOrBox() : t.review.retry.tryBox()}
      {/if}
    </p>
    <div class="dice">
      {#each dice as face, index (index)}
        <Die
          {index}
          {face}
          held={isHeld(held, index)}
          advised={isHeld(bestHeld, index)}
          disabled={rollsLeft === 0}
          ontap={() => setBoard(held ^ (1 << index))}
        />
      {/each}
      <span class="left">{t.review.retry.rollsLeft({ count: rollsLeft })}</span>
    </div>
    <div class="row">
      <button class={['button', { primary: movingOn }]} onclick={movingOn ? moveOn : reveal}>
        {movingOn ? onward?.text : t.review.retry.showBest()}
      </button>
      {#if rollsLeft > 0}
        <button class={['button', { primary: !movingOn }]} onclick={tryHold}>
          {held ? t.review.retry.tryHold() : t.review.retry.tryRollingAll()}
        </button>
      {/if}
    </div>
  </div>
</div>

<style>
  .board {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    margin: -8px calc(-1 * var(--gutter)) calc(-1 * var(--gutter) - env(safe-area-inset-bottom));
  }

  /* The card as a short screen shows it, with its halves side by side. */
  .paper {
    --least-row: 38px;
    height: calc(7 * var(--least-row) + 1.25rem);
    overflow: hidden auto;
  }

  .tray {
    --die: min(48px, 14vw);
    gap: 6px;
    padding: 8px var(--gutter) calc(10px + env(safe-area-inset-bottom));
  }

  p {
    display: grid;
    align-content: center;
    min-height: 3.6em;
    font-size: var(--small);
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
  }

  .dice {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 10px;
    justify-content: center;
  }

  .left {
    flex-basis: 100%;
    font-size: var(--small);
    line-height: 1;
    text-align: center;
  }

  .row > .button {
    flex-basis: 8rem;
  }

  /* A phone on its side: the dice stand beside the card, as in play. */
  @container (width > 32rem) {
    .board {
      grid-template-columns: minmax(0, 1fr) 15.25rem;
    }

    .paper {
      --least-row: 35px;
    }

    .tray {
      --die: 44px;
      align-content: center;
      padding-inline: 6px;
      border-start-start-radius: var(--radius);
    }

    .dice {
      column-gap: 3px;
    }
  }
</style>
