import {
  HOUSE_FIELDS,
  houseValues,
  readHouseRules,
  rulesFor,
  type HouseField,
} from '../src/lib/rules/house';
import type { Rules, RulesetId } from '../src/lib/rules/rulesets';
import { InputError, isObject, shown } from './input';

function wanted(field: HouseField): string {
  const values = houseValues(field);
  return 'least' in values
    ? `a whole number from ${values.least} to ${values.most}`
    : values.map(shown).join(' or ');
}

/** A ruleset with house rules given as JSON. It throws a sentence that names a wrong field. */
export function readRules(rules: RulesetId, house: unknown): Rules {
  if (!isObject(house)) throw new InputError(`"house" must be an object, but is ${shown(house)}.`);
  const read = readHouseRules(rules, house);
  if (read.ok) return rulesFor({ rules, house: read.value });
  const { code, field } = read.error;
  const value = shown(house[field]);
  if (code === 'unknownField') {
    throw new InputError(
      `house: ${shown(field)} is no house rule: use ${HOUSE_FIELDS.join(', ')}.`,
    );
  }
  throw new InputError(
    code === 'badValue'
      ? `house: "${field}" must be ${wanted(field)}, but is ${value}.`
      : `house: "${field}" cannot be ${value} in ${rules}.`,
  );
}
