// What the game screen needs only for real dice.
export { default as HouseDialog } from '../house-points/HouseDialog.svelte';
export { default as EntryDialog } from './EntryDialog.svelte';
export { default as RealDiceTray } from './RealDiceTray.svelte';
export { correctEntries, writeEntry } from './writing';
