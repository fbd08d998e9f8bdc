import { cellIndex } from '../card/card';
import { storedName } from '../players/default-names';
import { ALL_HELD } from '../dice/dice';
import { seatAt, type Game } from '../game/game';
import { fnv1a } from '../hash';
import { cleanName, isBlank } from '../players/names';
import { fullRounds, type Rules } from '../rulesets';

/** A move below this is a roll, with those dice held. From here up, it scores a cell by its index. */
export const FIRST_CELL = ALL_HELD + 1;

export const PLAYER_ID_DIGITS = 10;

/** Any twenty code points fit. */
export const NAME_BYTES = 80;

/** The most that a link can hold of a card's `attempt` or `amendments`. */
export const TWO_BYTES = 0xffff;

/** The most that a version 1 link can claim. */
export const MOST_TOTAL = 99_999;

/** One player's game with some dice, as far as it has got, in the form that passes between phones. */
export interface SharedCard {
  readonly player: string;
  /** Tells apart the games that one player has played with these dice. */
  readonly attempt: number;
  /** How often the game was changed other than by a move: by Undo, or a new name. */
  readonly amendments: number;
  readonly name: string;
  readonly practice: boolean;
  readonly hinted: boolean;
  /** The game is over, with boxes still open. */
  readonly early: boolean;
  /** Null for the bare total of a version 1 link. */
  readonly moves: readonly number[] | null;
  readonly total: number;
}

export const isScore = (move: number): boolean => move >= FIRST_CELL;

/** A bare total is taken to come from a full card. */
export const roundsPlayed = (rules: Rules, { moves }: SharedCard): number =>
  moves ? moves.filter(isScore).length : fullRounds(rules);

/** The name as a link carries it: cut short, with an ellipsis, if it is too long. */
export function sharedName(name: string): string {
  const clean = cleanName(name);
  if (isBlank(clean)) return storedName({ kind: 'player', number: 1 });
  const fitting = (bytes: number): number =>
    new TextEncoder().encodeInto(clean, new Uint8Array(bytes)).read;
  return fitting(NAME_BYTES) === clean.length
    ? clean
    : `${clean.slice(0, fitting(NAME_BYTES - 3))}…`;
}

/** The moves of a game for one, leaving out what Undo took back. */
export function movesOf(game: Game): number[] {
  const { turns, rolls } = seatAt(game, 0);
  return [
    ...turns.flatMap((turn) => [
      ...turn.rolls.map(({ kept }) => kept),
      FIRST_CELL + cellIndex(game.rules, turn),
    ]),
    ...rolls.map(({ kept }) => kept),
  ];
}

/** A version 1 link has no id, so its name and total make one: the same on every phone. */
export const bareTotal = ({ name, total }: Pick<SharedCard, 'name' | 'total'>): SharedCard => ({
  player: fnv1a(`${total} ${sharedName(name)}`)
    .toString(16)
    .padStart(PLAYER_ID_DIGITS, '0'),
  attempt: 0,
  amendments: 0,
  name: sharedName(name),
  practice: false,
  hinted: false,
  early: false,
  moves: null,
  total,
});
