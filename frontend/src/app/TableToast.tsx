import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { afterPointerRelease } from "../ui/presses";
import { Toast } from "../ui/Toast";
import { currentToast, hideToast } from "../ui/toasts";

const EDGE_GAP_PX = 4;
const HINTED_CARDS = "main :is(.hinted, .hint-target)";

/** What a toast should not cover, and the cost of covering each such element. */
const OBSTACLES = [
  [HINTED_CARDS, 1000],
  [".toolbar, .notice, .offers > *", 30],
  ["main :is(.hint-group, .arrow)", 5],
  ["main [data-card]", 1],
] as const;

/** Shows the current toast at the foot of the table, or wherever else it covers less. */
export function TableToast(): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const toast = currentToast.value;
  useLayoutEffect(() => {
    if (!toast) return;
    const reposition = () => holder.current && moveToCheapestSpot(holder.current);
    reposition();
    // The phone may be rotated, or a notice may push the toast up. The timeout lets the table
    // adjust first.
    const observer = new ResizeObserver(() => afterPointerRelease(() => setTimeout(reposition)));
    const area = holder.current?.parentElement as HTMLElement;
    for (const part of [area, ...area.children]) observer.observe(part);
    return () => observer.disconnect();
  }, [toast]);
  return (
    <div ref={holder} class="toast-holder" role="status">
      {toast && <Toast {...toast} onClose={hideToast} />}
    </div>
  );
}

const boxesOf = (selector: string): DOMRect[] =>
  [...document.querySelectorAll(selector)].map((element) => element.getBoundingClientRect());

/** Tries a few spots, and takes the one that covers least. The earliest wins a tie. */
function moveToCheapestSpot(holder: HTMLElement): void {
  Object.assign(holder.style, { left: "0", top: "0" });
  const usual = holder.getBoundingClientRect();
  const area = (holder.parentElement as HTMLElement).getBoundingClientRect();
  const highestY = Number.parseFloat(getComputedStyle(document.body).paddingTop);

  const nextToHintYs = boxesOf(HINTED_CARDS)
    .flatMap((box) => [box.bottom, box.top - usual.height])
    .filter((y) => highestY <= y && y <= usual.y);
  const ys = [usual.y, highestY, (usual.y + highestY) / 2, ...nextToHintYs];
  const xs = [usual.x, area.left + EDGE_GAP_PX, area.right - usual.width - EDGE_GAP_PX];
  const spots = ys.flatMap((y) => xs.map((x) => ({ x, y })));

  const obstacles = OBSTACLES.flatMap(([selector, cost]) =>
    boxesOf(selector).map((box) => ({ box, cost })),
  );
  const costAt = ({ x, y }: { x: number; y: number }) =>
    obstacles
      .filter(({ box }) => x < box.right && box.left < x + usual.width)
      .filter(({ box }) => y < box.bottom && box.top < y + usual.height)
      .reduce((sum, { cost }) => sum + cost, 0);
  const [best = usual] = spots.sort((a, b) => costAt(a) - costAt(b));
  Object.assign(holder.style, { left: `${best.x - usual.x}px`, top: `${best.y - usual.y}px` });
}
