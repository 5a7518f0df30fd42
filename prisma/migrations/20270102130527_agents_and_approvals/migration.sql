-- CreateEnum
CREATE TYPE "ApprovalStatus" AS ENUM ('pending', 'approved', 'denied', 'expired', 'cancelled');

-- AlterEnum
-- This migration adds more than one value to an enum.
-- With PostgreSQL versions 11 and earlier, this is not possible
-- in a single migration. This can be worked around by creating
-- multiple migrations, each migration adding only one value to
-- the enum.


ALTER TYPE "AlertKind" ADD VALUE 'approval';
ALTER TYPE "AlertKind" ADD VALUE 'expired';
ALTER TYPE "AlertKind" ADD VALUE 'unanswered';

-- AlterTable
ALTER TABLE "jobs" ADD COLUMN     "agent" TEXT;

-- AlterTable
ALTER TABLE "runs" ADD COLUMN     "readOutside" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "resumption" TEXT;

-- AlterTable
ALTER TABLE "conversations" ADD COLUMN     "agent" TEXT;

-- CreateTable
CREATE TABLE "agents" (
    "id" UUID NOT NULL,
    "ownerId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "instructions" TEXT NOT NULL,
    "model" TEXT,
    "fallbackModels" TEXT[],
    "skills" TEXT[],
    "tools" JSONB NOT NULL,

    CONSTRAINT "agents_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "approvals" (
    "id" UUID NOT NULL,
    "code" TEXT NOT NULL,
    "ownerId" UUID NOT NULL,
    "askedBy" TEXT NOT NULL,
    "runId" UUID,
    "jobId" UUID,
    "turnId" UUID,
    "conversationId" UUID,
    "tool" TEXT NOT NULL,
    "input" TEXT NOT NULL,
    "summary" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "status" "ApprovalStatus" NOT NULL DEFAULT 'pending',
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,
    "decidedAt" TIMESTAMPTZ(3),

    CONSTRAINT "approvals_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "approvals_ownerId_id_idx" ON "approvals"("ownerId", "id");

-- CreateIndex
CREATE INDEX "approvals_runId_idx" ON "approvals"("runId");

-- AddForeignKey
ALTER TABLE "approvals" ADD CONSTRAINT "approvals_runId_fkey" FOREIGN KEY ("runId") REFERENCES "runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE UNIQUE INDEX agents_by_name ON agents ("ownerId", lower(name));
CREATE TRIGGER revise AFTER INSERT OR DELETE OR UPDATE ON agents EXECUTE FUNCTION revise_configuration();
CREATE INDEX jobs_by_agent ON jobs (lower(agent)) WHERE agent IS NOT NULL;
CREATE INDEX conversations_by_agent ON conversations (lower(agent)) WHERE agent IS NOT NULL;

CREATE UNIQUE INDEX approvals_one_for_a_code ON approvals ("ownerId", code) WHERE status = 'pending';
CREATE UNIQUE INDEX approvals_one_for_a_run ON approvals ("runId") WHERE status = 'pending';
CREATE INDEX approvals_by_deadline ON approvals ("expiresAt") WHERE status = 'pending';
ALTER TABLE approvals ADD CONSTRAINT approvals_decided_has_time CHECK ((status = 'pending') = ("decidedAt" IS NULL));
ALTER TABLE runs ADD CONSTRAINT runs_waiting_can_resume CHECK (status <> 'waiting' OR resumption IS NOT NULL);
