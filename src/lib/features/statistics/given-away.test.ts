import { describe, expect, test, vi } from 'vitest';
import { stock } from '../../../../tests/support/stored';
import { loaded, newDevice, openTab } from '../../../../tests/support/tabs';
import { newSample, playTurns, sampleSeed } from '../../../../tools/samples/games';
import { sampleCopy } from '../../../../tools/samples/records';
import { loadForecaster } from '../../../../tools/strategy-files';
import { cardTotal } from '$lib/rules/card/card';
import { sum } from '$lib/rules/dice/dice';
import { notOk, ok } from '$lib/rules/result';
import { RULESETS } from '$lib/rules/rulesets';
import { reviewTurns } from '$lib/strategy/review';
import { judgedReview } from '$lib/strategy/teaching/judged-review';
import { historyOf } from '$lib/strategy/winning/situation';
import { seatDecisions } from '$lib/strategy/winning/review';
import { resultsOf } from '$lib/features/records/results';

const forecaster = loadForecaster(RULESETS.classic);
const { solve } = forecaster;
const played = (seed, names = ['Ann']) =>
  playTurns(newSample(names, { rules: 'classic', seed: sampleSeed(seed) }));
const reviewOf = ({ game }, seat = 0) =>
  reviewTurns(solve, RULESETS.classic, game.seats[seat].turns);
const toWin = ({ setup, log }, forms, seat) =>
  seatDecisions(forecaster, historyOf(setup, log, forms), seat);

describe('points given away, across games', () => {
  const samples = [1, 2, 3].map((seed) => played(seed, ['Ann', 'Ben']));
  const formsBefore = (games) =>
    [0, 1].map((seat) => ({
      games,
      points: sum(samples.slice(0, games).map(({ game }) => cardTotal(game.seats[seat].card))),
    }));

  /** The worker's own function stands in for the worker, which Node does not have. */
  async function device(fails = () => false) {
    newDevice();
    const tab = await openTab();
    const asked = [];
    vi.doMock('$lib/strategy/worker/client', () => ({
      async reviewSeat(rules, turns) {
        if (fails()) return notOk('notStarted');
        const review = reviewTurns(solve, rules, turns);
        asked.push(review.losses);
        return ok(review);
      },
      reviewSeatToWin: async (setup, log, forms, seat) => ok(toWin({ setup, log }, forms, seat)),
    }));
    const { givenAway } = await import('./given-away');
    await stock(
      tab,
      samples.map((sample) => sampleCopy(sample)),
    );
    const games = await loaded(tab.finishedGames);
    const outcome = (person) =>
      new Promise((resolve) => {
        givenAway(resultsOf(games, person).reverse()).subscribe((now) => {
          if (now && (now.waiting === 0 || now.failure)) resolve(now);
        });
      });
    return { asked, outcome };
  }

  test('the newest game is reviewed first, and no seat twice', async () => {
    const { asked, outcome } = await device();
    const [anns, bens] = [0, 1].map((seat) =>
      samples.map((sample) => reviewOf(sample, seat).losses),
    );
    for (const [person, seat] of [
      ['ann', 0],
      ['ben', 1],
      ['ann', 0],
    ]) {
      expect((await outcome(person)).reviewed.map((result) => result.losses)).toEqual(
        samples.map(
          (sample, at) =>
            judgedReview(reviewOf(sample, seat), toWin(sample, formsBefore(at), seat)).losses,
        ),
      );
    }
    expect(asked).toEqual([...anns.reverse(), ...bens.reverse()]);
  });

  test('a strategy that fails says so, and the next visit carries on', async () => {
    let failing = true;
    const { outcome } = await device(() => failing);
    expect(await outcome('ann')).toMatchObject({
      waiting: 3,
      failure: 'notStarted',
    });
    failing = false;
    expect((await outcome('ann')).reviewed).toHaveLength(3);
  });
});
