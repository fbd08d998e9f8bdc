import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { afterAll, expect, test } from 'vitest';

// One process for all the tests. Each line must be answered before the next is sent.
// Windows can start npm only through a shell.
const command = spawn('npm run -s analyse', { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
const answers = createInterface({ input: command.stdout })[Symbol.asyncIterator]();

async function ask(request) {
  command.stdin.write((typeof request === 'string' ? request : JSON.stringify(request)) + '\n');
  return JSON.parse((await answers.next()).value);
}

afterAll(async () => {
  command.stdin.end();
  expect(await once(command, 'exit')).toEqual([0, null]);
});

const cases = (name) =>
  readFileSync(`tests/cases/${name}.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('100 whole games score as a separate implementation scores them', async () => {
  const games = cases('games');
  expect(games).toHaveLength(100);
  for (const game of games) expect(await ask(game.ask)).toEqual(game.answer);
});

test('60 endgames have the values that a separate implementation finds', async () => {
  const endgames = cases('endgames');
  expect(endgames).toHaveLength(60);
  for (const endgame of endgames) {
    const { expected, exact } = await ask(endgame.ask);
    expect(expected).toBeCloseTo(endgame.answer.expected, 3);
    expect(exact).toBe(true);
  }
});

test('48 endgames have the chances of winning that a separate implementation finds', async () => {
  const endgames = cases('chances');
  expect(endgames).toHaveLength(48);
  for (const endgame of endgames) {
    const { chance, options, expected } = await ask(endgame.ask);
    expect(Math.abs(chance - endgame.answer.chance)).toBeLessThan(0.0001);
    expect(chance - options[0].chance).toBeLessThan(0.001);
    const alone = await ask({ ...endgame.ask, rivals: undefined });
    expect(alone.expected).toBe(expected);
    expect(JSON.stringify(alone)).not.toContain('"chance":');
  }
});

test('a rival’s card counts as its total once it is full, and as more while it is not', async () => {
  const { rules, turns } = cases('games').find((game) => game.ask.rules === 'classic').ask;
  const { total } = await ask({ rules, turns });
  const asked = { rules, turns: turns.slice(0, -1), dice: turns.at(-1).dice, rollsLeft: 0 };
  const chanceAgainst = async (...rivals) => (await ask({ ...asked, rivals })).chance;
  expect(await chanceAgainst()).toBe(1);
  expect(await chanceAgainst({ total: total - 1 })).toBe(1);
  expect(await chanceAgainst({ turns })).toBe(0.5);
  expect(await chanceAgainst({ turns }, { total }, { total }, { total: 0 })).toBe(0.25);
  expect(await chanceAgainst({ turns: [] })).toSatisfy((chance) => chance > 0 && chance < 1);
});

test('a rival with no level is an Expert, and a lower level is easier to beat', async () => {
  const against = (level) =>
    ask({ rules: 'classic', dice: [1, 2, 3, 4, 6], rollsLeft: 2, rivals: [{ turns: [], level }] });
  expect(await against(undefined)).toEqual(await against('expert'));
  expect((await against('expert')).chance).toBeCloseTo(0.5, 1);
  expect((await against('medium')).chance).toBeCloseTo(0.66, 1);
  expect((await against('easy')).chance).toBeCloseTo(0.85, 1);
});

test('50 games and 40 endgames of Yatzy and Kniffel agree with a separate implementation', async () => {
  const all = cases('yatzy-kniffel');
  expect(all).toHaveLength(90);
  for (const { ask: request, answer } of all) {
    const { total, expected } = await ask(request);
    if ('total' in answer) expect(total).toBe(answer.total);
    else expect(expected).toBeCloseTo(answer.expected, 3);
  }
});

test('the best move keeps dice or names a box, and never keeps all five', async () => {
  const best = async (dice) => (await ask({ rules: 'triple', turns: [], dice, rollsLeft: 2 })).best;
  expect(await best([6, 6, 1, 6, 6])).toEqual({ keep: [6, 6, 6, 6] });
  expect(await best([2, 2, 2, 2, 2])).toEqual({ box: 'yahtzee', column: 3 });
});

const dice = [2, 2, 2, 2, 2];
const chance = { dice, box: 'chance', column: 1 };
const noYahtzee = { dice: [1, 2, 3, 4, 6], box: 'yahtzee' };
const fullCard = cases('games').find((game) => game.ask.rules === 'classic').ask;

test('a caller’s own fields are ignored, even beside the field that they resemble', async () => {
  const own = { turnId: 3, diceColour: 'red', household: 1, rulesVersion: 2 };
  expect(await ask(own)).toEqual({ total: 0, columns: [0, 0, 0] });
  expect(await ask({ turn: 2, turns: [chance] })).toMatchObject({ total: 10 });
});

test('house rules score and advise, and those that change nothing change no answer', async () => {
  const forced = { rules: 'yatzy', house: { order: 'down', bonusAt: 42 } };
  const turns = ['ones', 'twos', 'threes', 'fours'].map((box, at) => ({
    box,
    dice: Array(5).fill(at + 1),
  }));
  expect(await ask({ ...forced, turns })).toEqual({ total: 100, columns: [100] });
  const roll = { dice: [1, 6, 6, 6, 6], rollsLeft: 2 };
  expect(await ask({ ...forced, ...roll })).toMatchObject({ best: { keep: [1] }, exact: true });
  expect(await ask({ ...roll, house: { bonusAt: 63, bonus: 35 } })).toEqual(await ask(roll));
});

test('a blank line gets no answer', async () => {
  expect(await ask(`\n \r\n${JSON.stringify({ turns: [chance] })}`)).toMatchObject({ total: 10 });
});

test.each([
  ['{"rules":', 'not JSON'],
  ['[]', 'must be a JSON object'],
  [
    { ask: { rules: 'classic' } },
    '"ask" is no field of a request: use rules, house, turns, dice, rollsLeft, rivals.',
  ],
  [{ ruleset: 'classic', turns: [] }, '"ruleset" is no field'],
  [{ rules: 'classic', turn: [chance] }, '"turn" is no field'],
  [{ turns: [], Dice: dice, rolls_left: 1 }, '"Dice" is no field'],
  [`{"dice":${'['.repeat(20_000)}${']'.repeat(20_000)}}`, 'but is nested too deeply'],
  [{ rulse: 'classic', turns: [] }, '"rulse" is no field of a request: did you mean "rules"?'],
  [{ truns: [chance] }, 'did you mean "turns"?'],
  [{ dice, rollsLeft: 1, rival: [] }, 'did you mean "rivals"?'],
  [{ dice, rollLeft: 1 }, 'did you mean "rollsLeft"?'],
  [{ house_rules: { bonus: 50 } }, 'did you mean "house"?'],
  [{ turns: [{ dice, box: 'ones', colum: 2 }] }, 'turn 1: "colum" is no field of a turn'],
  [{ dice, rollsLeft: 1, rivals: [{ totl: 1 }] }, 'rival 1: "totl" is no field of a rival'],
  [
    { dice, rollsLeft: 1, rivals: [{ turns: [], level: 'hard' }] },
    'rival 1: "level" must be one of easy, medium, expert, but is "hard"',
  ],
  [{ house: null }, '"house" must be an object, but is null'],
  [{ house: { ordre: 'down' } }, 'house: "ordre" is no house rule'],
  [{ house: { order: 'up' } }, 'house: "order" must be "down" or "across", but is "up"'],
  [{ house: { bonusAt: 64 } }, '"bonusAt" must be a whole number from 1 to 63, but is 64'],
  [{ house: { bonus: '50' } }, '"bonus" must be a whole number from 0 to 200, but is "50"'],
  [{ house: { secondFive: 'any-box' } }, '"secondFive" cannot be "any-box" in triple'],
  [{ rules: 'yatzy', house: { order: 'across' } }, '"order" cannot be "across" in yatzy'],
  [{ house: { order: 'down' }, turns: [chance] }, 'turn 1: The "order" is down, so Ones ×1 comes'],
  [{ rules: 'quadruple' }, '"rules" must be one of'],
  [{ turns: 3 }, '"turns" must be a list'],
  [{ turns: [chance, chance] }, 'turn 2: Chance ×1 is already filled'],
  [{ turns: [{ ...chance, column: 4 }] }, 'turn 1: "column" must be 1, 2 or 3, but is 4'],
  [{ turns: [{ ...chance, box: 'pair' }] }, 'turn 1: "box" must be one of'],
  [{ rules: 'classic-joker', turns: [noYahtzee, chance] }, 'turn 2: Five 2s must go in Twos'],
  [{ turns: [chance], dice: [1, 2, 3, 4, 7], rollsLeft: 1 }, 'turn 2: "dice" must be five'],
  [{ rollsLeft: 1 }, 'from 1 to 6, but is missing'],
  [{ dice }, 'turn 1: "rollsLeft" must be 0, 1 or 2, but is missing'],
  [{ dice, rollsLeft: 3 }, '"rollsLeft" must be 0, 1 or 2, but is 3'],
  [{ dice, rollsLeft: '1' }, '"rollsLeft" must be 0, 1 or 2, but is "1"'],
  [{ dice, rollsLeft: 1, rivals: 267 }, '"rivals" must be a list of up to 7, but is 267'],
  [{ dice, rollsLeft: 1, rivals: Array(8).fill({ total: 1 }) }, 'up to 7, but has 8'],
  [{ dice, rollsLeft: 1, rivals: [{}] }, 'rival 1: it must have either "turns" or "total"'],
  [{ dice, rollsLeft: 1, rivals: [{ total: 1, turns: [] }] }, 'either "turns" or "total"'],
  [
    { dice, rollsLeft: 1, rivals: [{ total: 1 }, { total: 2.5 }] },
    'rival 2: "total" must be a whole',
  ],
  [{ dice, rollsLeft: 1, rivals: [{ turns: [chance, chance] }] }, 'rival 1: turn 2: Chance ×1 is'],
  [{ ...fullCard, dice, rollsLeft: 0 }, 'turn 14: the card is full'],
])('bad line %# is answered with what is wrong, and the tool goes on', async (request, words) => {
  expect(await ask(request)).toEqual({ error: expect.stringContaining(words) });
  expect(await ask({ id: 7, turns: [chance] })).toEqual({ total: 10, columns: [10, 0, 0] });
});
