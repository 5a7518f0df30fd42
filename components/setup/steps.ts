export const STEPS = {
  account: {
    label: "Account",
    title: "Welcome to Belfry",
    lead: "Create the account that owns this instance.",
  },
  zone: {
    label: "Time zone",
    title: "Set the time zone",
    lead: "It decides when “daily at 09:00” is. Any job can have its own.",
  },
  model: {
    label: "Model",
    title: "Connect a model",
    lead: "It answers your jobs' prompts. You can add more later.",
  },
  channel: {
    label: "Channel",
    title: "Add a channel",
    lead: "Results are always kept in Belfry. A channel passes them on to a chat, a mailbox or a phone.",
  },
  job: {
    label: "First job",
    title: "Create your first job",
    lead: "Once it is saved, Run now tries it without waiting for a slot.",
  },
};

export type Step = keyof typeof STEPS;

/** The step is in the address, so a reload carries on from it. */
export function stepPath(step: Step): string {
  return `/setup?step=${step}`;
}
