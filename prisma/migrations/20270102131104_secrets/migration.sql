-- AlterEnum
ALTER TYPE "AlertKind" ADD VALUE 'secret';

-- CreateTable
CREATE TABLE "secrets" (
    "id" UUID NOT NULL,
    "ownerId" UUID,
    "projectId" UUID,
    "name" TEXT NOT NULL,
    "sealedValue" TEXT NOT NULL,
    "hosts" TEXT[],
    "updatedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "secrets_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "secret_bindings" (
    "secretId" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "targetId" UUID NOT NULL,
    "held" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "secret_bindings_pkey" PRIMARY KEY ("secretId","userId","targetId")
);

-- CreateIndex
CREATE UNIQUE INDEX "secrets_ownerId_name_key" ON "secrets"("ownerId", "name");

-- CreateIndex
CREATE UNIQUE INDEX "secrets_projectId_name_key" ON "secrets"("projectId", "name");

-- CreateIndex
CREATE INDEX "secret_bindings_targetId_idx" ON "secret_bindings"("targetId");

-- AddForeignKey
ALTER TABLE "secrets" ADD CONSTRAINT "secrets_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "secrets" ADD CONSTRAINT "secrets_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "projects"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "secret_bindings" ADD CONSTRAINT "secret_bindings_secretId_fkey" FOREIGN KEY ("secretId") REFERENCES "secrets"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE secrets ADD CONSTRAINT secrets_have_one_home CHECK (num_nonnulls("ownerId", "projectId") = 1);

CREATE TRIGGER revise AFTER INSERT OR DELETE OR UPDATE ON secrets EXECUTE FUNCTION revise_configuration();
CREATE TRIGGER revise AFTER INSERT OR DELETE OR UPDATE ON secret_bindings EXECUTE FUNCTION revise_configuration();
