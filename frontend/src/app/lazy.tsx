import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { say } from "../ui/messages";

export interface Lazy<P> {
  (props: P): JSX.Element | null;
  preload(): Promise<void>;
}

/** A component whose code is fetched when it is first shown, or earlier by `preload`. */
export function lazy<P extends object>(
  load: () => Promise<ComponentType<P>>,
): Lazy<P & { onClose?: () => void }> {
  const loaded = signal<ComponentType<P> | null>(null);
  const preload = async (): Promise<void> => {
    loaded.value ??= await load();
  };
  const Component = (props: P & { onClose?: () => void }): JSX.Element | null => {
    useEffect(() => {
      preload().catch(() => {
        say("That part of the page could not be fetched. Reload when you are back online.");
        props.onClose?.();
      });
    }, [props.onClose]);
    const Loaded = loaded.value;
    return Loaded && <Loaded {...props} />;
  };
  return Object.assign(Component, { preload });
}
