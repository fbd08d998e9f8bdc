// What each reason claims, worked out again from the rules alone: nothing here asks the strategy.

import { faceOf, UPPER_BOXES } from '../../src/lib/rules/card/boxes';
import { cardTotal, entryAt, isOpen, openCellsOf, withEntry } from '../../src/lib/rules/card/card';
import { offerFor, worthOf, writableCellsOf } from '../../src/lib/rules/card/offers';
import { distinctRolls, FACES, sum } from '../../src/lib/rules/dice/dice';
import { boxRule } from '../../src/lib/rules/rulesets';

const TINY = 1e-9;
const count = (dice, face) => dice.filter((die) => die === face).length;
const sorted = (dice) => [...dice].sort().join('');
const alike = (dice) => new Set(dice).size === 1;

function remembered(work) {
  const known = new Map();
  return (key, ...values) => known.get(key) ?? known.set(key, work(...values)).get(key);
}

const fallsOf = remembered((keep) => {
  if (keep.length === 5) return new Map([[sorted(keep), { dice: keep, chance: 1 }]]);
  const falls = new Map();
  for (const { dice, chance } of FACES.flatMap((face) => rollsAfter([...keep, face]))) {
    falls.set(sorted(dice), { dice, chance: chance / 6 + (falls.get(sorted(dice))?.chance ?? 0) });
  }
  return falls;
});

/** Every way that the next roll can end, with its chance. */
const rollsAfter = (keep) => [...fallsOf(sorted(keep), keep).values()];
const meanAfter = (keep, measure) =>
  sum(rollsAfter(keep).map(({ dice, chance }) => chance * measure(dice)));

const knownMean = remembered((rule, keep) => meanAfter(keep, rule.points));
const pointsAfter = (rules, box, keep) =>
  knownMean(`${rules.key} ${box} ${sorted(keep)}`, boxRule(rules, box), keep);

const partsOf = (dice) =>
  Array.from({ length: 2 ** dice.length }, (_, held) => dice.filter((_, at) => (held >> at) & 1));

const reaches = (rules, { code, face }, dice) =>
  face
    ? count(dice, face) >= { threeOrMore: 3, fourOrMore: 4, allFive: 5 }[code]
    : boxRule(rules, code).points(dice) > 0;

const holdsFrom = remembered((dice) => new Map(partsOf(dice).map((part) => [sorted(part), part])));

/** For one goal: its chance after each hold, with so many rolls to come. */
const chancesOf = remembered((rules, goal, rolls) => {
  const afterNextHold = rolls > 1 && chancesFor(rules, goal, rolls - 1);
  const afterRoll = remembered((dice) =>
    afterNextHold
      ? Math.max(...[...holdsFrom(sorted(dice), dice)].map((hold) => afterNextHold(...hold)))
      : Number(reaches(rules, goal, dice)),
  );
  return remembered((keep) =>
    sum(
      [...fallsOf(sorted(keep), keep)].map(
        ([key, { dice, chance }]) => chance * afterRoll(key, dice),
      ),
    ),
  );
});

const chancesFor = (rules, goal, rolls) =>
  chancesOf(`${rules.key} ${goal.code}${goal.face} ${rolls}`, rules, goal, rolls);

/** The chance of a goal for somebody who tries for nothing else. */
const bestChance = (rules, goal, keep, rolls) => chancesFor(rules, goal, rolls)(sorted(keep), keep);

/** The fewest dice that make each box, as the rules of the game give them. */
function patternsOf(rules, box) {
  const groups = (size) => FACES.map((face) => Array(size).fill(face));
  const twoGroups = (size) =>
    groups(size).flatMap((a) => groups(2).flatMap((b) => (a[0] === b[0] ? [] : [[...a, ...b]])));
  const runs = (...texts) => texts.map((text) => [...text].map(Number));
  if (faceOf(box)) return [Array(5).fill(faceOf(box))];
  const yatzy = rules.id === 'yatzy';
  if (box === 'small-straight') return yatzy ? runs('12345') : runs('1234', '2345', '3456');
  if (box === 'large-straight') return yatzy ? runs('23456') : runs('12345', '23456');
  if (box === 'chance') return distinctRolls().filter((dice) => Math.min(...dice) >= 4);
  return (
    { 'full-house': twoGroups(3), 'two-pairs': twoGroups(2), 'one-pair': groups(2) }[box] ??
    groups(5)
  );
}

const isPartOf = (dice, whole) => dice.every((face) => count(dice, face) <= count(whole, face));
const needsAll = (rules, box, keep) =>
  patternsOf(rules, box).some((whole) => isPartOf(keep, whole));
const canWrite = (card, box) => writableCellsOf(card).some((cell) => cell.box === box);

function holdReasonIsTrue({ card, rollsLeft }, keep, reason) {
  const { rules } = card;
  const { goal } = reason;
  const box = goal ? (UPPER_BOXES[goal.face - 1] ?? goal.code) : reason.box;
  if (box && !canWrite(card, box)) return false;
  switch (reason.code) {
    case 'chanceOf': {
      // With two rolls, the second may be spent on something better.
      const spare = bestChance(rules, goal, keep, rollsLeft) - reason.chance;
      const fits = reason.chance > 0 && spare > -TINY && (rollsLeft === 2 || spare < TINY);
      return fits && needsAll(rules, box, keep);
    }
    case 'keeps':
      return bestChance(rules, goal, keep, 1) > 1 - TINY && needsAll(rules, box, keep);
    case 'addsUp':
      return (
        boxRule(rules, box).points([6, 6, 6, 6, 5]) === 29 &&
        !alike(keep) &&
        new Set(keep.filter((face) => face < 4)).size <= 1
      );
    case 'eitherBox':
      return (
        canWrite(card, reason.other) &&
        partsOf(keep).some(
          (part) =>
            needsAll(rules, box, part) &&
            partsOf(keep).some(
              (rest) =>
                needsAll(rules, reason.other, rest) && sorted([...part, ...rest]) === sorted(keep),
            ),
        )
      );
    case 'worthForChance':
      return (
        canWrite(card, 'chance') &&
        (rollsLeft === 2 || Math.abs(reason.points - meanAfter(keep, sum)) <= 0.5 + TINY)
      );
    case 'fitsNoBox':
      return writableCellsOf(card).every((cell) => pointsAfter(rules, cell.box, keep) === 0);
    case 'seldomFits':
      return writableCellsOf(card).every(
        (cell) => meanAfter(keep, (dice) => Math.sign(boxRule(rules, cell.box).points(dice))) < 0.5,
      );
    default:
      return reason.code === 'noClearAim' && keep.length > 0;
  }
}

/** A column's upper section, counted from its entries. */
function upperOf(card, column) {
  const { needs, points } = card.rules.upperBonus;
  const entries = UPPER_BOXES.map((box) => entryAt(card, { box, column }));
  const scored = sum(entries.map((entry) => entry?.points ?? 0));
  const open = sum(FACES.filter((_, at) => !entries[at]));
  return {
    won: points > 0 && scored >= needs,
    inReach: points > 0 && scored + 5 * open >= needs,
    ahead: (scored + Math.round((needs * open) / 21) - needs) * column,
  };
}

function outcomeOf({ card, dice }, cell) {
  const offer = offerFor(card, dice, cell);
  const written = withEntry(card, cell, offer);
  const [before, after] = [upperOf(card, cell.column), upperOf(written, cell.column)];
  return {
    offer,
    before,
    after,
    scores: cardTotal(written) - cardTotal(card),
    winsBonus: after.won && !before.won,
    losesBonus: before.inReach && !after.inReach,
    atStake: !!faceOf(cell.box) && before.inReach && !before.won,
    ground: after.ahead - before.ahead,
  };
}

function cellReasonIsTrue(question, cell, { code, points }) {
  const { offer, after, scores, winsBonus, losesBonus, atStake, ground } = outcomeOf(
    question,
    cell,
  );
  const claims = {
    winsBonus: winsBonus && points === scores - worthOf(offer),
    givesUpBonus: losesBonus,
    keepsBonusOnCourse: atStake && after.ahead >= 0,
    losesNoGround: atStake && ground === 0,
    makesUpGround: atStake && ground === points && points > 0,
    leavesBonusBehind: atStake && after.ahead === -points,
    scoresNothing: scores === 0,
    givesUpBox: scores === 0,
    givesUpRareBox: scores === 0,
  };
  return claims[code] ?? (code.startsWith('scores') && points === scores);
}

/** Whether an option's own reason holds in its position. */
export function reasonIsTrue(question, { move, reason, chance, cost }) {
  if (reason.code === 'cannotWin') return 'keep' in move && reason.chance === chance && chance > 0;
  if (reason.code === 'betterChance') return cost > 0 && chance > reason.otherwise;
  return 'keep' in move
    ? holdReasonIsTrue(question, move.keep, reason)
    : cellReasonIsTrue(question, move, reason);
}

function cellsCompare(question, best, other, why) {
  const { rules } = question.card;
  const [ours, theirs] = [outcomeOf(question, best.move), outcomeOf(question, other.move)];
  const betterLater = other.cost - best.cost > ours.scores - theirs.scores;
  const chanceOf = ({ box }) => bestChance(rules, { code: box }, [], 3);
  const couldScoreMore = () =>
    distinctRolls().some((dice) => boxRule(rules, why.cell.box).points(dice) > theirs.offer.points);
  const claims = {
    winsBonus: () => ours.winsBonus && !theirs.winsBonus,
    avoidsZero: () => why.points === worthOf(ours.offer) && why.points > 0 && theirs.scores === 0,
    scoresMore: () =>
      why.points === ours.scores && why.otherwise === theirs.scores && why.points > why.otherwise,
    keepsBonusInReach: () => theirs.losesBonus && !ours.losesBonus,
    savesForBonus: () =>
      theirs.atStake && theirs.ground < Math.min(0, ours.atStake ? ours.ground : 0),
    helpsBonus: () =>
      ours.atStake &&
      ours.offer.points > 0 &&
      ours.ground >= 0 &&
      (!theirs.atStake || ours.ground > theirs.ground),
    savesChance: () => other.move.box === 'chance' && best.move.box !== 'chance' && betterLater,
    easierLater: () => betterLater && chanceOf(other.move) > chanceOf(best.move),
    savesForBetter: () => betterLater && couldScoreMore(),
    worthMoreLater: () => betterLater,
  };
  return !!claims[why.code]?.();
}

function holdsCompare({ card }, best, other, { code, box, faces }) {
  const open = openCellsOf(card).map((cell) => cell.box);
  const helps = () =>
    canWrite(card, box) && pointsAfter(card.rules, box, best) > pointsAfter(card.rules, box, other);
  const claims = {
    boxFilled: () =>
      !open.includes(box) &&
      other.every((face) => face === faceOf(box)) &&
      best.every((face) => open.includes(UPPER_BOXES[face - 1])),
    noStraightLeft: () =>
      !open.some((one) => one.endsWith('straight')) && new Set(other).size === other.length,
    higherDice: () =>
      alike(best) && alike(other) && best.length === other.length && best[0] > other[0],
    holdToo: () => sorted([...other, ...faces]) === sorted(best) && helps(),
    rollToo: () => sorted([...best, ...faces]) === sorted(other) && helps(),
    betterStart: helps,
  };
  return !!claims[code]?.();
}

const canFall = ({ card, dice }, keep, cell) =>
  rollsAfter(keep).some((roll) => {
    const offer = offerFor(card, roll.dice, cell);
    return offer.refusal || offer.points < offerFor(card, dice, cell).points;
  });

/** Whether what is said against `other` holds, and holds in favour of `best`. */
export function comparisonIsTrue(question, best, other) {
  const { card, dice, rollsLeft } = question;
  const why = other.beaten;
  if (why.code === 'winsMoreOften') {
    return (
      why.chance === best.chance && why.otherwise === other.chance && why.chance > why.otherwise
    );
  }
  if (other.cost <= best.cost) return false;
  if (why.code === 'moreOnAverage') return true;
  if (
    why.cell &&
    (JSON.stringify(why.cell) !== JSON.stringify(other.move) || !isOpen(card, why.cell))
  )
    return false;
  const [ours, theirs] = [best.move.keep, other.move.keep];
  if (ours && theirs) return holdsCompare(question, ours, theirs, why);
  if (!ours && !theirs) return cellsCompare(question, best, other, why);

  const cell = ours ? other.move : best.move;
  const isWorth = why.points > 0 && why.points === worthOf(offerFor(card, dice, cell));
  if (theirs) return why.code === 'alreadyScores' && isWorth && canFall(question, theirs, cell);
  if (why.code === 'risksNothing') return isWorth && !canFall(question, ours, cell);
  const { points } = boxRule(card.rules, why.box);
  const canRise = (rolls) => rolls.some((roll) => points(roll) > points(dice));
  const reachable = rollsLeft === 2 ? distinctRolls() : rollsAfter(ours).map((roll) => roll.dice);
  return why.code === 'rollLeft' && canWrite(card, why.box) && canRise(reachable);
}
