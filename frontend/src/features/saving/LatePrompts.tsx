import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Page } from "../page";

/** Saving's prompts are rare, so their code is fetched once there are cards on the table. */
export function LatePrompts(page: Page): JSX.Element | null {
  const [loaded, setLoaded] = useState<{ SyncPrompts: ComponentType<Page> } | null>(null);
  const isDealt = loaded !== null || page.play.position.value !== null;
  useEffect(() => {
    // If they cannot be fetched, the indicator still tells the state.
    if (isDealt) import("./SyncPrompts").then(setLoaded, () => {});
  }, [isDealt]);
  return loaded && <loaded.SyncPrompts {...page} />;
}
