export type { GameArticles } from "./articles";
export { RulesPanel } from "./RulesPanel";
export { startArticles } from "./served-article";
