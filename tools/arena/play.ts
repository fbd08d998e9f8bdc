import { decide } from '../../src/lib/rules/game/decide';
import { apply, isOver, seatAt, type Seat } from '../../src/lib/rules/game/game';
import type { Rules } from '../../src/lib/rules/rulesets';
import { commandFor, ROLL_ALL, questionAt } from '../../src/lib/strategy/players/computer-command';
import type { Move, Question } from '../../src/lib/strategy/advice';
import { newSample, sampleSeed } from '../samples/games';

/** Plays a solo game through the rules engine, which throws at an illegal move. */
export function playSolo(rules: Rules, seed: number, choose: (question: Question) => Move): Seat {
  let { game } = newSample(['Computer'], {
    rules: rules.id,
    house: rules.house,
    seed: sampleSeed(seed),
  });
  while (!isOver(game)) {
    const question = questionAt(seatAt(game, 0));
    const decision = decide(game, question ? commandFor(question, choose(question)) : ROLL_ALL);
    if (!decision.ok) throw new Error(`Seed ${seed}: ${decision.error.code}`);
    game = decision.value.reduce(apply, game);
  }
  return seatAt(game, 0);
}
