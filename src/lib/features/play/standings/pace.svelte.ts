import { filledCount, scoredTotal } from '$lib/rules/card/card';
import { seatAt, type Seat } from '$lib/rules/game/game';
import { seatAfter } from '$lib/rules/standings/so-far';
import { bestSeatOf } from '$lib/state/own-best';
import type { GameView } from '../view/game-view.svelte';
import type { Pace } from './pace-words';

/** Long enough for the game to be drawn first. */
const AFTER_LAUNCH_MS = 300;

/** How somebody who plays alone stands against their own best game. Call it as a component starts. */
export function paceIn(view: GameView): { readonly now: Pace | undefined } {
  const seat = $derived(seatAt(view.game, 0));
  const alone = $derived(view.seats.length === 1 && !seat.level);
  const card = $derived(seat.card);
  const name = $derived(seat.name);
  const setup = $derived(view.game.setup);

  let best: Seat | undefined = $state.raw();
  $effect(() => {
    if (!alone) return;
    const [list, whose] = [setup, name];
    let wanted = true;
    const timer = setTimeout(async () => {
      const found = await bestSeatOf(whose, list);
      if (wanted) best = found;
    }, AFTER_LAUNCH_MS);
    return () => {
      clearTimeout(timer);
      [wanted, best] = [false, undefined];
    };
  });

  const now = $derived.by(() => {
    if (!best) return undefined;
    const rounds = filledCount(card);
    const atThatPoint = scoredTotal(seatAfter(best, rounds).card);
    return { best: scoredTotal(best.card), rounds, total: scoredTotal(card), atThatPoint };
  });

  return {
    get now() {
      return now;
    },
  };
}
