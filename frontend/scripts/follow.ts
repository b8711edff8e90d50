import { hiddenCount, type Move, type Position, play } from "../src/engine";
import { type Adviser, type View, visible } from "../src/search";

/** Plays the adviser's hints, asked for just as the page asks, until there are no more. */
export async function followHints(adviser: Pick<Adviser, "hint">, start: Position) {
  const line: Move[] = [];
  let position = start;
  let earlier: View[] = [];
  for (;;) {
    const view = visible(position);
    const hint = await adviser.hint(view, earlier);
    if (!hint) return { line, position };
    const next = play(position, hint.move);
    earlier = hiddenCount(next) < hiddenCount(position) ? [] : [...earlier, view];
    line.push(hint.move);
    position = next;
  }
}
