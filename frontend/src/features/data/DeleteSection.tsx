import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../../ui/Confirm";
import { Icon } from "../../ui/Icon";
import { returnToTable } from "../../ui/panels";
import { showToast } from "../../ui/toasts";
import type { FeatureProps } from "../props";
import { ErrorText, Section } from "./Section";
import { useTask } from "./useTask";

export function DeleteSection({ library }: FeatureProps): JSX.Element {
  const [isConfirming, setConfirming] = useState(false);
  const task = useTask();
  const remove = () =>
    task.run(async () => {
      const deleted = await library.sync.deleteEverything();
      returnToTable();
      showToast(
        deleted === "everything"
          ? t`Everything is deleted.`
          : t`This browser's games are deleted. The server may still have your earlier history: enter its key, and delete again.`,
      );
    });
  return (
    <Section title={t({ message: "Delete", context: "heading" })}>
      {isConfirming ? (
        <Confirm
          action={t`Delete for good`}
          look="danger"
          busy={task.busy}
          onConfirm={remove}
          onCancel={() => setConfirming(false)}
        >
          <p>
            {t`Every game, your statistics and your key will be deleted from the server, this browser and every joined device. You can get the games back only if you have exported them.`}
          </p>
          {library.sync.sessionLoss.value && (
            <p class="error">
              {t`This browser has lost touch with your earlier history on the server, which will stay. To delete that too, enter its key first.`}
            </p>
          )}
          <ErrorText text={task.error} />
        </Confirm>
      ) : (
        <button type="button" class="button danger" onClick={() => setConfirming(true)}>
          <Icon name="trash" />
          {t`Delete everything`}
        </button>
      )}
    </Section>
  );
}
