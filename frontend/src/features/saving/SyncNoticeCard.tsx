import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import type { SyncNotice } from "../../sync/library";
import { Notice } from "../../ui/Notice";
import type { FeatureProps } from "../props";

const messages = (): Record<SyncNotice, readonly [title: string, text: string]> => ({
  storage: [
    t`This browser is not saving`,
    t`Its storage is blocked or full. You can play on, and the server keeps the moves that reach it.`,
  ],
  storage_cleared: [
    t`This browser's data was cleared`,
    t`Your games are no longer here. If you have a player key, it brings them back.`,
  ],
  cookies: [
    t`Cookies are blocked`,
    t`Your games cannot reach the server until you allow cookies for this site. You can play on.`,
  ],
  unreadable: [
    t`A saved game could not be read`,
    t`It has not been deleted. If the server has a copy, you will get that one instead.`,
  ],
  deleted: [
    t`Your data was deleted`,
    t`It was deleted from another device or window, so this browser has started afresh.`,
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
    t`One of your games does not match the server's daily deal for its day. It is kept as an ordinary game.`,
  ],
});

/** Tells of something that has happened to the saved games. */
export function SyncNoticeCard(props: FeatureProps & { notice: SyncNotice }): JSX.Element {
  const { library, openScreen, notice } = props;
  const [title, text] = messages()[notice];
  const dismiss = () => library.sync.dismiss(notice);
  const enterKey = () => {
    dismiss();
    openScreen("join");
  };
  return (
    <Notice
      title={title}
      actions={notice === "storage_cleared" ? [[t`Enter my key`, enterKey]] : undefined}
      onClose={dismiss}
    >
      <p>{text}</p>
    </Notice>
  );
}
