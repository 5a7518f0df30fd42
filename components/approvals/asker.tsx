import Link from "next/link";
import type { ReactNode } from "react";
import { paths } from "@/components/shell/paths";
import type { Approval } from "./approval";

export function Asker({ approval: { runId, conversationId, askedBy } }: { approval: Approval }): ReactNode {
  const href = runId ? paths.run(runId) : paths.conversation(conversationId ?? "");
  return (
    <Link href={href} prefetch={false} className="font-medium underline underline-offset-2">
      <bdi>{askedBy}</bdi>
    </Link>
  );
}
