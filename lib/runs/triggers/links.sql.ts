import type { TranscriptEntry } from "@/lib/agent/transcript";
import type { Sql } from "@/lib/db/database";
import { exposureTo } from "@/lib/tools/exposure";
import type { QueuedRun } from "../run";

const MOST_RUNS_BACK = 10;

interface EarlierRun extends Pick<QueuedRun, "source" | "input"> {
  /** Its job's own text and its check's output, and its result if nothing from outside can have swayed that. */
  sound: string;
  transcript: TranscriptEntry[];
}

/**
 * The addresses that a run may follow from what its trigger gave it. A model that has read outside content can
 * make one up in its result, so only those count that the runs before it in the chain were given or read.
 */
export async function linksPassedOn(
  sql: Sql,
  { source, input }: Pick<QueuedRun, "source" | "input">,
  runsBack: number = 0,
): Promise<string> {
  if (!source) return input ?? "";
  if (runsBack === MOST_RUNS_BACK) return "";
  const [earlier] = await sql<EarlierRun>(
    `select source, input, coalesce(transcript, '[]') as transcript,
       concat_ws(' ', job->>'prompt', job->>'message', "checkOutput",
         case when input is null and not "readOutside" then output end) as sound
     from runs where id = $1::uuid`,
    [source.runId],
  );
  if (!earlier) return "";
  const read = `${earlier.sound} ${await linksPassedOn(sql, earlier, runsBack + 1)}`;
  const calls = earlier.transcript
    .filter((entry) => entry.type === "tool-call")
    .map((call) => (call.state === "done" ? call : { ...call, output: "" }));
  return exposureTo({ trusted: "", read, readOutside: true, calls }).links.join(" ");
}
