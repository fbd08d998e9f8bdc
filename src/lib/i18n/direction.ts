import { languageInUse } from '.';

export const isRightToLeft = (): boolean => languageInUse().direction === 'rtl';

/** Figures that keep their order in any sentence. Only a right-to-left one needs marks for that. */
export const leftToRight = (figures: string): string =>
  isRightToLeft() ? `\u2066${figures}\u2069` : figures;
