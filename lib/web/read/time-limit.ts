import { createContext, Script } from "node:vm";

const context = createContext();
const call = new Script("work()");

/** Runs code that may never return, and gives null if it had to be stopped. */
export function withinTime<Value>(ms: number, work: () => Value): { value: Value } | null {
  context.work = work;
  try {
    return { value: call.runInContext(context, { timeout: ms }) as Value };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return null;
    throw error;
  } finally {
    context.work = null;
  }
}
