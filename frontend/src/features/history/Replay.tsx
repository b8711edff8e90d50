import { plural, t } from "@lingui/core/macro";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { movesOf, positionsOf, replay, VARIANTS } from "../../engine";
import type { SavedGame } from "../../sync/library";
import { IconButton } from "../../ui/IconButton";
import {
  AnalysisBoard,
  goToMove,
  nextMove,
  shownPosition,
  startAnalysis,
  startPlaying,
  stopPlaying,
} from "../analysis-board";
import "./replay.css";

interface Props {
  readonly title: string;
  readonly game: SavedGame;
  readonly actions: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A saved game's moves on the analysis board. It gives no advice, so it counts as no help. */
export function Replay({ title, game, actions, children }: Props): JSX.Element {
  const main = useMemo(() => {
    const end = replay(VARIANTS[game.variant], game.deal, game.log);
    return { moves: movesOf(end), positions: positionsOf(end) };
  }, [game.log]);
  const moves = main.moves.length;
  // A won game ends on an empty table, so it opens on the deal. Any other opens where it was left.
  const [state, update] = useState(() =>
    startAnalysis(main, game.summary.status === "won" ? 0 : moves),
  );
  // Another tab or device may go on with the game.
  useLayoutEffect(() => {
    if (state.main !== main) update(startAnalysis(main, state.moveIndex));
  }, [main]);

  const move = nextMove(state);
  const progress = move
    ? t`Move ${{ move: state.moveIndex + 1 }} of ${{ total: moves }}`
    : t`After ${plural(moves, { one: "# move", other: "# moves" })}`;
  const timeline = (
    <div class="replay-timeline">
      <IconButton
        name={
          state.isPlaying
            ? t`Pause`
            : t({ message: "Watch", comment: "Starts the replay of a game." })
        }
        icon={state.isPlaying ? "pause" : "play"}
        disabled={moves === 0}
        onClick={() => update(state.isPlaying ? stopPlaying : startPlaying)}
      />
      <p class="note">{progress}</p>
      <p class="note">{t`Score ${{ score: shownPosition(state).score }}`}</p>
      <input
        type="range"
        max={moves}
        value={state.moveIndex}
        aria-label={t({ message: "Move", context: "noun" })}
        aria-valuetext={progress}
        onInput={(event) => update(goToMove(state, event.currentTarget.valueAsNumber))}
      />
    </div>
  );
  return (
    <AnalysisBoard
      title={title}
      class="replay"
      state={state}
      update={update}
      arrows={{ played: move }}
      actions={actions}
      timeline={timeline}
    >
      {children}
    </AnalysisBoard>
  );
}
