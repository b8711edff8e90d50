import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { type AnalysisState, goToMove, step, type UpdateAnalysis } from "./state";

/** Home goes to the position before the first move, and End to the one after the last. */
const KEYS: Readonly<Record<string, (state: AnalysisState) => AnalysisState>> = {
  ArrowLeft: (state) => step(state, -1),
  ArrowRight: (state) => step(state, 1),
  Home: (state) => goToMove(state, 0),
  End: (state) => goToMove(state, state.main.moves.length),
};

/**
 * Steps through the moves by the keyboard, wherever the focus is, while the panel that holds
 * `element` is in front. The keys are left alone while a modifier is held or a card is picked up,
 * so that the arrow keys can still move among the cards. A null `update` turns this off.
 */
export function useStepKeys(
  element: RefObject<Element | null>,
  update: UpdateAnalysis | null,
): void {
  useLayoutEffect(() => {
    if (!update) return;
    const onKeyDown = (event: KeyboardEvent) => {
      const change = KEYS[event.key];
      const hasModifier = event.shiftKey || event.ctrlKey || event.metaKey || event.altKey;
      if (!change || hasModifier) return;
      const frontPanel = [...document.querySelectorAll("dialog[open]")].at(-1);
      if (!frontPanel?.contains(element.current) || frontPanel.querySelector(".held")) return;
      event.preventDefault();
      update(change);
    };
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  }, [update]);
}
