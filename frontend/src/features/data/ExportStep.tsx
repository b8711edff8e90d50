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

/**
 * Saves the file as soon as every game is here, or sooner if the player accepts an incomplete one.
 */
export function ExportStep({ library, onDone }: Props): JSX.Element | null {
  const { hasAllGames, isDownloading, missingCount, storedGames } = library.sync;
  // The state keeps the value from when Export was pressed. If games were being downloaded then,
  // the file waits for them all, even if the download is interrupted. If the server was out of
  // reach, the file waits only if games are missing or may be.
  const [waitsForDownload] = useState(isDownloading.value);
  const isReady = (hasAllGames.value || !waitsForDownload) && missingCount.value === 0;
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
      <DownloadProgress here={storedGames.value.length} missing={missingCount.value} />
    </Confirm>
  );
}
