import type { BoxRule } from '../card/boxes';
import type { HouseRules } from '../house/fields';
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

/** Which rules these are. It is all of them that survives being copied, as to a worker. */
export interface RulesName {
  readonly id: RulesetId;
  /** Undefined in a standard game. */
  readonly house: HouseRules | undefined;
  /** The same text for the same rules, for ever. A standard game's is its id. */
  readonly key: string;
}

/** What a game is played by: a ruleset, as its house rules have changed it. */
export interface Rules extends Ruleset<Box>, RulesName {}

/** Functions cannot be cloned, so the ruleset is the prototype, which a clone leaves behind. */
export const rulesValue = (ruleset: Ruleset<Box>, name: RulesName): Rules =>
  Object.assign(Object.create(ruleset) as Ruleset<Box>, name);

export const standardRuleset = (id: RulesetId): Ruleset<Box> => BY_ID[id];

export const RULESET_IDS = Object.keys(BY_ID) as readonly RulesetId[];

/** Each ruleset with no house rules. */
export const RULESETS = Object.fromEntries(
  RULESET_IDS.map((id) => [id, rulesValue(BY_ID[id], { id, house: undefined, key: id })]),
) as Readonly<Record<RulesetId, Rules>>;

export const DEFAULT_RULES: RulesetId = 'triple';

export const isRulesetId = (value: unknown): value is RulesetId =>
  RULESET_IDS.includes(value as RulesetId);

/** A box's number in the card's order; -1 if the ruleset has no such box. */
export const boxIndex = (rules: Rules, box: unknown): number =>
  rules.boxes.findIndex((rule) => rule.box === box);

export const isBoxOf = (rules: Rules, value: unknown): value is Box => boxIndex(rules, value) >= 0;

export function boxRule(rules: Rules, box: Box): BoxRule<Box> {
  const rule = rules.boxes[boxIndex(rules, box)];
  if (!rule) throw new RangeError(`${rules.id} has no box ${box}`);
  return rule;
}

export const hasManyColumns = (rules: Rules): boolean => rules.columns.length > 1;

/** A round fills one cell. */
export const fullRounds = (rules: Rules): number => rules.columns.length * rules.boxes.length;
