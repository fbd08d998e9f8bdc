// Which folder of src/lib may import which. docs/architecture.md says why.

const ROOMS = {
  rules: [],
  strategy: ['rules'],
  storage: ['rules'],
  platform: [],
  i18n: ['rules'],
  state: ['rules', 'storage', 'platform'],
  ui: ['rules', 'i18n'],
};

/** A feature may use only those before it, so that there can be no circle. */
const FEATURES = [
  'sharing',
  'backup',
  'settings',
  'setup',
  'help',
  'challenge',
  'records',
  'high-scores',
  'play',
  'history',
  'review',
  'statistics',
  'home',
  'app',
];

/** These also run in the worker or under plain Node. */
const WITHOUT_SVELTE = ['rules', 'strategy', 'storage'];

/**
 * @param {string} folder
 * @param {object[]} patterns
 * @returns {import('eslint').Linter.Config}
 */
const forbidIn = (folder, patterns) => ({
  files: [`src/lib/${folder}/**`],
  ignores: ['**/*.test.ts'],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const rooms = Object.entries(ROOMS).map(([room, /** @type {string[]} */ allowed]) =>
  forbidIn(room, [
    ...[...Object.keys(ROOMS), 'features']
      .filter((other) => other !== room && !allowed.some((one) => one === other))
      .map((other) => ({
        regex: `(^\\$lib|\\.\\.)/${other}(/|$)`,
        message: `${room} may not import ${other}.`,
        // Wording a code means naming its type.
        allowTypeImports: room === 'i18n' && other !== 'features',
      })),
    ...(WITHOUT_SVELTE.includes(room)
      ? [{ regex: '^(svelte|\\$app)', message: 'Plain TypeScript only.' }]
      : []),
  ]),
);

const THROUGH_STATE = {
  regex: '(^\\$lib|\\.\\.|/lib)/storage(/|$)',
  message: 'Screens reach storage only through $lib/state.',
};

/** For the routes, and files that belong to no one feature. A feature's own rule replaces it. */
const screens = {
  ...forbidIn('features', [THROUGH_STATE]),
  files: ['src/lib/features/**', 'src/routes/**'],
};

const features = FEATURES.map((feature, index) =>
  forbidIn(`features/${feature}`, [
    THROUGH_STATE,
    {
      regex: `^\\$lib/features/(?!(${['addresses', ...FEATURES.slice(0, index + 1)].join('|')})(/|$))`,
      message: `${feature} may use only the features before it in tools/lint/rooms.js.`,
    },
    {
      regex: `\\.\\./(${FEATURES.join('|')})/`,
      message: 'Import another feature through $lib.',
    },
  ]),
);

export const roomRules = [...rooms, screens, ...features];
