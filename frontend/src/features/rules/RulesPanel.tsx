import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { AwaitedDownload } from "../../ui/AwaitedDownload";
import { Dialog } from "../../ui/Dialog";
import { returnToTable } from "../../ui/panels";
import type { FeatureProps } from "../props";
import { clickedAction, loadArticles, loadedArticles } from "./articles";
import "../../ui/styles/prose.css";
import "./rules.css";

/** How to play: the article of the game on the table, as its own page has it. */
export function RulesPanel({ controller, openScreen }: FeatureProps): JSX.Element {
  const [hasFailed, setHasFailed] = useState(false);
  // `startArticles` keeps retrying in the background. Opening the panel also tries at once.
  useEffect(() => void loadArticles().catch(() => setHasFailed(true)), []);
  const article = loadedArticles.value?.[controller.game.value?.variant ?? "yukon"];
  if (!article) {
    return (
      <Dialog title={t`How to play`} wide>
        <AwaitedDownload hasFailed={hasFailed} />
      </Dialog>
    );
  }
  return (
    <Dialog title={article.heading} wide class="rules">
      {/* biome-ignore lint/a11y: the clicks come from real buttons in the article */}
      <article
        class="prose"
        onClick={(event) => clickedAction(event) === "lesson" && openScreen("lesson")}
        // The build wrote this HTML, and no text from a user or the host is in it.
        dangerouslySetInnerHTML={{ __html: article.html }}
      />
      <div class="row fill sticky-foot">
        <button type="button" class="button primary" onClick={returnToTable}>
          {t`Back to the game`}
        </button>
      </div>
    </Dialog>
  );
}
