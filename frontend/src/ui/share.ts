import { t } from "@lingui/core/macro";

export type ShareOutcome = "shared" | "copied" | "cancelled" | "failed";

/** A text to share, and the path of the link that follows it. */
export interface SharedMessage {
  readonly text: string;
  readonly path: string;
}

export const withLink = (text: string, path: string): string =>
  `${text}\n${location.origin}${path}`;

/** On a desktop, copying is what people expect even where there is a share sheet. */
export const hasShareSheet = (): boolean =>
  "share" in navigator && matchMedia("(pointer: coarse)").matches;

/** Opens the share sheet if there is one, and otherwise copies. */
export async function shareLink(text: string, path: string): Promise<ShareOutcome> {
  if (hasShareSheet()) {
    try {
      // The link goes in `text`, because some apps drop the text when they are also given a `url`.
      await navigator.share({ text: withLink(text, path) });
      return "shared";
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return "cancelled";
    }
  }
  return copyLink(text, path);
}

export const copyLink = async (text: string, path: string): Promise<ShareOutcome> =>
  (await copyText(withLink(text, path))) ? "copied" : "failed";

export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyWithExecCommand(text);
  }
}

/** Plain http has no `navigator.clipboard`. */
function copyWithExecCommand(text: string): boolean {
  let copied = false;
  const supply = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    copied = event.clipboardData !== null;
  };
  document.addEventListener("copy", supply);
  document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return copied;
}

/** What to tell the player afterwards. Empty after the share sheet, which shows its own result. */
export function shareOutcomeText(outcome: ShareOutcome): string {
  if (outcome === "copied") return t`Copied, ready to paste.`;
  return outcome === "failed" ? t`This browser did not allow copying.` : "";
}
