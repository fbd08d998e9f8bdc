import { expect, test } from 'vitest';
import { setupText } from './setup';

test('a setup’s text, which stored ids hold a hash of, ignores key order and stray fields', () => {
  const setup = {
    challenge: { practice: false, rival: { total: 1500, name: 'Ben' }, date: '2026-11-04' },
    hints: true,
    players: [{ level: null, hat: 'red', name: 'Ann' }],
    seed: '6b1f0c9e2d4a47f38c5e90a1b7d3f264',
    dice: 'app',
    rules: 'triple',
  } as const;
  expect(setupText(setup)).toBe(
    '{"rules":"triple","dice":"app","seed":"6b1f0c9e2d4a47f38c5e90a1b7d3f264",' +
      '"players":[{"name":"Ann","level":null}],"hints":true,' +
      '"challenge":{"date":"2026-11-04","rival":{"name":"Ben","total":1500},"practice":false}}',
  );
});
