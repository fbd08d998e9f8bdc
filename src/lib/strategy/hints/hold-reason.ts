import { faceOf } from '../../rules/card/boxes';
import { DICE_COUNT, sum, type Face } from '../../rules/dice/dice';
import { boxRule, type Box, type Rules } from '../../rules/rulesets';
import { countOf, facesOf, FIRST_ROLL, rollOut, setOf, SETS } from '../solver/dice-sets';
import { plainPoints, type OpenCell } from '../solver/open-cells';
import { bestCell, bestHold, type SolvedTurn } from '../solver/turn';
import { allAddUp, allBuild, sharedBetween } from './dice-for-box';
import { isLikelier, type Goal, type GoalBox, type HoldReason, type Reason } from './reason';

const CERTAIN = 1 - 1e-9;
const SELDOM = 0.25;
/** Dice that are held for their sum are not said to aim at anything less likely than this. */
const LONG_SHOT = 0.1;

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

function upperProspect(face: Face, keep: readonly Face[], mean: Mean): Prospect {
  const wanted = Math.min(DICE_COUNT, Math.max(3, keep.length + 1));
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
  const goal = { code: cell.box as GoalBox };
  return { goal, chance: mean((roll) => Math.sign(plainPoints(cell, roll))) };
}

/** How a turn is likely to end after a hold. */
export interface HoldOutlook {
  readonly keep: readonly Face[];
  /** A cell of each box that it may score in, the one that it earns most from first. */
  readonly aims: readonly OpenCell[];
  /** What it earns in a box, on average. */
  readonly earned: (cell: OpenCell) => number;
  /** The average of something over the turn's last dice. */
  readonly mean: Mean;
}

export type HoldOutlooks = (keep: readonly Face[], rollsLeft: number) => HoldOutlook;

/** The rest of the turn is played by `stages` and `cellFor`. */
export function holdOutlooks(
  turn: SolvedTurn,
  stages = turn.stages,
  cellFor = (roll: number): OpenCell => bestCell(turn, roll),
): HoldOutlooks {
  const cellOfRoll = new Array<OpenCell>(SETS.length);
  const holdOfRoll = new Array<number>(SETS.length);
  const lastHold = (roll: number): number => (holdOfRoll[roll] ??= bestHold(stages, roll, 1));
  const boxes = [...new Map(turn.cells.map((cell) => [cell.box, cell])).values()];

  return (keep, rollsLeft) => {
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
    return { keep, aims, earned, mean };
  };
}

/** For dice that no one pattern takes. */
function mixedReason(rules: Rules, { keep, aims, mean }: HoldOutlook): HoldReason {
  if (aims.length === 0) return { code: 'fitsNoBox' };
  const boxes = aims.map(({ box }) => boxRule(rules, box));
  const forChance: HoldReason = {
    code: 'worthForChance',
    points: Math.round(mean((roll) => sum(facesOf(roll)))),
  };
  for (const rule of boxes) {
    if (rule.box === 'chance' && allBuild(rule, keep)) return forChance;
    if (allAddUp(rule, keep)) return { code: 'addsUp', box: rule.box };
  }
  for (const [at, second] of boxes.entries()) {
    const first = boxes.slice(0, at).find((rule) => sharedBetween(rule, second, keep));
    if (first) return { code: 'eitherBox', box: first.box, other: second.box };
  }
  if (boxes.some(({ box }) => box === 'chance')) return forChance;
  const fits = mean((roll) => Number(aims.some((cell) => plainPoints(cell, roll) > 0)));
  return { code: fits < SELDOM ? 'seldomFits' : 'noClearAim' };
}

/**
 * The chance of what a hold earns most from, among the boxes that need all its dice. A goal that
 * one of the `runnersUp` quotes with a better chance would argue for that move, so it comes last.
 */
export function holdReason(
  rules: Rules,
  outlook: HoldOutlook,
  runnersUp: readonly Reason[] = [],
): HoldReason {
  const { keep, aims, mean } = outlook;
  let safe: HoldReason | undefined;
  let outdone: HoldReason | undefined;
  const main = aims[0] && boxRule(rules, aims[0].box);
  const isForSum = main && (main.box === 'chance' ? allBuild(main, keep) : allAddUp(main, keep));
  for (const cell of aims) {
    const prospect = allBuild(boxRule(rules, cell.box), keep) && prospectOf(cell, keep, mean);
    if (!prospect || prospect.chance <= (isForSum ? LONG_SHOT : 0)) continue;
    if (prospect.chance < CERTAIN) {
      const quoted: HoldReason = { code: 'chanceOf', ...prospect };
      if (!runnersUp.some((other) => isLikelier(other, prospect))) return quoted;
      outdone ??= quoted;
    } else safe ??= { code: 'keeps', goal: { code: cell.box as GoalBox } };
  }
  return safe ?? outdone ?? mixedReason(rules, outlook);
}
