import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SharedMessage } from "../../game/sharing";
import { Icon } from "../../ui/Icon";
import { type ShareOutcome, shareLink, shareMessage, withLink } from "../../ui/share";
import "./challenge.css";

interface Props {
  readonly label: string;
  readonly isPrimary?: boolean;
  readonly message: () => Promise<SharedMessage>;
}

/** A button for a row of buttons. Under that row it says what happened to the message. */
export function ShareResultButton({ label, isPrimary, message }: Props): JSX.Element {
  const [sent, setSent] = useState<SharedMessage & { outcome: ShareOutcome }>();
  const share = async () => {
    const { text, path } = await message();
    setSent({ text, path, outcome: await shareLink(text, path) });
  };
  return (
    <>
      <button type="button" class={isPrimary ? "button primary" : "button"} onClick={share}>
        <Icon name={sent?.outcome === "copied" ? "check" : "share"} />
        {label}
      </button>
      <p class="note share-status" role="status">
        {sent && shareMessage(sent.outcome)}
      </p>
      {sent?.outcome === "failed" && <p class="to-copy">{withLink(sent.text, sent.path)}</p>}
    </>
  );
}
