import { t } from '$lib/i18n';
import { filledCount } from '$lib/rules/card/card';
import { currentSeat, seatAt } from '$lib/rules/game/game';
import { recentGames, type Summary } from '$lib/state/games';
import type { GameView } from '../view/game-view.svelte';
import { experienceOf } from './experience';
import { lessonFor, TAUGHT_TURNS } from './lesson';

/** A long history is slow to read, and somebody who sat out this many games may like a reminder. */
const REMEMBERED_GAMES = 50;

const gamesOtherThan = async (id: string): Promise<Summary[]> =>
  (await recentGames(REMEMBERED_GAMES)).filter((game) => game.id !== id);

/** The line that teaches a first turn or a quicker way, if one is needed. Call it as a component starts. */
export function guidanceIn(view: GameView): { readonly text: string | undefined } {
  const { id, game, tray, ownSeat, mover, dice, picked, landing } = $derived(view);
  const seat = $derived(seatAt(game, mover));
  const early = $derived(!seat.level && filledCount(seat.card) < TAUGHT_TURNS);

  // Read once, and only for a game in which somebody may need teaching.
  let otherGames: readonly Summary[] | undefined = $state.raw();
  let reading: Promise<unknown> | undefined;
  $effect(() => {
    if (early) reading ??= gamesOtherThan(id).then((games) => (otherGames = games));
  });

  const name = $derived(seat.name);
  const kind = $derived(game.setup.dice);
  const experience = $derived(early && otherGames && experienceOf(name, kind, otherGames));

  const lesson = $derived.by(() => {
    if (landing || ownSeat !== currentSeat(game)) return null;
    if (!experience) return view.tip;
    const moment = { seat, realDice: kind === 'real', dice, held: tray.held, picked };
    return view.tip ?? lessonFor(moment, experience);
  });

  return {
    get text() {
      return lesson ? t.lessons[lesson]() : undefined;
    },
  };
}
