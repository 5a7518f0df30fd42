-- AlterTable
ALTER TABLE "jobs" ADD COLUMN     "watch" JSONB;

-- CreateTable
CREATE TABLE "web_search" (
    "id" BOOLEAN NOT NULL DEFAULT true,
    "kind" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "sealedKey" TEXT,

    CONSTRAINT "web_search_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "watch_cursors" (
    "jobId" UUID NOT NULL,
    "ownerId" UUID NOT NULL,
    "watch" JSONB NOT NULL,
    "seen" TEXT NOT NULL,
    "untold" TEXT[],
    "runId" UUID NOT NULL,
    "given" INTEGER NOT NULL,

    CONSTRAINT "watch_cursors_pkey" PRIMARY KEY ("jobId")
);

-- CreateTable
CREATE TABLE "mail_passwords" (
    "jobId" UUID NOT NULL,
    "login" TEXT NOT NULL,
    "sealedPassword" TEXT NOT NULL,

    CONSTRAINT "mail_passwords_pkey" PRIMARY KEY ("jobId")
);

-- AddForeignKey
ALTER TABLE "watch_cursors" ADD CONSTRAINT "watch_cursors_jobId_fkey" FOREIGN KEY ("jobId") REFERENCES "jobs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "mail_passwords" ADD CONSTRAINT "mail_passwords_jobId_fkey" FOREIGN KEY ("jobId") REFERENCES "jobs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE jobs ADD CONSTRAINT jobs_one_check CHECK (num_nonnulls("check", watch) <= 1);
ALTER TABLE web_search ADD CONSTRAINT web_search_is_one_row CHECK (id);

-- For each row, since removing any job runs a statement here.
CREATE TRIGGER revise AFTER INSERT OR DELETE OR UPDATE ON mail_passwords
  FOR EACH ROW EXECUTE FUNCTION revise_configuration();
CREATE TRIGGER revise AFTER INSERT OR DELETE OR UPDATE ON web_search EXECUTE FUNCTION revise_configuration();
