import { fiveOf } from '$lib/rules/dice/dice';
import { HOUSE_FIELDS, rulesFor, type HouseField, type HouseRules } from '$lib/rules/house';
import { boxRule, RULESETS, type Rules } from '$lib/rules/rulesets';
import { t } from '.';
import { formatFacts } from './formats';
import { rulesetName } from './game-words';

export const FORCED_YATZY = { order: 'down', bonusAt: 42 } as const satisfies HouseRules;

export const isForcedYatzy = ({ id, house }: Rules): boolean =>
  id === 'yatzy' && house?.order === FORCED_YATZY.order && house.bonusAt === FORCED_YATZY.bonusAt;

/** The house rules in force, with the order first, since it changes a game most. */
export const houseFieldsOf = ({ house = {} }: Rules): HouseField[] =>
  HOUSE_FIELDS.filter((field) => field in house).sort(
    (a, b) => Number(b === 'order') - Number(a === 'order'),
  );

/** One house rule in a few words: "Top to bottom", "Bonus from 42". */
export function houseRuleName({ house, upperBonus }: Rules, field: HouseField): string {
  if (field !== 'order') return t.houseRules.inForce[field](upperBonus);
  return house?.order ? t.houseRules.inForce[house.order]() : t.houseRules.anyOrder();
}

/** What one house rule does, in a sentence with an example. */
export function houseRuleExample(rules: Rules, field: HouseField): string {
  const { id, house, upperBonus } = rules;
  switch (field) {
    case 'order':
      return t.houseRules.examples[house?.order ?? 'anyOrder']();
    case 'bonusAt':
      return t.houseRules.examples.threshold(upperBonus);
    case 'bonus':
      return t.houseRules.examples.bonus({ ...upperBonus, usual: RULESETS[id].upperBonus.points });
    case 'fiveAlikeIsFullHouse': {
      const fullHouse = boxRule(rulesFor({ rules: id, house: { [field]: true } }), 'full-house');
      return t.houseRules.examples[field]({ points: fullHouse.points(fiveOf(4)) });
    }
    default:
      return t.houseRules.examples[field]();
  }
}

/** All that is in force: "Top to bottom · Bonus worth 50". Empty in a standard game. */
export function houseRulesText(rules: Rules): string {
  const forced = isForcedYatzy(rules);
  const others = houseFieldsOf(rules).filter((field) => !(forced && field in FORCED_YATZY));
  return formatFacts([
    forced && t.houseRules.forcedYatzy(),
    ...others.map((field) => houseRuleName(rules, field)),
  ]);
}

/** A game's whole name: "Classic", "Classic · Top to bottom" or "Forced Yatzy". */
export const rulesName = (rules: Rules): string =>
  formatFacts([!isForcedYatzy(rules) && rulesetName(rules.id), houseRulesText(rules)]);
