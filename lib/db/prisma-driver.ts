import type { RuntimeOptions } from "@prisma/orm-postgres/family-runtime";
import pg from "pg";
import type { Session } from "./database";
import { DUPLICATE_ROW } from "./store";

/** Prisma's own driver would begin its own transactions, and could send a statement after ours had ended. */
export type Driver = RuntimeOptions["driver"];

const UNIQUE_VIOLATION = "23505";

/** Prisma decodes each column from PostgreSQL's text. */
const UNPARSED: pg.CustomTypesConfig = { getTypeParser: () => (text: string) => text };

const nothing = (): Promise<void> => Promise.resolve();

export function driverOnPool(pool: Session): Driver {
  async function send(text: string, params: readonly unknown[] = []): Promise<pg.QueryResult> {
    try {
      return await pool.query({ text, values: [...params], types: UNPARSED });
    } catch (cause) {
      if (!(cause instanceof pg.DatabaseError && cause.code === UNIQUE_VIOLATION)) throw cause;
      throw Object.assign(new Error(cause.message, { cause }), { code: DUPLICATE_ROW });
    }
  }
  return {
    async *query<Row>({ sql, params }: Parameters<Driver["query"]>[0]) {
      yield* (await send(sql, params)).rows as Row[];
    },
    execute: async ({ sql, params }) => ({ affectedRows: (await send(sql, params)).rowCount ?? 0 }),
    acquireConnection: () =>
      Promise.reject(new Error("A write of several statements belongs in `store.transaction`.")),
    connect: nothing,
    close: nothing,
  };
}

/** A write of several statements asks for a transaction of its own, and joins the open one. */
export function driverWithin(transaction: Session): Driver {
  const driver = driverOnPool(transaction);
  const joined = { ...driver, commit: nothing, rollback: nothing, savepoint: () => Promise.resolve(joined) };
  const connection = {
    ...driver,
    beginTransaction: () => Promise.resolve(joined),
    release: nothing,
    destroy: nothing,
  };
  return { ...driver, acquireConnection: () => Promise.resolve(connection) };
}
