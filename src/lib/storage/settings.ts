import * as v from 'valibot';
import { eachOnce } from '../rules/players/names';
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

/**
 * Changes some settings and leaves the rest, which another tab may have changed. A `blind` change
 * was made while the stored settings could not be read, so its names join the stored ones.
 */
export async function putSettings(
  transaction: Writing<'settings' | 'aside'>,
  change: Partial<Settings>,
  blind = false,
): Promise<void> {
  const stored = await transaction.objectStore('settings').get(SETTINGS_KEY);
  if (isNewer(stored)) throw new DOMException('The settings are newer.', 'VersionError');
  const valid = validSettings(stored);
  const whole = isObject(stored) && v.is(SomeSettingsSchema, stored);
  if (stored !== undefined && !whole) quarantine(transaction, stored, { code: 'damagedSettings' });
  // A seed that has been played stays played, whichever tab writes last.
  const playedSeeds = [...new Set([...(valid.playedSeeds ?? []), ...(change.playedSeeds ?? [])])];
  const next = { ...(whole ? stored : valid), ...change, playedSeeds, format: FORMAT };
  if (blind)
    next.knownNames = eachOnce([...(change.knownNames ?? []), ...(valid.knownNames ?? [])]);
  put(transaction, 'settings', next, SETTINGS_KEY);
}
