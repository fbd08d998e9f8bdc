export const BACK = 'M15 5l-7 7 7 7';
export const ONWARD = 'M9 5l7 7-7 7';
export const UP = 'M12 19V5M6 11l6-6 6 6';
export const CLOSE = 'M6 6l12 12M18 6L6 18';
export const MENU = 'M4 7h16M4 12h16M4 17h16';
export const UNDO = 'M8 4L4 8l4 4M4 8h10a6 6 0 010 12H9';
export const HINT = 'M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8z';
export const TROPHY =
  'M7 4h10v6a5 5 0 01-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8';
export const CLOCK = 'M12 7v5l3 2M12 3a9 9 0 100 18 9 9 0 000-18';
export const SLIDERS = 'M4 7h16M4 17h16M9 4v6M15 14v6';
export const QUESTION = 'M8 8a4 4 0 116 3.5c-1 .7-2 1.3-2 3.5M12 20v.1';
export const CALENDAR = 'M4 6h16v14H4zM4 11h16M8 3v4M16 3v4';
export const TICK = 'M5 12.5l4.5 4.5L19 7';
export const FLAME =
  'M12 3c1 4 6 6 6 12a6 6 0 01-12 0c0-2 1-4 2.5-5 0 2 1 2.5 1.5 2.5C11 10 10 6 12 3z';
export const PHONES = 'M2 4h8v14H2zM14 6h8v14h-8zM6 15v.1M18 17v.1';
export const BACKSPACE = 'M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5';

/** Those that face the other way in a language that runs from right to left. */
export const MIRRORED: ReadonlySet<string> = new Set([BACK, ONWARD, UNDO, BACKSPACE, QUESTION]);
