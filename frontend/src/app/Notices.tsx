import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { VARIANTS, type Variant } from "../engine";
import { helpPath } from "../game/landingPages";
import { resumeState } from "../game/resumeState";
import { gameBlurb, gameName } from "../language/games";
import { MAX_LOG_LENGTH } from "../sync/library";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { topPanel } from "../ui/panels";
import { afterPointerRelease, watchArrivals } from "../ui/presses";
import type { App } from "./app";
import {
  CanIStillWin,
  DeadEndNotice,
  GivenUpMessage,
  NextGameButtons,
  PlanCard,
  SyncPrompts,
} from "./lazyScreens";
import { TableToast } from "./TableToast";
import "../ui/notices.css";

const CARRY_OVER_MARGIN = 1000;
/** A closed warning that the log is filling comes back after so many entries. */
const REMIND_EVERY = 200;

interface Props {
  readonly app: App;
}

/** What floats over the foot of the table. None of it blocks play. */
export function Notices({ app }: Props): JSX.Element {
  const area = useRef<HTMLElement>(null);
  const cards = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [whole, stack] = [area.current as HTMLElement, cards.current as HTMLElement];
    const clear = () =>
      app.featureProps.controller.table.setCoveredArea(
        stack.offsetHeight ? stack.getBoundingClientRect() : null,
      );
    const observer = new ResizeObserver(() => afterPointerRelease(clear));
    observer.observe(whole);
    observer.observe(stack);
    watchArrivals(whole);
  }, [app]);
  return (
    <aside ref={area} class="notices" aria-label={t`Messages`}>
      <TableToast />
      <div class="row offers" aria-live="polite">
        <Offer app={app} />
      </div>
      <div ref={cards} class="cards" aria-live="polite">
        <SyncPrompts {...app.featureProps} />
        <GivenUpMessage {...app.featureProps} />
        <Situation app={app} />
      </div>
    </aside>
  );
}

/** The one thing that is left to do with a game. */
function Offer({ app }: Props): JSX.Element | null {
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

function Situation({ app }: Props): JSX.Element | null {
  const { controller, advice, switcher, openScreen } = app.featureProps;
  const game = controller.game.value;
  if (!game || controller.finishing.value) return null;
  if (app.isSolverCardOpen.value)
    return <CanIStillWin {...app.featureProps} onClose={app.closeSolverCard} />;
  const plan = advice.plan.value;
  if (plan)
    return <PlanCard {...app.featureProps} moves={plan} onClose={() => advice.closePlan()} />;
  if (controller.won.value || advice.finishLine.value) return null;
  if (
    game.log.length > MAX_LOG_LENGTH - CARRY_OVER_MARGIN &&
    game.summary.moves < MAX_LOG_LENGTH / 2
  ) {
    const round = Math.floor(game.log.length / REMIND_EVERY);
    return <NearlyFull key={round} onCarryOver={() => switcher.carryOver()} />;
  }
  const deadEnd = advice.deadEnd.value;
  if (deadEnd)
    return advice.deadEndClosed.value ? null : (
      <DeadEndNotice {...app.featureProps} kind={deadEnd} />
    );
  if (resumeState.value.tipSeen) return null;
  return <Tip variant={VARIANTS[game.variant]} onLesson={() => openScreen("lesson")} />;
}

/** The lesson teaches Yukon's building, so another game names its own rule instead. */
function Tip({ variant, onLesson }: { variant: Variant; onLesson(): void }): JSX.Element {
  const building = ({ children, gapFillers }: Variant) => JSON.stringify([children, gapFillers]);
  const isAsTaught = building(variant) === building(VARIANTS.yukon);
  return (
    <Notice
      title={t`Any face-up card can move`}
      actions={[isAsTaught && [t`One-minute lesson`, onLesson], [t`Rules`, helpPath(variant.key)]]}
      onClose={() => resumeState.update({ tipSeen: true })}
    >
      <p>{t`Even a buried one: the cards on top come along. Tap it or drag it.`}</p>
      {!isAsTaught && (
        <p>
          <strong>{gameName(variant.key)}</strong> · {gameBlurb(variant.key)}
        </p>
      )}
    </Notice>
  );
}

function NearlyFull({ onCarryOver }: { readonly onCarryOver: () => void }): JSX.Element | null {
  const [closed, setClosed] = useState(false);
  if (closed) return null;
  return (
    <Notice
      title={t`This game's record is nearly full`}
      actions={[[t`Carry on`, onCarryOver]]}
      onClose={() => setClosed(true)}
    >
      <p>{t`Carry on in a fresh record. Every card stays where it is, and the game counts once.`}</p>
    </Notice>
  );
}
