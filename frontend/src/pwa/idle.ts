const QUIET_MS = 15_000;
const POLL_MS = 500;

// From the first moment, since a card may be picked up before anybody asks.
export const isAtRest = watchInput();

/** Calls `act` at a moment when a reload would interrupt nothing. */
export function whenIdle(isBusy: () => boolean, act: () => void): void {
  if (isAtRest() && !isBusy()) act();
  else setTimeout(whenIdle, POLL_MS, isBusy, act);
}

/** Tells whether the page is out of sight, or nothing is held and nothing was pressed of late. */
function watchInput(): (quietMs?: number) => boolean {
  const held = new Set<number>();
  let lastInput = Number.NEGATIVE_INFINITY;
  const note = (event: Event) => {
    lastInput = performance.now();
    if (!(event instanceof PointerEvent)) return;
    if (event.type === "pointerdown") held.add(event.pointerId);
    else held.delete(event.pointerId);
  };
  for (const type of ["pointerdown", "pointerup", "pointercancel", "keydown"]) {
    addEventListener(type, note, { capture: true, passive: true });
  }
  return (quietMs = QUIET_MS) =>
    document.hidden || (held.size === 0 && performance.now() - lastInput > quietMs);
}
