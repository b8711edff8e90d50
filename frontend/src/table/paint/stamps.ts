import { type Card, rankOf, suitOf } from "../../engine";
import type { Colours } from "../art/colours";
import { type Drawing, draw, type Pen, placed } from "../art/drawing";
import { bodyArt, type Cut, showsWhenCovered } from "../art/face";
import { backPaper, cornerOf, facePaper, HALOS, reachOf, slotPaper } from "../art/paper";
import { INDEX_HEIGHT, indexMark, JACK, type Lettering } from "../art/shapes";
import { slotArt } from "../art/slots";
import type { Size } from "../layout";
import type { CardBack } from "../types";

/** All that decides how the cards of one table are drawn. */
export interface Look extends Lettering {
  readonly card: Size;
  readonly band: number;
  readonly back: CardBack;
  readonly colours: Colours;
  /** Canvas pixels to a CSS pixel. */
  readonly ratio: number;
}

/** A finished picture, to be laid with its corner `margin` pixels up and left of the card's. */
export interface Stamp {
  readonly image: HTMLCanvasElement;
  readonly margin: number;
}

export function makeStamp(drawing: Drawing, size: Size, ratio: number, reach = 0, ink = ""): Stamp {
  const margin = Math.ceil(reach * ratio);
  const image = document.createElement("canvas");
  image.width = Math.ceil(size.width * ratio) + 2 * margin;
  image.height = Math.ceil(size.height * ratio) + 2 * margin;
  // A browser that is short of memory gives no context.
  const pen: Pen | null = image.getContext("2d");
  if (pen) draw(placed(drawing, margin, margin, ratio), pen, ink);
  return { image, margin };
}

export const hasHalo = (marks: readonly string[]): boolean =>
  marks.some((mark) => HALOS.includes(mark));

/** The parts of cards, each drawn once at the screen's own resolution and then only copied. */
export class Stamps {
  readonly corner: number;
  private readonly cut: Cut;

  constructor(
    readonly look: Look,
    private readonly made = new Map<string, Stamp>(),
  ) {
    const { card, band, bold, courts } = look;
    this.corner = cornerOf(card);
    this.cut = {
      height: (100 * card.height) / card.width,
      band: (100 * band) / card.width,
      bold,
      courts,
    };
  }

  paper(marks: readonly string[]): Stamp {
    const { card, colours } = this.look;
    return this.stamp(`paper ${marks}`, () => facePaper(card, colours.paper, marks), marks);
  }

  back(): Stamp {
    return this.stamp("back", () => backPaper(this.look.card, this.look.back), []);
  }

  slot(awaited: Card | null, marks: readonly string[]): Stamp {
    const { card } = this.look;
    const art = () => [
      slotPaper(card, marks),
      placed(slotArt(awaited, this.look.courts), card.width / 2, card.height / 2, card.width / 100),
    ];
    return this.stamp(`slot ${awaited} ${marks}`, art, marks, "#fbf7ec59");
  }

  /** All of a face but its top index. A covered card drops its pips, which would only crowd that. */
  body(card: Card, covered: boolean): Stamp | null {
    if (covered && !showsWhenCovered(card, this.cut)) return null;
    const art = () => placed(bodyArt(card, this.cut), 0, 0, this.look.card.width / 100);
    return this.stamp(`body ${card % 52}`, art, null, this.inkOf(card));
  }

  /** The index, to fill a strip this tall. */
  index(card: Card, height: number): Stamp {
    const { width } = this.look.card;
    const scale = height / INDEX_HEIGHT;
    const art = () =>
      placed(indexMark(rankOf(card), suitOf(card), this.look, width / scale), 0, 0, scale);
    const size = { width: Math.min(width, height * 1.75), height };
    return this.stamp(`index ${card % 52} ${height}`, art, null, this.inkOf(card), size);
  }

  /** The successor of these, for when the court figures have arrived. */
  withNewCourts(): Stamps {
    for (let card = 0; card < 52; card++)
      if (rankOf(card) >= JACK) this.made.delete(`body ${card}`);
    return new Stamps(this.look, this.made);
  }

  /** Safari limits the memory of canvases, and is slow to collect those that are dropped. */
  discard(): void {
    for (const { image } of this.made.values()) image.width = 0;
  }

  private inkOf(card: Card): string {
    return this.look.colours.inks[suitOf(card)] as string;
  }

  private stamp(
    key: string,
    art: () => Drawing,
    marks: readonly string[] | null,
    ink = "",
    size = this.look.card,
  ): Stamp {
    let stamp = this.made.get(key);
    if (!stamp) {
      const reach = marks ? reachOf(size, hasHalo(marks)) : 0;
      stamp = makeStamp(art(), size, this.look.ratio, reach, ink);
      this.made.set(key, stamp);
    }
    return stamp;
  }
}
