import { cardTotal, filledCount, withEntry, type Card, type Cell } from '../card/card';
import {
  distinctRolls,
  fiveOf,
  fiveOfAKindFace,
  ROLLS_PER_TURN,
  type Dice,
  type Face,
} from '../dice/dice';
import { currentRound, seatAt, type Game, type Seat } from '../game/game';
import { factsOf, offerGiven, writableCellsOf } from '../card/offers';
import { boxRule } from '../rulesets';

/** `win` only if nobody who has yet to play could take it back. `tie` only if no roll does better. */
export type Goal = 'win' | 'lead' | 'tie';

/** What a player's last turn must bring. The rolls described reach the goal, and no others do. */
export type Needs =
  | { readonly code: 'outOfReach' }
  | { readonly code: 'safe' }
  /** In the lead already, but not safe. */
  | { readonly code: 'ahead'; readonly points: number }
  | { readonly code: 'anyRoll'; readonly goal: Goal }
  /** With a choice of cells, after an early finish: what the turn must add, bonuses included. */
  | { readonly code: 'gain'; readonly goal: Goal; readonly points: number }
  | {
      readonly code: 'inCell';
      readonly goal: Goal;
      readonly cell: Cell;
      /** The least that will do there, before multiplying. Null if only `fiveOf` will. */
      readonly points: number | null;
      /** The faces of which five alike will do, besides any that score `points`. */
      readonly fiveOf: readonly Face[];
    };

/** The other players, as far as a last turn depends on them. */
export interface Opposition {
  /** The highest total among them now. */
  readonly total: number;
  /** Whether any of them may yet end on this total or more. */
  canReach(total: number): boolean;
}

interface Outcome {
  readonly dice: Dice;
  readonly total: number;
}

// Kept because every move of the last round asks again, and an early finish has 10,000 offers.
const knownOutcomes = new WeakMap<Card, readonly Outcome[]>();

/** The highest total that each of these rolls can give the card. */
function bestTotals(card: Card, rolls: readonly Dice[]): Outcome[] {
  const facts = factsOf(card);
  // Many rolls score the same in a cell, so the card is added up once for each score.
  const cells = writableCellsOf(card).map((cell) => ({ cell, totals: new Map<number, number>() }));
  return rolls.map((dice) => {
    let best = -Infinity;
    for (const { cell, totals } of cells) {
      const { points, extra, refusal } = offerGiven(card.rules, facts, dice, cell);
      if (refusal) continue;
      const total =
        totals.get(points) ?? cardTotal(withEntry(card, cell, { points, extra: 0, dice }));
      totals.set(points, total);
      best = Math.max(best, total + extra);
    }
    return { dice, total: best };
  });
}

function outcomesOf(card: Card): readonly Outcome[] {
  const outcomes = knownOutcomes.get(card) ?? bestTotals(card, distinctRolls());
  knownOutcomes.set(card, outcomes);
  return outcomes;
}

function needsInCell(card: Card, cell: Cell, goal: Goal, enough: readonly Dice[]): Needs {
  const faces = enough.flatMap((dice) => fiveOfAKindFace(dice) ?? []);
  if (faces.length === enough.length) {
    return { code: 'inCell', goal, cell, points: null, fiveOf: faces };
  }
  const plainPoints = (dice: Dice): number => boxRule(card.rules, cell.box).points(dice);
  const missed = distinctRolls().filter((dice) => !enough.includes(dice));
  const tooFew = Math.max(...missed.map(plainPoints));
  const byPoints = enough.map(plainPoints).filter((points) => points > tooFew);
  const others = faces.filter((face) => plainPoints(fiveOf(face)) <= tooFew);
  return { code: 'inCell', goal, cell, points: Math.min(...byPoints), fiveOf: others };
}

/** For a seat with one turn left. Null if it is level, and its last roll can add nothing. */
export function needsAgainst({ card, rolls }: Seat, opposition: Opposition): Needs | null {
  const now = cardTotal(card);
  if (now > opposition.total) {
    const points = now - opposition.total;
    return opposition.canReach(now) ? { code: 'ahead', points } : { code: 'safe' };
  }
  const lastRoll = rolls[ROLLS_PER_TURN - 1];
  const most = (lastRoll && bestTotals(card, [lastRoll.dice])[0]?.total) ?? Infinity;
  if (most < opposition.total) return { code: 'outOfReach' };
  if (most === opposition.total) {
    return most > now ? { code: 'gain', goal: 'tie', points: most - now } : null;
  }

  const outcomes = outcomesOf(card);
  const canPass = outcomes.some(({ total }) => total > opposition.total);
  const target = opposition.total + (canPass ? 1 : 0);
  const enough = outcomes.filter(({ total }) => total >= target);
  if (enough.length === 0) return { code: 'outOfReach' };

  const [cell, another] = writableCellsOf(card);
  const onlyCell = another ? undefined : cell;
  // With a choice of cells, the player may settle for less than a roll's best.
  const least = onlyCell ? Math.min(...enough.map(({ total }) => total)) : target;
  const goal = !canPass ? 'tie' : opposition.canReach(least) ? 'lead' : 'win';
  if (!onlyCell) return { code: 'gain', goal, points: target - now };
  if (enough.length === outcomes.length) return { code: 'anyRoll', goal };
  const enoughDice = enough.map(({ dice }) => dice);
  return needsInCell(card, onlyCell, goal, enoughDice);
}

/** Null unless it is the last round, and the seat has its turn to come and somebody to beat. */
export function needsOf(game: Game, seat: number): Needs | null {
  const hasTurn = (card: Card): boolean => filledCount(card) < game.lastRound;
  const own = seatAt(game, seat);
  const rivals = game.seats.filter((other, at) => !other.left && at !== seat);
  if (currentRound(game) < game.lastRound || own.left || !hasTurn(own.card) || !rivals[0])
    return null;

  const canReach = (rival: Card, total: number): boolean =>
    cardTotal(rival) >= total ||
    (hasTurn(rival) && outcomesOf(rival).some((outcome) => outcome.total >= total));
  return needsAgainst(own, {
    total: Math.max(...rivals.map((rival) => cardTotal(rival.card))),
    canReach: (total) => rivals.some((rival) => canReach(rival.card, total)),
  });
}
