import { expect, test } from 'vitest';
import { loadSolver, readBytes, weightsFile } from '../../../../tools/strategy-files';
import { RULESET_IDS, RULESETS } from '../../rules/rulesets';
import { inputsOf } from './slots';
import { isWeightFile, widthOf } from './weight-file';

const shipped = (rules) => readBytes(weightsFile(RULESETS[rules]));

test.each(RULESET_IDS)('the weights of %s are taken for no other ruleset’s', (rules) => {
  expect(RULESET_IDS.filter((other) => isWeightFile(RULESETS[other], shipped(rules)))).toEqual([
    rules,
  ]);
});

test('training can start from another ruleset’s weights only if the card has the same shape', () => {
  expect(widthOf(inputsOf(RULESETS.kniffel), shipped('classic'))).toBe(64);
  expect(() => widthOf(inputsOf(RULESETS.yatzy), shipped('classic'))).toThrow('other boxes');
});

test('the tools will not play with another ruleset’s weights', () => {
  expect(() => loadSolver(RULESETS.kniffel, weightsFile(RULESETS.classic))).toThrow(
    'for classic, not kniffel',
  );
});
