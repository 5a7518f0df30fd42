import type { ReactNode } from "react";
import type { Outputs } from "@/components/api/client";
import { RelativeTime } from "@/components/time/instant";
import { Badge } from "@/components/ui/badge";
import { countOf } from "@/components/ui/count";
import { Cell, ColumnHeader, HeaderRow, Row, Table } from "@/components/ui/table";

const COLUMNS = "grid-cols-[minmax(0,1fr)_auto] @2xl:grid-cols-[minmax(0,1fr)_5rem_9rem_9rem]";

export function WorkerTable({ workers }: Pick<Outputs["instance"]["status"], "workers">): ReactNode {
  return (
    <Table label="Workers" columns={COLUMNS}>
      <HeaderRow>
        <ColumnHeader>Worker</ColumnHeader>
        {["State", "Work", "Heartbeat"].map((heading) => (
          <ColumnHeader key={heading} className="@max-2xl:sr-only">
            {heading}
          </ColumnHeader>
        ))}
      </HeaderRow>
      {workers.map(({ id, host, pid, alive, running, startedAt, seenAt }) => (
        <Row key={id} className="@2xl:items-center">
          <Cell>
            <p className="font-medium">{host}</p>
            <p className="text-muted-foreground">
              Process {pid}, started <RelativeTime at={startedAt} />
            </p>
          </Cell>
          <Cell>
            <Badge tone={alive ? "success" : "danger"}>{alive ? "Alive" : "Silent"}</Badge>
          </Cell>
          <Cell>{running === 0 ? "Idle" : countOf(running, "run")}</Cell>
          <Cell>
            <RelativeTime at={seenAt} />
          </Cell>
        </Row>
      ))}
    </Table>
  );
}
