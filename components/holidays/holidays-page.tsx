"use client";

import { CalendarOff, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useMe, useZone } from "@/components/account/me";
import { client } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { EditMenu } from "@/components/forms/edit-menu";
import { useNow } from "@/components/time/use-now";
import { CardList } from "@/components/ui/card";
import { countOf } from "@/components/ui/count";
import { DialogButton } from "@/components/ui/dialog-button";
import { EmptyState } from "@/components/ui/empty-state";
import { NamedLine } from "@/components/ui/named-line";
import { PageHeader } from "@/components/ui/page-header";
import { localDateAt } from "@/lib/schedule/bounds";
import { formatDate } from "@/lib/schedule/format-instant";
import { useHolidays, type Holidays } from "./holidays";
import { HolidaysDialog } from "./holidays-dialog";

function outlookOf({ dates }: Holidays, today: string): string {
  const coming = dates.filter((date) => date >= today);
  const [next, last] = [coming[0], coming.at(-1)];
  if (!next || !last) return "It has no date to come.";
  const rest = last === next ? "" : `, and the last is ${formatDate(last)}`;
  return `${countOf(coming.length, "date")} to come. The next is ${formatDate(next)}${rest}.`;
}

function HolidaysLine({ calendar }: { calendar: Holidays }): ReactNode {
  const { id, name } = calendar;
  const lack = useMe().lacks.admin ?? undefined;
  const today = localDateAt(useZone(), useNow());
  const menu = (
    <EditMenu
      name={name}
      lack={lack}
      edit={(close) => <HolidaysDialog saved={calendar} onClose={close} />}
      remove={{
        warning: "This cannot be undone, and is refused while a job uses it.",
        act: () => client.holidays.remove({ id }),
      }}
    />
  );
  return (
    <NamedLine name={name} action={menu}>
      <p className="text-muted-foreground">{outlookOf(calendar, today)}</p>
    </NamedLine>
  );
}

export function HolidaysPage(): ReactNode {
  const lack = useMe().lacks.admin ?? undefined;
  return (
    <>
      <PageHeader
        title="Holidays"
        description="Shared lists of dates, which any job can be told to skip."
        actions={
          <DialogButton
            variant="primary"
            icon={<Plus />}
            disabled={Boolean(lack)}
            title={lack}
            dialog={(close) => <HolidaysDialog onClose={close} />}
          >
            Add calendar
          </DialogButton>
        }
      />
      <Loaded query={useHolidays()}>
        {(calendars) =>
          calendars.length === 0 ? (
            <EmptyState icon={<CalendarOff />} title="No holiday calendars yet">
              Type or paste the dates, or load an ICS file. People then choose it under a job’s limits.
            </EmptyState>
          ) : (
            <CardList label="Holiday calendars">
              {calendars.map((calendar) => (
                <HolidaysLine key={calendar.id} calendar={calendar} />
              ))}
            </CardList>
          )
        }
      </Loaded>
    </>
  );
}
