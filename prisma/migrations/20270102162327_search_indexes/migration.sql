-- CreateTable
CREATE TABLE "conversation_titles" (
    "id" UUID NOT NULL,
    "title" TEXT NOT NULL,

    CONSTRAINT "conversation_titles_pkey" PRIMARY KEY ("id")
);

-- AddForeignKey
ALTER TABLE "conversation_titles" ADD CONSTRAINT "conversation_titles_id_fkey" FOREIGN KEY ("id") REFERENCES "conversations"("id") ON DELETE CASCADE ON UPDATE CASCADE;

INSERT INTO conversation_titles SELECT id, title FROM conversations;

CREATE FUNCTION copy_title() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO conversation_titles VALUES (NEW.id, NEW.title) ON CONFLICT (id) DO UPDATE SET title = NEW.title;
  RETURN NULL;
END $$;
CREATE TRIGGER copy_title AFTER INSERT OR UPDATE OF title ON conversations FOR EACH ROW EXECUTE FUNCTION copy_title();

-- A space becomes a capital, which no lower-case text has, so that trigrams span words and tell phrases apart.
CREATE FUNCTION search_text(text text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
  RETURN replace(lower(text), ' ', 'X');
CREATE FUNCTION job_text(name text, skill text, prompt text, message text, slash text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
  RETURN search_text(name || chr(31) || coalesce(skill || ' ' || prompt, prompt, message, slash, ''));
-- Each character, and each pair of neighbours. The cost keeps the planner from working them out for every row.
CREATE FUNCTION short_grams(text text) RETURNS text[] LANGUAGE sql IMMUTABLE PARALLEL SAFE COST 20000
  RETURN string_to_array(text, NULL) || ARRAY(
    SELECT first || second FROM unnest(string_to_array(text, NULL), string_to_array(substr(text, 2), NULL)) AS pair (first, second)
    WHERE second IS NOT NULL);

-- Every search reads the entries that are pending, so fewer are let wait than by default.
CREATE INDEX jobs_by_short_gram ON jobs USING gin (short_grams(job_text(name, skill, prompt, message, slash)))
  WITH (gin_pending_list_limit = 512);
CREATE INDEX conversation_titles_by_short_gram ON conversation_titles USING gin (short_grams(search_text(title)))
  WITH (gin_pending_list_limit = 512);

-- Where pg_trgm is absent or not allowed, a search finds the same rows by reading more of them.
DO $$
DECLARE
  trigrams text;
BEGIN
  CREATE EXTENSION IF NOT EXISTS pg_trgm;
  SELECT extnamespace::regnamespace || '.gin_trgm_ops) WITH (gin_pending_list_limit = 512)' INTO trigrams
    FROM pg_extension WHERE extname = 'pg_trgm';
  EXECUTE 'CREATE INDEX jobs_by_trigram ON jobs USING gin (job_text(name, skill, prompt, message, slash) ' || trigrams;
  EXECUTE 'CREATE INDEX conversation_titles_by_trigram ON conversation_titles USING gin (search_text(title) ' || trigrams;
EXCEPTION WHEN OTHERS THEN
  RAISE WARNING 'Search has no index of trigrams: %', SQLERRM;
END $$;

CREATE INDEX jobs_paused ON jobs ("ownerId", id) WHERE NOT enabled;
CREATE INDEX slots_broken ON slots ("ownerId") WHERE problem IS NOT NULL;
CREATE INDEX runs_by_reason ON runs ("ownerId", reason, id) WHERE reason IS NOT NULL;
CREATE INDEX alerts_unread ON alerts ("ownerId") WHERE "readAt" IS NULL;

-- The id orders a burst's conversations, which share one instant. With `unread`, counting reads the index alone.
DROP INDEX conversations_by_activity;
CREATE INDEX conversations_by_activity ON conversations ("ownerId", "lastMessageAt", id, unread) WHERE "lastMessageAt" IS NOT NULL;

-- The planner knows nothing of an indexed expression until then.
ANALYZE jobs, conversation_titles;
