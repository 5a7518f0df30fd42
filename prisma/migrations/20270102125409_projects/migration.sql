-- CreateEnum
CREATE TYPE "ProjectKind" AS ENUM ('managed', 'host');

-- AlterTable
ALTER TABLE "jobs" ADD COLUMN     "projectId" UUID;

-- AlterTable
ALTER TABLE "conversations" ADD COLUMN     "projectId" UUID;

-- CreateTable
CREATE TABLE "projects" (
    "id" UUID NOT NULL,
    "ownerId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "kind" "ProjectKind" NOT NULL,
    "path" TEXT,
    "network" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "projects_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "project_members" (
    "projectId" UUID NOT NULL,
    "userId" UUID NOT NULL,

    CONSTRAINT "project_members_pkey" PRIMARY KEY ("projectId","userId")
);

-- CreateIndex
CREATE UNIQUE INDEX "projects_ownerId_name_key" ON "projects"("ownerId", "name");

-- CreateIndex
CREATE INDEX "project_members_userId_idx" ON "project_members"("userId");

-- AddForeignKey
ALTER TABLE "project_members" ADD CONSTRAINT "project_members_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "projects"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "project_members" ADD CONSTRAINT "project_members_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE projects ADD CONSTRAINT only_a_host_project_has_a_path CHECK ((kind = 'host') = (path IS NOT NULL));

CREATE INDEX jobs_in_projects ON jobs ("projectId") WHERE "projectId" IS NOT NULL;

CREATE TRIGGER revise AFTER INSERT OR DELETE OR UPDATE ON projects EXECUTE FUNCTION revise_configuration();
CREATE TRIGGER revise AFTER INSERT OR DELETE OR UPDATE ON project_members EXECUTE FUNCTION revise_configuration();
