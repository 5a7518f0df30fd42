import { z } from "zod";
import { AUDIT_SUBJECTS, INTERFACES } from "@/lib/audit/definitions";
import { resultOwnersVisibleTo } from "@/lib/policy/rights";
import { clearable, id } from "../fields";
import { operation } from "../operation";
import { newestFirst, pageInput, pageOf, toPage } from "../paging";

const fields = z.record(z.string(), z.unknown()).nullable();

const entryView = z.object({
  id: z.string(),
  actorId: z.string().nullable(),
  actorName: z.string(),
  via: z.enum(INTERFACES),
  action: z.string().describe("The operation, such as jobs.update."),
  subject: z.enum(AUDIT_SUBJECTS),
  private: z.boolean().describe("The subject is not the caller's to see, so the fields below are null."),
  subjectId: z.string().nullable(),
  subjectName: z.string().nullable(),
  before: fields.describe("The fields that changed; null if the subject is new."),
  after: fields.describe("Null if the subject was removed."),
  createdAt: z.date(),
});

const WITHHELD = { private: true, subjectId: null, subjectName: null, before: null, after: null };

export const listAudit = operation("admin", { method: "GET", path: "/audit", summary: "Who changed what" })
  .input(z.object({ ...pageInput, actorId: clearable(id), subject: clearable(z.enum(AUDIT_SUBJECTS)) }))
  .output(pageOf(entryView))
  .handler(async ({ context: { store, actor }, input }) => {
    const { actorId, subject } = input;
    const chosen = store.prisma.AuditEntry.with((all) => actorId && all.where({ actorId })).with(
      (all) => subject && all.where({ subject }),
    );
    const entries = await newestFirst(chosen, input);
    const visible = resultOwnersVisibleTo(actor);
    const shown = entries.map((entry) => {
      const isVisible = entry.ownerId === null || visible.includes(entry.ownerId);
      return entryView.parse({ ...entry, ...(isVisible ? { private: false } : WITHHELD) });
    });
    return toPage(shown, input.limit);
  });
