/** The site's pages, in the active language. */
import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { VARIANT_KEYS } from "../engine";
import { gameName } from "../language/games";
import { siteName } from "../language/site-name";
import { DailyPage, GamePage, HomePage, NotFoundPage, PuzzlesPage, SolverPage } from "./Articles";
import { Help } from "./Help";
import { Privacy } from "./Privacy";
import { PROFILES } from "./profiles";

interface SitePage {
  readonly path: string;
  readonly title: string;
  readonly description: string;
  /** True if the game runs on this page. Its text then lies below the table. */
  readonly plays: boolean;
  /** Whether search engines should list the page. */
  readonly indexed: boolean;
  readonly body: JSX.Element;
}

export function pages(): SitePage[] {
  const site = siteName();
  const gamePage = { plays: true, indexed: true };
  const textPage = { plays: false, indexed: true };
  const home = {
    title: t`${site}: Yukon solitaire`,
    description: t`Play Yukon solitaire and six of its relatives. Free, with no ads or sign-up. Winnable deals, a daily deal, and offline play.`,
    body: <HomePage />,
  };
  return [
    { ...gamePage, ...home, path: "/" },
    { ...gamePage, ...home, path: "/join", indexed: false, body: <h1>{home.title}</h1> },
    ...VARIANT_KEYS.map((key) => ({
      ...gamePage,
      path: `/${key}`,
      title: t`${{ name: PROFILES[key]().heading }}: play free online`,
      description: t`Play ${{ game: gameName(key) }} free, with no ads or sign-up. Rules, strategy, measured odds, and deals that are proven winnable.`,
      body: <GamePage variant={key} />,
    })),
    {
      ...gamePage,
      path: "/daily",
      title: t`The daily Yukon deal`,
      description: t`One winnable deal a day of Yukon, Russian and Double Yukon, the same for everybody. Free, with no ads or sign-up.`,
      body: <DailyPage />,
    },
    {
      ...gamePage,
      path: "/puzzles",
      title: t`Yukon solitaire puzzles`,
      description: t`Turn a card over in a set number of moves. Endless puzzles from real play, with no luck in them.`,
      body: <PuzzlesPage />,
    },
    {
      ...gamePage,
      path: "/solver",
      title: t`Yukon solver`,
      description: t`Can your game be won? Enter a position from real cards or another program, even with cards still face down, and see how to play it.`,
      body: <SolverPage />,
    },
    {
      ...textPage,
      path: "/help",
      title: t`How to play Yukon solitaire`,
      description: t`The rules of Yukon solitaire and its relatives, with scoring, strategy, and how many deals can be won.`,
      body: <Help />,
    },
    {
      ...textPage,
      path: "/privacy",
      title: t`Privacy`,
      description: t`What this site stores about you, for how long, and how to delete it.`,
      body: <Privacy />,
    },
    {
      ...textPage,
      path: "/404.html",
      indexed: false,
      title: t`Nothing here`,
      description: t`This link leads nowhere`,
      body: <NotFoundPage />,
    },
  ];
}
