import { test as base } from "@playwright/test";
import type { Variables } from "./belfry-process";
import { type Instance, startInstance } from "./instance";

/** `start` runs an instance of the test's own, which ends with the test. */
export const test = base.extend<{ start: (variables?: Variables) => Promise<Instance> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  start: async ({}, provide) => {
    const started: Instance[] = [];
    await provide(async (variables) => {
      const instance = await startInstance(variables);
      started.push(instance);
      return instance;
    });
    for (const instance of started.reverse()) await instance.destroy();
  },
});
