import { lstatSync, readdirSync, readlinkSync, realpathSync } from "node:fs";
import { SANDBOX_HOME } from "@/lib/projects/definitions";
import type { Sandbox } from "../protocol";

// Not all of /usr: its src, local/etc and local/var hold applications and their secrets.
const PROGRAMS = ["", "/usr", "/usr/local"].flatMap((prefix) =>
  ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share"].map((name) => `${prefix}/${name}`),
);

/** What programs need of /etc in order to start. None of it is secret. */
const SETTINGS =
  /^(alternatives|ld\.so\..*|localtime|timezone|os-release|fonts|terminfo|mime\.types|protocols|services|crypto-policies|java(-.*)?|ImageMagick-\d+)$/;
const TRUST = [
  "ssl/certs",
  "ssl/cert.pem",
  "ssl/openssl.cnf",
  "ca-certificates",
  "pki/ca-trust",
  "pki/tls/certs",
];
const NAME_SERVICE = ["resolv.conf", "hosts"];

/** What the sandbox sees of the machine, as bubblewrap's arguments. The caller adds its own files. */
export function mountArguments(folder: string, { network, dataFolder, limits }: Sandbox): string[] {
  const settings = [...readdirSync("/etc").filter((name) => SETTINGS.test(name)), ...TRUST];
  const etc = [...settings, ...(network ? NAME_SERVICE : [])].map((name) => `/etc/${name}`);
  const hidden = realpathSync(dataFolder);
  const isAmongPrograms = PROGRAMS.some((programs) => `${hidden}/`.startsWith(`${programs}/`));
  const temporary = ["--size", String(limits.temporaryMb * 2 ** 20), "--tmpfs"];
  return [
    ...PROGRAMS.flatMap(readOnly),
    ...etc.flatMap((file) => ["--ro-bind-try", file, file]),
    ...(isAmongPrograms ? ["--tmpfs", hidden, "--remount-ro", hidden] : []),
    ...["--proc", "/proc", "--dev", "/dev"],
    ...[...temporary, "/dev/shm", ...temporary, "/tmp"],
    // /dev is held in memory too, and has no size.
    ...["--remount-ro", "/dev"],
    ...["--bind", folder, SANDBOX_HOME, "--chdir", SANDBOX_HOME],
  ];
}

/** A link stays a link, so that it never brings in a folder from elsewhere. */
function readOnly(programs: string): string[] {
  const found = lstatSync(programs, { throwIfNoEntry: false });
  if (!found) return [];
  return found.isSymbolicLink()
    ? ["--symlink", readlinkSync(programs), programs]
    : ["--ro-bind", programs, programs];
}
