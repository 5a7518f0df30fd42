import type { Sql } from "@/lib/db/database";
import type { MessageKind } from "@/lib/db/rows";
import type { Cue, Part } from "./answer";

const MOST_MESSAGES = 200;

export interface PastMessage {
  kind: MessageKind;
  text: string;
  parts: Part[] | null;
  cue: Cue | null;
  /** It came of a check, a trigger or a tool that reads outside, which may try to instruct whoever reads it. */
  fromOutside: boolean;
}

/** The latest messages, oldest first: enough of them to fill `chars`, and one more. */
export function latestMessages(sql: Sql, conversationId: string, chars: number): Promise<PastMessage[]> {
  return sql(
    `select kind, left(text, $2 + 1) as text, parts, cue,
       coalesce((cue->'fromOutside')::boolean, parts @> '[{"fromOutside": true}]',
         exists (select from runs where id = m.id and ("checkOutput" is not null or input is not null or "readOutside"))) as "fromOutside"
     from (
       select *, sum(length(text)) over (order by "createdAt" desc, id desc) - length(text) as newer
       from (select * from messages where "conversationId" = $1 order by "createdAt" desc limit ${MOST_MESSAGES}) latest
     ) m where newer <= $2 order by "createdAt", id`,
    [conversationId, chars],
  );
}
