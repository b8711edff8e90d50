import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { Dialog } from "../../ui/Dialog";
import type { FeatureProps } from "../props";
import { JoinForm } from "./JoinForm";

/** What a player key's link opens, and an installed app that has started without its games. */
export function JoinPanel(props: FeatureProps & { readonly given?: string }): JSX.Element {
  return (
    <Dialog title={t`Bring your games here`}>
      {props.given === undefined && (
        <p>
          {t`Paste your player key. If you have none, open the site in the browser where you played, and make one under Your data in the Menu.`}
        </p>
      )}
      <JoinForm {...props} />
    </Dialog>
  );
}
