import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { request } from "../../sync";
import { Confirm } from "../../ui/Confirm";
import { Switch } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import type { FeatureProps } from "../props";
import { KeyCard } from "./KeyCard";
import { ErrorText, Section } from "./Section";
import { useTask } from "./useTask";

/** The answer to `GET player/`. */
interface Player {
  readonly browsers: number;
  readonly has_key: boolean;
}

export function KeySection({ library }: Pick<FeatureProps, "library">): JSX.Element {
  const [player, setPlayer] = useState<Player | null>(null);
  const [key, setKey] = useState("");
  const [replacing, setReplacing] = useState(false);
  const [disconnect, setDisconnect] = useState(false);
  const task = useTask();

  const load = async () => {
    const loaded = await request<Player>("GET", "player/");
    setPlayer(loaded);
    return loaded;
  };
  // A failure is ignored here, since pressing the button asks again and shows the error.
  useEffect(() => void load().catch(() => {}), []);

  const make = async () => {
    setKey(await library.sync.makeKey(disconnect));
    // Somebody who wants a key also wants the browser not to evict its copy of the games.
    void navigator.storage?.persist?.().catch(() => {});
  };
  // Asks the server again, so that a key made on another device is never replaced without warning.
  const makeOrConfirm = () =>
    task.run(async () => ((await load()).has_key ? setReplacing(true) : make()));

  const others = (player?.browsers ?? 1) - 1;
  return (
    <Section title={t`Player key`}>
      <p class="note">
        {t`You need no account. A player key is a secret code that brings your games to another device, or back if this browser forgets them.`}
      </p>
      {key && <KeyCard playerKey={key} />}
      {!key && replacing && (
        <Confirm
          action={t`Replace key`}
          look="primary"
          busy={task.busy}
          onConfirm={() => task.run(make)}
          onCancel={() => setReplacing(false)}
        >
          <p>{t`A key is shown only once. If you make another, the old one stops working.`}</p>
          {others > 0 && (
            <Switch
              label={plural(others, {
                one: "Disconnect # other browser",
                other: "Disconnect # other browsers",
              })}
              note={t`For a lost phone, or a key that someone else has seen`}
              checked={disconnect}
              onChange={setDisconnect}
            />
          )}
        </Confirm>
      )}
      {!key && !replacing && (
        <button
          type="button"
          class="button primary"
          aria-disabled={task.busy}
          onClick={makeOrConfirm}
        >
          <Icon name="key" />
          {player?.has_key ? t`Replace my key` : t`Make my key`}
        </button>
      )}
      <ErrorText text={task.error} />
    </Section>
  );
}
