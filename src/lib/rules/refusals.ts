import type { Cell } from './card/card';
import type { Dice } from './dice/dice';
import type { Box, RulesetId } from './rulesets';
import type { JokerRefusal, OrderRefusal } from './rulesets/ruleset';

/** Why these dice may not go in an open cell. With real dice it is only a warning. */
export type OfferRefusal = JokerRefusal | OrderRefusal<Box>;

export type NameRefusal =
  | { readonly code: 'blankName' }
  | { readonly code: 'computersName' }
  | { readonly code: 'nameTooLong'; readonly limit: number }
  | { readonly code: 'nameTaken'; readonly name: string };

/** Why the rules say no: a code, with the values that a sentence about it needs. */
export type Refusal =
  | OfferRefusal
  | NameRefusal
  | {
      readonly code:
        | 'gameOver'
        | 'gameNotOver'
        | 'housePointsNeedRealDice'
        | 'noSuchHouseEntry'
        | 'rollFirst'
        | 'rollBeforeHolding'
        | 'noRollsLeft'
        | 'allHeld'
        | 'heldDieChanged'
        | 'diceNotRolled'
        | 'appDiceGame'
        | 'realDiceGame'
        | 'correctionNeedsRealDice'
        | 'joinNeedsRealDice'
        | 'cannotBeRemoved'
        | 'nothingToClear'
        | 'nothingToUndo'
        | 'noSuchPlayer'
        | 'noSuchBox'
        | 'hintsOff'
        | 'lastPlayerCannotLeave'
        | 'alreadyLastRound';
    }
  | {
      readonly code:
        | 'anotherPlayersTurn'
        | 'playerHasLeft'
        | 'alreadyLeft'
        | 'alreadyPlaying'
        | 'playedLastRound'
        | 'mustCatchUp'
        | 'beyondLastRound';
      readonly name: string;
    }
  | {
      readonly code:
        'tooManyPlayers' | 'housePointsOutOfRange' | 'noteTooLong' | 'tooManyHouseEntries';
      readonly limit: number;
    }
  | { readonly code: 'cannotEndAfter'; readonly round: number }
  | { readonly code: 'noSuchColumn'; readonly column: number }
  | { readonly code: 'alreadyFilled'; readonly rules: RulesetId; readonly cell: Cell }
  | {
      readonly code: 'impossiblePoints';
      readonly box: Box;
      readonly points: number;
      readonly dice: Dice | null;
    }
  | {
      readonly code: 'impossibleExtra';
      readonly box: Box;
      readonly points: number;
      readonly extra: number;
    };
