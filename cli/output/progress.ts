/** On a terminal, keeps one line on standard error with the present step and the time so far. */
export async function withProgress<Result>(
  work: (tell: (step: string) => void) => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return work(() => undefined);
  const beganAt = performance.now();
  let step = "Working";
  const draw = (line: string): void => void process.stderr.write(`\r\x1b[K${line}`);
  const timer = setInterval(
    () => draw(`${step}… ${Math.floor((performance.now() - beganAt) / 1000)} s`),
    200,
  );
  try {
    return await work((next) => (step = next));
  } finally {
    clearInterval(timer);
    draw("");
  }
}
