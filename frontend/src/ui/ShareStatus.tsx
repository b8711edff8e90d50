import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type SharedMessage,
  type ShareOutcome,
  shareLink,
  shareOutcomeText,
  withLink,
} from "./share";
import "./share-status.css";

interface ShareAttempt extends SharedMessage {
  readonly outcome: ShareOutcome;
}

type Share = (message: SharedMessage) => Promise<ShareOutcome>;

/** Returns the latest attempt, for `ShareStatus`, and the function that shares a message. */
export function useSharing(): [ShareAttempt | undefined, Share] {
  const [attempt, setAttempt] = useState<ShareAttempt>();
  const share: Share = async ({ text, path }) => {
    const outcome = await shareLink(text, path);
    setAttempt({ text, path, outcome });
    return outcome;
  };
  return [attempt, share];
}

function scrollIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** Says what happened to a message. If it could not be copied, shows it for the player to copy. */
export function ShareStatus({ attempt }: { readonly attempt?: ShareAttempt }): JSX.Element {
  return (
    <>
      <p class="note share-status" role="status">
        {attempt && shareOutcomeText(attempt.outcome)}
      </p>
      {attempt?.outcome === "failed" && (
        <p ref={scrollIntoView} class="to-copy">
          {withLink(attempt.text, attempt.path)}
        </p>
      )}
    </>
  );
}
