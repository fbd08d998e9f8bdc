import { formatNumber } from './formats';

// What a compiled message calls: see tools/messages/compile.ts.

export { formatCount } from './formats';
export { runsOf, type Piece } from './marks';
export { isolatedName } from './player-names';

type Forms<Form> = Readonly<Record<string, Form>> & { readonly other: Form };

export const plain = (value: string | number): string =>
  typeof value === 'number' ? formatNumber(value) : value;

export const select = <Form>(value: string | boolean, forms: Forms<Form>): Form =>
  Object.hasOwn(forms, String(value)) ? (forms[String(value)] as Form) : forms.other;

export const plural = <Form>(
  count: number,
  formOf: (count: number) => string,
  forms: Forms<Form>,
): Form => forms[`=${count}`] ?? select(formOf(Math.abs(count)), forms);
