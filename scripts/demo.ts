import { randomBytes } from "node:crypto";
import { chmod } from "node:fs/promises";
import { tmpdir } from "node:os";
import getPort, { portNumbers } from "get-port";
import { launch } from "@/cli/launcher/launch";
import { runMain } from "@/cli/run-main";
import { withScratchFolder } from "@/lib/backup/scratch";
import { fillInstance } from "./demo/fill";
import { ADDRESSES } from "./demo/team";

/** Whatever the shell says about a real instance is dropped, so that the demo cannot touch one. */
async function isolate(home: string, password: string): Promise<void> {
  for (const name of Object.keys(process.env)) {
    if (/^(BELFRY_(?!DEBUG$)|DATABASE_URL$)/.test(name)) Reflect.deleteProperty(process.env, name);
  }
  Object.assign(process.env, {
    BELFRY_HOME: home,
    // Not 3000, which a real instance may want at any moment.
    PORT: String(await getPort({ host: "127.0.0.1", port: portNumbers(3100, 3199) })),
    BELFRY_OWNER_EMAIL: ADDRESSES.owner,
    BELFRY_OWNER_PASSWORD: password,
    BELFRY_LOG_LEVEL: "error",
  });
}

function welcome(url: string, password: string): string {
  return `
The demo is ready at ${url}

  Email      ${ADDRESSES.owner} (or ${ADDRESSES.admin}, or ${ADDRESSES.member})
  Password   ${password}

Its history is sample data. Jobs that need no model really run while you look.
To try prompts and chat, add a provider under Settings → Models.
Ctrl-C stops the demo and deletes all of its data.
`;
}

async function runDemo(home: string): Promise<void> {
  const password = randomBytes(9).toString("hex");
  // Under root, PostgreSQL's user has to pass through.
  await chmod(home, 0o711);
  await isolate(home, password);
  console.error(`Starting a demo in ${home}…`);
  await launch({
    async onReady({ publicUrl }) {
      await fillInstance(password);
      process.stdout.write(welcome(publicUrl, password));
    },
  });
}

await runMain(() => withScratchFolder(tmpdir(), runDemo));
