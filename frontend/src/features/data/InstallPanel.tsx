import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { installLosesCookie } from "../../pwa";
import { Dialog } from "../../ui/Dialog";
import type { FeatureProps } from "../props";
import { KeySection } from "./KeySection";
import { Section } from "./Section";

/** How to install on an iPhone or iPad, whose browsers have no dialog for it. */
export function InstallPanel({ library }: FeatureProps): JSX.Element {
  return (
    <Dialog title={t`Install`}>
      {installLosesCookie && (
        <>
          <p>
            {t`On this version of iOS the installed app may start without your games. Copy your player key first, and paste it when the app asks.`}
          </p>
          <KeySection library={library} />
        </>
      )}
      <Section title={t`Add it to your Home Screen`}>
        <p>
          {t({
            message: "Tap the browser's Share button, and then Add to Home Screen.",
            comment: "Use the names that iOS gives these two in your language.",
          })}
        </p>
      </Section>
    </Dialog>
  );
}
