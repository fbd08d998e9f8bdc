import { bareTotal, type SharedCard } from '../../rules/challenge/shared-card';
import type { RulesetId } from '../../rules/rulesets';
import { readSummary } from './summary';

/** The friends' cards that these stored summaries hold: format 1 kept one total in each game. */
export const cardsKeptInGames = (stored: readonly unknown[], rules: RulesetId): SharedCard[] =>
  stored
    .map(readSummary)
    .flatMap((game) => (game?.rules === rules && game.challenge?.rival) || [])
    .map(bareTotal);
