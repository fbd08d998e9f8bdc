import type { GameEvent } from '../../rules/game/events';
import { rulesFor } from '../../rules/house';
import type { Game, Level, Setup, Turn } from '../../rules/game/game';
import { notOk, type Result } from '../../rules/result';
import type { Rules } from '../../rules/rulesets';
import type { Advice, Move, Question } from '../advice';
import type { StrategyFailure } from '../failure';
import type { SeatReview } from '../review';
import { historyOf, situationOf, type Forms } from '../winning/situation';
import type { WinningDecision, ChancesReview } from '../winning/review';
import { callerOf, type Caller } from './calls';
import type { Strategy } from './worker';

/** Long enough to fetch the weights over a poor connection. */
const PATIENCE_MS = 30_000;

/** It never rejects. */
type Answer<T> = Promise<Result<T, StrategyFailure>>;

interface Connection {
  readonly strategy: Caller<Strategy>;
  /** How to fail each call that still waits. */
  readonly waiting: Set<(failure: StrategyFailure) => void>;
  close(failure: StrategyFailure): void;
}

let current: Connection | undefined;

function connect(): Connection {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const connection: Connection = {
    strategy: callerOf<Strategy>(worker),
    waiting: new Set(),
    close(failure) {
      worker.terminate();
      if (current === connection) current = undefined;
      for (const fail of connection.waiting) fail(failure);
    },
  };
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    // A script that throws has a message; one that never arrived has none.
    connection.close(event.message ? 'notStarted' : 'notDownloaded');
  });
  return connection;
}

/** Never hangs: a worker that fails or falls silent is dropped, and the next call starts another. */
async function ask<T>(call: (strategy: Caller<Strategy>) => Answer<T>): Answer<T> {
  try {
    current ??= connect();
  } catch {
    return notOk('notStarted');
  }
  const { strategy, waiting, close } = current;
  return new Promise((resolve) => {
    const timer = setTimeout(() => close('tooSlow'), PATIENCE_MS);
    const settle = (result: Result<T, StrategyFailure>): void => {
      clearTimeout(timer);
      waiting.delete(fail);
      resolve(result);
    };
    const fail = (failure: StrategyFailure): void => settle(notOk(failure));
    waiting.add(fail);
    call(strategy).then(settle, (error: unknown) => {
      // The code cannot say what was thrown, and whoever mends it will want to know.
      console.error(error);
      fail('unanswered');
    });
  });
}

export const advise = (question: Question): Answer<Advice> =>
  ask<Advice>((strategy) => strategy('advise', question));

export const computerMove = (level: Level, question: Question): Answer<Move> =>
  ask<Move>((strategy) => strategy('computerMove', level, question));

/** Each seat's chance of winning the game as it stands. It advises no move. */
export const winningChances = (game: Game, forms: Forms): Answer<number[]> =>
  ask<number[]>((strategy) => strategy('chances', game.rules, situationOf(game, forms)));

let lastReview: Promise<unknown> = Promise.resolve();

/** Reviews go to the worker one at a time, so a hint never waits behind more than one. */
function askInTurn<T>(call: (strategy: Caller<Strategy>) => Answer<T>): Answer<T> {
  const review = lastReview.then(() => ask(call));
  lastReview = review;
  return review;
}

export const reviewSeat = (rules: Rules, turns: readonly Turn[]): Answer<SeatReview> =>
  askInTurn<SeatReview>((strategy) => strategy('reviewSeat', rules, turns));

/** The chances after every turn of a game, and what each decision did for them. */
export const reviewChances = (
  setup: Setup,
  log: readonly GameEvent[],
  forms: Forms,
): Answer<ChancesReview> =>
  askInTurn<ChancesReview>((strategy) =>
    strategy('reviewChances', rulesFor(setup), historyOf(setup, log, forms)),
  );

export const reviewSeatToWin = (
  setup: Setup,
  log: readonly GameEvent[],
  forms: Forms,
  seat: number,
): Answer<WinningDecision[]> =>
  askInTurn<WinningDecision[]>((strategy) =>
    strategy('reviewSeatToWin', rulesFor(setup), historyOf(setup, log, forms), seat),
  );
