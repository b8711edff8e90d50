import { useEffect, useState } from "preact/hooks";
import { explainSearchFailure } from "../../game/searches";

/** A search may call `report` with partial results before it resolves. */
type Search<T> = (signal: AbortSignal, report: (partial: T) => void) => Promise<T>;

interface Outcome<T> {
  /** The result, or the latest partial result. Undefined until there is one. */
  readonly value?: T;
  /** If the search failed, a sentence for the player. The error itself has been logged. */
  readonly error?: string;
}

export interface SearchState<T> extends Outcome<T> {
  /** Runs a failed search again. `value` stays until the new run reports one. */
  readonly retry: () => void;
}

/**
 * Runs `search`, unless it is null, and runs it anew whenever `inputs` change. A search is aborted
 * when its inputs change or its component unmounts.
 */
export function useSearch<T>(search: Search<T> | null, inputs: readonly unknown[]): SearchState<T> {
  const [latest, setLatest] = useState<Outcome<T> & { inputs: readonly unknown[] }>();
  const [attempt, setAttempt] = useState(0);
  const isCurrent = latest?.inputs.every((input, index) => input === inputs[index]);
  const outcome: Outcome<T> = (isCurrent && latest) || {};

  useEffect(() => {
    const aborter = new AbortController();
    const { signal } = aborter;
    let { value } = outcome;
    const report = (result: T) => {
      value = result;
      if (!signal.aborted) setLatest({ value, inputs });
    };
    search?.(signal, report).then(report, (error) => {
      if (!signal.aborted) setLatest({ value, error: explainSearchFailure(error), inputs });
    });
    return () => aborter.abort();
  }, [...inputs, attempt]);

  const retry = () => {
    setLatest({ value: outcome.value, inputs });
    setAttempt(attempt + 1);
  };
  return { value: outcome.value, error: outcome.error, retry };
}
