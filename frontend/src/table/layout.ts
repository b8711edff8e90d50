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
  /** How far its index shrinks to fit that. It goes in steps, so that few moves repaint a column. */
  readonly indexScale: number;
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

/** The thinnest strip that can be read: its index is 10 px tall. */
export const MIN_STRIP = 13;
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

/** `cover` is a part of the view's foot that something hides. Columns that reach it close up. */
export function layOut(
  position: Position,
  view: Size,
  { largeIndex, leftHanded }: Pick<TableOptions, "largeIndex" | "leftHanded">,
  cover: Box | null = null,
): Layout {
  const margin = clamp(Math.min(view.width, view.height) * 0.018, 4, 40);
  const above = foundationsAbove(position, view, margin, leftHanded);
  const beside = foundationsBeside(position, view, margin, leftHanded);
  const { card, pitch, columns, foundations } =
    beside.card.width > above.card.width ? beside : above;
  const usual = Math.max(card.width * 0.25, Math.min(24, 6 + card.width * 0.35));
  const band = Math.min(card.width * 0.54, usual * (largeIndex ? 1.35 : 1));
  const footAt = ({ x }: Point) =>
    cover && x < cover.x + cover.width && cover.x < x + card.width ? cover.y : view.height;
  const endOf = ({ y, tops }: PileLayout) => (tops.at(-1) ?? y) + card.height + margin;
  const piles = [
    ...position.columns.map((column, at) => {
      const origin = columns[at] as Point;
      const downTo = (foot: number) =>
        spread(column, origin, foot - margin - origin.y - card.height, card, band);
      const whole = downTo(view.height);
      return endOf(whole) > footAt(origin) ? downTo(footAt(origin)) : whole;
    }),
    ...position.foundations.map((cards, at) => {
      const origin = foundations[at] as Point;
      return { ...origin, tops: cards.map(() => origin.y), strip: band, indexScale: 1 };
    }),
  ];
  const overflow = Math.max(0, ...piles.map((pile) => endOf(pile) - footAt(pile)));
  const size = { width: view.width, height: view.height + Math.floor(overflow) };
  return { card, band, pitch, piles, size, home: around(foundations, card, margin) };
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
  const height = Math.floor(Math.min(tallest, width * 1.45));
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
  band: number,
): PileLayout {
  const covered = Math.max(0, cards.length - down - 1);
  const roomy = Math.max(band * 1.2, Math.min(36, card.height * 0.48, room / 11));
  const edge = clamp(
    (room - covered * band) / (down || 1),
    Math.max(MIN_EDGE, card.width * 0.04),
    Math.min(card.height * 0.14, room / 36),
  );
  const thinnest = Math.max(MIN_STRIP, band * 0.42);
  const strip = clamp((room - down * edge) / (covered || 1), thinnest, roomy);
  const tops = cards.map(
    (_, at) => origin.y + Math.min(at, down) * edge + Math.max(0, at - down) * strip,
  );
  const steps = strip > thinnest ? Math.floor((strip / band) * 8 + 0.25) / 8 : 0;
  return { ...origin, tops, strip, indexScale: clamp(steps, thinnest / band, 1) };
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
