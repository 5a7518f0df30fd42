import type { Configuration } from "@/lib/configuration/configuration";
import type { Job } from "@/lib/db/rows";
import type { Provider } from "@/lib/models/provider";
import { modelsWithinCaps, type CappedJob } from "./budget";

/** The provider whose lack of credit holds a recurring job, which is so only if it has no other to fall back on. */
export function unpaidProviderOf(
  job: CappedJob & Pick<Job, "prompt" | "oneShot">,
  configuration: Configuration,
): Provider | null {
  if (job.prompt === null || job.oneShot) return null;
  if (!configuration.providers.some(({ unpaidModel }) => unpaidModel)) return null;
  const models = modelsWithinCaps(job, configuration);
  return "missing" in models || models.some(({ provider }) => !provider.unpaidModel)
    ? null
    : models[0].provider;
}
