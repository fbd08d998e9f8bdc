import { columnsOf } from '../../rules/card/card';
import { FACES, type Dice, type Face } from '../../rules/dice/dice';
import { legalOffers } from '../../rules/card/offers';
import { boxRule, hasManyColumns } from '../../rules/rulesets';
import { isMistake, NEAR_BEST, sameMove, type Move, type Option, type Question } from '../advice';

type PricedMove = Pick<Option, 'move' | 'cost' | 'chance'>;

/** What the best move gained over the obvious one. A gamble has fewer points, and more chance. */
export interface Gain {
  readonly obvious: Move;
  readonly points: number;
  readonly chance: number;
}

/** The points by which a move must beat the obvious one to deserve praise. */
const CLEAR_GAIN = { oneColumn: 2, manyColumns: 5 };

/** The same for a gamble, in chance of winning. */
const CLEAR_CHANCE = 0.03;

const RUNS: readonly (readonly Face[])[] = [
  [1, 2, 3, 4],
  [2, 3, 4, 5],
  [3, 4, 5, 6],
];

/** The largest group, two pairs, or four in a row. */
function obviousHolds(dice: Dice): Move[] {
  const groups = FACES.map((face) => dice.filter((die) => die === face));
  const most = Math.max(...groups.map(({ length }) => length));
  const largest = groups.filter(({ length }) => length === most);
  const runs = RUNS.filter((run) => run.every((face) => dice.includes(face)));
  return [...largest, largest.flat(), ...runs].map((keep) => ({ keep }));
}

/** The box that scores most in each column. While rolls remain, only a prize that is already won. */
function obviousCells({ card, dice, rollsLeft }: Question): Move[] {
  const offers = legalOffers(card, dice);
  const isPrize = ({ box, points }: (typeof offers)[number]): boolean =>
    points > 0 && !!boxRule(card.rules, box).prize;
  return columnsOf(card).flatMap((column) => {
    const inColumn = offers.filter((offer) => offer.column === column);
    const most = Math.max(...inColumn.map(({ points }) => points));
    return inColumn.filter((offer) => isPrize(offer) || (rollsLeft === 0 && offer.points === most));
  });
}

/** Null unless the move is the best one, and clearly beats all that a beginner would think of. */
export function gainOfHardChoice(
  question: Question,
  options: readonly [PricedMove, ...PricedMove[]],
  move: Move,
): Gain | null {
  const [best] = options;
  if (!sameMove(move, best.move)) return null;
  const gainOver = (other: PricedMove): Gain => ({
    obvious: other.move,
    points: other.cost - best.cost,
    chance: (best.chance ?? 0) - (other.chance ?? 0),
  });

  if (best.cost > NEAR_BEST) {
    const gain = gainOver(options.reduce((a, b) => (b.cost < a.cost ? b : a)));
    return gain.chance >= CLEAR_CHANCE ? gain : null;
  }
  const moves = [...obviousHolds(question.dice), ...obviousCells(question)];
  const obvious = options.find((option) => moves.some((one) => sameMove(one, option.move)));
  if (!obvious || !isMistake(obvious, best)) return null;
  const gain = gainOver(obvious);
  const clear = CLEAR_GAIN[hasManyColumns(question.card.rules) ? 'manyColumns' : 'oneColumn'];
  return gain.points >= clear ? gain : null;
}
