export { DataPanel } from "./DataPanel";
export { downloadExport } from "./download";
export { InstallPanel } from "./InstallPanel";
export { JoinPanel } from "./JoinPanel";
