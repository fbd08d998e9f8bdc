import { expect, test } from 'vitest';
import { carelessDecisions } from '../../../../tools/samples/decisions';
import { loadForecaster } from '../../../../tools/strategy-files';
import { comparisonIsTrue, reasonIsTrue } from '../../../../tests/support/reason-checks';
import { hintSentence, whyBest } from '../../features/play/hints/hint-sentence';
import { correctionWords } from '../../features/play/hints/coach-words';
import { t } from '../../i18n';
import { openCellsOf } from '../../rules/card/card';
import { offerFor, worthOf } from '../../rules/card/offers';
import { rulesFor } from '../../rules/house';
import { RULESET_IDS } from '../../rules/rulesets';
import { isMistake, SHOWN_OPTIONS } from '../advice';
import { seededRandom } from '../random';
import { adviceToWin } from '../winning/hint';
import { adviceFor } from './hint';

const TABLES = [
  ...RULESET_IDS.map((rules) => ({ rules })),
  { rules: 'classic', house: { secondFive: 'any-box', bonusAt: 42 } },
  { rules: 'classic', house: { bonus: 0 } },
  { rules: 'yatzy', house: { fiveAlikeIsFullHouse: true, bonus: 200 } },
  { rules: 'yatzy', house: { order: 'down' } },
  { rules: 'triple', house: { order: 'across' } },
  { rules: 'classic', racing: true },
];
const POSITIONS = 250;

/** The words of a drawback, which must never be given as the case for a move. */
const DRAWBACK = /behind|Gives up|Crosses out a|Scores nothing|Fits no|Seldom fits|No one box/;

/** What is wrong with the advice on one position. */
function faultsIn({ question, advice: { options } }) {
  const [best, ...others] = options;
  const faults = [];
  const blame = (what, { move }, said) => {
    const { card, dice, rollsLeft } = question;
    const open = openCellsOf(card).map(({ box, column }) => box + column);
    faults.push(JSON.stringify({ what, said, move, best: best.move, dice, rollsLeft, open }));
  };

  for (const option of options.slice(0, SHOWN_OPTIONS)) {
    if (!reasonIsTrue(question, option)) blame('untrue', option, option.reason);
  }
  const crossesOut =
    'box' in best.move && worthOf(offerFor(question.card, question.dice, best.move)) === 0;
  const hint = hintSentence(question, best);
  if (/cross out/i.test(hint) !== crossesOut) blame('crossing out', best, hint);
  const why = whyBest(question.card.rules, options);
  if (others.some(({ beaten }) => beaten) && DRAWBACK.test(why)) blame('drawback', best, why);

  for (const other of others) {
    if (other.beaten && !comparisonIsTrue(question, best, other)) {
      blame('untrue', other, other.beaten);
    }
    if (!isMistake(other, best)) continue;
    const remark = correctionWords(question, other, best);
    const isWhole = /^“.+” was .*better\. \S.*\.$/.test(remark) && !/NaN|undefined/.test(remark);
    if (!isWhole || DRAWBACK.test(remark)) blame('wording', other, remark);
    if (remark.startsWith('“Cross out') !== crossesOut) blame('crossing out', other, remark);
  }
  return faults;
}

function decisionsAt(table) {
  const rules = rulesFor(table);
  const forecaster = loadForecaster(rules);
  const alone = (question) => adviceFor(forecaster.solve, question);
  // The rival has finished just ahead of what the player can expect, so that gambles pay.
  const racing = (question) => {
    const total = Math.round(alone(question).expected) + 15;
    return adviceToWin(forecaster, { ...question, rivals: [{ total }] });
  };
  return carelessDecisions(rules, POSITIONS, table.racing ? racing : alone, seededRandom(25));
}

const played = new Map();
const decisionsOf = (table) =>
  played.get(table) ?? played.set(table, decisionsAt(table)).get(table);

test.each(TABLES)('every reason is true, and favours the move it recommends: %j', (table) => {
  expect(decisionsOf(table).flatMap(faultsIn).slice(0, 3)).toEqual([]);
});

test('those positions use every comparison, and seldom the one that teaches nothing', () => {
  const options = TABLES.flatMap(decisionsOf).flatMap(({ advice }) => advice.options);
  const codes = options.flatMap(({ beaten }) => beaten?.code ?? []);
  expect([...new Set(codes)].sort()).toEqual(Object.keys(t.compare).sort());
  const vague = codes.filter((code) => code === 'moreOnAverage');
  expect(vague.length / codes.length).toBeLessThan(0.02);
});
