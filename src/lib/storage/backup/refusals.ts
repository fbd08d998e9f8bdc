import type { StorageFailure } from '../failure';
import type { Damage } from '../format/game-record';
import type { Unplayable } from '../format/playable';

/** Why a file is not restored. */
export type BackupRefusal =
  | {
      readonly code:
        | 'unreadable'
        | 'empty'
        | 'foreign'
        | 'unmarkedUtf16'
        | 'twoBackups'
        | 'curlyQuotes'
        | 'cutShort'
        | 'tooDeep'
        | 'changed'
        | 'garbled'
        | 'newer';
    }
  | { readonly code: 'tooLarge'; readonly megabytes: number }
  | { readonly code: 'gameCount'; readonly count: number; readonly made: number }
  | { readonly code: 'changedGame'; readonly game: number; readonly count: number }
  | { readonly code: 'badField'; readonly field: string }
  | { readonly code: 'badSetting'; readonly setting: string }
  | {
      readonly code: 'damagedGame';
      /** From 1, of the `count` that the file holds. */
      readonly game: number;
      readonly count: number;
      readonly damage: Damage | Unplayable;
    };

export type RestoreError =
  BackupRefusal | { readonly code: 'storageFailed'; readonly failure: StorageFailure };
