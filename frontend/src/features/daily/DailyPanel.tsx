import { t } from "@lingui/core/macro";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { FIRST_DAY } from "../../game/dailies/days";
import { Dialog } from "../../ui/Dialog";
import { DownloadProgress } from "../../ui/DownloadProgress";
import { formatDay } from "../../ui/dates";
import { today } from "../../ui/today";
import type { FeatureProps } from "../props";
import { Calendar } from "./Calendar";
import { DealsOfDay } from "./DealsOfDay";
import { type DayGames, dailyStreak, gamesByDay, statusOfDay } from "./progress";
import { isDayComplete } from "./result";
import { Streak } from "./Streak";
import "./daily.css";

export function DailyPanel({ library, switcher }: FeatureProps): JSX.Element {
  // Null stands for today, so that the panel moves to the new day if it is open at midnight.
  const [chosen, setChosen] = useState<string | null>(null);
  const deals = useRef<HTMLDivElement>(null);
  const days = useComputed(() => gamesByDay(library.all())).value;
  const now = today.value;
  const date = chosen ?? now;
  const streak = dailyStreak(days, now);

  const select = (day: string) => {
    setChosen(day === now ? null : day);
    deals.current?.scrollIntoView({ block: "nearest" });
  };

  if (now < FIRST_DAY) {
    return (
      <Dialog title={t`Daily deal`}>
        <p>
          {t`This device says that today is ${{ today: formatDay(now) }}, and daily deals began on ${{ first: formatDay(FIRST_DAY) }}. Set its clock to play them.`}
        </p>
      </Dialog>
    );
  }
  return (
    <Dialog title={t`Daily deal`} class="daily" wide>
      <DownloadProgress here={library.all().length} missing={library.sync.missingCount.value} />
      <section class="night" aria-label={t`Daily streak`}>
        <Streak streak={streak} note={streakNote(streak.current, days.get(now))} />
      </section>
      <div ref={deals}>
        <DealsOfDay
          key={date}
          date={date}
          isToday={date === now}
          games={days.get(date) ?? {}}
          library={library}
          switcher={switcher}
        />
      </div>
      <Calendar days={days} today={now} selected={date} onSelect={select} />
    </Dialog>
  );
}

function streakNote(streak: number, games: DayGames | undefined): string {
  if (isDayComplete(games)) return t`All three won. New deals at midnight.`;
  if (statusOfDay(games) === "won") return t`Your streak is safe for today.`;
  return streak
    ? t({
        message: "Win one today to keep your streak.",
        comment: "Win a daily deal, to keep the streak going.",
      })
    : t`Win one today to start a streak.`;
}
