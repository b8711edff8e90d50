/** How many players have won a daily, as the server reports it. */
import { plural, t } from "@lingui/core/macro";
import { useEffect, useState } from "preact/hooks";
import { type DailyTurnout, type DayReport, fetchDay } from "../../game/dailies/deals";
import { formatPercent } from "../../ui/format";

/** The server's report on a date, once it has arrived. It is fetched again when `refetchKey` changes. */
export function useDayReport(date: string, refetchKey?: unknown): DayReport | undefined {
  const [answer, setAnswer] = useState<{ date: string; report: DayReport }>();
  useEffect(() => {
    if (!navigator.onLine) return;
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

/** "65% of 40 players won this deal." */
export const turnoutText = ({ players, won_percent }: DailyTurnout): string =>
  t`${{ share: formatPercent(won_percent / 100) }} of ${plural(players, { one: "# player", other: "# players" })} won this deal.`;
