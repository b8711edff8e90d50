import { useState } from "preact/hooks";
import { errorMessage } from "../../game/errors";

interface Task {
  readonly busy: boolean;
  readonly error: string;
  /** Does nothing while earlier work is still running. */
  run(work: () => Promise<unknown>): Promise<void>;
}

/** Tracks asynchronous work that a button starts: whether it is running, and its error message. */
export function useTask(): Task {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState("");
  const run = async (work: () => Promise<unknown>) => {
    if (busy) return;
    setBusy(true);
    setError("");
    try {
      await work();
    } catch (failure) {
      setError(errorMessage(failure));
    }
    setBusy(false);
  };
  return { busy, error, run };
}
