import { expect, test } from 'vitest';
import { RULESETS } from '../../src/lib/rules/rulesets';
import { inputsOf, writeSlots } from '../../src/lib/strategy/net/slots';
import { HIDDEN, layersOf, netValuer } from '../../src/lib/strategy/net/net';
import { positionOf } from '../../src/lib/strategy/solver/position';
import { seededRandom } from '../../src/lib/strategy/random';
import { oddCard } from '../samples/positions';
import { loadKernels, loadNet } from '../strategy-files';
import { createLearner } from './learner';
import { train } from './training';

const inputs = inputsOf(RULESETS.triple);

/** The net as plain arithmetic. */
function plainValue({ first, second, rowTerms, unitTerms, biases, output }, position) {
  const slots = new Uint16Array(inputs.slotCount);
  writeSlots(inputs, position, slots, 0);
  const total = (list, term) => [...list].reduce((sum, item, at) => sum + term(item, at), 0);
  const units = [...unitTerms].map((_, unit) =>
    Math.max(
      0,
      total(slots, (row) => first[row * unitTerms.length + unit]),
    ),
  );
  const hidden = [...biases].map((bias, at) =>
    Math.max(0, bias + total(units, (activity, unit) => activity * second[unit * HIDDEN + at])),
  );
  return (
    total(slots, (row) => rowTerms[row]) +
    total(units, (activity, unit) => activity * unitTerms[unit]) +
    total(hidden, (activity, at) => activity * output[at])
  );
}

test('the kernels compute what plain arithmetic does', () => {
  const net = loadNet(RULESETS.triple);
  const random = seededRandom(1);
  const positions = Array.from({ length: 20 }, () =>
    positionOf(oddCard(RULESETS.triple, 25, random)),
  );
  const values = netValuer(net)(positions);
  positions.forEach((position, at) => {
    expect(values[at]).toBeCloseTo(100 * plainValue(net.weights, position), 2);
  });
});

test('a step moves each weight the way that lessens the error', () => {
  const { net, study, step } = createLearner(loadKernels(), { inputs, width: 64 });
  const random = seededRandom(2);
  const before = layersOf(
    Float64Array.from(net.weights.all, () => random() - 0.5),
    net,
  );
  net.weights.all.set(before.all);
  const position = positionOf(oddCard(RULESETS.triple, 20, random));
  writeSlots(inputs, position, net.slots, 0);
  const value = plainValue(before, position);
  study(value + 1);
  step(net.weights.all, 0.01);
  for (const layer of ['first', 'second', 'rowTerms', 'unitTerms', 'biases', 'output']) {
    const moved = [...before[layer].keys()].filter(
      (at) => Math.abs(net.weights[layer][at] - before[layer][at]) > 0.005,
    );
    expect(moved.length).toBeGreaterThan(5);
    for (const at of moved.slice(0, 30)) {
      const old = before[layer][at];
      before[layer][at] += (net.weights[layer][at] - old) / 1000;
      expect(plainValue(before, position)).toBeGreaterThan(value);
      before[layer][at] = old;
    }
  }
});

const plan = { rules: RULESETS.classic, width: 64, seed: 1, firstRate: 0.002 };

test('a seed gives the same weights every time', () => {
  const bytes = (seed) => Buffer.from(train({ ...plan, games: 4, seed }, () => {}));
  expect(bytes(1).equals(bytes(1))).toBe(true);
  expect(bytes(1).equals(bytes(2))).toBe(false);
});

test('600 games teach a net most of Classic', () => {
  const reports = [];
  train({ ...plan, games: 600 }, (progress) => reports.push(progress));
  const late = reports.slice(-10).reduce((sum, { strength }) => sum + strength / 10, 0);
  expect(reports[0].strength).toBeLessThan(225);
  expect(late).toBeGreaterThan(233);
});
