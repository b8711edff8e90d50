export type Shared = "shared" | "copied" | "cancelled" | "failed";

export const withLink = (text: string, path: string): string =>
  `${text}\n${location.origin}${path}`;

/** Opens the share sheet on a touch device that has one, and otherwise copies. */
export async function shareLink(text: string, path: string): Promise<Shared> {
  const message = withLink(text, path);
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      // All as text: given a `url` too, some apps keep only that.
      await navigator.share({ text: message });
      return "shared";
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return "cancelled";
    }
  }
  return (await copyText(message)) ? "copied" : "failed";
}

export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyTheOldWay(text);
  }
}

/** Plain http has no `navigator.clipboard`. */
function copyTheOldWay(text: string): boolean {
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
