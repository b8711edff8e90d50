/**
 * Ignores a press that was aimed at something else: the second half of a double tap, a held key, or
 * a finger that was already on its way when the screen changed. Pressing one control again and
 * again, as with Undo, still works, and so does a quick press anywhere else. See docs/panels.md.
 */
import { wasFocusedByPage } from "./focus";

/** A press that follows the last one within this time may be an unintended repeat of it. */
const REPEAT_MS = 500;
/**
 * After this long, a player who is still tapping has seen the screen change, so taps count again.
 */
const LONGEST_SERIES_MS = 1500;
/** How far from the first press a repeat may land. */
const FINGER_RADIUS_PX = 40;
const MOUSE_RADIUS_PX = 6;
/** About as long as it takes to notice a change and hold a finger back. */
const REACTION_MS = 350;
/** A tap's `click` event follows its `pointerup` within this time. */
const CLICK_DELAY_MS = 150;

interface Point {
  readonly x: number;
  readonly y: number;
}

/** What a press at a point would act on. A button whose label has changed counts as another one. */
interface PressTarget extends Point {
  readonly control: Element | null | undefined;
  readonly label: string | null;
}

interface Press {
  /**
   * What the player aimed at. An unintended repeat keeps the `target` and `aimedAt` of the first
   * press.
   */
  readonly target: PressTarget;
  readonly aimedAt: number;
  readonly isIgnored: boolean;
  releasedAt: number | null;
}

let lastPress: Press | null = null;
/** True from `pointerdown` until the click that follows the release has had time to fire. */
let isPressInProgress = false;
let endOfPressTimer: ReturnType<typeof setTimeout> | undefined;
const waitingForRelease: (() => void)[] = [];
let lastAcceptedKey: KeyboardEvent | null = null;

function targetAt({ x, y }: Point): PressTarget {
  const element = document.elementFromPoint(x, y);
  // A label and the input inside it are one control.
  const control = element?.closest("label") ?? element?.closest("button, a, input, select, dialog");
  const label = control?.matches("button, a") ? control.textContent : null;
  return { x, y, control, label };
}

/** Whether something else now lies at the point that was pressed. */
function hasBeenReplaced(target: PressTarget): boolean {
  const now = targetAt(target);
  return now.control !== target.control || now.label !== target.label;
}

function followsSoonAfter({ releasedAt }: Press, event: Event): boolean {
  return releasedAt !== null && event.timeStamp - releasedAt < REPEAT_MS;
}

/** Whether this is a double tap's second half, landing on whatever the first half brought up. */
function isUnintendedRepeat(previous: Press, event: PointerEvent): boolean {
  const isSameSeries =
    followsSoonAfter(previous, event) && event.timeStamp - previous.aimedAt < LONGEST_SERIES_MS;
  const radius = event.pointerType === "mouse" ? MOUSE_RADIUS_PX : FINGER_RADIUS_PX;
  const distance = Math.hypot(event.x - previous.target.x, event.y - previous.target.y);
  const isSameSpot = distance <= radius;
  return isSameSeries && isSameSpot && hasBeenReplaced(previous.target);
}

function cancel(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPointerDown(event: PointerEvent): void {
  const isMainButton = event.isPrimary && event.button === 0;
  if (!isMainButton) return;
  if (lastPress && isUnintendedRepeat(lastPress, event)) {
    // The repeat keeps the first press's target, so that a third tap is ignored too.
    lastPress = { ...lastPress, isIgnored: true, releasedAt: null };
  } else {
    const isOnArrivingControl = (event.target as Element).closest(".arriving") !== null;
    lastPress = {
      target: targetAt(event),
      aimedAt: event.timeStamp,
      isIgnored: isOnArrivingControl,
      releasedAt: null,
    };
  }
  if (lastPress.isIgnored) event.stopImmediatePropagation();
  isPressInProgress = true;
  clearTimeout(endOfPressTimer);
}

function onRelease(event: Event): void {
  const isSecondFinger = event instanceof PointerEvent && !event.isPrimary;
  if (!lastPress || lastPress.releasedAt !== null || isSecondFinger) return;
  lastPress.releasedAt = event.timeStamp;
  endOfPressTimer = setTimeout(() => {
    isPressInProgress = false;
    for (const action of waitingForRelease.splice(0)) action();
  }, CLICK_DELAY_MS);
}

/** An ignored press must not move the focus either, which `mousedown` does by default. */
function onMouseDown(event: MouseEvent): void {
  if (lastPress?.isIgnored) event.preventDefault();
}

function onClick(event: MouseEvent): void {
  if (!lastPress) return;
  // A click from a keyboard or a screen reader has no click count, or no press just before it.
  const endsLastPress = event.detail > 0 && followsSoonAfter(lastPress, event);
  if (!endsLastPress) return;
  if (lastPress.isIgnored || hasBeenReplaced(lastPress.target)) cancel(event);
}

/** Whether Enter or Space, held or pressed twice, would go on to press a second control. */
function isUnintendedKeyRepeat(previous: KeyboardEvent, event: KeyboardEvent): boolean {
  const pressesControls = event.key === "Enter" || event.key === " ";
  const hasFocusMoved = event.target !== previous.target;
  if (!pressesControls || event.key !== previous.key || !hasFocusMoved) return false;
  if (event.repeat) return true;
  const isQuick = event.timeStamp - previous.timeStamp < REPEAT_MS;
  const isFirstControlGone = !(previous.target as Node).isConnected;
  return isQuick && isFirstControlGone && wasFocusedByPage(event.target);
}

function onKeyDown(event: KeyboardEvent): void {
  if (lastAcceptedKey && isUnintendedKeyRepeat(lastAcceptedKey, event)) cancel(event);
  else lastAcceptedKey = event;
}

/** Listens in the capture phase, so that an ignored press reaches no other listener. */
export function guardPresses(): void {
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("pointerup", onRelease, true);
  addEventListener("pointercancel", onRelease, true);
  // A window that loses the focus in the middle of a press may never see its release.
  addEventListener("blur", onRelease);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
}

/** Calls `action` now, or as soon as the press that is in progress has ended. */
export function afterPointerRelease(action: () => void): void {
  if (isPressInProgress) waitingForRelease.push(action);
  else action();
}

/**
 * Makes an element that has just appeared ignore presses for a moment, since the player cannot have
 * aimed at it.
 */
export function markAsArriving(element: Element): void {
  element.classList.add("arriving");
  setTimeout(() => element.classList.remove("arriving"), REACTION_MS);
}

/** Marks each button and link under `root` as arriving when it appears, moves or is relabelled. */
export function watchArrivals(root: Element): void {
  const findControls = () => [...root.querySelectorAll("button, a")];
  const describe = (control: Element) => `${layoutPosition(control)} ${control.textContent}`;
  const lastSeen = new WeakMap(findControls().map((control) => [control, describe(control)]));
  new MutationObserver(() => {
    for (const control of findControls()) {
      const description = describe(control);
      if (lastSeen.get(control) !== description) markAsArriving(control);
      lastSeen.set(control, description);
    }
  }).observe(root, { childList: true, subtree: true });
}

/** Where an element lies in the page, leaving out any transform that is animating it. */
function layoutPosition(element: Element | null): [x: number, y: number] {
  if (!(element instanceof HTMLElement)) return [0, 0];
  const [x, y] = layoutPosition(element.offsetParent);
  return [x + element.offsetLeft, y + element.offsetTop];
}
