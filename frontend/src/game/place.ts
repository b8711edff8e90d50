import { storedRecord } from "../ui/storedRecord";
import { NOWHERE, type Place } from "./shelf";

/** Where the player is. All of a browser's tabs share it. */
export const place = storedRecord<Place & { tipSeen: boolean }>("northlight.place", {
  ...NOWHERE,
  tipSeen: false,
});

/** Writes only what differs, since another tab may have changed the rest. */
export function moveTo(next: Place): void {
  const changes = Object.entries(next).filter(
    ([key, id]) => id !== place.peek()[key as keyof Place],
  );
  if (changes.length > 0) place.update(Object.fromEntries(changes));
}
