import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameLibrary } from "../../sync/library";
import { Confirm } from "../../ui/Confirm";
import { DownloadProgress } from "../../ui/DownloadProgress";
import { downloadExport } from "./download";

interface Props {
  readonly library: GameLibrary;
  readonly onDone: () => void;
}

/** Saves the file as soon as every game is here, or sooner if the player will take a part. */
export function ExportStep({ library, onDone }: Props): JSX.Element | null {
  const {
    hasAllGames: complete,
    isDownloading: fetching,
    missingCount: missing,
    storedGames: held,
  } = library.sync;
  // Out of reach from the start, the panel offers what is on this device. A wait is seen through.
  const [waits] = useState(fetching.value);
  const isReady = (complete.value || !waits) && missing.value === 0;
  const save = () => {
    downloadExport(library, isReady);
    onDone();
  };
  useEffect(() => void (isReady && save()), [isReady]);
  if (isReady) return null;
  return (
    <Confirm
      action={t({ message: "Export these", comment: "The games that have arrived so far." })}
      look="primary"
      busy={false}
      onConfirm={save}
      onCancel={onDone}
    >
      <p>{t`The file will be saved once this device has every game.`}</p>
      <DownloadProgress here={held.value.length} missing={missing.value} />
    </Confirm>
  );
}
