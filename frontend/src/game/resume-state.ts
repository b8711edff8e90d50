import { storedRecord } from "../ui/stored-record";
import { EMPTY_RESUME_STATE, type ResumeState } from "./queries";

/**
 * The `ResumeState` in localStorage, which all of a browser's tabs share. `tipSeen` is true once the
 * player no longer needs the tip for beginners.
 */
export const resumeState = storedRecord<ResumeState & { tipSeen: boolean }>("northlight.place", {
  ...EMPTY_RESUME_STATE,
  tipSeen: false,
});

/** Writes only the fields that differ, since another tab may have changed the rest. */
export function saveResumeState(next: ResumeState): void {
  const changes = Object.entries(next).filter(
    ([field, value]) => value !== resumeState.peek()[field as keyof ResumeState],
  );
  if (changes.length > 0) resumeState.update(Object.fromEntries(changes));
}
