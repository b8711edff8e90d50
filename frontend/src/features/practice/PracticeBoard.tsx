import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Move, type Position, play } from "../../engine";
import { settings } from "../../game/settings";
import {
  type Annotations,
  createTable,
  type Motion,
  type MoveRefusal,
  type Table,
} from "../../table";
import { RefusalToast } from "./RefusalToast";
import "./practice.css";

interface Props {
  readonly position: Position;
  /** The position's index in a line of moves. A change by one, up or down, is animated. */
  readonly step?: number;
  readonly annotations?: Annotations;
  /** Called after the board has made the player's move. Without it the board is display-only. */
  readonly onMove?: (move: Move, after: Position) => void;
  readonly locked?: boolean;
  /** Writes each column's number above it. It is read once, when the board is made. */
  readonly numberedColumns?: boolean;
  /** A move to a position that this refuses is passed to `onMove`, but is not made. */
  readonly mayShow?: (position: Position) => boolean;
}

const MOTION_BY_STEP_CHANGE: Readonly<Record<number, Motion>> = { 1: "move", [-1]: "undo" };

const isSameLayout = (one: Position, other: Position): boolean =>
  one.variant === other.variant &&
  JSON.stringify([one.columns, one.foundations]) ===
    JSON.stringify([other.columns, other.foundations]);

/** A card table apart from the game's. Its moves are not saved, and count for nothing. */
export function PracticeBoard(props: Props): JSX.Element {
  const { position, step = 0, annotations = {}, locked = false } = props;
  const root = useRef<HTMLDivElement>(null);
  const table = useRef<Table | null>(null);
  const shown = useRef<{ position: Position; step: number } | null>(null);
  const latest = useRef(props);
  latest.current = props;
  const [refusal, setRefusal] = useState<MoveRefusal | null>(null);
  const clearRefusal = () => {
    setRefusal(null);
    table.current?.setCoveredAreas([]);
  };

  useLayoutEffect(() => {
    const makeMove = (move: Move) => {
      if (!shown.current) return;
      const before = shown.current.position;
      const reached = play(before, move);
      const { mayShow, onMove, annotations = {} } = latest.current;
      const after = (mayShow?.(reached) ?? true) ? reached : before;
      shown.current = { ...shown.current, position: after };
      table.current?.show(after, "move");
      clearRefusal();
      if (after === before) table.current?.annotate(annotations);
      onMove?.(move, after);
    };
    const listener = props.onMove ? { onMove: makeMove, onRefusal: setRefusal } : null;
    const created = createTable(root.current as HTMLElement, listener, {
      ...settings.value,
      numberedColumns: props.numberedColumns,
    });
    table.current = created;
    return () => created.destroy();
  }, []);

  useLayoutEffect(() => {
    if (!shown.current || !isSameLayout(position, shown.current.position)) {
      const stepChange = step - (shown.current?.step ?? step);
      table.current?.show(position, MOTION_BY_STEP_CHANGE[stepChange] ?? "none");
      clearRefusal();
    }
    shown.current = { position, step };
    table.current?.annotate(annotations);
    table.current?.setLocked(locked);
  }, [position, step, JSON.stringify(annotations), locked]);

  return (
    <div class={`felt practice-felt ${props.numberedColumns ? "numbered-columns" : ""}`}>
      <div ref={root} />
      <RefusalToast table={table.current} refusal={refusal} onTimeout={() => setRefusal(null)} />
    </div>
  );
}
