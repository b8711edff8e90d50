import { useState } from "preact/hooks";
import { homePath } from "../../ui/language";

interface PageAddress {
  /** The panel's own path, such as "/de/solver". */
  readonly path: string;
  /** What followed the "#" when the panel opened. Empty unless it was opened by its address. */
  readonly linkAtOpening: string;
}

/** For a panel that is also a page of the site, and keeps a position in the address. */
export function usePageAddress(page: "solver" | "puzzles"): PageAddress {
  const [address] = useState(() =>
    location.pathname.endsWith(`/${page}`)
      ? { path: location.pathname, linkAtOpening: location.hash.slice(1) }
      : { path: `${homePath()}${page}`, linkAtOpening: "" },
  );
  return address;
}
