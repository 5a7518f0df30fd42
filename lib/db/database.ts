import pg from "pg";
import { SilenceWatch } from "./silence";

/** Runs one statement. A bigint column is read as text. */
export type Sql = <Row = never>(text: string, values?: unknown[]) => Promise<Row[]>;

/** Where statements go: the pool, or the connection of one transaction. */
export interface Session {
  query(statement: pg.QueryConfig): Promise<pg.QueryResult>;
}

export interface Database {
  pool: pg.Pool;
  sql: Sql;
  transaction<Result>(work: (sql: Sql, session: Session) => Promise<Result>): Promise<Result>;
  /** Breaks every open connection, which fails the statements that wait on them. The pool makes new ones. */
  dropConnections(): void;
  silence: SilenceWatch;
}

const SESSION_SETTINGS = [
  // Dates and instants are read and written alike, whatever the server's own settings.
  "TimeZone=UTC",
  "DateStyle=ISO",
  // A frozen process must not keep its locks.
  "idle_in_transaction_session_timeout=10s",
  // Compiling a plan takes far longer than any of our statements.
  "jit=off",
];

// A burst takes a table from empty to 100,000 rows before its statistics catch up. Going by those, the planner
// reads a whole backlog to find a batch of it, and the time for a burst grows with the square of its size.
export const BY_INDEX_ONLY = ["enable_bitmapscan=off"];
export const IN_INDEX_ORDER = [...BY_INDEX_ONLY, "enable_sort=off", "enable_seqscan=off"];

export function connectionOptions(
  url: string,
  applicationName: string,
  planning: string[] = [],
): pg.ClientConfig {
  return {
    connectionString: url,
    application_name: applicationName,
    options: [...SESSION_SETTINGS, ...planning].map((setting) => `-c ${setting}`).join(" "),
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
}

export function sqlOn(session: Session): Sql {
  return async <Row>(text: string, values?: unknown[]) =>
    (await session.query({ text, values })).rows as Row[];
}

export function openDatabase(
  url: string,
  applicationName: string,
  connections: number = 10,
  planning: string[] = [],
): Database {
  const pool = new pg.Pool({
    ...connectionOptions(url, applicationName, planning),
    max: connections,
    min: 4,
    // Statements that are asked for together go out together, and still run in order.
    pipeline: true,
  });
  // A broken connection fails the query that uses it; unheard, its event would end the process.
  pool.on("error", () => undefined);
  const open = new Set<pg.PoolClient>();
  pool.on("connect", (client) => {
    client.on("error", () => undefined);
    open.add(client);
    client.on("end", () => open.delete(client));
  });
  const dropConnections = (): void => open.forEach((client) => client.connection.stream.destroy());

  async function transaction<Result>(work: (sql: Sql, session: Session) => Promise<Result>): Promise<Result> {
    const client = await pool.connect();
    let broken = false;
    let ended = false;
    let firstFailure: unknown;
    const session: Session = {
      async query(statement) {
        // When one of several statements fails, the work that follows the others must not outlive the rollback.
        if (ended) throw new Error("The transaction has ended.");
        try {
          return await client.query(statement);
        } catch (error) {
          // Those sent with it say only that the transaction is aborted, which would pass for an outage.
          throw (firstFailure ??= error);
        }
      },
    };
    try {
      await client.query("begin");
      const result = await work(sqlOn(session), session).finally(() => (ended = true));
      await client.query("commit");
      return result;
    } catch (error) {
      await client.query("rollback").catch(() => (broken = true));
      throw error;
    } finally {
      client.release(broken);
    }
  }

  return { pool, sql: sqlOn(pool), transaction, dropConnections, silence: new SilenceWatch(open) };
}

/** For statements that always give one row. */
export async function one<Row>(rows: Promise<Row[]>): Promise<Row> {
  const [row] = await rows;
  if (row === undefined) throw new Error("A statement that always gives a row gave none.");
  return row;
}

/** Holds a named lock until the transaction ends. */
export async function lockNamed(sql: Sql, name: string, mode: "alone" | "shared" = "alone"): Promise<void> {
  const lock = mode === "shared" ? "pg_advisory_xact_lock_shared" : "pg_advisory_xact_lock";
  await sql(`select true from ${lock}(hashtextextended($1, 0))`, [name]);
}
