import { t } from "@lingui/core/macro";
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
  const position = positions[at] as Position;
  const progress = t`Move ${{ move: at }} of ${{ total: last }}`;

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
      <PracticeBoard position={position} step={at} />
      <div class="transport">
        <input
          type="range"
          max={last}
          value={at}
          aria-label={t({ message: "Move", context: "noun" })}
          aria-valuetext={
            at
              ? progress
              : t({ message: "The deal", comment: "The cards as dealt, before move 1." })
          }
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <p class="note">{progress}</p>
        <IconButton
          name={t`Previous move`}
          icon="left"
          disabled={at === 0}
          onClick={() => goTo(at - 1)}
        />
        <IconButton
          name={
            playing ? t`Pause` : t({ message: "Watch", comment: "Starts the replay of a game." })
          }
          icon={playing ? "pause" : "play"}
          disabled={last === 0}
          onClick={toggle}
        />
        <IconButton
          name={t`Next move`}
          icon="right"
          disabled={at === last}
          onClick={() => goTo(at + 1)}
        />
        <p class="note">{t`Score ${{ score: position.score }}`}</p>
      </div>
    </>
  );
}
