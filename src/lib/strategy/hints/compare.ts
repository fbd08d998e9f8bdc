import type { Cell } from '../../rules/card/card';
import { LEAST_COST, NEAR_BEST, NEAR_BEST_CHANCE, type Option, type Question } from '../advice';
import { cellOverCell } from './compare-cells';
import { cellOverHold, holdOverCell, holdOverHold } from './compare-holds';
import type { HoldOutlook } from './hold-reason';
import type { Comparison } from './reason';

/** A move, with what is known of where it leads. */
export type Plan = Cell | HoldOutlook;

type Priced = Pick<Option, 'cost' | 'chance'> & { readonly plan: Plan };

function byPoints(question: Question, best: Plan, other: Plan, lead: number): Comparison | null {
  if ('keep' in best) {
    return 'keep' in other
      ? holdOverHold(question, best, other)
      : holdOverCell(question, best, other);
  }
  return 'keep' in other
    ? cellOverHold(question, best, other)
    : cellOverCell(question, best, other, lead);
}

/** What the best move gains over another; undefined if nothing worth a word. */
export function compare(question: Question, best: Priced, other: Priced): Comparison | undefined {
  const lead = other.cost - best.cost;
  const [chance, otherwise] = [best.chance ?? 0, other.chance ?? 0];
  const likelier = chance - otherwise > NEAR_BEST_CHANCE || (otherwise === 0 && chance > 0);
  if (likelier && lead <= NEAR_BEST) return { code: 'winsMoreOften', chance, otherwise };
  if (lead < LEAST_COST) return undefined;
  return byPoints(question, best.plan, other.plan, lead) ?? { code: 'moreOnAverage' };
}
