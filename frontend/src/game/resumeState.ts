import { storedRecord } from "../ui/storedRecord";
import { EMPTY_RESUME_STATE, type ResumeState } from "./queries";

/** Where the player is. All of a browser's tabs share it. */
export const resumeState = storedRecord<ResumeState & { tipSeen: boolean }>("northlight.place", {
  ...EMPTY_RESUME_STATE,
  tipSeen: false,
});

/** Writes only what differs, since another tab may have changed the rest. */
export function saveResumeState(next: ResumeState): void {
  const changes = Object.entries(next).filter(
    ([key, id]) => id !== resumeState.peek()[key as keyof ResumeState],
  );
  if (changes.length > 0) resumeState.update(Object.fromEntries(changes));
}
