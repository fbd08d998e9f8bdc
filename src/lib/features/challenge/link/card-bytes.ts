import { ALL_HELD } from '$lib/rules/dice/dice';
import {
  FIRST_CELL,
  isScore,
  MOST_TOTAL,
  NAME_BYTES,
  PLAYER_ID_DIGITS,
  sharedName,
  type SharedCard,
} from '$lib/rules/challenge/shared-card';
import { nameIn } from './encoding';

// A card in a version 2 link. The layout is a lasting promise: see docs/challenges.md.

const MARKS = { practice: 1, hinted: 2, early: 4, bareTotal: 8 } as const;
const ALL_MARKS = 15;

/** Holding all five is no roll, so that value stands for a roll that was not taken. */
const NO_ROLL = ALL_HELD;
/** The cell of a turn that is still under way. */
const NO_CELL = 63;

const toBytes = (value: number, count: number): number[] =>
  Array.from({ length: count }, (_, at) => Math.floor(value / 256 ** (count - 1 - at)) % 256);

/** Sixteen bits for each turn: five for each of two holds, and six for the cell. */
function packTurns(moves: readonly number[]): number[] {
  const turns: number[] = [];
  let rolls: number[] = [];
  const endTurn = (cell: number): void => {
    const [, second = NO_ROLL, third = NO_ROLL] = rolls;
    turns.push((second << 11) | (third << 6) | cell);
    rolls = [];
  };
  for (const move of moves) {
    if (isScore(move)) endTurn(move - FIRST_CELL);
    else rolls.push(move);
  }
  if (rolls.length > 0) endTurn(NO_CELL);
  return turns;
}

function unpackTurn(turn: number): number[] {
  const holds = [turn >> 11, (turn >> 6) & ALL_HELD].filter((held) => held !== NO_ROLL);
  const cell = turn & NO_CELL;
  return [0, ...holds, ...(cell === NO_CELL ? [] : [FIRST_CELL + cell])];
}

export function packCard(card: SharedCard): number[] {
  const marks =
    (card.practice ? MARKS.practice : 0) |
    (card.hinted ? MARKS.hinted : 0) |
    (card.early ? MARKS.early : 0) |
    (card.moves ? 0 : MARKS.bareTotal);
  const turns = card.moves && packTurns(card.moves);
  return [
    ...toBytes(parseInt(card.player, 16), PLAYER_ID_DIGITS / 2),
    ...toBytes(card.attempt, 2),
    ...toBytes(card.amendments, 2),
    marks,
    ...(turns
      ? [turns.length, ...turns.flatMap((turn) => toBytes(turn, 2))]
      : toBytes(card.total, 3)),
    ...new TextEncoder().encode(card.name),
  ];
}

/** Undefined if the bytes are no card. With moves, the total is 0 until they have been replayed. */
export function unpackCard(bytes: readonly number[]): SharedCard | undefined {
  const rest = [...bytes];
  const take = (count: number): number =>
    rest.splice(0, count).reduce((value, byte) => value * 256 + byte, 0);

  const player = take(PLAYER_ID_DIGITS / 2)
    .toString(16)
    .padStart(PLAYER_ID_DIGITS, '0');
  const [attempt, amendments, marks] = [take(2), take(2), take(1)];
  const total = marks & MARKS.bareTotal ? take(3) : 0;
  const turns = marks & MARKS.bareTotal ? null : Array.from({ length: take(1) }, () => take(2));
  const moves = turns?.flatMap(unpackTurn) ?? null;
  // The name comes last, so a card that is too short has none.
  const name = nameIn(rest);

  if (!name || rest.length > NAME_BYTES || marks > ALL_MARKS || total > MOST_TOTAL) return;
  // This refuses a third roll with no second, and an unscored turn that is not the last.
  if (moves && String(packTurns(moves)) !== String(turns)) return;
  return {
    player,
    attempt,
    amendments,
    name: sharedName(name),
    practice: !!(marks & MARKS.practice),
    hinted: !!(marks & MARKS.hinted),
    early: !!(marks & MARKS.early),
    moves,
    total,
  };
}
