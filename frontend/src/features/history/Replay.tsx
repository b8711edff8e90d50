import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Position, positionsOf, replay, VARIANTS } from "../../engine";
import type { SavedGame } from "../../sync/library";
import { IconButton } from "../../ui/IconButton";
import { PracticeBoard } from "../practice";
import "./replay.css";

const STEP_MS = 600;

/** Steps through the moves of a saved game, by a slider, by buttons or automatically. */
export function Replay({ game }: { readonly game: SavedGame }): JSX.Element {
  const positions = useMemo(
    () => positionsOf(replay(VARIANTS[game.variant], game.deal, game.log)),
    [game.log],
  );
  const last = positions.length - 1;
  // A won game ends on an empty table, so it opens on the deal. Any other opens where it was left.
  const [requestedMove, setRequestedMove] = useState(game.summary.status === "won" ? 0 : last);
  const [running, setRunning] = useState(false);
  const moveCount = Math.min(requestedMove, last);
  const playing = running && moveCount < last;
  const position = positions[moveCount] as Position;
  const progress = t`Move ${{ move: moveCount }} of ${{ total: last }}`;

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setRequestedMove(moveCount + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, moveCount]);

  const goTo = (move: number) => {
    setRunning(false);
    setRequestedMove(move);
  };
  const togglePlayback = () => {
    if (moveCount === last) setRequestedMove(0);
    setRunning(!playing);
  };

  return (
    <>
      <PracticeBoard position={position} step={moveCount} />
      <div class="transport">
        <input
          type="range"
          max={last}
          value={moveCount}
          aria-label={t({ message: "Move", context: "noun" })}
          aria-valuetext={
            moveCount
              ? progress
              : t({ message: "The deal", comment: "The cards as dealt, before move 1." })
          }
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <p class="note">{progress}</p>
        <IconButton
          name={t`Previous move`}
          icon="left"
          disabled={moveCount === 0}
          onClick={() => goTo(moveCount - 1)}
        />
        <IconButton
          name={
            playing ? t`Pause` : t({ message: "Watch", comment: "Starts the replay of a game." })
          }
          icon={playing ? "pause" : "play"}
          disabled={last === 0}
          onClick={togglePlayback}
        />
        <IconButton
          name={t`Next move`}
          icon="right"
          disabled={moveCount === last}
          onClick={() => goTo(moveCount + 1)}
        />
        <p class="note">{t`Score ${{ score: position.score }}`}</p>
      </div>
    </>
  );
}
