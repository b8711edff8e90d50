import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { Dialog } from "../../ui/Dialog";
import type { FeatureProps } from "../props";
import { DeleteSection } from "./DeleteSection";
import { FileSection } from "./FileSection";
import { JoinForm } from "./JoinForm";
import { KeySection } from "./KeySection";
import { Section } from "./Section";

/** The Your data panel. After a lost session, entering a key comes before making one. */
export function DataPanel(props: FeatureProps): JSX.Element {
  const { library } = props;
  const isConnected = !library.sync.disconnected.value;
  const join = (
    <Section key="join" title={isConnected ? t`Have a key already?` : t`Player key`}>
      <JoinForm {...props} />
    </Section>
  );
  const key = isConnected && <KeySection key="key" library={library} />;
  return (
    <Dialog title={t`Your data`}>
      {library.sync.sessionLoss.value ? [join, key] : [key, join]}
      <FileSection {...props} />
      {isConnected && <DeleteSection {...props} />}
    </Dialog>
  );
}
