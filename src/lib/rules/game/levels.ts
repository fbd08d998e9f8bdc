export const LEVELS = ['easy', 'medium', 'expert'] as const;
export type Level = (typeof LEVELS)[number];
