/** What surrounds the text of every page. */
import { t } from "@lingui/core/macro";
import type { ComponentChildren, JSX } from "preact";
import { VARIANT_KEYS } from "../engine";
import { gameName } from "../language/games";
import { currentLanguage } from "../language/i18n";
import { LANGUAGE_KEYS, LANGUAGES, localizedPath } from "../language/languages";
import { richText } from "../language/rich-text";
import { siteName } from "../language/site-name";

interface LinkProps {
  readonly to: string;
  readonly class?: string;
  readonly children?: ComponentChildren;
}

/** A link to another page in the same language. */
export const Link = ({ to, ...props }: LinkProps): JSX.Element => (
  <a href={localizedPath(currentLanguage(), to)} {...props} />
);

export const NeedsScript = (): JSX.Element => (
  <p class="well">
    {richText(t`The game needs JavaScript. <link>How to play</link> can be read without it.`, {
      link: <Link to="/help" />,
    })}
  </p>
);

interface Props {
  readonly page: { readonly path: string; readonly plays: boolean; readonly body: JSX.Element };
}

export const Frame = ({ page }: Props): JSX.Element => (
  <>
    <header>
      <span class="brand">
        <img src="/icon.svg" alt="" width="36" height="36" />
        {siteName()}
      </span>
      {page.plays ? (
        <button type="button" class="button" data-action="back-to-game">
          {t`Back to the game`}
        </button>
      ) : (
        <Link class="button" to="/">
          {t({ message: "Play", context: "start playing" })}
        </Link>
      )}
    </header>
    {page.plays ? (
      <article class="prose">
        {page.body}
        <noscript>
          <NeedsScript />
        </noscript>
      </article>
    ) : (
      <main class="prose">{page.body}</main>
    )}
    <Footer path={page.path} />
  </>
);

/** Links to the page at `path` in every language. */
export const LanguageLinks = ({ path }: { readonly path: string }): JSX.Element => (
  <p class="links">
    {LANGUAGE_KEYS.map((each) => (
      <a key={each} href={localizedPath(each, path)} lang={each} hreflang={each}>
        {LANGUAGES[each]}
      </a>
    ))}
  </p>
);

const Footer = ({ path }: { readonly path: string }): JSX.Element => (
  <footer>
    <p class="links">
      {VARIANT_KEYS.map((key) => (
        <Link key={key} to={`/${key}`}>
          {gameName(key)}
        </Link>
      ))}
    </p>
    <p class="links">
      <Link to="/daily">{t`Daily deal`}</Link>
      <Link to="/puzzles">{t`Puzzles`}</Link>
      <Link to="/solver">{t`Yukon solver`}</Link>
      <Link to="/help">{t`How to play`}</Link>
      <Link to="/privacy">{t`Privacy`}</Link>
    </p>
    <LanguageLinks path={path} />
    {currentLanguage() !== "en" && (
      <p class="links">
        <Link to="/privacy#translations">{t`About this translation`}</Link>
      </p>
    )}
  </footer>
);
