import { shown } from '../input';

/** What the docs call a field, where that is not its name. */
const OTHER_NAMES: Partial<Record<string, string>> = { rules: 'ruleset', house: 'houserules' };

const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

/** The same, or with one letter added, dropped or changed, or two neighbours swapped. */
function withinOneSlip(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const restsMatch = (inA: number, inB: number): boolean => a.slice(at + inA) === b.slice(at + inB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && restsMatch(2, 2);
  return swapped || restsMatch(1, 1) || restsMatch(1, 0) || restsMatch(0, 1);
}

const resembles = (name: string, field: string): boolean =>
  [field, OTHER_NAMES[field] ?? field].some((known) => withinOneSlip(plain(name), plain(known)));

/**
 * Says so if a name is nearly that of a field which is missing. Most fields have a default, so a
 * misspelt one would get a plausible wrong answer. A caller's own fields are let through.
 */
export function nearMiss(given: object, fields: readonly string[], of: string): string | undefined {
  const missing = fields.filter((field) => !(field in given));
  for (const name of Object.keys(given).filter((one) => !fields.includes(one))) {
    const meant = missing.find((field) => resembles(name, field));
    if (meant) return `${shown(name)} is no field of ${of}: did you mean "${meant}"?`;
  }
  return undefined;
}
