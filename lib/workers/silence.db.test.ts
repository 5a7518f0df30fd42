import { expect, onTestFinished, test } from "vitest";
import { DatabaseProxy } from "@/e2e/faults/stage/database-proxy";
import { createTestDatabase } from "@/e2e/support/database";
import { eventually } from "@/e2e/support/workbench";
import { newId } from "@/lib/base/ids";
import { lockNamed, openDatabase } from "@/lib/db/database";
import { awaitsLostAnswer, connectionNameOf } from "./workers.sql";

test("a silent connection is found beside a sound heartbeat, and a wait for a lock is not taken for one", async () => {
  const database = await createTestDatabase();
  const { url } = database;
  const proxy = new DatabaseProxy(() => url);
  const workerId = newId();
  const [pooled, direct] = [
    openDatabase(await proxy.listen(), connectionNameOf(workerId)),
    openDatabase(url, "test"),
  ];
  onTestFinished(async () => {
    await Promise.all([pooled.pool.end(), direct.pool.end()]);
    proxy.close();
    await database.drop();
  });
  const countWaiting = () => pooled.silence.countWaiting(0);
  const isLost = () => awaitsLostAnswer(direct.sql, workerId, countWaiting);

  const { behindLock } = await direct.transaction(async (sql) => {
    await lockNamed(sql, "held");
    const behindLock = lockNamed(pooled.sql, "held");
    await eventually(async () =>
      expect(
        await sql(
          "select from pg_locks where locktype = 'advisory' and not granted and database = (select oid from pg_database where datname = current_database())",
        ),
      ).toHaveLength(1),
    );
    await eventually(() => expect(countWaiting()).toBe(1));
    expect(await isLost()).toBe(false);
    return { behindLock };
  });
  await behindLock;
  expect(countWaiting()).toBe(0);

  proxy.silenceAll();
  const unanswered = expect(pooled.sql("select 1")).rejects.toThrow();
  await eventually(async () => expect(await isLost()).toBe(true));
  pooled.dropConnections();
  await unanswered;
});
