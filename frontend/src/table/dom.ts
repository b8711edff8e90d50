import { TINTS } from "./art/colours";
import { HALOS } from "./art/paper";
import type { Point } from "./layout";

export function div(className: string, parent?: Element): HTMLElement {
  const element = document.createElement("div");
  element.className = className;
  parent?.append(element);
  return element;
}

/** Sets attributes and removes those given as null, touching only the ones that differ. */
export function setAttributes(element: Element, values: Record<string, string | null>): void {
  for (const [name, value] of Object.entries(values)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/** To the nearest device pixel, where cards are painted. */
const snap = (length: number): string =>
  `${Math.round(length * devicePixelRatio) / devicePixelRatio}px`;

export const translation = ({ x, y }: Point): string => `translate(${snap(x)},${snap(y)})`;

export function place({ style }: HTMLElement, { x, y }: Point): void {
  style.left = snap(x);
  style.top = snap(y);
}

const MARKS = [...new Set([...Object.keys(TINTS), ...HALOS])];
const marksByClass = new Map<string, readonly string[]>();

/** Those of an element's classes that change how its card or place is painted. */
export function marksOf({ className, classList }: Element): readonly string[] {
  const marks = marksByClass.get(className) ?? MARKS.filter((mark) => classList.contains(mark));
  marksByClass.set(className, marks);
  return marks;
}

/** Resolves once the next frame has been painted, or at once if the page is out of sight. */
export const afterPaint = (): Promise<void> =>
  new Promise((resolve) => {
    if (document.hidden) resolve();
    else requestAnimationFrame(() => setTimeout(resolve));
  });
