import fc from 'fast-check';
import { get } from 'svelte/store';
import { expect, test, vi } from 'vitest';
import { dump } from '../../../tests/support/stored';
import { newDevice, openGame, openTab, settle, type Tab } from '../../../tests/support/tabs';
import { newSample, replay } from '../../../tools/samples/games';
import { cellsOf, isOpen } from '$lib/rules/card/card';
import { decide, type Command } from '$lib/rules/game/decide';
import { currentSeat, type Game } from '$lib/rules/game/game';
import { readGame } from '$lib/storage/format/game-record';
import { logText } from '$lib/storage/format/log-text';

// The model is the set of logs that a player's tap has led to. A tap that is accepted adds one
// move to the log that the player saw; one that is not adds nothing. In the end the database must
// hold exactly the longest of these logs, each once.

const writer = fc.constantFrom(0, 1);
const step = fc.oneof(
  { weight: 8, arbitrary: fc.record({ do: fc.constant('tap'), writer, choice: fc.nat(30) }) },
  { weight: 3, arbitrary: fc.record({ do: fc.constant('race'), writer, choice: fc.nat(30) }) },
  { weight: 3, arbitrary: fc.record({ do: fc.constant('wait'), writer, choice: fc.nat(12) }) },
  {
    weight: 6,
    arbitrary: fc.record({
      do: fc.constantFrom('fail', 'fail', 'mend', 'retry', 'sleep', 'wake', 'disconnect'),
      writer,
      choice: fc.integer({ min: 1, max: 8 }),
    }),
  },
);

function commandFor(game: Game, choice: number): Command {
  const seat = game.seats[currentSeat(game) ?? 0]!;
  if (seat.rolls.length === 0) return choice % 4 ? { type: 'roll', held: 0 } : { type: 'undo' };
  if (choice % 2) return { type: 'roll', held: choice };
  const open = cellsOf(seat.card).filter((cell) => isOpen(seat.card, cell));
  return { type: 'score', ...open[choice % open.length]! };
}

test('two tabs with failing writes never lose, double or invent a move', async () => {
  const { setup } = newSample(['Ann', 'Ben']);
  const met = { overtaken: 0, unsaved: 0, parted: 0 };
  newDevice();
  const tabs: Tab[] = [await openTab(), await openTab()];

  // The transaction is aborted after its writes, as a full disk does it.
  let failures = 0;
  const put = IDBObjectStore.prototype.put;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (
    this: IDBObjectStore,
    value,
  ) {
    const request = put.call(this, value);
    if (this.name === 'summaries' && failures > 0) {
      failures--;
      request.addEventListener('success', () => this.transaction.abort());
    }
    return request;
  });

  const property = fc.asyncProperty(
    fc.array(step, { minLength: 10, maxLength: 50, size: 'max' }),
    async (steps) => {
      await tabs[0]!.deleteEverything();
      const id = await tabs[0]!.createGame(setup);
      const screens = await Promise.all(tabs.map((tab) => openGame(tab, id)));
      const model = new Set(['']);

      async function tap(at: number, choice: number) {
        const screen = screens[at]!;
        const seen = screen.now();
        const command = commandFor(seen.game, choice);
        const decision = decide(replay(setup, seen.log), command);
        const sent = await screen.send(command);
        if (!sent.ok && sent.error.code === 'overtaken') return void met.overtaken++;
        expect(sent).toEqual(decision);
        if (!decision.ok) return;
        const log = logText([...seen.log, ...decision.value]);
        model.add(log);
        expect(logText(screen.now().log)).toBe(log);
        if (get(tabs[at]!.saveFailure)) return void met.unsaved++;
        const { games } = await dump(tabs[at]!);
        expect(games.some((stored) => stored.log.startsWith(log))).toBe(true);
      }

      for (const { do: action, writer, choice } of steps) {
        const tab = tabs[writer]!;
        if (action === 'tap') await tap(writer, choice);
        if (action === 'race')
          await Promise.all([tap(writer, choice), tap(1 - writer, choice + 2)]);
        if (action === 'wait') await settle(choice);
        if (action === 'fail') failures = choice;
        if (action === 'mend') failures = 0;
        if (action === 'retry') void tab.saveUnsaved();
        if (action === 'sleep') tab.sleep();
        if (action === 'wake') tab.wake();
        if (action === 'disconnect') await tab.read(async ({ db }) => db.close());
      }

      failures = 0;
      for (const tab of tabs) await tab.saveUnsaved().then(tab.saveUnsaved);
      for (const tab of tabs) tab.wake();
      await settle();
      const { games, summaries } = await dump(tabs[0]!);
      const longest = [...model].filter(
        (log) => ![...model].some((other) => other !== log && other.startsWith(log)),
      );
      expect(games.map(({ log }) => log).sort()).toEqual(longest.sort());
      expect(summaries).toMatchObject(games.map(({ id, revision }) => ({ id, revision })));
      for (const [at, screen] of screens.entries()) {
        expect(get(tabs[at]!.saveFailure)).toBeNull();
        const stored = readGame(games.find((game) => game.id === screen.now().id));
        expect(stored).toMatchObject({ value: { log: screen.now().log } });
        screen.close();
      }
      met.parted += games.length - 1;
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 40 });
  expect(Math.min(...Object.values(met))).toBeGreaterThan(10);
});
