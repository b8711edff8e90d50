import { t } from "@lingui/core/macro";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { Icon, type IconName } from "../ui/Icon";
import { today } from "../ui/today";
import type { App } from "./app";

export function Toolbar({ app }: { readonly app: App }): JSX.Element {
  const { controller, library, openScreen } = app.featureProps;
  const canPlay = controller.canPlay.value;
  const canUndo = useComputed(() => Boolean(controller.state.value?.last)).value;
  const canRedo = useComputed(() => Boolean(controller.state.value?.redo)).value;
  const isDailyUnplayed = useComputed(
    () => !library.all().some((game) => game.date === today.value && game.summary.played),
  ).value;
  return (
    <nav class="toolbar" aria-label={t`Game`}>
      <ToolbarButton label={t`Menu`} icon="menu" onClick={() => openScreen("menu")} />
      <ToolbarButton label={t`New`} icon="new" onClick={() => openScreen("new")} />
      <ToolbarButton
        label={t`Daily`}
        icon="calendar"
        onClick={() => openScreen("daily")}
        hasDot={isDailyUnplayed}
      />
      <ToolbarButton label={t`Hint`} icon="hint" onClick={() => app.hint()} disabled={!canPlay} />
      <ToolbarButton
        label={t`Undo`}
        icon="undo"
        onClick={() => controller.undo()}
        disabled={!(canPlay && canUndo)}
      />
      <ToolbarButton
        label={t`Redo`}
        icon="redo"
        onClick={() => controller.redo()}
        disabled={!(canPlay && canRedo)}
      />
    </nav>
  );
}

interface ToolbarButtonProps {
  readonly label: string;
  readonly icon: IconName;
  readonly onClick: () => void;
  readonly disabled?: boolean;
  /** A small mark that says there is something new. */
  readonly hasDot?: boolean;
}

/** Uses aria-disabled, since a button that becomes `disabled` drops the keyboard's focus. */
function ToolbarButton({
  label,
  icon,
  onClick,
  disabled,
  hasDot,
}: ToolbarButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={hasDot ? "dot" : undefined}
      aria-disabled={disabled}
      onClick={onClick}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
}
