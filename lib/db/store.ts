import { PrismaPg } from "@prisma/adapter-pg";
import type { Database, Sql } from "./database";
import { PrismaClient, type Prisma } from "./generated/client";

/** Prisma for ordinary queries and `sql` for set-based ones, both inside the same transaction. */
export interface Tables {
  prisma: Prisma.TransactionClient;
  sql: Sql;
}

export interface Store extends Tables {
  transaction<Result>(work: (tables: Tables) => Promise<Result>): Promise<Result>;
}

export function openStore(database: Database): Store {
  const prisma = new PrismaClient({ adapter: new PrismaPg(database.pool) });
  return {
    prisma,
    sql: database.sql,
    transaction: (work) =>
      prisma.$transaction(
        (tx) => work({ prisma: tx, sql: (text, values = []) => tx.$queryRawUnsafe(text, ...values) }),
        { maxWait: 10_000, timeout: 120_000 },
      ),
  };
}

/** For work that joins a transaction which is open already. */
export function storeWithin(tables: Tables): Store {
  return { ...tables, transaction: (work) => work(tables) };
}

/** The row that an update or a delete named was removed in the meantime. */
export function isGone(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === "P2025";
}

export function isDuplicate(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === "P2002";
}
