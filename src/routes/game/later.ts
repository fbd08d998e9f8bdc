import { fetchRecovery } from '../recovery';

// By the time that storage fails, the network may have gone too.
void fetchRecovery();

// All that a game needs only after its first roll, fetched as one piece.
export { default as Ending } from './Ending.svelte';
export { default as HintOverlay } from './HintOverlay.svelte';
export { default as RealDiceTray } from './RealDiceTray.svelte';
export { default as Sheets } from './Sheets.svelte';
export { default as Spectacle } from './Spectacle.svelte';
export { default as ComputerSeats } from './ComputerSeats.svelte';
