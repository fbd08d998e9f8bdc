import { randomSeed } from '$lib/platform/random';
import type { SameDice } from '$lib/rules/challenge/replay';
import type { RulesetId } from '$lib/rules/rulesets';
import { keepChallenge } from '$lib/state/challenges';
import { deleteGame } from '$lib/state/deleting';
import { listUnfinished, type Summary } from '$lib/state/games';
import { acceptChallenge } from '../attempts/attempts';
import { friendsCardsIn } from '../match/friends';
import { recordsOfMatch } from '../match/matches';

/** An invitation of this phone's that nobody has rolled or been sent. */
async function unusedInvitation(): Promise<Summary | undefined> {
  for (const game of await listUnfinished()) {
    if (game.rolled || game.challenge?.practice !== false) continue;
    const [record, another] = await recordsOfMatch(game);
    if (record?.sent === 'nothing' && !another && friendsCardsIn(record).length === 0) return game;
  }
  return undefined;
}

/** Sets up a game for others to join, and gives its dice. */
export async function invite(rules: RulesetId, name: string): Promise<SameDice> {
  const unused = await unusedInvitation();
  // Its code may have been scanned unnoticed, so its seed is never given other rules.
  if (unused && unused.rules !== rules) await deleteGame(unused.id);
  const dice = { rules, seed: unused?.rules === rules ? unused.seed : randomSeed() };
  await acceptChallenge(dice, name);
  await keepChallenge(dice);
  return dice;
}
