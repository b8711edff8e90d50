/**
 * Works out the size of the cards and where each lies, for a position and a view size. A card's
 * "index" is the rank and suit in its corner. Its "strip" is the part that shows while another card
 * covers it.
 */
import type { Column, Position } from "../engine";
import type { TableOptions } from "./types";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Box = Point & Size;

export interface PileLayout extends Point {
  /** The top edge of each card. */
  readonly tops: readonly number[];
  /** How much of a covered face-up card shows. */
  readonly strip: number;
  /**
   * The height of a covered card's index. It takes only a few values, since each needs new images.
   */
  readonly indexHeight: number;
}

/** Where everything lies, in CSS pixels from the table's top left corner. */
export interface Layout {
  readonly card: Size;
  /** The height of an index at full size. In a thinner strip the index shrinks. */
  readonly fullIndexHeight: number;
  /** The distance from one column's left edge to the next column's. */
  readonly columnSpacing: number;
  readonly piles: readonly PileLayout[];
  /** The foundations with a margin around them. */
  readonly foundationArea: Box;
  /** The view's size, but taller when a column cannot fit and the table scrolls. */
  readonly size: Size;
}

/**
 * The thinnest strips, without and with the `largeIndex` option. The rank that is drawn in a strip
 * is two thirds of the strip's height.
 */
export const MIN_STRIP = 13;
export const MIN_LARGE_STRIP = 21;
/** The heights to which an index can shrink. Each is 8% larger than the one before. */
const INDEX_STEPS = Array.from({ length: 24 }, (_, step) => MIN_STRIP * 1.08 ** step);
const MIN_FACE_DOWN_STRIP = 2.5;
/** A number of cards that a column often reaches in play. */
const LONG_COLUMN = 25;
/**
 * The gap between the columns and the foundations beside them, as a share of the column spacing.
 */
const FOUNDATION_GAP = 0.25;

/** The room for a number above a column, in pixels. */
const COLUMN_NUMBER_HEIGHT = 12;

const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

/** The card size and the top left corner of each pile, for one placement of the foundations. */
interface Arrangement {
  readonly card: Size;
  readonly columnSpacing: number;
  readonly columns: readonly Point[];
  readonly foundations: readonly Point[];
}

/** The heights that an index may have. */
interface IndexSizes {
  readonly fullIndexHeight: number;
  readonly thinnest: number;
  readonly steps: readonly number[];
}

type LayoutOptions = Pick<
  TableOptions,
  "largeIndex" | "leftHanded" | "foundations" | "numberedColumns"
>;

/**
 * Lays a position out. `covers` are the areas at the bottom of the view that notices hide. The
 * columns that would reach into them are laid out more tightly.
 */
export function layOut(
  position: Position,
  view: Size,
  { largeIndex, leftHanded, foundations: placement, numberedColumns }: LayoutOptions,
  covers: readonly Box[] = [],
): Layout {
  const margin = clamp(Math.min(view.width, view.height) * 0.018, 4, 40);
  const above = foundationsAbove(position, view, margin, leftHanded);
  const beside = foundationsBeside(position, view, margin, leftHanded);
  const isBeside =
    placement === "auto" ? isBetterBeside(above, beside, view) : placement === "side";
  const { card, columnSpacing, columns, foundations } = isBeside ? beside : above;
  const sizes = indexSizes(card, largeIndex);
  const { fullIndexHeight } = sizes;
  const bottomLimitAt = ({ x }: Point) => visibleHeightAt({ x, width: card.width }, view, covers);
  const endOf = ({ y, tops }: PileLayout) => (tops.at(-1) ?? y) + card.height + margin;
  const piles = [
    ...position.columns.map((column, at) => {
      const { x, y } = columns[at] as Point;
      const origin = { x, y: numberedColumns ? y + COLUMN_NUMBER_HEIGHT : y };
      const fitAbove = (bottom: number) =>
        layOutColumn(column, origin, bottom - margin - origin.y - card.height, card, sizes);
      const whole = fitAbove(view.height);
      return endOf(whole) > bottomLimitAt(origin) ? fitAbove(bottomLimitAt(origin)) : whole;
    }),
    ...position.foundations.map((cards, at) => {
      const origin = foundations[at] as Point;
      return {
        ...origin,
        tops: cards.map(() => origin.y),
        strip: fullIndexHeight,
        indexHeight: fullIndexHeight,
      };
    }),
  ];
  const overflow = Math.max(0, ...piles.map((pile) => endOf(pile) - bottomLimitAt(pile)));
  const size = { width: view.width, height: view.height + Math.floor(overflow) };
  return {
    card,
    fullIndexHeight,
    columnSpacing,
    piles,
    size,
    foundationArea: boxAround(foundations, card, margin),
  };
}

/** How far down the view a pile can be seen, before a notice or the view's edge hides it. */
export function visibleHeightAt(
  { x, width }: Pick<Box, "x" | "width">,
  view: Size,
  covers: readonly Box[],
): number {
  const inTheWay = covers.filter((cover) => x < cover.x + cover.width && cover.x < x + width);
  return Math.min(view.height, ...inTheWay.map((cover) => cover.y));
}

/**
 * The foundations go wherever they leave the cards larger. But on a low, wide screen, a row of them
 * on top would leave too little height for the columns, and that matters more.
 */
function isBetterBeside(above: Arrangement, beside: Arrangement, view: Size): boolean {
  const { card, columns } = above;
  const longColumnEnd = Number(columns[0]?.y) + (LONG_COLUMN - 1) * MIN_STRIP + card.height;
  const isTooLow = view.width > view.height && longColumnEnd > view.height;
  return isTooLow || beside.card.width > card.width;
}

/**
 * The large index's steps include all those of the usual index, so that turning `largeIndex` on
 * never makes an index smaller.
 */
function indexSizes({ width }: Size, large: boolean): IndexSizes {
  const widest = width * 0.54;
  const wanted = Math.max(width * 0.25, Math.min(24, 6 + width * 0.35));
  const usual = Math.min(widest, wanted);
  const fullIndexHeight = large
    ? Math.max(MIN_LARGE_STRIP, Math.min(widest, wanted * 1.35))
    : usual;
  const thinnest = Math.max(large ? MIN_LARGE_STRIP : MIN_STRIP, fullIndexHeight * 0.42);
  return { fullIndexHeight, thinnest, steps: [...INDEX_STEPS, usual, thinnest, fullIndexHeight] };
}

/** For upright screens: a row of foundations on top, and cards as tall as the height allows. */
function foundationsAbove(
  position: Position,
  view: Size,
  margin: number,
  isLeftHanded: boolean,
): Arrangement {
  const count = position.columns.length;
  // A card is at least 1.4 times as tall as it is wide. Narrow cards may be taller than that.
  const tallest = view.height / 5.6;
  const columnSpacing = Math.min((view.width - margin) / count, tallest);
  const width = Math.floor(
    Math.min(columnSpacing - Math.max(2, columnSpacing * 0.16 - 6), tallest / 1.4),
  );
  const height = Math.round(
    clamp(tallest, width * 1.4, width * clamp(2.15 - width / 90, 1.42, 1.72)),
  );
  const x = (column: number) =>
    (view.width - width) / 2 + (column - (count - 1) / 2) * columnSpacing;
  const first = isLeftHanded ? 0 : count - position.foundations.length;
  return {
    card: { width, height },
    columnSpacing,
    columns: position.columns.map((_, at) => ({ x: x(at), y: height + margin * 2.6 })),
    foundations: position.foundations.map((_, at) => ({ x: x(first + at), y: margin })),
  };
}

/**
 * For wide screens: foundations at the side, one suit a row, so the columns get the whole height.
 */
function foundationsBeside(
  position: Position,
  view: Size,
  margin: number,
  isLeftHanded: boolean,
): Arrangement {
  const count = position.columns.length;
  const { decks } = position.variant;
  const across = count + decks + FOUNDATION_GAP;
  const tallest = (view.height - margin * 5) / 4;
  const widest = (view.width - margin) / across;
  const width = Math.floor(Math.min(widest * 0.91, tallest / (tallest < 100 ? 1.25 : 1.42)));
  const height = Math.floor(Math.min(tallest, width * (view.width < view.height ? 1.7 : 1.45)));
  const columnSpacing = Math.min(widest, width * 1.36);
  const x = (column: number) =>
    (view.width - width) / 2 + (column - (across - 1) / 2) * columnSpacing;
  return {
    card: { width, height },
    columnSpacing,
    columns: position.columns.map((_, at) => ({
      x: x(isLeftHanded ? at + decks + FOUNDATION_GAP : at),
      y: margin,
    })),
    foundations: position.foundations.map((_, at) => ({
      x: x((isLeftHanded ? 0 : count + FOUNDATION_GAP) + (at % decks)),
      y: margin + Math.floor(at / decks) * (height + margin),
    })),
  };
}

/**
 * Fits a column's strips into the height `room`. The strips of face-down cards shrink first, before
 * any index has to.
 */
function layOutColumn(
  { cards, down }: Column,
  origin: Point,
  room: number,
  card: Size,
  { fullIndexHeight, thinnest, steps }: IndexSizes,
): PileLayout {
  const covered = Math.max(0, cards.length - down - 1);
  const widestStrip = Math.max(fullIndexHeight * 1.2, Math.min(36, card.height * 0.48, room / 11));
  const faceDownStrip = clamp(
    (room - covered * fullIndexHeight) / (down || 1),
    Math.max(MIN_FACE_DOWN_STRIP, card.width * 0.04),
    Math.min(card.height * 0.14, room / 36),
  );
  const strip = clamp((room - down * faceDownStrip) / (covered || 1), thinnest, widestStrip);
  const tops = cards.map(
    (_, at) => origin.y + Math.min(at, down) * faceDownStrip + Math.max(0, at - down) * strip,
  );
  const indexHeight = Math.max(...steps.filter((step) => step <= Math.min(strip, fullIndexHeight)));
  return { ...origin, tops, strip, indexHeight };
}

function boxAround(slots: readonly Point[], card: Size, margin: number): Box {
  const first = slots[0] as Point;
  const last = slots.at(-1) as Point;
  return {
    x: first.x - margin,
    y: first.y - margin,
    width: last.x - first.x + card.width + 2 * margin,
    height: last.y - first.y + card.height + 2 * margin,
  };
}
