import { execa } from "execa";

const REQUEST =
  "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=localhost";

/** Writes `key`, and a self-signed `cert` for localhost. */
export async function makeCertificate(folder: string): Promise<void> {
  await execa("openssl", REQUEST.split(" "), { cwd: folder });
}
