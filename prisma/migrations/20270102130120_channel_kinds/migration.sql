-- AlterTable
ALTER TABLE "deliveries" ADD COLUMN     "address" TEXT,
ADD COLUMN     "doubtedPart" INTEGER,
ADD COLUMN     "fixedChars" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "lineId" UUID,
ADD COLUMN     "parts" INTEGER,
ADD COLUMN     "partsSent" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "resends" INTEGER NOT NULL DEFAULT 0,
ALTER COLUMN "runId" DROP NOT NULL,
ALTER COLUMN "jobId" DROP NOT NULL;

-- CreateTable
CREATE TABLE "paces" (
    "key" TEXT NOT NULL,
    "fullAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "paces_pkey" PRIMARY KEY ("key")
);

UPDATE deliveries SET "lineId" = "jobId", "doubtedPart" = CASE WHEN "unknownSends" > 0 THEN 0 END;
ALTER TABLE deliveries ALTER COLUMN "lineId" SET NOT NULL;

DROP INDEX deliveries_in_line;
DROP INDEX deliveries_failed;
CREATE INDEX deliveries_in_line ON deliveries ("lineId", position) WHERE status IN ('pending', 'sending');
CREATE INDEX deliveries_tried ON deliveries ("channelId", "nextAttemptAt") WHERE status = 'pending' AND (failures > 0 OR parts IS NOT NULL);
CREATE INDEX deliveries_set_aside ON deliveries ("channelId", "ownerId") WHERE status IN ('parked', 'unknown');
CREATE INDEX deliveries_of_no_run ON deliveries (id) WHERE "runId" IS NULL;
