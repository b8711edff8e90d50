import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { VARIANT_KEYS, VARIANTS, type VariantKey } from "../../engine";
import { parseTyped } from "../../game/links";
import { wayBackTo } from "../../game/names";
import { explain } from "../../game/problems";
import { type DealChoice, newChoices } from "../../game/settings";
import { Choice } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import type { Page } from "../page";
import "./new.css";

const BLURBS: Record<VariantKey, string> = {
  yukon: "Red on black, black on red",
  russian: "Build by suit. Far harder",
  double: "Two decks, ten columns",
  alaska: "Build by suit, up or down",
  moosehide: "Build on any other suit",
  relaxed: "Any card fills a gap",
  "double-russian": "Two decks, by suit",
};

const DEAL_NOTES: Record<DealChoice, string> = {
  any: "A fair shuffle, which may or may not have a win in it.",
  winnable: "Proven winnable. It may be easy, medium or hard.",
  easy: "Proven winnable, and following the hints would win it.",
  medium: "Proven winnable. Hints alone lose it, but it forgives a careless start.",
  hard: "Proven winnable, though the way is well hidden: a careless start loses it.",
};

const RUSSIAN_NOTE = "A fair shuffle. In Russian, more than nine in ten cannot be won.";

export function NewPanel({ dealer }: Page): JSX.Element {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState("");
  const errorId = useId();
  const { variant } = newChoices.value;
  const choice = newChoices.value[variant];
  const { waiting, atStake } = dealer;

  async function deal(event: Event): Promise<void> {
    event.preventDefault();
    try {
      const link = typed.trim() ? parseTyped(typed, variant) : null;
      if (!link) await dealer.deal(variant);
      else if (link.to === "deal") dealer.dealNumber(link.variant, link.deal);
      else await dealer.follow(link);
    } catch (refusal) {
      setError(explain(refusal));
    }
  }

  return (
    <Dialog title="New game" class="new-game">
      <form class="stack" onSubmit={deal} onInput={() => setError("")}>
        <Choice
          legend="Game"
          hideLegend
          look="variants"
          options={VARIANT_KEYS.map((key) => [key, <VariantLabel key={key} variant={key} />])}
          value={variant}
          onChange={(chosen) => newChoices.update({ variant: chosen })}
        />
        <div class="stack tight">
          <Choice
            legend="Winnable deals"
            look="segments deals"
            options={[
              ["any", "Any deal"],
              ["winnable", "Winnable, any difficulty"],
              ["easy", "Easy"],
              ["medium", "Medium"],
              ["hard", "Hard"],
            ]}
            value={choice}
            onChange={(chosen) => newChoices.update({ [variant]: chosen })}
          />
          <p class="note deal-note">
            {choice === "any" && variant === "russian" ? RUSSIAN_NOTE : DEAL_NOTES[choice]}
          </p>
        </div>
        <label class="field">
          Deal number or link
          <input
            class="input"
            placeholder="Optional"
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
          {atStake && !error && (
            <p class="note">Dealing gives up your game in progress. You can bring it back.</p>
          )}
          {waiting && (
            <button type="button" class="button" onClick={() => dealer.resume(waiting.id)}>
              {wayBackTo(waiting)}
            </button>
          )}
          <button type="submit" class="button primary">
            Deal
          </button>
        </div>
      </form>
    </Dialog>
  );
}

/** A name, a few words, and three small cards that show how the variant builds. */
function VariantLabel({ variant }: { readonly variant: VariantKey }): JSX.Element {
  return (
    <>
      <span class={`sample ${variant}`} aria-hidden="true">
        {["9", "8", "7"].map((rank) => (
          <i key={rank}>{rank}</i>
        ))}
      </span>
      <span>
        <strong>{VARIANTS[variant].title}</strong> <span class="note">{BLURBS[variant]}</span>
      </span>
    </>
  );
}
