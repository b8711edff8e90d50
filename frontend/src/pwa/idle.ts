/** Finds a moment at which reloading the page would interrupt nothing. */
const QUIET_MS = 15_000;
const POLL_MS = 500;

const pointersDown = new Set<number>();
let lastInputAt = Number.NEGATIVE_INFINITY;

function recordInput(event: Event): void {
  lastInputAt = performance.now();
  if (!(event instanceof PointerEvent)) return;
  if (event.type === "pointerdown") pointersDown.add(event.pointerId);
  else pointersDown.delete(event.pointerId);
}

// Listens from the start, since a card may be picked up before an update is found.
for (const type of ["pointerdown", "pointerup", "pointercancel", "keydown"]) {
  addEventListener(type, recordInput, { capture: true, passive: true });
}

function isPlayerIdle(): boolean {
  const isQuiet = pointersDown.size === 0 && performance.now() - lastInputAt > QUIET_MS;
  return document.hidden || isQuiet;
}

/** Calls `action` once the player is idle and the page has nothing under way. */
export function whenIdle(isBusy: () => boolean, action: () => void): void {
  if (isPlayerIdle() && !isBusy()) action();
  else setTimeout(whenIdle, POLL_MS, isBusy, action);
}
