/**
 * The document's head. The server fills it in for each address, but the service worker has one
 * bare copy for them all, and a player may read another language than the address has.
 */
import { t } from "@lingui/core/macro";
import { effect } from "@preact/signals";
import { currentLanguage } from "../language/i18n";
import { localizedPath } from "../language/languages";
import { setSiteName, siteName } from "../language/siteName";
import { isOriginalAddress } from "./history";
import { storedRecord } from "./storedRecord";

const known = storedRecord("northlight.site", { name: "Northlight" });

export function completeHead(): void {
  const served = document.querySelector<HTMLMetaElement>("meta[name=application-name]")?.content;
  const manifest = localizedPath(currentLanguage(), "/manifest.webmanifest");
  const isOurs = served && document.documentElement.lang === currentLanguage();
  document.documentElement.lang = currentLanguage();
  document.querySelector("link[rel=manifest]")?.setAttribute("href", manifest);
  // The served text stays for search engines, but the game has a title and a frame of its own.
  for (const part of document.querySelectorAll("#article :is(header, footer, h1)")) part.remove();
  if (served) known.update({ name: served });
  else void fetchName(manifest);
  known.subscribe(({ name }) => setSiteName(name));
  effect(() => {
    if (!isOurs || !isOriginalAddress.value)
      document.title = t`${{ site: siteName() }}: Yukon solitaire`;
  });
}

async function fetchName(manifest: string): Promise<void> {
  const response = await fetch(manifest).catch(() => null);
  const name = (await response?.json().catch(() => null))?.short_name;
  if (typeof name === "string") known.update({ name });
}
