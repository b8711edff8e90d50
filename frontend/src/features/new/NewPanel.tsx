import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { VariantKey } from "../../engine";
import { errorMessage } from "../../game/errors";
import type { DealLink } from "../../game/links";
import { type DealChoice, isRarelyWinnable, newGameChoices } from "../../game/settings";
import type { GameSwitcher } from "../../game/switcher";
import { gameName } from "../../language/games";
import { RadioGroup } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import type { FeatureProps } from "../props";
import { parseDealInput } from "./deal-input";
import { BackToGameButton, GameInProgressNote, RestartRow } from "./GameInProgress";
import { VariantPicker } from "./VariantPicker";
import "./new.css";

const DEAL_NOTES: Record<DealChoice, string> = {
  any: t`A random shuffle, as with real cards. It may be impossible to win.`,
  winnable: t`Proven winnable. It may be easy, medium or hard.`,
  easy: t`Proven winnable. Following the hints is enough to win.`,
  medium: t`Proven winnable. Hints are not enough, but you can recover from a poor start.`,
  hard: t`Proven winnable, but the way is hard to find, and your first moves matter.`,
};

/** Whether the link names a numbered deal, and carries no challenge. */
const isPlainDeal = (link: DealLink): link is DealLink & { to: "deal" } =>
  link.to === "deal" && link.challengeCode === undefined;

/** The variant that Deal would start, or null if it would open a daily or a challenge, or fail. */
function variantToDeal(typed: string, chosen: VariantKey): VariantKey | null {
  if (!typed.trim()) return chosen;
  try {
    const link = parseDealInput(typed, chosen);
    return isPlainDeal(link) ? link.variant : null;
  } catch {
    return null;
  }
}

/**
 * A numbered deal is dealt afresh, which gives up the game in progress. A daily or a challenge is
 * opened as from the address bar, which gives nothing up and resumes any game of that deal.
 */
async function openTypedDeal(switcher: GameSwitcher, link: DealLink): Promise<void> {
  if (isPlainDeal(link)) switcher.dealNumber(link.variant, link.deal);
  else await switcher.openLink(link);
}

export function NewPanel(props: FeatureProps): JSX.Element {
  const { switcher } = props;
  const [typed, setTyped] = useState("");
  const [error, setError] = useState("");
  const [isSearching, setSearching] = useState(false);
  const search = useRef<AbortController | null>(null);
  useEffect(() => () => search.current?.abort(), []);
  const errorId = useId();
  const { variant } = newGameChoices.value;
  const choice = newGameChoices.value[variant];

  async function deal(event: Event): Promise<void> {
    event.preventDefault();
    search.current?.abort();
    search.current = new AbortController();
    const { signal } = search.current;
    setSearching(true);
    try {
      if (typed.trim()) await openTypedDeal(switcher, parseDealInput(typed, variant));
      else await switcher.deal(variant, choice, signal);
    } catch (failure) {
      if (!signal.aborted) setError(errorMessage(failure));
    }
    // After an abort, the panel has closed or a newer search is running.
    if (!signal.aborted) setSearching(false);
  }

  return (
    <Dialog title={t`New game`} class="new-game">
      <RestartRow {...props} />
      <form class="stack" onSubmit={deal} onInput={() => setError("")}>
        <VariantPicker />
        <div class="stack tight">
          <RadioGroup
            legend={t`Kind of deal`}
            look="segments deals"
            options={[
              ["any", t`Any deal`],
              ["winnable", t`Winnable, any difficulty`],
              ["easy", t`Easy`],
              ["medium", t`Medium`],
              ["hard", t`Hard`],
            ]}
            value={choice}
            onChange={(chosen) => newGameChoices.update({ [variant]: chosen })}
          />
          <p class="note deal-note">
            {choice === "any" && isRarelyWinnable(variant)
              ? t`A random shuffle. In ${{ game: gameName(variant) }}, more than nine deals in ten cannot be won.`
              : DEAL_NOTES[choice]}
          </p>
        </div>
        <label class="field">
          {t`Deal number or link`}
          <input
            class="input"
            placeholder={t`Optional`}
            autocomplete="off"
            autocapitalize="none"
            enterkeyhint="go"
            aria-invalid={Boolean(error && typed)}
            aria-describedby={errorId}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <div class="row fill sticky-foot">
          <p id={errorId} class={error ? "error" : "visually-hidden"} role="alert">
            {error}
          </p>
          {isSearching && <progress aria-label={t`Searching`} />}
          {!error && <GameInProgressNote {...props} dealing={variantToDeal(typed, variant)} />}
          <BackToGameButton {...props} chosen={variant} />
          <button type="submit" class="button primary">
            {t({ message: "Deal", context: "verb" })}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
