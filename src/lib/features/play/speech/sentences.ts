import { t } from '$lib/i18n';
import { formatList, joinSentences } from '$lib/i18n/formats';
import { cellName, refusalSentence } from '$lib/i18n/game-words';
import { isolatedName } from '$lib/i18n/player-names';
import { cardTotal, type Card } from '$lib/rules/card/card';
import { keptFaces, ROLLS_PER_TURN, type Dice, type Held } from '$lib/rules/dice/dice';
import type { ScoreEvent } from '$lib/rules/game/events';
import {
  currentRound,
  currentSeat,
  isOver,
  seatAt,
  type Game,
  type Seat,
} from '$lib/rules/game/game';
import type { HouseEdit } from '$lib/rules/card/house-points';
import { bestOffers, offersFor, worthOf, type Offer } from '$lib/rules/card/offers';
import { winners } from '$lib/rules/standings/standings';
import type { SessionRefusal } from '$lib/state/session';
import { bonusWon, type Change } from '../view/change';
import { facesAsShown } from '../tray/dice-order';
import { isLastRound, lastRoundSentences, newLeadSentence } from '../standings/standings-words';

function winnerValues(game: Game): { names: string; count: number; total: number } {
  const best = winners(game);
  const names = formatList(best.map(({ name }) => isolatedName(name)));
  return { names, count: best.length, total: best[0]?.total ?? 0 };
}

function scoreValues(
  game: Game,
  score: ScoreEvent,
): { name: string; points: number; cell: string; extra: number } {
  return {
    name: seatAt(game, score.seat).name,
    points: score.points * score.column,
    cell: cellName(game.rules, score),
    extra: score.extra,
  };
}

/** "Ann wins", "Ann and Ben win", or "Game over" for a player alone. */
export const resultWords = (game: Game): string =>
  game.seats.length === 1 ? t.play.gameOver() : t.play.winners(winnerValues(game));

const newest = (game: Game): Seat => seatAt(game, game.seats.length - 1);

/** The name of an Undo button: "Undo Ann’s Threes ×2". */
export function undoLabel(game: Game): string {
  const point = game.undo;
  if (!point) return t.tray.undo();
  const { event } = point;
  switch (event.type) {
    case 'score':
      return t.tray.undoScore(scoreValues(game, event));
    case 'correct':
      return t.tray.undoCorrection(seatAt(game, event.seat));
    case 'house':
      return t.tray.undoHousePoints(seatAt(game, event.seat));
    case 'join':
      return t.tray.undoJoin(newest(game));
    case 'remove':
      return t.tray.undoRemove(seatAt(point, event.seat));
    case 'swap-names':
      return t.tray.undoSwap();
    case 'finish':
      return event.round < point.lastRound ? t.tray.undoFinish() : t.tray.undoPlayOn();
  }
}

export function turnSentence(game: Game): string {
  const seat = currentSeat(game);
  if (seat !== null) {
    const toPlay = t.speech.toPlay({ name: seatAt(game, seat).name, round: currentRound(game) });
    return joinSentences(toPlay, lastRoundSentences(game));
  }
  const values = winnerValues(game);
  return game.seats.length === 1 ? t.speech.gameOver(values) : t.speech.winners(values);
}

export function bestBoxesSentence({ rules }: Card, offers: readonly Offer[]): string {
  const best = bestOffers(offers)
    .filter((offer) => worthOf(offer) > 0)
    .map((offer) => t.speech.boxWorth({ cell: cellName(rules, offer), points: worthOf(offer) }));
  const [first = '', second = '', third = ''] = best;
  return t.speech.bestBoxes({ count: best.length, first, second, third });
}

export function holdSentence(dice: Dice, held: Held, sortDice = false): string {
  const faces = facesAsShown(keptFaces(dice, held), sortDice);
  return faces.length > 0
    ? t.speech.holding({ dice: formatList(faces, 'commas') })
    : t.speech.holdingNone();
}

export function sessionRefusalSentence(refusal: SessionRefusal): string {
  switch (refusal.code) {
    case 'overtaken':
      return t.play.overtaken();
    case 'notOpen':
      return t.play.notOpen();
    case 'notAMove':
      return t.play.notAMove();
    default:
      return refusalSentence(refusal);
  }
}

function rollSentence(game: Game, seat: number, dice: Dice): string {
  const { name, level, rolls, card } = seatAt(game, seat);
  const faces = formatList(dice, 'commas');
  return joinSentences(
    t.speech.rolled({ name, roll: rolls.length, rolls: ROLLS_PER_TURN, dice: faces }),
    level ? '' : bestBoxesSentence(card, offersFor(card, dice)),
  );
}

function scoreSentence(change: Change, score: ScoreEvent): string {
  const { before, after: game } = change;
  const bonus = bonusWon(change);
  const values = scoreValues(game, score);
  const scored = score.extra ? 'scoredWithExtra' : 'scored';
  return joinSentences(
    t.speech[worthOf(score) === 0 ? 'crossedOut' : scored](values),
    bonus ? t.speech.upperBonus({ points: bonus }) : '',
    t.speech.total({ total: cardTotal(seatAt(game, score.seat).card) }),
    isOver(game) ? '' : newLeadSentence(before.seats, game.seats),
    turnSentence(game),
  );
}

function correctionSentence(game: Game, seat: number, movedTo?: number): string {
  const ownerOf = (at: number): { name: string; total: number } => {
    const { name, card } = seatAt(game, at);
    return { name, total: cardTotal(card) };
  };
  const owner = ownerOf(seat);
  if (movedTo === undefined) return joinSentences(t.speech.corrected(owner), t.speech.total(owner));
  const other = ownerOf(movedTo);
  return joinSentences(t.writing.moved(other), t.speech.totalOf(owner), t.speech.totalOf(other));
}

function tookBackSentence(before: Game): string {
  const point = before.undo;
  if (!point) return '';
  const { event } = point;
  switch (event.type) {
    case 'score':
      return t.speech.tookBackScore(scoreValues(before, event));
    case 'correct':
      return t.speech.tookBackCorrection(seatAt(before, event.seat));
    case 'house':
      return t.speech.tookBackHousePoints(seatAt(before, event.seat));
    case 'join':
      return t.speech.tookBackJoin(newest(before));
    case 'swap-names':
      return t.speech.tookBackSwap();
    case 'remove':
      return t.speech.joined(seatAt(point, event.seat));
    case 'finish':
      return t.speech.endsAfter({ round: point.lastRound });
  }
}

function houseSentence(before: Game, after: Game, seat: number, edit: HouseEdit): string {
  const { name, card } = seatAt(after, seat);
  const added = edit.index === seatAt(before, seat).card.house.length ? edit.entry : null;
  const values = { name, points: Math.abs(added?.points ?? 0) };
  const given = added && t.speech[added.points > 0 ? 'housePointsWon' : 'housePointsLost'](values);
  return joinSentences(
    given ?? t.speech.housePointsCorrected({ name }),
    t.speech.total({ total: cardTotal(card) }),
  );
}

/** What a screen reader says of a move. Dice are named in the order in which they are shown. */
export function changeSentence(change: Change, sortDice = false): string {
  const { before, event, movedTo, after } = change;
  switch (event.type) {
    case 'roll':
      return rollSentence(after, event.seat, facesAsShown(event.dice, sortDice));
    case 'score':
      return scoreSentence(change, event);
    case 'correct':
      return joinSentences(correctionSentence(after, event.seat, movedTo), turnSentence(after));
    case 'house':
      return joinSentences(houseSentence(before, after, event.seat, event), turnSentence(after));
    case 'join':
      return joinSentences(t.speech.joined(event), turnSentence(after));
    case 'swap-names':
      return joinSentences(t.speech.swapped(), turnSentence(after));
    case 'remove':
      return joinSentences(t.speech.tookBackJoin(seatAt(before, event.seat)), turnSentence(after));
    case 'stand-in':
      return joinSentences(
        t.playersDialog.standingIn(seatAt(after, event.seat)),
        turnSentence(after),
      );
    case 'undo':
      return joinSentences(tookBackSentence(before), turnSentence(after));
    case 'finish':
      return isOver(after) || isLastRound(after) ? turnSentence(after) : t.speech.endsAfter(event);
    case 'hint':
    case 'review':
      return '';
    default:
      return turnSentence(after);
  }
}
