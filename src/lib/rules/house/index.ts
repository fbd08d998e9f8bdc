import { notOk, ok, type Result } from '../result';
import { RULESETS, rulesValue, standardRuleset, type Rules, type RulesetId } from '../rulesets';
import { HOUSE_FIELDS, HOUSE_RULES, type HouseField, type HouseRules } from './fields';
import type { Values } from './house-rule';

export { HOUSE_FIELDS, type HouseField, type HouseRules };

/** How setups, summaries and requests name their rules. */
export interface RulesChoice {
  readonly rules: RulesetId;
  readonly house?: HouseRules | undefined;
}

export type HouseRuleRefusal =
  | { readonly code: 'unknownField'; readonly field: string }
  | { readonly code: 'badValue' | 'doesNotFit'; readonly field: HouseField };

export const houseValues = (field: HouseField): Values<unknown> => HOUSE_RULES[field].values;

function isValueOf(field: HouseField, value: unknown): boolean {
  const values = houseValues(field);
  if (!('least' in values)) return values.includes(value);
  return Number.isInteger(value) && Number(value) >= values.least && Number(value) <= values.most;
}

/** Whether a ruleset can be played with this value of a house rule. */
export const houseRuleFits = (rules: RulesetId, field: HouseField, value: unknown): boolean =>
  isValueOf(field, value) && (HOUSE_RULES[field].fits?.(RULESETS[rules], value) ?? true);

/** Only the house rules that fit the ruleset and change it; undefined if there are none. */
export function houseInForce({ rules, house = {} }: RulesChoice): HouseRules | undefined {
  const fields = HOUSE_FIELDS.filter(
    (field) =>
      houseRuleFits(rules, field, house[field]) &&
      house[field] !== HOUSE_RULES[field].usual?.(RULESETS[rules]),
  );
  return fields.length > 0
    ? Object.fromEntries(fields.map((field) => [field, house[field]]))
    : undefined;
}

/** Checks house rules that come from outside, and gives those in force. */
export function readHouseRules(
  rules: RulesetId,
  house: object,
): Result<HouseRules | undefined, HouseRuleRefusal> {
  for (const [name, value] of Object.entries(house)) {
    const field = HOUSE_FIELDS.find((known) => known === name);
    if (!field) return notOk({ code: 'unknownField', field: name });
    if (!isValueOf(field, value)) return notOk({ code: 'badValue', field });
    if (!houseRuleFits(rules, field, value)) return notOk({ code: 'doesNotFit', field });
  }
  return ok(houseInForce({ rules, house }));
}

const resolved = new Map<string, Rules>();

/** A ruleset with its house rules. The same rules are always the same object. */
export function rulesFor(choice: RulesChoice): Rules {
  const id = choice.rules;
  const house = choice.house && houseInForce(choice);
  if (!house) return RULESETS[id];
  const inForce = Object.entries(house) as [HouseField, unknown][];
  const key = [id, ...inForce.map((rule) => rule.join('='))].join(' ');
  let rules = resolved.get(key);
  if (!rules) {
    const ruleset = inForce.reduce(
      (changed, [field, value]) => HOUSE_RULES[field].apply(changed, value),
      standardRuleset(id),
    );
    resolved.set(key, (rules = rulesValue(ruleset, { id, house, key })));
  }
  return rules;
}
