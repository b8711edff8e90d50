import { storedRecord } from "../ui/stored-record";
import { EMPTY_RESUME_STATE, type ResumeState } from "./queries";

/** The `ResumeState` in localStorage, which all of a browser's tabs share, and the record of tips.ts. */
export const resumeState = storedRecord("northlight.place", {
  ...EMPTY_RESUME_STATE,
  /** True once the player no longer needs Yukon's tip. */
  tipSeen: false,
  /** The other variants whose tip is no longer needed, separated by spaces. */
  otherTipsSeen: "",
});

/** Writes only the fields that differ, since another tab may have changed the rest. */
export function saveResumeState(next: ResumeState): void {
  const changes = Object.entries(next).filter(
    ([field, value]) => value !== resumeState.peek()[field as keyof ResumeState],
  );
  if (changes.length > 0) resumeState.update(Object.fromEntries(changes));
}
