import { existsSync } from "node:fs";
import { chmod, mkdir, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir, userInfo } from "node:os";
import path from "node:path";
import { execa } from "execa";
import getPort from "get-port";
import { ImapFlow } from "imapflow";
import { installPackage } from "@/cli/system/install";
import { isRoot } from "@/lib/runtime/data-folder";
import { makeCertificate } from "./certificate";

const DOVECOT = "/usr/sbin/dovecot";

// What a Debian package calls to enable and start its service.
const SERVICE_TOOLS = ["invoke-rc.d", "update-rc.d", "deb-systemd-invoke", "deb-systemd-helper"];

// Root cannot own mail, and this needs no account.
const MAIL_ID = 61_143;

export const MAIL_PASSWORD = "an-app-password";

export interface Dovecot {
  /** With STARTTLS. Its certificate, here and on `tlsPort`, is one that nobody trusts. */
  port: number;
  tlsPort: number;
  /** Any user name has a mailbox. */
  signIn(user: string): Promise<ImapFlow>;
  close(): Promise<void>;
}

/** A real IMAP server on loopback, with a configuration and a folder of its own. */
export async function startDovecot(): Promise<Dovecot> {
  const folder = await mkdtemp(path.join(tmpdir(), "belfry-imap-"));
  await chmod(folder, 0o755);
  if (!existsSync("/usr/lib/dovecot/imap")) await install(folder);
  const [port, tlsPort] = [await getPort(), await getPort()];
  await makeCertificate(folder);
  await mkdir(path.join(folder, "mail"));
  await chmod(path.join(folder, "mail"), 0o777);
  await writeFile(path.join(folder, "conf"), await configuration(folder, port, tlsPort));

  const server = execa(DOVECOT, ["-F", "-c", path.join(folder, "conf")], { reject: false });
  await new Promise<void>((resolve, reject) => {
    server.stderr.on("data", (line: Buffer) => line.includes("starting up") && resolve());
    void server.then(({ stderr }) => reject(new Error(`Dovecot 2.3 did not start: ${stderr}`)));
  });

  return {
    port,
    tlsPort,
    async signIn(user) {
      const auth = { user, pass: MAIL_PASSWORD };
      const client = new ImapFlow({
        host: "127.0.0.1",
        port,
        secure: false,
        doSTARTTLS: false,
        auth,
        logger: false,
      });
      await client.on("error", () => {}).connect();
      return client;
    },
    async close() {
      server.kill();
      await server;
      await rm(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

/** The package's scripts find commands that do nothing, so no mail server is left running on the machine. */
async function install(folder: string): Promise<void> {
  await Promise.all(SERVICE_TOOLS.map((tool) => symlink("/bin/true", path.join(folder, tool))));
  const options = `--no-install-recommends -o DPkg::Lock::Timeout=120 -o DPkg::Path=${folder}:/usr/sbin:/usr/bin:/sbin:/bin`;
  await installPackage({ title: "Dovecot", apt: `${options} dovecot-imapd` });
}

async function configuration(folder: string, port: number, tlsPort: number): Promise<string> {
  const { username, uid, gid } = userInfo();
  const group = (await execa("id", ["-gn"])).stdout;
  const asOneself = `default_internal_user = ${username}\ndefault_internal_group = ${group}\ndefault_login_user = ${username}`;
  return `${isRoot() ? "" : asOneself}
base_dir = ${folder}/run
state_dir = ${folder}/state
log_path = /dev/stderr
protocols = imap
listen = 127.0.0.1
ssl_cert = <${folder}/cert
ssl_key = <${folder}/key
auth_failure_delay = 0
first_valid_uid = 1
mail_location = maildir:~/Maildir
passdb {
  driver = static
  args = password=${MAIL_PASSWORD}
}
userdb {
  driver = static
  args = uid=${isRoot() ? MAIL_ID : uid} gid=${isRoot() ? MAIL_ID : gid} home=${folder}/mail/%u
}
service anvil {
  chroot =
  unix_listener anvil-auth-penalty {
    mode = 0
  }
}
service imap-login {
  chroot =
  inet_listener imap {
    port = ${port}
  }
  inet_listener imaps {
    port = ${tlsPort}
  }
}
`;
}
