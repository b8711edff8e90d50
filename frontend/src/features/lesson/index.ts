export { LessonPanel } from "./LessonPanel";
