import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hiddenCount, type Move, type Position, play } from "../../engine";
import { settings } from "../../game/settings";
import { type Annotations, createTable, type Motion, type Table } from "../../table";
import "./practice.css";

interface Props {
  readonly position: Position;
  /** The position's index in a line of moves. A change by one, up or down, is animated. */
  readonly step?: number;
  readonly annotations?: Annotations;
  /** Called after the board has made the player's move. Without it the board is display-only. */
  readonly onMove?: (move: Move, after: Position) => void;
  readonly locked?: boolean;
  /** If true, a move that would turn a card over is passed to `onMove` but not made. */
  readonly neverTurnsCardsOver?: boolean;
}

const MOTION_BY_STEP_CHANGE: Readonly<Record<number, Motion>> = { 1: "move", [-1]: "undo" };

/** A card table apart from the game's. Its moves are not saved, and count for nothing. */
export function PracticeBoard(props: Props): JSX.Element {
  const { position, step = 0, annotations = {}, locked = false } = props;
  const root = useRef<HTMLDivElement>(null);
  const table = useRef<Table | null>(null);
  const shown = useRef<{ position: Position; step: number } | null>(null);
  const onMove = useRef(props.onMove);
  onMove.current = props.onMove;

  useLayoutEffect(() => {
    const makeMove = (move: Move) => {
      if (!shown.current) return;
      const before = shown.current.position;
      const reached = play(before, move);
      const turnsCardOver = hiddenCount(reached) < hiddenCount(before);
      const after = props.neverTurnsCardsOver && turnsCardOver ? before : reached;
      shown.current = { ...shown.current, position: after };
      table.current?.show(after, "move");
      onMove.current?.(move, after);
    };
    const created = createTable(
      root.current as HTMLElement,
      onMove.current ? makeMove : null,
      settings.value,
    );
    table.current = created;
    return () => created.destroy();
  }, []);

  useLayoutEffect(() => {
    if (position !== shown.current?.position) {
      const stepChange = step - (shown.current?.step ?? step);
      table.current?.show(position, MOTION_BY_STEP_CHANGE[stepChange] ?? "none");
    }
    shown.current = { position, step };
    table.current?.annotate(annotations);
    table.current?.setLocked(locked);
  }, [position, step, JSON.stringify(annotations), locked]);

  return (
    <div class="felt practice-felt">
      <div ref={root} />
    </div>
  );
}
