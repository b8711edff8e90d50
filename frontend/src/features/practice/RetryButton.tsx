import { t } from "@lingui/core/macro";
import type { JSX } from "preact";

/** Offers to run a failed search again. */
export function RetryButton({ onClick }: { readonly onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="button primary" onClick={onClick}>
      {t`Try again`}
    </button>
  );
}
