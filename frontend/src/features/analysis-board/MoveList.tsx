import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Move, Position } from "../../engine";
import type { MoveMark } from "../../search";
import { MoveSymbols } from "./MoveSymbols";
import { type AnalysisState, goToMove, goToVariation, type UpdateAnalysis } from "./state";

/** Only the cursor's block of moves and the two beside it are drawn, however long the line is. */
const BLOCK_SIZE = 30;

export interface MoveListOptions {
  /** The number of the main line's first move, if that is not 1. */
  readonly firstNumber?: number;
  readonly markAt?: (moveIndex: number) => MoveMark | null | undefined;
}

interface Props extends MoveListOptions {
  readonly state: AnalysisState;
  readonly update: UpdateAnalysis;
}

/**
 * The main line, with each variation after the move that it replaces. On the main line the selected
 * move is the one about to be made, and in a variation it is the one just tried.
 */
export function MoveList({ state, update, firstNumber = 1, markAt }: Props): JSX.Element {
  const { main, variations, moveIndex, variationCursor } = state;
  const list = useRef<HTMLOListElement>(null);
  // The list has no size until its panel has opened.
  useLayoutEffect(() => {
    const element = list.current as HTMLElement;
    const observer = new ResizeObserver(() => centreSelectedMove(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const blockStart = moveIndex - (moveIndex % BLOCK_SIZE);
  const first = Math.max(0, blockStart - BLOCK_SIZE);
  const last = Math.min(main.moves.length, blockStart + 2 * BLOCK_SIZE);
  const indexes = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  // Marks arrive while the review runs, and make their moves wider.
  const marks = indexes.map((index) => markAt?.(index)).join();
  useLayoutEffect(
    () => centreSelectedMove(list.current as HTMLElement),
    [moveIndex, variationCursor, marks],
  );

  const mainItem = (index: number) => (
    <MoveItem
      key={index}
      class={markAt?.(index) ?? undefined}
      number={firstNumber + index}
      position={main.positions[index] as Position}
      move={main.moves[index]}
      isOnlyPosition={main.moves.length === 0}
      isSelected={!variationCursor && index === moveIndex}
      onClick={() => update((current) => goToMove(current, index))}
    />
  );
  const variationItems = (index: number) =>
    variations
      .filter(({ from }) => from === index)
      .flatMap((variation, order) =>
        variation.moves.map((move, made) => (
          <MoveItem
            key={`${index} ${order} ${made}`}
            class="variation"
            number={firstNumber + index + made}
            position={variation.positions[made] as Position}
            move={move}
            isSelected={
              variationCursor?.variation === variation && variationCursor.depth === made + 1
            }
            onClick={() => update((current) => goToVariation(current, variation, made + 1))}
          />
        )),
      );
  return (
    <ol ref={list} class="move-list" aria-label={t`List of moves`}>
      {indexes.flatMap((index) => [mainItem(index), ...variationItems(index)])}
    </ol>
  );
}

function centreSelectedMove(list: HTMLElement): void {
  const selected = list.querySelector<HTMLElement>("[aria-current]");
  if (!selected) return;
  if (list.contains(document.activeElement)) selected.focus({ preventScroll: true });
  list.scrollTo({
    left: selected.offsetLeft - (list.clientWidth - selected.offsetWidth) / 2,
    top: selected.offsetTop - (list.clientHeight - selected.offsetHeight) / 2,
  });
}

interface MoveItemProps {
  readonly class?: string;
  readonly number: number;
  readonly position: Position;
  /** Undefined for the position after the main line's last move. */
  readonly move: Move | undefined;
  /** True if the main line has no move, as in a puzzle. */
  readonly isOnlyPosition?: boolean;
  readonly isSelected: boolean;
  readonly onClick: () => void;
}

function MoveItem({ number, position, move, isSelected, ...props }: MoveItemProps): JSX.Element {
  return (
    <li class={props.class}>
      <button
        type="button"
        aria-current={isSelected ? "step" : undefined}
        tabIndex={isSelected ? 0 : -1}
        onClick={props.onClick}
      >
        {move ? (
          <>
            <small>{number}.</small> <MoveSymbols position={position} move={move} />
          </>
        ) : props.isOnlyPosition ? (
          t({ message: "Start", context: "of a list of moves" })
        ) : (
          t({ message: "End", context: "of a list of moves" })
        )}
      </button>
    </li>
  );
}
