import { useEffect, useState } from "preact/hooks";
import { type DayReport, fetchDay } from "../../game/dailies/deals";

/** What the server says of a date, once it has answered. It is asked again when `stamp` changes. */
export function useDayReport(date: string | null, stamp?: unknown): DayReport | undefined {
  const [answer, setAnswer] = useState<{ date: string; report: DayReport }>();
  useEffect(() => {
    if (date === null || !navigator.onLine) return;
    let wanted = true;
    fetchDay(date).then(
      (report) => wanted && setAnswer({ date, report }),
      () => undefined, // It only adds detail, so offline the panels go without.
    );
    return () => {
      wanted = false;
    };
  }, [date, stamp]);
  return answer?.date === date ? answer.report : undefined;
}
