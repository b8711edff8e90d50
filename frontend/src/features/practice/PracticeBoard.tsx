import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hiddenCount, type Move, type Position, play } from "../../engine";
import { settings } from "../../game/settings";
import { type Annotations, createTable, type Motion, type Table } from "../../table";
import "./practice.css";

interface Props {
  readonly position: Position;
  /** Its place in a line, so that one step either way is animated. */
  readonly step?: number;
  readonly sketch?: Annotations;
  /** Hears of each move, which the board has already made. Without it the cards only show. */
  readonly onMove?: (move: Move, after: Position) => void;
  readonly locked?: boolean;
  /** A move that would turn a card over is reported but not made, so no card is given away. */
  readonly keepsHidden?: boolean;
}

const MOTIONS: Readonly<Record<number, Motion>> = { 1: "move", [-1]: "undo" };

/** A table of its own, whose moves are stored nowhere and count for nothing. */
export function PracticeBoard(props: Props): JSX.Element {
  const { position, step = 0, sketch = {}, locked = false } = props;
  const root = useRef<HTMLDivElement>(null);
  const table = useRef<Table | null>(null);
  const shown = useRef<{ position: Position; step: number } | null>(null);
  const onMove = useRef(props.onMove);
  onMove.current = props.onMove;

  useLayoutEffect(() => {
    const make = (move: Move) => {
      if (!shown.current) return;
      const before = shown.current.position;
      const reached = play(before, move);
      const after =
        props.keepsHidden && hiddenCount(reached) < hiddenCount(before) ? before : reached;
      shown.current = { ...shown.current, position: after };
      table.current?.show(after, "move");
      onMove.current?.(move, after);
    };
    const made = createTable(
      root.current as HTMLElement,
      onMove.current ? make : null,
      settings.value,
    );
    table.current = made;
    return () => made.destroy();
  }, []);

  useLayoutEffect(() => {
    if (position !== shown.current?.position) {
      table.current?.show(position, MOTIONS[step - (shown.current?.step ?? step)] ?? "none");
    }
    shown.current = { position, step };
    table.current?.annotate(sketch);
    table.current?.setLocked(locked);
  }, [position, step, JSON.stringify(sketch), locked]);

  return (
    <div class="felt practice-felt">
      <div ref={root} />
    </div>
  );
}
