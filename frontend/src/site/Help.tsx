/** The "How to play" page. */
import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { VARIANT_KEYS } from "../engine";
import { gameName } from "../language/games";
import { richText } from "../language/rich-text";
import { aboutDaily } from "./Articles";
import { BulletList } from "./BulletList";
import { Link } from "./Frame";
import { OddsTable } from "./Odds";
import { OpeningDeal } from "./OpeningDeal";
import { PROFILES } from "./profiles";
import { Rules } from "./Rules";

const withMarkup = (sentence: string) =>
  richText(sentence, {
    b: <strong />,
    key: <kbd />,
    cite: <cite />,
    privacy: <Link to="/privacy" />,
  });

export function Help(): JSX.Element {
  const sections = [
    { id: "rules", title: t`Rules`, body: <YukonRules /> },
    { id: "games", title: t`The other games`, body: <OtherGames /> },
    { id: "scoring", title: t`Scoring`, body: <Scoring /> },
    { id: "controls", title: t`Controls`, body: <Controls /> },
    { id: "strategy", title: t`Strategy`, body: <Strategy /> },
    { id: "odds", title: t`Odds`, body: <OddsTable of={VARIANT_KEYS} /> },
    { id: "questions", title: t`Questions`, body: <Questions /> },
  ];
  return (
    <>
      <h1>{t`How to play Yukon`}</h1>
      <nav class="row" aria-label={t`On this page`}>
        {sections.map(({ id, title }) => (
          <a key={id} class="button" href={`#${id}`}>
            {title}
          </a>
        ))}
      </nav>
      {sections.map(({ id, title, body }) => (
        <section key={id}>
          <h2 id={id}>{title}</h2>
          {body}
        </section>
      ))}
      <p class="row fill way-back">
        <Link class="button primary" to="/">{t`Back to the game`}</Link>
      </p>
    </>
  );
}

const YukonRules = (): JSX.Element => (
  <>
    <OpeningDeal variant="yukon" />
    <Rules variant="yukon" />
    <p>
      <Link class="button" to="/#lesson">{t`One-minute lesson`}</Link>
    </p>
  </>
);

const OtherGames = (): JSX.Element => (
  <>
    {VARIANT_KEYS.filter((key) => key !== "yukon").map((key) => (
      <div key={key}>
        <h3 id={key}>
          <Link to={`/${key}`}>{gameName(key)}</Link>
        </h3>
        <p>{PROFILES[key]().about}</p>
      </div>
    ))}
  </>
);

const Scoring = (): JSX.Element => (
  <>
    <table>
      <tbody>
        {[
          [t`A card to a foundation`, "+10"],
          [t`A card turned over`, "+5"],
          [t`A card taken back from a foundation`, "−15"],
        ].map(([event, points]) => (
          <tr key={event}>
            <th scope="row">{event}</th>
            <td>{points}</td>
          </tr>
        ))}
      </tbody>
    </table>
    <p>
      {t`The score never drops below 0, and Undo restores it. The clock starts with your first move. It stops while the page is out of sight, or the Menu or another window covers the cards.`}
    </p>
  </>
);

const Controls = (): JSX.Element => (
  <>
    <ul>
      {[
        t`<b>Tap or click</b> a card to play it: to a foundation if it can go, otherwise to the best column. If two columns take it, tap it again for the other.`,
        t`<b>Drag</b> a card to choose its place. The places that take it light up.`,
        t`<b>Press and hold</b> the last card of a column, or hover over it, to see where the cards that fit on it lie.`,
        t`<b>Hint</b> shows a move with an arrow, and says what it is for. Press Plan to see the moves that follow, or Hint again for the next best move. It knows only the cards that you have seen. If you are stuck, it says how far to go back.`,
        t`<b>Pause</b> is beside the clock, and hides the cards. The clock also stops by itself after two minutes without a touch.`,
        t`<b>Share</b> a win to challenge a friend. The link gives them the same deal, your result and your moves, but not your name.`,
        t`<b>Finish game</b> appears once every card is face up and a win is certain. It plays the rest for you.`,
        t`<b>Can I still win?</b>, in the Menu, asks our solver, a program that sees the face-down cards. It can show you how to win, or take you back to the last position from which you could. A win with its help counts, but sets no record.`,
        t`<b>Review</b>, at the end of a game or in History, draws your chance of winning move by move, judged by the cards that you had seen. A move that lowers it a little is a slip, and one that lowers it a lot is a mistake. Step through the game with the arrows, see the best moves, or move a card to try your own. Reviewing a game that you have not won counts as a hint.`,
        t`<b>Accuracy</b>, from 0 to 100, shows how closely your own moves agree with our hints. A move that is as good as the hint counts in full. Luck, forced moves and hinted moves do not count, so a game with very few choices has no figure.`,
        t`<b>Try again</b>, in a review, lets you look for a better move before you see the answer. It tells you why your new move is right or wrong, and shows what follows.`,
        t`<b>Where was it lost?</b>, in a review, shows the last position from which you could have won, the winning move, and whether you could have found it. It uses the face-down cards, so a later win of that deal sets no record.`,
        t`<b>Puzzles</b>, in the Menu, ask you to turn a card over in a set number of moves. They grow longer as you solve them, and mistakes from your own games come back among them. They do not count in your statistics.`,
      ].map((control) => (
        <li key={control}>{withMarkup(control)}</li>
      ))}
    </ul>
    <p>
      {withMarkup(
        t`On a keyboard, the arrows go from card to card, and <key>Enter</key> plays one. If several places take it, choose with the arrows and press <key>Enter</key> again, or <key>Escape</key> to put it back. <key>H</key> is Hint, <key>Ctrl+Z</key> or <key>Cmd+Z</key> is Undo, <key>N</key> is New, <key>Space</key> is Finish game, and <key>?</key> lists them all.`,
      )}
    </p>
    <p>
      {withMarkup(
        t`In a review, the left and right arrow keys step through the moves. To pick a card with them instead, hold <key>Shift</key>.`,
      )}
    </p>
  </>
);

const Strategy = (): JSX.Element => (
  <BulletList
    of={[
      ...PROFILES.yukon().tips,
      t`Rescue Aces and 2s. While one is buried, its whole suit waits.`,
      t`Build the foundations up evenly. When one suit runs far ahead, its cards are no longer there for others to land on.`,
      t`Try things. Undo is free, and goes back as far as you like.`,
    ]}
  />
);

const Questions = (): JSX.Element => (
  <>
    {[
      [
        t`How does Yukon differ from Klondike?`,
        t`Klondike, the solitaire that most people know, deals from a stock and lets only ordered runs move. Yukon has no stock, and any face-up group moves.`,
      ],
      [
        t`Where does it come from?`,
        t`It was first printed in 1949, in Morehead and Mott-Smith's <cite>The Complete Book of Solitaire and Patience Games</cite>. The name nods to Klondike, a gold field in the Yukon.`,
      ],
      [t`What does it cost?`, t`Nothing. There are no ads, no sign-up and no leaderboards.`],
      [t`What is the daily deal?`, aboutDaily()],
      [
        t`What is saved, and where?`,
        t`Every game, move by move, on your device and on the server, and either copy can restore the other. <privacy>Privacy</privacy> has the whole list.`,
      ],
      [
        t`Can I play offline, or install it?`,
        t`Yes. After one visit you can play, ask for hints and review your games with no connection. Your moves are sent to the server when you are online again. To install, choose Install in the Menu, if your browser offers it. On an iPhone or iPad, use the browser's Share button, then Add to Home Screen.`,
      ],
      [
        t`How do I move to a new phone?`,
        t`Make a player key under Your data in the Menu, then scan or type it on the new phone. Both phones then have all your games. Keep the key somewhere safe: it also brings your games back if a phone is lost.`,
      ],
    ].map(([question, answer = ""]) => (
      <div key={question}>
        <h3>{question}</h3>
        <p>{withMarkup(answer)}</p>
      </div>
    ))}
  </>
);
