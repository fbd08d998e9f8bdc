import { defaultNameOf } from '$lib/rules/players/default-names';
import { cleanName } from '$lib/rules/players/names';
import { t } from '.';
import { isRightToLeft } from './direction';

/** A stored name as it is shown. A default name is in the app's language. */
export function playerName(stored: string): string {
  const name = defaultNameOf(stored);
  // An older game may hold a name with marks that would turn it round.
  if (!name) return cleanName(stored);
  return name.kind === 'level' ? t.names.ofLevel[name.level]() : t.names[name.kind](name);
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdcf\ufdf0-\ufefc]/u;

/** A name for use inside other text, which a name that runs the other way must not reorder. */
export function isolatedName(stored: string): string {
  const name = playerName(stored);
  return isRightToLeft() || RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}
