import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { DAILY_KEYS } from "../../engine";
import { isWin } from "../../game/count";
import { FIRST_DAY } from "../../game/dailies/days";
import { addDays, addMonths, formatDay, startOfMonth, startOfWeek } from "../../ui/dates";
import { Icon } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import { type DayGames, MARK_NAMES, markOfDay, wasHelped } from "./progress";
import "./calendar.css";

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const STEPS: Readonly<Record<string, (day: string) => string>> = {
  ArrowLeft: (day) => addDays(day, -1),
  ArrowRight: (day) => addDays(day, 1),
  ArrowUp: (day) => addDays(day, -7),
  ArrowDown: (day) => addDays(day, 7),
  Home: startOfWeek,
  End: (day) => addDays(startOfWeek(day), 6),
  PageUp: (day) => addMonths(day, -1),
  PageDown: (day) => addMonths(day, 1),
};

interface Props {
  readonly days: ReadonlyMap<string, DayGames>;
  readonly today: string;
  readonly selected: string;
  readonly onSelect: (day: string) => void;
}

export function Calendar(props: Props): JSX.Element {
  // The one day that Tab stops at. Its month is the month shown.
  const [cursor, setCursor] = useState(props.selected);
  const table = useRef<HTMLTableElement>(null);
  const steered = useRef(false);
  const month = startOfMonth(cursor);
  const moveTo = (day: string) =>
    setCursor(day < FIRST_DAY ? FIRST_DAY : day > props.today ? props.today : day);

  useLayoutEffect(() => setCursor(props.selected), [props.selected]);
  useLayoutEffect(() => {
    if (steered.current) table.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus();
    steered.current = false;
  }, [cursor]);

  const steer = (event: KeyboardEvent) => {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    steered.current = true;
    moveTo(step(cursor));
  };

  const turn = (months: number) => {
    steered.current = false;
    moveTo(addMonths(month, months));
  };

  return (
    <section class="calendar">
      <header>
        <IconButton
          name="Previous month"
          icon="left"
          off={month <= FIRST_DAY}
          onClick={() => turn(-1)}
        />
        <h3 aria-live="polite">{formatDay(month, "month")}</h3>
        <IconButton
          name="Next month"
          icon="right"
          off={month >= startOfMonth(props.today)}
          onClick={() => turn(1)}
        />
      </header>
      <table ref={table} aria-label={formatDay(month, "month")} onKeyDown={steer}>
        <thead>
          <tr>
            {WEEKDAYS.map((name) => (
              <th key={name} scope="col" abbr={name}>
                {name.slice(0, 2)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeksOf(month).map((week) => (
            <tr key={week[0]}>
              {week.map((day) =>
                startOfMonth(day) === month ? (
                  <Day key={day} {...props} day={day} isCursor={day === cursor} />
                ) : (
                  <td key={day} />
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <ul class="legend note" aria-hidden="true">
        {(["won", "late", "started"] as const).map((mark) => (
          <li key={mark}>
            <span class={`mark ${mark}`} />
            {MARK_NAMES[mark]}
          </li>
        ))}
        <li>
          <Icon name="star" />
          All three
        </li>
        <li class="helped">
          <Icon name="eye" />
          Solver used
        </li>
      </ul>
    </section>
  );
}

function weeksOf(month: string): string[][] {
  const weeks = [];
  for (let monday = startOfWeek(month); monday < addMonths(month, 1); monday = addDays(monday, 7)) {
    weeks.push(WEEKDAYS.map((_, day) => addDays(monday, day)));
  }
  return weeks;
}

function Day(props: Props & { readonly day: string; readonly isCursor: boolean }): JSX.Element {
  const { day, days, today } = props;
  const games = days.get(day) ?? {};
  const mark = markOfDay(games);
  const sweep = Object.values(games).filter(isWin).length === DAILY_KEYS.length;
  const joins = (offset: number) =>
    mark === "won" && markOfDay(days.get(addDays(day, offset))) === "won";
  const state = day > today ? "Still to come" : MARK_NAMES[mark];
  const helped = wasHelped(games);
  const notes = [state, sweep && "all three", helped && "with the solver’s help"];
  return (
    <td class={`${joins(-1) ? "joins-before" : ""} ${joins(1) ? "joins-after" : ""}`}>
      <button
        type="button"
        tabIndex={props.isCursor ? 0 : -1}
        disabled={day > today}
        aria-label={`${formatDay(day, "full")}: ${notes.filter(Boolean).join(", ")}`}
        aria-pressed={day === props.selected}
        aria-current={day === today ? "date" : undefined}
        onClick={() => props.onSelect(day)}
      >
        <span class={`mark ${mark}`}>
          {Number(day.slice(-2))}
          {sweep && <Icon name="star" />}
          {helped && (
            <span class="helped">
              <Icon name="eye" />
            </span>
          )}
        </span>
      </button>
    </td>
  );
}
