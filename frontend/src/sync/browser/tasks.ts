/**
 * Lets the browser paint the answer to a tap before slower work goes on. It is a message, since a
 * hidden page's timers may wait for a minute.
 */
export const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
