import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isIos } from "../../pwa";
import type { SyncNotice } from "../../sync/library";
import { Notice as Card } from "../../ui/Notice";
import { openUnaskedPanel } from "../../ui/panels";
import { showToast } from "../../ui/toasts";
import type { FeatureProps } from "../props";
import { ConflictDialog } from "./ConflictDialog";
import { ConflictNotice } from "./ConflictNotice";
import { Disconnected } from "./Disconnected";
import { sentenceOf } from "./explanation";
import { HomeScreen } from "./HomeScreen";
import { KeyOffer } from "./KeyOffer";
import { postpone, postponed, questioned } from "./postponed";
import { Refusals } from "./Refusals";
import { SessionLost } from "./SessionLost";
import { UnsyncedAfterDeletion } from "./UnsyncedAfterDeletion";
import "./saving.css";

const notices = (): Record<SyncNotice, readonly [title: string, text: string]> => ({
  storage: [
    t`This browser is not saving`,
    t`Its storage is blocked or full. You can play on, and the server keeps the moves that reach it.`,
  ],
  cookies: [
    t`Cookies are blocked`,
    t`Your games cannot reach the server until this site is allowed its cookie. You can play on.`,
  ],
  unreadable: [
    t`A saved game could not be read`,
    t`It has been set aside untouched. If the server has a copy, that takes its place.`,
  ],
  deleted: [
    t`Your data was deleted`,
    t`That was asked for elsewhere, so this browser has started afresh.`,
  ],
  deletion_confirmed: [
    t`Your data was deleted`,
    t`The server has carried out the deletion, and this browser has started afresh.`,
  ],
  deletion_failed: [
    t`Nothing was deleted`,
    t`Your request never reached the server. You can ask again under Your data.`,
  ],
  not_the_daily: [
    t`Not that day's deal`,
    t`The server does not know one of your games as a daily deal. It is kept as a numbered game.`,
  ],
});

/** The most pressing thing that saving has to tell or ask, one at a time. */
export function SyncPrompts(props: FeatureProps): JSX.Element {
  const { sync } = props.library;
  const isDue = (question: string) => !postponed.value.includes(question);
  useLayoutEffect(() => {
    if (questioned.value) showToast(sentenceOf(sync));
    questioned.value = false;
  }, [questioned.value, sync]);

  if (sync.disconnected.value && isDue("disconnected")) {
    return <Asked question="disconnected" view={<Disconnected {...props} />} />;
  }
  if (sync.sessionLoss.value === "untold" && isDue("strayed")) {
    return <Asked question="strayed" view={<SessionLost {...props} />} />;
  }
  if (sync.storedGames.value.some((game) => game.refusal?.afterDeletion) && isDue("withheld")) {
    return <Asked question="withheld" view={<UnsyncedAfterDeletion {...props} />} />;
  }
  const parting = sync.conflicts.value.find(
    ({ needsChoice, branch: line }) => needsChoice && isDue(line.id),
  );
  if (parting) {
    return (
      <Asked question={parting.branch.id} view={<ConflictDialog {...props} parting={parting} />} />
    );
  }
  const [notice] = sync.notices.value;
  if (notice) {
    const [title, text] = notices()[notice];
    return (
      <Card title={title} onClose={() => sync.dismiss(notice)}>
        <p>{text}</p>
      </Card>
    );
  }
  const refused = sync.storedGames.value.filter(
    ({ refusal }) => refusal?.accepted === false && !refusal.afterDeletion,
  );
  if (refused.length > 0 && isDue("refusals")) {
    return <Refusals games={refused} sync={sync} onClose={() => postpone("refusals")} />;
  }
  const parted = sync.conflicts.value.find(({ needsChoice }) => !needsChoice);
  if (parted) return <ConflictNotice key={parted.branch.id} {...props} parting={parted} />;
  return isIos ? <HomeScreen {...props} /> : <KeyOffer {...props} />;
}

/** Asks in a panel for as long as the question stands, unless the player closes it. */
function Asked({ question, view }: { question: string; view: JSX.Element }): null {
  useLayoutEffect(() => openUnaskedPanel({ view, onClose: () => postpone(question) }), [question]);
  return null;
}
