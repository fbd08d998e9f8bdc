import { bonus, bonusAt } from './bonus';
import { fiveAlikeIsFullHouse } from './five-alike-is-full-house';
import type { HouseRule } from './house-rule';
import { order } from './order';
import { secondFive } from './second-five';

/**
 * They are applied in this order, and `order` comes last because it overrules the joker. The
 * names and their order are stored in games and keys, so neither can change.
 */
const BY_FIELD = { bonusAt, bonus, fiveAlikeIsFullHouse, secondFive, order };

export type HouseField = keyof typeof BY_FIELD;

export type HouseRules = {
  readonly [Field in HouseField]?: (typeof BY_FIELD)[Field] extends HouseRule<infer Value>
    ? Value
    : never;
};

export const HOUSE_RULES: Readonly<Record<HouseField, HouseRule<unknown>>> = BY_FIELD;
export const HOUSE_FIELDS = Object.keys(BY_FIELD) as readonly HouseField[];
