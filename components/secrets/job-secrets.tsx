import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import { api } from "@/components/api/client";
import { paths } from "@/components/shell/paths";
import { Fact } from "@/components/ui/facts";

export function JobSecrets({ id }: { id: string }): ReactNode {
  const { data } = useQuery(api.secrets.ofJob.queryOptions({ input: { id } }));
  const names = data?.items.map(({ name }) => name).join(", ");
  return (
    <Fact label="Secrets">
      {names && (
        <Link href={paths.secrets} className="link font-mono text-xs">
          {names}
        </Link>
      )}
    </Fact>
  );
}
