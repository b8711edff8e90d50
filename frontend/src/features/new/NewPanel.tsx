import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { errorMessage } from "../../game/errors";
import { backToGameLabel } from "../../game/labels";
import { parseDealInput } from "../../game/links";
import { type DealChoice, isRarelyWinnable, newGameChoices } from "../../game/settings";
import { gameName } from "../../language/games";
import { RadioGroup } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import type { FeatureProps } from "../props";
import { VariantPicker } from "./VariantPicker";
import "./new.css";

const DEAL_NOTES: Record<DealChoice, string> = {
  any: t`A fair shuffle, which may or may not have a win in it.`,
  winnable: t`Proven winnable. It may be easy, medium or hard.`,
  easy: t`Proven winnable, and following the hints would win it.`,
  medium: t`Proven winnable. Hints alone lose it, but it forgives a careless start.`,
  hard: t`Proven winnable, though the way is well hidden: a careless start loses it.`,
};

export function NewPanel({ switcher }: FeatureProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState("");
  const [isSearching, setSearching] = useState(false);
  const search = useRef<AbortController | null>(null);
  useEffect(() => () => search.current?.abort(), []);
  const errorId = useId();
  const { variant } = newGameChoices.value;
  const choice = newGameChoices.value[variant];
  const { waitingGame, gameToGiveUp } = switcher;

  async function deal(event: Event): Promise<void> {
    event.preventDefault();
    search.current?.abort();
    search.current = new AbortController();
    const { signal } = search.current;
    setSearching(true);
    try {
      const link = typed.trim() ? parseDealInput(typed, variant) : null;
      if (!link) await switcher.deal(variant, choice, signal);
      // A challenge is opened as a link is, so that a game of its deal is resumed and not given up.
      else if (link.to === "deal" && link.challengeCode === undefined)
        switcher.dealNumber(link.variant, link.deal);
      else await switcher.openLink(link);
    } catch (failure) {
      if (!signal.aborted) setError(errorMessage(failure));
    }
    // After an abort, the panel has closed or a newer search is running.
    if (!signal.aborted) setSearching(false);
  }

  return (
    <Dialog title={t`New game`} class="new-game">
      <form class="stack" onSubmit={deal} onInput={() => setError("")}>
        <VariantPicker />
        <div class="stack tight">
          <RadioGroup
            legend={t`Winnable deals`}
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
              ? t`A fair shuffle. In ${{ game: gameName(variant) }}, more than nine in ten cannot be won.`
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
          {gameToGiveUp && !error && (
            <p class="note">{t`Dealing gives up your game in progress. You can bring it back.`}</p>
          )}
          {waitingGame && (
            <button type="button" class="button" onClick={() => switcher.resume(waitingGame.id)}>
              {backToGameLabel(waitingGame)}
            </button>
          )}
          <button type="submit" class="button primary">
            {t({ message: "Deal", context: "verb" })}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
