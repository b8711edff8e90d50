import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { formatNumber } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { Tiles } from "../../ui/Tiles";
import type { DailyStreak } from "./progress";
import "./streak.css";

interface Props {
  readonly streak: DailyStreak;
  readonly note: string;
}

/** The current and the best daily streak, with a sentence beneath. */
export function Streak({ streak, note }: Props): JSX.Element {
  return (
    <div class={streak.current ? "streak lit" : "streak"}>
      <Icon name="flame" />
      <Tiles
        items={[
          [
            t({ message: "Days in a row", comment: "Under a number of days in a row. Short." }),
            formatNumber(streak.current),
          ],
          [t({ message: "Best", context: "streak" }), formatNumber(streak.best)],
        ]}
      />
      <p class="note">{note}</p>
    </div>
  );
}
