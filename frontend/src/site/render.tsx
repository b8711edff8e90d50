/**
 * Renders the pages at build time. The server adds each page's head, from
 * yukon_site/templates/page.html.
 */
import type { Messages } from "@lingui/core";
import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import { byVariant } from "../engine";
import { VARIANT_ALIASES } from "../engine/variant-aliases";
import type { GameArticles } from "../features/rules";
import { activateLocale, currentLanguage } from "../language/i18n";
import {
  APP_START_QUERY,
  LANGUAGE_KEYS,
  type Language,
  localeFor,
  localizedPath,
} from "../language/languages";
import { richText } from "../language/rich-text";
import { setSiteName, siteName } from "../language/site-name";
import { Frame, LanguageLinks, Link, NeedsScript } from "./Frame";
import { GameArticle } from "./GameArticle";
import { pages } from "./pages";
import { PROFILES } from "./profiles";

interface BuiltAssets {
  /** The tags in the head of the built index.html, which load the game. */
  readonly gameHead: string;
  /** The address of article.css. */
  readonly articleStyles: string;
}

type Translations = Record<Language, Messages>;

/** The contents of site.json. */
export function renderSite(translations: Translations, assets: BuiltAssets): object {
  const documents: Record<string, object> = {};
  const languages: Record<string, object> = {};
  const redirects: Record<string, string> = {};
  // The server renders each body as a Django template, and fills in this variable.
  setSiteName("{{site}}");
  for (const language of LANGUAGE_KEYS) {
    activateLocale(language, localeFor(language, []), translations[language]);
    for (const page of pages()) {
      const { body: _, path, ...details } = page;
      const article = <Frame page={page} />;
      const body = renderToString(
        page.plays ? <GameBody article={article} /> : <TextBody article={article} />,
      );
      documents[localizedPath(language, path)] = { ...details, page: path, language, body };
    }
    for (const [alias, key] of Object.entries(VARIANT_ALIASES)) {
      redirects[localizedPath(language, alias)] = localizedPath(language, `/${key}`);
    }
    languages[language] = { manifest: manifest() };
  }
  return {
    documents,
    languages,
    redirects,
    game_head: assets.gameHead,
    article_styles: assets.articleStyles,
  };
}

/** Every game's article in one language, as the How to play panel shows it. */
export function renderGameArticles(language: Language, messages: Messages): GameArticles {
  activateLocale(language, localeFor(language, []), messages);
  return byVariant((variant) => ({
    heading: PROFILES[variant]().heading,
    html: renderToString(
      <>
        <GameArticle variant={variant} />
        <LanguageLinks path={`/${variant}`} />
      </>,
    ),
  }));
}

/**
 * Renders the page that the service worker serves at every address where the game runs. It cannot
 * come from the server's template, because the service worker checks it against a hash from the
 * build.
 */
export function renderOfflinePage(translations: Translations, assets: BuiltAssets): string {
  activateLocale("en", localeFor("en", []), translations.en);
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
    <title>Yukon</title>
    <link rel="icon" href="/icon.svg" type="image/svg+xml" />
    <link rel="manifest" href="/manifest.webmanifest" />
    ${assets.gameHead}
    <noscript><link rel="stylesheet" href="${assets.articleStyles}" /></noscript>
  </head>
  ${renderToString(<GameBody article={<NeedsScript />} />)}
</html>
`;
}

interface BodyProps {
  readonly article: JSX.Element;
}

const GameBody = ({ article }: BodyProps): JSX.Element => (
  <body>
    <div id="game" class="felt">
      <div id="above" />
      <main id="table">
        <TooOld />
        <LoadFailed />
      </main>
      <div id="below" />
    </div>
    {/* It can take the focus, so that a click on its text does not send the focus to the cards. */}
    <div id="article" tabIndex={-1}>
      {article}
    </div>
  </body>
);

const TextBody = ({ article }: BodyProps): JSX.Element => (
  <body>
    <div id="article">{article}</div>
  </body>
);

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
  // On iOS an installed app has storage of its own, so only this address can tell it the language.
  start_url:
    currentLanguage() === "en" ? "/" : localizedPath(currentLanguage(), `/${APP_START_QUERY}`),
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
