import type { BoxRule } from '../../rules/card/boxes';
import { type Face } from '../../rules/dice/dice';
import type { Box } from '../../rules/rulesets';
import { countOf, facesOf, holdsOf, setOf } from '../solver/dice-sets';

const RUNS: readonly (readonly Face[])[] = [
  [1, 2, 3, 4],
  [2, 3, 4, 5],
  [3, 4, 5, 6],
  [1, 2, 3, 4, 5],
  [2, 3, 4, 5, 6],
];

/** A die from here up is above the average, so it is worth holding for a sum. */
const HIGH = 4;

/** The dice that are left once `some` are taken away. */
export const without = (dice: readonly Face[], some: readonly Face[]): Face[] =>
  dice.filter((face, at) => countOf(dice.slice(0, at + 1), face) > countOf(some, face));

/** Whether every one of these dice is part of the pattern that the box asks for. */
export function allBuild(rule: BoxRule<Box>, keep: readonly Face[]): boolean {
  if (rule.face) return keep.every((face) => face === rule.face);
  const faces = new Set(keep).size;
  const most = Math.max(0, ...keep.map((face) => countOf(keep, face)));
  switch (rule.box) {
    case 'small-straight':
    case 'large-straight': {
      const runs = RUNS.filter((run) => rule.points(run) > 0);
      const shortest = runs.filter(({ length }) => length === runs[0]?.length);
      return shortest.some((run) => without(keep, run).length === 0);
    }
    case 'full-house':
      return faces <= 2 && most <= 3;
    case 'two-pairs':
      return faces <= 2 && most <= 2;
    case 'one-pair':
      return faces <= 1 && most <= 2;
    case 'chance':
      return keep.every((face) => face >= HIGH);
    default:
      return faces <= 1;
  }
}

/** Whether the box adds up all its dice, and those held beside a group are high. */
export function allAddUp(rule: BoxRule<Box>, keep: readonly Face[]): boolean {
  if (!rule.box.endsWith('of-a-kind') || rule.matchingOnly) return false;
  if (new Set(keep).size === 1) return false;
  return keep.some(
    (group) => countOf(keep, group) > 1 && keep.every((face) => face === group || face >= HIGH),
  );
}

/** The largest parts of a hold that build towards the box. */
function partsFor(rule: BoxRule<Box>, keep: readonly Face[]): (readonly Face[])[] {
  const parts = holdsOf(setOf(keep))
    .map(facesOf)
    .filter((part) => allBuild(rule, part));
  return parts.filter(({ length }) => length === parts[0]?.length);
}

/** Whether each die builds towards one of two boxes, though neither takes them all. */
export const sharedBetween = (a: BoxRule<Box>, b: BoxRule<Box>, keep: readonly Face[]): boolean =>
  partsFor(a, keep).some((part) => partsFor(b, keep).some((other) => covers(keep, part, other)));

const covers = (keep: readonly Face[], a: readonly Face[], b: readonly Face[]): boolean =>
  keep.every((face) => Math.max(countOf(a, face), countOf(b, face)) === countOf(keep, face));
