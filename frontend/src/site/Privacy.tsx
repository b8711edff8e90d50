/**
 * The privacy page. Keep it in step with what docs/hosting.md says is stored. The server renders
 * it as a Django template, in which `contact` is the host's contact address, or empty.
 */
import { t } from "@lingui/core/macro";
import type { ComponentChildren, JSX } from "preact";
import { richText } from "../language/rich-text";
import { BulletList } from "./BulletList";

/** The server leaves this part out if the host has given no contact address. */
const IfContact = ({ children }: { children: ComponentChildren }): JSX.Element => (
  <>
    {"{% if contact %}"}
    {children}
    {"{% endif %}"}
  </>
);

export const Privacy = (): JSX.Element => (
  <>
    <h1>{t`Privacy`}</h1>
    <p>
      {t`This site does not know your name or your e-mail address. It has no ads and no trackers, and sends nothing about you to anyone else.`}
    </p>
    <h2>{t`What is stored`}</h2>
    <BulletList
      of={[
        t`On your device: your games and their reviews, your settings, your progress in the puzzles, results that friends sent you, positions that you gave the solver, and a secret code that brings your games back if the cookie is lost. One cookie says which games are yours, and another guards against forged requests.`,
        t`On the server: a random number that stands for you and when it was made, each game’s deal, moves and times, and your statistics. If you make a player key, the server keeps only a scrambled form of it (a hash), from which the key cannot be worked out.`,
        t`For each of your browsers: hashes of its cookie and its secret code, which expire 400 days after its last visit.`,
        t`To limit abuse: counts of requests by network address and by player, for a day at most or while you are connected. No network address is stored with your games.`,
      ]}
    />
    <p>
      {t`Whoever runs the site can see totals, such as how many games were played on a day. Their own web server or hosting company may keep logs and backups besides.`}
    </p>
    <h2>{t`Exporting or deleting your data`}</h2>
    <p>
      {t`Under Your data in the Menu you can export every game, or delete everything but your settings from the server and from this device. Otherwise your games may be removed 400 days after your last visit, unless you have a player key, which keeps them for good.`}
    </p>
    <IfContact>
      <h2>{t`Contact`}</h2>
      <p>{t`To reach whoever runs this site: ${{ contact: "{{contact}}" }}`}</p>
    </IfContact>
    <h2 id="translations">{t`Translations`}</h2>
    <p>
      {t`The site is written in English. Its translations are model-made, which means that an AI wrote them, and have not been checked by native speakers.`}
    </p>
    <IfContact>
      <p>{t`To correct a translation, send the sentence and your wording to the contact above.`}</p>
    </IfContact>
    <h2>{t`Credits`}</h2>
    <p>
      {richText(
        t`The artwork is our own. The page uses open libraries, under <link>their licences</link>.`,
        {
          // biome-ignore lint/a11y/useAnchorContent: the sentence supplies it
          link: <a href="/licences.txt" />,
        },
      )}
    </p>
  </>
);
