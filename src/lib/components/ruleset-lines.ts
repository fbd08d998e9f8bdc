import type { RulesetId } from '$lib/rules/rulesets';

/** What a further five of a kind does in each ruleset, in a line. */
export const FIVE_OF_A_KIND_LINES: Record<RulesetId, string> = {
  triple: 'Off: another Yahtzee earns 100 in a column that has its 50.',
  'triple-joker': 'On: with all three Yahtzee boxes filled, another can fit any lower box.',
  classic: 'Off: another Yahtzee earns nothing special.',
  'classic-joker': 'On: another Yahtzee earns 100 and can be a joker, as in the boxed game.',
};
