/**
 * Ignores a press that was aimed at something else: the second half of a double tap, a held key, or
 * a finger that was already on its way when the screen changed. Pressing one control again and
 * again, as with Undo, still works, and so does a quick press anywhere else. See docs/panels.md.
 */
import { DOUBLE_TAP_MS } from "../table/double-tap";
import { wasFocusedByPage } from "./focus";

/**
 * A press that follows the last one within this time, and lands on a different control that has
 * taken its spot, is an unintended repeat.
 */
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
  /** The panel, step of a task or bar that holds the control. */
  readonly container: Element | null | undefined;
}

/** An accepted key press, and what it pressed. */
interface KeyPress {
  readonly event: KeyboardEvent;
  readonly label: string | null;
  /** When the key was last pressed, counting its ignored repeats. */
  repeatedAt: number;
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
  /** True once the player has typed something, after which no press is a repeat of this one. */
  isFollowedByKey?: boolean;
}

let lastPress: Press | null = null;
/** True from `pointerdown` until the click that follows the release has had time to fire. */
let isPressInProgress = false;
let endOfPressTimer: ReturnType<typeof setTimeout> | undefined;
const waitingForRelease: (() => void)[] = [];
let lastKeyPress: KeyPress | null = null;

const labelOf = (control: Element | null | undefined): string | null =>
  control?.matches("button, a") ? control.textContent : null;

const containerOf = (control: Element | null | undefined): Element | null | undefined =>
  control?.closest(".step, dialog, aside, nav");

function targetAt({ x, y }: Point): PressTarget {
  const element = document.elementFromPoint(x, y);
  // A label and the input inside it are one control.
  const control = element?.closest("label") ?? element?.closest("button, a, input, select, dialog");
  return { x, y, control, label: labelOf(control), container: containerOf(control) };
}

/** Whether a button has the same words as the one that was pressed, in the same container. */
function looksLike(control: PressTarget["control"], { label, container }: PressTarget): boolean {
  return Boolean(label) && labelOf(control) === label && containerOf(control) === container;
}

const isSameTarget = (one: PressTarget, other: PressTarget): boolean =>
  one.control === other.control && one.label === other.label;

/** Whether something else now lies at the point that was pressed. */
const hasBeenReplaced = (target: PressTarget): boolean => !isSameTarget(targetAt(target), target);

function followsSoonAfter({ releasedAt }: Press, event: Event): boolean {
  return releasedAt !== null && event.timeStamp - releasedAt < REPEAT_MS;
}

/** Whether this is a double tap's second half, landing on whatever the first half brought up. */
function isUnintendedRepeat(previous: Press, event: PointerEvent): boolean {
  const target = targetAt(event);
  // The finger may have followed a button that shifted, or gone from one card to the next.
  if (isSameTarget(target, previous.target)) return false;
  const sinceAimed = event.timeStamp - previous.aimedAt;
  // To the player a redrawn button is the same button, so only a true double tap is ignored there.
  const isRedrawn = looksLike(target.control, previous.target);
  const longestSeries = isRedrawn ? DOUBLE_TAP_MS : LONGEST_SERIES_MS;
  const isSameSeries =
    !previous.isFollowedByKey && followsSoonAfter(previous, event) && sinceAimed < longestSeries;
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
  lastKeyPress = null;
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
function isUnintendedKeyRepeat(previous: KeyPress, event: KeyboardEvent): boolean {
  const first = previous.event;
  const pressesControls = event.key === "Enter" || event.key === " ";
  if (!pressesControls || event.key !== first.key) return false;
  const hasFocusMoved = event.target !== first.target;
  const isRelabelled = !hasFocusMoved && labelOf(event.target as Element) !== previous.label;
  if (event.repeat) return hasFocusMoved || isRelabelled;
  const sinceFirst = event.timeStamp - first.timeStamp;
  if (isRelabelled) return sinceFirst < DOUBLE_TAP_MS;
  const isSameSeries =
    event.timeStamp - previous.repeatedAt < REPEAT_MS && sinceFirst < LONGEST_SERIES_MS;
  const isFirstControlGone = !(first.target as Node).isConnected;
  return isSameSeries && isFirstControlGone && wasFocusedByPage(event.target);
}

function onKeyDown(event: KeyboardEvent): void {
  if (lastKeyPress && isUnintendedKeyRepeat(lastKeyPress, event)) {
    lastKeyPress.repeatedAt = event.timeStamp;
    cancel(event);
    return;
  }
  lastKeyPress = { event, label: labelOf(event.target as Element), repeatedAt: event.timeStamp };
  const isModifier = event.getModifierState(event.key);
  if (lastPress && !isModifier) lastPress.isFollowedByKey = true;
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

/** Like `afterPointerRelease`, for an action that cannot disturb the click which follows a release. */
export function whenNoPointerIsDown(action: () => void): void {
  if (lastPress?.releasedAt === null) waitingForRelease.push(action);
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

/** Whether this is the button that the player last pressed, or one drawn anew in its place. */
function isBeingPressedRepeatedly(control: Element): boolean {
  if (!lastPress || lastPress.isFollowedByKey) return false;
  const { target } = lastPress;
  const isUnchanged = control === target.control && labelOf(control) === target.label;
  return isUnchanged || looksLike(control, target);
}

/**
 * Marks each button and link under `root` as arriving when it appears, moves or is relabelled. The
 * button that the player is pressing is spared, so that steady presses on it all count.
 */
export function watchArrivals(root: Element): void {
  const findControls = () => [...root.querySelectorAll("button, a")];
  const describe = (control: Element) =>
    `${layoutPosition(control)} ${getComputedStyle(control).visibility} ${control.textContent}`;
  const lastSeen = new WeakMap(findControls().map((control) => [control, describe(control)]));
  new MutationObserver(() => {
    for (const control of findControls()) {
      const description = describe(control);
      const hasChanged = lastSeen.get(control) !== description;
      if (hasChanged && !isBeingPressedRepeatedly(control)) markAsArriving(control);
      lastSeen.set(control, description);
    }
  }).observe(root, { childList: true, characterData: true, subtree: true });
}

/** Where an element lies in the page, leaving out any transform that is animating it. */
function layoutPosition(element: Element | null): [x: number, y: number] {
  if (!(element instanceof HTMLElement)) return [0, 0];
  const [x, y] = layoutPosition(element.offsetParent);
  return [x + element.offsetLeft, y + element.offsetTop];
}
