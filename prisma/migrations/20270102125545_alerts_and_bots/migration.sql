-- AlterEnum
ALTER TYPE "RunReason" ADD VALUE 'no-credit';

-- AlterTable
ALTER TABLE "users" ADD COLUMN     "alertChannelId" UUID,
ADD COLUMN     "forwardChannelId" UUID;

-- AlterTable
ALTER TABLE "providers" ADD COLUMN     "probeAt" TIMESTAMPTZ(3),
ADD COLUMN     "unpaidModel" TEXT;

-- AlterTable
ALTER TABLE "channels" ADD COLUMN     "botId" TEXT,
ADD COLUMN     "senderId" TEXT;

-- AlterTable
ALTER TABLE "jobs" ADD COLUMN     "madeInRoom" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "conversations" ADD COLUMN     "chatKey" TEXT,
ADD COLUMN     "inRoom" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "alerts" ADD COLUMN     "tellAt" TIMESTAMPTZ(3),
ADD COLUMN     "toldAt" TIMESTAMPTZ(3),
ADD COLUMN     "toldOn" UUID;

-- AlterTable
ALTER TABLE "deliveries" ADD COLUMN     "isAlert" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "bots" (
    "id" TEXT NOT NULL,
    "workerId" UUID,
    "name" TEXT,
    "connected" BOOLEAN NOT NULL DEFAULT false,
    "error" TEXT,
    "cursor" JSONB,

    CONSTRAINT "bots_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "bot_chats" (
    "botId" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "seenAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "bot_chats_pkey" PRIMARY KEY ("botId","address")
);

-- CreateTable
CREATE TABLE "inbound_messages" (
    "id" UUID NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "botId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "senderId" TEXT NOT NULL,
    "chat" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "roomTitle" TEXT,
    "text" TEXT,
    "urgent" BOOLEAN NOT NULL DEFAULT false,
    "workerId" UUID,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "inbound_messages_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "link_codes" (
    "userId" UUID NOT NULL,
    "hash" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "link_codes_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "pings" (
    "url" TEXT NOT NULL,
    "sentAt" TIMESTAMPTZ(3) NOT NULL,
    "error" TEXT,

    CONSTRAINT "pings_pkey" PRIMARY KEY ("url")
);

-- CreateIndex
CREATE UNIQUE INDEX "inbound_messages_botId_key_key" ON "inbound_messages"("botId", "key");

-- CreateIndex
CREATE UNIQUE INDEX "link_codes_hash_key" ON "link_codes"("hash");

-- CreateIndex
CREATE UNIQUE INDEX "channels_botId_senderId_key" ON "channels"("botId", "senderId");

-- AddForeignKey
ALTER TABLE "users" ADD CONSTRAINT "users_alertChannelId_fkey" FOREIGN KEY ("alertChannelId") REFERENCES "channels"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "users" ADD CONSTRAINT "users_forwardChannelId_fkey" FOREIGN KEY ("forwardChannelId") REFERENCES "channels"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "link_codes" ADD CONSTRAINT "link_codes_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE INDEX alerts_to_tell ON alerts ("tellAt") WHERE "tellAt" IS NOT NULL;
UPDATE alerts SET "toldAt" = now(), "tellAt" = now() + interval '1 day' WHERE open;

CREATE INDEX inbound_messages_unanswered ON inbound_messages ("botId", position) WHERE text IS NOT NULL;
CREATE UNIQUE INDEX conversations_one_for_a_chat ON conversations ("ownerId", "chatKey")
  WHERE "chatKey" IS NOT NULL AND "deletedAt" IS NULL;
ALTER TABLE channels ADD CONSTRAINT channels_link_is_whole CHECK (("botId" IS NULL) = ("senderId" IS NULL));
ALTER TABLE providers ADD CONSTRAINT providers_held_are_probed CHECK (("unpaidModel" IS NULL) = ("probeAt" IS NULL));

-- A new or changed bot connects at once, and not at the next heartbeat.
CREATE FUNCTION call_for_chores() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM pg_notify('belfry_chores', '');
  RETURN NULL;
END $$;

CREATE TRIGGER chores AFTER INSERT OR DELETE OR UPDATE OF "sealedConfig" ON channels EXECUTE FUNCTION call_for_chores();
