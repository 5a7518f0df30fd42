-- CreateEnum
CREATE TYPE "Transport" AS ENUM ('stdio', 'http');

-- CreateTable
CREATE TABLE "mcp_servers" (
    "name" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "transport" "Transport" NOT NULL,
    "sealedEndpoint" TEXT NOT NULL,
    "timeoutSeconds" INTEGER NOT NULL,
    "tools" JSON NOT NULL DEFAULT '[]',
    "checkedAt" TIMESTAMPTZ(3),
    "lastError" TEXT,

    CONSTRAINT "mcp_servers_pkey" PRIMARY KEY ("name")
);

-- AddForeignKey
ALTER TABLE "mcp_servers" ADD CONSTRAINT "mcp_servers_name_fkey" FOREIGN KEY ("name") REFERENCES "plugins"("name") ON DELETE CASCADE ON UPDATE CASCADE;

-- How a connection went is no part of the configuration.
CREATE TRIGGER revise AFTER INSERT OR UPDATE OF "sealedEndpoint", "timeoutSeconds", tools ON mcp_servers
  FOR EACH ROW EXECUTE FUNCTION revise_configuration();
