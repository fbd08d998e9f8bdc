import * as v from 'valibot';
import { cardTotal, cellIndex } from '../../rules/card/card';
import { storedName } from '../../rules/players/default-names';
import { ALL_HELD } from '../../rules/dice/dice';
import { endsEarly, isOver, seatAt, type Challenge, type Game } from '../../rules/game/game';
import { fnv1a } from '../../rules/hash';
import { cleanName, isBlank } from '../../rules/players/names';
import { fullRounds, type RulesetId } from '../../rules/rulesets';
import { originOf, type LoadedGame } from '../format/game-record';
import { listOf, NameSchema, upTo } from '../format/values';

/** A move below this is a roll, with those dice held. From here up, it scores a cell by its index. */
export const FIRST_CELL = ALL_HELD + 1;

export const PLAYER_ID_DIGITS = 10;

/** Any twenty code points fit. */
export const NAME_BYTES = 80;

const TWO_BYTES = 0xffff;

export const PlayerIdSchema = v.pipe(v.string(), v.length(PLAYER_ID_DIGITS), v.regex(/^[\da-f]+$/));

export const MovesSchema = v.pipe(listOf(upTo(FIRST_CELL + 62)), v.maxLength(255));

/** The most that a version 1 link can claim. */
export const MOST_TOTAL = 99_999;

export const TotalSchema = upTo(MOST_TOTAL);

export const SharedCardSchema = v.object({
  player: PlayerIdSchema,
  /** Tells apart the games that one player has played with these dice. */
  attempt: upTo(TWO_BYTES),
  /** How often the game was changed other than by a move: by Undo, or a new name. */
  amendments: upTo(TWO_BYTES),
  name: v.pipe(
    NameSchema,
    v.check((name) => new TextEncoder().encode(name).length <= NAME_BYTES),
  ),
  practice: v.boolean(),
  hinted: v.boolean(),
  /** The game is over, with boxes still open. */
  early: v.boolean(),
  /** Null for the bare total of a version 1 link. */
  moves: v.nullable(MovesSchema),
  total: TotalSchema,
});

/** One player's game with some dice, as far as it has got, in the form that passes between phones. */
export type SharedCard = Readonly<v.InferOutput<typeof SharedCardSchema>>;

export const isScore = (move: number): boolean => move >= FIRST_CELL;

/** A bare total is taken to come from a full card. */
export const roundsPlayed = (rules: RulesetId, { moves }: SharedCard): number =>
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
      FIRST_CELL + cellIndex(game.setup.rules, turn),
    ]),
    ...rolls.map(({ kept }) => kept),
  ];
}

/** The card of a game for one with app dice. */
export function sharedCardOf({ record, log, game }: LoadedGame, player: string): SharedCard {
  const { name, card, hinted } = seatAt(game, 0);
  const amendments = log.filter(({ type }) => type !== 'roll' && type !== 'score').length;
  return {
    player,
    attempt: fnv1a(originOf(record.id)) & TWO_BYTES,
    amendments: Math.min(amendments, TWO_BYTES),
    name: sharedName(name),
    practice: game.setup.challenge?.practice ?? false,
    hinted,
    early: isOver(game) && endsEarly(game),
    moves: movesOf(game),
    total: cardTotal(card),
  };
}

/** A version 1 link has no id, so its name and total make one: the same on every phone. */
export const bareTotal = ({ name, total }: NonNullable<Challenge['rival']>): SharedCard => ({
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
