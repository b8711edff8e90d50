import type { JSX } from "preact";
import { Icon } from "../panels/Icon";
import { Tiles } from "../stats/Tiles";
import { amount } from "../stats/words";
import type { DailyStreak } from "./progress";
import "./streak.css";

interface Props {
  readonly streak: DailyStreak;
  readonly note: string;
}

export function Streak({ streak, note }: Props): JSX.Element {
  return (
    <div class={streak.current ? "streak lit" : "streak"}>
      <Icon name="flame" />
      <Tiles
        items={[
          ["Day streak", amount(streak.current)],
          ["Best", amount(streak.best)],
        ]}
      />
      <p class="note">{note}</p>
    </div>
  );
}
