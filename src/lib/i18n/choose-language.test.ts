import { expect, test } from 'vitest';
import { chooseLanguage } from './choose-language';

const OFFERED = [
  { tag: 'en', alsoFor: [] },
  { tag: 'de', alsoFor: [] },
  { tag: 'nb', alsoFor: ['no', 'nn'] },
  { tag: 'zh-Hans', alsoFor: [] },
];

test.each([
  [['de-AT', 'en'], 'de'],
  [['en-US', 'de'], 'en'],
  [['pl', 'DE'], 'de'],
  [['nn-NO'], 'nb'],
  [['no'], 'nb'],
  [['zh-CN'], 'zh-Hans'],
  [['zh'], 'zh-Hans'],
  [['zh-TW', 'de'], 'de'],
  [['zh-TW', 'zh', 'en'], 'en'],
  [['zh-Hant-HK', 'de-AT', 'zh'], 'de'],
  [['zh-TW', 'zh', 'zh-CN'], 'zh-Hans'],
  [['not a tag', 'de'], 'de'],
  [['pl'], 'en'],
  [[], 'en'],
])('a phone that lists %j is shown %s', (wanted, tag) => {
  expect(chooseLanguage(wanted, OFFERED)).toBe(tag);
});
