import { randomUUID } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { createTestDatabase } from "@/e2e/support/database";
import { query } from "@/e2e/support/query";
import { openDatabase } from "./database";
import { openStore } from "./prisma";
import { countOf, isDuplicate, isGone, type Prisma } from "./store";

async function openTestStore(databaseSetting?: string) {
  const testDatabase = await createTestDatabase();
  const name = new URL(testDatabase.url).pathname.slice(1);
  if (databaseSetting) await query(testDatabase.url, `alter database ${name} set ${databaseSetting}`);
  const database = openDatabase(testDatabase.url, "test");
  onTestFinished(() => database.pool.end().then(() => testDatabase.drop()));
  return openStore(database);
}

const createWithServer = (prisma: Prisma) =>
  prisma.Plugin.create({
    name: "nested",
    enabled: true,
    server: (server) =>
      server.create({ description: "", transport: "http", sealedEndpoint: "", timeoutSeconds: 1 }),
  });

test("a nested write and set-based SQL share one transaction, and are undone with it", async () => {
  const store = await openTestStore();
  const undo = new Error("undo");
  const undone = store.transaction(async ({ prisma, sql }) => {
    await createWithServer(prisma);
    await sql("update mcp_servers set description = 'by hand'");
    expect(await prisma.McpServer.first()).toMatchObject({ name: "nested", description: "by hand" });
    expect(await countOf(store.prisma.McpServer)).toBe(0);
    throw undo;
  });
  await expect(undone).rejects.toBe(undo);
  expect(await store.prisma.Plugin.first({ name: "nested" })).toBeNull();
});

test("a nested write is refused outside a transaction, and so is any query after its end", async () => {
  const store = await openTestStore();
  await expect(createWithServer(store.prisma)).rejects.toThrow("store.transaction");
  const ended = await store.transaction((tables) => Promise.resolve(tables));
  await expect(ended.prisma.Plugin.first()).rejects.toThrow("The transaction has ended.");
});

test("a taken name and a row that is gone can be told from other failures", async () => {
  const { prisma, sql } = await openTestStore();
  const add = () => prisma.HolidayCalendar.create({ id: randomUUID(), name: "Taken", dates: [] });
  await add();
  const absent = prisma.HolidayCalendar.where({ id: randomUUID() });

  await expect(add()).rejects.toSatisfy(isDuplicate);
  await expect(absent.updateAll({ name: "New" }).firstOrThrow()).rejects.toSatisfy(isGone);
  await expect(absent.updateAll({ name: undefined }).firstOrThrow()).rejects.toSatisfy(isGone);
  await expect(absent.deleteAll().firstOrThrow()).rejects.toSatisfy(isGone);
  await expect(sql("insert into holiday_calendars select * from holiday_calendars")).rejects.not.toSatisfy(
    isDuplicate,
  );
});

test("instants, lists and JSON read alike through Prisma and SQL, whatever the server's style of dates", async () => {
  const store = await openTestStore("DateStyle = 'German'");
  const provider = {
    id: randomUUID(),
    name: "odd",
    kind: "openai",
    models: ['a"b\\,{}', "NULL", ""],
    prices: { model: [1.5, null] },
    createdAt: new Date("2027-03-04T05:06:07.089Z"),
  };
  await store.transaction(async ({ prisma, sql }) => {
    expect(await prisma.Provider.create(provider)).toMatchObject(provider);
    expect(await sql("select * from providers")).toMatchObject([provider]);
  });
});
