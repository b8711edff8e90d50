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

/** Browsers allow a page only so many changes of address a minute. */
const ADDRESS_MS = 400;

/** The solver for any position, which lives in the address. */
export function SolverPanel({ controller }: FeatureProps): JSX.Element {
  const { setUrl } = usePanel();
  const bench = useMemo(() => {
    const linked = location.pathname.endsWith("/solver") ? location.hash.slice(1) : "";
    return new PositionHistory(controller.position.peek()?.variant ?? VARIANTS.yukon, linked);
  }, []);
  const path = useMemo(
    () => (location.pathname.endsWith("/solver") ? location.pathname : `${homePath()}solver`),
    [],
  );
  const pause = useRef(0);
  const { hash } = bench;
  useEffect(() => {
    const timer = setTimeout(() => {
      setUrl(path + hash);
      bench.noteAddressed();
    }, pause.current);
    pause.current = ADDRESS_MS;
    return () => clearTimeout(timer);
  }, [hash]);

  return (
    <div class={settings.value.fourColours ? "four-colours" : undefined}>
      {bench.isSolving.value ? (
        <SolutionView bench={bench} />
      ) : (
        <Editor bench={bench} controller={controller} />
      )}
    </div>
  );
}
