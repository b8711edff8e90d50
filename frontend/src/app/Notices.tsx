import type { JSX } from "preact";
import { SyncPrompts } from "../features/saving/SyncPrompts";
import { place } from "../game/settings";
import { MAX_LOG } from "../sync/library";
import { Icon } from "../ui/Icon";
import { message, sayError } from "../ui/messages";
import { Notice } from "../ui/Notice";
import type { App } from "./app";
import { SolverCard } from "./Screens";

const CARRY_OVER_MARGIN = 1000;

interface Props {
  readonly app: App;
}

/** What floats over the foot of the table. None of it blocks play. */
export function Notices({ app }: Props): JSX.Element {
  const said = message.value;
  // Most buttons here vanish when pressed, which would drop a keyboard's place on the page.
  const keepFocus = (event: MouseEvent) => {
    if (event.detail > 0) return;
    requestAnimationFrame(() => document.activeElement === document.body && app.play.table.focus());
  };
  return (
    <aside class="notices" aria-label="Messages" onClickCapture={keepFocus}>
      <div role="status">
        {said && (
          <p class="message">
            {said.text}
            {said.action && (
              <button type="button" onClick={said.action.run}>
                {said.action.label}
              </button>
            )}
          </p>
        )}
      </div>
      <div aria-live="polite">
        <SyncPrompts library={app.library} actions={app} />
      </div>
      <div aria-live="polite">
        <Situation app={app} />
      </div>
    </aside>
  );
}

function Situation({ app }: Props): JSX.Element | null {
  const { play, advice, question } = app;
  const game = play.game.value;
  if (!game || play.finishing.value) return null;
  if (question.value) {
    const close = () => app.ask(null);
    return (
      <div class="solver-card">
        <SolverCard key={question.value} play={play} question={question.value} onClose={close} />
      </div>
    );
  }
  if (play.won.value) {
    const again = () => app.dealer.deal(game.variant).catch(sayError);
    return place.value.celebrated !== game.id || app.screen.value ? null : (
      <button type="button" class="button finish" onClick={again}>
        Play another
      </button>
    );
  }
  if (advice.finishLine.value) {
    return (
      <button type="button" class="button finish" onClick={() => advice.finish()}>
        <Icon name="star" />
        Finish game
      </button>
    );
  }
  const { log, summary } = game;
  if (log.length > MAX_LOG - CARRY_OVER_MARGIN && summary.moves < MAX_LOG / 2) {
    return (
      <Notice title="This game's record is nearly full">
        <p>Carry on in a fresh record. Every card stays where it is, and the game counts once.</p>
        <button type="button" class="button primary" onClick={() => app.dealer.carryOver()}>
          Carry on
        </button>
      </Notice>
    );
  }
  if (summary.status === "lost" || advice.stuck.value)
    return (
      <div class="ending">
        <Ending app={app} />
      </div>
    );
  if (place.value.tipSeen) return null;
  return (
    <Notice title="Any face-up card can move" onClose={() => place.update({ tipSeen: true })}>
      <p>Even a buried one: the cards on top come along. Tap it or drag it.</p>
    </Notice>
  );
}

function Ending({ app }: Props): JSX.Element {
  const { play } = app;
  const noMoves = play.game.value?.summary.status === "lost";
  return (
    <Notice title={noMoves ? "No moves left" : "No way forward"}>
      {!noMoves && <p>Cards can still move, but every move leads nowhere.</p>}
      <div class="row fill">
        {play.state.value?.last && (
          <button type="button" class="button primary" onClick={() => play.undo()}>
            Undo
          </button>
        )}
        <button type="button" class="button" onClick={() => app.ask("review")}>
          Review
        </button>
        <button type="button" class="button" onClick={() => app.open("new")}>
          New
        </button>
      </div>
      <p class="note">Review asks the solver, which sees face-down cards.</p>
    </Notice>
  );
}
