-- CreateTable
CREATE TABLE "provider_guests" (
    "id" UUID NOT NULL,
    "providerId" UUID NOT NULL,
    "admitted" BOOLEAN NOT NULL DEFAULT false,
    "seenAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "provider_guests_pkey" PRIMARY KEY ("id")
);
