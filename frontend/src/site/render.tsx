/** Turns the pages into HTML, at build time. yukon_site/documents.py fills in what the host sets. */
import type { Messages } from "@lingui/core";
import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import { activateLocale, currentLanguage } from "../language/i18n";
import { LANGUAGE_KEYS, type Language, localeFor, localizedPath } from "../language/languages";
import { richText } from "../language/richText";
import { setSiteName, siteName } from "../language/siteName";
import { Frame, Link, NeedsScript } from "./Frame";
import { pages, type SitePage } from "./pages";

interface Frames {
  /** The built index.html. */
  readonly game: string;
  /** The address of article.css. */
  readonly styles: string;
}

const HEAD = "<!-- head -->";

export function renderSite(catalogues: Record<Language, Messages>, frames: Frames) {
  const documents: Record<string, object> = {};
  const languages: Record<string, object> = {};
  setSiteName("{{site}}");
  for (const each of LANGUAGE_KEYS) {
    activateLocale(each, localeFor(each, []), catalogues[each]);
    for (const page of pages()) {
      const { body: _, path, ...facts } = page;
      const html = page.plays ? gamePage(frames, page) : textPage(frames, page);
      documents[localizedPath(each, path)] = { ...facts, page: path, language: each, html };
    }
    languages[each] = { manifest: manifest(), no_contact: t`no address has been given` };
  }
  activateLocale("en", localeFor("en", []), catalogues.en);
  const bare = gamePage(frames).replace(HEAD, "<title>Yukon</title>");
  return { documents, languages, bare };
}

function gamePage({ game, styles }: Frames, page?: SitePage): string {
  const article = page ? <Frame page={page} /> : <NeedsScript />;
  return game
    .replace('lang="en"', `lang="${currentLanguage()}"`)
    .replace("/manifest.webmanifest", localizedPath(currentLanguage(), "/manifest.webmanifest"))
    .replace("</head>", `<noscript><link rel="stylesheet" href="${styles}" /></noscript></head>`)
    .replace("<!-- too old -->", () =>
      renderToString(
        <>
          <TooOld />
          <LoadFailed />
        </>,
      ),
    )
    .replace("<!-- article -->", () => renderToString(<div id="article">{article}</div>));
}

const textPage = ({ styles }: Frames, page: SitePage): string => `<!doctype html>
<html lang="${currentLanguage()}">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
    ${HEAD}
    <link rel="icon" href="/icon.svg" type="image/svg+xml" />
    <link rel="stylesheet" href="${styles}" />
    <script src="/theme.js"></script>
  </head>
  <body><div id="article">${renderToString(<Frame page={page} />)}</div></body>
</html>
`;

const TooOld = (): JSX.Element => (
  <p id="too-old" hidden>
    {richText(
      t`This browser is too old for the game, which needs Safari or iOS 15.4, Firefox 115, Chrome 100 or anything later. <link>How to play</link> can still be read.`,
      { link: <Link to="/help" /> },
    )}
  </p>
);

const LoadFailed = (): JSX.Element => (
  <p id="load-failed" role="alert" hidden>
    {t`The game could not be loaded. It will start as soon as the connection is back.`}
  </p>
);

const manifest = (): object => ({
  id: "/",
  // With no language in it, so that the player's setting holds.
  start_url: "/",
  scope: "/",
  display: "standalone",
  name: t`${{ site: siteName() }}: Yukon solitaire`,
  short_name: siteName(),
  description: t`Yukon solitaire and six of its relatives. Free, with no ads or sign-up.`,
  lang: currentLanguage(),
  categories: ["games"],
  theme_color: "#114c42",
  background_color: "#114c42",
  icons: [
    { src: "/icon-192.png", sizes: "192x192", type: "image/png" },
    { src: "/icon-512.png", sizes: "512x512", type: "image/png" },
    { src: "/icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
  ],
});
