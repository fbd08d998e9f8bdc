import { get } from 'svelte/store';
import { computersNameRefusal } from '$lib/rules/players/default-names';
import { cleanName, eachOnce, nameKey, nameRefusal } from '$lib/rules/players/names';
import { notOk, ok, type Result } from '$lib/rules/result';
import { failureOf } from '$lib/storage/failure';
import { renameEverywhere, type RenameError, type Renaming } from '$lib/storage/renaming';
import type { OnProgress } from '$lib/storage/time-slices';
import { changeSettings, settings } from './settings';
import { EVERYTHING, tellAllTabs } from './tabs';
import { hasUnsaved, saveUnsaved } from './unsaved';

export type { RenameError, Renaming };

function renameInSettings(from: string, to: string): Promise<unknown> {
  const { knownNames, largeCardFor, lastTable } = get(settings);
  const renamed = (name: string): string =>
    [from, to].some((one) => nameKey(one) === nameKey(name)) ? to : name;
  const players = lastTable?.players.map((player) => ({ ...player, name: renamed(player.name) }));
  // A setup that seats both names would seat one twice. It fails its check, and so stays as it was.
  return changeSettings({
    knownNames: eachOnce(knownNames.map(renamed)),
    largeCardFor: eachOnce(largeCardFor.map(renamed)),
    lastTable: lastTable && players ? { ...lastTable, players } : null,
  });
}

/** Renames a person in every game, or merges them into another. */
export async function renamePlayer(
  from: string,
  typed: string,
  onProgress?: OnProgress,
): Promise<Result<Renaming, RenameError>> {
  const refusal = nameRefusal(typed, []) ?? computersNameRefusal(typed);
  if (refusal) return notOk(refusal);
  await saveUnsaved();
  if (hasUnsaved()) return notOk({ code: 'unsavedGames' });
  try {
    const renaming = await renameEverywhere(from, cleanName(typed), onProgress);
    // A namesake's games take the spelling that was typed, too.
    await renameEverywhere(cleanName(typed), cleanName(typed));
    await renameInSettings(from, cleanName(typed));
    return ok(renaming);
  } catch (error) {
    return notOk({ code: 'storageFailed', failure: failureOf(error) });
  } finally {
    tellAllTabs(EVERYTHING);
  }
}
