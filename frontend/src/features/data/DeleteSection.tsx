import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../../ui/Confirm";
import { Icon } from "../../ui/Icon";
import { say } from "../../ui/messages";
import { returnToTable } from "../../ui/panels";
import type { Page } from "../page";
import { Failure, Section } from "./parts";
import { useTask } from "./useTask";

export function DeleteSection({ library }: Page): JSX.Element {
  const [asking, setAsking] = useState(false);
  const task = useTask();
  const remove = () =>
    task.run(async () => {
      await library.sync.deleteEverything();
      returnToTable();
      say("Everything is deleted.");
    });
  return (
    <Section title="Delete">
      {asking ? (
        <Confirm
          action="Delete for good"
          look="danger"
          busy={task.busy}
          onConfirm={remove}
          onCancel={() => setAsking(false)}
        >
          <p>
            Every game, your statistics and your key will go from the server, this browser and every
            joined device. Only an export can bring the games back.
          </p>
          <Failure text={task.error} />
        </Confirm>
      ) : (
        <button type="button" class="button danger" onClick={() => setAsking(true)}>
          <Icon name="trash" />
          Delete everything
        </button>
      )}
    </Section>
  );
}
