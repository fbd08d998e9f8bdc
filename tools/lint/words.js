// Words, and the writing of numbers and dates, belong in src/lib/i18n.

const WORD = '/[A-Za-z]{2}/';
const PHRASE = '/\\b[A-Z][a-z]+ [a-z]+\\b/';
const SHOWN_ATTRIBUTE =
  '/^(aria-label|title|alt|placeholder|label|legend|note|text|detail|action)$/';
/** An error's message is for a programmer. */
const NOT_IN_ERROR = ':not(NewExpression[callee.name=/Error$|^DOMException$/] *)';

const WORDS = [
  `SvelteElement > SvelteText[value=${WORD}]`,
  `:matches(SvelteIfBlock, SvelteElseBlock, SvelteEachBlock, SvelteKeyBlock, SvelteSnippetBlock, Program) > SvelteText[value=${WORD}]`,
  `SvelteAttribute[key.name=${SHOWN_ATTRIBUTE}] > SvelteLiteral[value=${WORD}]`,
  `Literal[value=${PHRASE}]${NOT_IN_ERROR}`,
  `TemplateElement[value.raw=${PHRASE}]${NOT_IN_ERROR}`,
].map((selector) => ({ selector, message: 'Words for a player belong in the catalogue.' }));

const FORMATS = [
  'MemberExpression[property.name=/^(toFixed|toLocale(Date|Time)?String|toDateString)$/]',
  'MemberExpression[object.name="Intl"][property.name=/Format$|^PluralRules$/]',
].map((selector) => ({ selector, message: 'Use src/lib/i18n/formats.ts.' }));

/** @type {import('eslint').Linter.Config} */
export const wordRules = {
  files: ['src/{lib,routes}/**'],
  ignores: ['**/*.test.ts', 'src/lib/i18n/formats.ts', 'src/lib/rules/players/default-names.ts'],
  rules: { 'no-restricted-syntax': ['error', ...WORDS, ...FORMATS] },
};
