import { deepStrictEqual, ok } from 'node:assert';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fullRounds, RULESETS } from '../../src/lib/rules/rulesets';
import type { AppServer } from '../serve/server';
import type { Player } from './player';

const EARLY_TURNS = 3;

/** Promises to the player, in order: each is checked where the one before left off. */
export function journey(
  player: Player,
  server: AppServer,
  folder: string,
): Record<string, () => Promise<void>> {
  const { open, press, see, names } = player;
  const backupPath = join(folder, 'backup.json');
  let firstDice: string[];
  let midTurn: string[];
  let total: string | undefined;
  let link: string;

  async function dice(): Promise<string[]> {
    await names(/^Die 5/);
    return names(/^Die \d/);
  }

  /** The dice with their holds, the rolls left, the boxes and the total. */
  const gameScreen = async (): Promise<string[]> => [
    ...(await dice()),
    ...(await names(/^Roll|×\d: |^Ann \d/)),
  ];

  async function score(): Promise<void> {
    await press(/: score \d/);
    await press(/^Score/);
    await player.seeNone(/: score \d/);
  }

  async function playTurns(turns: number): Promise<void> {
    for (let turn = 0; turn < turns; turn++) {
      await press(/^Roll/);
      await score();
    }
  }

  async function seeHighScore(): Promise<void> {
    await open(`${server.url}scores`);
    await see(new RegExp(`High scores[^]*Ann[^]*\\b${total}\\b`));
  }

  return {
    async 'after one visit, the app opens with the server stopped'() {
      await open(server.url);
      await see(/Ready to play offline/);
      await server.stop();
      await open(`${server.url}index.html`);
      await see(/Ready to play offline/);
      await names(/^New game/);
    },

    async 'a game is started and played'() {
      await press(/^New game/);
      await player.type(/^Player 1/, 'Ann');
      await press(/^Start/);
      await press(/^Roll/);
      firstDice = await dice();
      await score();
      await playTurns(EARLY_TURNS - 1);
      await press(/^Roll/);
      await press(/^Die 2/);
      await names(/^Die .*, held/);
      await press(/^Roll/);
      await see(/1 left/);
      midTurn = await gameScreen();
    },

    async 'a reload returns to the same dice, holds, rolls left and card'() {
      await player.reload();
      deepStrictEqual(await gameScreen(), midTurn);
    },

    async 'so does Continue on the home screen'() {
      await open(server.url);
      await press(/^Continue/);
      deepStrictEqual(await gameScreen(), midTurn);
    },

    async 'a hint comes from the worker'() {
      await press(/^Hint/);
      await press(/^Show hint/);
      await press(/^More/);
      await see(/expect to end on (about )?\d/);
    },

    async 'the game is played out'() {
      await press(/^Close/);
      await score();
      await playTurns(fullRounds(RULESETS.triple) - EARLY_TURNS - 1);
      await names(/^Game over/);
      total = (await names(/^Ann \d/))[0]?.match(/^Ann (\d+)/)?.[1];
    },

    async 'it gives a link for a friend'() {
      await press(/^Share$/);
      await press(/^Challenge a friend/);
      await press(/^Link/);
      link = await player.valueOf(/^Link/);
      ok(link.startsWith(server.url), link);
    },

    'its total enters the high scores': seeHighScore,

    async 'a backup is made'() {
      await open(`${server.url}backup`);
      writeFileSync(backupPath, await player.download(/^Make a backup/));
      await see(/holds 1 game/);
    },

    async 'with everything deleted, the link rolls the same dice'() {
      await press(/^Delete everything/);
      await see(/Delete everything\?/);
      await press(/^Delete$/);
      await see(/Everything was deleted/);
      await open(link);
      await see(new RegExp(`\\b${total}\\b`));
      await player.type(/^Your name/, 'Ben');
      await press(/^Play\b/);
      await press(/^Roll/);
      deepStrictEqual(await dice(), firstDice);
    },

    async 'the backup is restored'() {
      await open(`${server.url}backup`);
      await names(/^Make a backup/);
      await player.chooseFile(backupPath);
      await see(/1 new game/);
      await press(/^Restore/);
      await see(/✓ Restored/);
    },

    'the high score is back': seeHighScore,
  };
}
