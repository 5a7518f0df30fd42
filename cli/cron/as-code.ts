import { stringify } from "yaml";
import { oneLine, plain, printJson } from "@/cli/output/plain";
import { withProgress } from "@/cli/output/progress";
import { connect, type Outputs } from "@/cli/remote/connect";
import { eachItem } from "./pages";
import { definitionsIn } from "./read-definitions";
import { readText } from "./read-text";

type Applied = Outputs["jobDefinitions"]["apply"]["jobs"][number];

function yamlOf(value: unknown): string {
  return stringify(value, { lineWidth: 0, aliasDuplicateObjects: false });
}

export async function exportJobs({ json }: { json?: boolean }): Promise<void> {
  const client = connect();
  const jobs: unknown[] = [];
  await withProgress(async (tell) => {
    for await (const job of eachItem((page) => client.jobDefinitions.list(page)))
      tell(`Read ${jobs.push(job)} jobs`);
  });
  if (json) printJson({ jobs });
  else process.stdout.write(yamlOf({ jobs }));
}

export async function applyFile(
  file: string,
  { dryRun, json }: { dryRun?: boolean; json?: boolean },
): Promise<void> {
  const input = { jobs: definitionsIn(await readText(file)) };
  const { jobDefinitions } = connect();
  const result = await withProgress((tell) => {
    tell("Comparing");
    return dryRun ? jobDefinitions.plan(input) : jobDefinitions.apply(input);
  });
  if (json) return printJson(result);

  const count = (outcome: Applied["outcome"]): string =>
    result.jobs.filter((job) => job.outcome === outcome).length.toLocaleString("en");
  const totals = `${count("new")} new, ${count("changed")} changed, ${count("unchanged")} unchanged.`;
  console.log(
    [...result.jobs.flatMap(differenceOf), dryRun ? `${totals} Nothing was saved.` : totals].join("\n"),
  );
}

function differenceOf({ outcome, name, changes, note, webhookUrl }: Applied): string[] {
  if (outcome === "passed") return [`= ${oneLine(name)}: its time has passed`];
  if (outcome === "unchanged" && !note) return [];
  const lines = (mark: string, field: string, value: unknown): string[] =>
    value === null
      ? []
      : plain(yamlOf({ [field]: value }))
          .trimEnd()
          .split("\n")
          .map((line) => `  ${mark} ${line}`);
  return [
    `${{ new: "+", changed: "~", unchanged: "=" }[outcome]} ${oneLine(name)}`,
    ...changes
      .filter(({ field }) => outcome !== "new" || field !== "name")
      .flatMap(({ field, before, after }) => [...lines("-", field, before), ...lines("+", field, after)]),
    ...(note ? [`  ${note}`] : []),
    ...(webhookUrl ? [`  Its webhook, shown only now: ${webhookUrl}`] : []),
  ];
}
