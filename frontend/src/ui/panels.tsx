/** The one owner of what covers the table: a stack of panels, tied to the browser's history. */
import { computed, signal } from "@preact/signals";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import { restoreFocus } from "./focus";
import { onBack, setPanelCount } from "./history";
import { afterPointerRelease } from "./presses";

export interface Panel {
  /** Something that draws a `Dialog`. */
  readonly view: ComponentChildren;
  /** The address to show while it is open, if a link leads to it. */
  url?: string;
  readonly onOpen?: () => void;
  readonly onClose?: () => void;
}

interface Held extends Panel {
  readonly key: number;
  /** The player did not open it. */
  readonly unasked?: boolean;
  /** It waits until no other panel is open. */
  readonly waitsForOtherPanels?: boolean;
}

const stack = signal<readonly Held[]>([]);
let waiting: readonly Held[] = [];
let keys = 0;
let returnsToTable = false;

/** The panel in front, if the table is covered. */
export const topPanel = computed((): Panel | undefined => stack.value.at(-1));

/** Opens a panel in place of any that are open. */
export const openPanel = (panel: Panel): void => change([{ ...panel, key: ++keys }]);

/** Opens a panel over the others, which are there again when it closes. */
export const pushPanel = (panel: Panel): void =>
  change([...stack.peek(), { ...panel, key: ++keys }]);

/** Closes every panel, and takes the player to the cards. */
export function returnToTable(): void {
  returnsToTable = true;
  change([]);
}

/**
 * Opens a panel that the player has not asked for, but never under a finger. Returns a function
 * that withdraws it, open or not, without a call to `onClose`.
 */
export function openUnaskedPanel(panel: Panel & Pick<Held, "waitsForOtherPanels">): () => void {
  const held = { ...panel, key: ++keys, unasked: true };
  waiting = [...waiting, held];
  afterPointerRelease(admit);
  return () => {
    waiting = waiting.filter((other) => other !== held);
    if (stack.peek().includes(held)) change(without(held), held);
  };
}

const without = (panel: Held) => stack.peek().filter((other) => other !== panel);

function admit(): void {
  const next = waiting.find(
    ({ waitsForOtherPanels }) => !waitsForOtherPanels || stack.peek().length === 0,
  );
  if (!next) return;
  waiting = waiting.filter((other) => other !== next);
  change([...stack.peek(), next]);
}

function change(after: readonly Held[], withdrawn?: Held): void {
  const before = stack.peek();
  stack.value = after;
  setPanelCount(after.length, after[0]?.url);
  for (const panel of before) if (!after.includes(panel) && panel !== withdrawn) panel.onClose?.();
  for (const panel of after) if (!before.includes(panel)) panel.onOpen?.();
  if (waiting.length > 0) setTimeout(afterPointerRelease, 0, admit);
}

onBack((left) => change(stack.peek().slice(0, left)));

const Current = createContext<Held | null>(null);

/** For what a panel draws. `close` does nothing once it is closed, so slow work may end with it. */
export function usePanel(): {
  close(): void;
  setUrl(url: string): void;
  readonly unasked: boolean;
} {
  const panel = useContext(Current) as Held;
  return {
    close: () => void (stack.peek().includes(panel) && change(without(panel))),
    setUrl: (url) => {
      panel.url = url;
      setPanelCount(stack.peek().length, stack.peek()[0]?.url);
    },
    unasked: panel.unasked ?? false,
  };
}

export function Panels(): JSX.Element {
  const panels = stack.value;
  // By now a closed dialog has handed the focus back to its opener, if that is still there.
  useLayoutEffect(() => {
    if (keys > 0 || returnsToTable) restoreFocus(returnsToTable && panels.length === 0);
    returnsToTable = false;
  }, [panels]);
  return (
    <>
      {panels.map((panel) => (
        <Current.Provider key={panel.key} value={panel}>
          {panel.view}
        </Current.Provider>
      ))}
    </>
  );
}
