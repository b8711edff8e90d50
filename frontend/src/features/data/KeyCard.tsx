import { generate } from "lean-qr";
import { toSvgPath } from "lean-qr/extras/svg";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Step } from "../../ui/Confirm";
import { Icon } from "../../ui/Icon";
import { copyText } from "../../ui/share";
import { joinLink } from "./key";

/** Readers need four blank modules around a code. */
const MARGIN = 4;

export function KeyCard({ playerKey }: { readonly playerKey: string }): JSX.Element {
  const [status, setStatus] = useState("");
  const link = joinLink(playerKey, location.origin);
  const code = useMemo(() => generate(link), [link]);
  const side = code.size + 2 * MARGIN;

  const copyButton = (what: string, text: string) => {
    const copy = async () =>
      setStatus(
        (await copyText(text)) ? `The ${what} is copied.` : `Select the ${what} to copy it.`,
      );
    return (
      <button type="button" class="button" onClick={copy}>
        <Icon name="copy" />
        Copy {what}
      </button>
    );
  };
  return (
    <Step>
      <svg
        class="data-qr"
        viewBox={`${-MARGIN} ${-MARGIN} ${side} ${side}`}
        role="img"
        aria-label="QR code of the link"
      >
        <path d={toSvgPath(code)} />
      </svg>
      <code class="data-key">{playerKey}</code>
      <code class="data-link note">{link}</code>
      <div class="row fill">
        {copyButton("key", playerKey)}
        {copyButton("link", link)}
      </div>
      <p class="note" role="status">
        {status} Scan the code with your other device, and keep the key somewhere safe and secret:
        it cannot be shown again.
      </p>
    </Step>
  );
}
