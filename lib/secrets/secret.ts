export interface Secret {
  id: string;
  name: string;
  value: string;
  hosts: string[];
  /** Exactly one of these two is set. */
  ownerId: string | null;
  projectId: string | null;
}

/** One person's leave for a job or an agent to use a secret in work that they answer for. */
export interface Binding {
  userId: string;
  secret: Secret;
}

/** By the id of a job or an agent. Those that are on hold are left out. */
export type Bindings = Map<string, Binding[]>;

export interface StoredSecret extends Omit<Secret, "value"> {
  sealedValue: string;
  bindings: { userId: string; targetId: string }[] | null;
}

export const SECRETS_AS_JSON = `(
  select coalesce(json_agg(s order by id), '[]') from (
    select id, name, "sealedValue", hosts, "ownerId", "projectId",
      (select json_agg(json_build_object('userId', "userId", 'targetId', "targetId"))
       from secret_bindings where "secretId" = secrets.id and not held) as bindings
    from secrets) s)`;

/** `opened` has the values by their sealed form. A secret that could not be opened counts as removed. */
export function openSecrets(
  stored: StoredSecret[],
  opened: Map<string, string | null>,
): { secrets: Secret[]; bindings: Bindings } {
  const secrets: Secret[] = [];
  const bindings: Bindings = new Map();
  for (const { sealedValue, bindings: its, ...rest } of stored) {
    const value = opened.get(sealedValue);
    if (!value) continue;
    const secret = { ...rest, value };
    secrets.push(secret);
    for (const { userId, targetId } of its ?? []) {
      bindings.getOrInsert(targetId, []).push({ userId, secret });
    }
  }
  return { secrets, bindings };
}
