import { t } from "@lingui/core/macro";
import type { JSX } from "preact";

export const downloadFailureText = (): string =>
  t`This part of the game could not be loaded. It will open as soon as the connection is back.`;

/** Stands in a panel whose code or text has not arrived yet. */
export const AwaitedDownload = ({ hasFailed }: { readonly hasFailed: boolean }): JSX.Element =>
  hasFailed ? <p role="alert">{downloadFailureText()}</p> : <progress aria-label={t`Loading`} />;
