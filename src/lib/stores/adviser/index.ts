// Stands in until the strategy's worker exists: the game reports that it could not be loaded.
export const advise = (): Promise<never> => Promise.reject(new Error('No strategy yet.'));
export const computerMove = advise;
