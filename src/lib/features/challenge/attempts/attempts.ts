import { derived, get, type Readable } from 'svelte/store';
import { askToPersist } from '$lib/platform/persistence';
import { randomSeed } from '$lib/platform/random';
import { dayOfSeed } from '../daily/daily-seed';
import type { Setup } from '$lib/rules/game/game';
import type { SameDice } from '$lib/rules/challenge/replay';
import { withNames } from '$lib/rules/players/seating';
import { attemptsAt, beginAttempt, type Attempts } from '$lib/state/attempts';
import { gamesWithSeed } from '$lib/state/games';
import { following } from '$lib/state/live-reading';
import { tellAllTabs } from '$lib/state/tabs';
import { hasUnsaved } from '$lib/state/unsaved';
import { createGame } from '$lib/state/session';
import { changeSettings, settings } from '$lib/state/settings';
import { knownNamesWith } from '$lib/features/setup/starting';

/** Null while loading. */
export const attemptsFor = (dice: SameDice): Readable<Attempts | null> =>
  derived(
    [following(() => gamesWithSeed(dice.seed)), settings],
    ([games, { playedSeeds }]) => games && attemptsAt(dice, games, playedSeeds),
  );

/** Gives the id of the game to open. It is practice if these dice have been rolled here before. */
export async function acceptChallenge(dice: SameDice, typedName: string): Promise<string> {
  const { rules, seed } = dice;
  const players = withNames([{ name: typedName, level: null }]);
  const games = await gamesWithSeed(seed);
  const { played, unfinished } = attemptsAt(dice, games, get(settings).playedSeeds);
  if (unfinished?.rolled) return unfinished.id;

  const setupFor = (practice: boolean): Setup => ({
    rules,
    dice: 'app',
    seed,
    players,
    hints: false,
    challenge: { date: dayOfSeed(seed), practice: practice || played },
  });
  await changeSettings({ knownNames: knownNamesWith(players) });
  const stored = hasUnsaved() ? null : await beginAttempt(randomSeed(), setupFor).catch(() => null);
  // While storage fails, play goes on in memory as for any other game.
  if (!stored) return unfinished?.id ?? createGame(setupFor(played));
  tellAllTabs(stored);
  void askToPersist();
  return stored;
}
