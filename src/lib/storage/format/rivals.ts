import * as v from 'valibot';
import { bareTotal, type SharedCard } from '../../rules/challenge/shared-card';
import type { RulesetId } from '../../rules/rulesets';
import { SetupSchema } from './setup';

const GameSchema = v.pick(SetupSchema, ['rules', 'challenge']);

/** The friends' cards that these stored summaries hold: format 1 kept one total in each game. */
export const cardsKeptInGames = (stored: readonly unknown[], rules: RulesetId): SharedCard[] =>
  stored
    .filter((game) => v.is(GameSchema, game))
    .flatMap((game) => (game.rules === rules && game.challenge?.rival) || [])
    .map(bareTotal);
