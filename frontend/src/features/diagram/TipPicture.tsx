import type { JSX } from "preact";
import type { VariantKey } from "../../engine";
import { distinctiveRule } from "../../language/rules";
import { Diagram } from "./Diagram";
import { ruleScenes } from "./rule-scenes";

interface Props {
  readonly variant: VariantKey;
  readonly label: string;
}

/** The picture of the rule that sets a variant apart. */
export function TipPicture({ variant, label }: Props): JSX.Element {
  const { building, gap, takeBack, group } = ruleScenes(variant);
  const scenes = { building: building[0], gap: gap[1], takeBack, group };
  return <Diagram scene={scenes[distinctiveRule(variant)]} label={label} />;
}
