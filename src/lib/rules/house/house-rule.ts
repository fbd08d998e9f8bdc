import type { Ruleset } from '../rulesets/ruleset';

/** The values that a house rule takes: those in a list, or the whole numbers of a range. */
export type Values<Value> = readonly Value[] | { readonly least: number; readonly most: number };

/** One way in which a table may change a ruleset. */
export interface HouseRule<Value> {
  readonly values: Values<Value>;
  /** What the ruleset itself says, where that is one of the values. */
  usual?(ruleset: Ruleset<string>): Value;
  /** Without this, it fits every ruleset. */
  fits?(ruleset: Ruleset<string>, value: Value): boolean;
  apply<Id extends string>(ruleset: Ruleset<Id>, value: Value): Ruleset<Id>;
}
