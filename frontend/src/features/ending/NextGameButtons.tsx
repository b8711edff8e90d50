import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { nextDailyVariant } from "../../game/dailies/next";
import { showError } from "../../game/errors";
import { backToGameLabel } from "../../game/labels";
import { gameName } from "../../language/games";
import type { GameSpec } from "../../sync/library";
import { formatDay } from "../../ui/dates";
import { returnToTable } from "../../ui/panels";
import { today } from "../../ui/today";
import type { FeatureProps } from "../props";

interface NextStep {
  readonly label: string;
  readonly run: () => void;
}

function showOnTable(error: unknown): void {
  returnToTable();
  showError(error);
}

/** After a daily, "Back to the daily" would not say which one. */
const labelAfterDaily = (waiting: GameSpec): string =>
  waiting.date
    ? t`Back to the daily of ${{ date: formatDay(waiting.date, "short") }}`
    : backToGameLabel(waiting);

/** What the player can do after the win on the table. The last step is the recommended one. */
function nextSteps({ controller, switcher, library }: FeatureProps): NextStep[] {
  const won = controller.game.value;
  const { waitingGame } = switcher;
  const date = today.value;
  const goBack = waitingGame && {
    label: won?.date ? labelAfterDaily(waitingGame) : backToGameLabel(waitingGame),
    run: () => switcher.resume(waitingGame.id),
  };
  const unwon = won?.date ? nextDailyVariant(library.all(), date) : undefined;
  if (unwon) {
    // One of today's dailies that is already begun comes before the others.
    const isBegun = waitingGame?.date === date;
    const variant = isBegun ? waitingGame.variant : unwon;
    const game = gameName(variant);
    const nextDaily = {
      label: won?.date === date ? t`Next daily: ${game}` : t`Today’s daily: ${game}`,
      run: () => switcher.openLink({ to: "daily", date, variant }).catch(showOnTable),
    };
    return goBack && !isBegun ? [goBack, nextDaily] : [nextDaily];
  }
  const playAnother = {
    label: t`Play another`,
    run: () => switcher.deal(won?.variant ?? "yukon").catch(showOnTable),
  };
  return goBack ? [playAnother, goBack] : [playAnother];
}

/**
 * The buttons after a win: the next of today's dailies after a daily, and otherwise "Play another".
 * If another game is still in progress, a second button goes back to it, and neither gives it up.
 * `look` is the CSS class of the main button.
 */
export function NextGameButtons({
  look,
  ...props
}: FeatureProps & { readonly look: string }): JSX.Element {
  const steps = nextSteps(props);
  return (
    <>
      {steps.map((step) => (
        <button
          key={step.label}
          type="button"
          class={step === steps.at(-1) ? `button ${look}` : "button"}
          onClick={step.run}
        >
          {step.label}
        </button>
      ))}
    </>
  );
}
