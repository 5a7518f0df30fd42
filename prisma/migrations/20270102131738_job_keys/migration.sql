-- CreateTable
CREATE TABLE "job_keys" (
    "jobId" UUID NOT NULL,
    "importKey" TEXT,
    "fileKey" TEXT,

    CONSTRAINT "job_keys_pkey" PRIMARY KEY ("jobId")
);

-- AddForeignKey
ALTER TABLE "job_keys" ADD CONSTRAINT "job_keys_jobId_fkey" FOREIGN KEY ("jobId") REFERENCES "jobs"("id") ON DELETE CASCADE ON UPDATE CASCADE;
