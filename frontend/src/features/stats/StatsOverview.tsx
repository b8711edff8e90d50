import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import type { Statistics } from "../../game/statistics";
import { formatNumber, formatPercent } from "../../ui/format";
import { Tiles } from "../../ui/Tiles";

/** The headline figures, beside a ring that fills with the win rate. */
export function StatsOverview({ figures }: { readonly figures: Statistics }): JSX.Element {
  const filled = 100 * (figures.winRate ?? 0);
  return (
    <section class="night stats-overview" aria-label={t`Overview`}>
      <div class="ring">
        <svg viewBox="-50 -50 100 100" aria-hidden="true">
          <circle r="45" />
          {filled > 0 && (
            <circle class="won" r="45" pathLength={100} stroke-dasharray={`${filled} 100`} />
          )}
        </svg>
        <Tiles class="centred" items={[[t`Win rate`, formatPercent(figures.winRate)]]} />
      </div>
      <Tiles
        items={[
          [t({ message: "Played", context: "number of games" }), formatNumber(figures.played)],
          [t({ message: "Won", context: "number of games" }), formatNumber(figures.won)],
          [
            t({ message: "Wins in a row", comment: "Wins in a row. Short." }),
            formatNumber(figures.currentStreak),
          ],
          [
            t({ message: "Most in a row", comment: "Wins in a row. Short." }),
            formatNumber(figures.bestStreak),
          ],
        ]}
      />
    </section>
  );
}
