import { emptyCard } from '../../src/lib/rules/card/card';
import { sum } from '../../src/lib/rules/dice/dice';
import { hasManyColumns, RULESET_IDS, RULESETS, type Rules } from '../../src/lib/rules/rulesets';
import { seededRandom } from '../../src/lib/strategy/random';
import { exactValuer } from '../../src/lib/strategy/solver/exact';
import { positionOf } from '../../src/lib/strategy/solver/position';
import { readFlags } from '../flags';
import { readRules } from '../house-rules';
import { loadSolver, loadTurnSolver } from '../strategy-files';
import { lossInGame } from './loss';

const flags = readFlags(`Usage: npm run solve -- [flags]

Prints the mean total of perfect play from an empty card.

  --rules ID     ${RULESET_IDS.join(', ')} (default: all with one column)
  --house JSON   house rules, such as '{"order":"down"}'
  --games N      also measure the Expert's loss against it, over this many games`);

// Three columns have far too many positions, unless each is filled from the top.
const isSolvable = (rules: Rules): boolean =>
  !hasManyColumns(rules) || rules.house?.order === 'down';

const ids = flags.has('rules')
  ? [flags.choice('rules', RULESET_IDS, 'classic')]
  : RULESET_IDS.filter((id) => isSolvable(RULESETS[id]));
const games = flags.whole('games', 0, 0);

for (const id of ids) {
  const rules = flags.attempt('house', () =>
    readRules(id, JSON.parse(flags.text('house') ?? '{}')),
  );
  if (!isSolvable(rules)) flags.refuse(`${rules.key} has too many positions to solve.`);
  const solveTurn = loadTurnSolver(rules);
  const [start, exact] = [positionOf(emptyCard(rules)), exactValuer(solveTurn)];
  console.log(`${rules.key}: ${solveTurn(start, exact).value.toFixed(4)}`);
  if (games === 0) continue;
  const [{ estimate }, random] = [loadSolver(rules), seededRandom(1)];
  const losses = Array.from({ length: games }, () =>
    lossInGame(solveTurn, { estimate, exact }, start, random),
  );
  const mean = sum(losses) / games;
  const error = Math.sqrt(sum(losses.map((loss) => (loss - mean) ** 2))) / games;
  console.log(`  the Expert loses ${Math.max(0, mean).toFixed(3)} ± ${error.toFixed(3)}`);
}
