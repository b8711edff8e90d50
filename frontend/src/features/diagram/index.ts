export { Diagram } from "./Diagram";
export { ruleScenes } from "./rule-scenes";
export { isAllowed, positionOfColumns, type Scene, sceneOf, targetCard } from "./scene";
export { TipPicture } from "./TipPicture";
