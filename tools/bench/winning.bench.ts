import { execFileSync } from 'node:child_process';
import { cellsOf, emptyCard, type Card } from '../../src/lib/rules/card/card';
import { MAX_PLAYERS } from '../../src/lib/rules/game/game';
import { boxRule, fullRounds, RULESETS, type Box, type Rules } from '../../src/lib/rules/rulesets';
import type { Question } from '../../src/lib/strategy/advice';
import { seededRandom } from '../../src/lib/strategy/random';
import { adviceToWin } from '../../src/lib/strategy/winning/hint';
import { historyOf } from '../../src/lib/strategy/winning/situation';
import { reviewHistory } from '../../src/lib/strategy/winning/review';
import { newSample, playTurns } from '../samples/games';
import { cardOf, oddCard, oddDice } from '../samples/positions';
import { loadForecaster } from '../strategy-files';
import { percentile, report } from './report';
import { time } from './time';

const seats = <T>(make: (seat: number) => T): T[] =>
  Array.from({ length: MAX_PLAYERS }, (_, seat) => make(seat));

/** Three of each face, so that every bonus is at stake, and every extra bonus possible. */
function cardWith(open: readonly string[]): Card {
  return cardOf(RULESETS.triple, ({ box, column }) => {
    if (open.includes(`${box} ${column}`)) return null;
    const { face = 0, prize = 0 } = boxRule(RULESETS.triple, box);
    return box === RULESETS.triple.fiveOfAKindBox ? prize : 3 * face;
  });
}

const UPPER: readonly Box[] = ['twos', 'threes', 'fours', 'fives', 'sixes'];

/** Open upper boxes make the most positions. No two rivals have the same, so they share little. */
const RIVALS = seats((seat) =>
  cardWith(
    [1, 2, 3].map((column) => `${UPPER[(seat + column * (seat % 3)) % UPPER.length]} ${column}`),
  ),
).slice(1);

const against = (card: Card, rivals = RIVALS, lastRound?: number): Question => ({
  card,
  dice: [1, 2, 3, 5, 6],
  rollsLeft: 2,
  rivals,
  lastRound,
});

const oneFilled = seats((seat) => {
  const names = cellsOf(emptyCard(RULESETS.triple)).map(({ box, column }) => `${box} ${column}`);
  return cardWith(names.filter((_, at) => at !== seat));
});

const FIRST_HINTS = [
  against(emptyCard(RULESETS.triple), oneFilled.slice(1)),
  against(cardWith(['three-of-a-kind 3', 'four-of-a-kind 2', 'chance 1'])),
  against(cardWith(['sixes 3', 'fives 2', 'chance 1'])),
  against(cardWith(['fours 3', 'fives 3', 'sixes 3', 'fives 2', 'sixes 2'])),
  // The last round of a game that ends early, and the one before it, which only Undo can reach.
  against(oneFilled[0] as Card, oneFilled.slice(1), 2),
  against(oneFilled[0] as Card, oneFilled.slice(1), 3),
];

/** In a process of its own: no code is warm, and the weights are still to be read. */
const timeFirstHint = (index: number): number =>
  Number(execFileSync(process.execPath, [...process.execArgv, import.meta.filename, `${index}`]));

function timeHints(rules: Rules): number[] {
  const [forecaster, random] = [loadForecaster(rules), seededRandom(1)];
  return Array.from({ length: 117 }, (_, trial) => {
    const [card, ...rivals] = seats(() => oddCard(rules, 1 + (trial % fullRounds(rules)), random));
    const question = { card: card as Card, dice: oddDice(random), rollsLeft: 2, rivals };
    return time(() => adviceToWin(forecaster, question));
  });
}

function timeReview(): number {
  const { setup, log } = playTurns(newSample(['A', 'B', 'C', 'D']));
  return time(() => reviewHistory(loadForecaster(RULESETS.triple), historyOf(setup, log)));
}

const firstHint = FIRST_HINTS[Number(process.argv[2])];
if (firstHint) {
  console.log(time(() => adviceToWin(loadForecaster(RULESETS.triple), firstHint)));
} else {
  report('chances through a four-player game, cold', timeReview(), 'ms');
  const firstHints = FIRST_HINTS.map((_, index) => timeFirstHint(index));
  report('slowest first hint with seven rivals, cold', Math.max(...firstHints), 'ms', {
    atMost: 250,
  });
  const hints = Object.values(RULESETS).flatMap(timeHints);
  report('median later hint with seven rivals', percentile(hints, 0.5), 'ms');
  report('slowest later hint with seven rivals', Math.max(...hints), 'ms', { atMost: 250 });
}
