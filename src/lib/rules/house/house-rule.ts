import type { Box } from '../rulesets';
import type { Ruleset } from '../rulesets/ruleset';

/** The values that a house rule takes: those in a list, or the whole numbers of a range. */
export type Values<Value> = readonly Value[] | { readonly least: number; readonly most: number };

/** One way in which a table may change a ruleset. */
export interface HouseRule<Value> {
  readonly values: Values<Value>;
  /** What the ruleset itself says, where that is one of the values. */
  usual?(ruleset: Ruleset<Box>): Value;
  /** Without this, it fits every ruleset. */
  fits?(ruleset: Ruleset<Box>, value: Value): boolean;
  apply(ruleset: Ruleset<Box>, value: Value): Ruleset<Box>;
}
