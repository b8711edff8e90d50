import { t } from "@lingui/core/macro";
import { generate } from "lean-qr";
import { toSvgPath } from "lean-qr/extras/svg";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Step } from "../../ui/Confirm";
import { Icon } from "../../ui/Icon";
import { copyText } from "../../ui/share";
import { joinLink } from "./key";

/** A scanner needs four blank modules around a QR code. */
const MARGIN = 4;

/** Shows a new player key as a QR code, as text and as a link. */
export function KeyCard({ playerKey }: { readonly playerKey: string }): JSX.Element {
  const [status, setStatus] = useState("");
  const link = joinLink(playerKey, location.origin);
  const code = useMemo(() => generate(link), [link]);
  const side = code.size + 2 * MARGIN;

  const copyKey = async () =>
    setStatus((await copyText(playerKey)) ? t`The key is copied.` : t`Select the key to copy it.`);
  const copyLink = async () =>
    setStatus((await copyText(link)) ? t`The link is copied.` : t`Select the link to copy it.`);
  return (
    <Step>
      <svg
        class="data-qr"
        viewBox={`${-MARGIN} ${-MARGIN} ${side} ${side}`}
        role="img"
        aria-label={t`QR code of the link`}
      >
        <path d={toSvgPath(code)} />
      </svg>
      <code class="data-key">{playerKey}</code>
      <code class="data-link note">{link}</code>
      <div class="row fill">
        <button type="button" class="button" onClick={copyKey}>
          <Icon name="copy" />
          {t`Copy key`}
        </button>
        <button type="button" class="button" onClick={copyLink}>
          <Icon name="copy" />
          {t`Copy link`}
        </button>
      </div>
      <p class="note" role="status">
        {status}{" "}
        {t`Scan the code with your other device, and keep the key somewhere safe and secret: it cannot be shown again.`}
      </p>
    </Step>
  );
}
