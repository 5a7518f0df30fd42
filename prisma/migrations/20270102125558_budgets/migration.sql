-- CreateEnum
CREATE TYPE "UsageDimension" AS ENUM ('day', 'model', 'job', 'account');

-- CreateEnum
CREATE TYPE "DryRunStatus" AS ENUM ('queued', 'running', 'finished', 'cancelled');

-- AlterEnum
ALTER TYPE "AlertKind" ADD VALUE 'budget';

-- AlterTable
ALTER TABLE "users" ADD COLUMN     "costPerMonth" DOUBLE PRECISION,
ADD COLUMN     "tokensPerMonth" DOUBLE PRECISION;

-- AlterTable
ALTER TABLE "jobs" ADD COLUMN     "costPerMonth" DOUBLE PRECISION,
ADD COLUMN     "costPerRun" DOUBLE PRECISION,
ADD COLUMN     "tokensPerMonth" DOUBLE PRECISION,
ADD COLUMN     "tokensPerRun" DOUBLE PRECISION;

-- CreateTable
CREATE TABLE "memories" (
    "jobId" UUID NOT NULL,
    "text" TEXT NOT NULL DEFAULT '',
    "fromOutside" BOOLEAN NOT NULL DEFAULT false,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "updatedAt" TIMESTAMPTZ(3),
    "runId" UUID,
    "draft" TEXT,
    "draftRunId" UUID,
    "draftOutside" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "memories_pkey" PRIMARY KEY ("jobId")
);

-- CreateTable
CREATE TABLE "usage" (
    "day" DATE NOT NULL,
    "ownerId" UUID NOT NULL,
    "jobId" UUID NOT NULL,
    "model" TEXT NOT NULL,
    "runs" INTEGER NOT NULL,
    "inputTokens" BIGINT NOT NULL,
    "outputTokens" BIGINT NOT NULL,
    "cost" DOUBLE PRECISION NOT NULL,
    "unpricedTokens" BIGINT NOT NULL,

    CONSTRAINT "usage_pkey" PRIMARY KEY ("day","ownerId","jobId","model")
);

-- CreateTable
CREATE TABLE "usage_totals" (
    "month" DATE NOT NULL,
    "payerId" UUID NOT NULL,
    "dimension" "UsageDimension" NOT NULL,
    "key" TEXT NOT NULL,
    "lane" SMALLINT NOT NULL,
    "name" TEXT,
    "runs" INTEGER NOT NULL,
    "inputTokens" BIGINT NOT NULL,
    "outputTokens" BIGINT NOT NULL,
    "cost" DOUBLE PRECISION NOT NULL,
    "unpricedTokens" BIGINT NOT NULL,

    CONSTRAINT "usage_totals_pkey" PRIMARY KEY ("month","payerId","dimension","key","lane")
);

-- CreateTable
CREATE TABLE "reservations" (
    "id" UUID NOT NULL,
    "capIds" UUID[],
    "tokens" DOUBLE PRECISION NOT NULL,
    "cost" DOUBLE PRECISION NOT NULL,
    "entry" JSONB NOT NULL,
    "seenAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "reservations_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "dry_runs" (
    "id" UUID NOT NULL,
    "actorId" UUID NOT NULL,
    "job" JSON NOT NULL,
    "saved" BOOLEAN NOT NULL,
    "input" TEXT,
    "sealedPassword" TEXT,
    "status" "DryRunStatus" NOT NULL DEFAULT 'queued',
    "workerId" UUID,
    "claim" UUID,
    "report" JSONB,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "dry_runs_pkey" PRIMARY KEY ("id")
);

-- AddForeignKey
ALTER TABLE "memories" ADD CONSTRAINT "memories_jobId_fkey" FOREIGN KEY ("jobId") REFERENCES "jobs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- What Prisma's schema cannot say.

ALTER TABLE jobs ADD CONSTRAINT jobs_budget_is_not_negative
  CHECK (least("tokensPerRun", "costPerRun", "tokensPerMonth", "costPerMonth") >= 0);
ALTER TABLE users ADD CONSTRAINT users_budget_is_not_negative CHECK (least("tokensPerMonth", "costPerMonth") >= 0);
ALTER TABLE memories ADD CONSTRAINT memories_draft_has_run CHECK ((draft IS NULL) = ("draftRunId" IS NULL));
ALTER TABLE dry_runs ADD CONSTRAINT dry_runs_running_is_held CHECK (status <> 'running' OR num_nonnulls("workerId", claim) = 2);

CREATE INDEX dry_runs_unfinished ON dry_runs ("actorId") WHERE status IN ('queued', 'running');
CREATE INDEX usage_totals_dearest_jobs
  ON usage_totals (month, "payerId", cost DESC, ("inputTokens" + "outputTokens") DESC) WHERE dimension = 'job';

-- Usage starts with what History and the conversations still hold.

CREATE TEMPORARY TABLE past_usage ON COMMIT DROP AS
WITH zone AS MATERIALIZED (
  SELECT coalesce((SELECT name FROM pg_timezone_names, instance WHERE name = settings->>'timezone' LIMIT 1), 'UTC') AS name),
used AS (
  SELECT coalesce("finishedAt", "createdAt") AS at, "ownerId", coalesce((job->>'chainId')::uuid, "jobId") AS "jobId",
    "jobName", model, "inputTokens", "outputTokens", cost
  FROM runs WHERE model IS NOT NULL
  UNION ALL
  SELECT m."createdAt", c."ownerId", '00000000-0000-0000-0000-000000000000', 'Chat', m.usage->>'model',
    (m.usage->>'inputTokens')::int, (m.usage->>'outputTokens')::int, (m.usage->>'cost')::float8
  FROM messages m JOIN conversations c ON c.id = m."conversationId" WHERE m.usage->>'model' IS NOT NULL)
SELECT (at AT TIME ZONE (SELECT name FROM zone))::date AS day, "ownerId", "jobId", model, min("jobName") AS "jobName",
  count(*) AS runs, sum("inputTokens") AS "inputTokens", sum("outputTokens") AS "outputTokens", coalesce(sum(cost), 0) AS cost,
  coalesce(sum("inputTokens" + "outputTokens") FILTER (WHERE cost IS NULL), 0) AS "unpricedTokens"
FROM used WHERE "inputTokens" + "outputTokens" > 0 GROUP BY 1, 2, 3, 4;

INSERT INTO usage (day, "ownerId", "jobId", model, runs, "inputTokens", "outputTokens", cost, "unpricedTokens")
SELECT day, "ownerId", "jobId", model, runs, "inputTokens", "outputTokens", cost, "unpricedTokens" FROM past_usage;

INSERT INTO usage_totals (month, "payerId", dimension, key, lane, name, runs, "inputTokens", "outputTokens", cost, "unpricedTokens")
SELECT date_trunc('month', day)::date, "payerId", dimension::"UsageDimension", key, 0, min(name),
  sum(runs), sum("inputTokens"), sum("outputTokens"), sum(cost), sum("unpricedTokens")
FROM past_usage, LATERAL (VALUES
  ("ownerId", 'day', to_char(day, 'YYYY-MM-DD'), NULL),
  ("ownerId", 'model', model, NULL),
  ("ownerId", 'job', "jobId"::text, "jobName"),
  ('ffffffff-ffff-ffff-ffff-ffffffffffff', 'day', to_char(day, 'YYYY-MM-DD'), NULL),
  ('ffffffff-ffff-ffff-ffff-ffffffffffff', 'model', model, NULL),
  ('ffffffff-ffff-ffff-ffff-ffffffffffff', 'account', "ownerId"::text, NULL)) AS total("payerId", dimension, key, name)
GROUP BY 1, 2, 3, 4;
