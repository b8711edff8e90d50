import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { installLosesCookie, isInstalled } from "../../pwa";
import { Notice } from "../../ui/Notice";
import { storedRecord } from "../../ui/storedRecord";
import type { FeatureProps } from "../props";
import { KeyOffer } from "./KeyOffer";

/** From this many games on, a player has a history to lose and may well install. */
const REGULAR = 2;

const told = storedRecord("northlight.install", { before: false, after: false });

/**
 * On iOS an installed app has a storage of its own, and may lack the cookie too. The browser gives
 * no sign of an install, so the key is offered early, and asked for at an empty first start.
 */
export function HomeScreen(props: FeatureProps): JSX.Element {
  const { library, openScreen } = props;
  const [compared, setCompared] = useState(false);
  useEffect(() => void library.firstContact.then(() => setCompared(true)), [library]);
  const games = library.sync.storedGames.value.filter(({ summary }) => summary.played).length;
  const isWithoutKey = compared && !library.sync.hasKey.value;

  if (isWithoutKey && isInstalled.value && games < REGULAR && !told.value.after) {
    return (
      <Notice
        title={t`Played in the browser before?`}
        actions={[[t`Bring my games`, () => openScreen("join")]]}
        onClose={() => told.update({ after: true })}
      >
        <p>{t`If your games are not here, your player key brings them over.`}</p>
      </Notice>
    );
  }
  if (
    isWithoutKey &&
    installLosesCookie &&
    !isInstalled.value &&
    games >= REGULAR &&
    !told.value.before
  ) {
    const close = () => told.update({ before: true });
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
