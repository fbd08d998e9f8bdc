import { get } from 'svelte/store';
import type { Setup } from '../rules/game';
import { randomSeed } from '../platform/random';
import { isAutomaticName, nameKey } from '../rules/names';
import { createGame } from './session';
import { changeSettings, settings } from './settings';

export type TableChoice = Pick<Setup, 'rules' | 'dice' | 'players' | 'hints'>;

const NAMES_REMEMBERED = 24;

/** Starts a game with new dice, remembers its table, and gives its id. */
export async function startAtTable(table: TableChoice): Promise<string> {
  const people = table.players.filter(({ name, level }) => !level && !isAutomaticName(name));
  const knownNames = [...people.map(({ name }) => name), ...get(settings).knownNames]
    .filter((name, at, all) => all.findIndex((other) => nameKey(other) === nameKey(name)) === at)
    .slice(0, NAMES_REMEMBERED);
  await changeSettings({ lastTable: table, knownNames });
  return createGame({ ...table, seed: randomSeed(), challenge: null });
}
