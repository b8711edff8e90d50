import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../ui/Icon";
import type { PanelProps } from "../page";
import { Confirm, Problem, Section } from "./parts";
import { useTask } from "./useTask";

export function DeleteSection({ library, actions, onClose }: PanelProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  const task = useTask();
  const remove = () =>
    task.run(async () => {
      await library.sync.deleteEverything();
      onClose();
      actions.say("Everything is deleted.");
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
          <Problem text={task.error} />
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
