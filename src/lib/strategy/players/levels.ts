import { inARow, upperBoxOf } from '../../rules/card/boxes';
import type { Cell } from '../../rules/card/card';
import { distinctRolls, sum, type Face } from '../../rules/dice/dice';
import type { Level } from '../../rules/game/game';
import { boxRule, hasManyColumns, type Box, type Rules } from '../../rules/rulesets';
import type { Move, Question } from '../advice';
import { pick, seededRandom } from '../random';
import { choicesFor } from '../solver/choices';
import { countOf, setOf } from '../solver/dice-sets';
import { plainPoints } from '../solver/open-cells';
import { seedOf } from '../solver/position';
import type { Solver } from '../solver/solver';
import { openCell, type SolvedTurn } from '../solver/turn';

interface Weakness {
  /** The share of decisions in which it takes another tempting move, if there is one. */
  readonly slipShare: number;
  /** The most that one slip may cost. In Yatzy nearly any dice score somewhere, so more boxes tempt. */
  readonly dearestSlip: {
    readonly oneColumn: number;
    readonly manyColumns: number;
    readonly yatzy: number;
  };
}

const WEAKNESSES: Record<Exclude<Level, 'expert'>, Weakness> = {
  easy: { slipShare: 0.92, dearestSlip: { oneColumn: 18, manyColumns: 35, yatzy: 8 } },
  medium: { slipShare: 0.48, dearestSlip: { oneColumn: 8, manyColumns: 15, yatzy: 6 } },
};

export function dearestSlipAt(level: keyof typeof WEAKNESSES, rules: Rules): number {
  const { oneColumn, manyColumns, yatzy } = WEAKNESSES[level].dearestSlip;
  if (rules.id === 'yatzy') return yatzy;
  return hasManyColumns(rules) ? manyColumns : oneColumn;
}

const KINDS: readonly Box[] = [
  'one-pair',
  'two-pairs',
  'three-of-a-kind',
  'four-of-a-kind',
  'full-house',
];
const STRAIGHTS: readonly Box[] = ['small-straight', 'large-straight'];
const HIGH_FACE = 4;

/** The straights that these faces could become part of. Yatzy's small one has no use for a 6. */
const straightsWith = (rules: Rules, faces: readonly Face[]): Box[] =>
  STRAIGHTS.filter((box) =>
    distinctRolls().some(
      (dice) => faces.every((face) => dice.includes(face)) && boxRule(rules, box).points(dice) > 0,
    ),
  );

/** A hold that a person would see a point in: a run, a group, two pairs or the high dice. */
function isTemptingHold(
  turn: SolvedTurn,
  { card, dice }: Question,
  keep: readonly Face[],
): boolean {
  const [lowest, highest] = [keep[0], keep.at(-1)];
  if (!lowest || !highest) return false;
  const anyOpen = (boxes: readonly Box[]): boolean =>
    turn.cells.some(({ box }) => boxes.includes(box));
  const groupOf = (face: Face): number => countOf(dice, face);
  const largestGroup = Math.max(...dice.map(groupOf));
  const faces = [...new Set(keep)];

  if (faces.length === keep.length && keep.length >= 3) {
    const near = dice.filter((face) => face >= lowest - 1 && face <= highest + 1);
    const isRun = highest - lowest <= keep.length && near.every((face) => keep.includes(face));
    if (isRun && largestGroup < 3 && anyOpen(straightsWith(card.rules, keep))) return true;
  }
  // Nobody breaks up four in a row while a straight is open.
  if (anyOpen(STRAIGHTS) && inARow(4)(dice)) return false;
  if (sum(faces.map(groupOf)) !== keep.length) return false;
  if (faces.length === 1) {
    const kinds = [...KINDS, card.rules.fiveOfAKindBox];
    const isWanted = anyOpen([upperBoxOf(lowest)]) || (keep.length > 1 && anyOpen(kinds));
    return isWanted && keep.length === largestGroup;
  }
  if (faces.every((face) => groupOf(face) === 2)) return anyOpen(['two-pairs', 'full-house']);
  const keepsHighDice =
    lowest >= HIGH_FACE && dice.every((face) => face < lowest || keep.includes(face));
  return keepsHighDice && largestGroup < 3 && anyOpen(['chance']);
}

/** A move that a person might make instead of the best one. */
function isTempting(turn: SolvedTurn, question: Question, move: Move, best: Move): boolean {
  const { card, dice, rollsLeft } = question;
  const points = (cell: Cell): number => plainPoints(openCell(turn, cell), setOf(dice));
  const isMade = (cell: Cell): boolean =>
    (cell.box === 'full-house' || !!boxRule(card.rules, cell.box).prize) && points(cell) > 0;
  // Nobody overlooks a finished straight, full house or Yahtzee, though they may pick the wrong column.
  if ('box' in best && isMade(best)) return 'box' in move && move.box === best.box;
  if ('keep' in move) return isTemptingHold(turn, question, move.keep);
  if (rollsLeft > 0 || 'keep' in best) return isMade(move);
  return 2 * points(move) >= points(best);
}

/** The same question always gets the same move, so a turn replays alike after Undo or a reload. */
export function moveAtLevel(solve: Solver, level: Level, question: Question): Move {
  const { card, dice, rollsLeft } = question;
  const turn = solve(card, question.lastRound);
  const [best, ...others] = choicesFor(turn, dice, rollsLeft);
  if (level === 'expert') return best.move;
  const random = seededRandom(...seedOf(card.rules, turn.position), ...dice, rollsLeft);
  if (random() >= WEAKNESSES[level].slipShare) return best.move;
  const slips = others.filter(
    ({ move, cost }) =>
      cost <= dearestSlipAt(level, card.rules) && isTempting(turn, question, move, best.move),
  );
  return slips.length > 0 ? pick(random, slips).move : best.move;
}
