import { formatNumber } from './formats';

// What a compiled message calls: see tools/messages/compile.ts.

export { formatCount } from './formats';
export { isolatedName } from './player-names';

type Forms = Readonly<Record<string, string>> & { readonly other: string };

export const plain = (value: string | number): string =>
  typeof value === 'number' ? formatNumber(value) : value;

export const select = (value: string | boolean, forms: Forms): string =>
  Object.hasOwn(forms, String(value)) ? (forms[String(value)] as string) : forms.other;

export const plural = (count: number, formOf: (count: number) => string, forms: Forms): string =>
  forms[`=${count}`] ?? select(formOf(Math.abs(count)), forms);
