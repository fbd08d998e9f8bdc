import { parse, type Select, type Token } from '@messageformat/parser';
import { messagesIn, need, needsOf, type Section } from './needs.ts';

/** For `{value, format}`: the function of src/lib/i18n/runtime.ts that writes it. */
const FORMATS: Readonly<Record<string, string>> = { number: 'formatCount', player: 'isolatedName' };

const TAG = /(<\/?\w+>)/;

/** A tag is an object among the message's strings, so no text can be mistaken for one. */
const TAGS: Readonly<Record<string, string>> = {
  '<b>': '{ tag: "b" }',
  '</b>': '{ tag: undefined }',
  '<a>': '{ tag: "a" }',
  '</a>': '{ tag: undefined }',
};

function contentCode(part: string): string {
  if (!TAG.test(part)) return JSON.stringify(part);
  const tag = TAGS[part];
  if (!tag) throw new Error(`${part} is not one of ${Object.keys(TAGS).join(' ')}`);
  return tag;
}

interface Context {
  /** Whether the message is a list of pieces, and not one string. */
  readonly tagged: boolean;
  /** The value that `#` stands for. */
  readonly counted?: string;
}

function choiceCode({ type, arg, cases }: Select, context: Context): string {
  if (!cases.some(({ key }) => key === 'other')) throw new Error(`{${arg}} has no "other" case`);
  const inner = type === 'select' ? context : { ...context, counted: arg };
  const codes = cases.map(({ tokens }) => code(tokens, inner));
  if (new Set(codes).size === 1) return codes[0] as string;
  const forms = cases.map(({ key }, at) => `${JSON.stringify(key)}: ${codes[at]}`);
  const choices = `{ ${forms.join(', ')} }`;
  const form = context.tagged ? '<runtime.Piece>' : '';
  if (type === 'select') return `runtime.select${form}(values.${arg}, ${choices})`;
  const formOf = type === 'plural' ? 'cardinal' : 'ordinal';
  return `runtime.plural${form}(values.${arg}, ${formOf}, ${choices})`;
}

function tokenCode(token: Token, context: Context): string | string[] {
  switch (token.type) {
    case 'content':
      return token.value.split(TAG).filter(Boolean).map(contentCode);
    case 'octothorpe':
      return `runtime.formatCount(values.${context.counted})`;
    case 'argument':
      return `runtime.plain(values.${token.arg})`;
    case 'function': {
      const format = FORMATS[token.key];
      if (!format)
        throw new Error(`"${token.key}" is not one of ${Object.keys(FORMATS).join(', ')}`);
      return `runtime.${format}(values.${token.arg})`;
    }
    default:
      return choiceCode(token, context);
  }
}

function code(tokens: readonly Token[], context: Context): string {
  const pieces = tokens.flatMap((token) => tokenCode(token, context));
  return context.tagged ? `[${pieces.join(', ')}]` : pieces.join(' + ') || '""';
}

/** Gives the code of the function for the message with this key. */
export type MessageCompiler = (key: string, message: string) => string;

/**
 * A message has one type in every language, so a value by which any of them chooses a plural has
 * to be a number, and if any of them has tags it is a list of runs in all.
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
      const tagged = all.some((messages) => TAG.test(messages.get(key) ?? ''));
      const body = code(parse(message), { tagged });
      const result = tagged ? ` => runtime.runsOf(${body})` : `: string => ${body}`;
      return `(${knownParameters.get(key)})${result}`;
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
