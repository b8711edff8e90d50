/**
 * Resolves in a later task, so that the browser can paint before slower work goes on. It uses a
 * message and not a timer, since a hidden page's timers may wait for a minute.
 */
export const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
