import { parse, type Select, type Token } from '@messageformat/parser';
import { MARKS } from '../../src/lib/i18n/marks.ts';
import { messagesIn, need, needsOf, type Section } from './needs.ts';

/** For `{value, format}`: the function of src/lib/i18n/runtime.ts that writes it. */
const FORMATS: Readonly<Record<string, string>> = { number: 'formatCount', player: 'isolatedName' };

const TAG = /<\/?\w+>/g;

/** Tags become marks that no value can be mistaken for, so a name such as `<b>` stays text. */
function markOf(tag: string): string {
  const mark = (MARKS as Record<string, string>)[tag];
  if (!mark) throw new Error(`${tag} is not one of ${Object.keys(MARKS).join(' ')}`);
  return mark;
}

/** `counted` is the value that `#` stands for. */
function choiceCode({ type, arg, cases }: Select, counted?: string): string {
  if (!cases.some(({ key }) => key === 'other')) throw new Error(`{${arg}} has no "other" case`);
  const codes = cases.map(({ tokens }) => code(tokens, type === 'select' ? counted : arg));
  if (new Set(codes).size === 1) return codes[0] as string;
  const forms = cases.map(({ key }, at) => `${JSON.stringify(key)}: ${codes[at]}`);
  const choices = `{ ${forms.join(', ')} }`;
  if (type === 'select') return `runtime.select(values.${arg}, ${choices})`;
  return `runtime.plural(values.${arg}, ${type === 'plural' ? 'cardinal' : 'ordinal'}, ${choices})`;
}

function tokenCode(token: Token, counted?: string): string {
  switch (token.type) {
    case 'content':
      return JSON.stringify(token.value.replace(TAG, markOf));
    case 'octothorpe':
      return `runtime.formatCount(values.${counted})`;
    case 'argument':
      return `runtime.plain(values.${token.arg})`;
    case 'function': {
      const format = FORMATS[token.key];
      if (!format)
        throw new Error(`"${token.key}" is not one of ${Object.keys(FORMATS).join(', ')}`);
      return `runtime.${format}(values.${token.arg})`;
    }
    default:
      return choiceCode(token, counted);
  }
}

const code = (tokens: readonly Token[], counted?: string): string =>
  tokens.map((token) => tokenCode(token, counted)).join(' + ') || '""';

/** Gives the code of the function for the message with this key. */
export type MessageCompiler = (key: string, message: string) => string;

/**
 * A message has one type in every language, so a value by which any of them chooses a plural has
 * to be a number.
 */
export function compilerFor(catalogues: readonly Section[]): MessageCompiler {
  const all = catalogues.map((messages) => new Map(messagesIn(messages)));
  const knownParameters = new Map<string, string>();

  function parametersOf(key: string): string {
    const values = new Map<string, string>();
    for (const messages of all) {
      for (const [name, type] of needsOf(messages.get(key) ?? '').values) need(values, name, type);
    }
    const fields = [...values].map(([name, type]) => `${name}: ${type}`).join('; ');
    return fields && `values: { ${fields} }`;
  }

  return (key, message) => {
    try {
      if (!knownParameters.has(key)) knownParameters.set(key, parametersOf(key));
      return `(${knownParameters.get(key)}): string => ${code(parse(message))}`;
    } catch (cause) {
      throw new Error(`The message ${key} is wrong: ${(cause as Error).message}`, { cause });
    }
  };
}

/** An object nested like the section, with `leaf` for each message. */
export function sectionCode(section: Section, leaf: MessageCompiler, prefix = ''): string {
  const lines = Object.entries(section).map(([name, entry]) => {
    const key = prefix + name;
    const value =
      typeof entry === 'string' ? leaf(key, entry) : sectionCode(entry, leaf, `${key}.`);
    return `${JSON.stringify(name)}: ${value},`;
  });
  return ['{', ...lines, '}'].join('\n');
}
