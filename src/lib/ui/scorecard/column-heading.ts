import { t } from '$lib/i18n';
import type { Column } from '$lib/rules/card/boxes';
import { hasManyColumns, type Rules } from '$lib/rules/rulesets';

/** "×2", or "Points" on a one-column card. */
export const columnHeading = (rules: Rules, column: Column): string =>
  hasManyColumns(rules) ? t.column({ column }) : t.card.points();
