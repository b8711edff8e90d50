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
  /** The height of such a card's index. It goes in steps, so that few sizes have to be drawn. */
  readonly index: number;
}

/** Where everything lies, in CSS pixels from the table's top left corner. */
export interface Layout {
  readonly card: Size;
  /** The strip that shows a whole index at full size. In a thinner one the index shrinks. */
  readonly band: number;
  /** From one column to the next. */
  readonly pitch: number;
  readonly piles: readonly PileLayout[];
  /** The foundations, and the felt around them. */
  readonly home: Box;
  /** The view's size, but taller when a column cannot fit and the table scrolls. */
  readonly size: Size;
}

/** The thinnest strips, without and with the large index. A rank is two thirds as tall. */
export const MIN_STRIP = 13;
export const MIN_LARGE_STRIP = 21;
const INDEX_STEPS = Array.from({ length: 24 }, (_, step) => MIN_STRIP * 1.08 ** step);
const MIN_EDGE = 2.5;
/** The room between the columns and the foundations beside them, in columns. */
const AISLE = 0.25;

const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

interface Frame {
  readonly card: Size;
  readonly pitch: number;
  readonly columns: readonly Point[];
  readonly foundations: readonly Point[];
}

/** The heights that an index may have. */
interface IndexSizes {
  readonly band: number;
  readonly thinnest: number;
  readonly steps: readonly number[];
}

type Choices = Pick<TableOptions, "largeIndex" | "leftHanded" | "foundations">;

/** `cover` is a part of the view's foot that something hides. Columns that reach it close up. */
export function layOut(
  position: Position,
  view: Size,
  { largeIndex, leftHanded, foundations: placement }: Choices,
  cover: Box | null = null,
): Layout {
  const margin = clamp(Math.min(view.width, view.height) * 0.018, 4, 40);
  const above = foundationsAbove(position, view, margin, leftHanded);
  const beside = foundationsBeside(position, view, margin, leftHanded);
  const isBeside =
    placement === "auto" ? beside.card.width > above.card.width : placement === "side";
  const { card, pitch, columns, foundations } = isBeside ? beside : above;
  const sizes = indexSizes(card, largeIndex);
  const { band } = sizes;
  const footAt = ({ x }: Point) =>
    cover && x < cover.x + cover.width && cover.x < x + card.width ? cover.y : view.height;
  const endOf = ({ y, tops }: PileLayout) => (tops.at(-1) ?? y) + card.height + margin;
  const piles = [
    ...position.columns.map((column, at) => {
      const origin = columns[at] as Point;
      const downTo = (foot: number) =>
        spread(column, origin, foot - margin - origin.y - card.height, card, sizes);
      const whole = downTo(view.height);
      return endOf(whole) > footAt(origin) ? downTo(footAt(origin)) : whole;
    }),
    ...position.foundations.map((cards, at) => {
      const origin = foundations[at] as Point;
      return { ...origin, tops: cards.map(() => origin.y), strip: band, index: band };
    }),
  ];
  const overflow = Math.max(0, ...piles.map((pile) => endOf(pile) - footAt(pile)));
  const size = { width: view.width, height: view.height + Math.floor(overflow) };
  return { card, band, pitch, piles, size, home: around(foundations, card, margin) };
}

/** The large index has every step of the usual one, so that it is never the smaller. */
function indexSizes({ width }: Size, large: boolean): IndexSizes {
  const widest = width * 0.54;
  const wanted = Math.max(width * 0.25, Math.min(24, 6 + width * 0.35));
  const usual = Math.min(widest, wanted);
  const band = large ? Math.max(MIN_LARGE_STRIP, Math.min(widest, wanted * 1.35)) : usual;
  const thinnest = Math.max(large ? MIN_LARGE_STRIP : MIN_STRIP, band * 0.42);
  return { band, thinnest, steps: [...INDEX_STEPS, usual, thinnest, band] };
}

/** Upright screens: a row of foundations on top, and cards as tall as the height allows. */
function foundationsAbove(position: Position, view: Size, margin: number, left: boolean): Frame {
  const count = position.columns.length;
  const tallest = view.height / 5.6;
  const pitch = Math.min((view.width - margin) / count, tallest);
  const width = Math.floor(Math.min(pitch - Math.max(2, pitch * 0.16 - 6), tallest / 1.4));
  const height = Math.round(
    clamp(tallest, width * 1.4, width * clamp(2.15 - width / 90, 1.42, 1.72)),
  );
  const x = (column: number) => (view.width - width) / 2 + (column - (count - 1) / 2) * pitch;
  const first = left ? 0 : count - position.foundations.length;
  return {
    card: { width, height },
    pitch,
    columns: position.columns.map((_, at) => ({ x: x(at), y: height + margin * 2.6 })),
    foundations: position.foundations.map((_, at) => ({ x: x(first + at), y: margin })),
  };
}

/** Wide screens: a suit to a row at the side, which leaves the columns the whole height. */
function foundationsBeside(position: Position, view: Size, margin: number, left: boolean): Frame {
  const count = position.columns.length;
  const { decks } = position.variant;
  const across = count + decks + AISLE;
  const tallest = (view.height - margin * 5) / 4;
  const widest = (view.width - margin) / across;
  const width = Math.floor(Math.min(widest * 0.91, tallest / (tallest < 100 ? 1.25 : 1.42)));
  const height = Math.floor(Math.min(tallest, width * (view.width < view.height ? 1.7 : 1.45)));
  const pitch = Math.min(widest, width * 1.36);
  const x = (column: number) => (view.width - width) / 2 + (column - (across - 1) / 2) * pitch;
  return {
    card: { width, height },
    pitch,
    columns: position.columns.map((_, at) => ({ x: x(left ? at + decks + AISLE : at), y: margin })),
    foundations: position.foundations.map((_, at) => ({
      x: x((left ? 0 : count + AISLE) + (at % decks)),
      y: margin + Math.floor(at / decks) * (height + margin),
    })),
  };
}

/** Fits a column's strips into `room`. Face-down cards give way before any index has to shrink. */
function spread(
  { cards, down }: Column,
  origin: Point,
  room: number,
  card: Size,
  { band, thinnest, steps }: IndexSizes,
): PileLayout {
  const covered = Math.max(0, cards.length - down - 1);
  const roomy = Math.max(band * 1.2, Math.min(36, card.height * 0.48, room / 11));
  const edge = clamp(
    (room - covered * band) / (down || 1),
    Math.max(MIN_EDGE, card.width * 0.04),
    Math.min(card.height * 0.14, room / 36),
  );
  const strip = clamp((room - down * edge) / (covered || 1), thinnest, roomy);
  const tops = cards.map(
    (_, at) => origin.y + Math.min(at, down) * edge + Math.max(0, at - down) * strip,
  );
  const index = Math.max(...steps.filter((step) => step <= Math.min(strip, band)));
  return { ...origin, tops, strip, index };
}

function around(slots: readonly Point[], card: Size, margin: number): Box {
  const first = slots[0] as Point;
  const last = slots.at(-1) as Point;
  return {
    x: first.x - margin,
    y: first.y - margin,
    width: last.x - first.x + card.width + 2 * margin,
    height: last.y - first.y + card.height + 2 * margin,
  };
}
