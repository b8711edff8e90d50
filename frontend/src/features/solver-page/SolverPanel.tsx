import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { VARIANTS } from "../../engine";
import { settings } from "../../game/settings";
import { gameName } from "../../language/games";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/IconButton";
import { pushPanel, usePanel } from "../../ui/panels";
import { shareLink, shareOutcomeText } from "../../ui/share";
import { usePageAddress } from "../practice";
import type { FeatureProps } from "../props";
import { AdviceCache } from "./advice";
import { Editor } from "./Editor";
import { cursorAtChange, firstOpenPlace } from "./editing";
import { badLinkMessage } from "./error-text";
import { LoadPanel } from "./LoadPanel";
import { PositionHistory } from "./position-history";
import { SolutionView } from "./SolutionView";
import { browserHistoryStorage } from "./stored-history";
import { isInFront, useKeys } from "./useKeys";
import "./solver-panel.css";

/** Updates of the address are delayed, since browsers limit how often a page may make them. */
const ADDRESS_UPDATE_MS = 400;

/** Whether the page was reloaded or gone back to, as opposed to opened by a link. */
function wasPageReloaded(): boolean {
  const [entry] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return entry?.type !== "navigate";
}

/**
 * The page at /solver. It shows the editor or the solution, and has what they share: Undo, Redo,
 * Share, pasting, and the position in the address.
 */
export function SolverPanel({ controller }: FeatureProps): JSX.Element {
  const { path, linkAtOpening } = usePageAddress("solver");
  const [{ positionHistory, hasBadLink }] = useState(() => {
    const variant = controller.position.peek()?.variant ?? VARIANTS.yukon;
    const opened = new PositionHistory(browserHistoryStorage, variant);
    return {
      positionHistory: opened,
      hasBadLink: !opened.openLink(linkAtOpening, wasPageReloaded()),
    };
  });
  const adviceCache = useMemo(() => new AdviceCache(), []);
  const state = positionHistory.state.value;
  const editorCursor = useSignal(firstOpenPlace(positionHistory.board.value));
  // A notice is about one state, and goes when that is left.
  const [notice, setNotice] = useState({ state, text: hasBadLink ? badLinkMessage() : "" });
  const noticeText = notice.state === state ? notice.text : "";
  useLinkInAddress(positionHistory, path);

  function undoOrRedo(direction: "undo" | "redo"): void {
    const before = positionHistory.board.value;
    positionHistory[direction]();
    editorCursor.value = cursorAtChange(before, positionHistory.board.value) ?? editorCursor.value;
  }
  async function share(): Promise<void> {
    const game = gameName(positionHistory.board.value.variant.key);
    const outcome = await shareLink(game, `/solver#${positionHistory.link.value}`);
    setNotice({ state, text: shareOutcomeText(outcome) });
  }
  const load = (pasted = "") =>
    pushPanel({
      view: <LoadPanel positionHistory={positionHistory} controller={controller} pasted={pasted} />,
    });

  const tools = useRef<HTMLDivElement>(null);
  useKeys(tools, (key, { isCommand, isShifted }) => {
    if (!isCommand || (key !== "z" && key !== "y")) return false;
    undoOrRedo(key === "y" || isShifted ? "redo" : "undo");
    return true;
  });
  useLayoutEffect(() => {
    const paste = (event: ClipboardEvent) => {
      const text = event.clipboardData?.getData("text/plain");
      if (!text || !isInFront(tools.current)) return;
      event.preventDefault();
      load(text);
    };
    addEventListener("paste", paste);
    return () => removeEventListener("paste", paste);
  }, []);

  const headerTools = (
    <div ref={tools} class="header-tools">
      <IconButton
        name={t`Undo`}
        icon="undo"
        disabled={!positionHistory.canUndo.value}
        onClick={() => undoOrRedo("undo")}
      />
      <IconButton
        name={t`Redo`}
        icon="redo"
        disabled={!positionHistory.canRedo.value}
        onClick={() => undoOrRedo("redo")}
      />
      <IconButton
        name={t`Share this position`}
        icon="share"
        disabled={positionHistory.link.value === ""}
        onClick={share}
      />
    </div>
  );
  const viewProps = { positionHistory, notice: noticeText, onLoad: () => load() };
  return (
    <div class={settings.value.fourColours ? "four-colours" : undefined}>
      <Dialog
        title={t`Solver`}
        class={`practice solver ${state.solution ? "analysis" : "editing"}`}
        tools={headerTools}
      >
        {state.solution ? (
          <SolutionView
            {...viewProps}
            adviceCache={adviceCache}
            onEditAt={(cursor) => {
              editorCursor.value = cursor;
            }}
          />
        ) : (
          <Editor {...viewProps} requestedCursor={editorCursor} />
        )}
      </Dialog>
    </div>
  );
}

function useLinkInAddress(positionHistory: PositionHistory, path: string): void {
  const { setUrl } = usePanel();
  const delay = useRef(0);
  const link = positionHistory.link.value;
  useEffect(() => {
    const timer = setTimeout(() => {
      setUrl(link ? `${path}#${link}` : path);
      positionHistory.markShownInAddress(link);
    }, delay.current);
    delay.current = ADDRESS_UPDATE_MS;
    return () => clearTimeout(timer);
  }, [link]);
}
