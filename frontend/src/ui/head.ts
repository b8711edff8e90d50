/**
 * Corrects the document's title, language and manifest link. The server fills them in for each
 * address, but the service worker answers every address with one generic page, and the player's
 * language may differ from that of the served page.
 */
import { t } from "@lingui/core/macro";
import { effect } from "@preact/signals";
import { currentLanguage } from "../language/i18n";
import { localizedPath } from "../language/languages";
import { setSiteName, siteName } from "../language/site-name";
import { isOriginalAddress } from "./history";
import { retryUntilDone } from "./retry";
import { storedRecord } from "./stored-record";

/** The site's name as last seen, for starting offline. */
const storedSite = storedRecord("northlight.site", { name: "Northlight" });

export function completeHead(): void {
  const root = document.documentElement;
  // Only a page from the server has this tag. The service worker's generic page does not.
  const nameTag = document.querySelector<HTMLMetaElement>("meta[name=application-name]");
  const hasServedTitle = nameTag !== null && root.lang === currentLanguage();
  const manifestUrl = localizedPath(currentLanguage(), "/manifest.webmanifest");
  root.lang = currentLanguage();
  document.querySelector("link[rel=manifest]")?.setAttribute("href", manifestUrl);
  if (!root.classList.contains("has-article")) removeArticle();

  if (nameTag) storedSite.update({ name: nameTag.content });
  else void retryUntilDone(() => refreshSiteName(manifestUrl));
  storedSite.subscribe(({ name }) => setSiteName(name));

  effect(() => {
    if (hasServedTitle && isOriginalAddress.value) return;
    document.title = t`${{ site: siteName() }}: Yukon solitaire`;
    removeArticle();
  });
}

/** The served article goes with the served title, when the language or the address is another. */
function removeArticle(): void {
  document.getElementById("article")?.remove();
  document.documentElement.classList.remove("has-article");
}

async function refreshSiteName(manifestUrl: string): Promise<void> {
  const response = await fetch(manifestUrl);
  const { short_name: name } = await response.json();
  if (!response.ok || typeof name !== "string") throw new Error("The answer is not the manifest.");
  storedSite.update({ name });
}
