import type { BoxRule } from '../card/boxes';
import { classic } from './classic';
import { classicJoker } from './classic-joker';
import { kniffel } from './kniffel';
import type { Ruleset } from './ruleset';
import { triple } from './triple';
import { tripleJoker } from './triple-joker';
import { yatzy } from './yatzy';

/** The ids are stored in games and links, so none can ever change. */
const BY_ID = {
  triple,
  'triple-joker': tripleJoker,
  classic,
  'classic-joker': classicJoker,
  kniffel,
  yatzy,
};

export type RulesetId = keyof typeof BY_ID;

/** A box of any ruleset. */
export type Box = (typeof BY_ID)[RulesetId]['boxes'][number]['box'];

export const RULESETS: Readonly<Record<RulesetId, Ruleset<Box>>> = BY_ID;
export const RULESET_IDS = Object.keys(BY_ID) as readonly RulesetId[];
export const DEFAULT_RULES: RulesetId = 'triple';

export const isRulesetId = (value: unknown): value is RulesetId =>
  RULESET_IDS.includes(value as RulesetId);

/** A box's number in the card's order; -1 if the ruleset has no such box. */
export const boxIndex = (rules: RulesetId, box: unknown): number =>
  RULESETS[rules].boxes.findIndex((rule) => rule.box === box);

export const isBoxOf = (rules: RulesetId, value: unknown): value is Box =>
  boxIndex(rules, value) >= 0;

export function boxRule(rules: RulesetId, box: Box): BoxRule<Box> {
  const rule = RULESETS[rules].boxes[boxIndex(rules, box)];
  if (!rule) throw new RangeError(`${rules} has no box ${box}`);
  return rule;
}

export const hasManyColumns = (rules: RulesetId): boolean => RULESETS[rules].columns.length > 1;

/** A round fills one cell. */
export const fullRounds = (rules: RulesetId): number =>
  RULESETS[rules].columns.length * RULESETS[rules].boxes.length;
