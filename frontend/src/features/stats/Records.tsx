import type { JSX } from "preact";
import type { Figures } from "../../game/count";
import { amount, duration } from "../../ui/format";
import { Tiles } from "../../ui/Tiles";

export function Records({ figures }: { readonly figures: Figures }): JSX.Element {
  return (
    <section class="stack tight">
      <h3>Records</h3>
      <Tiles
        class="records"
        items={[
          ["Best time", duration(figures.bestTimeMs)],
          ["Average time", duration(figures.averageTimeMs)],
          ["Best score", amount(figures.bestScore)],
          ["Fewest moves", amount(figures.fewestMoves)],
          ["Clean wins", amount(figures.cleanWins)],
        ]}
      />
      <p class="note">
        A clean win used no undo, hint or solver. A win with the solver’s help sets no record.
      </p>
    </section>
  );
}
