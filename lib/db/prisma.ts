import { SqlRuntimeBase } from "@prisma/orm-postgres/family-runtime";
import { orm } from "@prisma/orm-postgres/orm-client";
import postgres from "@prisma/orm-postgres/runtime";
import { contractFromJson } from "@prisma/orm-postgres/static";
import target from "@prisma/orm-postgres/target/runtime";
import type { Database } from "./database";
import type { Contract } from "./generated/contract.d";
import contractJson from "./generated/contract.json" with { type: "json" };
import { driverOnPool, driverWithin, type Driver } from "./prisma-driver";
import type { Prisma, Store } from "./store";

// This client never connects. It lends what is made from the schema, once for every pool and transaction.
const { context, stack } = postgres({ contract: contractFromJson<Contract>(contractJson) });
const adapter = stack.adapter.create(stack);

class Runtime extends SqlRuntimeBase<Contract> {
  protected override getListDecoder(): ReturnType<typeof target.listDecoder> {
    return target.listDecoder();
  }
}

function prismaOver(driver: Driver): Prisma {
  const runtime = new Runtime({
    context,
    adapter,
    driver,
    // `migrate.ts` keeps the tables up to date, and signs nothing.
    verifyContractSignature: false,
    reportsCapabilitiesNotProvided: false,
  });
  return orm({ context, runtime }).public;
}

export function openStore(database: Database): Store {
  return {
    prisma: prismaOver(driverOnPool(database.pool)),
    sql: database.sql,
    transaction: (work) =>
      database.transaction((sql, session) => work({ prisma: prismaOver(driverWithin(session)), sql })),
  };
}
