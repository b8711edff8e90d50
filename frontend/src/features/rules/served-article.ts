/** Handles the buttons, focus and scrolling of the article under the table. See docs/site.md. */
import { topPanel } from "../../ui/panels";
import { retryUntilDone } from "../../ui/retry";
import type { FeatureProps } from "../props";
import { clickedAction, loadArticles } from "./articles";

/** Also downloads every game's article, so that How to play opens at once, even offline. */
export function startArticles({ controller, openScreen }: FeatureProps): void {
  void retryUntilDone(loadArticles);
  const article = document.getElementById("article");
  if (!article) return;
  const showGame = () => scrollTo(0, 0);
  article.addEventListener("click", (event) => {
    const action = clickedAction(event);
    if (action === "lesson") openScreen("lesson");
    if (action === "back-to-game") {
      controller.table.focus();
      showGame();
    }
  });
  // The article must not cover the control that the Tab key has reached.
  article.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget && !article.contains(relatedTarget as Node)) showGame();
  });
  // Closing a panel leads to the game, and going back in the history must not undo that.
  history.scrollRestoration = "manual";
  topPanel.subscribe((panel) => {
    showGame();
    document.body.classList.toggle("under-panel", Boolean(panel));
  });
}
