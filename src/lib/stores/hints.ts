import { get } from 'svelte/store';
import { cellName, type Card } from '../rules/card';
import { keptFaces, ROLLS_PER_TURN } from '../rules/dice';
import { seatAt } from '../rules/game';
import { NEAR_BEST, sameMove, type Advice, type Move, type Question } from '../strategy/advice';
import { settings } from './settings';
import type { Change } from './speech';
import type { Table } from './table';

/** "Hold 3 4 5", "Roll all five" or "Threes ×2". */
export function moveWords(card: Card, move: Move): string {
  if (!('keep' in move)) return cellName(card, move);
  return move.keep.length > 0 ? `Hold ${move.keep.join(' ')}` : 'Roll all five';
}

/** The advice; or null, once the table has been told why `what` could not be loaded. */
const consult = (table: Table, what: string, question: Question): Promise<Advice | null> =>
  import('./adviser')
    .then(({ advise }) => advise(question))
    .catch(({ message }: Error) => {
      table.notify(`${what} could not be loaded. ${message}`);
      return null;
    });

/** Records that a seat has had advice. Nothing may be shown unless this gives true. */
async function markHinted(table: Table, seat: number): Promise<boolean> {
  const { session } = get(table);
  if (session.status !== 'ready') return false;
  if (seatAt(session.game, seat).hinted) return true;
  return !(await table.session.send({ type: 'hint', seat }));
}

/** The advice for a seat; null if it failed, or came after the position had changed. */
export async function askHint(
  table: Table,
  seat: number,
  question: Question,
  stillWanted: () => boolean,
): Promise<Advice | null> {
  const advice = await consult(table, 'Hints', question);
  if (!advice || !stillWanted() || !(await markHinted(table, seat)) || !stillWanted()) return null;
  const [best] = advice.options;
  table.say(`Best: ${moveWords(question.card, best.move)}. ${best.reason}`);
  return advice;
}

/** The choice that a person made in an event, with the position that they made it in. */
function decisionIn({ before, event }: Change): [number, Question, Move] | null {
  if (event.type !== 'roll' && event.type !== 'score') return null;
  const { level, card, rolls } = seatAt(before, event.seat);
  const dice = event.type === 'score' ? event.dice : rolls.at(-1)?.dice;
  if (level || !dice) return null;
  // Nobody says how many rolls of real dice were left, so only the box is judged.
  const rollsLeft = before.setup.dice === 'app' ? ROLLS_PER_TURN - rolls.length : 0;
  const move = event.type === 'roll' ? { keep: keptFaces(dice, event.kept) } : event;
  return [event.seat, { rules: before.setup.rules, card, dice, rollsLeft }, move];
}

async function comment(table: Table, change: Change): Promise<void> {
  const decision = decisionIn(change);
  if (!decision) return;
  const [seat, question, move] = decision;
  const advice = await consult(table, 'The coach', question);
  // Silence tells a player that a move was good, so it marks the game too.
  if (!advice || !(await markHinted(table, seat))) return;
  const [best] = advice.options;
  const cost = advice.options.find((option) => sameMove(option.move, move))?.cost ?? 0;
  const { session } = get(table);
  const [then, now] = [change.after, session.status === 'ready' ? session.game : change.before];
  const current = now.seats[seat]?.rolls === then.seats[seat]?.rolls;
  if (cost > NEAR_BEST && current) {
    const better = moveWords(question.card, best.move);
    table.notify(
      `Coach, to ${now.seats[seat]?.name}: “${better}” was better by ${cost.toFixed(1)} points.`,
    );
  }
}

/** Speaks up after each costly decision, while the Coach setting is on. */
export function coach(table: Table): () => void {
  let judged: Change | null = null;
  return table.subscribe(({ change }) => {
    if (!change || change === judged) return;
    judged = change;
    if (get(settings).coach && change.after.setup.hints) void comment(table, change);
  });
}
