import * as v from 'valibot';
import { columnsOf, columnTotals, hasHousePoints, scoredTotal } from '../../rules/card/card';
import { FACES, isHeld } from '../../rules/dice/dice';
import { currentRound, currentSeat, isPerson, type Seat } from '../../rules/game/game';
import { featsOf, type Feats } from '../../rules/standings/feats';
import { isHighScoreCandidate, standings } from '../../rules/standings/standings';
import { HeaderSchema, type LoadedGame } from './game-record';
import { BoxSchema } from './log-text';
import { PlayerSchema, SetupSchema } from './setup';
import { CountSchema, listOf } from './values';

const FeatsSchema: v.GenericSchema<unknown, Feats> = v.object({
  bestTurn: v.nullable(
    v.object({ box: BoxSchema, column: v.picklist([1, 2, 3]), points: CountSchema }),
  ),
  fiveOfAKinds: CountSchema,
  comeback: CountSchema,
});

const SeatSummarySchema = v.object({
  ...v.omit(PlayerSchema, ['wins']).entries,
  left: v.boolean(),
  hinted: v.boolean(),
  /** A computer played on this person's card, so it enters nobody's records. */
  takenOver: v.optional(v.literal(true)),
  /** Without the head start. House points can take it below 0. */
  total: v.pipe(v.number(), v.integer()),
  /** Whether the total holds any. */
  housePoints: v.boolean(),
  /** Unmultiplied, in the order of a card's cells; null while open. */
  points: listOf(v.nullable(CountSchema)),
  /** How many columns have won the upper bonus. */
  upperBonuses: CountSchema,
  /** How many extra bonuses were earned. */
  extras: CountSchema,
  /** How often the app rolled each face, from 1 to 6. Held dice are not counted again. */
  faces: listOf(CountSchema),
  /** The rank in the standings; null for a player who left. */
  place: v.nullable(CountSchema),
  /** Whether the total may enter the high scores. */
  candidate: v.boolean(),
  /** Null unless it is a candidate, since only those may hold a record. */
  feats: v.nullable(FeatsSchema),
});

export type SeatSummary = Readonly<v.InferOutput<typeof SeatSummarySchema>>;

/** The total that decided the game, which is the one to show beside a place. */
export const finalTotal = ({ total, headStart = 0 }: SeatSummary): number => total + headStart;

const SummarySchema = v.object({
  ...HeaderSchema.entries,
  ...v.pick(SetupSchema, ['rules', 'house', 'dice', 'seed', 'challenge']).entries,
  round: CountSchema,
  lastRound: CountSchema,
  /** The seat to play; null once the game is over. */
  current: v.nullable(CountSchema),
  /** Whether any die has been rolled or any box written. */
  rolled: v.boolean(),
  seats: v.pipe(listOf<SeatSummary>(SeatSummarySchema), v.minLength(1)),
});

/** What lists, high scores and statistics need of a game, so that they read no log. */
export type Summary = Readonly<v.InferOutput<typeof SummarySchema>>;

/** Undefined if it is damaged, or of another format. An older one is made again from its log. */
export const readSummary = (stored: unknown): Summary | undefined =>
  v.is(SummarySchema, stored) ? (stored as Summary) : undefined;

/** The part of a seat's summary that no other seat can change. */
type SeatFigures = Omit<SeatSummary, 'place' | 'candidate' | 'feats'>;

function figuresOf(seat: Seat): SeatFigures {
  const { name, level, colour, left, hinted, takenOver, card, turns, rolls } = seat;
  const faces = FACES.map(() => 0);
  for (const turn of [...turns, { rolls }]) {
    for (const { dice, kept } of turn.rolls) {
      dice.forEach((face, index) => {
        if (!isHeld(kept, index)) faces[face - 1] = (faces[face - 1] ?? 0) + 1;
      });
    }
  }
  return {
    name,
    level: isPerson(seat) ? null : level,
    ...(card.headStart > 0 && { headStart: card.headStart }),
    ...(colour !== undefined && { colour }),
    left,
    hinted,
    ...(takenOver && { takenOver }),
    total: scoredTotal(card),
    housePoints: hasHousePoints(card),
    points: card.entries.map((entry) => entry?.points ?? null),
    upperBonuses: columnsOf(card).filter((column) => columnTotals(card, column).bonus).length,
    extras: card.entries.filter((entry) => entry?.extra).length,
    faces,
  };
}

// A move changes one seat, and the others keep their identity.
const knownFigures = new WeakMap<Seat, SeatFigures>();

export function summarise({ record, game }: LoadedGame): Summary {
  const { rules, dice, seed } = game.setup;
  // Reopening can make a challenge practice, which only the game knows.
  const challenge = record.setup.challenge && {
    ...record.setup.challenge,
    ...game.setup.challenge,
  };
  const ranked = standings(game);
  return {
    ...v.parse(HeaderSchema, record),
    rules,
    ...(game.rules.house && { house: game.rules.house }),
    dice,
    seed,
    challenge,
    round: currentRound(game),
    lastRound: game.lastRound,
    current: currentSeat(game),
    rolled: game.seats.some(({ rolls, turns }) => rolls.length + turns.length > 0),
    seats: game.seats.map((seat, at) => {
      const figures = knownFigures.get(seat) ?? figuresOf(seat);
      knownFigures.set(seat, figures);
      const place = ranked.find((standing) => standing.seat === at)?.rank ?? null;
      const candidate = isHighScoreCandidate(game, seat);
      return { ...figures, place, candidate, feats: candidate ? featsOf(game, at) : null };
    }),
  };
}
