import { emptyCard } from '../../src/lib/rules/card/card';
import { hasManyColumns, RULESET_IDS, RULESETS } from '../../src/lib/rules/rulesets';
import { exactValuer } from '../../src/lib/strategy/solver/exact';
import { positionOf } from '../../src/lib/strategy/solver/position';
import { readFlags } from '../flags';
import { loadTurnSolver } from '../strategy-files';

// Three columns have far too many positions.
const SOLVABLE = RULESET_IDS.filter((rules) => !hasManyColumns(RULESETS[rules]));

const flags = readFlags(`Usage: npm run solve -- [flags]

Prints the mean total of perfect play from an empty card.

  --rules ID   ${SOLVABLE.join(', ')} (default: all of them)`);

for (const rules of flags.has('rules') ? [flags.choice('rules', SOLVABLE, 'classic')] : SOLVABLE) {
  const solveTurn = loadTurnSolver(RULESETS[rules]);
  const { value } = solveTurn(positionOf(emptyCard(RULESETS[rules])), exactValuer(solveTurn));
  console.log(`${rules}: ${value.toFixed(4)}`);
}
