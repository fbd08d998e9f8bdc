import * as v from 'valibot';
import { firstOfEach } from '../rules/lists';
import { nameKey } from '../rules/players/names';
import { RULESET_IDS } from '../rules/rulesets';
import { put, type Reading, type Writing } from './database';
import { HouseSchema, SetupSchema } from './format/setup';
import { CountSchema, isObject, listOf, NameSchema, SeedSchema } from './format/values';
import { FORMAT, isNewer } from './format/version';
import { quarantine } from './quarantine/records';

const SettingsSchema = v.object({
  theme: v.picklist(['system', 'light', 'dark']),
  /** A language's tag. Null follows the phone, and so does a tag that has no catalogue. */
  language: v.nullable(v.pipe(v.string(), v.regex(/^[a-z]{2,3}(-[a-z\d]{2,8}){0,3}$/i))),
  largeCard: v.boolean(),
  /** The people who have the large card even when not everybody has. */
  largeCardFor: listOf(NameSchema),
  sound: v.boolean(),
  vibration: v.boolean(),
  /** Whether the dice tumble. */
  animation: v.boolean(),
  /** Whether the app's dice are shown lowest first. The log keeps them as they fell. */
  sortDice: v.boolean(),
  /** Where Roll is. Null is the side from which the language is read. */
  rollSide: v.nullable(v.picklist(['left', 'right'])),
  /** The quicker ways to hold dice that have been taught, or used. */
  knownTips: listOf(v.picklist(['stroke', 'longPress'])),
  celebration: v.boolean(),
  pace: v.picklist(['slow', 'normal', 'fast', 'skip']),
  coach: v.boolean(),
  /** Whether single keys, such as R to roll, do anything. */
  shortcuts: v.boolean(),
  /** The setup of the last game begun, which the next one starts from. */
  lastTable: v.nullable(v.omit(SetupSchema, ['seed', 'challenge'])),
  /** The house rules last chosen for each game. One with jokers shares those of its plain game. */
  houseRules: v.record(v.picklist(RULESET_IDS), HouseSchema),
  /** Newest first. */
  knownNames: listOf(NameSchema),
  /** The seeds of deleted games that a challenge could bring back. Other seeds are in their games. */
  playedSeeds: listOf(SeedSchema),
  iosNoteSeen: v.boolean(),
  /** How many quarantined records the home screen has been told not to mention again. */
  setAsideSeen: CountSchema,
  lastBackupAt: v.nullable(CountSchema),
});

export type Settings = Readonly<v.InferOutput<typeof SettingsSchema>>;

/** A record or a backup may leave out any setting. */
export const SomeSettingsSchema = v.partial(SettingsSchema);

export const DEFAULT_SETTINGS: Settings = {
  theme: 'system',
  language: null,
  largeCard: false,
  largeCardFor: [],
  sound: false,
  vibration: true,
  animation: true,
  sortDice: false,
  rollSide: null,
  knownTips: [],
  celebration: true,
  pace: 'normal',
  coach: false,
  shortcuts: true,
  lastTable: null,
  houseRules: {},
  knownNames: [],
  playedSeeds: [],
  iosNoteSeen: false,
  setAsideSeen: 0,
  lastBackupAt: null,
};

export const SETTINGS_KEY = 'settings';

/** The settings that a record holds and that pass their checks: one bad value spoils no other. */
export function validSettings(stored: unknown): Partial<Settings> {
  if (!isObject(stored)) return {};
  return Object.fromEntries(
    Object.entries(SettingsSchema.entries).flatMap(([name, schema]) => {
      const { success, output } = v.safeParse(schema, stored[name]);
      return success ? [[name, output]] : [];
    }),
  );
}

/** Only those that have been chosen on this device. */
export const readSettings = async (transaction: Reading<'settings'>): Promise<Partial<Settings>> =>
  validSettings(await transaction.objectStore('settings').get(SETTINGS_KEY));

/** Settings that were chosen apart: the lists and house rules of both, and otherwise `first` stands. */
export function joinSettings(
  first: Partial<Settings>,
  second: Partial<Settings>,
): Partial<Settings> {
  const both = <Item extends string>(
    own: readonly Item[] = [],
    more: readonly Item[] = [],
  ): Item[] => [...own, ...firstOfEach(more, nameKey, own)];
  return {
    ...second,
    ...first,
    knownNames: both(first.knownNames, second.knownNames),
    largeCardFor: both(first.largeCardFor, second.largeCardFor),
    knownTips: both(first.knownTips, second.knownTips),
    playedSeeds: both(first.playedSeeds, second.playedSeeds),
    houseRules: { ...second.houseRules, ...first.houseRules },
  };
}

export interface SettingsChange {
  readonly settings?: Partial<Settings>;
  /** It was made while the stored settings could not be read, so it takes nothing from their lists. */
  readonly blind?: boolean;
}

export function settingsAfter(
  before: Partial<Settings>,
  { settings = {}, blind }: SettingsChange,
): Partial<Settings> {
  if (blind) return joinSettings(settings, before);
  // A seed that has been played stays played, whichever tab writes last.
  const playedSeeds = new Set([...(before.playedSeeds ?? []), ...(settings.playedSeeds ?? [])]);
  return { ...before, ...settings, playedSeeds: [...playedSeeds] };
}

/** Changes some settings and leaves the rest, which another tab may have changed. */
export async function putSettings(
  transaction: Writing<'settings' | 'aside'>,
  change: SettingsChange,
): Promise<void> {
  const stored = await transaction.objectStore('settings').get(SETTINGS_KEY);
  if (isNewer(stored)) throw new DOMException('The settings are newer.', 'VersionError');
  const whole = isObject(stored) && v.is(SomeSettingsSchema, stored);
  if (stored !== undefined && !whole) quarantine(transaction, stored, { code: 'damagedSettings' });
  const next = settingsAfter(validSettings(stored), change);
  // A later release of this format may have added settings, which are kept.
  put(transaction, 'settings', { ...(whole && stored), ...next, format: FORMAT }, SETTINGS_KEY);
}
