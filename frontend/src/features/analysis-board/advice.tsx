/** The advice for the position at the cursor: the best moves, and what a tried move did. */
import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import type { Move, Position } from "../../engine";
import { searches } from "../../game/searches";
import type { CursorAdvice, MoveWithChance } from "../../search";
import { formatPercent } from "../../ui/format";
import { type SearchState, useSearch } from "../practice";
import { MoveSymbols } from "./MoveSymbols";
import { type AnalysisState, triedMoves } from "./state";

/** A search starts only once the cursor has rested, so that a held arrow key stays quick. */
const REST_MS = 150;

/** Waits before a search. It rejects if the search is aborted meanwhile, as the cursor moves on. */
export async function afterCursorRests(signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, REST_MS));
  signal.throwIfAborted();
}

/**
 * Asks for advice wherever the cursor comes to rest. `log` is the main line in notation, with any
 * moves that were undone, since those showed cards too.
 */
export function useAdvice(state: AnalysisState, log: readonly string[]): SearchState<CursorAdvice> {
  const { main, moveIndex, variationCursor, unseen, isPlaying } = state;
  const ask = async (signal: AbortSignal) => {
    await afterCursorRests(signal);
    const cursor = { moveIndex, tried: triedMoves(state), mayReveal: unseen === null };
    return searches.adviseAt(main.positions[0] as Position, log, cursor, signal);
  };
  const inputs = [
    log,
    moveIndex,
    variationCursor?.variation,
    variationCursor?.depth,
    unseen,
    isPlaying,
  ];
  return useSearch(isPlaying ? null : ask, inputs);
}

interface Props {
  readonly position: Position;
  /** Undefined during the search. Space is kept for the moves, so that the layout does not jump. */
  readonly best: readonly MoveWithChance[] | undefined;
  readonly onTry: (move: Move) => void;
}

/** Up to three moves with their chances. A press on one tries it. */
export function BestMoves({ position, best, onTry }: Props): JSX.Element | null {
  // A move after which the game is lost is no advice, even if it is one of only three.
  const shown = best?.filter(({ after }) => after > 0);
  if (shown?.length === 0) return null;
  const title = t`Best moves here`;
  return (
    <section class="best-moves" aria-label={title} aria-busy={!best}>
      <h4>{title}</h4>
      <div class="choices">
        {shown?.map(({ move, after }, rank) => (
          <button key={rank} type="button" onClick={() => onTry(move)}>
            <MoveSymbols position={position} move={move} />
            <span class="figure">{formatPercent(after)}</span>
          </button>
        ))}
      </div>
    </section>
  );
}
