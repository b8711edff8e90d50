import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatEntry, hiddenCount, type Move } from "../../engine";
import type { GameController } from "../../game/controller";
import { describeMove } from "../../game/move-text";
import { Notice } from "../../ui/Notice";
import { topPanel } from "../../ui/panels";

const STEP_MS = 200;

interface Props {
  readonly controller: GameController;
  /** The moves from here to the win. */
  readonly winningMoves: readonly Move[];
  readonly onClose: () => void;
}

/** The answer "yes". It can guide the player through the win move by move, or play it for them. */
export function ProvenWin({ controller, winningMoves, onClose }: Props): JSX.Element | null {
  const [mode, setMode] = useState<"answered" | "guiding" | "playing">("answered");
  const position = controller.position.value;
  const [next] = winningMoves;

  const isPanelOpen = topPanel.value !== undefined;
  const previousLength = useRef(winningMoves.length);

  useLayoutEffect(() => {
    const wasUndone = winningMoves.length > previousLength.current;
    previousLength.current = winningMoves.length;
    if (!next || !position || mode === "answered") return;
    if (mode === "guiding") return controller.guide(winningMoves);
    // A panel or an Undo means that the player has taken over.
    if (isPanelOpen || wasUndone) return setMode("answered");
    if (hiddenCount(position) === 0) return void controller.finish(winningMoves);
    const timer = setTimeout(
      () => topPanel.peek() || controller.append([formatEntry(next)]),
      STEP_MS,
    );
    return () => clearTimeout(timer);
  }, [mode, position, controller, isPanelOpen]);

  if (!next || !position) return null;
  if (mode === "playing") {
    return (
      <button type="button" class="button finish" onClick={() => setMode("answered")}>
        {t`Stop`}
      </button>
    );
  }
  const moves = winningMoves.length;
  return (
    <Notice
      title={t`Yes, you can still win`}
      actions={[
        mode === "answered" && [t`Show next move`, () => setMode("guiding")],
        [
          t({ message: "Play it for me", comment: "Has the solver play its win to the end." }),
          () => setMode("playing"),
        ],
      ]}
      onClose={onClose}
    >
      <p>
        {mode === "guiding"
          ? t`Next: ${{ move: describeMove(position, next) }}.`
          : t`The solver, which sees face-down cards, found a win in ${plural(moves, { one: "# move", other: "# moves" })}.`}
      </p>
    </Notice>
  );
}
