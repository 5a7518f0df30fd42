import type { Outputs } from "@/components/api/client";
import type { Tone } from "@/components/ui/tone";

export type Approval = Outputs["approvals"]["get"];

export const ANSWERS: Record<Approval["status"], { label: string; tone: Tone }> = {
  pending: { label: "Waiting", tone: "warning" },
  approved: { label: "Approved", tone: "success" },
  denied: { label: "Denied", tone: "neutral" },
  expired: { label: "Expired", tone: "warning" },
  cancelled: { label: "Withdrawn", tone: "neutral" },
};
