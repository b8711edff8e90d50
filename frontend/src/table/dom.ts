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

/** A transform to the nearest device pixel, which keeps edges sharp. */
export function translation({ x, y }: Point): string {
  const snap = (length: number) => Math.round(length * devicePixelRatio) / devicePixelRatio;
  return `translate(${snap(x)}px,${snap(y)}px)`;
}

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const prefersStillness = (): boolean => stillness.matches;
