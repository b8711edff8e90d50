import { type Card, rankOf, suitOf } from "../../engine";
import {
  cardBack,
  cornerRadius,
  faceBackground,
  HALO_HIGHLIGHTS,
  paintMargin,
  slotBackground,
} from "../art/backgrounds";
import type { FaceColours } from "../art/colours";
import { type Context2D, type Drawing, draw, placed } from "../art/drawing";
import { bodyArt, type FaceGeometry, showsWhenCovered } from "../art/face";
import { INDEX_HEIGHT, type IndexStyle, indexArt } from "../art/shapes";
import { slotArt } from "../art/slots";
import type { Size } from "../layout";
import type { CardBack } from "../types";

/** Everything that affects how the cards of one table are drawn. */
export interface CardStyle extends IndexStyle {
  readonly card: Size;
  readonly fullIndexHeight: number;
  readonly back: CardBack;
  readonly colours: FaceColours;
  /** Canvas pixels per CSS pixel. */
  readonly ratio: number;
}

/** A rendered part of a card. It extends `margin` canvas pixels beyond the card on each side. */
export interface CardImage {
  readonly image: HTMLCanvasElement;
  readonly margin: number;
}

export function renderImage(
  drawing: Drawing,
  size: Size,
  ratio: number,
  overhang = 0,
  defaultColour = "",
): CardImage {
  const margin = Math.ceil(overhang * ratio);
  const image = document.createElement("canvas");
  image.width = Math.ceil(size.width * ratio) + 2 * margin;
  image.height = Math.ceil(size.height * ratio) + 2 * margin;
  // A browser that is short of memory gives no context.
  const context: Context2D | null = image.getContext("2d");
  if (context) draw(placed(drawing, margin, margin, ratio), context, defaultColour);
  return { image, margin };
}

export const hasHalo = (highlights: readonly string[]): boolean =>
  highlights.some((highlight) => HALO_HIGHLIGHTS.includes(highlight));

/**
 * Renders each part of a card once, at the screen's resolution, so that frames only copy images.
 */
export class CardImageCache {
  readonly corner: number;
  private readonly geometry: FaceGeometry;

  private readonly images = new Map<string, CardImage>();

  constructor(readonly style: CardStyle) {
    const { card, fullIndexHeight, bold, courts } = style;
    this.corner = cornerRadius(card);
    this.geometry = {
      height: (100 * card.height) / card.width,
      fullIndexHeight: (100 * fullIndexHeight) / card.width,
      bold,
      courts,
    };
  }

  background(highlights: readonly string[]): CardImage {
    const { card, colours } = this.style;
    return this.cached(
      `paper ${highlights}`,
      () => faceBackground(card, colours.background, highlights),
      highlights,
    );
  }

  back(): CardImage {
    return this.cached("back", () => cardBack(this.style.card, this.style.back), []);
  }

  slot(expectedCard: Card | null, highlights: readonly string[]): CardImage {
    const { card } = this.style;
    const art = () => [
      slotBackground(card, highlights),
      placed(
        slotArt(expectedCard, this.style.courts),
        card.width / 2,
        card.height / 2,
        card.width / 100,
      ),
    ];
    return this.cached(`slot ${expectedCard} ${highlights}`, art, highlights, "#fbf7ec99");
  }

  /**
   * A face without its background and top index. Null for a covered card whose pips would only
   * crowd the index.
   */
  body(card: Card, covered: boolean): CardImage | null {
    if (covered && !showsWhenCovered(card, this.geometry)) return null;
    const art = () => placed(bodyArt(card, this.geometry), 0, 0, this.style.card.width / 100);
    return this.cached(`body ${card % 52}`, art, null, this.suitColourOf(card));
  }

  /** The rank and suit, sized for a strip of this height. */
  index(card: Card, height: number): CardImage {
    const { width } = this.style.card;
    const scale = height / INDEX_HEIGHT;
    const art = () =>
      placed(indexArt(rankOf(card), suitOf(card), this.style, width / scale), 0, 0, scale);
    const size = { width: Math.min(width, height * 1.75), height };
    return this.cached(`index ${card % 52} ${height}`, art, null, this.suitColourOf(card), size);
  }

  /** Frees the images now. Safari limits canvas memory, and is slow to collect unused canvases. */
  discard(): void {
    for (const { image } of this.images.values()) image.width = 0;
  }

  private suitColourOf(card: Card): string {
    return this.style.colours.suitColours[suitOf(card)] as string;
  }

  /**
   * Renders an image, or returns the one already stored under `key`. `highlights` is null for a
   * part that stays inside the card, and so needs no margin.
   */
  private cached(
    key: string,
    art: () => Drawing,
    highlights: readonly string[] | null,
    defaultColour = "",
    size = this.style.card,
  ): CardImage {
    let image = this.images.get(key);
    if (!image) {
      const overhang = highlights ? paintMargin(size, hasHalo(highlights)) : 0;
      image = renderImage(art(), size, this.style.ratio, overhang, defaultColour);
      this.images.set(key, image);
    }
    return image;
  }
}
