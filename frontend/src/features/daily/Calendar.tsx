import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { FIRST_DAY } from "../../game/dailies/days";
import { addDays, addMonths, formatDay, startOfMonth, startOfWeek, weekOf } from "../../ui/dates";
import { Icon } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import { type DayGames, isDayComplete, statusName, statusOfDay, wasWonAfterPeek } from "./progress";
import "./calendar.css";

const KEY_STEPS: Readonly<Record<string, (day: string) => string>> = {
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

/** A month of dailies, with each day's status. The arrow keys move between the days. */
export function Calendar(props: Props): JSX.Element {
  // The one day that Tab stops at. Its month is the month shown.
  const [cursor, setCursor] = useState(props.selected);
  const table = useRef<HTMLTableElement>(null);
  const wasMovedByKey = useRef(false);
  const month = startOfMonth(cursor);
  const moveCursor = (day: string) => {
    if (day < FIRST_DAY) setCursor(FIRST_DAY);
    else if (day > props.today) setCursor(props.today);
    else setCursor(day);
  };

  useLayoutEffect(() => setCursor(props.selected), [props.selected]);
  useLayoutEffect(() => {
    if (wasMovedByKey.current) table.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus();
    wasMovedByKey.current = false;
  }, [cursor]);

  const onKeyDown = (event: KeyboardEvent) => {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    wasMovedByKey.current = true;
    moveCursor(step(cursor));
  };

  const changeMonth = (months: number) => {
    wasMovedByKey.current = false;
    moveCursor(addMonths(month, months));
  };

  return (
    <section class="calendar">
      <header>
        <IconButton
          name={t`Previous month`}
          icon="left"
          disabled={month <= FIRST_DAY}
          onClick={() => changeMonth(-1)}
        />
        <h3 aria-live="polite">{formatDay(month, "month")}</h3>
        <IconButton
          name={t`Next month`}
          icon="right"
          disabled={month >= startOfMonth(props.today)}
          onClick={() => changeMonth(1)}
        />
      </header>
      <table ref={table} aria-label={formatDay(month, "month")} onKeyDown={onKeyDown}>
        <thead>
          <tr>
            {weekOf(month).map((day) => (
              <th key={day} scope="col" abbr={formatDay(day, "weekdayOnly")}>
                {formatDay(day, "shortWeekdayOnly")}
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
        {(["won", "late", "started"] as const).map((status) => (
          <li key={status}>
            <span class={`mark ${status}`} />
            {statusName(status)}
          </li>
        ))}
        <li>
          <Icon name="star" />
          {t({ message: "All three", comment: "All three of a day’s deals were won." })}
        </li>
        <li class="peeked">
          <Icon name="eye" />
          {t`Face-down cards seen`}
        </li>
      </ul>
    </section>
  );
}

function weeksOf(month: string): string[][] {
  const weeks = [];
  for (let first = startOfWeek(month); first < addMonths(month, 1); first = addDays(first, 7)) {
    weeks.push(weekOf(first));
  }
  return weeks;
}

function dayLabel(date: string, state: string, wonAll: boolean, peeked: boolean): string {
  if (wonAll && peeked) return t`${date}: ${state}, all three, face-down cards seen`;
  if (wonAll) return t`${date}: ${state}, all three`;
  return peeked ? t`${date}: ${state}, face-down cards seen` : `${date}: ${state}`;
}

function Day(props: Props & { readonly day: string; readonly isCursor: boolean }): JSX.Element {
  const { day, days, today } = props;
  const games = days.get(day) ?? {};
  const status = statusOfDay(games);
  const wonAll = isDayComplete(games);
  const isInStreakWith = (offset: number) =>
    status === "won" && statusOfDay(days.get(addDays(day, offset))) === "won";
  const state =
    day > today ? t({ message: "Still to come", context: "state of a daily" }) : statusName(status);
  const peeked = wasWonAfterPeek(games);
  return (
    <td
      class={`${isInStreakWith(-1) ? "joins-before" : ""} ${isInStreakWith(1) ? "joins-after" : ""}`}
    >
      <button
        type="button"
        tabIndex={props.isCursor ? 0 : -1}
        disabled={day > today}
        aria-label={dayLabel(formatDay(day, "full"), state, wonAll, peeked)}
        aria-pressed={day === props.selected}
        aria-current={day === today ? "date" : undefined}
        onClick={() => props.onSelect(day)}
      >
        <span class={`mark ${status}`}>
          {Number(day.slice(-2))}
          {wonAll && <Icon name="star" />}
          {peeked && (
            <span class="peeked">
              <Icon name="eye" />
            </span>
          )}
        </span>
      </button>
    </td>
  );
}
