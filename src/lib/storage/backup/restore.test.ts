import fc from 'fast-check';
import { get } from 'svelte/store';
import { beforeEach, describe, expect, test } from 'vitest';
import { fileOf, FIXTURE, freshTab, NOTHING } from '../../../../tests/support/backups';
import { dump, fixtureText, restoreFile } from '../../../../tests/support/stored';
import { failWrites, openGame, settle, type Tab } from '../../../../tests/support/tabs';
import { newSample, playTurn } from '../../../../tools/samples/games';
import { sampleCopy } from '../../../../tools/samples/records';
import { backupRefusalSentence } from '$lib/i18n/damage-words';
import { cellsOf, isOpen } from '$lib/rules/card/card';
import { currentSeat, isOver } from '$lib/rules/game/game';
import { backupFile } from '$lib/storage/backup/file';
import { FORMAT } from '$lib/storage/format/version';

let tab: Tab;
beforeEach(async () => void (tab = await freshTab()));

describe('restoring', () => {
  test('keeps the settings chosen on this phone, and joins the lists', async () => {
    await tab.changeSettings({ theme: 'light', knownNames: ['Cy', 'ann'] });
    await restoreFile(tab, FIXTURE);
    await settle();
    expect(get(tab.settings)).toMatchObject({
      theme: 'light',
      pace: 'fast',
      knownNames: ['Cy', 'ann', 'Zoë 🎲', 'Ben'],
    });
  });

  test('changes nothing if the disk fills half way', async () => {
    const before = await dump(tab);
    let writes = 0;
    failWrites(() => ++writes % 6 === 0);
    expect(await restoreFile(tab, FIXTURE)).toBe('This device’s storage is full.');
    expect(await dump(tab)).toEqual(before);
  });

  const reversed = (_: string, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).reverse())
      : value;
  const edited = JSON.stringify(JSON.parse(FIXTURE), reversed, '\t').replaceAll('\n', '\r\n');
  const curly = FIXTURE.replace(/"([^"]*)"/g, '“$1”');
  const deep = '['.repeat(20_000) + ']'.repeat(20_000);
  const utf16 = (text: string) => Buffer.from(text, 'utf16le');

  test.each([
    ['re-indented, reordered and with CRLF', edited],
    ['with a byte-order mark', `\ufeff${edited}`],
    ['in UTF-16', utf16(`\ufeff${edited}`)],
    ['in big-endian UTF-16', utf16(`\ufeff${edited}`).swap16()],
    ['in Latin-1', Buffer.from(FIXTURE, 'latin1')],
    ['above a signature', `${FIXTURE}\n\nSent from my iPhone {"}`],
    ['above a signature in Latin-1', Buffer.from(`${FIXTURE}\nEnvoyé de mon iPhone`, 'latin1')],
    ['pasted under a greeting', `Dear Ann,\n${FIXTURE}`],
    ['with curly quotes', curly],
    ['indented with no-break spaces', edited.replaceAll('\t', '\u00a0')],
    ['between blank lines', `\r\n\r\n${FIXTURE}\r\n `],
  ])('a file %s gives the same', async (_, content) => {
    await restoreFile(tab, FIXTURE);
    const phone = await freshTab();
    await restoreFile(phone, content);
    expect(await dump(phone)).toEqual(await dump(tab));
    expect(await restoreFile(tab, content)).toEqual({ ...NOTHING, present: 5 });
  });

  test.each([
    ['empty', '', 'is empty'],
    ['cut short', FIXTURE.slice(0, 5000), 'cut short'],
    ['reordered and cut short', edited.slice(0, 5000), 'cut short'],
    ['another app’s', '{"games":[]}', 'not a Thrice backup'],
    ['about Thrice', '{"name":"thrice"}', 'not a Thrice backup'],
    ['a picture', new Uint8Array([0x89, 0x50, 0x4e, 0x47]), 'not a Thrice backup'],
    ['wrong in a ruleset', FIXTURE.replace('triple-joker', 'poker'), 'The “rules” of its setup'],
    ['two backups in one', FIXTURE + FIXTURE, 'more than one backup'],
    ['curly and cut short', curly.slice(0, 5000), 'quotation marks curly'],
    ['curly in Windows-1252', Buffer.from(FIXTURE.replaceAll('"', '\x94'), 'latin1'), 'curly'],
    ['nested 20,000 deep', FIXTURE.replace('"setup":{', `"setup":{"x":${deep},`), 'brackets'],
    ['zipped', 'PK\x03\x04', 'not a Thrice backup'],
    ['in UTF-16 with no mark', utf16(edited), 'no byte-order mark'],
    ['in big-endian UTF-16 with no mark', utf16(edited).swap16(), 'no byte-order mark'],
    ['garbled', Buffer.from(edited.replace(/[^\0-\xff]/g, '?'), 'latin1'), 'Save it as UTF-8'],
    ['newer', FIXTURE.replace('"format":1', `"format":${FORMAT + 1}`), 'newer version'],
    ['partly newer', FIXTURE.replace('{"format":1', `{"format":${FORMAT + 1}`), 'newer version'],
    ['without games', FIXTURE.replace('"games"', '"gams"'), 'its “games” is missing'],
    ['wrong in a setting', FIXTURE.replace('"dark"', '"plaid"'), 'setting “theme”'],
    [
      'wrong in its last move',
      FIXTURE.replace('k3,0,0,54553', 'k3,45,0,54553'),
      'Large straight cannot hold 45',
    ],
  ])('refuses a file that is %s, and says why', async (_, content, sentence) => {
    const before = await dump(tab);
    expect(await restoreFile(tab, content)).toContain(sentence);
    expect(await dump(tab)).toEqual(before);
  });

  test.each([
    [{ dice: 'real', players: [{ name: 'Bot', level: 'easy' }] }, 0, 'computer player with real'],
    [
      { challenge: { date: '2027-02-30', rival: null, practice: false } },
      0,
      '2027-02-30, is no date',
    ],
    [{}, 8.64e15, '“revision” is impossible'],
  ])(
    'refuses game %#, whose valid fields do not fit together',
    async (setup, revision, sentence) => {
      const { record, summary } = sampleCopy(newSample(['Ann'], setup));
      expect(
        await restoreFile(tab, fileOf({ record: { ...record, revision }, summary })),
      ).toContain(sentence);
    },
  );

  describe('a file with checksums', () => {
    let text: string;
    beforeEach(async () => {
      await restoreFile(tab, FIXTURE);
      text = await (await tab.makeBackup()).file.text();
    });

    const withGames = (change: (games: unknown[]) => unknown[]) => {
      const tree = JSON.parse(text);
      return JSON.stringify({ ...tree, games: change(tree.games) });
    };

    test('survives being saved again in any way', async () => {
      const resaved = JSON.stringify(JSON.parse(text), reversed, 2).replaceAll('\n', '\r\n');
      for (const content of [
        resaved,
        utf16(`\ufeff${resaved}`),
        text.replaceAll('"', '”'),
        text.replace('{', '{"note":"From Gran",'),
        withGames((games) => games.reverse()),
      ]) {
        expect(await restoreFile(tab, content)).toEqual({ ...NOTHING, present: 5 });
      }
    });

    test('is refused if a game is missing, or stands in for another', async () => {
      const short = withGames((games) => games.slice(1));
      expect(await restoreFile(tab, short)).toContain('made with 5 games, but now holds 4');
      const doubled = withGames((games) => games.with(3, games[0]));
      expect(await restoreFile(tab, doubled)).toContain('Game 4 of 5 has changed');
    });

    test('is refused if a digit has changed', async () => {
      const digits = [...text.matchAll(/\d/g)].map(({ index }) => index);
      const tried = [...digits.slice(0, 60), ...digits.filter((_, nth) => nth % 97 === 0)];
      for (const at of [...tried, ...digits.slice(-40)]) {
        const changed = text.slice(0, at) + (Number(text[at]) ^ 1) + text.slice(at + 1);
        expect((await tab.inspectBackup(new Blob([changed]))).ok, `at ${at}`).toBe(false);
      }
    });
  });

  test('a file made with the clock before 1970 works', async () => {
    const file = backupFile({ madeAt: -5, settings: {}, games: [], setAside: [] });
    expect(await restoreFile(tab, file)).toEqual(NOTHING);
  });

  test('brings back a game that an older release backed up as too new', async () => {
    const { record } = sampleCopy(newSample(['Ann']));
    const reason = 'It was saved by a newer release of Thrice.';
    const setAside = [{ reason, at: 0, text: JSON.stringify(record) }];
    const file = JSON.stringify({ ...JSON.parse(FIXTURE), settings: {}, games: [], setAside });
    expect(await restoreFile(tab, file)).toEqual({ ...NOTHING, added: 1 });
    expect(await dump(tab)).toMatchObject({ games: [record], aside: [] });
  });

  const huge = (content: BlobPart) =>
    Object.defineProperty(new Blob([content]), 'size', { value: 200_000_001 });

  test('reads a file over 200 MB line by line, if it is as the app wrote it', async () => {
    await restoreFile(tab, fixtureText('backup', 2));
    const { file } = await tab.makeBackup();
    const whole = await tab.inspectBackup(file);
    const text = await file.text();
    expect(whole).toMatchObject({ value: { counts: { present: 5 } } });
    expect(await tab.inspectBackup(huge(text))).toEqual(whole);
    expect(await tab.inspectBackup(huge(text.replaceAll('\n', '\r\n')))).toEqual(whole);
    expect((await tab.inspectBackup(huge(text.slice(0, -900)))).error.code).toBe('cutShort');
    const other = await tab.inspectBackup(huge('A film'));
    expect(backupRefusalSentence(other.error)).toContain('over 200 MB');
  });
});

describe('a mutated backup', () => {
  type Tree = Record<string, unknown>;
  const ODD = [undefined, null, -1, 0, 1, 2, 1.5, 1e99, '', 'x', 'real', 'Ann', true, [], {}, [[]]];

  const fieldsIn = (tree: Tree): [Tree, string][] =>
    Object.entries(tree).flatMap(([key, value]) => [
      [tree, key] as [Tree, string],
      ...(value && typeof value === 'object' ? fieldsIn(value as Tree) : []),
    ]);

  const anywhere = fc.noBias(fc.nat(1e6));
  const mutation = fc.oneof(
    // A second copy of a game, cut back to an earlier move and then taken another way.
    fc
      .tuple(anywhere, anywhere, fc.constantFrom('', 'u;', 'h0;', 'l1;', 'n0,Ed;'))
      .map(([game, at, turning]) => (tree: Tree) => {
        const { games } = JSON.parse(FIXTURE);
        const record = games[game % games.length];
        const events = record.log.split(/(?<=;)/);
        const log = events.slice(0, at % events.length).join('') + turning;
        if (Array.isArray(tree.games)) tree.games.push({ ...record, log, finishedAt: null });
      }),
    fc.tuple(anywhere, fc.constantFrom(...ODD)).map(([at, odd]) => (tree: Tree) => {
      const fields = fieldsIn(tree);
      const [parent, key] = fields[at % fields.length]!;
      parent[key] = structuredClone(odd);
    }),
    fc
      .tuple(
        anywhere,
        anywhere,
        fc.nat(2),
        fc.constantFrom('', 'u;', 'l0;', 'f1;', 'h1;', 'j,Ed;', ...'0169am,;'),
      )
      .map(([game, at, drop, insert]) => (tree: Tree) => {
        const logs = fieldsIn(tree).filter(
          ([parent, key]) => key === 'log' && typeof parent.log === 'string',
        );
        const record = logs[game % logs.length]?.[0] ?? { log: '' };
        // A whole event is spliced between events, and a character between characters.
        const parts = (record.log as string).split(insert.length === 1 ? '' : /(?<=;)/);
        parts.splice(at % (parts.length + 1), drop, insert);
        record.log = parts.join('');
      }),
  );

  async function playOn(id: string) {
    const session = await openGame(tab, id);
    const { game, log } = session.now();
    session.close();
    if (isOver(game)) return;
    const seat = currentSeat(game)!;
    const { card, rolls } = game.seats[seat]!;
    if (game.setup.dice === 'real') {
      const cell = cellsOf(card).find((open) => isOpen(card, open))!;
      const entry = { points: cell.box === 'chance' ? 5 : 0, extra: 0, dice: null };
      expect(await session.send({ type: 'write', seat, ...cell, entry })).toMatchObject({
        ok: true,
      });
    } else if (rolls.length === 0) playTurn({ setup: game.setup, log, game });
    else {
      const answers = cellsOf(card).map((cell) => session.send({ type: 'score', ...cell }, game));
      expect((await Promise.all(answers)).map(({ ok }) => ok)).toContain(true);
    }
  }

  test('is either refused whole, or restored to games that can be played and backed up', async () => {
    const met = { refused: 0, restored: 0 };
    const property = fc.asyncProperty(
      fc.array(mutation, { minLength: 1, maxLength: 2 }),
      async (mutations) => {
        const tree = JSON.parse(FIXTURE);
        for (const mutate of mutations) mutate(tree);
        await tab.deleteEverything();
        const outcome = await restoreFile(tab, JSON.stringify(tree));
        const stored = await dump(tab);
        if (typeof outcome === 'string') {
          met.refused++;
          return void expect(Object.values(stored).flat()).toEqual([]);
        }
        met.restored++;
        expect(stored.games).toHaveLength(tree.games.length - outcome.present - outcome.continued);
        for (const { id } of stored.games) await playOn(id);
        const again = await restoreFile(tab, (await tab.makeBackup()).file);
        expect(again).toEqual({ ...NOTHING, present: stored.games.length });
      },
    );
    await fc.assert(property, { seed: 3, numRuns: 80 });
    expect(Math.min(met.refused, met.restored)).toBeGreaterThan(8);
  });
});
