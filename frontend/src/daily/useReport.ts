import { useEffect, useState } from "preact/hooks";
import { type DayReport, fetchDay } from "./deals";

/** What the server says of a date now, once it has answered. A null date asks nothing. */
export function useReport(date: string | null): DayReport | undefined {
  const [reports, setReports] = useState<Record<string, DayReport>>({});
  useEffect(() => {
    if (date === null || !navigator.onLine) return;
    fetchDay(date).then(
      (report) => setReports((known) => ({ ...known, [date]: report })),
      () => undefined, // It only adds detail, so offline the panels go without.
    );
  }, [date]);
  return date === null ? undefined : reports[date];
}
