"use client";

import { CalendarOff, Pencil, Plus, Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useMe, useZone } from "@/components/account/me";
import { client } from "@/components/api/client";
import { Loaded } from "@/components/api/loaded";
import { ConfirmDialog } from "@/components/forms/confirm-dialog";
import { useNow } from "@/components/time/use-now";
import { Button } from "@/components/ui/button";
import { CardList } from "@/components/ui/card";
import { countOf } from "@/components/ui/count";
import { EmptyState } from "@/components/ui/empty-state";
import { Menu, MenuItem } from "@/components/ui/menu";
import { PageHeader } from "@/components/ui/page-header";
import { formatDate, localDateAt } from "@/lib/schedule";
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
  const [dialog, setDialog] = useState<"edit" | "remove">();
  const close = (): void => setDialog(undefined);
  return (
    <li className="flex items-start gap-3 p-4 sm:px-5">
      <div className="min-w-0 grow">
        <h2 className="font-semibold wrap-anywhere">{name}</h2>
        <p className="mt-0.5 text-muted-foreground">{outlookOf(calendar, today)}</p>
      </div>
      <Menu label={`Actions for ${name}`}>
        <MenuItem icon={<Pencil />} unavailable={lack} onSelect={() => setDialog("edit")}>
          Edit
        </MenuItem>
        <MenuItem danger icon={<Trash2 />} unavailable={lack} onSelect={() => setDialog("remove")}>
          Remove
        </MenuItem>
      </Menu>
      {dialog === "edit" && <HolidaysDialog saved={calendar} onClose={close} />}
      {dialog === "remove" && (
        <ConfirmDialog
          title={`Remove ${name}?`}
          description="This cannot be undone, and is refused while a job uses it."
          confirm="Remove"
          act={() => client.holidays.remove({ id })}
          onClose={close}
        />
      )}
    </li>
  );
}

export function HolidaysPage(): ReactNode {
  const lack = useMe().lacks.admin ?? undefined;
  const [adding, setAdding] = useState(false);
  return (
    <>
      <PageHeader
        title="Holidays"
        description="Shared lists of dates, which any job can be told to skip."
        actions={
          <Button
            variant="primary"
            icon={<Plus />}
            disabled={Boolean(lack)}
            title={lack}
            onClick={() => setAdding(true)}
          >
            Add calendar
          </Button>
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
      {adding && <HolidaysDialog onClose={() => setAdding(false)} />}
    </>
  );
}
