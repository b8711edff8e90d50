import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Library } from "../../sync/library";
import { Arriving } from "../../ui/Arriving";
import { Confirm } from "../../ui/Confirm";
import { downloadExport } from "./download";

interface Props {
  readonly library: Library;
  readonly onDone: () => void;
}

/** Saves the file as soon as every game is here, or sooner if the player will take a part. */
export function ExportStep({ library, onDone }: Props): JSX.Element | null {
  const { fetching, missing, held } = library.sync;
  const isReady = !fetching.value && missing.value === 0;
  const save = () => {
    downloadExport(library);
    onDone();
  };
  useEffect(() => void (isReady && save()), [isReady]);
  if (isReady) return null;
  return (
    <Confirm action="Export these" look="primary" busy={false} onConfirm={save} onCancel={onDone}>
      <p>The file will be saved once this device has every game.</p>
      <Arriving here={held.value.length} missing={missing.value} />
    </Confirm>
  );
}
