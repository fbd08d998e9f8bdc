import { get } from 'svelte/store';
import { canBeShared } from '$lib/features/challenge/attempts/can-be-shared';
import { settings, settingsLoaded } from '$lib/state/settings';
import { unsavedGames } from '$lib/state/unsaved';
import { readChallenge } from '$lib/storage/challenges/records';
import { read } from '$lib/storage/database';
import { summarise, type Summary } from '$lib/storage/format/summary';
import { summaryIn } from '$lib/storage/games';
import type { Parts } from './parts';

type Needed = Readonly<Record<keyof Parts, boolean>>;

const ALL: Needed = { realDice: true, computers: true, coach: true, challenge: true };

interface Known {
  readonly summary: Summary;
  /** A link with its dice has been made or opened here. At its end, any game's may be. */
  readonly shared: boolean;
}

async function lookUp(id: string): Promise<Known | undefined> {
  const unsaved = unsavedGames.get(id);
  if (unsaved) return { summary: summarise(unsaved), shared: false };
  return read(['games', 'summaries', 'settings'], async (transaction) => {
    const summary = await summaryIn(transaction, id);
    return summary && { summary, shared: !!(await readChallenge(transaction, summary)) };
  });
}

function neededBy({ summary, shared }: Known): Needed {
  const { dice, seats, challenge, finishedAt } = summary;
  const mayHaveRivals = shared || challenge !== null || finishedAt !== null;
  return {
    realDice: dice === 'real',
    computers: seats.some(({ level }) => level),
    coach: get(settings).coach,
    challenge: mayHaveRivals && canBeShared({ dice, players: seats }),
  };
}

/** Told from a game's summary, with no replay. A game that cannot be read just now may need all. */
export async function neededParts(id: string): Promise<Needed> {
  const [known] = await Promise.all([lookUp(id).catch(() => undefined), settingsLoaded]);
  return known ? neededBy(known) : ALL;
}
