import { cardTotal, columnsOf, columnTotals } from '../../src/lib/rules/card/card';
import type { Rules } from '../../src/lib/rules/rulesets';
import type { Advice, Move, Question } from '../../src/lib/strategy/advice';
import { adviceFor } from '../../src/lib/strategy/hints/hint';
import type { Solver } from '../../src/lib/strategy/solver/solver';
import type { Forecaster } from '../../src/lib/strategy/winning/forecaster';
import { adviceToWin } from '../../src/lib/strategy/winning/hint';
import { InputError } from '../input';
import { loadForecaster, loadSolver } from '../strategy-files';
import { readRequest, type Request } from './request';
import { reasonSentence } from './sentences';

interface Score {
  readonly total: number;
  readonly columns: readonly number[];
}

interface Analysis extends Score {
  readonly expected: number;
  readonly chance?: number;
  readonly best: Move;
  readonly exact: boolean;
  readonly options: readonly { move: Move; cost: number; chance?: number; reason: string }[];
}

export type Answer = Score | Analysis | { error: string };

const LISTED_OPTIONS = 5;

/** House rules have thousands of forms, and each solver holds a net. */
const REMEMBERED_RULES = 16;
const loaded = new Map<Rules, { solve: Solver; forecaster?: Forecaster }>();

const rounded = (points: number): number => Number(points.toFixed(4));

/** A slim chance is never rounded to none, nor a great one to a certainty. */
function chanceField(chance: number | undefined): { chance?: number } {
  if (chance === undefined) return {};
  const short = Number(chance.toFixed(6));
  return { chance: short > 0 && short < 1 ? short : Math.min(1, chance) };
}

function advise(question: Question): Advice {
  const { rules } = question.card;
  if (loaded.size > REMEMBERED_RULES) loaded.clear();
  const known = loaded.get(rules) ?? { solve: loadSolver(rules) };
  loaded.set(rules, known);
  const { solve } = known;
  if (!question.rivals) return adviceFor(solve, question);
  return adviceToWin((known.forecaster ??= loadForecaster(rules, solve)), question);
}

function analyse({ card, roll, rivals }: Request): Score | Analysis {
  const { rules } = card;
  const columns = columnsOf(card).map((column) => columnTotals(card, column).total);
  const score = { total: cardTotal(card), columns };
  if (!roll) return score;
  const { expected, chance, exact, options } = advise({ card, ...roll, rivals });
  return {
    ...score,
    expected: rounded(expected),
    ...chanceField(chance),
    best: options[0].move,
    exact,
    options: options.slice(0, LISTED_OPTIONS).map(({ move, cost, chance, reason }) => ({
      move,
      cost: rounded(cost),
      ...chanceField(chance),
      reason: reasonSentence(rules, reason),
    })),
  };
}

export function answer(line: string): Answer {
  try {
    return analyse(readRequest(line));
  } catch (error) {
    if (error instanceof InputError) return { error: error.message };
    throw error;
  }
}
