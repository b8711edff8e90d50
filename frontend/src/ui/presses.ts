/**
 * Ignores a press that was aimed at something else: the second half of a double tap, a held key, or
 * a finger that was already on its way when the screen changed. Pressing one control again and
 * again, as with Undo, is left alone, and so is a quick press anywhere else.
 */
import { wasFocusedByPage } from "./focus";

const ECHO_MS = 500;
/** By then even a player who is still tapping has seen what is there. */
const LAST_ECHO_MS = 1500;
const FINGER_SLOP = 40;
const MOUSE_SLOP = 6;
/** About as long as it takes to notice a change and hold a finger back. */
const ARRIVAL_MS = 350;
/** A tap's click follows the lifting of its finger within this time. */
const CLICK_MS = 150;

interface Point {
  readonly x: number;
  readonly y: number;
}

/** What a press would act on. A button that has taken other words is another button. */
interface Aim extends Point {
  readonly control: Element | null | undefined;
  readonly words: string | null;
}

interface Press {
  readonly aim: Aim;
  readonly aimedAt: number;
  readonly ignored: boolean;
  liftedAt: number | null;
}

let press: Press | null = null;
let isDown = false;
let clickTimer: ReturnType<typeof setTimeout> | undefined;
const afterLift: (() => void)[] = [];
let lastKey: KeyboardEvent | null = null;

function aimAt({ x, y }: Point): Aim {
  const element = document.elementFromPoint(x, y);
  const control = element?.closest("label") ?? element?.closest("button, a, input, select, dialog");
  return { x, y, control, words: control?.matches("button, a") ? control.textContent : null };
}

function hasChanged(aim: Aim): boolean {
  const now = aimAt(aim);
  return now.control !== aim.control || now.words !== aim.words;
}

const sinceLift = (now: number): number => now - (press?.liftedAt ?? Number.NEGATIVE_INFINITY);

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function isEchoOf(
  { aim, aimedAt }: Press,
  { x, y, timeStamp, pointerType }: PointerEvent,
): boolean {
  const isSoon = sinceLift(timeStamp) < ECHO_MS && timeStamp - aimedAt < LAST_ECHO_MS;
  const slop = pointerType === "mouse" ? MOUSE_SLOP : FINGER_SLOP;
  return isSoon && Math.hypot(x - aim.x, y - aim.y) <= slop && hasChanged(aim);
}

function down(event: PointerEvent): void {
  if (!event.isPrimary || event.button !== 0) return;
  const first = press && isEchoOf(press, event) ? press : null;
  const ignored = first !== null || (event.target as Element).closest(".arriving") !== null;
  // An echo keeps the first aim, so that a third tap is an echo too.
  const { aim, aimedAt } = first ?? { aim: aimAt(event), aimedAt: event.timeStamp };
  press = { aim, aimedAt, ignored, liftedAt: null };
  if (ignored) event.stopImmediatePropagation();
  isDown = true;
  clearTimeout(clickTimer);
}

function up(event: Event): void {
  if (press?.liftedAt !== null || (event instanceof PointerEvent && !event.isPrimary)) return;
  press.liftedAt = event.timeStamp;
  clickTimer = setTimeout(() => {
    isDown = false;
    for (const act of afterLift.splice(0)) act();
  }, CLICK_MS);
}

function click(event: MouseEvent): void {
  const isByPointer = event.detail > 0 && sinceLift(event.timeStamp) < ECHO_MS;
  if (press && isByPointer && (press.ignored || hasChanged(press.aim))) ignore(event);
}

function key(event: KeyboardEvent): void {
  const first = event.key === lastKey?.key ? lastKey : null;
  const presses = event.key === "Enter" || event.key === " ";
  if (first && presses && event.target !== first.target) {
    const isQuick = event.timeStamp - first.timeStamp < ECHO_MS;
    const isGone = !(first.target as Node).isConnected;
    if (event.repeat || (isQuick && isGone && wasFocusedByPage(event.target)))
      return void ignore(event);
  }
  lastKey = event;
}

export function guardPresses(): void {
  addEventListener("pointerdown", down, true);
  addEventListener("pointerup", up, true);
  addEventListener("pointercancel", up, true);
  addEventListener("blur", up);
  addEventListener("mousedown", (event) => press?.ignored && event.preventDefault(), true);
  addEventListener("click", click, true);
  addEventListener("keydown", key, true);
}

/** Calls `act` once no finger is on the screen. */
export function afterPointerRelease(act: () => void): void {
  if (isDown) afterLift.push(act);
  else act();
}

/** Keeps presses off something that the player could not have known would be there. */
export function markAsArriving(element: Element): void {
  element.classList.add("arriving");
  setTimeout(() => element.classList.remove("arriving"), ARRIVAL_MS);
}

/** Has each button and link under `root` arrive whenever it appears, moves or changes its words. */
export function watchArrivals(root: Element): void {
  const placeOf = (control: Element) => `${restingPlace(control)} ${control.textContent}`;
  const controls = () => [...root.querySelectorAll("button, a")];
  const places = new WeakMap<Element, string>(controls().map((each) => [each, placeOf(each)]));
  new MutationObserver(() => {
    for (const control of controls()) {
      const place = placeOf(control);
      if (places.get(control) !== place) markAsArriving(control);
      places.set(control, place);
    }
  }).observe(root, { childList: true, subtree: true });
}

/** Where an element lies in the page, whatever animation it is in. */
function restingPlace(element: Element | null): [x: number, y: number] {
  if (!(element instanceof HTMLElement)) return [0, 0];
  const [x, y] = restingPlace(element.offsetParent);
  return [x + element.offsetLeft, y + element.offsetTop];
}
