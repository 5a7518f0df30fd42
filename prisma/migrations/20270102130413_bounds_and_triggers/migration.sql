-- AlterEnum
-- This migration adds more than one value to an enum.
-- With PostgreSQL versions 11 and earlier, this is not possible
-- in a single migration. This can be worked around by creating
-- multiple migrations, each migration adding only one value to
-- the enum.


ALTER TYPE "RunTrigger" ADD VALUE 'after';
ALTER TYPE "RunTrigger" ADD VALUE 'webhook';

-- AlterEnum
ALTER TYPE "RunReason" ADD VALUE 'excluded';

-- AlterEnum
ALTER TYPE "AlertKind" ADD VALUE 'stopped';

-- AlterTable
ALTER TABLE "jobs" ADD COLUMN     "after" UUID,
ADD COLUMN     "catchUp" BOOLEAN NOT NULL DEFAULT true,
ADD COLUMN     "endsAt" TIMESTAMPTZ(3),
ADD COLUMN     "holidayCalendarId" UUID,
ADD COLUMN     "jitterSeconds" INTEGER,
ADD COLUMN     "maxRuns" INTEGER,
ADD COLUMN     "pauseAfterFailures" INTEGER,
ADD COLUMN     "skipDates" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "startsAt" TIMESTAMPTZ(3),
ADD COLUMN     "webhook" BOOLEAN NOT NULL DEFAULT false,
ALTER COLUMN "schedule" DROP NOT NULL;

-- AlterTable
ALTER TABLE "slots" ADD COLUMN     "failures" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "gridFrom" TIMESTAMPTZ(3),
ADD COLUMN     "runCount" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "skippedSlot" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "runs" ADD COLUMN     "input" TEXT,
ADD COLUMN     "source" JSONB;

-- CreateTable
CREATE TABLE "holiday_calendars" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "dates" TEXT[],

    CONSTRAINT "holiday_calendars_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "webhooks" (
    "jobId" UUID NOT NULL,
    "hash" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "webhooks_pkey" PRIMARY KEY ("jobId")
);

-- CreateTable
CREATE TABLE "arrivals" (
    "id" UUID NOT NULL,
    "jobId" UUID NOT NULL,
    "trigger" "RunTrigger" NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "input" TEXT NOT NULL,
    "source" JSONB,
    "key" TEXT,
    "waiting" BOOLEAN NOT NULL,

    CONSTRAINT "arrivals_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "holiday_calendars_name_key" ON "holiday_calendars"("name");

-- CreateIndex
CREATE UNIQUE INDEX "webhooks_hash_key" ON "webhooks"("hash");

-- CreateIndex
CREATE INDEX "arrivals_jobId_at_idx" ON "arrivals"("jobId", "at");

-- What Prisma's schema cannot say.

ALTER TABLE jobs
  ADD CONSTRAINT jobs_after_fkey FOREIGN KEY (after) REFERENCES jobs (id) ON DELETE SET NULL,
  ADD CONSTRAINT jobs_holidays_fkey FOREIGN KEY ("holidayCalendarId") REFERENCES holiday_calendars (id),
  ADD CONSTRAINT jobs_follow_another CHECK (after <> id);
CREATE INDEX jobs_by_source ON jobs (after) WHERE after IS NOT NULL;
CREATE INDEX jobs_by_holidays ON jobs ("holidayCalendarId") WHERE "holidayCalendarId" IS NOT NULL;

ALTER TABLE webhooks ADD CONSTRAINT webhooks_job_fkey FOREIGN KEY ("jobId") REFERENCES jobs (id) ON DELETE CASCADE;
ALTER TABLE arrivals ADD CONSTRAINT arrivals_job_fkey FOREIGN KEY ("jobId") REFERENCES jobs (id) ON DELETE CASCADE;
CREATE INDEX arrivals_waiting ON arrivals ("jobId") WHERE waiting;
CREATE INDEX arrivals_by_key ON arrivals ("jobId", key) WHERE key IS NOT NULL;

CREATE TRIGGER revise AFTER INSERT OR DELETE OR UPDATE ON holiday_calendars EXECUTE FUNCTION revise_configuration();
