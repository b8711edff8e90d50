import { useEffect, useState } from "preact/hooks";
import { errorMessage } from "../../game/errors";

interface Answer<T> {
  /** Undefined until the search has said something. */
  readonly value?: T;
  readonly error?: string;
}

/** What a search says. It is stopped when its question changes or its screen closes. */
export function useSearch<T>(
  search: ((signal: AbortSignal, report: (soFar: T) => void) => Promise<T>) | null,
  question: readonly unknown[],
): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T> & { question: readonly unknown[] }>();
  useEffect(() => {
    const asking = new AbortController();
    const { signal } = asking;
    let known: Answer<T> = {};
    const hear = (heard: Answer<T>) => {
      known = { ...known, ...heard };
      if (!signal.aborted) setAnswer({ ...known, question });
    };
    const report = (value: T) => hear({ value });
    search?.(signal, report).then(
      report,
      (error) => signal.aborted || hear({ error: errorMessage(error) }),
    );
    return () => asking.abort();
  }, question);
  return answer?.question.every((part, at) => part === question[at]) ? answer : {};
}
