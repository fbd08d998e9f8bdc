import { t } from '$lib/i18n';
import { joinSentences } from '$lib/i18n/formats';
import { refusalSentence } from '$lib/i18n/game-words';
import type { Entry } from '$lib/rules/card/card';
import type { Correction } from '$lib/rules/game/events';
import { seatAt, type Game } from '$lib/rules/game/game';
import type { OfferRefusal } from '$lib/rules/refusals';
import type { SeatCell, SeatEdit } from '$lib/rules/card/scorepad';
import type { GameView } from '../view/game-view.svelte';

// With real dice the players are the judges, so a joker rule only warns.

function warn(view: GameView, warning?: OfferRefusal): void {
  if (warning) view.notify(t.writing.writtenWithWarning({ warning: refusalSentence(warning) }));
}

/** Closes the dialog, and fills an open cell. */
export async function writeEntry(
  view: GameView,
  cell: SeatCell,
  entry: Entry,
  warning?: OfferRefusal,
): Promise<void> {
  view.close();
  if (await view.send({ type: 'write', ...cell, entry })) warn(view, warning);
}

/** Closes the dialog, and edits the card of seat `from` and at most one other. */
export async function correctEntries(
  view: GameView,
  game: Game,
  from: number,
  edits: readonly SeatEdit[],
  warning?: OfferRefusal,
): Promise<void> {
  const on = (seat: number): Correction => ({
    seat,
    edits: edits.flatMap(({ seat: owner, ...edit }) => (owner === seat ? [edit] : [])),
  });
  const to = edits.find(({ seat }) => seat !== from)?.seat;
  view.close();
  if (to === undefined) {
    if (await view.send({ type: 'correct', ...on(from) })) warn(view, warning);
  } else if (await view.send({ type: 'correct', ...on(from), otherCard: on(to) })) {
    const note = warning ? refusalSentence(warning) : '';
    // The move itself has just been spoken.
    view.notify(joinSentences(t.writing.moved(seatAt(game, to)), note), note);
  }
}
