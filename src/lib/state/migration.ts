import { checkGamesSoon } from './quarantine';

/** Goes with its last caller, App.svelte. */
export const keepMigrated = checkGamesSoon;
