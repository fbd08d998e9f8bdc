import * as v from 'valibot';
import {
  DICE_KINDS,
  HEAD_START_LIMIT,
  LEVELS,
  MAX_PLAYERS,
  type Challenge,
  type Player,
  type Setup,
} from '../../rules/game/game';
import { HOUSE_FIELDS, readHouseRules, type HouseRules } from '../../rules/house';
import { RULESET_IDS } from '../../rules/rulesets';
import { CountSchema, listOf, NameSchema, SeedSchema, upTo } from './values';

// The order of the fields here is the order in `setupText`, which stored ids hold a hash of. Keep
// it, and make any new field optional.

/** The rules own these types. A field that is added there does not compile until it is here too. */
type EntriesOf<Shape> = { [Field in keyof Shape]-?: v.GenericSchema<unknown, Shape[Field]> };

export const PlayerSchema = v.object({
  name: NameSchema,
  level: v.nullable(v.picklist(LEVELS)),
  headStart: v.optional(upTo(HEAD_START_LIMIT)),
  colour: v.optional(upTo(MAX_PLAYERS - 1)),
  wins: v.optional(CountSchema),
} satisfies EntriesOf<Player>);

const ChallengeSchema = v.object({
  date: v.nullable(v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d$/))),
  /** A friend's total. Only format 1 wrote one: see rivals.ts. */
  rival: v.nullable(v.object({ name: NameSchema, total: CountSchema })),
  practice: v.boolean(),
} satisfies EntriesOf<Challenge & { rival: unknown }>);

/** Any that fit some ruleset, in a fixed order. Those that do not fit the game have no effect. */
export const HouseSchema = v.pipe(
  v.custom<HouseRules>(
    (house) =>
      typeof house === 'object' &&
      !!house &&
      RULESET_IDS.some((rules) => readHouseRules(rules, house).ok),
  ),
  v.transform((house): HouseRules =>
    Object.fromEntries(
      HOUSE_FIELDS.filter((field) => field in house).map((field) => [field, house[field]]),
    ),
  ),
);

export const SetupSchema = v.object({
  rules: v.picklist(RULESET_IDS),
  dice: v.picklist(DICE_KINDS),
  seed: SeedSchema,
  players: v.pipe(
    listOf(PlayerSchema),
    v.minLength(1),
    v.maxLength(MAX_PLAYERS),
    // Not by `nameKey`, which a game may be older than.
    v.check((players) => new Set(players.map(({ name }) => name)).size === players.length),
  ),
  hints: v.boolean(),
  challenge: v.nullable(ChallengeSchema),
  house: v.optional(HouseSchema),
} satisfies EntriesOf<Setup>);

type StoredSetup = v.InferOutput<typeof SetupSchema>;

/** With `earlier`, a game is being set up again, and keeps the friend's total that it had. */
export const storedSetup = (
  setup: Setup,
  earlier?: Pick<StoredSetup, 'challenge'>,
): StoredSetup => ({
  ...setup,
  challenge: setup.challenge && { rival: earlier?.challenge?.rival ?? null, ...setup.challenge },
});

/** The same text for equal setups, whatever the order of their keys. */
export const setupText = (setup: StoredSetup): string =>
  JSON.stringify(v.parse(SetupSchema, setup));
