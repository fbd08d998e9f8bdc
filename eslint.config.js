import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import ts from 'typescript-eslint';

const ROOMS = ['rules', 'strategy', 'storage', 'platform', 'stores', 'components'];

/** Lets the code in one room import only from the rooms listed. */
const room = (name, allowed, frameworkFree = false) => ({
  files: [`src/lib/${name}/**`],
  ignores: ['**/*.test.ts'],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          ...ROOMS.filter((other) => other !== name && !allowed.includes(other)).map((other) => ({
            regex: `(^\\$lib|\\.\\.)/${other}(/|$)`,
            message: `${name} may not import ${other}.`,
            // A component is handed values, and so has to name their types.
            allowTypeImports: name === 'components',
          })),
          ...(frameworkFree
            ? [{ regex: '^(svelte|\\$app)', message: 'Plain TypeScript only.' }]
            : []),
        ],
      },
    ],
  },
});

export default defineConfig(
  { ignores: ['build', 'dist', '.svelte-kit', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: {
      // The type checker knows the browser's globals.
      'no-undef': 'off',
      // Addresses come from one function, which resolves them.
      'svelte/no-navigation-without-resolve': 'off',
    },
  },
  {
    files: ['{src,tools}/**/*.{ts,svelte}'],
    ignores: ['**/*.test.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['**/*.test.ts', 'tests/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  room('rules', [], true),
  room('strategy', ['rules'], true),
  room('storage', ['rules'], true),
  room('platform', []),
  room('stores', ['rules', 'strategy', 'storage', 'platform']),
  room('components', ['rules']),
  {
    files: ['src/lib/rules/**'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        'window',
        'document',
        'navigator',
        'crypto',
        'fetch',
        'performance',
        'Date',
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
