import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { installLosesCookie, isInstalled } from "../../pwa";
import { Notice } from "../../ui/Notice";
import { storedRecord } from "../../ui/stored-record";
import type { FeatureProps } from "../props";
import { KeyOffer } from "./KeyOffer";

/** From this many games on, a player has a history to lose and may well install. */
const MIN_GAMES_FOR_OFFER = 2;

/** Whether each notice has been shown: the one before installing, and the one after. */
const noticesShown = storedRecord("northlight.install", { before: false, after: false });

/**
 * On iOS an installed app has its own storage, and may lack the cookie too. Safari does not report
 * an install, so the key is offered early in the browser, and asked for if the app starts empty.
 */
export function IosKeyOffer(props: FeatureProps): JSX.Element {
  const { library, openScreen } = props;
  const [hasCompared, setHasCompared] = useState(false);
  useEffect(() => void library.firstContact.then(() => setHasCompared(true)), [library]);
  const games = library.sync.storedGames.value.filter(({ summary }) => summary.played).length;
  const isWithoutKey = hasCompared && !library.sync.hasKey.value;

  const isNearlyEmptyApp = isInstalled.value && games < MIN_GAMES_FOR_OFFER;
  if (isWithoutKey && isNearlyEmptyApp && !noticesShown.value.after) {
    return (
      <Notice
        title={t`Played in the browser before?`}
        actions={[[t`Bring my games`, () => openScreen("join")]]}
        onClose={() => noticesShown.update({ after: true })}
      >
        <p>{t`If your games are not here, your player key brings them over.`}</p>
      </Notice>
    );
  }
  const wouldLoseGamesByInstalling =
    installLosesCookie && !isInstalled.value && games >= MIN_GAMES_FOR_OFFER;
  if (isWithoutKey && wouldLoseGamesByInstalling && !noticesShown.value.before) {
    const close = () => noticesShown.update({ before: true });
    const accept = () => {
      close();
      openScreen("install");
    };
    return (
      <Notice title={t`Before you install`} actions={[[t`Get my key`, accept]]} onClose={close}>
        <p>
          {t`On the Home Screen the app may start without your games. A player key brings them over.`}
        </p>
      </Notice>
    );
  }
  return <KeyOffer {...props} />;
}
