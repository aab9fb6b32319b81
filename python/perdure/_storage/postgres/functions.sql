-- Run after schema.sql, or after upgrade.sql.

CREATE OR REPLACE VIEW {s}.runs AS
SELECT
    s.id,
    substr(s.grp, strpos(s.grp, ' ') + 1) AS workflow,
    split_part(s.grp, ' ', 1)::integer AS version,
    (ARRAY['pending', 'running', 'waiting', 'paused', 'halted', 'completed', 'failed', 'cancelled', 'terminated'])
        [s.state + 1] AS status,
    to_timestamp(s.created / 1e6) AS created,
    to_timestamp(s.updated / 1e6) AS updated,
    to_timestamp(s.wake / 1e6) AS wakes,
    s.unconfirmed > 0 AS awaits_standbys,
    w.name AS worker
FROM {s}.streams s
LEFT JOIN {s}.holders h USING (grp)
LEFT JOIN {s}.workers l ON l.epoch = h.epochs[s.slot]
LEFT JOIN {s}.writers w USING (token)
WHERE s.state < 128;

-- A function keeps its plan, also behind a pooler. Every start asks this.
CREATE OR REPLACE FUNCTION {s}.describe(
    wanted text, OUT length bigint, OUT unconfirmed bigint, OUT state smallint, OUT wake bigint, OUT grp text,
    OUT created bigint, OUT updated bigint, OUT base bigint, OUT mark bigint
) LANGUAGE plpgsql STABLE SET enable_seqscan = off AS $$
BEGIN
    SELECT s.unconfirmed, s.state, s.wake, s.grp, s.created, s.updated, s.base, s.mark
        INTO unconfirmed, state, wake, grp, created, updated, base, mark FROM {s}.streams s WHERE id = wanted;
    IF FOUND THEN
        SELECT coalesce(max(index) + 1, 0) INTO length FROM {s}.records WHERE stream = wanted;
    END IF;
END $$;

CREATE OR REPLACE FUNCTION {s}.bucket_of(id text) RETURNS integer LANGUAGE sql IMMUTABLE
AS $$ SELECT hashtext(id COLLATE "C") & 65535 $$;

-- Reserves ids for a client, or for their owner if `me` is NULL. Gives NULL if another has one, and else those that exist.
-- Rows are updated and never deleted, so that a snapshot which is too old to show a new run ends in an error.
CREATE OR REPLACE FUNCTION {s}.reserve(ids text[], me uuid, seconds float8, takes_over boolean) RETURNS text[]
LANGUAGE plpgsql SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    buckets integer[] := ARRAY(SELECT DISTINCT {s}.bucket_of(id) FROM unnest(ids) AS id ORDER BY 1);
    won integer;
BEGIN
    -- A start that waits in the inbox came first.
    IF me IS NOT NULL AND EXISTS (SELECT FROM {s}.inbox WHERE target = ids[1] AND grp IS NOT NULL) THEN
        RETURN NULL;
    END IF;
    INSERT INTO {s}.reservations AS r SELECT unnest(buckets), me, clock_timestamp() + seconds * interval '1 second'
        ON CONFLICT (bucket) DO UPDATE SET client = me, until = excluded.until
        WHERE takes_over OR r.client IS NOT DISTINCT FROM me OR r.until < clock_timestamp();
    GET DIAGNOSTICS won = ROW_COUNT;
    IF won < cardinality(buckets) THEN
        RETURN NULL;
    END IF;
    RETURN ARRAY(SELECT id FROM {s}.streams WHERE id = ANY(ids));
END $$;

-- Lets in a session that has these encryption keys, of which the first encrypts, or raises. It keeps two things true:
-- every session has every key that encrypts the journal, and a journal is encrypted wholly or not at all.
CREATE OR REPLACE FUNCTION {s}.admit(mine text[]) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    used text[];
    lacking text;
BEGIN
    -- In the order in which a copy takes them. A write makes those who come together take turns, at any isolation level.
    LOCK {s}.workers IN ROW EXCLUSIVE MODE;
    UPDATE {s}.format SET key_ids = key_ids RETURNING key_ids INTO used;
    IF NOT used <@ mine THEN
        RAISE 'the journal is encrypted with a key that this engine lacks';
    ELSIF mine[1] <> ALL(used) AND mine <> '{}' THEN
        DELETE FROM {s}.workers WHERE mine[1] <> ALL(key_ids) AND expires <= clock_timestamp();
        SELECT min(name) INTO lacking FROM {s}.workers JOIN {s}.writers USING (token) WHERE mine[1] <> ALL(key_ids);
        IF lacking IS NOT NULL THEN
            RAISE 'the engine in % lacks the first of these encryption keys, and could not read what that encrypts. '
                'Stop it, or put that key last until every engine has it', lacking;
        ELSIF used = '{}' AND (EXISTS (SELECT FROM {s}.streams) OR EXISTS (SELECT FROM {s}.inbox)) THEN
            RAISE 'the journal is not encrypted';
        END IF;
        UPDATE {s}.format SET key_ids = used || mine[1];
    END IF;
END $$;

-- Applies a group of changes if the session is still at position `old`, and gives the position that it is then at:
-- `new` if this, or an earlier try whose reply was lost, has committed; another if the server has lost commits; NULL if
-- the session was fenced.
CREATE OR REPLACE FUNCTION {s}.commit_group(
    me uuid, old bigint, new bigint, sync boolean, lease_seconds float8,
    streams text[], indexes bigint[], data bytea[], rest json, blobs bytea[]
) RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE
    my_epoch integer;
    my_xid bigint;
    reached bigint;
    ignored text;
BEGIN
    -- By the server's own setting, which may wait for standbys, but at least to its disk. A change of a setting
    -- is slow, and PERFORM slower than an assignment.
    IF sync = (current_setting('synchronous_commit') = 'off') THEN
        ignored := set_config('synchronous_commit', CASE WHEN sync THEN 'local' ELSE 'off' END, true);
    END IF;
    -- Only a warning tells that the wait for standbys was cancelled.
    IF current_setting('client_min_messages') = 'error' THEN
        ignored := set_config('client_min_messages', 'warning', true);
    END IF;
    -- Nothing may be written before this: feeds know a writer by its lock on `workers`.
    UPDATE {s}.workers SET position = new, expires = clock_timestamp() + lease_seconds * interval '1 second'
        WHERE token = me AND position = old
        RETURNING epoch, pg_current_xact_id()::text::bigint + shift INTO my_epoch, my_xid;
    IF NOT FOUND THEN
        -- A write, so that this commit flushes the earlier try too.
        UPDATE {s}.workers SET position = position WHERE token = me RETURNING position INTO reached;
        RETURN reached;
    END IF;
    INSERT INTO {s}.records (stream, index, xid, epoch, data)
        SELECT unnest(streams), unnest(indexes), my_xid, my_epoch, unnest(data);
    IF rest IS NOT NULL THEN
        PERFORM {s}.commit_rest(me, my_xid, rest::jsonb, blobs);
    END IF;
    RETURN new;
END $$;

-- Each of `changes` is a run's id, its labels and its bookmarks. Rows of `labels` are touched only where those differ.
CREATE OR REPLACE FUNCTION {s}.relabel(changes jsonb) RETURNS void
LANGUAGE plpgsql SET enable_seqscan = off SET jit = off AS $$
DECLARE
    r jsonb;
    run bigint;
    had bigint[];
    has bigint[];
BEGIN
    FOR r IN SELECT jsonb_array_elements(changes) LOOP
        SELECT seq, labels INTO run, had FROM {s}.streams LEFT JOIN {s}.labellings USING (seq) WHERE id = r->>0;
        CONTINUE WHEN run IS NULL;
        has := translate(r->>1, '[]', '{}');
        INSERT INTO {s}.labellings VALUES (run, has, translate(r->>2, '[]', '{}')::bigint[])
            ON CONFLICT (seq) DO UPDATE SET labels = excluded.labels, bookmarks = excluded.bookmarks;
        CONTINUE WHEN had = has;
        IF had IS NOT NULL THEN
            DELETE FROM {s}.labels WHERE label = ANY(ARRAY(SELECT unnest(had) EXCEPT SELECT unnest(has))) AND seq = run;
        END IF;
        INSERT INTO {s}.labels SELECT unnest(has), run ON CONFLICT DO NOTHING;
    END LOOP;
END $$;

-- The streams that have all the labels and fit the rest, from past `here`; `sign` is 1, or -1 for newest first.
-- Each condition skips ahead in its own index to its next stream, so the rarest sets the cost. A join would leave that
-- to statistics, which are wrong just after many runs have started.
CREATE OR REPLACE FUNCTION {s}.find(
    wanted bigint[], states smallint[], groups text[], since bigint, here bigint, sign integer, most bigint
) RETURNS SETOF {s}.streams LANGUAGE plpgsql STABLE
SET enable_seqscan = off SET enable_bitmapscan = off SET enable_sort = off SET jit = off
SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    one bigint;
    candidate bigint;
    run {s}.streams;
BEGIN
    here := here + sign;
    WHILE here IS NOT NULL AND (most IS NULL OR most > 0) LOOP
        candidate := NULL;
        FOREACH one IN ARRAY wanted LOOP
            IF sign > 0 THEN
                SELECT seq INTO here FROM {s}.labels WHERE label = one AND seq >= here ORDER BY seq LIMIT 1;
            ELSE
                SELECT seq INTO here FROM {s}.labels WHERE label = one AND seq <= here ORDER BY seq DESC LIMIT 1;
            END IF;
            candidate := coalesce(candidate, here);
        END LOOP;
        CONTINUE WHEN here IS NULL OR here <> candidate;
        SELECT * INTO run FROM {s}.streams WHERE seq = here;
        -- Comparing pairs keeps the planner from the index on seq alone.
        IF run.state <> ALL(states) THEN
            SELECT sign * min(sign * seq) INTO here FROM unnest(states) AS x, LATERAL (
                (SELECT state, seq FROM {s}.streams WHERE sign > 0 AND (state, seq) > (x, here) ORDER BY 1, 2 LIMIT 1)
                UNION ALL (SELECT state, seq FROM {s}.streams
                    WHERE sign < 0 AND (state, seq) < (x, here) ORDER BY 1 DESC, 2 DESC LIMIT 1)
            ) AS nearest WHERE state = x;
        ELSIF run.grp <> ALL(groups) THEN
            SELECT sign * min(sign * seq) INTO here FROM unnest(groups) AS x, LATERAL (
                (SELECT grp, seq FROM {s}.streams WHERE sign > 0 AND (grp, seq) > (x, here) ORDER BY 1, 2 LIMIT 1)
                UNION ALL (SELECT grp, seq FROM {s}.streams
                    WHERE sign < 0 AND (grp, seq) < (x, here) ORDER BY 1 DESC, 2 DESC LIMIT 1)
            ) AS nearest WHERE grp = x;
        ELSIF run.created < since THEN
            -- This has no index, so it looks only a short way ahead.
            SELECT coalesce(sign * min(sign * seq), here + sign * 256) INTO here FROM {s}.streams
                WHERE seq BETWEEN least(here, here + sign * 256) AND greatest(here, here + sign * 256)
                AND created >= since;
        ELSE
            IF run.id IS NOT NULL THEN
                RETURN NEXT run;
                most := most - 1;
            END IF;
            here := here + sign;
        END IF;
    END LOOP;
END $$;

-- Takes those of the partitions that are free, or gives up those that are its own. Each of `ranges` is a group, with a
-- first and a last slot. They come in order, or two workers would deadlock.
CREATE OR REPLACE FUNCTION {s}.change_leases(me uuid, ranges jsonb, takes boolean) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    mine integer := (SELECT epoch FROM {s}.workers WHERE token = me);
    r jsonb;
    held integer[];
    live integer[];
BEGIN
    FOR r IN SELECT jsonb_array_elements(ranges) LOOP
        INSERT INTO {s}.holders VALUES (r->>0, array_fill(0, '{256}', '{0}')) ON CONFLICT DO NOTHING;
        SELECT epochs INTO held FROM {s}.holders WHERE grp = r->>0 FOR UPDATE;
        -- Only now, or a holder that has just joined would pass for dead.
        live := ARRAY(SELECT epoch FROM {s}.workers);
        FOR slot IN (r->1)::integer .. (r->2)::integer LOOP
            IF takes AND held[slot] <> ALL(live) THEN
                held[slot] := mine;
            ELSIF NOT takes AND held[slot] = mine THEN
                held[slot] := 0;
            END IF;
        END LOOP;
        UPDATE {s}.holders SET epochs = held WHERE grp = r->>0;
    END LOOP;
END $$;

-- Where `rest` would hold bytes, it holds their place in `blobs`.
-- The planner cannot tell how few rows come from JSON, and a plan made for a table that was empty is kept as it grows.
CREATE OR REPLACE FUNCTION {s}.commit_rest(me uuid, my_xid bigint, rest jsonb, blobs bytea[]) RETURNS void
LANGUAGE plpgsql SET enable_seqscan = off SET jit = off AS $$
DECLARE
    r jsonb;
    run bigint;
    had bigint[];
    updates jsonb := rest->'updated';
BEGIN
    FOR n IN 0 .. coalesce(jsonb_array_length(rest->'reserved'), 0) - 1 LOOP
        UPDATE {s}.reservations SET until = '-infinity' WHERE bucket = {s}.bucket_of(rest->'reserved'->>n) AND client = me;
        IF NOT FOUND THEN
            RAISE unique_violation;
        END IF;
    END LOOP;
    IF rest ? 'created' THEN
        INSERT INTO {s}.streams (id, slot, state, wake, grp, created, updated, base, mark)
            SELECT e->>0, (e->1)::smallint, (e->2)::smallint, (e->>3)::bigint, e->>4,
                (e->5)::bigint, (e->6)::bigint, (e->7)::bigint, (e->8)::bigint
            FROM jsonb_array_elements(rest->'created') AS e;
    END IF;
    FOR n IN 0 .. coalesce(jsonb_array_length(updates), 0) - 1 LOOP
        r := updates->n;
        UPDATE {s}.streams SET state = (r->2)::smallint, wake = (r->>3)::bigint, grp = r->>4,
            updated = (r->6)::bigint, base = (r->7)::bigint, mark = (r->8)::bigint WHERE id = r->>0;
    END LOOP;
    IF rest ? 'labelled' THEN
        PERFORM {s}.relabel(rest->'labelled');
    END IF;
    IF rest - 'reserved' - 'created' - 'updated' - 'labelled' = '{}' THEN
        RETURN;
    END IF;
    FOR r IN SELECT jsonb_array_elements(rest->'unconfirmed') LOOP
        UPDATE {s}.streams SET unconfirmed = (r->1)::bigint WHERE id = r->>0;
    END LOOP;
    FOR r IN SELECT jsonb_array_elements(rest->'trimmed') LOOP
        WITH gone AS (DELETE FROM {s}.records WHERE stream = r->>0 AND index < (r->1)::bigint RETURNING *)
        INSERT INTO {s}.held
            SELECT gone.*, (SELECT seq FROM {s}.streams WHERE id = r->>0), my_xid, last
            FROM gone, (SELECT max(xid) FROM gone) AS newest (last) WHERE last >= (SELECT min(xid) FROM {s}.feeds);
    END LOOP;
    IF rest ? 'trimmed' THEN
        UPDATE {s}.format SET removals = removals + 1 WHERE EXISTS (SELECT FROM {s}.feeds);
    END IF;
    FOR r IN SELECT jsonb_array_elements(rest->'removed') LOOP
        DELETE FROM {s}.streams WHERE id = r->>0 RETURNING seq INTO run;
        DELETE FROM {s}.labellings WHERE seq = run RETURNING labels INTO had;
        DELETE FROM {s}.labels WHERE label = ANY(had) AND seq = run;
    END LOOP;
    FOR r IN SELECT jsonb_array_elements(rest->'consumed') LOOP
        DELETE FROM {s}.inbox WHERE id = r::bigint;
    END LOOP;
    FOR r IN SELECT jsonb_array_elements(rest->'replies') LOOP
        DELETE FROM {s}.inbox WHERE id = (r->0)::bigint AND NOT EXISTS (SELECT FROM {s}.workers WHERE token = sender);
        UPDATE {s}.inbox SET reply = blobs[(r->1)::integer], body = '' WHERE id = (r->0)::bigint;
    END LOOP;
    FOR r IN SELECT jsonb_array_elements(rest->'mail') LOOP
        INSERT INTO {s}.inbox (target, slot, grp, body, sender, call)
            VALUES (r->>0, (r->1)::smallint, r->>2, blobs[(r->3)::integer], me, (r->>4)::bigint);
    END LOOP;
    -- A message for one session is stored as a reply to it, so it goes when that session does.
    FOR r IN SELECT jsonb_array_elements(rest->'direct') LOOP
        INSERT INTO {s}.inbox (target, slot, body, sender, call, reply)
            SELECT r->>0, 0, '', token, (r->2)::bigint, blobs[(r->3)::integer]
            FROM {s}.workers WHERE token = (r->>1)::uuid;
    END LOOP;
    FOR r IN SELECT jsonb_array_elements(rest->'groups') LOOP
        UPDATE {s}.workers SET groups = ARRAY(SELECT jsonb_array_elements_text(r->0)),
            outlines = blobs[(r->1)::integer] WHERE token = me;
    END LOOP;
    IF rest ? 'report' THEN
        UPDATE {s}.workers SET report = rest->'report'->>-1 WHERE token = me;
    END IF;
    IF rest ? 'released' THEN
        PERFORM {s}.change_leases(me, rest->'released', false);
    END IF;
    IF rest ? 'acquired' THEN
        PERFORM {s}.change_leases(me, rest->'acquired', true);
    END IF;
END $$;
