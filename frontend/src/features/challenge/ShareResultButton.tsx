import type { JSX } from "preact";
import { Icon } from "../../ui/Icon";
import { ShareStatus, useSharing } from "../../ui/ShareStatus";
import type { SharedMessage } from "../../ui/share";

interface Props {
  readonly label: string;
  readonly isPrimary?: boolean;
  readonly message: () => Promise<SharedMessage>;
}

/** A button for a row of buttons. Under that row it says what happened to the message. */
export function ShareResultButton({ label, isPrimary, message }: Props): JSX.Element {
  const [attempt, share] = useSharing();
  return (
    <>
      <button
        type="button"
        class={isPrimary ? "button primary" : "button"}
        onClick={() => message().then(share)}
      >
        <Icon name={attempt?.outcome === "copied" ? "check" : "share"} />
        {label}
      </button>
      <ShareStatus attempt={attempt} />
    </>
  );
}
