import type { Scalars } from "@prisma/orm-postgres/components/runtime";
import type { CodecField, CreateInput } from "@prisma/orm-postgres/orm-client";
import type { Contract, Models } from "./generated/contract.d";
import type { Prisma } from "./store";

export type Approval = Scalars<Models.public_Approval>;
export type Channel = Scalars<Models.public_Channel>;
export type Conversation = Scalars<Models.public_Conversation>;
export type HolidayCalendar = Scalars<Models.public_HolidayCalendar>;
export type Job = Scalars<Models.public_Job>;
export type Message = Scalars<Models.public_Message>;
export type Provider = Scalars<Models.public_Provider>;
export type Run = Scalars<Models.public_Run>;
export type Secret = Scalars<Models.public_Secret>;
export type Skill = Scalars<Models.public_Skill>;
export type Slot = Scalars<Models.public_Slot>;

export type AlertKind = Models.public_Alert["kind"];
export type DryRunStatus = Models.public_DryRun["status"];
export type MessageKind = Message["kind"];
export type RunTrigger = Run["trigger"];
export type UsageDimension = Models.public_UsageTotal["dimension"];

/** What `create` takes: a column that has a default or may be null can be left out. */
export type NewRow<Model extends keyof Prisma> = CreateInput<Contract, Model>;

/** A UUID column, as the callback of a `where` or an `orderBy` is given it. */
export type UuidColumn = CodecField<Contract, "pg/uuid@1">;
