import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { afterPointerRelease } from "../ui/presses";
import { Toast } from "../ui/Toast";
import { currentToast, hideToast } from "../ui/toasts";

const GAP = 4;

/** What a message should not hide, and how much each matters. */
const OBSTACLES = [
  ["main :is(.hinted, .hint-target)", 1000],
  [".toolbar, .notice, .offers > *", 30],
  ["main :is(.hint-group, .arrow)", 5],
  ["main [data-card]", 1],
] as const;

/** It lies at the foot of the table, unless it would hide less higher up or to one side. */
export function TableToast(): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const said = currentToast.value;
  useLayoutEffect(() => {
    if (!said) return;
    const dodge = () => holder.current && moveAside(holder.current);
    dodge();
    // The screen may turn, or a notice push it up. The table makes its own changes first.
    const observer = new ResizeObserver(() => afterPointerRelease(() => setTimeout(dodge)));
    const area = holder.current?.parentElement as HTMLElement;
    for (const part of [area, ...area.children]) observer.observe(part);
    return () => observer.disconnect();
  }, [said]);
  return (
    <div ref={holder} class="passing" role="status">
      {said && <Toast {...said} onClose={hideToast} />}
    </div>
  );
}

function moveAside(holder: HTMLElement): void {
  Object.assign(holder.style, { left: "0", top: "0" });
  const home = holder.getBoundingClientRect();
  const table = (holder.parentElement as HTMLElement).getBoundingClientRect();
  const ceiling = Number.parseFloat(getComputedStyle(document.body).paddingTop);
  const obstacles = OBSTACLES.flatMap(([selector, weight]) =>
    [...document.querySelectorAll(selector)].map((each) => ({
      box: each.getBoundingClientRect(),
      weight,
    })),
  );
  const hidden = ({ x, y }: { x: number; y: number }) =>
    obstacles
      .filter(({ box }) => x < box.right && box.left < x + home.width)
      .filter(({ box }) => y < box.bottom && box.top < y + home.height)
      .reduce((sum, { weight }) => sum + weight, 0);
  const besideTheHint = obstacles
    .filter(({ weight }) => weight === OBSTACLES[0][1])
    .flatMap(({ box }) => [box.bottom, box.top - home.height])
    .filter((y) => ceiling <= y && y <= home.y);
  const [best = home] = [home.y, ceiling, (home.y + ceiling) / 2, ...besideTheHint]
    .flatMap((y) =>
      [home.x, table.left + GAP, table.right - home.width - GAP].map((x) => ({ x, y })),
    )
    .sort((a, b) => hidden(a) - hidden(b));
  Object.assign(holder.style, { left: `${best.x - home.x}px`, top: `${best.y - home.y}px` });
}
