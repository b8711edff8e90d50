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
  readonly rest: readonly Move[];
  readonly onClose: () => void;
}

export function ProvenWin({ controller, rest, onClose }: Props): JSX.Element | null {
  const [mode, setMode] = useState<"told" | "showing" | "playing">("told");
  const position = controller.position.value;
  const [next] = rest;

  const isCovered = topPanel.value !== undefined;
  const leftBefore = useRef(rest.length);

  useLayoutEffect(() => {
    const wasUndone = rest.length > leftBefore.current;
    leftBefore.current = rest.length;
    if (!next || !position || mode === "told") return;
    if (mode === "showing") return controller.guide(rest);
    // A panel or an Undo means that the player has taken over.
    if (isCovered || wasUndone) return setMode("told");
    if (hiddenCount(position) === 0) return void controller.finish(rest);
    const timer = setTimeout(
      () => topPanel.peek() || controller.append([formatEntry(next)]),
      STEP_MS,
    );
    return () => clearTimeout(timer);
  }, [mode, position, controller, isCovered]);

  if (!next || !position) return null;
  if (mode === "playing") {
    return (
      <button type="button" class="button finish" onClick={() => setMode("told")}>
        {t`Stop`}
      </button>
    );
  }
  const moves = rest.length;
  return (
    <Notice
      title={t`Yes, you can still win`}
      actions={[
        mode === "told" && [t`Show next move`, () => setMode("showing")],
        [
          t({ message: "Play it out", comment: "Has the solver play its win to the end." }),
          () => setMode("playing"),
        ],
      ]}
      onClose={onClose}
    >
      <p>
        {mode === "showing"
          ? t`Next: ${{ move: describeMove(position, next) }}.`
          : t`The solver, which sees face-down cards, found a win in ${plural(moves, { one: "# move", other: "# moves" })}.`}
      </p>
    </Notice>
  );
}
