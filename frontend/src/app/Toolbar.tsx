import { t } from "@lingui/core/macro";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { Icon, type IconName } from "../ui/Icon";
import { today } from "../ui/today";
import type { App } from "./app";

export function Toolbar({ app }: { readonly app: App }): JSX.Element {
  const { controller, library, openScreen } = app.featureProps;
  const isLive = controller.canPlay.value;
  const canUndo = useComputed(() => Boolean(controller.state.value?.last)).value;
  const canRedo = useComputed(() => Boolean(controller.state.value?.redo)).value;
  const dailyWaits = useComputed(
    () => !library.all().some((game) => game.date === today.value && game.summary.played),
  ).value;
  return (
    <nav class="toolbar" aria-label={t`Game`}>
      <Tool name={t`Menu`} icon="menu" run={() => openScreen("menu")} />
      <Tool name={t`New`} icon="new" run={() => openScreen("new")} />
      <Tool name={t`Daily`} icon="calendar" run={() => openScreen("daily")} dot={dailyWaits} />
      <Tool name={t`Hint`} icon="hint" run={() => app.hint()} off={!isLive} />
      <Tool name={t`Undo`} icon="undo" run={() => controller.undo()} off={!(isLive && canUndo)} />
      <Tool name={t`Redo`} icon="redo" run={() => controller.redo()} off={!(isLive && canRedo)} />
    </nav>
  );
}

interface ToolProps {
  readonly name: string;
  readonly icon: IconName;
  readonly run: () => void;
  readonly off?: boolean;
  readonly dot?: boolean;
}

/** Uses aria-disabled, since a button that becomes `disabled` drops the keyboard's focus. */
function Tool({ name, icon, run, off, dot }: ToolProps): JSX.Element {
  return (
    <button type="button" class={dot ? "dot" : undefined} aria-disabled={off} onClick={run}>
      <Icon name={icon} />
      {name}
    </button>
  );
}
