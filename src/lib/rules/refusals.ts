import type { Cell } from './card/card';
import type { Dice } from './dice/dice';
import type { Box, RulesetId } from './rulesets';
import type { JokerRefusal } from './rulesets/ruleset';

export type { JokerRefusal };

export type NameRefusal =
  | { readonly code: 'blankName' }
  | { readonly code: 'nameTooLong'; readonly limit: number }
  | { readonly code: 'nameTaken'; readonly name: string };

/** Why the rules say no: a code, with the values that a sentence about it needs. */
export type Refusal =
  | JokerRefusal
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
