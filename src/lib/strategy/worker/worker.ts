import type { Level, Turn } from '../../rules/game/game';
import { ok, type Result } from '../../rules/result';
import type { Rules } from '../../rules/rulesets';
import type { Question } from '../advice';
import type { StrategyFailure } from '../failure';
import { adviceFor } from '../hints/hint';
import { moveAtLevel } from '../players/levels';
import { reviewTurns } from '../review';
import type { Solver } from '../solver/solver';
import { chancesIn } from '../winning/chances';
import { moveAgainstRivals } from '../winning/choices';
import type { Forecaster } from '../winning/forecaster';
import { adviceToWin } from '../winning/hint';
import type { Situation, GameHistory } from '../winning/situation';
import { reviewHistory, seatDecisions } from '../winning/review';
import { answerCalls } from './calls';
import { forecasterFor, solverFor } from './downloads';

async function withSolver<T>(
  rules: Rules,
  work: (solve: Solver) => T,
): Promise<Result<T, StrategyFailure>> {
  const solver = await solverFor(rules);
  return solver.ok ? ok(work(solver.value)) : solver;
}

async function withForecaster<T>(
  rules: Rules,
  work: (forecaster: Forecaster) => T,
): Promise<Result<T, StrategyFailure>> {
  const forecaster = await forecasterFor(rules);
  return forecaster.ok ? ok(work(forecaster.value)) : forecaster;
}

const strategy = {
  advise: (question: Question) =>
    question.rivals
      ? withForecaster(question.card.rules, (forecaster) => adviceToWin(forecaster, question))
      : withSolver(question.card.rules, (solve) => adviceFor(solve, question)),
  computerMove: (level: Level, question: Question) =>
    question.rivals
      ? withForecaster(question.card.rules, (forecaster) =>
          moveAgainstRivals(forecaster, level, question),
        )
      : withSolver(question.card.rules, (solve) => moveAtLevel(solve, level, question)),
  reviewSeat: (rules: Rules, turns: readonly Turn[]) =>
    withSolver(rules, (solve) => reviewTurns(solve, rules, turns)),
  chances: (rules: Rules, situation: Situation) =>
    withForecaster(rules, (forecaster) => chancesIn(forecaster, situation)),
  reviewChances: (rules: Rules, history: GameHistory) =>
    withForecaster(rules, (forecaster) => reviewHistory(forecaster, history)),
  reviewSeatToWin: (rules: Rules, history: GameHistory, seat: number) =>
    withForecaster(rules, (forecaster) => seatDecisions(forecaster, history, seat)),
};

export type Strategy = typeof strategy;

answerCalls(strategy, self);
