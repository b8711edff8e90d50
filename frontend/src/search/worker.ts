import { consult, type Reply, type Request } from "./messages";
import { Planner } from "./planner";

const planner = new Planner();
const reply = (message: Reply) => postMessage(message);

addEventListener("message", ({ data: { id, question } }: MessageEvent<Request>) => {
  consult(planner, question).then(
    (answer) => reply({ id, answer }),
    () => reply({ failed: true }),
  );
});
