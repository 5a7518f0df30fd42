-- AlterEnum
ALTER TYPE "AlertKind" ADD VALUE 'unheard';
