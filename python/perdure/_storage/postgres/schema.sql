-- Version 2. {s} stands for the schema. Times in bigint columns are microseconds since the Unix epoch.

CREATE TABLE {s}.format (
    version integer NOT NULL,
    -- Added to transaction ids, so that they go on rising in a server to which a dump was restored.
    shift bigint NOT NULL DEFAULT 0,
    -- Rises with each removal while there are feeds, so that a reader can tell that one came between its statements.
    removals bigint NOT NULL DEFAULT 0
);
INSERT INTO {s}.format VALUES (2);

-- Every session that has written, for "who wrote this record".
CREATE TABLE {s}.writers (
    epoch integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    token uuid NOT NULL UNIQUE,
    name text NOT NULL
);

-- The live sessions. Each commit updates its session's row, so deleting the row fences the session.
CREATE TABLE {s}.workers (
    token uuid PRIMARY KEY,
    epoch integer NOT NULL,
    shift bigint NOT NULL,
    position bigint NOT NULL,
    expires timestamptz NOT NULL,
    groups text[] NOT NULL DEFAULT '{}',
    outlines bytea,
    -- An engine checks the version only when it opens. This stops one of version 1 that was open before the upgrade.
    format integer NOT NULL DEFAULT 1 CONSTRAINT "the journal has version 2; upgrade perdure" CHECK (format >= 2)
) WITH (fillfactor = 10);

-- A partition is a group (a workflow's version and name) and a slot (a hash of the id).
CREATE TABLE {s}.leases (
    grp text COLLATE "C" NOT NULL,
    slot smallint NOT NULL,
    token uuid NOT NULL REFERENCES {s}.workers ON DELETE CASCADE,
    PRIMARY KEY (grp, slot)
);

CREATE TABLE {s}.streams (
    id text COLLATE "C" PRIMARY KEY,
    seq bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    slot smallint NOT NULL,
    state smallint NOT NULL,
    wake bigint,
    grp text COLLATE "C" NOT NULL,
    created bigint NOT NULL,
    updated bigint NOT NULL,
    base bigint NOT NULL,
    mark bigint NOT NULL,
    -- The level that it has recorded at and that standbys have yet to confirm, or 0.
    unconfirmed bigint NOT NULL DEFAULT 0,
    -- When its partition's owner has to look at it. States 1 and 4 are running and halted.
    due bigint GENERATED ALWAYS AS (CASE WHEN state IN (1, 4) OR unconfirmed > 0 THEN 0 ELSE wake END) STORED
);
CREATE INDEX ON {s}.streams (grp, slot, due) WHERE due IS NOT NULL;
CREATE INDEX ON {s}.streams (state, seq);

CREATE TABLE {s}.records (
    index bigint NOT NULL,
    xid bigint NOT NULL,
    epoch integer NOT NULL,
    stream text COLLATE "C" NOT NULL,
    data bytea NOT NULL,
    PRIMARY KEY (stream, index)
);
CREATE INDEX ON {s}.records (xid);

-- What was removed together, of a stream that had this `seq`, while a feed had yet to read the `last` of it.
CREATE TABLE {s}.held (LIKE {s}.records, seq bigint NOT NULL, removed bigint NOT NULL, last bigint NOT NULL);
CREATE INDEX ON {s}.held (xid);
CREATE INDEX ON {s}.held (seq);

CREATE TABLE {s}.feeds (name text PRIMARY KEY, xid bigint NOT NULL, bookmark bytea NOT NULL);

-- A purge leaves no run in which to record its command's id.
CREATE TABLE {s}.purges (command bytea PRIMARY KEY, seq bigint NOT NULL, noted timestamptz NOT NULL DEFAULT now());
CREATE INDEX ON {s}.purges (noted);

-- Messages and calls for the owner of a run. A message is deleted with its effect; a call, by its sender once answered.
CREATE TABLE {s}.inbox (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    target text COLLATE "C" NOT NULL,
    slot smallint NOT NULL,
    grp text COLLATE "C",
    body bytea NOT NULL,
    sender uuid,
    call bigint,
    reply bytea
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 2000);
CREATE INDEX ON {s}.inbox (target) WHERE grp IS NOT NULL;

CREATE VIEW {s}.runs AS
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
LEFT JOIN {s}.leases l USING (grp, slot)
LEFT JOIN {s}.writers w USING (token)
WHERE s.state < 128;

-- A function keeps its plan, also behind a pooler. Every start asks this.
CREATE FUNCTION {s}.describe(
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

-- Applies a group of changes if the session is still at position `old`, and gives the position that it is then at:
-- `new` if this, or an earlier try whose reply was lost, has committed; another if the server has lost commits; NULL if
-- the session was fenced.
CREATE FUNCTION {s}.commit_group(
    me uuid, old bigint, new bigint, sync boolean, lease_seconds float8,
    streams text[], indexes bigint[], data bytea[], rest json, blobs bytea[]
) RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE
    my_epoch integer;
    my_xid bigint;
    at bigint;
    setting text;
BEGIN
    -- Never "on": that waits for standbys with no timeout, and succeeds when there are none.
    setting := set_config('synchronous_commit', CASE WHEN sync THEN 'local' ELSE 'off' END, true);
    UPDATE {s}.workers SET position = new, expires = clock_timestamp() + lease_seconds * interval '1 second'
        WHERE token = me AND position = old
        RETURNING epoch, pg_current_xact_id()::text::bigint + shift INTO my_epoch, my_xid;
    IF NOT FOUND THEN
        -- A write, so that this commit flushes the earlier try too.
        UPDATE {s}.workers SET position = position WHERE token = me RETURNING position INTO at;
        RETURN at;
    END IF;
    INSERT INTO {s}.records (stream, index, xid, epoch, data)
        SELECT unnest(streams), unnest(indexes), my_xid, my_epoch, unnest(data);
    IF rest IS NOT NULL THEN
        PERFORM {s}.commit_rest(me, my_xid, rest::jsonb, blobs);
    END IF;
    RETURN new;
END $$;

-- Where `rest` would hold bytes, it holds their place in `blobs`.
-- The planner cannot tell how few rows come from JSON, and a plan made for a table that was empty is kept as it grows.
CREATE FUNCTION {s}.commit_rest(me uuid, my_xid bigint, rest jsonb, blobs bytea[]) RETURNS void
LANGUAGE plpgsql SET enable_seqscan = off SET jit = off AS $$
DECLARE
    r jsonb;
    updates jsonb := rest->'updated';
BEGIN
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
    IF rest - 'created' - 'updated' = '{}' THEN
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
        DELETE FROM {s}.streams WHERE id = r->>0;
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
    FOR r IN SELECT jsonb_array_elements(rest->'groups') LOOP
        UPDATE {s}.workers SET groups = ARRAY(SELECT jsonb_array_elements_text(r->0)),
            outlines = blobs[(r->1)::integer] WHERE token = me;
    END LOOP;
    FOR r IN SELECT jsonb_array_elements(rest->'released') LOOP
        DELETE FROM {s}.leases WHERE grp = r->>0 AND slot = (r->1)::smallint AND token = me;
    END LOOP;
    -- In one order for all, or two workers would deadlock.
    INSERT INTO {s}.leases
        SELECT e->>0, (e->1)::smallint, me FROM jsonb_array_elements(rest->'acquired') AS e ORDER BY 1, 2
        ON CONFLICT DO NOTHING;
END $$;
