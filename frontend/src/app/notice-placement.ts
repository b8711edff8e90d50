/**
 * Keeps everything in the notices' area off the cards and the controls. Each child of the area is
 * measured and reported to the table, which makes room for it. So a new kind of notice needs no code
 * here. The toast can also move sideways and narrow, to where the table has to give up least.
 */
import type { Table } from "../table";
import { overlap } from "../table/paint/scene";

const EDGE_GAP_PX = 4;
/** The toast's usual width, and narrower ones that can fit beside a long column. */
const TOAST_WIDTHS = ["", "22rem", "15rem"];
/** Where the toast may stand, as shares of the spare width. The middle is preferred. */
const TOAST_OFFSETS = [0.5, 0, 1, 0.25, 0.75];
const HINTED_CARDS = "main :is(.hinted, .hint-target)";
const FOUNDATIONS = "main [data-slot=f]";
/** Foundations cannot close up, so hiding one is as bad as this many pixels of scrolling. */
const HIDDEN_FOUNDATION_COST = 100;
const SCROLL_ARROWS = "main :is(.more, .more-above)";

/** What a floating toast should not cover, and the cost of covering each such element. */
const OBSTACLES = [
  [HINTED_CARDS, 1000],
  [`${SCROLL_ARROWS}, .notices > :not(.toast-holder)`, 100],
  ["main :is(.hint-group, .arrow)", 5],
  ["main [data-card]", 1],
] as const;

/** A place for the toast: its `max-width`, and where it then lies in the window. */
interface ToastSpot {
  readonly maxWidth: string;
  readonly box: DOMRect;
}

export function placeNotices(area: HTMLElement, table: Table): void {
  const holder = area.querySelector(".toast-holder") as HTMLElement;
  const notices = visibleBoxes([...area.children].filter((child) => child !== holder));
  if (!holder.firstChild) {
    table.setCoveredAreas(notices);
    return;
  }
  const spots = spotsAtFoot(holder, area);
  const foundations = boxesOf(FOUNDATIONS);
  const atFoot = cheapest(spots, ({ box }) => {
    const hidden = foundations.filter((foundation) => overlap(foundation, box));
    return table.overflowWith([...notices, box]) + hidden.length * HIDDEN_FOUNDATION_COST;
  });
  moveToast(holder, atFoot);
  table.setCoveredAreas([...notices, atFoot.box]);
  if (!boxesOf(HINTED_CARDS).some((card) => overlap(card, atFoot.box))) return;
  // The two cards of a hint are too far apart to fit above its words. They matter more than the rest.
  table.setCoveredAreas(notices);
  moveToast(holder, spotClearOfHint(spots, area));
}

/** The places for the toast in its own row, above the notices, in order of preference. */
function spotsAtFoot(holder: HTMLElement, area: HTMLElement): ToastSpot[] {
  const bounds = area.getBoundingClientRect();
  return TOAST_WIDTHS.flatMap((maxWidth) => {
    const { y, width, height } = usualBox(holder, maxWidth);
    const spareWidth = bounds.width - width - 2 * EDGE_GAP_PX;
    return TOAST_OFFSETS.map((share) => ({
      maxWidth,
      box: new DOMRect(bounds.x + EDGE_GAP_PX + share * spareWidth, y, width, height),
    }));
  });
}

/** Tries each of the spots at several heights over the table, and takes the one that covers least. */
function spotClearOfHint(spots: readonly ToastSpot[], area: HTMLElement): ToastSpot {
  const { top } = area.getBoundingClientRect();
  const hinted = boxesOf(HINTED_CARDS);
  const raised = spots.flatMap(({ maxWidth, box: { x, y, width, height } }) =>
    [y, top, ...hinted.flatMap((card) => [card.bottom, card.top - height])]
      .filter((other) => top <= other && other <= y)
      .map((other) => ({ maxWidth, box: new DOMRect(x, other, width, height) })),
  );
  const obstacles = OBSTACLES.flatMap(([selector, cost]) =>
    boxesOf(selector).map((box) => ({ box, cost })),
  );
  return cheapest([...spots, ...raised], (spot) =>
    obstacles.reduce((sum, { box, cost }) => sum + (overlap(box, spot.box) ? cost : 0), 0),
  );
}

/** Puts the toast where the style sheet alone would, at this width, and measures it. */
function usualBox(holder: HTMLElement, maxWidth: string): DOMRect {
  Object.assign(holder.style, { left: "0", top: "0", maxWidth });
  return holder.getBoundingClientRect();
}

function moveToast(holder: HTMLElement, { maxWidth, box }: ToastSpot): void {
  const usual = usualBox(holder, maxWidth);
  Object.assign(holder.style, { left: `${box.x - usual.x}px`, top: `${box.y - usual.y}px` });
}

/** The earliest spot wins a tie. */
function cheapest(spots: readonly ToastSpot[], costOf: (spot: ToastSpot) => number): ToastSpot {
  const costs = spots.map(costOf);
  return spots[costs.indexOf(Math.min(...costs))] as ToastSpot;
}

const visibleBoxes = (elements: readonly Element[]): DOMRect[] =>
  elements.map((element) => element.getBoundingClientRect()).filter(({ height }) => height > 0);

const boxesOf = (selector: string): DOMRect[] =>
  visibleBoxes([...document.querySelectorAll(selector)]);
