/** Milliseconds of CPU time, so that other work on the machine matters little. It includes V8's compiler threads. */
export function stopwatch(): () => number {
  const began = process.cpuUsage();
  return () => {
    const { user, system } = process.cpuUsage(began);
    return (user + system) / 1000;
  };
}
