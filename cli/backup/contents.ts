import type { Manifest } from "@/lib/backup/manifest";
import { counted, listOf } from "@/lib/base/text";

export function describeContents({ tables }: Manifest): string {
  const rowsOf = (table: string): number => tables.find(({ name }) => name === table)?.rows ?? 0;
  return listOf([
    counted(rowsOf("users"), "account"),
    counted(rowsOf("jobs"), "job"),
    counted(rowsOf("runs"), "run"),
    counted(rowsOf("messages"), "message"),
  ]);
}
