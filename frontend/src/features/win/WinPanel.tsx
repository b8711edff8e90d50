import type { JSX } from "preact";
import type { ScreenProps } from "../../app/Screens";
import type { Summary } from "../../sync/library";
import { Dialog } from "../../ui/Dialog";
import { formatDuration } from "../../ui/format";
import { sayError } from "../../ui/messages";
import { DailyResult } from "../daily/DailyResult";
import { VariantRecord } from "../stats/VariantRecord";
import "./win.css";

function praise({ peeks, hints, undos }: Summary): string {
  if (peeks) return "With the solver's help, so it counts as a win but sets no record.";
  return hints || undos ? "Every card is home." : "A clean win: no undo, no hint, no peek.";
}

export function WinPanel({ app, library, onClose }: ScreenProps): JSX.Element | null {
  const game = app.play.game.value;
  if (!game) return null;
  const { parked } = app.dealer;
  const figures = {
    Score: game.summary.score,
    Moves: game.summary.moves,
    Time: formatDuration(game.elapsedMs),
  };
  const another = () => app.dealer.deal(game.variant).catch(sayError).then(onClose);
  return (
    <Dialog title="You won" class="win" onClose={onClose}>
      <p>{praise(game.summary)}</p>
      <dl class="win-figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <VariantRecord game={game} library={library} />
      {game.date && <DailyResult game={game} library={library} />}
      <div class="row fill sticky-foot">
        <button type="button" class="button" onClick={() => app.open("stats")}>
          Statistics
        </button>
        <button
          type="button"
          class="button primary"
          onClick={parked ? () => app.resume(parked.id) : another}
        >
          {parked ? "Back to your game" : "Play another"}
        </button>
      </div>
    </Dialog>
  );
}
