import { t } from '$lib/i18n';
import { joinSentences } from '$lib/i18n/formats';
import { refusalSentence } from '$lib/i18n/game-words';
import type { Entry } from '$lib/rules/card/card';
import type { Correction } from '$lib/rules/game/events';
import { seatAt, type Game } from '$lib/rules/game/game';
import type { JokerRefusal } from '$lib/rules/refusals';
import type { SeatCell, SeatEdit } from '$lib/rules/card/scorepad';
import type { Controller } from '../controller';

// With real dice the players are the judges, so a joker rule only warns.

function warn(controller: Controller, warning?: JokerRefusal): void {
  if (warning)
    controller.notify(t.writing.writtenWithWarning({ warning: refusalSentence(warning) }));
}

/** Closes the sheet, and fills an open cell. */
export async function writeEntry(
  controller: Controller,
  cell: SeatCell,
  entry: Entry,
  warning?: JokerRefusal,
): Promise<void> {
  controller.closeDialog();
  if (await controller.send({ type: 'write', ...cell, entry })) warn(controller, warning);
}

/** Closes the sheet, and edits the card of seat `from` and at most one other. */
export async function correctEntries(
  controller: Controller,
  game: Game,
  from: number,
  edits: readonly SeatEdit[],
  warning?: JokerRefusal,
): Promise<void> {
  const on = (seat: number): Correction => ({
    seat,
    edits: edits.flatMap(({ seat: owner, ...edit }) => (owner === seat ? [edit] : [])),
  });
  const to = edits.find(({ seat }) => seat !== from)?.seat;
  controller.closeDialog();
  if (to === undefined) {
    if (await controller.send({ type: 'correct', ...on(from) })) warn(controller, warning);
  } else if (await controller.send({ type: 'correct', ...on(from), otherCard: on(to) })) {
    const note = warning ? refusalSentence(warning) : '';
    // The move itself has just been spoken.
    controller.notify(joinSentences(t.writing.moved(seatAt(game, to)), note), note);
  }
}
