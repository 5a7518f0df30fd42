import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, client } from "@/components/api/client";
import { everyRow } from "@/components/api/paging";
import type { Entry } from "./wording";

/** People's names, by id. */
type Names = Record<string, string>;

function useNames(): Names {
  const { data = [] } = useQuery({
    queryKey: api.users.list.key(),
    queryFn: () => everyRow(client.users.list),
    staleTime: 60_000,
  });
  return Object.fromEntries(data.map(({ id, name }) => [id, name]));
}

function wordValue(value: unknown, names: Names): string {
  if (Array.isArray(value)) return value.map((item) => wordValue(item, names)).join(", ") || "None";
  if (value === null || value === undefined) return "None";
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value !== "string") return JSON.stringify(value);
  return (Object.hasOwn(names, value) && names[value]) || value;
}

/** Something new has no Before, and something removed no After. */
export function Changes({ entry, fields }: { entry: Entry; fields: string[] }): ReactNode {
  const names = useNames();
  const sides = Object.entries({ Before: entry.before, After: entry.after }).filter(([, side]) => side);
  return (
    <div className="overflow-hidden rounded-lg border">
      <table className="w-full table-fixed text-left text-xs [&_:is(th,td)]:px-2.5 [&_:is(th,td)]:py-1.5">
        <thead className="bg-muted/50 text-muted-foreground">
          <tr className="*:font-medium">
            <th className="w-1/3">Field</th>
            {sides.map(([heading]) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody className="align-top wrap-anywhere whitespace-pre-wrap">
          {fields.map((field) => (
            <tr key={field} className="border-t">
              <th scope="row" className="font-mono font-normal text-muted-foreground">
                {field}
              </th>
              {sides.map(([heading, side]) => (
                <td key={heading}>
                  <bdi>{wordValue(side?.[field], names)}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
