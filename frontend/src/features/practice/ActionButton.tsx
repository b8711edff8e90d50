import type { ComponentChildren, JSX } from "preact";

interface Props {
  readonly primary?: boolean;
  readonly class?: string;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

export function ActionButton({ primary, class: extra = "", ...props }: Props): JSX.Element {
  return <button type="button" class={`button ${primary ? "primary" : ""} ${extra}`} {...props} />;
}
