import { createPostgresControlClient } from "@prisma/orm-postgres/control";
import { expect, onTestFinished, test } from "vitest";
import { createTestDatabase } from "@/e2e/support/database";
import { emitContract, SCHEMA } from "./contract";

/** Their columns would take null, as a list or as an element. Nothing writes one, so the schema says otherwise. */
const LOOSE_LISTS = [
  "agents.fallbackModels",
  "agents.skills",
  "holiday_calendars.dates",
  "jobs.skipDates",
  "providers.models",
  "reservations.capIds",
  "secrets.hosts",
  "users.grants",
  "watch_cursors.untold",
  "workers.poolIds",
];

test("the migrations make the tables that the schema describes", async () => {
  const database = await createTestDatabase();
  const control = createPostgresControlClient({ connection: database.url });
  onTestFinished(() => control.close().then(() => database.drop()));

  const contract: unknown = JSON.parse((await emitContract(SCHEMA)).contractJson);
  const { schema } = await control.schemaVerify({ contract, strict: true });
  const differences = schema.issues.flatMap(({ path, expected }) => {
    const place = path.slice(2).join(" ");
    const isWrittenByHand = !expected && /^_prisma_migrations| (index|check|foreign-key):/.test(place);
    return isWrittenByHand ? [] : place.replace(/(?<=_elem_not_null)_\w+/, "");
  });

  const known = LOOSE_LISTS.map((list) => list.split(".")).flatMap(([table, column]) => [
    `${table} column:${column}`,
    `${table} check:${table}_${column}_elem_not_null`,
  ]);
  expect(differences.sort()).toEqual(known.sort());
});
