import type { JSX } from "preact";
import type { Notice } from "../../sync/library";
import { Notice as Card } from "../../ui/Notice";
import type { PanelProps } from "../page";
import { Conflict } from "./Conflict";
import { Disconnected } from "./Disconnected";
import { KeyOffer } from "./KeyOffer";
import { postpone, postponed } from "./postponed";
import { Refusals } from "./Refusals";
import "./saving.css";

const NOTICES: Record<Notice, readonly [title: string, text: string]> = {
  storage: [
    "This browser is not saving",
    "Its storage is blocked or full. You can play on, and the server keeps the moves that reach it.",
  ],
  cookies: [
    "Cookies are blocked",
    "Your games cannot reach the server until this site is allowed its cookie. You can play on.",
  ],
  unreadable: [
    "A saved game could not be read",
    "It has been set aside untouched. If the server has a copy, that takes its place.",
  ],
  deleted: [
    "Your data was deleted",
    "That was asked for elsewhere, so this browser has started afresh.",
  ],
  not_the_daily: [
    "Not that day's deal",
    "The server does not know one of your games as a daily deal. It is kept as a numbered game.",
  ],
};

/** The most pressing thing that saving has to tell or ask, one at a time. */
export function SyncPrompts({ library, actions }: Omit<PanelProps, "onClose">): JSX.Element {
  const { sync } = library;
  const isDue = (question: string) => !postponed.value.includes(question);

  if (sync.disconnected.value && isDue("disconnected")) {
    return <Disconnected library={library} onClose={() => postpone("disconnected")} />;
  }
  const forked = sync.held.value.find((game) => game.rivals.length > 0 && isDue(game.id));
  const rival = forked?.rivals[0];
  if (forked && rival) {
    const choose = (keep: "rival" | "log") => void sync.choose(forked.id, rival, keep);
    const later = () => postpone(forked.id);
    return <Conflict key={forked.id} game={forked} rival={rival} choose={choose} onClose={later} />;
  }
  const [notice] = sync.notices.value;
  if (notice) {
    const [title, text] = NOTICES[notice];
    return (
      <Card title={title} onClose={() => sync.dismiss(notice)}>
        <p>{text}</p>
      </Card>
    );
  }
  const refused = sync.held.value.filter((game) => game.refusal?.accepted === false);
  if (refused.length > 0 && isDue("refusals")) {
    return <Refusals games={refused} sync={sync} onClose={() => postpone("refusals")} />;
  }
  return <KeyOffer library={library} actions={actions} />;
}
