import { get } from 'svelte/store';
import type { Setup } from '../rules/game';
import { randomSeed } from '../platform/random';
import { isAutomaticName, nameKey } from '../rules/names';
import { createGame } from './session';
import { changeSettings, settings } from './settings';

export type TableChoice = Pick<Setup, 'rules' | 'dice' | 'players' | 'hints'>;

const NAMES_REMEMBERED = 24;

/** The remembered names, with these people's at the front. */
export function knownNamesWith(players: Setup['players']): string[] {
  const people = players.filter(({ name, level }) => !level && !isAutomaticName(name));
  return [...people.map(({ name }) => name), ...get(settings).knownNames]
    .filter((name, at, all) => all.findIndex((other) => nameKey(other) === nameKey(name)) === at)
    .slice(0, NAMES_REMEMBERED);
}

/** Starts a game with new dice, remembers its table, and gives its id. */
export async function startAtTable(table: TableChoice): Promise<string> {
  await changeSettings({ lastTable: table, knownNames: knownNamesWith(table.players) });
  return createGame({ ...table, seed: randomSeed(), challenge: null });
}
