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
  // A download that is running when Export is pressed is waited for, even if it is then
  // interrupted.
  // If the server is out of reach from the start, only games known to be missing hold the file
  // back.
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
