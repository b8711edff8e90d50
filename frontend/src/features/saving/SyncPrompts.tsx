import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isIos } from "../../pwa";
import { openUnaskedPanel } from "../../ui/panels";
import type { FeatureProps } from "../props";
import { ConflictDialog } from "./ConflictDialog";
import { ConflictNotice } from "./ConflictNotice";
import { Disconnected } from "./Disconnected";
import { IosKeyOffer } from "./IosKeyOffer";
import { KeyOffer } from "./KeyOffer";
import { postpone, postponed } from "./postponed";
import { Refusals } from "./Refusals";
import { SessionLost } from "./SessionLost";
import { SyncNoticeCard } from "./SyncNoticeCard";
import { UnsyncedAfterDeletion } from "./UnsyncedAfterDeletion";
import "./saving.css";

/** Shows the most urgent question or notice about saving and syncing, one at a time. */
export function SyncPrompts(props: FeatureProps): JSX.Element {
  const { sync } = props.library;
  const isDue = (question: string) => !postponed.value.includes(question);

  if (sync.disconnected.value && isDue("disconnected")) {
    return <QuestionPanel question="disconnected" view={<Disconnected {...props} />} />;
  }
  if (sync.sessionLoss.value === "untold" && isDue("session lost")) {
    return <QuestionPanel question="session lost" view={<SessionLost {...props} />} />;
  }
  if (
    sync.storedGames.value.some((game) => game.refusal?.afterDeletion) &&
    isDue("unsynced after deletion")
  ) {
    return (
      <QuestionPanel
        question="unsynced after deletion"
        view={<UnsyncedAfterDeletion {...props} />}
      />
    );
  }
  const toChoose = sync.conflicts.value.find(
    ({ needsChoice, branch }) => needsChoice && isDue(branch.id),
  );
  if (toChoose) {
    return (
      <QuestionPanel
        question={toChoose.branch.id}
        view={<ConflictDialog {...props} conflict={toChoose} />}
      />
    );
  }
  const [notice] = sync.notices.value;
  if (notice) return <SyncNoticeCard {...props} notice={notice} />;
  const refused = sync.storedGames.value.filter(
    ({ refusal }) => refusal?.accepted === false && !refusal.afterDeletion,
  );
  if (refused.length > 0 && isDue("refusals")) {
    return <Refusals games={refused} sync={sync} onClose={() => postpone("refusals")} />;
  }
  const toTell = sync.conflicts.value.find(({ needsChoice }) => !needsChoice);
  if (toTell) return <ConflictNotice key={toTell.branch.id} {...props} conflict={toTell} />;
  return isIos ? <IosKeyOffer {...props} /> : <KeyOffer {...props} />;
}

/** Shows `view` in a panel while it is mounted. Closing the panel postpones the question. */
function QuestionPanel({ question, view }: { question: string; view: JSX.Element }): null {
  useLayoutEffect(() => openUnaskedPanel({ view, onClose: () => postpone(question) }), [question]);
  return null;
}
