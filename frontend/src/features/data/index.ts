export { DataPanel } from "./DataPanel";
export { downloadExport } from "./download";
export { JoinPanel } from "./JoinPanel";
