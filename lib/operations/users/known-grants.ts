import { invalid } from "@/lib/base/problem";
import type { Tables } from "@/lib/db/store";
import { allPlugins } from "../plugins/view";

/** Every grant there is, once `wanted` are found among them. The caller's lock on the settings keeps them there. */
export async function knownGrants(tables: Tables, wanted: string[], field: string): Promise<string[]> {
  const known = [...(await allPlugins(tables)).map(({ id }) => id), "host"];
  if (wanted.every((grant) => known.includes(grant))) return known;
  throw invalid(field, `A grant is one of: ${known.join(", ")}.`);
}
