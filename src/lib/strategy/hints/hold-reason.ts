import { faceOf } from '../../rules/card/boxes';
import { DICE_COUNT, sum, type Face } from '../../rules/dice/dice';
import type { Box } from '../../rules/rulesets';
import { countOf, facesOf, FIRST_ROLL, rollOut, setOf, SETS } from '../solver/dice-sets';
import { plainPoints, type OpenCell } from '../solver/open-cells';
import { bestCell, bestHold, type SolvedTurn } from '../solver/turn';
import { sameGoal, type Goal, type GoalBox, type HoldReason, type Reason } from './reason';

const CERTAIN = 1 - 1e-9;

/** The chance that the turn ends with each roll after this hold, given how the last hold is chosen. */
function endingChances(
  hold: number,
  rollsLeft: number,
  lastHold: (roll: number) => number,
): Float64Array {
  const held = new Float64Array(SETS.length);
  held[hold] = 1;
  const rolled = rollOut(held);
  if (rollsLeft === 1) return rolled;
  const heldLast = new Float64Array(SETS.length);
  for (let roll = FIRST_ROLL; roll < SETS.length; roll++) {
    const chance = rolled[roll] as number;
    if (chance > 0) (heldLast[lastHold(roll)] as number) += chance;
  }
  return rollOut(heldLast);
}

/** A goal, with the chance that the turn ends by reaching it. */
interface Prospect {
  readonly goal: Goal;
  readonly chance: number;
}

type Mean = (measure: (roll: number) => number) => number;

function upperProspect(face: Face, keep: readonly Face[], mean: Mean): Prospect | undefined {
  const held = countOf(keep, face);
  if (held === 0 && keep.length > 0) return undefined;
  const wanted = Math.min(DICE_COUNT, Math.max(3, held + 1));
  const code = wanted === 3 ? 'threeOrMore' : wanted === 4 ? 'fourOrMore' : 'allFive';
  return {
    goal: { code, face },
    chance: mean((roll) => Number(countOf(facesOf(roll), face) >= wanted)),
  };
}

function prospectOf(cell: OpenCell, keep: readonly Face[], mean: Mean): Prospect | undefined {
  const face = faceOf(cell.box);
  if (face) return upperProspect(face, keep, mean);
  if (cell.box === 'chance') return undefined;
  // A pair may well end as a straight, but that is never why it is kept.
  const keepsPair = new Set(keep).size < keep.length && keep.length < 4;
  if (keepsPair && cell.box.endsWith('straight')) return undefined;
  const goal = { code: cell.box as GoalBox };
  return { goal, chance: mean((roll) => Math.sign(plainPoints(cell, roll))) };
}

const isLikelier = (other: Reason, { goal, chance }: Prospect): boolean =>
  other.code === 'chanceOf' && sameGoal(other.goal, goal) && other.chance > chance;

export type HoldReasons = (
  keep: readonly Face[],
  left: number,
  runnersUp?: readonly Reason[],
) => HoldReason;

/**
 * Reasons for a turn's holds: the chance of whatever each will mostly earn its points from. A goal
 * that one of the `runnersUp` quotes with a better chance would argue for that move, so it comes last.
 * The rest of the turn is played by `stages` and `cellFor`.
 */
export function holdReasons(
  turn: SolvedTurn,
  stages = turn.stages,
  cellFor = (roll: number): OpenCell => bestCell(turn, roll),
): HoldReasons {
  const cellOfRoll = new Array<OpenCell>(SETS.length);
  const holdOfRoll = new Array<number>(SETS.length);
  const lastHold = (roll: number): number => (holdOfRoll[roll] ??= bestHold(stages, roll, 1));
  const boxes = [...new Map(turn.cells.map((cell) => [cell.box, cell])).values()];

  return (keep, rollsLeft, runnersUp = []) => {
    const chances = endingChances(setOf(keep), rollsLeft, lastHold);
    const rolls: number[] = [];
    const earnings = new Map<Box, number>();
    const earned = ({ box }: OpenCell): number => earnings.get(box) ?? 0;
    for (let roll = FIRST_ROLL; roll < SETS.length; roll++) {
      const chance = chances[roll] as number;
      if (chance === 0) continue;
      rolls.push(roll);
      const cell = (cellOfRoll[roll] ??= cellFor(roll));
      earnings.set(cell.box, earned(cell) + chance * plainPoints(cell, roll) * cell.column);
    }
    const mean: Mean = (measure) =>
      rolls.reduce((total, roll) => total + (chances[roll] as number) * measure(roll), 0);
    const aims = boxes.filter((cell) => earned(cell) > 0).sort((a, b) => earned(b) - earned(a));

    let safe: Goal | undefined;
    let outdone: HoldReason | undefined;
    for (const cell of aims) {
      if (cell.box === 'chance' && cell === aims[0]) break;
      const prospect = prospectOf(cell, keep, mean);
      if (!prospect?.chance) continue;
      if (prospect.chance < CERTAIN) {
        const quoted: HoldReason = { code: 'chanceOf', ...prospect };
        if (!runnersUp.some((other) => isLikelier(other, prospect))) return quoted;
        outdone ??= quoted;
      } else safe ??= prospect.goal;
    }
    if (safe) return { code: 'keeps', goal: safe };
    if (outdone) return outdone;
    if (aims.length === 0) return { code: 'fitsNoBox' };
    if (!aims.some(({ box }) => box === 'chance')) return { code: 'seldomFits' };
    return { code: 'worthForChance', points: Math.round(mean((roll) => sum(facesOf(roll)))) };
  };
}
