import { faceOf } from '$lib/rules/card/boxes';
import { boxRule, type Box, type Rules } from '$lib/rules/rulesets';
import { pipsPath } from '../../dice/pips';

// Five dice abreast would be too small to read, so a lower box is pictured by bold shapes to count:
// like shapes for like dice, and stairs for a straight.

export interface Picture {
  /** A `die` is drawn with a pen on a die's face. `shapes` are filled. */
  readonly kind: 'die' | 'any' | 'shapes';
  readonly path: string;
  /** How many shapes stand side by side, each 24 wide and 30 high. */
  readonly count: number;
}

const QUESTION = 'M8.3 8.6a3.7 3.7 0 1 1 5.6 3.1Q12 12.7 12 14.2M12 18.8h.01';
const DISC = 'm1 19a11 11 0 0 1 22 0a11 11 0 0 1-22 0z';
const TRIANGLE = 'm12 8l11.5 22h-23z';

const step = (height: number): string => `m1 30v-${height}h22V30z`;

/** As few of a box's example as score. */
function diceNeeded(rules: Rules, box: Box): readonly number[] {
  const { example, points } = boxRule(rules, box);
  const starts = example.map((_, last) => example.slice(0, last + 1));
  return starts.find((dice) => points(dice) > 0) ?? example;
}

export function boxPicture(rules: Rules, box: Box): Picture {
  const face = faceOf(box);
  if (face) return { kind: 'die', path: pipsPath(face), count: 1 };
  if (box === 'chance') return { kind: 'any', path: QUESTION, count: 1 };

  const dice = diceNeeded(rules, box);
  const isRun = new Set(dice).size === dice.length;
  // Yatzy's straights are equally long, so the large one is higher too.
  const rise = box === 'large-straight' ? 5 : 3.5;
  const shapes = dice.map((die, at) => {
    if (isRun) return step(rise * (at + 2));
    return die === dice[0] ? DISC : TRIANGLE;
  });
  const path = shapes.map((shape, at) => `M${24 * at} 0${shape}`).join('');
  return { kind: 'shapes', path, count: dice.length };
}
