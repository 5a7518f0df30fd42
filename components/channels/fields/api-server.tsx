import type { ReactNode } from "react";
import { TextField } from "@/components/forms/fields";
import { Disclosure } from "@/components/ui/disclosure";

export function ApiServer({ usual }: { usual: string }): ReactNode {
  return (
    <Disclosure label="Another API server">
      <TextField
        name="config.apiUrl"
        label="API address"
        inputMode="url"
        placeholder={usual}
        help="For a proxy, or a server of your own. After a change, enter the token again."
      />
    </Disclosure>
  );
}
