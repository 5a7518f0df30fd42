import { hashOf } from "@/lib/accounts/tokens";
import { randomCode } from "@/lib/base/random";
import { one, type Sql } from "@/lib/db/database";

const VALID_MINUTES = 10;

// No letter or digit that passes for another. Ten of them are 49 bits.
const ALPHABET = "ABCDEFGHJKMNPQRSTVWXYZ23456789";
const LENGTH = 10;

// Telegram's deep link sends "/start CODE", and Slack keeps a message that starts with a slash to itself.
const TYPED_CODE = new RegExp(`^(?:[/!]?(?:LINK|START))?([${ALPHABET}]{${LENGTH}})$`);

/** Replaces the person's earlier code. Only its hash is stored. */
export async function issueLinkCode(sql: Sql, userId: string): Promise<{ code: string; expiresAt: Date }> {
  const code = randomCode(ALPHABET, LENGTH);
  const { expiresAt } = await one(
    sql<{ expiresAt: Date }>(
      `insert into link_codes ("userId", hash, "expiresAt") values ($1::uuid, $2, now() + interval '${VALID_MINUTES} minutes')
       on conflict ("userId") do update set hash = excluded.hash, "expiresAt" = excluded."expiresAt"
       returning "expiresAt"`,
      [userId, hashOf(code)],
    ),
  );
  return { code: `${code.slice(0, LENGTH / 2)}-${code.slice(LENGTH / 2)}`, expiresAt };
}

/** The code that a message consists of, whatever its case, spacing and markup. */
export function linkCodeIn(text: string): string | null {
  return TYPED_CODE.exec(text.toUpperCase().replace(/[\s\p{Pd}\p{Quotation_Mark}`*_.]/gu, ""))?.[1] ?? null;
}

/** Uses a code up, and gives the id of its account if it was still good. */
export async function spendLinkCode(sql: Sql, code: string): Promise<string | null> {
  const [spent] = await sql<{ userId: string; good: boolean }>(
    `delete from link_codes where hash = $1 returning "userId", "expiresAt" > now() as good`,
    [hashOf(code)],
  );
  return spent?.good ? spent.userId : null;
}
