import { useEffect, useState } from "preact/hooks";
import { type DayReport, fetchDay } from "../../game/dailies/deals";

/** The server's report on a date, once it has arrived. It is fetched again when `refetchKey` changes. */
export function useDayReport(date: string | null, refetchKey?: unknown): DayReport | undefined {
  const [answer, setAnswer] = useState<{ date: string; report: DayReport }>();
  useEffect(() => {
    if (date === null || !navigator.onLine) return;
    let isCurrent = true;
    fetchDay(date).then(
      (report) => isCurrent && setAnswer({ date, report }),
      () => undefined, // The report only adds detail, so the panels work without it.
    );
    return () => {
      isCurrent = false;
    };
  }, [date, refetchKey]);
  return answer?.date === date ? answer.report : undefined;
}
