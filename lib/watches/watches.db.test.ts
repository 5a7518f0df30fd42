import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { startSite, type Site } from "@/e2e/stand-ins/site";
import type { Job } from "@/e2e/support/records";
import { openWorkbench, type Workbench } from "@/e2e/support/workbench";

let bench: Workbench;
let site: Site;

beforeEach(async () => {
  [bench, site] = await Promise.all([openWorkbench(), startSite()]);
  onTestFinished(() => site.close());
  await bench.api.patch("/settings", { allowedPrivateHosts: [site.host] });
  await bench.startWorker();
});

async function run(job: Job, as = bench.api) {
  await as.post(`/jobs/${job.id}/run`, {});
  return bench.finishedRun(job, as);
}

describe("a page watch", () => {
  const price = (amount: number, clock = "09:00") =>
    site.serve("/", `<p>${clock}<div id=offer><h2>Kettle</h2><p>${amount} €</div>`);

  test("of a member's sets a baseline, then reports each change of its part once", async () => {
    const member = await bench.addAccount("member", "member");
    const job = await bench.addJob(
      { message: "Look", watch: { kind: "page", url: price(20), selector: "#offer" } },
      member,
    );
    expect(await run(job, member)).toMatchObject({
      status: "skipped",
      reason: "nothing-new",
      error: expect.stringMatching(/set the baseline.*has 2 lines/),
      deliveries: [],
    });
    price(20, "10:00");
    expect(await run(job, member)).toMatchObject({ reason: "nothing-new", error: null });
    price(15);
    expect((await run(job, member)).output).toMatch(
      /^Look\n\n<http.*> changed \(.*\):\n\n```diff\n {2}Kettle\n- 20 €\n\+ 15 €\n```$/,
    );
    expect(await run(job, member)).toMatchObject({ reason: "nothing-new" });
  });
});
