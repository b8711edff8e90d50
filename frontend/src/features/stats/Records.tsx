import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import type { Statistics } from "../../game/statistics";
import { formatNumber, formatOptionalDuration } from "../../ui/format";
import { Tiles } from "../../ui/Tiles";

/** The player's personal bests, once there is a win. */
export function Records({ figures }: { readonly figures: Statistics }): JSX.Element | null {
  if (figures.won === 0) return null;
  return (
    <section class="stack tight">
      <h3>{t({ message: "Records", comment: "Personal bests." })}</h3>
      <Tiles
        class="records"
        items={[
          [t`Best time`, formatOptionalDuration(figures.bestTimeMs)],
          [t`Average time`, formatOptionalDuration(figures.averageTimeMs)],
          [t`Best score`, formatNumber(figures.bestScore)],
          [t`Fewest moves`, formatNumber(figures.fewestMoves)],
          [
            t({
              message: "Total wins without help",
              comment: "In all games, as opposed to the last 30. A third of a phone’s width.",
            }),
            formatNumber(figures.cleanWins),
          ],
        ]}
      />
      {figures.bestTimeMs === null && (
        <p class="note">{t`None of your wins has a time that counts yet.`}</p>
      )}
      <p class="note">
        {t`A win without help is one with no undo, hint or solver. A win with the solver’s help sets no record.`}
      </p>
    </section>
  );
}
