import { messageOf } from "@/lib/base/problem";
import { plain } from "./output/plain";

/** Ends the process when `main` does: a failure with its cause and exit code 1. BELFRY_DEBUG adds the stack. */
export async function runMain(main: () => Promise<unknown>): Promise<never> {
  try {
    await main();
  } catch (error) {
    console.error(process.env.BELFRY_DEBUG ? error : `belfry: ${plain(messageOf(error))}`);
    process.exitCode = 1;
  }
  await Promise.all([process.stdout, process.stderr].map(flush));
  // An idle connection or a library's timer must not keep a finished command alive.
  process.exit();
}

function flush(stream: NodeJS.WriteStream): Promise<unknown> {
  return new Promise((resolve) => stream.on("error", resolve).write("", resolve));
}
