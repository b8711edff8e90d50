import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { parseTyped } from "../../game/links";
import { wayBackTo } from "../../game/names";
import { isRarelyWinnable } from "../../game/odds";
import { explain } from "../../game/problems";
import { type DealChoice, newChoices } from "../../game/settings";
import { gameName } from "../../language/games";
import { RadioGroup } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import type { FeatureProps } from "../props";
import { GameChoice } from "./GameChoice";
import "./new.css";

const DEAL_NOTES: Record<DealChoice, string> = {
  any: t`A fair shuffle, which may or may not have a win in it.`,
  winnable: t`Proven winnable. It may be easy, medium or hard.`,
  easy: t`Proven winnable, and following the hints would win it.`,
  medium: t`Proven winnable. Hints alone lose it, but it forgives a careless start.`,
  hard: t`Proven winnable, though the way is well hidden: a careless start loses it.`,
};

export function NewPanel({ dealer }: FeatureProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState("");
  const [isSearching, setSearching] = useState(false);
  const search = useRef<AbortController | null>(null);
  useEffect(() => () => search.current?.abort(), []);
  const errorId = useId();
  const { variant } = newChoices.value;
  const choice = newChoices.value[variant];
  const { waiting, atStake } = dealer;

  async function deal(event: Event): Promise<void> {
    event.preventDefault();
    search.current?.abort();
    search.current = new AbortController();
    const { signal } = search.current;
    setSearching(true);
    try {
      const link = typed.trim() ? parseTyped(typed, variant) : null;
      if (!link) await dealer.deal(variant, choice, signal);
      else if (link.to === "deal") dealer.dealNumber(link.variant, link.deal);
      else await dealer.follow(link);
    } catch (refusal) {
      if (!signal.aborted) setError(explain(refusal));
    }
    if (!signal.aborted) setSearching(false);
  }

  return (
    <Dialog title={t`New game`} class="new-game">
      <form class="stack" onSubmit={deal} onInput={() => setError("")}>
        <GameChoice />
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
            onChange={(chosen) => newChoices.update({ [variant]: chosen })}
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
          {atStake && !error && (
            <p class="note">{t`Dealing gives up your game in progress. You can bring it back.`}</p>
          )}
          {waiting && (
            <button type="button" class="button" onClick={() => dealer.resume(waiting.id)}>
              {wayBackTo(waiting)}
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
