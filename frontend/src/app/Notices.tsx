import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { dealPath } from "../game/links";
import { challengesAt } from "../game/received-challenges";
import { isTipSeen } from "../game/tips";
import { MAX_LOG_LENGTH } from "../sync/library";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { topPanel } from "../ui/panels";
import { watchArrivals, whenNoPointerIsDown } from "../ui/presses";
import type { App } from "./app";
import { FirstGameTip } from "./FirstGameTip";
import {
  BothResultsAfterLoss,
  CanIStillWin,
  ChallengeNotice,
  DeadEndNotice,
  GivenUpMessage,
  NextGameButtons,
  PlanCard,
  SyncPrompts,
} from "./lazy-screens";
import { placeNotices } from "./notice-placement";
import { TableToast } from "./TableToast";
import "../ui/notices.css";

/** The player is warned when a log has room for only this many more entries. */
const FULL_LOG_MARGIN = 1000;
/** Once closed, that warning comes back after this many more entries. */
const REMIND_EVERY = 200;

interface Props {
  readonly app: App;
}

/** The toast, buttons and notices at the foot of the table, which makes room for them all. */
export function Notices({ app }: Props): JSX.Element {
  const area = useRef<HTMLElement>(null);
  const { controller } = app.featureProps;
  useLayoutEffect(() => {
    const element = area.current as HTMLElement;
    const place = () => placeNotices(element, controller.table);
    const observer = new ResizeObserver(() => whenNoPointerIsDown(place));
    // The toast reports its own changes.
    const notices = element.querySelectorAll(":scope > :not(.toast-holder)");
    for (const part of [element, ...notices]) observer.observe(part);
    watchArrivals(element);
  }, [controller]);
  return (
    <aside ref={area} class="notices" aria-label={t`Messages`}>
      <TableToast controller={controller} />
      <div class="row offers" aria-live="polite">
        <NextStepButtons app={app} />
      </div>
      <div class="cards" aria-live="polite">
        <SyncPrompts {...app.featureProps} />
        <GivenUpMessage {...app.featureProps} />
        <GameNotice app={app} />
        <BothResultsAfterLoss {...app.featureProps} />
      </div>
    </aside>
  );
}

/** Finish game when a win is certain, and the buttons for the next game after a win. */
function NextStepButtons({ app }: Props): JSX.Element | null {
  const { controller, advice } = app.featureProps;
  if (controller.won.value) {
    return app.winScreens.pendingWin.value || topPanel.value ? null : (
      <NextGameButtons {...app.featureProps} look="finish" />
    );
  }
  if (!advice.finishLine.value || app.isSolverCardOpen.value) return null;
  return (
    <button type="button" class="button finish" onClick={() => advice.finish()}>
      <Icon name="star" />
      {t`Finish game`}
    </button>
  );
}

/** At most one notice about the game on the table. Earlier cases here take priority. */
function GameNotice({ app }: Props): JSX.Element | null {
  const { controller, advice, switcher } = app.featureProps;
  const game = controller.game.value;
  if (!game || controller.finishing.value) return null;
  if (app.isSolverCardOpen.value)
    return <CanIStillWin {...app.featureProps} onClose={app.closeSolverCard} />;
  const plan = advice.plan.value;
  if (plan)
    return <PlanCard {...app.featureProps} plan={plan} onClose={() => advice.closePlan()} />;
  if (controller.won.value) return null;
  const [received] = challengesAt(dealPath(game));
  if (received?.isNew) {
    const key = `${game.id} ${received.code}`;
    return <ChallengeNotice key={key} {...app.featureProps} game={game} received={received} />;
  }
  if (advice.finishLine.value) return null;
  const isLogNearlyFull = game.log.length > MAX_LOG_LENGTH - FULL_LOG_MARGIN;
  // Carrying over copies the game's line to a new log, so it helps only if most moves were undone.
  const wouldFreshLogHelp = game.summary.moves < MAX_LOG_LENGTH / 2;
  if (isLogNearlyFull && wouldFreshLogHelp) {
    // A new key resets the notice's state, so that it comes back after the player has closed it.
    const reminder = Math.floor(game.log.length / REMIND_EVERY);
    return <LogNearlyFull key={reminder} onCarryOver={() => switcher.carryOver()} />;
  }
  const deadEnd = advice.deadEnd.value;
  if (deadEnd)
    return advice.deadEndClosed.value ? null : (
      <DeadEndNotice {...app.featureProps} kind={deadEnd} />
    );
  if (isTipSeen(game.variant)) return null;
  return <FirstGameTip {...app.featureProps} variant={game.variant} />;
}

function LogNearlyFull({ onCarryOver }: { readonly onCarryOver: () => void }): JSX.Element | null {
  const [closed, setClosed] = useState(false);
  if (closed) return null;
  return (
    <Notice
      title={t`This game is nearly too long to save`}
      actions={[
        [
          t({ message: "Carry on", comment: "A button that continues a very long game." }),
          onCarryOver,
        ],
      ]}
      onClose={() => setClosed(true)}
    >
      <p>{t`Press “Carry on” to make room for more moves. Every card stays where it is, and it still counts as one game.`}</p>
    </Notice>
  );
}
