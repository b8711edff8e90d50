import { HALO_HIGHLIGHTS } from "./art/backgrounds";
import { TINTS } from "./art/colours";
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

/** Rounds to the nearest device pixel, as the painter does, so that elements and pictures agree. */
const snap = (length: number): string =>
  `${Math.round(length * devicePixelRatio) / devicePixelRatio}px`;

export const translation = ({ x, y }: Point): string => `translate(${snap(x)},${snap(y)})`;

export function setPosition({ style }: HTMLElement, { x, y }: Point): void {
  style.left = snap(x);
  style.top = snap(y);
}

const PAINTED_HIGHLIGHTS = [...new Set([...Object.keys(TINTS), ...HALO_HIGHLIGHTS])];
const highlightsByClassName = new Map<string, readonly string[]>();

/**
 * The classes of an element that change how its card or slot is painted. Equal class names give the
 * same array, so that the painter can compare them by identity.
 */
export function highlightsOf({ className, classList }: Element): readonly string[] {
  const highlights =
    highlightsByClassName.get(className) ??
    PAINTED_HIGHLIGHTS.filter((highlight) => classList.contains(highlight));
  highlightsByClassName.set(className, highlights);
  return highlights;
}

/** Resolves once the next frame has been painted, or at once if the page is out of sight. */
export const afterPaint = (): Promise<void> =>
  new Promise((resolve) => {
    if (document.hidden) resolve();
    else requestAnimationFrame(() => setTimeout(resolve));
  });
