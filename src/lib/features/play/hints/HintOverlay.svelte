<script lang="ts">
  import { t } from '$lib/i18n';
  import type { MarkedText } from '$lib/i18n/marks';
  import { winningChanceWords } from '$lib/i18n/chance-words';
  import { closeOnBack } from '$lib/ui/close-on-back';
  import HintList from './HintList.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { CLOSE } from '$lib/ui/icons';
  import Marked from '$lib/ui/Marked.svelte';
  import { ROLLS_PER_TURN } from '$lib/rules/dice/dice';
  import { seatAt } from '$lib/rules/game/game';
  import { hintSentence } from './hint-sentence';
  import { askHint } from './hints';
  import type { GameView } from '../view/game-view.svelte';
  import type { Advice } from '$lib/strategy/advice';
  import { questionFor } from '../view/question';
  import { advise } from '$lib/strategy/worker/client';
  import { tick, untrack } from 'svelte';

  const { view }: { view: GameView } = $props();
  const { game, mover: seat, dice } = $derived(view);

  const { card, rolls, hinted } = $derived(seatAt(game, seat));
  const kind = $derived(game.setup.dice);
  let agreed = $state(false);
  const warned = $derived(hinted || agreed);

  let said: number | null = $state(null);
  const rollsLeft = $derived(kind === 'app' ? ROLLS_PER_TURN - rolls.length : said);

  let advice: Advice | null = $state.raw(null);
  let panel: HTMLElement;
  let more = $state(false);
  const tall = $derived(!warned || rollsLeft === null || more);

  const close = (): void => view.closeHint();
  closeOnBack(close);

  async function present(answer: Advice | null): Promise<void> {
    if (!answer) return close();
    advice = answer;
    view.advise(answer.options[0].move);
    await tick();
    document.querySelector('.viewed .advised')?.scrollIntoView({ block: 'nearest' });
  }

  function expectation({ expected, exact }: Advice): MarkedText {
    const total = Math.round(expected);
    return exact ? t.hints.expected({ total }) : t.hints.expectedAbout({ total });
  }

  $effect(() => {
    if (!warned || rollsLeft === null) return;
    const position = { card, dice, rollsLeft };
    // Being marked as hinted changes the game, and must not ask again.
    const asked = untrack(() => questionFor(view.id, game, seat, position));
    let wanted = true;
    const stillWanted = (): boolean => wanted;
    advice = null;
    void asked
      .then((question) => askHint(view, advise, { seat, question, stillWanted }))
      .then((answer) => (wanted ? present(answer) : undefined));
    return () => (wanted = false);
  });

  $effect(() => {
    void [warned, said, more];
    panel.focus({ preventScroll: true });
  });
</script>

{#snippet closeButton()}
  <button class="icon-button" aria-label={t.common.close()} onclick={close}>
    <Icon path={CLOSE} />
  </button>
{/snippet}

<!-- It lies over the status line, and over the tray when it needs more room: never over the card. -->
<section class={{ tall }} aria-label={t.hints.label()} tabindex="-1" bind:this={panel}>
  {#if !warned}
    <header><b>{t.hints.firstTitle()}</b>{@render closeButton()}</header>
    <div class="stack">
      <p>{t.hints.firstWarning()}</p>
      <div class="row">
        <button class="button" onclick={close}>{t.hints.decline()}</button>
        <button class="button primary" onclick={() => (agreed = true)}>{t.hints.accept()}</button>
      </div>
    </div>
  {:else if rollsLeft === null}
    <header><b>{t.hints.askRollsLeft()}</b>{@render closeButton()}</header>
    <div class="row">
      {#each [2, 1, 0] as count (count)}
        <button class="button" onclick={() => (said = count)}>
          {t.hints.rollsLeft({ count })}
        </button>
      {/each}
    </div>
  {:else if !advice}
    <header>
      <p>{t.hints.thinking()}</p>
      {@render closeButton()}
    </header>
  {:else if !more}
    {const [best] = $derived(advice.options)}
    {const sentence = $derived(hintSentence({ card, dice }, best))}
    <header>
      <button
        class={['sentence', { long: sentence.length > 50 }]}
        onclick={() => view.takeAdvice(best.move)}
      >
        {sentence}
      </button>
      <button class="more" onclick={() => (more = true)}>{t.hints.more()}</button>
      {@render closeButton()}
    </header>
  {:else}
    <header>
      <p>
        <Marked text={expectation(advice)} />
        {#if advice.chance !== undefined}
          <Marked text={t.hints.chance({ chance: winningChanceWords(advice.chance) })} />
        {/if}
      </p>
      {@render closeButton()}
    </header>
    <HintList options={advice.options} question={{ card, dice }} onchoose={view.takeAdvice} />
  {/if}
</section>

<style>
  section {
    --focus: var(--ink);
    z-index: 5;
    grid-area: status;
    margin-inline: var(--over-status);
    padding-inline: var(--gap);
    overflow: hidden auto;
    border-radius: var(--radius);
    outline: 2px solid var(--advice);
    outline-offset: -2px;
    background: var(--raised);
    color: var(--ink);
    font-size: min(0.9375rem, 17px);
    contain: size layout;
    container-type: size;
  }

  .tall {
    grid-area: status / status / tray / tray;
    margin-inline: var(--sides);
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-inline-end: calc(-1 * var(--gap));
    line-height: 1.15;
  }

  header button {
    min-height: var(--target);
    outline-offset: -5px;
  }

  /* This is paper, not the felt round it. */
  section .row .button:not(.primary) {
    border-color: var(--edge);
  }

  .sentence {
    flex: 1;
    font-size: min(var(--small), 16px);
    font-weight: 700;
    text-align: start;
  }

  /* Beside "Last round", or on the narrowest phone, it may need three lines. */
  @container (width < 300px) {
    .long {
      font-size: 12px;
    }
  }

  .more {
    min-width: var(--target);
    padding-inline-start: 6px;
    text-decoration: underline;
  }
</style>
