import { mkdir, rm, writeFile } from "node:fs/promises";

const FOLDER = "lib/db/generated";

export async function generateContract(): Promise<void> {
  // Every start asks whether the build is current, and most need none of Prisma's tools.
  const { emitContract, SCHEMA } = await import("./contract");
  const { contractJson, contractDts } = await emitContract(SCHEMA);
  await rm(FOLDER, { recursive: true, force: true });
  await mkdir(FOLDER);
  await writeFile(`${FOLDER}/contract.d.ts`, contractDts);
  await writeFile(`${FOLDER}/contract.json`, contractJson);
}
