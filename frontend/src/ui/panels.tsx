/**
 * The stack of panels that cover the table. Each open panel has an entry in the browser's history,
 * so that Back closes the top one. See docs/panels.md.
 */
import { computed, signal } from "@preact/signals";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import { restoreFocus } from "./focus";
import { onBack, setPanelCount } from "./history";
import { afterPointerRelease } from "./presses";

export interface Panel {
  /** A component that renders a `Dialog`. */
  readonly view: ComponentChildren;
  /** The address to show while it is open, if a link leads to it. */
  url?: string;
  readonly onOpen?: () => void;
  readonly onClose?: () => void;
}

/** A panel that the page opens by itself, such as the win screen. */
interface UnaskedPanel extends Panel {
  /** If true, it opens only when no other panel is open. Otherwise it opens over them. */
  readonly waitsForOtherPanels?: boolean;
}

interface StackEntry extends UnaskedPanel {
  readonly key: number;
  /** True if the page opened the panel by itself. */
  readonly unasked?: boolean;
}

const stack = signal<readonly StackEntry[]>([]);
/** Unasked panels that have yet to open. */
let queue: readonly StackEntry[] = [];
let lastKey = 0;
let shouldFocusTable = false;

/** The panel in front, if the table is covered. */
export const topPanel = computed((): Panel | undefined => stack.value.at(-1));

/** Opens a panel in place of any that are open. */
export const openPanel = (panel: Panel): void => setStack([{ ...panel, key: ++lastKey }]);

/** Opens a panel over the others, which are there again when it closes. */
export const pushPanel = (panel: Panel): void =>
  setStack([...stack.peek(), { ...panel, key: ++lastKey }]);

/** Closes every panel, and moves the focus to the cards. */
export function returnToTable(): void {
  shouldFocusTable = true;
  setStack([]);
}

/**
 * Opens a panel that the player has not asked for, but never in the middle of a press. Returns a
 * function that withdraws the panel, whether or not it has opened, without calling its `onClose`.
 */
export function openUnaskedPanel(panel: UnaskedPanel): () => void {
  const entry = { ...panel, key: ++lastKey, unasked: true };
  queue = [...queue, entry];
  afterPointerRelease(openNextInQueue);
  return () => {
    queue = queue.filter((other) => other !== entry);
    if (stack.peek().includes(entry)) setStack(stackWithout(entry), entry);
  };
}

const stackWithout = (entry: StackEntry) => stack.peek().filter((other) => other !== entry);

function openNextInQueue(): void {
  const isTableUncovered = stack.peek().length === 0;
  const next = queue.find((entry) => isTableUncovered || !entry.waitsForOtherPanels);
  if (!next) return;
  queue = queue.filter((other) => other !== next);
  setStack([...stack.peek(), next]);
}

/** Every change goes through here. `withdrawn` is a panel that closes without its `onClose`. */
function setStack(after: readonly StackEntry[], withdrawn?: StackEntry): void {
  const before = stack.peek();
  stack.value = after;
  setPanelCount(after.length, after[0]?.url);
  const closed = before.filter((entry) => !after.includes(entry) && entry !== withdrawn);
  const opened = after.filter((entry) => !before.includes(entry));
  for (const entry of closed) entry.onClose?.();
  for (const entry of opened) entry.onOpen?.();
  if (queue.length > 0) setTimeout(() => afterPointerRelease(openNextInQueue));
}

onBack((panelsLeft) => setStack(stack.peek().slice(0, panelsLeft)));

const EntryContext = createContext<StackEntry | null>(null);

interface PanelControls {
  /** Does nothing once the panel is closed, so slow work may safely end by calling it. */
  close(): void;
  /** Sets the address to show while this panel is the bottom one in the stack. */
  setUrl(url: string): void;
  readonly unasked: boolean;
}

/** Gives a component the controls of the panel that it is shown in. */
export function usePanel(): PanelControls {
  const entry = useContext(EntryContext) as StackEntry;
  return {
    close() {
      if (stack.peek().includes(entry)) setStack(stackWithout(entry));
    },
    setUrl(url) {
      entry.url = url;
      setPanelCount(stack.peek().length, stack.peek()[0]?.url);
    },
    unasked: entry.unasked ?? false,
  };
}

export function Panels(): JSX.Element {
  const entries = stack.value;
  // By now a closed dialog has handed the focus back to its opener, if that is still there.
  useLayoutEffect(() => {
    const hasAnyPanelExisted = lastKey > 0;
    if (hasAnyPanelExisted || shouldFocusTable) {
      restoreFocus(shouldFocusTable && entries.length === 0);
    }
    shouldFocusTable = false;
  }, [entries]);
  return (
    <>
      {entries.map((entry) => (
        <EntryContext.Provider key={entry.key} value={entry}>
          {entry.view}
        </EntryContext.Provider>
      ))}
    </>
  );
}
