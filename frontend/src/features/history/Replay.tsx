import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Position, replay, VARIANTS } from "../../engine";
import { settings } from "../../game/settings";
import type { SavedGame } from "../../sync/library";
import { createTable } from "../../table";
import type { Table } from "../../table/types";
import { IconButton } from "../../ui/IconButton";
import "./replay.css";

const STEP_MS = 600;

/** From the deal to where the game stands, along the moves that were not undone. */
function positionsOf({ variant, deal, log }: SavedGame): Position[] {
  const state = replay(VARIANTS[variant], deal, log);
  const positions = [state.position];
  for (let step = state.last; step; step = step.previous) positions.push(step.before);
  return positions.reverse();
}

export function Replay({ game }: { readonly game: SavedGame }): JSX.Element {
  const positions = useMemo(() => positionsOf(game), [game]);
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
      <Board positions={positions} at={at} />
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

interface BoardProps {
  readonly positions: readonly Position[];
  readonly at: number;
}

function Board({ positions, at }: BoardProps): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const table = useRef<Table | null>(null);
  const shown = useRef(at);

  useLayoutEffect(() => {
    table.current = root.current && createTable(root.current, null, settings.value);
    return () => table.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const [position, step] = [positions[at], at - shown.current];
    if (position)
      table.current?.show(position, step === 1 ? "move" : step === -1 ? "undo" : "none");
    shown.current = at;
  }, [positions, at]);

  return (
    <div class="felt replay-felt">
      <div ref={root} />
    </div>
  );
}
