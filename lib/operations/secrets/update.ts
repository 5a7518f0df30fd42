import { secretHostOf, secretNameOf } from "@/lib/secrets/names";
import { clearable, id } from "../fields";
import { operation } from "../operation";
import { bind, lockJobs } from "./bind";
import { secretChange, value } from "./input";
import { demandControlOfSecret, secretView, viewSecret } from "./view";

export const updateSecret = operation("account", {
  method: "PATCH",
  changes: "secret",
  path: "/secrets/{id}",
  summary: "Change a secret; any member of its project may change their own bindings",
})
  .input(secretChange.extend({ id, value: clearable(value) }))
  .output(secretView)
  .handler(async ({ context, input: { id, name, value, hosts, ...targets } }) => {
    await lockJobs(context, targets.jobIds);
    const secret = await viewSecret(context, id);
    if (name || value || hosts) {
      demandControlOfSecret(secret);
      await context.store.prisma.Secret.where({ id })
        .updateAll({
          name: name && secretNameOf(name),
          hosts: hosts && [...new Set(hosts.map(secretHostOf))],
          sealedValue: value ? context.vault.seal(value) : undefined,
        })
        .firstOrThrow();
    }
    await bind(context, secret, targets);
    return viewSecret(context, id);
  });
