import { knownNamesWith } from '$lib/features/setup/starting';
import { cleanName } from '$lib/rules/players/names';
import { openSession } from '$lib/state/session';
import { changeSettings } from '$lib/state/settings';

/** Names the player of these games for one, and remembers the name for the next invitation. */
export async function nameCards(gameIds: readonly string[], typed: string): Promise<void> {
  const name = cleanName(typed);
  await changeSettings({ knownNames: knownNamesWith([{ name, level: null }]) });
  for (const id of gameIds) {
    const session = openSession(id);
    await session.load();
    await session.send({ type: 'rename', seat: 0, name });
  }
}
