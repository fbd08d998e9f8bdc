import { expect, test } from 'vitest';
import { HOUSE_SAMPLES } from '../../../../tools/samples/house-rules';
import { emptyCard } from '../../rules/card/card';
import { RULESETS } from '../../rules/rulesets';
import { withRulesRestored } from './restore-rules';

test.each([RULESETS.triple, ...HOUSE_SAMPLES])('$key reaches a worker as itself', (rules) => {
  const card = emptyCard(rules);
  const [alone, question] = withRulesRestored(structuredClone([rules, { card, rivals: [card] }]));
  expect(alone).toBe(rules);
  expect(question.rivals[0].rules).toBe(rules);
  expect(question.card).toEqual(card);
});
