import { expect, test } from 'vitest';
import { sum } from '../../src/lib/rules/dice/dice';
import { RULESET_IDS, RULESETS } from '../../src/lib/rules/rulesets';
import { seededRandom } from '../../src/lib/strategy/random';
import { endgames } from '../../src/lib/strategy/winning/endgame';
import { entrySolver } from '../../src/lib/strategy/winning/entries';
import { netValuer } from '../../src/lib/strategy/net/net';
import { lazyValuer } from '../../src/lib/strategy/solver/solver';
import { playGame } from './self-play';
import { loadKernels, loadNet, loadTurnSolver, readBytes, spreadFile } from '../strategy-files';
import { train } from './training';

function exactSpread({ least, mean, distribution }) {
  return Math.sqrt(sum([...distribution()].map((chance, at) => chance * (least + at - mean) ** 2)));
}

/** Three turns from the end of the Expert's games, as a share of the exact spread. */
function meanError(rules, weights) {
  const [kernels, solveTurn] = [loadKernels(), loadTurnSolver(RULESETS[rules])];
  const selfPlay = {
    rules: RULESETS[rules],
    solveTurn,
    valuer: netValuer(loadNet(RULESETS[rules])),
    random: seededRandom(4),
  };
  const positions = Array.from({ length: 20 }, () => playGame(selfPlay, 0).turns.at(-3).position);
  const spreads = positions
    .map(endgames(solveTurn, entrySolver(kernels, RULESETS[rules]), 0))
    .map(exactSpread);
  const estimates = lazyValuer(RULESETS[rules], kernels, weights)(positions);
  return sum(spreads.map((spread, at) => Math.abs(estimates[at] - spread))) / sum(spreads);
}

test.each(RULESET_IDS)('the spread net of %s agrees with exact endgames', (rules) => {
  expect(meanError(rules, readBytes(spreadFile(RULESETS[rules])))).toBeLessThan(0.1);
});

test('a longer run learns the spread better', () => {
  const plan = { rules: RULESETS.classic, width: 64, seed: 1, firstRate: 0.01, spread: true };
  const [short, longer] = [2, 150].map((games) =>
    meanError(
      'classic',
      train({ ...plan, games }, () => {}),
    ),
  );
  expect(longer).toBeLessThan(short * 0.75);
});
