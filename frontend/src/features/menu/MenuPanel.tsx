import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { friendChallenge } from "../../game/challenges";
import { backToGameLabel } from "../../game/labels";
import { gameMessage } from "../../game/sharing";
import { canStillSetRecord } from "../../game/shown-deals";
import {
  installFailure,
  installFailureMessage,
  installPrompt,
  isInstalled,
  isIos,
} from "../../pwa";
import { Dialog } from "../../ui/Dialog";
import { Icon, type IconName } from "../../ui/Icon";
import { hasKeyboard } from "../../ui/keyboard-presence";
import { usePanel } from "../../ui/panels";
import { ShareStatus, useSharing } from "../../ui/ShareStatus";
import { showToast } from "../../ui/toasts";
import type { FeatureProps } from "../props";
import "./menu.css";

export function MenuPanel({
  library,
  controller,
  switcher,
  openScreen,
  askSolver,
}: FeatureProps): JSX.Element {
  const { close } = usePanel();
  const [shareAttempt, share] = useSharing();
  const game = controller.game.value;
  const canPlay = controller.canPlay.value;
  const { waitingGame: waiting } = switcher;
  const closeAnd = (run: () => void) => () => {
    close();
    run();
  };

  async function shareDeal(): Promise<void> {
    if (!game) return;
    const outcome = await share(await gameMessage(game, library.all()));
    // After a failure the Menu stays open, to show the message for the player to copy.
    if (outcome !== "failed") close();
    if (outcome === "copied") showToast(t`The link to this deal is copied.`);
  }

  return (
    <Dialog title={t`Menu`}>
      {canPlay && (
        <button type="button" class="menu-lead" onClick={closeAnd(askSolver)}>
          <Icon name="eye" />
          <span>
            <strong>{t`Can I still win?`}</strong>{" "}
            <span class="note">
              {game && canStillSetRecord(game, library.all())
                ? t`Asks the solver, which sees face-down cards. A win with its help sets no record.`
                : t`Asks the solver, which sees face-down cards`}
            </span>
          </span>
        </button>
      )}
      <div class="menu">
        {waiting && (
          <MenuItem
            icon="left"
            name={backToGameLabel(waiting)}
            run={() => switcher.resume(waiting.id)}
          />
        )}
        {game && friendChallenge(game, library.all()) && (
          <MenuItem
            icon="star"
            name={t`Your friend’s result`}
            run={() => openScreen("challenge")}
          />
        )}
        <MenuItem icon="share" name={t`Share this deal`} run={shareDeal} />
        <MenuItem icon="puzzle" name={t`Puzzles`} run={() => openScreen("puzzles")} />
        <MenuItem icon="chart" name={t`Statistics`} run={() => openScreen("stats")} />
        <MenuItem icon="history" name={t`History`} run={() => openScreen("history")} />
        <MenuItem icon="search" name={t`Solve any position`} run={() => openScreen("solver")} />
        <MenuItem icon="settings" name={t`Settings`} run={() => openScreen("settings")} />
        <MenuItem icon="key" name={t`Your data`} run={() => openScreen("data")} />
        {hasKeyboard.value && (
          <MenuItem
            icon="keyboard"
            name={t({ message: "Keyboard shortcuts", context: "keyboard" })}
            run={() => openScreen("keys")}
          />
        )}
        {installPrompt.value && (
          <MenuItem icon="download" name={t`Install`} run={closeAnd(installPrompt.value)} />
        )}
        {isIos && !isInstalled.value && (
          <MenuItem icon="download" name={t`Install`} run={() => openScreen("install")} />
        )}
        <MenuItem icon="help" name={t`How to play`} run={() => openScreen("rules")} />
      </div>
      <ShareStatus attempt={shareAttempt} />
      {installFailure.value && <p class="note">{installFailureMessage(installFailure.value)}</p>}
    </Dialog>
  );
}

function MenuItem({
  icon,
  name,
  run,
}: {
  icon: IconName;
  name: string;
  run: () => void;
}): JSX.Element {
  return (
    <button type="button" onClick={run}>
      <Icon name={icon} />
      {name}
    </button>
  );
}
