import { expect, test } from 'vitest';
import { newSample, playTurns } from '../../../../../tools/samples/games';
import { sampleCard, samplePlayer } from '../../../../../tools/samples/shared-cards';
import { RULESETS } from '$lib/rules/rulesets';
import { standingsOf } from '../standings/standings';
import { parcelWords } from './parcel-words';

const cardOf = (name, phone, turns?) =>
  sampleCard(playTurns(newSample([name], { rules: 'classic' }), turns), phone);

const about = (...cards) =>
  parcelWords({
    rules: 'classic',
    cards,
    standings: standingsOf(RULESETS.classic, cards, [samplePlayer(1)]),
  }).about;

test('only a whole card that can win is offered as the total to beat', () => {
  const ann = cardOf('Ann', 1);
  expect(about(ann)).toContain(`try to beat ${ann.total}`);
  expect(about(ann, cardOf('Ben', 2, 0))).toContain(`try to beat ${ann.total}`);
  expect(about({ ...ann, hinted: true })).toContain('cannot win (With hints)');
  expect(about({ ...ann, practice: true })).toContain('cannot win (Practice)');
  expect(about(cardOf('Ann', 1, 5))).toContain('carries 1 card');
  expect(about(ann, cardOf('Ben', 2))).toContain('carries 2 cards');
});
