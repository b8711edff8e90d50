import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { VARIANTS } from "../../engine";
import { settings } from "../../game/settings";
import { homePath } from "../../ui/language";
import { usePanel } from "../../ui/panels";
import type { FeatureProps } from "../props";
import { Editor } from "./Editor";
import { PositionHistory } from "./position-history";
import { SolutionView } from "./SolutionView";
import "./solver-page.css";

/** Updates of the address are delayed, since browsers limit how often a page may make them. */
const ADDRESS_UPDATE_MS = 400;

/** The page at /solver: the editor or the solution. It keeps the position in the address. */
export function SolverPanel({ controller }: FeatureProps): JSX.Element {
  const { setUrl } = usePanel();
  const positionHistory = useMemo(() => {
    const linked = location.pathname.endsWith("/solver") ? location.hash.slice(1) : "";
    return new PositionHistory(controller.position.peek()?.variant ?? VARIANTS.yukon, linked);
  }, []);
  const path = useMemo(
    () => (location.pathname.endsWith("/solver") ? location.pathname : `${homePath()}solver`),
    [],
  );
  const delay = useRef(0);
  const { hash } = positionHistory;
  useEffect(() => {
    const timer = setTimeout(() => {
      setUrl(path + hash);
      positionHistory.markShownInAddress();
    }, delay.current);
    delay.current = ADDRESS_UPDATE_MS;
    return () => clearTimeout(timer);
  }, [hash]);

  return (
    <div class={settings.value.fourColours ? "four-colours" : undefined}>
      {positionHistory.isSolving.value ? (
        <SolutionView positionHistory={positionHistory} />
      ) : (
        <Editor positionHistory={positionHistory} controller={controller} />
      )}
    </div>
  );
}
