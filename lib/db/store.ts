import type { AggregateBuilder, AggregateSelector } from "@prisma/orm-postgres/orm-client";
import type { PostgresClient } from "@prisma/orm-postgres/runtime";
import type { Sql } from "./database";
import type { Contract } from "./generated/contract.d";

/** A collection of rows for each model of the schema. */
export type Prisma = PostgresClient<Contract>["orm"]["public"];

/** Prisma for ordinary queries and `sql` for set-based ones, both inside the same transaction. */
export interface Tables {
  prisma: Prisma;
  sql: Sql;
}

export interface Store extends Tables {
  transaction<Result>(work: (tables: Tables) => Promise<Result>): Promise<Result>;
}

/** For work that joins a transaction which is open already. */
export function storeWithin(tables: Tables): Store {
  return { ...tables, transaction: (work) => work(tables) };
}

interface Countable {
  aggregate(
    spec: (of: Pick<AggregateBuilder<Contract, "Job">, "count">) => { count: AggregateSelector<number> },
  ): Promise<{ count: number }>;
}

export async function countOf(rows: Countable): Promise<number> {
  return (await rows.aggregate((of) => ({ count: of.count() }))).count;
}

/** The row that a `firstOrThrow` counted on was removed in the meantime. */
export function isGone(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === "RUNTIME.NO_ROWS";
}

/** Only Prisma's writes give it. In set-based SQL a broken unique index is our fault, not the caller's. */
export const DUPLICATE_ROW = "DUPLICATE_ROW";

export function isDuplicate(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === DUPLICATE_ROW;
}
