import { agrees, canAsk } from "@/cli/output/ask";
import { oneLine, printJson } from "@/cli/output/plain";
import { withProgress } from "@/cli/output/progress";
import { connect, type Outputs } from "@/cli/remote/connect";
import { counted } from "@/lib/base/text";
import { FORMAT_TITLES } from "@/lib/importers/definitions";
import type { Scope } from "@/lib/policy/actor";
import { readText } from "./read-text";

type Plan = Outputs["imports"]["plan"];

interface ImportOptions {
  timezone?: string;
  scope?: Scope;
  dryRun?: boolean;
  yes?: boolean;
  json?: boolean;
}

export async function importFile(
  file: string,
  { dryRun, yes, json, ...choices }: ImportOptions,
): Promise<void> {
  const input = { ...choices, content: await readText(file) };
  const { imports } = connect();
  const send = (step: "plan" | "create"): Promise<Plan> =>
    withProgress((tell) => {
      tell(step === "plan" ? "Planning" : "Importing");
      return imports[step](input);
    });

  const asks = !dryRun && !yes && !json && canAsk();
  let plan = await send(dryRun || asks ? "plan" : "create");
  (json ? printJson : printPlan)(plan);
  const count = (outcome: string): number => plan.jobs.filter((job) => job.outcome === outcome).length;
  if (count("new") + count("present") === 0) throw new Error("No job can be carried over.");
  if (json) return;

  if (asks && count("new") > 0) {
    if (!(await agrees(`Import ${counted(count("new"), "job")}, paused?`)))
      throw new Error("Nothing was imported.");
    plan = await send("create");
  }
  const totals = [
    `${dryRun ? "Would import" : "Imported"} ${counted(count("new"), "job")}, paused.`,
    count("present") > 0 && `${counted(count("present"), "was", "were")} here already.`,
    count("refused") > 0 && `${count("refused").toLocaleString("en")} cannot be carried over.`,
    !dryRun && count("new") > 0 && "`belfry cron enable NAME` resumes one.",
  ];
  console.log(totals.filter(Boolean).join(" "));
}

function printPlan({ format, warnings, jobs }: Plan): void {
  const lines = jobs.flatMap(({ outcome, name, schedule, timezone, scope, reason, notes }) => [
    {
      new: `+ ${oneLine(name)}: ${[schedule, timezone, scope].filter(Boolean).join(", ")}`,
      present: `= ${oneLine(name)}: imported before`,
      refused: `! ${oneLine(`${name}: ${reason}`)}`,
    }[outcome],
    ...notes.map((note) => `    ${oneLine(`${note.field}: ${note.reason}`)}`),
  ]);
  console.log([`${FORMAT_TITLES[format]}, ${counted(jobs.length, "job")}`, ...lines, ...warnings].join("\n"));
}
