import { execFileSync } from 'node:child_process';
import type { Card } from '../../src/lib/rules/card/card';
import { rulesFor } from '../../src/lib/rules/house';
import {
  boxRule,
  fullRounds,
  hasManyColumns,
  RULESETS,
  type Box,
  type Rules,
} from '../../src/lib/rules/rulesets';
import type { Question } from '../../src/lib/strategy/advice';
import { choicesFor } from '../../src/lib/strategy/solver/choices';
import { adviceFor } from '../../src/lib/strategy/hints/hint';
import { netValuer } from '../../src/lib/strategy/net/net';
import { positionOf } from '../../src/lib/strategy/solver/position';
import { seededRandom } from '../../src/lib/strategy/random';
import { reviewTurns } from '../../src/lib/strategy/review';
import type { SolvedTurn } from '../../src/lib/strategy/solver/turn';
import { playSolo } from '../arena/play';
import { newSample, playTurns } from '../samples/games';
import { cardOf, oddCard, oddDice } from '../samples/positions';
import { loadNet, loadSolver, loadTurnSolver } from '../strategy-files';
import { percentile, report } from './report';
import { time } from './time';

/** Open upper boxes with their bonus in reach give the exact solver the most positions. */
const endgame = (rules: Rules, open: readonly string[]): Card =>
  cardOf(rules, ({ box, column }) =>
    open.includes(`${box} ${column}`) ? null : filled(rules, box),
  );

function filled(rules: Rules, box: Box): number {
  const { face = 0, prize = 0 } = boxRule(rules, box);
  return box === rules.fiveOfAKindBox ? prize : 3 * face;
}

const HARD_ENDGAMES = [
  ['twos 1', 'threes 1', 'fours 1', 'fives 1', 'sixes 1'],
  ['ones 1', 'threes 1', 'fours 1', 'fives 1', 'sixes 1'],
  ['fours 3', 'fives 3', 'sixes 3', 'fives 2', 'sixes 2'],
  ['fives 3', 'sixes 3', 'fives 2', 'sixes 2', 'yahtzee 1'],
];

const ALL_RULES = [
  ...Object.values(RULESETS),
  rulesFor({ rules: 'triple', house: { order: 'down' } }),
  rulesFor({ rules: 'triple', house: { order: 'across', bonusAt: 42 } }),
];

const FIRST_HINTS = ALL_RULES.flatMap((rules) =>
  [
    cardOf(rules, () => null),
    ...HARD_ENDGAMES.slice(0, hasManyColumns(rules) ? undefined : 2).map((open) =>
      endgame(rules, open),
    ),
  ].map((card): Question => ({ card, dice: [1, 2, 3, 5, 6], rollsLeft: 2 })),
);

/** In a process of its own: no code is warm, and the weights are still to be read. */
const timeFirstHint = (index: number): number =>
  Number(execFileSync(process.execPath, [...process.execArgv, import.meta.filename, `${index}`]));

function timeReview(): number {
  const { seats } = playTurns(newSample(['A', 'B', 'C', 'D'])).game;
  return time(() => {
    const solve = loadSolver(RULESETS.triple);
    for (const { turns } of seats) reviewTurns(solve, RULESETS.triple, turns);
  });
}

function timeHints(rules: Rules): number[] {
  const [solve, random] = [loadSolver(rules), seededRandom(1)];
  return Array.from({ length: 390 }, (_, trial) => {
    const card = oddCard(rules, 1 + (trial % fullRounds(rules)), random);
    const question = { card, dice: oddDice(random), rollsLeft: 2 };
    return time(() => adviceFor(solve, question));
  });
}

function netGamesPerSecond(games: number): number {
  const valuer = netValuer(loadNet(RULESETS.triple));
  const solveTurn = loadTurnSolver(RULESETS.triple);
  let last: { card: Card; turn: SolvedTurn } | undefined;
  const milliseconds = time(() => {
    for (let seed = 1; seed <= games; seed++) {
      playSolo(RULESETS.triple, seed, ({ card, dice, rollsLeft }) => {
        if (last?.card !== card) last = { card, turn: solveTurn(positionOf(card), valuer) };
        return choicesFor(last.turn, dice, rollsLeft)[0].move;
      });
    }
  });
  return (1000 * games) / milliseconds;
}

const firstHint = FIRST_HINTS[Number(process.argv[2])];
if (firstHint) {
  console.log(time(() => adviceFor(loadSolver(firstHint.card.rules), firstHint)));
} else {
  report('four-player review, cold', timeReview(), 'ms', { atMost: 1000 });
  const firstHints = FIRST_HINTS.map((_, index) => timeFirstHint(index));
  report('slowest first hint, cold', Math.max(...firstHints), 'ms', { atMost: 100 });
  const hints = Object.values(RULESETS).flatMap(timeHints);
  report('median later hint', percentile(hints, 0.5), 'ms');
  report('slowest later hint', Math.max(...hints), 'ms', { atMost: 100 });
  report('Triple by the net alone', netGamesPerSecond(1000), 'games/s', { atLeast: 100 });
}
