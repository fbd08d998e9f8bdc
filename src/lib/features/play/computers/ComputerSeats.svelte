<script lang="ts">
  import { t } from '$lib/i18n';
  import Notice from '$lib/ui/Notice.svelte';
  import { seatAt } from '$lib/rules/game/game';
  import { settings } from '$lib/state/settings';
  import { computerMove } from '$lib/strategy/worker/client';
  import { sessionRefusalSentence } from '../speech/sentences';
  import { seatComputers, type Stuck } from './computers';
  import type { GameView } from '../view/game-view.svelte';
  import { untrack } from 'svelte';

  const { view }: { view: GameView } = $props();
  const { game } = $derived(view);
  const computers = seatComputers(
    untrack(() => view),
    settings,
    computerMove,
  );
  const people = $derived(game.seats.some(({ level, left }) => !level && !left));

  function stuckSentence({ seat, refusal }: Stuck): string {
    const { name } = seatAt(game, seat);
    return refusal
      ? t.computers.refused({ name, refusal: sessionRefusalSentence(refusal) })
      : t.computers.failed({ name });
  }

  async function playOnWithout(): Promise<void> {
    for (const [seat, { level, left }] of game.seats.entries()) {
      if (level && !left) await view.send({ type: 'leave', seat });
    }
  }

  /** A tap on the game that does nothing else. */
  function hurryIfIdle({ target }: MouseEvent): void {
    if (!(target instanceof Element) || !target.closest('main')) return;
    if (!target.closest('a, button:not([aria-disabled=true])')) computers.hurry();
  }
</script>

<svelte:window onclickcapture={hurryIfIdle} />

{#if $computers}
  <Notice>
    <p role="alert">
      {stuckSentence($computers)}
      {t.computers.canComeBack()}
    </p>
    <div class="row">
      <button class="button" onclick={computers.tryAgain}>{t.common.tryAgain()}</button>
      {#if people}
        <button class="button primary" onclick={playOnWithout}>
          {t.computers.playOnWithout()}
        </button>
      {/if}
    </div>
  </Notice>
{/if}
