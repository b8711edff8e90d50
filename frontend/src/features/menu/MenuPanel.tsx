import type { JSX } from "preact";
import type { ScreenProps } from "../../app/Screens";
import { VARIANTS } from "../../engine";
import { pathOf } from "../../game/links";
import { install } from "../../pwa";
import { Dialog } from "../../ui/Dialog";
import { Icon, type IconName } from "../../ui/Icon";
import { shareLink } from "../../ui/share";
import "./menu.css";

export function MenuPanel({ app, onClose }: ScreenProps): JSX.Element {
  const { play, dealer } = app;
  const game = play.game.value;
  const open = !play.won.value && !play.finishing.value;
  const { parked } = dealer;
  const closing = (run: () => void) => () => {
    onClose();
    run();
  };

  async function share(): Promise<void> {
    if (!game) return;
    const outcome = await shareLink(`Try this ${VARIANTS[game.variant].title} deal.`, pathOf(game));
    onClose();
    if (outcome === "copied") app.say("The link to this deal is copied.");
    if (outcome === "failed") app.say(`This deal's link: ${location.origin}${pathOf(game)}`);
  }

  return (
    <Dialog title="Menu" onClose={onClose}>
      {open && (
        <button type="button" class="menu-lead" onClick={closing(() => app.ask("chance"))}>
          <Icon name="eye" />
          <span>
            <strong>Can I still win?</strong>{" "}
            <span class="note">Asks the solver, which sees face-down cards</span>
          </span>
        </button>
      )}
      <div class="menu">
        {parked && <Item icon="left" name="Back to your game" run={() => app.resume(parked.id)} />}
        {open && Boolean(play.state.value?.moves) && (
          <Item icon="restart" name="Restart" run={closing(() => app.restart())} />
        )}
        <Item icon="share" name="Share this deal" run={share} />
        <Item icon="chart" name="Statistics" run={() => app.open("stats")} />
        <Item icon="history" name="History" run={() => app.open("history")} />
        <Item icon="settings" name="Settings" run={() => app.open("settings")} />
        <Item icon="key" name="Your data" run={() => app.open("data")} />
        <Item icon="keyboard" name="Keys" run={() => app.open("keys")} />
        {install.value && <Item icon="download" name="Install" run={closing(install.value)} />}
        <a href="/help">
          <Icon name="help" />
          How to play
        </a>
      </div>
    </Dialog>
  );
}

function Item({ icon, name, run }: { icon: IconName; name: string; run: () => void }): JSX.Element {
  return (
    <button type="button" onClick={run}>
      <Icon name={icon} />
      {name}
    </button>
  );
}
