import type { Tone } from "@/components/ui/tone";
import type { DeliveryStatus } from "@/lib/delivery/definitions";
import type { RunSummary } from "./run";

export type Delivery = RunSummary["deliveries"][number];

interface DeliveryWording {
  label: string;
  tone: Tone;
  meaning?: string;
}

const WORDING: Record<DeliveryStatus, DeliveryWording> = {
  pending: { label: "To be sent", tone: "info" },
  sending: { label: "Sending", tone: "info" },
  delivered: { label: "Delivered", tone: "success" },
  parked: {
    label: "Not delivered",
    tone: "danger",
    meaning: "It is parked: the result is kept until you resend it.",
  },
  unknown: {
    label: "Unconfirmed",
    tone: "warning",
    meaning: "It was sent twice with no answer, and may have arrived.",
  },
};

export function wordDelivery({
  status,
  failures,
  unknownSends,
}: Pick<Delivery, "status" | "failures" | "unknownSends">): DeliveryWording {
  if (status === "pending" && failures > 0) return { label: "Retrying", tone: "warning" };
  if (status === "delivered" && unknownSends > 0) {
    return {
      ...WORDING.delivered,
      meaning: "An earlier send got no answer, so it may have arrived twice, under one id.",
    };
  }
  return WORDING[status];
}

/** A sentence and a space, for a message that is split. */
export function wordParts({ parts, partsSent }: Pick<Delivery, "parts" | "partsSent">): string {
  if (!parts || parts === 1) return "";
  return partsSent === parts
    ? `It arrived in ${parts} parts. `
    : `${partsSent} of its ${parts} parts arrived. `;
}
