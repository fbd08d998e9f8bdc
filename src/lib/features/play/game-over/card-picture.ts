import { listedDate } from '$lib/features/challenge/daily/listed-date';
import { t } from '$lib/i18n';
import { isRightToLeft } from '$lib/i18n/direction';
import { formatDate, formatFacts, formatNumber, formatSigned } from '$lib/i18n/formats';
import { boxName, totalText } from '$lib/i18n/game-words';
import { rulesName } from '$lib/i18n/house-words';
import { isolatedName } from '$lib/i18n/player-names';
import type { BoxRule } from '$lib/rules/card/boxes';
import {
  cardTotal,
  columnTotals,
  entryAt,
  hasHousePoints,
  houseTotal,
  type Card,
} from '$lib/rules/card/card';
import { endsEarly, seatAt, type Game } from '$lib/rules/game/game';
import type { Box } from '$lib/rules/rulesets';
import { standings } from '$lib/rules/standings/standings';
import { columnHeading } from '$lib/ui/scorecard/column-heading';

// The light theme, whatever the phone's: a picture is seen on other people's screens.
const FELT = '#12463a';
const PAPER = '#f8f3e7';
const SUNKEN = '#ece4d1';
const INK = '#1b2421';
const MUTED = '#56605b';
const GOLD = '#ffc53d';
const ON_FELT = '#fffdf6';

const WIDTH = 360;
const SHARPNESS = 3;
const MARGIN = 20;
const HEAD = 104;
const ROW = 24;
const COLUMN = 64;

interface Row {
  readonly name: string;
  readonly figures: readonly (number | string)[];
  readonly shaded?: boolean;
}

function rowsOf(card: Card): Row[] {
  const { columns, boxes } = card.rules;
  const boxRow = ({ box }: BoxRule<Box>): Row => ({
    name: boxName(box),
    figures: columns.map((column) => {
      const entry = entryAt(card, { box, column });
      return entry ? entry.points * column : '–';
    }),
  });
  const sumRow = (part: 'bonus' | 'extra' | 'total'): Row => ({
    name: t.card.sums[part](),
    figures: columns.map((column) => columnTotals(card, column)[part]),
    shaded: true,
  });
  const addedRow = (name: string, points: number): Row => ({
    name,
    figures: [formatSigned(points)],
  });
  const totalsWithAdditions: Row[] = [
    ...(columns.length > 1 ? [sumRow('total')] : []),
    ...(hasHousePoints(card) ? [addedRow(t.housePoints.title(), houseTotal(card))] : []),
    ...(card.headStart ? [addedRow(t.card.headStart(), card.headStart)] : []),
    { name: t.card.grandTotal(), figures: [cardTotal(card)], shaded: true },
  ];
  return [
    { name: '', figures: columns.map((column) => columnHeading(card.rules, column)) },
    ...boxes.filter(({ face }) => face).map(boxRow),
    sumRow('bonus'),
    ...boxes.filter(({ face }) => !face).map(boxRow),
    ...(card.entries.some((entry) => entry?.extra) ? [sumRow('extra')] : []),
    ...(hasHousePoints(card) || card.headStart ? totalsWithAdditions : [sumRow('total')]),
  ];
}

/** What kind of game it was, with whatever sets its total apart. */
export function captionOf(game: Game, seat: number, finishedAt: number): string {
  const { dice, challenge } = game.setup;
  return formatFacts([
    challenge?.date ? t.picture.daily() : rulesName(game.rules),
    formatDate(listedDate(challenge, finishedAt), 'withYear'),
    dice === 'real' && t.picture.realDice(),
    challenge?.practice && seat === 0 && t.picture.practice(),
    endsEarly(game) && (seat === 0 || !challenge) && t.picture.finishedEarly(),
    seatAt(game, seat).hinted && t.picture.withHints(),
    seatAt(game, seat).takenOver && t.gameOver.takenOver(),
    game.seats.some(({ card }) => hasHousePoints(card)) && t.housePoints.mark(),
  ]);
}

/** One player's card, with the standings under it, as a PNG. Null if the browser cannot draw it. */
export async function drawCard(game: Game, seat: number, finishedAt: number): Promise<Blob | null> {
  const { name, card } = seatAt(game, seat);
  const rows = rowsOf(card);
  const players = game.seats.length > 1 ? standings(game) : [];
  const foot = HEAD + rows.length * ROW + 18;
  const height = foot + (players.length > 0 ? players.length * ROW + 20 : 0);

  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [WIDTH * SHARPNESS, height * SHARPNESS];
  const pen = canvas.getContext('2d');
  if (!pen) return null;
  pen.scale(SHARPNESS, SHARPNESS);
  pen.direction = isRightToLeft() ? 'rtl' : 'ltr';
  pen.textBaseline = 'middle';
  const { fontFamily } = getComputedStyle(document.body);

  const band = (colour: string, top: number, depth: number): void => {
    pen.fillStyle = colour;
    pen.fillRect(0, top, WIDTH, depth);
  };
  const ink = (colour: string, size: number, weight = 700): void => {
    pen.fillStyle = colour;
    pen.font = `${weight} ${size}px ${fontFamily}`;
  };
  const across = (fromStart: number): number => (isRightToLeft() ? WIDTH - fromStart : fromStart);
  /** Text that is too long for its room is squeezed. */
  const atStart = (text: string, y: number, room = WIDTH - 2 * MARGIN, indent = 0): void => {
    pen.textAlign = 'start';
    pen.fillText(text, across(MARGIN + indent), y, room);
  };
  const atEnd = (text: number | string, y: number, inset = 0): void => {
    pen.textAlign = 'end';
    pen.fillText(
      typeof text === 'number' ? formatNumber(text) : text,
      across(WIDTH - MARGIN - inset),
      y,
    );
  };

  band(FELT, 0, height);
  band(PAPER, HEAD, foot - HEAD);
  ink(GOLD, 15, 900);
  atStart(t.common.appName(), 22);
  ink(GOLD, 36, 900);
  atEnd(totalText({ total: cardTotal(card), housePoints: hasHousePoints(card) }), 54);
  ink(ON_FELT, 24, 800);
  atStart(isolatedName(name), 54, 205);
  ink(ON_FELT, 13, 400);
  atStart(captionOf(game, seat, finishedAt), 85);

  rows.forEach(({ name: label, figures, shaded }, at) => {
    const y = HEAD + 6 + (at + 0.5) * ROW;
    if (shaded) band(SUNKEN, y - ROW / 2 - 1, ROW);
    ink(INK, 14, shaded ? 700 : 400);
    atStart(label, y);
    ink(label ? INK : MUTED, label ? 16 : 13);
    figures.forEach((figure, column) => atEnd(figure, y, (figures.length - 1 - column) * COLUMN));
  });

  players.forEach((standing, at) => {
    const y = foot + 11 + (at + 0.5) * ROW;
    ink(standing.rank === 1 ? GOLD : ON_FELT, 15);
    atStart(standing.rank ? formatNumber(standing.rank) : '–', y);
    atStart(isolatedName(standing.name), y, 240, 20);
    atEnd(totalText(standing), y);
  });

  return new Promise((resolve) => canvas.toBlob(resolve));
}
