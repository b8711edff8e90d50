import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hiddenCount, parseMove } from "../../engine";
import type { Play } from "../../game/play";
import { counted } from "../../ui/format";
import { Notice } from "../../ui/Notice";
import { describeMove } from "./describeMove";

const STEP_MS = 200;

interface Props {
  readonly play: Play;
  /** The moves from here to the win. */
  readonly rest: readonly string[];
  readonly onClose: () => void;
}

export function ProvenWin({ play, rest, onClose }: Props): JSX.Element | null {
  const [mode, setMode] = useState<"told" | "showing" | "playing">("told");
  const position = play.position.value;
  const [next] = rest;

  useEffect(() => {
    if (!next || !position || mode === "told") return;
    if (mode === "showing") return play.table.markMove(parseMove(next));
    if (hiddenCount(position) === 0) return void play.finish(rest.map(parseMove));
    const timer = setTimeout(() => play.log([next]), STEP_MS);
    return () => clearTimeout(timer);
  }, [mode, next, position, play]);

  if (!next || !position) return null;
  if (mode === "playing") {
    return (
      <button type="button" class="button finish" onClick={() => setMode("told")}>
        Stop
      </button>
    );
  }
  return (
    <Notice title="Yes, you can still win" onClose={onClose}>
      <p>
        {mode === "showing"
          ? `Next: ${describeMove(position, parseMove(next))}.`
          : `The solver, which sees face-down cards, found a win in ${counted(rest.length, "move")}.`}
      </p>
      <div class="row fill">
        {mode === "told" && (
          <button type="button" class="button primary" onClick={() => setMode("showing")}>
            Show next move
          </button>
        )}
        <button type="button" class="button" onClick={() => setMode("playing")}>
          Play it out
        </button>
      </div>
    </Notice>
  );
}
