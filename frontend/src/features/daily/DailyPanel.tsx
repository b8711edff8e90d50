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
import { type DayGames, dailyStreak, gamesByDay, isDayComplete, statusOfDay } from "./progress";
import { Streak } from "./Streak";
import "./daily.css";

export function DailyPanel({ library, switcher }: FeatureProps): JSX.Element {
  // Null stands for today, so that the panel moves to the new day if it is open at midnight.
  const [chosen, setChosen] = useState<string | null>(null);
  const dealList = useRef<HTMLDivElement>(null);
  const days = useComputed(() => gamesByDay(library.all())).value;
  const todaysDate = today.value;
  const date = chosen ?? todaysDate;
  const streak = dailyStreak(days, todaysDate);

  const select = (day: string) => {
    setChosen(day === todaysDate ? null : day);
    dealList.current?.scrollIntoView({ block: "nearest" });
  };

  if (todaysDate < FIRST_DAY) {
    return (
      <Dialog title={t`Daily deal`}>
        <p>
          {t`This device says that today is ${{ today: formatDay(todaysDate) }}, and daily deals began on ${{ first: formatDay(FIRST_DAY) }}. Set its clock to play them.`}
        </p>
      </Dialog>
    );
  }
  return (
    <Dialog title={t`Daily deal`} class="daily" wide>
      <DownloadProgress here={library.all().length} missing={library.sync.missingCount.value} />
      <section class="night" aria-label={t`Daily streak`}>
        <Streak streak={streak} note={streakNote(streak.current, days.get(todaysDate))} />
      </section>
      <div ref={dealList}>
        <DealsOfDay
          key={date}
          date={date}
          isToday={date === todaysDate}
          games={days.get(date) ?? {}}
          library={library}
          switcher={switcher}
        />
      </div>
      <Calendar days={days} today={todaysDate} selected={date} onSelect={select} />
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
