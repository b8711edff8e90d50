import type { JSX } from "preact";
import type { Figures } from "../../game/count";
import { amount, percent } from "../../ui/format";
import { Tiles } from "../../ui/Tiles";

/** The headline figures, beside a ring that fills with the win rate. */
export function Overview({ figures }: { readonly figures: Figures }): JSX.Element {
  const filled = 100 * (figures.winRate ?? 0);
  return (
    <section class="night overview" aria-label="Overview">
      <div class="ring">
        <svg viewBox="-50 -50 100 100" aria-hidden="true">
          <circle r="45" />
          {filled > 0 && (
            <circle class="won" r="45" pathLength={100} stroke-dasharray={`${filled} 100`} />
          )}
        </svg>
        <Tiles class="centred" items={[["Win rate", percent(figures.winRate)]]} />
      </div>
      <Tiles
        items={[
          ["Played", amount(figures.played)],
          ["Won", amount(figures.won)],
          ["Current streak", amount(figures.currentStreak)],
          ["Best streak", amount(figures.bestStreak)],
        ]}
      />
    </section>
  );
}
