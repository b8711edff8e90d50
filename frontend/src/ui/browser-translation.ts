/**
 * A browser that translates the page swaps its text nodes for others, after which Preact would go
 * on updating nodes that nobody sees. So every run of text is given an element to itself, whose
 * whole content is replaced when the text changes.
 */
import { type ComponentChildren, h, options, toChildArray, type VNode } from "preact";

/** These are left alone: on SVG elements Preact sets only attributes, so not `textContent`. */
const SVG_TEXT_ELEMENTS = ["text", "title"];

type Child = VNode | string | number;

/** Joins neighbouring strings and numbers into one string each. */
function joinAdjacentText(children: readonly Child[]): (VNode | string)[] {
  const runs: (VNode | string)[] = [];
  for (const child of children) {
    const last = runs.at(-1);
    if (typeof child === "object") runs.push(child);
    else if (typeof last === "string") runs[runs.length - 1] = last + child;
    else runs.push(String(child));
  }
  return runs;
}

export function supportBrowserTranslation(): void {
  const previousHook = options.vnode;
  options.vnode = (vnode) => {
    const props = vnode.props as { children?: ComponentChildren; textContent?: string };
    if (typeof vnode.type === "string" && !SVG_TEXT_ELEMENTS.includes(vnode.type)) {
      const runs = joinAdjacentText(toChildArray(props.children));
      const isVisibleText = (run: VNode | string) => typeof run === "string" && run.trim() !== "";
      if (runs.length === 1 && typeof runs[0] === "string") {
        Object.assign(props, { textContent: runs[0], children: undefined });
      } else if (runs.some(isVisibleText)) {
        props.children = runs.map((run) => (isVisibleText(run) ? h("span", null, run) : run));
      }
    }
    previousHook?.(vnode);
  };
}
