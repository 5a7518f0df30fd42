import { connect, type Client } from "@/cli/remote/connect";
import type { Environment } from "@/lib/runtime/environment";
import { createTokenOnServer } from "@/lib/runtime/on-server";

export const ADDRESSES = {
  owner: "owner@example.com",
  admin: "admin@example.com",
  member: "member@example.com",
};

export type Team = Record<keyof typeof ADDRESSES, { id: string; client: Client }>;

/** The instance has its owner already. All three share the password. */
export async function addTeam(environment: Environment, password: string): Promise<Team> {
  async function signIn(email: string): Promise<Team["owner"]> {
    const client = connect({
      url: environment.publicUrl,
      token: await createTokenOnServer(environment, email),
    });
    return { id: (await client.me.get()).id, client };
  }

  const owner = await signIn(ADDRESSES.owner);
  const { me, users } = owner.client;
  await me.update({ name: "Owner" });
  await Promise.all([
    users.create({ email: ADDRESSES.admin, name: "Admin", role: "admin", password }),
    users.create({
      email: ADDRESSES.member,
      name: "Member",
      grants: ["cronjob", "web", "workspace"],
      password,
    }),
    users.create({ email: "invited@example.com", name: "Invited member", grants: ["cronjob"] }),
  ]);
  return { owner, admin: await signIn(ADDRESSES.admin), member: await signIn(ADDRESSES.member) };
}
