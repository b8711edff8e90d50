import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Position, positionsOf, replay, VARIANTS } from "../../engine";
import type { SavedGame } from "../../sync/library";
import { IconButton } from "../../ui/IconButton";
import { PracticeBoard } from "../practice";
import "./replay.css";

const STEP_MS = 600;

export function Replay({ game }: { readonly game: SavedGame }): JSX.Element {
  const positions = useMemo(
    () => positionsOf(replay(VARIANTS[game.variant], game.deal, game.log)),
    [game.log],
  );
  const last = positions.length - 1;
  // A won game ends on an empty table, so it opens on the deal; any other, where it was left.
  const [wanted, setWanted] = useState(game.summary.status === "won" ? 0 : last);
  const [running, setRunning] = useState(false);
  const at = Math.min(wanted, last);
  const playing = running && at < last;

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setWanted(at + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, at]);

  const goTo = (move: number) => {
    setRunning(false);
    setWanted(move);
  };
  const toggle = () => {
    if (at === last) setWanted(0);
    setRunning(!playing);
  };

  return (
    <>
      <PracticeBoard position={positions[at] as Position} step={at} />
      <div class="transport">
        <input
          type="range"
          max={last}
          value={at}
          aria-label="Move"
          aria-valuetext={at ? `Move ${at} of ${last}` : "The deal"}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <p class="note">
          Move {at} of {last}
        </p>
        <IconButton name="Previous move" icon="left" off={at === 0} onClick={() => goTo(at - 1)} />
        <IconButton
          name={playing ? "Pause" : "Watch"}
          icon={playing ? "pause" : "play"}
          off={last === 0}
          onClick={toggle}
        />
        <IconButton name="Next move" icon="right" off={at === last} onClick={() => goTo(at + 1)} />
        <p class="note">Score {positions[at]?.score}</p>
      </div>
    </>
  );
}
