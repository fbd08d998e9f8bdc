import { cardTotal, columnsOf, columnTotals } from '../../src/lib/rules/card';
import { readRequest, RequestError } from './request';

export type Answer = { total: number; columns: number[] } | { error: string };

export function answer(line: string): Answer {
  try {
    const { card } = readRequest(line);
    const columns = columnsOf(card).map((column) => columnTotals(card, column).total);
    return { total: cardTotal(card), columns };
  } catch (error) {
    if (error instanceof RequestError) return { error: error.message };
    throw error;
  }
}
