SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA golden_plain;
CREATE SCHEMA golden_signed;
CREATE FUNCTION golden_plain.commit_group(me uuid, old bigint, new bigint, sync boolean, lease_seconds double precision, streams text[], indexes bigint[], data bytea[], rest json, blobs bytea[]) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
    my_epoch integer;
    my_xid bigint;
    at bigint;
    setting text;
BEGIN
    -- Never "on": that waits for standbys with no timeout, and succeeds when there are none.
    setting := set_config('synchronous_commit', CASE WHEN sync THEN 'local' ELSE 'off' END, true);
    UPDATE "golden_plain".workers SET position = new, expires = clock_timestamp() + lease_seconds * interval '1 second'
        WHERE token = me AND position = old
        RETURNING epoch, pg_current_xact_id()::text::bigint + shift INTO my_epoch, my_xid;
    IF NOT FOUND THEN
        -- A write, so that this commit flushes the earlier try too.
        UPDATE "golden_plain".workers SET position = position WHERE token = me RETURNING position INTO at;
        RETURN at;
    END IF;
    INSERT INTO "golden_plain".records (stream, index, xid, epoch, data)
        SELECT unnest(streams), unnest(indexes), my_xid, my_epoch, unnest(data);
    IF rest IS NOT NULL THEN
        PERFORM "golden_plain".commit_rest(me, my_xid, rest::jsonb, blobs);
    END IF;
    RETURN new;
END $$;
CREATE FUNCTION golden_plain.commit_rest(me uuid, my_xid bigint, rest jsonb, blobs bytea[]) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
DECLARE
    r jsonb;
    updates jsonb := rest->'updated';
BEGIN
    IF rest ? 'created' THEN
        INSERT INTO "golden_plain".streams (id, slot, state, wake, grp, created, updated, base, mark)
            SELECT e->>0, (e->1)::smallint, (e->2)::smallint, (e->>3)::bigint, e->>4,
                (e->5)::bigint, (e->6)::bigint, (e->7)::bigint, (e->8)::bigint
            FROM jsonb_array_elements(rest->'created') AS e;
    END IF;
    FOR n IN 0 .. coalesce(jsonb_array_length(updates), 0) - 1 LOOP
        r := updates->n;
        UPDATE "golden_plain".streams SET state = (r->2)::smallint, wake = (r->>3)::bigint, grp = r->>4,
            updated = (r->6)::bigint, base = (r->7)::bigint, mark = (r->8)::bigint WHERE id = r->>0;
    END LOOP;
    IF rest - 'created' - 'updated' = '{}' THEN
        RETURN;
    END IF;
    FOR r IN SELECT jsonb_array_elements(rest->'unconfirmed') LOOP
        UPDATE "golden_plain".streams SET unconfirmed = (r->1)::bigint WHERE id = r->>0;
    END LOOP;
    FOR r IN SELECT jsonb_array_elements(rest->'trimmed') LOOP
        WITH gone AS (DELETE FROM "golden_plain".records WHERE stream = r->>0 AND index < (r->1)::bigint RETURNING *)
        INSERT INTO "golden_plain".held
            SELECT gone.*, (SELECT seq FROM "golden_plain".streams WHERE id = r->>0), my_xid, last
            FROM gone, (SELECT max(xid) FROM gone) AS newest (last) WHERE last >= (SELECT min(xid) FROM "golden_plain".feeds);
    END LOOP;
    IF rest ? 'trimmed' THEN
        UPDATE "golden_plain".format SET removals = removals + 1 WHERE EXISTS (SELECT FROM "golden_plain".feeds);
    END IF;
    FOR r IN SELECT jsonb_array_elements(rest->'removed') LOOP
        DELETE FROM "golden_plain".streams WHERE id = r->>0;
    END LOOP;
    FOR r IN SELECT jsonb_array_elements(rest->'consumed') LOOP
        DELETE FROM "golden_plain".inbox WHERE id = r::bigint;
    END LOOP;
    FOR r IN SELECT jsonb_array_elements(rest->'replies') LOOP
        DELETE FROM "golden_plain".inbox WHERE id = (r->0)::bigint AND NOT EXISTS (SELECT FROM "golden_plain".workers WHERE token = sender);
        UPDATE "golden_plain".inbox SET reply = blobs[(r->1)::integer], body = '' WHERE id = (r->0)::bigint;
    END LOOP;
    FOR r IN SELECT jsonb_array_elements(rest->'mail') LOOP
        INSERT INTO "golden_plain".inbox (target, slot, grp, body, sender, call)
            VALUES (r->>0, (r->1)::smallint, r->>2, blobs[(r->3)::integer], me, (r->>4)::bigint);
    END LOOP;
    FOR r IN SELECT jsonb_array_elements(rest->'groups') LOOP
        UPDATE "golden_plain".workers SET groups = ARRAY(SELECT jsonb_array_elements_text(r->0)),
            outlines = blobs[(r->1)::integer] WHERE token = me;
    END LOOP;
    FOR r IN SELECT jsonb_array_elements(rest->'released') LOOP
        DELETE FROM "golden_plain".leases WHERE grp = r->>0 AND slot = (r->1)::smallint AND token = me;
    END LOOP;
    -- In one order for all, or two workers would deadlock.
    INSERT INTO "golden_plain".leases
        SELECT e->>0, (e->1)::smallint, me FROM jsonb_array_elements(rest->'acquired') AS e ORDER BY 1, 2
        ON CONFLICT DO NOTHING;
END $$;
CREATE FUNCTION golden_plain.describe(wanted text, OUT length bigint, OUT unconfirmed bigint, OUT state smallint, OUT wake bigint, OUT grp text, OUT created bigint, OUT updated bigint, OUT base bigint, OUT mark bigint) RETURNS record
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    SELECT s.unconfirmed, s.state, s.wake, s.grp, s.created, s.updated, s.base, s.mark
        INTO unconfirmed, state, wake, grp, created, updated, base, mark FROM "golden_plain".streams s WHERE id = wanted;
    IF FOUND THEN
        SELECT coalesce(max(index) + 1, 0) INTO length FROM "golden_plain".records WHERE stream = wanted;
    END IF;
END $$;
CREATE FUNCTION golden_signed.commit_group(me uuid, old bigint, new bigint, sync boolean, lease_seconds double precision, streams text[], indexes bigint[], data bytea[], rest json, blobs bytea[]) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
    my_epoch integer;
    my_xid bigint;
    at bigint;
    setting text;
BEGIN
    -- Never "on": that waits for standbys with no timeout, and succeeds when there are none.
    setting := set_config('synchronous_commit', CASE WHEN sync THEN 'local' ELSE 'off' END, true);
    UPDATE "golden_signed".workers SET position = new, expires = clock_timestamp() + lease_seconds * interval '1 second'
        WHERE token = me AND position = old
        RETURNING epoch, pg_current_xact_id()::text::bigint + shift INTO my_epoch, my_xid;
    IF NOT FOUND THEN
        -- A write, so that this commit flushes the earlier try too.
        UPDATE "golden_signed".workers SET position = position WHERE token = me RETURNING position INTO at;
        RETURN at;
    END IF;
    INSERT INTO "golden_signed".records (stream, index, xid, epoch, data)
        SELECT unnest(streams), unnest(indexes), my_xid, my_epoch, unnest(data);
    IF rest IS NOT NULL THEN
        PERFORM "golden_signed".commit_rest(me, my_xid, rest::jsonb, blobs);
    END IF;
    RETURN new;
END $$;
CREATE FUNCTION golden_signed.commit_rest(me uuid, my_xid bigint, rest jsonb, blobs bytea[]) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
DECLARE
    r jsonb;
    updates jsonb := rest->'updated';
BEGIN
    IF rest ? 'created' THEN
        INSERT INTO "golden_signed".streams (id, slot, state, wake, grp, created, updated, base, mark)
            SELECT e->>0, (e->1)::smallint, (e->2)::smallint, (e->>3)::bigint, e->>4,
                (e->5)::bigint, (e->6)::bigint, (e->7)::bigint, (e->8)::bigint
            FROM jsonb_array_elements(rest->'created') AS e;
    END IF;
    FOR n IN 0 .. coalesce(jsonb_array_length(updates), 0) - 1 LOOP
        r := updates->n;
        UPDATE "golden_signed".streams SET state = (r->2)::smallint, wake = (r->>3)::bigint, grp = r->>4,
            updated = (r->6)::bigint, base = (r->7)::bigint, mark = (r->8)::bigint WHERE id = r->>0;
    END LOOP;
    IF rest - 'created' - 'updated' = '{}' THEN
        RETURN;
    END IF;
    FOR r IN SELECT jsonb_array_elements(rest->'unconfirmed') LOOP
        UPDATE "golden_signed".streams SET unconfirmed = (r->1)::bigint WHERE id = r->>0;
    END LOOP;
    FOR r IN SELECT jsonb_array_elements(rest->'trimmed') LOOP
        WITH gone AS (DELETE FROM "golden_signed".records WHERE stream = r->>0 AND index < (r->1)::bigint RETURNING *)
        INSERT INTO "golden_signed".held
            SELECT gone.*, (SELECT seq FROM "golden_signed".streams WHERE id = r->>0), my_xid, last
            FROM gone, (SELECT max(xid) FROM gone) AS newest (last) WHERE last >= (SELECT min(xid) FROM "golden_signed".feeds);
    END LOOP;
    IF rest ? 'trimmed' THEN
        UPDATE "golden_signed".format SET removals = removals + 1 WHERE EXISTS (SELECT FROM "golden_signed".feeds);
    END IF;
    FOR r IN SELECT jsonb_array_elements(rest->'removed') LOOP
        DELETE FROM "golden_signed".streams WHERE id = r->>0;
    END LOOP;
    FOR r IN SELECT jsonb_array_elements(rest->'consumed') LOOP
        DELETE FROM "golden_signed".inbox WHERE id = r::bigint;
    END LOOP;
    FOR r IN SELECT jsonb_array_elements(rest->'replies') LOOP
        DELETE FROM "golden_signed".inbox WHERE id = (r->0)::bigint AND NOT EXISTS (SELECT FROM "golden_signed".workers WHERE token = sender);
        UPDATE "golden_signed".inbox SET reply = blobs[(r->1)::integer], body = '' WHERE id = (r->0)::bigint;
    END LOOP;
    FOR r IN SELECT jsonb_array_elements(rest->'mail') LOOP
        INSERT INTO "golden_signed".inbox (target, slot, grp, body, sender, call)
            VALUES (r->>0, (r->1)::smallint, r->>2, blobs[(r->3)::integer], me, (r->>4)::bigint);
    END LOOP;
    FOR r IN SELECT jsonb_array_elements(rest->'groups') LOOP
        UPDATE "golden_signed".workers SET groups = ARRAY(SELECT jsonb_array_elements_text(r->0)),
            outlines = blobs[(r->1)::integer] WHERE token = me;
    END LOOP;
    FOR r IN SELECT jsonb_array_elements(rest->'released') LOOP
        DELETE FROM "golden_signed".leases WHERE grp = r->>0 AND slot = (r->1)::smallint AND token = me;
    END LOOP;
    -- In one order for all, or two workers would deadlock.
    INSERT INTO "golden_signed".leases
        SELECT e->>0, (e->1)::smallint, me FROM jsonb_array_elements(rest->'acquired') AS e ORDER BY 1, 2
        ON CONFLICT DO NOTHING;
END $$;
CREATE FUNCTION golden_signed.describe(wanted text, OUT length bigint, OUT unconfirmed bigint, OUT state smallint, OUT wake bigint, OUT grp text, OUT created bigint, OUT updated bigint, OUT base bigint, OUT mark bigint) RETURNS record
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    SELECT s.unconfirmed, s.state, s.wake, s.grp, s.created, s.updated, s.base, s.mark
        INTO unconfirmed, state, wake, grp, created, updated, base, mark FROM "golden_signed".streams s WHERE id = wanted;
    IF FOUND THEN
        SELECT coalesce(max(index) + 1, 0) INTO length FROM "golden_signed".records WHERE stream = wanted;
    END IF;
END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE golden_plain.feeds (
    name text NOT NULL,
    xid bigint NOT NULL,
    bookmark bytea NOT NULL
);
CREATE TABLE golden_plain.format (
    version integer NOT NULL,
    shift bigint DEFAULT 0 NOT NULL,
    removals bigint DEFAULT 0 NOT NULL
);
CREATE TABLE golden_plain.held (
    index bigint NOT NULL,
    xid bigint NOT NULL,
    epoch integer NOT NULL,
    stream text NOT NULL COLLATE pg_catalog."C",
    data bytea NOT NULL,
    seq bigint NOT NULL,
    removed bigint NOT NULL,
    last bigint NOT NULL
);
CREATE TABLE golden_plain.inbox (
    id bigint NOT NULL,
    target text NOT NULL COLLATE pg_catalog."C",
    slot smallint NOT NULL,
    grp text COLLATE pg_catalog."C",
    body bytea NOT NULL,
    sender uuid,
    call bigint,
    reply bytea
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='2000');
ALTER TABLE golden_plain.inbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME golden_plain.inbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE golden_plain.leases (
    grp text NOT NULL COLLATE pg_catalog."C",
    slot smallint NOT NULL,
    token uuid NOT NULL
);
CREATE TABLE golden_plain.purges (
    command bytea NOT NULL,
    seq bigint NOT NULL,
    noted timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE golden_plain.records (
    index bigint NOT NULL,
    xid bigint NOT NULL,
    epoch integer NOT NULL,
    stream text NOT NULL COLLATE pg_catalog."C",
    data bytea NOT NULL
);
CREATE TABLE golden_plain.streams (
    id text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    slot smallint NOT NULL,
    state smallint NOT NULL,
    wake bigint,
    grp text NOT NULL COLLATE pg_catalog."C",
    created bigint NOT NULL,
    updated bigint NOT NULL,
    base bigint NOT NULL,
    mark bigint NOT NULL,
    unconfirmed bigint DEFAULT 0 NOT NULL,
    due bigint GENERATED ALWAYS AS (
CASE
    WHEN ((state = ANY (ARRAY[1, 4])) OR (unconfirmed > 0)) THEN (0)::bigint
    ELSE wake
END) STORED
);
CREATE TABLE golden_plain.writers (
    epoch integer NOT NULL,
    token uuid NOT NULL,
    name text NOT NULL
);
CREATE VIEW golden_plain.runs AS
 SELECT s.id,
    substr(s.grp, (strpos(s.grp, ' '::text) + 1)) AS workflow,
    (split_part(s.grp, ' '::text, 1))::integer AS version,
    (ARRAY['pending'::text, 'running'::text, 'waiting'::text, 'paused'::text, 'halted'::text, 'completed'::text, 'failed'::text, 'cancelled'::text, 'terminated'::text])[(s.state + 1)] AS status,
    to_timestamp((((s.created)::numeric / '1000000'::numeric))::double precision) AS created,
    to_timestamp((((s.updated)::numeric / '1000000'::numeric))::double precision) AS updated,
    to_timestamp((((s.wake)::numeric / '1000000'::numeric))::double precision) AS wakes,
    (s.unconfirmed > 0) AS awaits_standbys,
    w.name AS worker
   FROM ((golden_plain.streams s
     LEFT JOIN golden_plain.leases l USING (grp, slot))
     LEFT JOIN golden_plain.writers w USING (token))
  WHERE (s.state < 128);
ALTER TABLE golden_plain.streams ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME golden_plain.streams_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE golden_plain.workers (
    token uuid NOT NULL,
    epoch integer NOT NULL,
    shift bigint NOT NULL,
    "position" bigint NOT NULL,
    expires timestamp with time zone NOT NULL,
    groups text[] DEFAULT '{}'::text[] NOT NULL,
    outlines bytea
)
WITH (fillfactor='10');
ALTER TABLE golden_plain.writers ALTER COLUMN epoch ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME golden_plain.writers_epoch_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE golden_signed.feeds (
    name text NOT NULL,
    xid bigint NOT NULL,
    bookmark bytea NOT NULL
);
CREATE TABLE golden_signed.format (
    version integer NOT NULL,
    shift bigint DEFAULT 0 NOT NULL,
    removals bigint DEFAULT 0 NOT NULL
);
CREATE TABLE golden_signed.held (
    index bigint NOT NULL,
    xid bigint NOT NULL,
    epoch integer NOT NULL,
    stream text NOT NULL COLLATE pg_catalog."C",
    data bytea NOT NULL,
    seq bigint NOT NULL,
    removed bigint NOT NULL,
    last bigint NOT NULL
);
CREATE TABLE golden_signed.inbox (
    id bigint NOT NULL,
    target text NOT NULL COLLATE pg_catalog."C",
    slot smallint NOT NULL,
    grp text COLLATE pg_catalog."C",
    body bytea NOT NULL,
    sender uuid,
    call bigint,
    reply bytea
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='2000');
ALTER TABLE golden_signed.inbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME golden_signed.inbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE golden_signed.leases (
    grp text NOT NULL COLLATE pg_catalog."C",
    slot smallint NOT NULL,
    token uuid NOT NULL
);
CREATE TABLE golden_signed.purges (
    command bytea NOT NULL,
    seq bigint NOT NULL,
    noted timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE golden_signed.records (
    index bigint NOT NULL,
    xid bigint NOT NULL,
    epoch integer NOT NULL,
    stream text NOT NULL COLLATE pg_catalog."C",
    data bytea NOT NULL
);
CREATE TABLE golden_signed.streams (
    id text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    slot smallint NOT NULL,
    state smallint NOT NULL,
    wake bigint,
    grp text NOT NULL COLLATE pg_catalog."C",
    created bigint NOT NULL,
    updated bigint NOT NULL,
    base bigint NOT NULL,
    mark bigint NOT NULL,
    unconfirmed bigint DEFAULT 0 NOT NULL,
    due bigint GENERATED ALWAYS AS (
CASE
    WHEN ((state = ANY (ARRAY[1, 4])) OR (unconfirmed > 0)) THEN (0)::bigint
    ELSE wake
END) STORED
);
CREATE TABLE golden_signed.writers (
    epoch integer NOT NULL,
    token uuid NOT NULL,
    name text NOT NULL
);
CREATE VIEW golden_signed.runs AS
 SELECT s.id,
    substr(s.grp, (strpos(s.grp, ' '::text) + 1)) AS workflow,
    (split_part(s.grp, ' '::text, 1))::integer AS version,
    (ARRAY['pending'::text, 'running'::text, 'waiting'::text, 'paused'::text, 'halted'::text, 'completed'::text, 'failed'::text, 'cancelled'::text, 'terminated'::text])[(s.state + 1)] AS status,
    to_timestamp((((s.created)::numeric / '1000000'::numeric))::double precision) AS created,
    to_timestamp((((s.updated)::numeric / '1000000'::numeric))::double precision) AS updated,
    to_timestamp((((s.wake)::numeric / '1000000'::numeric))::double precision) AS wakes,
    (s.unconfirmed > 0) AS awaits_standbys,
    w.name AS worker
   FROM ((golden_signed.streams s
     LEFT JOIN golden_signed.leases l USING (grp, slot))
     LEFT JOIN golden_signed.writers w USING (token))
  WHERE (s.state < 128);
ALTER TABLE golden_signed.streams ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME golden_signed.streams_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE golden_signed.workers (
    token uuid NOT NULL,
    epoch integer NOT NULL,
    shift bigint NOT NULL,
    "position" bigint NOT NULL,
    expires timestamp with time zone NOT NULL,
    groups text[] DEFAULT '{}'::text[] NOT NULL,
    outlines bytea
)
WITH (fillfactor='10');
ALTER TABLE golden_signed.writers ALTER COLUMN epoch ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME golden_signed.writers_epoch_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
COPY golden_plain.feeds (name, xid, bookmark) FROM stdin;
books	735	\\x8200a8626f6f6b6d61726ba66669656c64739393cd02d9a00093cd02dfa000cf0006128e0eb9930b
\.
COPY golden_plain.format (version, shift, removals) FROM stdin;
1	0	1
\.
COPY golden_plain.held (index, xid, epoch, stream, data, seq, removed, last) FROM stdin;
0	738	1	purged	\\x8900a77374617274656401cf0006128e0eb9987ea8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c4103b05a75cb2a376e5fc61ce8ae032d071a473656564c410a1a957627946d8ba90df576e7d1aa718	2	741	739
1	738	1	purged	\\x8500a67369676e616c05a2676f09c40201c0a7636f6d6d616e64c410fe2007e9cf22bf8c359714d21a84c75001cf0006128e0eb9987e	2	741	739
2	738	1	purged	\\x85000001cf0006128e0eb9996a02c410d82ea59338d21a9b4112c289204e469605a46563686f07a131	2	741	739
3	739	1	purged	\\x84000101cf0006128e0eb99dd2080209c4020101	2	741	739
4	739	1	purged	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0eb99e37	2	741	739
5	739	1	purged	\\x8500aa776169745f656e646564080405a2676fa6736f757263650101cf0006128e0eb99e37	2	741	739
6	739	1	purged	\\x8300a9636f6d706c6574656409c40201c001cf0006128e0eb99e37	2	741	739
\.
COPY golden_plain.inbox (id, target, slot, grp, body, sender, call, reply) FROM stdin;
\.
COPY golden_plain.leases (grp, slot, token) FROM stdin;
\.
COPY golden_plain.purges (command, seq, noted) FROM stdin;
\\x717ea170a6a3f6e1b93afa731b3bdc18	2	2026-12-26 09:10:16.634657+00
\.
COPY golden_plain.records (index, xid, epoch, stream, data) FROM stdin;
0	731	1	read	\\x8900a77374617274656401cf0006128e0eb96236a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c410d1fded24f5e02978967378601763104ba473656564c410ef856a7d0152c6ccf0ad02f35b88ce18
1	731	1	read	\\x8500a67369676e616c05a2676f09c40701a56561726c79a7636f6d6d616e64c41021994cf5e7c6ed9b0d57143d41d1c22601cf0006128e0eb96236
2	732	1	read	\\x85000001cf0006128e0eb966a002c410d82ea59338d21a9b4112c289204e469605a46563686f07a131
3	733	1	read	\\x84000101cf0006128e0eb976bd080209c4020101
4	733	1	read	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0eb9772b
5	733	1	read	\\x8500aa776169745f656e646564080405a2676fa6736f757263650101cf0006128e0eb9772b
6	733	1	read	\\x8300a9636f6d706c6574656409c40701a56561726c7901cf0006128e0eb9772b
0	742	1	values	\\x8a00a77374617274656401cf0006128e0eb9bcbda8776f726b666c6f77a676616c756573a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a676616c756573c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c410383d966f40cf5bd2994c604a8919a820a473656564c410fb601dd1775efbcb2a1fdb4d2a550b15a47461677381a473686f70a56e6f727468
1	742	1	values	\\x85000001cf0006128e0eb9bdb502c4104af5c752b7a03c219cb59785dfefd6db05a46563686f07d9375265636569707428616d6f756e743d446563696d616c2827392e393927292c206461793d646174652827323032342d30322d3239272929
2	743	1	values	\\x84000101cf0006128e0eb9c319080109c44f0193c70013b8676f6c64656e2e776f726b666c6f77733a5265636569707482a6616d6f756e7493c70013a7446563696d616ca4392e3939a364617993c70013a464617465aa323032342d30322d3239
3	743	1	values	\\x8600a7656d697474656402c4104e8513bdc509e67001c4e2fac740a02509c40a01a868616c6620776179a66e756d62657201080301cf0006128e0eb9c36d
4	743	1	values	\\x85000001cf0006128e0eb9c36d02c4100ac5e624acf850b23671ad1fd84e81d905a5666c616b7907a0
5	744	1	values	\\x8700ab737465705f6661696c65640a0409c4de0193c70013b86275696c74696e733a436f6e6e656374696f6e4572726f7284a474657874a57265736574a974726163656261636bd98d54726163656261636b20286d6f737420726563656e742063616c6c206c617374293a0a202046696c652022676f6c64656e2f776f726b666c6f77732e7079222c206c696e652033392c20696e20666c616b790a20202020726169736520436f6e6e656374696f6e4572726f722822726573657422290a436f6e6e656374696f6e4572726f723a2072657365740aa46172677391c40701a57265736574aa6174747269627574657380a7617474656d707401a76375745f6f6666c3a872657472795f6174cf0006128e0eb9cf5d01cf0006128e0eb9cb97
6	744	1	values	\\x8400a777616974696e67a47472656595a57265747279a5666c616b79cf0006128e0eb9cf5dc090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70795301cf0006128e0eb9cc08
7	745	1	values	\\x8500000a04a7617474656d70740205a5666c616b7901cf0006128e0eb9d002
8	746	1	values	\\x840001080409c40201c001cf0006128e0eb9d33a
9	746	1	values	\\x8300a76261727269657202c4108865372e134cd635c08e82c7f048da9501cf0006128e0eb9d36d
10	747	1	values	\\x8300af626172726965725f72656163686564080901cf0006128e0eb9db49
11	747	1	values	\\x8500a770726f6d69736502c4105100ad5110e90777390647f9933e3ea8a5746f6b656ed9297071346b676d5043444e7148784f5250524f6c3069425078783834553662697948646d46736457567a080b01cf0006128e0eb9dc0c
12	747	1	values	\\x8600ac776169745f7374617274656402c4105100ad5110e90777390647f9933e3ea80301a477616974a770726f6d697365a5746f6b656ed9297071346b676d5043444e7148784f5250524f6c3069425078783834553662697948646d46736457567a01cf0006128e0eb9dc0c
13	747	1	values	\\x8500ac776169745f7374617274656402c410b7c05aa2b1d0b27516616a1b6ba17159a477616974a574696d6572a8646561646c696e65cf0006128e0eba9f5c01cf0006128e0eb9dc0c
14	747	1	values	\\x85000002c4102dbb6c880982ed626e28ddc7dd11b91d05a66c696e67657207a001cf0006128e0eb9dc0c
15	748	1	values	\\x8300aa776169745f656e646564080d01cf0006128e0ebaa0fd
16	748	1	values	\\x8300ae776169745f63616e63656c6c65640a0c01cf0006128e0ebaa0fd
17	749	1	values	\\x8400ae737465705f63616e63656c6c6564080ea76375745f6f6666c301cf0006128e0ebaa50c
18	749	1	values	\\x8300a9636f6d706c6574656409c4e10196c7001093c70013b8676f6c64656e2e776f726b666c6f77733a5265636569707482a6616d6f756e7493c70013a7446563696d616ca4392e3939a364617993c70013a464617465aa323032342d30322d32398193c7001001cb400400000000000094c40100c0c7090140000000000000000092c70011a2c3a993c70013a455554944d92437343530633430622d396232652d346566332d616135352d33623532376133366438633493c70013a86461746574696d65d920323032342d30332d30315430303a30303a30322e3033323930382b30303a3030cb3fb0553ee5d6104001cf0006128e0ebaa578
0	750	1	first in line	\\x8a00a77374617274656401cf0006128e0ebab6d0a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c41027b8e80e2816661ee9458a3b36cb3943a473656564c4101c6d0bea1ef6b7d5e8bbe879d2381b3ca5717565756594a574696c6c739401c0c0c0c0ce80000000
1	750	1	first in line	\\x8400a671756575656401cf0006128e0ebab6d005a574696c6c73a6686f6c646572c400
0	750	1	0071756575652074696c6c73	\\x8300a66c696d697473a66c696d6974739401c0c0c001cf0006128e0ebab87c
1	750	1	0071756575652074696c6c73	\\x8500a66a6f696e6564a46974656d92ad666972737420696e206c696e6501a6686f6c646572c400a472616e6bce8000000001cf0006128e0ebab88b
2	751	1	first in line	\\x8400a861646d697474656405a574696c6c73a6686f6c646572c40001cf0006128e0ebabc9d
2	751	1	0071756575652074696c6c73	\\x8300a76772616e746564a46974656d92ad666972737420696e206c696e650101cf0006128e0ebab8fa
3	752	1	first in line	\\x85000001cf0006128e0ebabd4e02c410d82ea59338d21a9b4112c289204e469605a46563686f07a131
4	753	1	first in line	\\x84000101cf0006128e0ebac29f080309c4020101
5	753	1	first in line	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ebac2e2
6	753	1	first in line	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70794c01cf0006128e0ebac2e2
0	754	1	second in line	\\x8a00a77374617274656401cf0006128e0ebad631a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c4102d02f84453377d1062b71239ce5d03fda473656564c410410e17a332775630a876bbabc0d40207a5717565756594a574696c6c739401c0c0c0c0ce80000000
1	754	1	second in line	\\x8400a671756575656401cf0006128e0ebad63105a574696c6c73a6686f6c646572c400
3	754	1	0071756575652074696c6c73	\\x8500a66a6f696e6564a46974656d92ae7365636f6e6420696e206c696e6501a6686f6c646572c400a472616e6bce8000000001cf0006128e0ebad67b
0	755	1	rounds	\\x8900a77374617274656401cf0006128e0ebadd02a8776f726b666c6f77a6726f756e6473a776657273696f6e0109c40b0193c7001092c700100180a66f726967696e92a6726f756e6473c410807b8ccbf6a43ea7be836254cbfa99dca56c6576656c02a56e6f6e6365c4106592b363769242bc8a3fa843720f3e80a473656564c410f3618007fea0086a1368db40427ca44d
1	755	1	rounds	\\x8400a671756575656405a57374657073a6686f6c646572c41083cbc3b8405f4af4baa9ee0fa659369c01cf0006128e0ebadd8a
2	755	1	rounds	\\x8400a777616974696e67a47472656595a57175657565a57374657073c0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70797b01cf0006128e0ebadd8a
0	755	1	007175657565207374657073	\\x8300a66c696d697473a66c696d69747394c0c00ace000f424001cf0006128e0ebae1f7
1	755	1	007175657565207374657073	\\x8500a66a6f696e6564a46974656d92a6726f756e647301a6686f6c646572c41083cbc3b8405f4af4baa9ee0fa659369ca472616e6bce8000000001cf0006128e0ebae208
3	756	1	rounds	\\x8400a861646d697474656405a57374657073a6686f6c646572c41083cbc3b8405f4af4baa9ee0fa659369c01cf0006128e0ebae341
2	756	1	007175657565207374657073	\\x8300a76772616e746564a46974656d92a6726f756e64730101cf0006128e0ebae32d
4	756	1	rounds	\\x85000002c410d82ea59338d21a9b4112c289204e469605a46563686f07a13101cf0006128e0ebae3f6
5	757	1	rounds	\\x840001080409c402010101cf0006128e0ebaffcb
6	757	1	rounds	\\x8400a8646571756575656405a57374657073a6686f6c646572c41083cbc3b8405f4af4baa9ee0fa659369c01cf0006128e0ebaffcb
3	757	1	007175657565207374657073	\\x8300a46c656674a46974656d92a6726f756e64730101cf0006128e0ebb0033
7	757	1	rounds	\\x8200a9636f6e74696e75656401cf0006128e0ebb00b1
8	757	1	rounds	\\x8c00a77374617274656401cf0006128e0ebb00b1a8776f726b666c6f77a6726f756e6473a776657273696f6e0109c40b0193c7001092c700100080a66f726967696e92a6726f756e6473c410807b8ccbf6a43ea7be836254cbfa99dca56c6576656c02a56e6f6e6365c4106592b363769242bc8a3fa843720f3e80a473656564c410f3618007fea0086a1368db40427ca44daa67656e65726174696f6e01a870726576696f757300a7656d697474656400
9	757	1	rounds	\\x8400a671756575656405a57374657073a6686f6c646572c410c9604e9f4f01da8c98196b0b1533e53501cf0006128e0ebb0303
10	757	1	rounds	\\x8400a777616974696e67a47472656595a57175657565a57374657073c0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70797b01cf0006128e0ebb0303
4	757	1	007175657565207374657073	\\x8500a66a6f696e6564a46974656d92a6726f756e647309a6686f6c646572c410c9604e9f4f01da8c98196b0b1533e535a472616e6bce8000000001cf0006128e0ebb0441
11	757	1	rounds	\\x8400a861646d697474656405a57374657073a6686f6c646572c410c9604e9f4f01da8c98196b0b1533e53501cf0006128e0ebb0565
5	757	1	007175657565207374657073	\\x8300a76772616e746564a46974656d92a6726f756e64730901cf0006128e0ebb054b
12	757	1	rounds	\\x85000002c4109eca98b67ae1b2a66331d3e69559a1cd05a46563686f07a13001cf0006128e0ebb068c
13	758	1	rounds	\\x840001080409c402010001cf0006128e0ebb0c86
14	758	1	rounds	\\x8400a8646571756575656405a57374657073a6686f6c646572c410c9604e9f4f01da8c98196b0b1533e53501cf0006128e0ebb0c86
6	758	1	007175657565207374657073	\\x8300a46c656674a46974656d92a6726f756e64730901cf0006128e0ebb0ccb
15	758	1	rounds	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ebb0d1c
16	758	1	rounds	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70797e01cf0006128e0ebb0d1c
0	759	1	007363686564756c6520796561726c79	\\x8900a86465636c61726564a8636f6d6d616e647391c4107df536fdcdc42e20629a8003966d2d61a463726f6eaa3020313220312031202aa2747aac4575726f70652f5061726973a863617463685f7570a46c617374a76f7665726c6170a4736b6970a57374617274c437019dc7001092c70010a6796561726c7901c40a0193c7001091c7001080c410d5c55f2201cc5a2e0b7c44b8fa87a12902c0c0c0c0c2c0c0a6637572736f72cf0006128e0ebb1d1c01cf0006128e0ebb1d2e
0	760	1	failed	\\x8900a77374617274656401cf0006128e0ebb29eea8776f726b666c6f77a86465636c696e6564a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a86465636c696e6564c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c4106ee0a81efcfefb7239072dc627a98669a473656564c410635c9ae4005a0cd5d916f6a606d8fd24
1	760	1	failed	\\x8600a9756e646f5f6f77656402c410d2bf41bfe08d0cf2cd448fc3c0d26f8d05ac666c616b795f726566756e64a4756e646f83a46e616d65ac666c616b795f726566756e64a66d6f64756c65b0676f6c64656e2e776f726b666c6f7773a576616c7565c40a0193c7001091c7001080080101cf0006128e0ebb2b51
2	761	1	failed	\\x87000002c410e30146f5f1e6116280c6cce70929ba0805a46563686f04a9626f6f6b696e67233007a6277365617427a4756e646f83a46e616d65a46e6f7465a66d6f64756c65b0676f6c64656e2e776f726b666c6f7773a576616c7565c40f0193c7001092c70010a4736561748001cf0006128e0ebb2d51
3	762	1	failed	\\x840001080209c40601a47365617401cf0006128e0ebb3cd1
4	762	1	failed	\\x86000001cf0006128e0ebb3d3102c410900ecb4127aa384bdafb7e3a44d6181904a9626f6f6b696e67233005a76465636c696e6507a0
5	763	1	failed	\\x8500ab737465705f6661696c656409c4dd0193c70013b36275696c74696e733a56616c75654572726f7284a474657874a86465636c696e6564a974726163656261636bd98b54726163656261636b20286d6f737420726563656e742063616c6c206c617374293a0a202046696c652022676f6c64656e2f776f726b666c6f77732e7079222c206c696e652034382c20696e206465636c696e650a2020202072616973652056616c75654572726f7228226465636c696e656422290a56616c75654572726f723a206465636c696e65640aa46172677391c40a01a86465636c696e6564aa6174747269627574657380a7617474656d707401080401cf0006128e0ebb42f3
6	763	1	failed	\\x8300ac636f6d70656e736174696e6702c41087cb54759c3ae74361e29e72358b75fd01cf0006128e0ebb4334
7	763	1	failed	\\x8500ac756e646f5f737461727465640a02a7617474656d70740105a46e6f746501cf0006128e0ebb4334
8	764	1	failed	\\x8400ae756e646f5f636f6d706c657465640a0205a46e6f746501cf0006128e0ebb4fbc
9	764	1	failed	\\x8300ab636f6d70656e7361746564080601cf0006128e0ebb5011
10	764	1	failed	\\x85000001cf0006128e0ebb501102c410900ecb4127aa384bdafb7e3a44d6181905a76465636c696e6507a0
11	765	1	failed	\\x8500ab737465705f6661696c656409c4dd0193c70013b36275696c74696e733a56616c75654572726f7284a474657874a86465636c696e6564a974726163656261636bd98b54726163656261636b20286d6f737420726563656e742063616c6c206c617374293a0a202046696c652022676f6c64656e2f776f726b666c6f77732e7079222c206c696e652034382c20696e206465636c696e650a2020202072616973652056616c75654572726f7228226465636c696e656422290a56616c75654572726f723a206465636c696e65640aa46172677391c40a01a86465636c696e6564aa6174747269627574657380a7617474656d707401080a01cf0006128e0ebb555a
12	765	1	failed	\\x8300a9756e77696e64696e67a6656e64696e6785a46b696e64a66661696c6564a576616c7565c4dd0193c70013b36275696c74696e733a56616c75654572726f7284a474657874a86465636c696e6564a974726163656261636bd98b54726163656261636b20286d6f737420726563656e742063616c6c206c617374293a0a202046696c652022676f6c64656e2f776f726b666c6f77732e7079222c206c696e652034382c20696e206465636c696e650a2020202072616973652056616c75654572726f7228226465636c696e656422290a56616c75654572726f723a206465636c696e65640aa46172677391c40a01a86465636c696e6564aa6174747269627574657380a573696e63650ba563617573650ba772656163746564c001cf0006128e0ebb5598
13	765	1	failed	\\x8500ac756e646f5f737461727465640a01a7617474656d70740105ac666c616b795f726566756e6401cf0006128e0ebb5598
14	766	1	failed	\\x8700ab756e646f5f6661696c65640a0109c501210193c70013b86275696c74696e733a436f6e6e656374696f6e4572726f7284a474657874a57265736574a974726163656261636bd9d054726163656261636b20286d6f737420726563656e742063616c6c206c617374293a0a202046696c652022676f6c64656e2f776f726b666c6f77732e7079222c206c696e652034342c20696e20666c616b795f726566756e640a20202020666c616b7928290a202046696c652022676f6c64656e2f776f726b666c6f77732e7079222c206c696e652033392c20696e20666c616b790a20202020726169736520436f6e6e656374696f6e4572726f722822726573657422290a436f6e6e656374696f6e4572726f723a2072657365740aa46172677391c40701a57265736574aa6174747269627574657380a7617474656d707401a76375745f6f6666c3a872657472795f6174cf0006128e0ebb694501cf0006128e0ebb66b3
15	766	1	failed	\\x8300a777616974696e67a47472656595a57265747279ac666c616b795f726566756e64cf0006128e0ebb6945c09001cf0006128e0ebb673e
16	766	1	failed	\\x8500ac756e646f5f737461727465640a01a7617474656d70740205ac666c616b795f726566756e6401cf0006128e0ebb6a69
17	767	1	failed	\\x8400ae756e646f5f636f6d706c657465640a0105ac666c616b795f726566756e6401cf0006128e0ebb7188
18	767	1	failed	\\x8500a66661696c656409c4dd0193c70013b36275696c74696e733a56616c75654572726f7284a474657874a86465636c696e6564a974726163656261636bd98b54726163656261636b20286d6f737420726563656e742063616c6c206c617374293a0a202046696c652022676f6c64656e2f776f726b666c6f77732e7079222c206c696e652034382c20696e206465636c696e650a2020202072616973652056616c75654572726f7228226465636c696e656422290a56616c75654572726f723a206465636c696e65640aa46172677391c40a01a86465636c696e6564aa6174747269627574657380a573696e63650ba563617573650b01cf0006128e0ebb71d3
0	768	1	asleep	\\x8900a77374617274656401cf0006128e0ebb8d18a8776f726b666c6f77a7736c6565706572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a7736c6565706572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c41070fd57300ee2b7a396980c0ee8a51ed8a473656564c410fa14b4626e00b3dff76a45af814c1d8d
1	768	1	asleep	\\x8500ac776169745f7374617274656402c410b7c05aa2b1d0b27516616a1b6ba17159a477616974a574696d6572a8646561646c696e65cf000612a22c92ee2001cf0006128e0ebb8e20
2	768	1	asleep	\\x8400a777616974696e67a47472656595a574696d6572c0cf000612a22c92ee20c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70796901cf0006128e0ebb8e20
0	769	1	paused	\\x8900a77374617274656401cf0006128e0ebb9d34a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c41022f37bdb58ea18103ad6aa859dea93aca473656564c41077894c505d17e0ec9a1f6992ab1b9f67
1	769	1	paused	\\x85000001cf0006128e0ebb9fac02c410d82ea59338d21a9b4112c289204e469605a46563686f07a131
2	770	1	paused	\\x84000101cf0006128e0ebba4a0080109c4020101
3	770	1	paused	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ebba509
4	770	1	paused	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70794c01cf0006128e0ebba509
5	771	1	paused	\\x8600a86f70657261746f72a476657262a57061757365a26279a97573657240686f7374a3776879a8616e206175646974a7636f6d6d616e64c4100b2625009f2c9cd9f1694b26e16a80fb01cf0006128e0ebbb0a0
0	772	1	terminated	\\x8900a77374617274656401cf0006128e0ebbb9cfa8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c4100f892f060c89ad4be877b5903e100602a473656564c410ed1b7c51ae443a3d7e0c6c440ef8f3d1
1	772	1	terminated	\\x85000001cf0006128e0ebbbaf802c410d82ea59338d21a9b4112c289204e469605a46563686f07a131
2	773	1	terminated	\\x84000101cf0006128e0ebbbfd1080109c4020101
3	773	1	terminated	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ebbc022
4	773	1	terminated	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70794c01cf0006128e0ebbc022
5	774	1	terminated	\\x8600a86f70657261746f72a476657262a97465726d696e617465a26279a97573657240686f7374a3776879a0a7636f6d6d616e64c410cd6432468f8b4a26daa51c95b839cea701cf0006128e0ebbcc19
6	774	1	terminated	\\x8300aa7465726d696e61746564a3776879a001cf0006128e0ebbcc19
0	775	1	cancelled	\\x8900a77374617274656401cf0006128e0ebbd3e8a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c4105b313579c5a3cc76c1793078e72f23cba473656564c410a0fd0a5da0a96db43e89bee2843fba8f
1	775	1	cancelled	\\x85000001cf0006128e0ebbd49b02c410d82ea59338d21a9b4112c289204e469605a46563686f07a131
2	776	1	cancelled	\\x84000101cf0006128e0ebbd84f080109c4020101
3	776	1	cancelled	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ebbd8a1
4	776	1	cancelled	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70794c01cf0006128e0ebbd8a1
5	777	1	cancelled	\\x8600a86f70657261746f72a476657262a663616e63656ca26279a97573657240686f7374a3776879a0a7636f6d6d616e64c410cb43f55844974a09ff99d495579b732d01cf0006128e0ebbe080
6	777	1	cancelled	\\x8300b063616e63656c5f726571756573746564a3776879a001cf0006128e0ebbe080
7	777	1	cancelled	\\x8300a963616e63656c6c6564a3776879a001cf0006128e0ebbe12a
0	778	1	undecided	\\x8900a77374617274656401cf0006128e0ebbe967a8776f726b666c6f77a8617070726f766572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a8617070726f766572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c41088b233bc34d4e166bfd686c5e4e9282da473656564c41063a9f5f0f4563e5bc7e6414039d8311d
1	778	1	undecided	\\x8700a770726f6d69736502c4105100ad5110e90777390647f9933e3ea804ae6374782e617070726f76616c2330a5746f6b656ed92d705f4d385f787a336a747041624f6573495f5547434d767457464f3675383563366457356b5a574e705a47566ba87175657374696f6ea8536869702069743f080101cf0006128e0ebbea02
2	778	1	undecided	\\x8700ac776169745f7374617274656402c4105100ad5110e90777390647f9933e3ea8030104ae6374782e617070726f76616c2330a477616974a8617070726f76616ca5746f6b656ed92d705f4d385f787a336a747041624f6573495f5547434d767457464f3675383563366457356b5a574e705a47566b01cf0006128e0ebbea02
3	778	1	undecided	\\x8400a777616974696e67a47472656595a8617070726f76616ca8536869702069743fc0d92d705f4d385f787a336a747041624f6573495f5547434d767457464f3675383563366457356b5a574e705a47566b90a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70796e01cf0006128e0ebbea02
0	779	1	decided	\\x8900a77374617274656401cf0006128e0ebbf50aa8776f726b666c6f77a8617070726f766572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a8617070726f766572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c410064cf48eeee6df64ee4189ef0bd46555a473656564c41069307b69d45687ddf01ffbae742712b8
1	779	1	decided	\\x8700a770726f6d69736502c4105100ad5110e90777390647f9933e3ea804ae6374782e617070726f76616c2330a5746f6b656ed92b70574939334467734d503678582d6b7566596e656e352d70536469356a645443725a47566a6157526c5a41a87175657374696f6ea8536869702069743f080101cf0006128e0ebbf5a4
2	779	1	decided	\\x8700ac776169745f7374617274656402c4105100ad5110e90777390647f9933e3ea8030104ae6374782e617070726f76616c2330a477616974a8617070726f76616ca5746f6b656ed92b70574939334467734d503678582d6b7566596e656e352d70536469356a645443725a47566a6157526c5a4101cf0006128e0ebbf5a4
3	779	1	decided	\\x8400a777616974696e67a47472656595a8617070726f76616ca8536869702069743fc0d92b70574939334467734d503678582d6b7566596e656e352d70536469356a645443725a47566a6157526c5a4190a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70796e01cf0006128e0ebbf5a4
4	780	1	decided	\\x8500af70726f6d6973655f736574746c6564a5746f6b656ed92b70574939334467734d503678582d6b7566596e656e352d70536469356a645443725a47566a6157526c5a4109c4370193c70013b0706572647572653a4465636973696f6e83a8617070726f766564c3a26279a97573657240686f7374a7636f6d6d656e74a0a7636f6d6d616e64c410310b169f8000c11adca0c661a79a766601cf0006128e0ebc01c5
5	780	1	decided	\\x8400aa776169745f656e6465640802a6736f757263650401cf0006128e0ebc024b
6	780	1	decided	\\x8300a9636f6d706c6574656409c40201c301cf0006128e0ebc024b
0	781	1	corrected	\\x8900a77374617274656401cf0006128e0ebc112ca8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c410a4404570c0a61a579f07024ebd9d59d7a473656564c410cb832fb2e2d856ae259a49b31aa70296
1	781	1	corrected	\\x85000001cf0006128e0ebc11de02c410d82ea59338d21a9b4112c289204e469605a46563686f07a131
2	782	1	corrected	\\x84000101cf0006128e0ebc1702080109c4020101
3	782	1	corrected	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ebc1792
4	782	1	corrected	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70794c01cf0006128e0ebc1792
5	783	1	corrected	\\x8700a86f70657261746f72a476657262aa7365745f726573756c74a26279a97573657240686f7374a3776879a0a7636f6d6d616e64c410e38411756edb08a196bc6d61a6cb8458a4737465700101cf0006128e0ebc2003
6	783	1	corrected	\\x8500a6766f69646564a3776879aa7365745f726573756c74a77265636f7264739102a667686f7374739001cf0006128e0ebc2003
7	783	1	corrected	\\x870001080109c4020102a8737570706c696564c3a56f7264657202a5636c6f636bcf0006128e0ebc170201cf0006128e0ebc2003
8	783	1	corrected	\\x8300a765786375736564a5736c6f7473910301cf0006128e0ebc2003
9	783	1	corrected	\\x8400ae726573756c745f76657273696f6e0a01a776657273696f6e0101cf0006128e0ebc2888
10	783	1	corrected	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70794c01cf0006128e0ebc2888
0	784	1	fork	\\x8b00a77374617274656401cf0006128e0eb9bcbda8776f726b666c6f77a676616c756573a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a676616c756573c410d5c55f2201cc5a2e0b7c44b8fa87a129a47461677381a473686f70a56e6f727468a56c6576656c02a473656564c410fb601dd1775efbcb2a1fdb4d2a550b15a56e6f6e6365c4107b474803bf58ae3cb5ddae03a2dc3af4a5666f726b7391920ac4106e718eb489e8cbfdbf429ac39d40921c
1	784	1	fork	\\x85000001cf0006128e0eb9bdb502c4104af5c752b7a03c219cb59785dfefd6db05a46563686f07d9375265636569707428616d6f756e743d446563696d616c2827392e393927292c206461793d646174652827323032342d30322d3239272929
2	784	1	fork	\\x84000101cf0006128e0eb9c319080109c44f0193c70013b8676f6c64656e2e776f726b666c6f77733a5265636569707482a6616d6f756e7493c70013a7446563696d616ca4392e3939a364617993c70013a464617465aa323032342d30322d3239
3	784	1	fork	\\x8600a7656d697474656402c4104e8513bdc509e67001c4e2fac740a02509c40a01a868616c6620776179a66e756d62657201080301cf0006128e0eb9c36d
4	784	1	fork	\\x85000001cf0006128e0eb9c36d02c4100ac5e624acf850b23671ad1fd84e81d905a5666c616b7907a0
5	784	1	fork	\\x8200a86c6566745f6f757401cf0006128e0ebc3656
6	784	1	fork	\\x8200a86c6566745f6f757401cf0006128e0ebc3656
7	784	1	fork	\\x8200a86c6566745f6f757401cf0006128e0ebc3656
8	784	1	fork	\\x840001080409c40201c001cf0006128e0eb9d33a
9	784	1	fork	\\x8300a76261727269657202c4108865372e134cd635c08e82c7f048da9501cf0006128e0eb9d36d
10	784	1	fork	\\x8300af626172726965725f72656163686564080901cf0006128e0eb9db49
11	784	1	fork	\\x8700a86f70657261746f7201cf0006128e0ebc3656a476657262a4666f726ba26279a97573657240686f7374a3776879a0a7636f6d6d616e64c410dfd14e93c66d1ba16c3747bb55128902a26f66a676616c756573
19	784	1	values	\\x8700a86f70657261746f72a476657262a4666f726ba26279a97573657240686f7374a3776879a0a7636f6d6d616e64c410dfd14e93c66d1ba16c3747bb55128902a4696e746fa4666f726b01cf0006128e0ebc3656
12	784	1	fork	\\x8500a770726f6d69736502c4105100ad5110e90777390647f9933e3ea8a5746f6b656ed927707a6f776d43757a316b52675f4574753143784d5f4c473458386d656a4c76414b5a6d39796177080c01cf0006128e0ebc40d9
13	784	1	fork	\\x8600ac776169745f7374617274656402c4105100ad5110e90777390647f9933e3ea80301a477616974a770726f6d697365a5746f6b656ed927707a6f776d43757a316b52675f4574753143784d5f4c473458386d656a4c76414b5a6d3979617701cf0006128e0ebc40d9
14	784	1	fork	\\x8500ac776169745f7374617274656402c410b7c05aa2b1d0b27516616a1b6ba17159a477616974a574696d6572a8646561646c696e65cf0006128e0ebd042901cf0006128e0ebc40d9
15	784	1	fork	\\x85000002c4102dbb6c880982ed626e28ddc7dd11b91d05a66c696e67657207a001cf0006128e0ebc40d9
16	785	1	fork	\\x8300aa776169745f656e646564080e01cf0006128e0ebd08af
17	785	1	fork	\\x8300ae776169745f63616e63656c6c65640a0d01cf0006128e0ebd08af
18	786	1	fork	\\x8400ae737465705f63616e63656c6c6564080fa76375745f6f6666c301cf0006128e0ebd0ea3
19	786	1	fork	\\x8300a9636f6d706c6574656409c4e10196c7001093c70013b8676f6c64656e2e776f726b666c6f77733a5265636569707482a6616d6f756e7493c70013a7446563696d616ca4392e3939a364617993c70013a464617465aa323032342d30322d32398193c7001001cb400400000000000094c40100c0c7090140000000000000000092c70011a2c3a993c70013a455554944d92434666633613463632d303264372d343435322d626234352d36306639626438646431373193c70013a86461746574696d65d920323032342d30332d30315430303a30303a30322e3139313031312b30303a3030cb3fb0553ee5d6104001cf0006128e0ebd0f01
0	787	1	edited	\\x8900a77374617274656401cf0006128e0ebd1c3aa8776f726b666c6f77a6656469746564a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6656469746564c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c410745de4af0b869171f0e5afcec33e95eaa473656564c41047e1668c08f53bf13b7c114e6eb86ad7
1	787	1	edited	\\x86000002c410ed8a8f27c5434c07eec3204b0911ba0805a765646974696f6e07a0a86f62736572766573c301cf0006128e0ebd1d0b
2	788	1	edited	\\x840001080109c402010101cf0006128e0ebd2268
3	788	1	edited	\\x85000001cf0006128e0ebd22a902c410d82ea59338d21a9b4112c289204e469605a46563686f07a131
4	789	1	edited	\\x84000101cf0006128e0ebd2ad8080309c4020101
5	789	1	edited	\\x85000001cf0006128e0ebd2ad802c4102e30f7dc8bd4e5193e078e806dd4448905a46e6f746507a131
6	790	1	edited	\\x84000101cf0006128e0ebd3088080509c4020101
7	790	1	edited	\\x8400a77061746368656405a67365636f6e64a6616e73776572c301cf0006128e0ebd3103
8	790	1	edited	\\x85000001cf0006128e0ebd310302c410be50ebfb11b9b96df70a6f5d0cca4ab005a46563686f07a9277061746368656427
9	791	1	edited	\\x84000101cf0006128e0ebd3295080809c40901a770617463686564
10	791	1	edited	\\x8500ac776169745f7374617274656402c410d4a2855a4eab2d22f3b4dde0b9a35d8c05a46e657874a477616974a67369676e616c01cf0006128e0ebd32d2
11	791	1	edited	\\x8400a777616974696e67a47472656595a67369676e616ca46e657874c0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e7079cc8901cf0006128e0ebd32d2
0	792	1	parent	\\x8900a77374617274656401cf0006128e0ebd3ccda8776f726b666c6f77a6706172656e74a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6706172656e74c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c410903ef7665b38587b52ae826ed479d03fa473656564c41059e8602fa90e392d97d4f9d89bca18d2
0	792	1	started	\\x8900a77374617274656401cf0006128e0ebd3f5da8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c41036fbfd4ba8f7b05bc881a01a65d3117ca473656564c4102edf9e9bed4df75e5e205dabda752951
1	792	1	parent	\\x8700ab72756e5f7374617274656402c410d57e13b83ca149d0a0fcefaa591cacce05a677616974657206a77374617274656407a0a26964a77374617274656401cf0006128e0ebd3d4f
2	792	1	parent	\\x8300ae73746172745f616e737765726564080101cf0006128e0ebd3fb2
1	793	1	started	\\x85000001cf0006128e0ebd426902c410d82ea59338d21a9b4112c289204e469605a46563686f07a131
2	793	1	started	\\x8400a67369676e616c05a2676f09c40201c001cf0006128e0ebd43f4
3	793	1	parent	\\x8500ab7369676e616c5f73656e7402c410ab86a5404f8a486a03d5086e9ea1934305a2676f07b2746f202773746172746564272c204e6f6e6501cf0006128e0ebd433c
4	793	1	parent	\\x8400af7369676e616c5f616e737765726564a574616b656ec3080301cf0006128e0ebd4415
3	793	1	started	\\x8300a777617463686564a77761746368657292a6706172656e740501cf0006128e0ebd44db
5	793	1	parent	\\x8700ad6368696c645f7374617274656402c41056177af51d137a2c4358b2a3a265f98f05a677616974657206a77374617274656407a0a26964a77374617274656401cf0006128e0ebd4453
6	793	1	parent	\\x8400a777616974696e67a47472656595a56368696c64a773746172746564c0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70797501cf0006128e0ebd4453
4	794	1	started	\\x840001080109c402010101cf0006128e0ebd5622
5	794	1	started	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ebd5672
6	794	1	started	\\x8500aa776169745f656e646564080505a2676fa6736f757263650201cf0006128e0ebd5672
7	794	1	started	\\x8300a9636f6d706c6574656409c40201c001cf0006128e0ebd5672
7	794	1	parent	\\x8500ab6368696c645f656e646564a6737461747573a9636f6d706c6574656409c40201c0080501cf0006128e0ebd5825
0	794	1	child	\\x8b00a77374617274656401cf0006128e0ebd5d5aa8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c410e49b1e8797c8e2dc714aa693b4113168a473656564c4105a29089190d0fa49c15af22ef49e555ca6706172656e74a6706172656e74a877617463686572739192a6706172656e7408
8	794	1	parent	\\x8700ad6368696c645f7374617274656402c4101e069bec0d996b5430ba5def06e4760805a677616974657206a56368696c6407a0a26964a56368696c6401cf0006128e0ebd5a3c
9	794	1	parent	\\x8400a777616974696e67a47472656595a56368696c64a56368696c64c0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70797601cf0006128e0ebd5a3c
1	794	1	child	\\x85000001cf0006128e0ebd5e4702c410d82ea59338d21a9b4112c289204e469605a46563686f07a131
2	795	1	child	\\x84000101cf0006128e0ebd6d20080109c4020101
3	795	1	child	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ebd6d91
4	795	1	child	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70794c01cf0006128e0ebd6d91
0	796	1	fixed	\\x8900a77374617274656401cf0006128e0ebd7ad6a8776f726b666c6f77a56275676779a776657273696f6e0109c40b0193c7001092c700100280a66f726967696e92a56275676779c410ce9eed650c376f4ba74ad9755bb26a11a56c6576656c02a56e6f6e6365c41048fd84afc314fbae318c7edefbfa5373a473656564c410ef373baf7bbccebfea72e3108d17735e
1	796	1	fixed	\\x8300a76261727269657202c4108865372e134cd635c08e82c7f048da9501cf0006128e0ebd7b6f
2	796	1	fixed	\\x8700a7656d697474656402c4104e8513bdc509e67001c4e2fac740a02504a86272616e6368233009c4020100a66e756d62657201080201cf0006128e0ebd7b6f
3	796	1	fixed	\\x8400a668616c746564a6726561736f6ea56572726f72a664657461696cda010752756e20276669786564272069732068616c74656420286572726f72293a2074686520776f726b666c6f772773206f776e20636f64652072616973656420496e6465784572726f723a206c69737420696e646578206f7574206f662072616e67652e0a2020617420676f6c64656e2f776f726b666c6f77732e70793a3135310a2020202072657475726e205b5d5b305d20696620756e74696c203e2045444954494f4e20656c7365204e6f6e650a546f20676f206f6e3a0a20202d206669782074686520636f646520616e64207374617274207468652070726f6772616d20616761696e3b207468652072756e20676f6573206f6e2066726f6d2077686572652069742077617301cf0006128e0ebd7b6f
0	797	1	halted	\\x8900a77374617274656401cf0006128e0ebd88f4a8776f726b666c6f77a56275676779a776657273696f6e0109c40b0193c7001092c700100380a66f726967696e92a56275676779c410a3cf97fa3621b3d2acc805da5f50fd35a56c6576656c02a56e6f6e6365c410698d003ac4ae0171a3357398ee777918a473656564c4106c80ba7b556da72266f19691215f3199
1	797	1	halted	\\x8300a76261727269657202c4108865372e134cd635c08e82c7f048da9501cf0006128e0ebd8995
2	797	1	halted	\\x8700a7656d697474656402c4104e8513bdc509e67001c4e2fac740a02504a86272616e6368233009c4020100a66e756d62657201080201cf0006128e0ebd8995
3	797	1	halted	\\x8400a668616c746564a6726561736f6ea56572726f72a664657461696cda010852756e202768616c746564272069732068616c74656420286572726f72293a2074686520776f726b666c6f772773206f776e20636f64652072616973656420496e6465784572726f723a206c69737420696e646578206f7574206f662072616e67652e0a2020617420676f6c64656e2f776f726b666c6f77732e70793a3135310a2020202072657475726e205b5d5b305d20696620756e74696c203e2045444954494f4e20656c7365204e6f6e650a546f20676f206f6e3a0a20202d206669782074686520636f646520616e64207374617274207468652070726f6772616d20616761696e3b207468652072756e20676f6573206f6e2066726f6d2077686572652069742077617301cf0006128e0ebd8995
0	798	1	stuck	\\x8900a77374617274656401cf0006128e0ebd9256a8776f726b666c6f77a5737475636ba776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a5737475636bc410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c410a6588385ef01ce84022b03480ea9787ba473656564c410a5a98c996d719c603ca75f6e87bdfdd8
1	798	1	stuck	\\x85000001cf0006128e0ebd930402c410c084abdb69aebfcf82391b45e946211b05aa756e73746f7261626c6507a0
2	799	1	stuck	\\x8600af737465705f756e73746f7261626c650a0109c503150193c70013b3706572647572653a456e636f64654572726f7284a474657874d9b174686520726573756c742063616e6e6f742062652073746f7265643a20697420697320616e20696e7374616e6365206f66206f626a6563742e2055736520706c61696e2064617461206f7220612064617461636c61737320696e73746561642c206f7220746561636820706572647572652074686520636c617373207769746820706572647572652e7265676973746572286f626a6563742c20656e636f64653d2e2e2e2c206465636f64653d2e2e2e29a974726163656261636bda016e54726163656261636b20286d6f737420726563656e742063616c6c206c617374293a0a202046696c652022706572647572652f5f7265706c61792f6a6f62732e7079222c206c696e65203135392c20696e2066696e6973680a2020202072657475726e20656e636f64652876616c75652c202274686520726573756c7422290a20202020202020202020205e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e0a706572647572652e456e636f64654572726f723a2074686520726573756c742063616e6e6f742062652073746f7265643a20697420697320616e20696e7374616e6365206f66206f626a6563742e2055736520706c61696e2064617461206f7220612064617461636c61737320696e73746561642c206f7220746561636820706572647572652074686520636c617373207769746820706572647572652e7265676973746572286f626a6563742c20656e636f64653d2e2e2e2c206465636f64653d2e2e2e290aa46172677391c4b401d9b174686520726573756c742063616e6e6f742062652073746f7265643a20697420697320616e20696e7374616e6365206f66206f626a6563742e2055736520706c61696e2064617461206f7220612064617461636c61737320696e73746561642c206f7220746561636820706572647572652074686520636c617373207769746820706572647572652e7265676973746572286f626a6563742c20656e636f64653d2e2e2e2c206465636f64653d2e2e2e29aa6174747269627574657380a7617474656d707401a76375745f6f6666c301cf0006128e0ebd999d
3	799	1	stuck	\\x8600a668616c746564a6726561736f6ea66d6973757365a664657461696cda01f052756e2027737475636b272069732068616c74656420286d6973757365293a207374657020756e73746f7261626c6528292c207265636f726420312c2072616e2c206275742074686520726573756c742063616e6e6f742062652073746f7265643a20697420697320616e20696e7374616e6365206f66206f626a6563742e2055736520706c61696e2064617461206f7220612064617461636c61737320696e73746561642c206f7220746561636820706572647572652074686520636c617373207769746820706572647572652e7265676973746572286f626a6563742c20656e636f64653d2e2e2e2c206465636f64653d2e2e2e292e0a2020617420676f6c64656e2f776f726b666c6f77732e70793a3135390a2020202072657475726e20287969656c64206374782e7374657028756e73746f7261626c6529290a546f20676f206f6e3a0a20202d20737570706c792074686520726573756c742c20776974682072756e2e7365745f726573756c7428312c2076616c756529206f72206070657264757265207365742d726573756c7420737475636b2031204a534f4e600a20202d2066697820746865207374657020616e642072756e20697420616761696e2c20776974682072756e2e726573756d652829206f7220607065726475726520726573756d6520737475636b60a6737469636b79c3a4736c6f740101cf0006128e0ebd99da
0	800	1	undoing	\\x8900a77374617274656401cf0006128e0ebda256a8776f726b666c6f77a7756e646f696e67a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a7756e646f696e67c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c4108b6e81fcfdefe1888d9760f4381a1b8ca473656564c41000591dc323c851806a256adc31889109
1	800	1	undoing	\\x8600a9756e646f5f6f77656402c4101c33fc568466f366c7051116f9b0c87a05a46e6f7465a4756e646f83a46e616d65a46e6f7465a66d6f64756c65b0676f6c64656e2e776f726b666c6f7773a576616c7565c40f0193c7001092c70010a46f77656480080101cf0006128e0ebda2df
2	800	1	undoing	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ebda2df
3	800	1	undoing	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e7079ccab01cf0006128e0ebda2df
0	801	1	unreadable	\\x8900a77374617274656401cf0006128e0ebdab00a8776f726b666c6f77aa756e7265616461626c65a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92aa756e7265616461626c65c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c4102f005073a1132a1b6a8dde7a28096eb8a473656564c410a50d90d58e257ff4742c1accb5dbafb4
1	801	1	unreadable	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ebdabae
2	801	1	unreadable	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e7079cc9001cf0006128e0ebdabae
3	802	1	unreadable	\\x8500a67369676e616c05a2676f09c42c0193c70013b8676f6c64656e2e776f726b666c6f77733a52656d6f76656482a6616d6f756e7400a364617900a7636f6d6d616e64c41054961804855ed751655cc69cd5cd84ca01cf0006128e0ebdb288
4	802	1	unreadable	\\x8400a668616c746564a6726561736f6eab756e6465636f6461626c65a664657461696cda024352756e2027756e7265616461626c65272069732068616c7465642028756e6465636f6461626c65293a20746865207369676e616c2027676f272c207265636f726420332c2063616e6e6f742062652072656275696c743a20746865207265636f7264656420636c6173732027676f6c64656e2e776f726b666c6f77732e52656d6f76656427206973206e6f74206c6f6164656420696e20746869732070726f636573732c206f72206973206e6f206c6f6e676572206f6e6520746861742063616e2062652073746f7265642e20496d706f727420697473206d6f64756c653b206f722c206966206974207761732072656e616d6564206f72206d6f7665642c2063616c6c20706572647572652e7265676973746572284e6577436c6173732c207761733d5b27676f6c64656e2e776f726b666c6f77732e52656d6f766564275d292e0a2020617420676f6c64656e2f776f726b666c6f77732e70793a3134340a2020202072657475726e20287969656c6420676f2863747829290a546f20676f206f6e3a0a20202d20696d706f72742074686520636c61737320616761696e3b206966206974207761732072656e616d6564206f72206d6f7665642c2063616c6c20706572647572652e7265676973746572284e6577436c6173732c207761733d5b6f6c645f6e616d655d290a20202d207365742069742061736964652c20776974682072756e2e726573756d65286163636570743d5472756529206f7220607065726475726520726573756d6520756e7265616461626c65202d2d6163636570746001cf0006128e0ebdb2de
5	803	1	unreadable	\\x8700a86f70657261746f72a476657262a6726573756d65a26279a97573657240686f7374a3776879a0a7636f6d6d616e64c41081200badb5bfc9c609af5685d95f670ea46d6f6465a661636365707401cf0006128e0ebdbbd7
6	804	1	unreadable	\\x8400b07369676e616c5f7365745f617369646505a2676fa6736f757263650301cf0006128e0ebdbc2a
7	804	1	unreadable	\\x8200a8616363657074656401cf0006128e0ebdbc2a
8	804	1	unreadable	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e7079cc9001cf0006128e0ebdbc2a
4	811	2	fixed	\\x8200af626172726965725f726573756d656401cf0006128e0ebeb902
5	812	2	fixed	\\x8300af626172726965725f72656163686564080101cf0006128e0ebf0547
6	812	2	fixed	\\x8300a9636f6d706c6574656409c40701a5666978656401cf0006128e0ebf05d7
12	813	2	edited	\\x8500a67369676e616c05a46e65787409c40201c0a7636f6d6d616e64c410fa7954311f9a0f9bae89181ff0345dd701cf0006128e0ebf187b
13	813	2	edited	\\x8500a5616c696173a4736c6f7403a8737465705f6b6579c4101e618a8a56356088598fe5aef41d8a22a46b657074c41083cbc3b8405f4af4baa9ee0fa659369c01cf0006128e0ebf18ef
14	814	2	edited	\\x8400a668616c746564a6726561736f6ead776f726c645f6368616e676564a664657461696cda01cd52756e2027656469746564272069732068616c7465642028776f726c645f6368616e676564293a207468652072756e2072656c696573206f6e20776861742065646974696f6e28292072657475726e65642c20616e64207468617420686173206368616e6765642e0a2020617420676f6c64656e2f776f726b666c6f77732e70793a3133320a202020207969656c64206374782e6f6273657276652865646974696f6e290a20207265636f726465643a2020310a20206e6f773a20202020202020320a546f20676f206f6e3a0a20202d20707574206974206261636b206173206974207761732c207468656e2072756e2e726573756d652829206f7220607065726475726520726573756d6520656469746564600a20202d20676f206f6e207769746820746865207265636f726465642076616c75652c20776974682072756e2e726573756d65286163636570743d5472756529206f7220607065726475726520726573756d6520656469746564202d2d616363657074600a20202d207374617274206f7665722066726f6d20746865206f62736572766174696f6e2c20776974682072756e2e726577696e64283129206f7220607065726475726520726577696e642065646974656420316001cf0006128e0ebf2333
15	815	2	edited	\\x8700a86f70657261746f72a476657262a6726573756d65a26279a97573657240686f7374a3776879a0a7636f6d6d616e64c410b4a88c502710396b19b6d8fe521220b0a46d6f6465a661636365707401cf0006128e0ebf3489
16	816	2	edited	\\x8300a765786375736564a5736c6f747392050801cf0006128e0ebf352b
17	817	2	edited	\\x8500a86f62736572766564a4736c6f740105a765646974696f6e09c402010201cf0006128e0ebf474f
18	817	2	edited	\\x8200a8616363657074656401cf0006128e0ebf474f
19	817	2	edited	\\x85000002c4101d893bd74ff1e5d518af3122e444a6c905a46e6f746507a13201cf0006128e0ebf474f
20	818	2	edited	\\x840001081309c402010201cf0006128e0ebf62f4
21	818	2	edited	\\x8500aa776169745f656e646564080a05a46e657874a6736f757263650c01cf0006128e0ebf634c
22	819	2	edited	\\x85000002c4105e47beaea452367604abd2bf598d1ea905a46563686f07a72761667465722701cf0006128e0ebf695f
23	820	2	edited	\\x840001081609c40701a5616674657201cf0006128e0ebf6c10
24	820	2	edited	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ebf6c3f
25	820	2	edited	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e7079cc8b01cf0006128e0ebf6c3f
0	821	2	cut off	\\x8900a77374617274656401cf0006128e0ebf8228a8776f726b666c6f77a76375745f6f6666a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a76375745f6f6666c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c4105ffe5236dc0d5c2f23a1916f1a81f026a473656564c4106743525cbd0c0fd931603fff88a303b4
1	821	2	cut off	\\x85000001cf0006128e0ebf830e02c410482b4e2c31002613f82f3c3fd727c10a05a57374616c6c07a0
4	822	2	undoing	\\x8600a86f70657261746f72a476657262a663616e63656ca26279a97573657240686f7374a3776879a0a7636f6d6d616e64c4106b7d5cb925b936880f30673a2447883d01cf0006128e0ebf8eaa
5	822	2	undoing	\\x8300b063616e63656c5f726571756573746564a3776879a001cf0006128e0ebf8eaa
6	822	2	undoing	\\x8300a9756e77696e64696e67a6656e64696e6782a46b696e64a963616e63656c6c6564a3776879a001cf0006128e0ebf8f17
7	822	2	undoing	\\x8500ac756e646f5f737461727465640a01a7617474656d70740105a46e6f746501cf0006128e0ebf8f17
0	823	2	withdrawn	\\x8900a77374617274656401cf0006128e0ebf9bb4a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c410ead8918bfe7c82f5329f327a4552903aa473656564c410b66c90acff898defdd933f5e6c6563ae
1	823	2	withdrawn	\\x85000001cf0006128e0ebf9c4902c410d82ea59338d21a9b4112c289204e469605a46563686f07a131
8	824	2	undoing	\\x8300ae756e646f5f77697468647261776e0a0101cf0006128e0ebf8f17
2	824	2	withdrawn	\\x8300ae737465705f77697468647261776e0a0101cf0006128e0ebf9c49
\.
COPY golden_plain.streams (id, seq, slot, state, wake, grp, created, updated, base, mark, unconfirmed) FROM stdin;
read	1	7	5	\N	1 waiter	1709251201950262	1709251201955627	0	6	0
values	3	6	5	\N	1 values	1709251201973437	1709251202033016	0	18	0
first in line	4	12	2	\N	1 waiter	1709251202037456	1709251202040546	0	6	0
second in line	6	13	0	\N	1 waiter	1709251202045489	1709251202045489	0	0	0
0071756575652074696c6c73	5	4	253	\N		1709251202037926	1709251202045692	0	0	0
007175657565207374657073	8	4	253	\N		1709251202048605	1709251202059790	0	0	0
rounds	7	4	2	\N	1 rounds	1709251202047234	1709251202059548	8	8	0
007363686564756c6520796561726c79	9	3	252	1735729200000000		1709251202064094	1709251202064094	0	0	0
unreadable	27	5	2	\N	1 unreadable	1709251202231040	1709251202235434	0	8	0
failed	10	7	6	\N	1 declined	1709251202066926	1709251202085331	0	18	0
asleep	11	13	2	1709337602092576	1 sleeper	1709251202092312	1709251202092576	0	2	0
paused	12	11	3	\N	1 waiter	1709251202096436	1709251202101408	0	4	0
terminated	13	0	8	\N	1 waiter	1709251202103759	1709251202108441	0	6	0
cancelled	14	7	7	\N	1 waiter	1709251202110440	1709251202113834	0	7	0
undecided	15	9	2	\N	1 approver	1709251202115943	1709251202116098	0	3	0
decided	16	10	5	\N	1 approver	1709251202118922	1709251202122315	0	6	0
corrected	17	15	2	\N	1 waiter	1709251202126124	1709251202132104	0	10	0
fork	18	10	5	\N	1 values	1709251202135638	1709251202191105	0	19	0
started	21	10	5	\N	1 waiter	1709251202203485	1709251202209394	0	7	0
parent	20	15	2	\N	1 parent	1709251202202829	1709251202210364	0	9	0
child	22	9	2	\N	1 waiter	1709251202211162	1709251202215313	0	4	0
halted	24	13	4	\N	1 buggy	1709251202222324	1709251202222485	0	3	0
stuck	25	6	4	\N	1 stuck	1709251202224726	1709251202226650	0	3	0
fixed	23	2	5	\N	1 buggy	1709251202218710	1709251202319831	0	6	0
edited	19	1	2	\N	1 edited	1709251202194490	1709251202346047	0	25	0
cut off	28	4	1	\N	1 cut_off	1709251202351656	1709251202351886	0	0	0
undoing	26	13	1	\N	1 undoing	1709251202228822	1709251202354967	0	6	0
withdrawn	29	14	1	\N	1 waiter	1709251202358196	1709251202358345	0	0	0
\.
COPY golden_plain.workers (token, epoch, shift, "position", expires, groups, outlines) FROM stdin;
\.
COPY golden_plain.writers (epoch, token, name) FROM stdin;
1	40deba63-a742-4649-b31f-521468656f65	host:18764
2	8d90122a-7b75-478b-b448-5f3b3c9d20ec	host:18764
\.
COPY golden_signed.feeds (name, xid, bookmark) FROM stdin;
books	838	\\x8200a8626f6f6b6d61726ba66669656c64739393cd0341a00093cd0346a000cf0006128e0ec425c4
\.
COPY golden_signed.format (version, shift, removals) FROM stdin;
1	0	1
\.
COPY golden_signed.held (index, xid, epoch, stream, data, seq, removed, last) FROM stdin;
0	841	1	purged	\\x8a00a77374617274656401cf0006128e0ec43164a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c410e16d4e8afa840c5f19f96b9325a7dfc8a473656564c41021387733b216a6a121eeb23a1e0e4500a47365616cc424b4e686da0000000000000000000000000000000051be2872b40dc6197845bf95f3440a3f	3	844	842
1	841	1	purged	\\x8600a67369676e616c05a2676f09c40201c0a7636f6d6d616e64c41077da838e0cea61c0c02fcfc54562c64b01cf0006128e0ec43164a47365616cc424b4e686da51be2872b40dc6197845bf95f3440a3fbafa68a1759bb009873828a3f285eaa3	3	844	842
2	841	1	purged	\\x86000001cf0006128e0ec432ce02c410d82ea59338d21a9b4112c289204e469605a46563686f07a131a47365616cc424b4e686dabafa68a1759bb009873828a3f285eaa3d49c87b6c422a0f2b63ebe5a5cb24942	3	844	842
3	842	1	purged	\\x85000101cf0006128e0ec43832080209c4020101a47365616cc424b4e686dad49c87b6c422a0f2b63ebe5a5cb24942ef1e56c06ed95841ff89134fa0b7e708	3	844	842
4	842	1	purged	\\x8600ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ec4396ba47365616cc424b4e686daef1e56c06ed95841ff89134fa0b7e708038d36c1e285b141f3eec532e8d4d8d1	3	844	842
5	842	1	purged	\\x8600aa776169745f656e646564080405a2676fa6736f757263650101cf0006128e0ec4396ba47365616cc424b4e686da038d36c1e285b141f3eec532e8d4d8d14b5dbd10b3c77aab723ab39bcac3082b	3	844	842
6	842	1	purged	\\x8400a9636f6d706c6574656409c40201c001cf0006128e0ec4396ba47365616cc424b4e686da4b5dbd10b3c77aab723ab39bcac3082b829dde8301e2975296c00c115830c706	3	844	842
\.
COPY golden_signed.inbox (id, target, slot, grp, body, sender, call, reply) FROM stdin;
\.
COPY golden_signed.leases (grp, slot, token) FROM stdin;
\.
COPY golden_signed.purges (command, seq, noted) FROM stdin;
\\x3621358243df5e25252d08efaf29e781	3	2026-12-26 09:10:17.332191+00
\.
COPY golden_signed.records (index, xid, epoch, stream, data) FROM stdin;
0	829	1	007369676e65642038653736306333346535633364666265	\\x80
0	835	1	read	\\x8a00a77374617274656401cf0006128e0ec3db62a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c41046809a717e4fda13735382b55b00ab04a473656564c41027cb220df331fd3257ae6aeb61d15178a47365616cc424b4e686da000000000000000000000000000000000f750f9470fd6f4b11fdbe5347a2f579
1	835	1	read	\\x8600a67369676e616c05a2676f09c40701a56561726c79a7636f6d6d616e64c41094d3ed024d6a4b36aa787036e056c1d901cf0006128e0ec3db62a47365616cc424b4e686da0f750f9470fd6f4b11fdbe5347a2f579fbb499ed6eb30062fb164b36efc4bf0b
2	835	1	read	\\x86000001cf0006128e0ec3dc9e02c410d82ea59338d21a9b4112c289204e469605a46563686f07a131a47365616cc424b4e686dafbb499ed6eb30062fb164b36efc4bf0b35018591ad46f37dd9a06c777f77b696
3	836	1	read	\\x85000101cf0006128e0ec3e2c5080209c4020101a47365616cc424b4e686da35018591ad46f37dd9a06c777f77b6969e22df09e67d55bebe53359fd7b724c2
4	836	1	read	\\x8600ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ec3e389a47365616cc424b4e686da9e22df09e67d55bebe53359fd7b724c2702f61c8ad4482e11ddf40fcd78b11a5
5	836	1	read	\\x8600aa776169745f656e646564080405a2676fa6736f757263650101cf0006128e0ec3e389a47365616cc424b4e686da702f61c8ad4482e11ddf40fcd78b11a5b60031726553464d3cb4437514ace520
6	836	1	read	\\x8400a9636f6d706c6574656409c40701a56561726c7901cf0006128e0ec3e389a47365616cc424b4e686dab60031726553464d3cb4437514ace520adfcfd071a06d16510305d55c4f6bcaf
0	845	1	values	\\x8b00a77374617274656401cf0006128e0ec46219a8776f726b666c6f77a676616c756573a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a676616c756573c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c4102bcfd4d95f71986fdd95d5c57c87650ba473656564c410d145ee9eb47708490ba5e53c57d961bca47461677381a473686f70a56e6f727468a47365616cc424b4e686da00000000000000000000000000000000c40a99a9f36605c6697c0646e30a5bf6
1	845	1	values	\\x86000001cf0006128e0ec463f402c4104af5c752b7a03c219cb59785dfefd6db05a46563686f07d9375265636569707428616d6f756e743d446563696d616c2827392e393927292c206461793d646174652827323032342d30322d3239272929a47365616cc424b4e686dac40a99a9f36605c6697c0646e30a5bf6070050f0e43cf60f6727d1514818ac10
2	846	1	values	\\x85000101cf0006128e0ec468ea080109c44f0193c70013b8676f6c64656e2e776f726b666c6f77733a5265636569707482a6616d6f756e7493c70013a7446563696d616ca4392e3939a364617993c70013a464617465aa323032342d30322d3239a47365616cc424b4e686da070050f0e43cf60f6727d1514818ac1026173764de396d4ef90c939f7e3947b7
3	846	1	values	\\x8700a7656d697474656402c4104e8513bdc509e67001c4e2fac740a02509c40a01a868616c6620776179a66e756d62657201080301cf0006128e0ec469b1a47365616cc424b4e686da26173764de396d4ef90c939f7e3947b7d1194d66706ca7d5fb864eaff12b5e8d
4	846	1	values	\\x86000001cf0006128e0ec469b102c4100ac5e624acf850b23671ad1fd84e81d905a5666c616b7907a0a47365616cc424b4e686dad1194d66706ca7d5fb864eaff12b5e8d4caf87658a56f3b86a0f0ddfded0a6ca
5	847	1	values	\\x8800ab737465705f6661696c65640a0409c4de0193c70013b86275696c74696e733a436f6e6e656374696f6e4572726f7284a474657874a57265736574a974726163656261636bd98d54726163656261636b20286d6f737420726563656e742063616c6c206c617374293a0a202046696c652022676f6c64656e2f776f726b666c6f77732e7079222c206c696e652033392c20696e20666c616b790a20202020726169736520436f6e6e656374696f6e4572726f722822726573657422290a436f6e6e656374696f6e4572726f723a2072657365740aa46172677391c40701a57265736574aa6174747269627574657380a7617474656d707401a76375745f6f6666c3a872657472795f6174cf0006128e0ec4762001cf0006128e0ec4727ba47365616cc424b4e686da4caf87658a56f3b86a0f0ddfded0a6cae254e3f4e5d8231aa56db200022e7d32
6	847	1	values	\\x8500a777616974696e67a47472656595a57265747279a5666c616b79cf0006128e0ec47620c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70795301cf0006128e0ec47351a47365616cc424b4e686dae254e3f4e5d8231aa56db200022e7d3245741f8c5da29ba609ff35e44e844ab8
7	848	1	values	\\x8600000a04a7617474656d70740205a5666c616b7901cf0006128e0ec476f1a47365616cc424b4e686da45741f8c5da29ba609ff35e44e844ab8dd49bbeb2ed0e9ccbcc538f55f127fba
8	849	1	values	\\x850001080409c40201c001cf0006128e0ec481eea47365616cc424b4e686dadd49bbeb2ed0e9ccbcc538f55f127fba41abcef813443170794939f6928575ea
9	849	1	values	\\x8400a76261727269657202c4108865372e134cd635c08e82c7f048da9501cf0006128e0ec482a6a47365616cc424b4e686da41abcef813443170794939f6928575ea0a3d187b9d46709badc1ec95b0122f63
10	850	1	values	\\x8400af626172726965725f72656163686564080901cf0006128e0ec485e6a47365616cc424b4e686da0a3d187b9d46709badc1ec95b0122f638a66ef15e7d86f0f7aa82482cfdfcae6
11	850	1	values	\\x8600a770726f6d69736502c4105100ad5110e90777390647f9933e3ea8a5746f6b656ed9297066704d4b415f556d58393879554a544a306f4e725169527a376e6676396c4d5f646d46736457567a080b01cf0006128e0ec4863ca47365616cc424b4e686da8a66ef15e7d86f0f7aa82482cfdfcae65af75ecbd6a18993ae4d6b519dcddb9c
12	850	1	values	\\x8700ac776169745f7374617274656402c4105100ad5110e90777390647f9933e3ea80301a477616974a770726f6d697365a5746f6b656ed9297066704d4b415f556d58393879554a544a306f4e725169527a376e6676396c4d5f646d46736457567a01cf0006128e0ec4863ca47365616cc424b4e686da5af75ecbd6a18993ae4d6b519dcddb9cd0578ef1167a1878ca01f97b22066afc
13	850	1	values	\\x8600ac776169745f7374617274656402c410b7c05aa2b1d0b27516616a1b6ba17159a477616974a574696d6572a8646561646c696e65cf0006128e0ec5498c01cf0006128e0ec4863ca47365616cc424b4e686dad0578ef1167a1878ca01f97b22066afc1b28467808dd72a5da8e2e49f4db0968
14	850	1	values	\\x86000002c4102dbb6c880982ed626e28ddc7dd11b91d05a66c696e67657207a001cf0006128e0ec4863ca47365616cc424b4e686da1b28467808dd72a5da8e2e49f4db09685613cdf039dafe1dcd3c56bbe73c5597
15	851	1	values	\\x8400aa776169745f656e646564080d01cf0006128e0ec54b26a47365616cc424b4e686da5613cdf039dafe1dcd3c56bbe73c55970476b956956858fa0851d3f6ef523ca8
16	851	1	values	\\x8400ae776169745f63616e63656c6c65640a0c01cf0006128e0ec54b26a47365616cc424b4e686da0476b956956858fa0851d3f6ef523ca8af9e13a8cd571e6c3e3ed850580da606
17	852	1	values	\\x8500ae737465705f63616e63656c6c6564080ea76375745f6f6666c301cf0006128e0ec552eca47365616cc424b4e686daaf9e13a8cd571e6c3e3ed850580da6068ab520bca86b9e4d36d5f675a1acbe3e
18	852	1	values	\\x8400a9636f6d706c6574656409c4e10196c7001093c70013b8676f6c64656e2e776f726b666c6f77733a5265636569707482a6616d6f756e7493c70013a7446563696d616ca4392e3939a364617993c70013a464617465aa323032342d30322d32398193c7001001cb400400000000000094c40100c0c7090140000000000000000092c70011a2c3a993c70013a455554944d92464356437383238662d333033342d343938662d626538652d64303137303239306264633293c70013a86461746574696d65d920323032342d30332d30315430303a30303a30322e3733323738302b30303a3030cb3fbd185305adc48001cf0006128e0ec553fca47365616cc424b4e686da8ab520bca86b9e4d36d5f675a1acbe3e9aa37790a457f0cb59bf1eda64521438
0	853	1	first in line	\\x8b00a77374617274656401cf0006128e0ec56910a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c410cb6ebe5768b9f4dee94668ab12ea224ea473656564c41091a3ca340a5a333fffb3e019a705f7fba5717565756594a574696c6c739401c0c0c0c0ce80000000a47365616cc424b4e686da00000000000000000000000000000000644b04468f993b679aac3c81e548b29b
1	853	1	first in line	\\x8500a671756575656401cf0006128e0ec5691005a574696c6c73a6686f6c646572c400a47365616cc424b4e686da644b04468f993b679aac3c81e548b29b7db93c09182a0244d759f1676f5a2d83
0	853	1	0071756575652074696c6c73	\\x8400a66c696d697473a66c696d6974739401c0c0c001cf0006128e0ec56c12a47365616cc424b4e686da000000000000000000000000000000006120dd1cce0cdc14a8adbf01b7990541
1	853	1	0071756575652074696c6c73	\\x8600a66a6f696e6564a46974656d92ad666972737420696e206c696e6501a6686f6c646572c400a472616e6bce8000000001cf0006128e0ec56c2ba47365616cc424b4e686da6120dd1cce0cdc14a8adbf01b7990541964e70af5f9a7f8ef83178244a9daafe
2	854	1	first in line	\\x8500a861646d697474656405a574696c6c73a6686f6c646572c40001cf0006128e0ec5735ca47365616cc424b4e686da7db93c09182a0244d759f1676f5a2d83d4301e3c9b0f2a3ef90284c18d44862d
2	854	1	0071756575652074696c6c73	\\x8400a76772616e746564a46974656d92ad666972737420696e206c696e650101cf0006128e0ec56d23a47365616cc424b4e686da964e70af5f9a7f8ef83178244a9daafe1cbaa3d573bec6c6be08edb55aa994ac
3	855	1	first in line	\\x86000001cf0006128e0ec5748402c410d82ea59338d21a9b4112c289204e469605a46563686f07a131a47365616cc424b4e686dad4301e3c9b0f2a3ef90284c18d44862d336a39418f123f0109bbea8d09f4a61f
4	856	1	first in line	\\x85000101cf0006128e0ec57acd080309c4020101a47365616cc424b4e686da336a39418f123f0109bbea8d09f4a61f6eecee95584820e5c489cde270b9e5b1
5	856	1	first in line	\\x8600ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ec57b37a47365616cc424b4e686da6eecee95584820e5c489cde270b9e5b104ead45676eca5ff4fccc0eb293f75a8
6	856	1	first in line	\\x8500a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70794c01cf0006128e0ec57b37a47365616cc424b4e686da04ead45676eca5ff4fccc0eb293f75a839b2904bc1a41d587b3ab224c7ce6ad5
0	857	1	second in line	\\x8b00a77374617274656401cf0006128e0ec59258a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c410d52be70f907eb93e1f9e3867035de343a473656564c410b1200ac3b18a9dcf1a343de9eb2ab202a5717565756594a574696c6c739401c0c0c0c0ce80000000a47365616cc424b4e686da00000000000000000000000000000000f226e3153096a988308cbea3bfae6718
1	857	1	second in line	\\x8500a671756575656401cf0006128e0ec5925805a574696c6c73a6686f6c646572c400a47365616cc424b4e686daf226e3153096a988308cbea3bfae6718c62fc6ad1c887f39679cd42ac7a9a46d
3	857	1	0071756575652074696c6c73	\\x8600a66a6f696e6564a46974656d92ae7365636f6e6420696e206c696e6501a6686f6c646572c400a472616e6bce8000000001cf0006128e0ec592b4a47365616cc424b4e686da1cbaa3d573bec6c6be08edb55aa994ac6c7d41180a4c4496f3b366e58422a1f5
0	858	1	rounds	\\x8a00a77374617274656401cf0006128e0ec599b2a8776f726b666c6f77a6726f756e6473a776657273696f6e0109c40b0193c7001092c700100180a66f726967696e92a6726f756e6473c410807b8ccbf6a43ea7be836254cbfa99dca56c6576656c02a56e6f6e6365c410b1f15e7f17fdfedb53df8700e4b252e3a473656564c4107e1a6527faa946b3f9f92ff42031e2bfa47365616cc424b4e686da00000000000000000000000000000000d5892d478388dfe546799c99d70c0cb9
1	858	1	rounds	\\x8500a671756575656405a57374657073a6686f6c646572c41083cbc3b8405f4af4baa9ee0fa659369c01cf0006128e0ec59aa8a47365616cc424b4e686dad5892d478388dfe546799c99d70c0cb91eb768c8ab96f52bc490e08175153d77
2	858	1	rounds	\\x8500a777616974696e67a47472656595a57175657565a57374657073c0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70797b01cf0006128e0ec59aa8a47365616cc424b4e686da1eb768c8ab96f52bc490e08175153d779e7bd6ecaf38a94bbcd68d338d03be54
0	858	1	007175657565207374657073	\\x8400a66c696d697473a66c696d69747394c0c00ace000f424001cf0006128e0ec59e91a47365616cc424b4e686da00000000000000000000000000000000b1d86d126ba742c2b40c55988f611d72
1	858	1	007175657565207374657073	\\x8600a66a6f696e6564a46974656d92a6726f756e647301a6686f6c646572c41083cbc3b8405f4af4baa9ee0fa659369ca472616e6bce8000000001cf0006128e0ec59ea6a47365616cc424b4e686dab1d86d126ba742c2b40c55988f611d72672cf0df6f0614f77ca3e0b0d2e95e27
3	859	1	rounds	\\x8500a861646d697474656405a57374657073a6686f6c646572c41083cbc3b8405f4af4baa9ee0fa659369c01cf0006128e0ec5a072a47365616cc424b4e686da9e7bd6ecaf38a94bbcd68d338d03be548363cb5eed3c8056189cd8b27f33f8e2
2	859	1	007175657565207374657073	\\x8400a76772616e746564a46974656d92a6726f756e64730101cf0006128e0ec5a05ca47365616cc424b4e686da672cf0df6f0614f77ca3e0b0d2e95e27218a35da32631c2ae230d31be37186f8
4	859	1	rounds	\\x86000002c410d82ea59338d21a9b4112c289204e469605a46563686f07a13101cf0006128e0ec5a153a47365616cc424b4e686da8363cb5eed3c8056189cd8b27f33f8e2241bdcf9a3d0f4b1685431e108a734d6
5	860	1	rounds	\\x850001080409c402010101cf0006128e0ec5b60fa47365616cc424b4e686da241bdcf9a3d0f4b1685431e108a734d6a82a2d86f79c87b315c763cd32df1ae2
6	860	1	rounds	\\x8500a8646571756575656405a57374657073a6686f6c646572c41083cbc3b8405f4af4baa9ee0fa659369c01cf0006128e0ec5b60fa47365616cc424b4e686daa82a2d86f79c87b315c763cd32df1ae28b110d31cd17a88bb7514e3fa1eea1f5
3	860	1	007175657565207374657073	\\x8400a46c656674a46974656d92a6726f756e64730101cf0006128e0ec5b689a47365616cc424b4e686da218a35da32631c2ae230d31be37186f856ddcfa5e5970ce82a1453faa93b98d8
7	860	1	rounds	\\x8300a9636f6e74696e75656401cf0006128e0ec5b711a47365616cc424b4e686da8b110d31cd17a88bb7514e3fa1eea1f5f01cdeba74d37cb36012a69de0d93765
8	860	1	rounds	\\x8d00a77374617274656401cf0006128e0ec5b711a8776f726b666c6f77a6726f756e6473a776657273696f6e0109c40b0193c7001092c700100080a66f726967696e92a6726f756e6473c410807b8ccbf6a43ea7be836254cbfa99dca56c6576656c02a56e6f6e6365c410b1f15e7f17fdfedb53df8700e4b252e3a473656564c4107e1a6527faa946b3f9f92ff42031e2bfaa67656e65726174696f6e01a870726576696f757300a7656d697474656400a47365616cc424b4e686daf01cdeba74d37cb36012a69de0d93765c1883ea24218ab588609f92200c61dbd
9	861	1	rounds	\\x8500a671756575656405a57374657073a6686f6c646572c410c9604e9f4f01da8c98196b0b1533e53501cf0006128e0ec5b9e9a47365616cc424b4e686dac1883ea24218ab588609f92200c61dbd4351417c86bcbc9a8198a706aae276ff
10	861	1	rounds	\\x8500a777616974696e67a47472656595a57175657565a57374657073c0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70797b01cf0006128e0ec5b9e9a47365616cc424b4e686da4351417c86bcbc9a8198a706aae276ff8e717e46d2d36b9d057939b0bcd89c21
4	861	1	007175657565207374657073	\\x8600a66a6f696e6564a46974656d92a6726f756e647309a6686f6c646572c410c9604e9f4f01da8c98196b0b1533e535a472616e6bce8000000001cf0006128e0ec5bbf1a47365616cc424b4e686da56ddcfa5e5970ce82a1453faa93b98d8e674df46b6aed17f7f9c495f0f5fe5bd
11	861	1	rounds	\\x8500a861646d697474656405a57374657073a6686f6c646572c410c9604e9f4f01da8c98196b0b1533e53501cf0006128e0ec5bebca47365616cc424b4e686da8e717e46d2d36b9d057939b0bcd89c217f221e7bb3229c69dd2f2817c5937dbd
5	861	1	007175657565207374657073	\\x8400a76772616e746564a46974656d92a6726f756e64730901cf0006128e0ec5be9ca47365616cc424b4e686dae674df46b6aed17f7f9c495f0f5fe5bdbc7f588dffbba709033ba5be47fea4bc
12	861	1	rounds	\\x86000002c4109eca98b67ae1b2a66331d3e69559a1cd05a46563686f07a13001cf0006128e0ec5bfe5a47365616cc424b4e686da7f221e7bb3229c69dd2f2817c5937dbdb554f6d2c6b4f1d006af762a88e45188
13	862	1	rounds	\\x850001080409c402010001cf0006128e0ec5cd7ea47365616cc424b4e686dab554f6d2c6b4f1d006af762a88e45188fff5e10ccd078ef81c699a385947b5f9
14	862	1	rounds	\\x8500a8646571756575656405a57374657073a6686f6c646572c410c9604e9f4f01da8c98196b0b1533e53501cf0006128e0ec5cd7ea47365616cc424b4e686dafff5e10ccd078ef81c699a385947b5f9a07b7131bb34269d3c7398d4dfde6eba
6	862	1	007175657565207374657073	\\x8400a46c656674a46974656d92a6726f756e64730901cf0006128e0ec5cdbda47365616cc424b4e686dabc7f588dffbba709033ba5be47fea4bc550e2dc59ac8fd3eb572760d6cbf5224
15	862	1	rounds	\\x8600ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ec5ce3ea47365616cc424b4e686daa07b7131bb34269d3c7398d4dfde6eba43b8e8aa84711115e89b65f6d4d7a2c4
16	862	1	rounds	\\x8500a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70797e01cf0006128e0ec5ce3ea47365616cc424b4e686da43b8e8aa84711115e89b65f6d4d7a2c4d1212be5182fb1fe5ee2ff28dec95944
0	863	1	007363686564756c6520796561726c79	\\x8a00a86465636c61726564a8636f6d6d616e647391c41030a2922352f3e9a1531c9c03b451b16ba463726f6eaa3020313220312031202aa2747aac4575726f70652f5061726973a863617463685f7570a46c617374a76f7665726c6170a4736b6970a57374617274c437019dc7001092c70010a6796561726c7901c40a0193c7001091c7001080c410d5c55f2201cc5a2e0b7c44b8fa87a12902c0c0c0c0c2c0c0a6637572736f72cf0006128e0ec5de6901cf0006128e0ec5de77a47365616cc424b4e686da000000000000000000000000000000008cf3588c2cf01079acf4f42e2e356210
\.
COPY golden_signed.streams (id, seq, slot, state, wake, grp, created, updated, base, mark, unconfirmed) FROM stdin;
007369676e65642038653736306333346535633364666265	1	10	251	\N		1709251202598847	1709251202598847	0	0	0
read	2	7	5	\N	1 waiter	1709251202636642	1709251202638729	0	6	0
values	4	6	5	\N	1 values	1709251202671129	1709251202733052	0	18	0
first in line	5	12	2	\N	1 waiter	1709251202738448	1709251202743095	0	6	0
second in line	7	13	0	\N	1 waiter	1709251202749016	1709251202749016	0	0	0
0071756575652074696c6c73	6	4	253	\N		1709251202739271	1709251202749319	0	0	0
007175657565207374657073	9	4	253	\N		1709251202752253	1709251202764636	0	0	0
rounds	8	4	2	\N	1 rounds	1709251202750898	1709251202764350	8	8	0
007363686564756c6520796561726c79	10	3	252	1735729200000000		1709251202768710	1709251202768710	0	0	0
\.
COPY golden_signed.workers (token, epoch, shift, "position", expires, groups, outlines) FROM stdin;
\.
COPY golden_signed.writers (epoch, token, name) FROM stdin;
1	3d72db1c-df4c-46f4-b780-31f5a7682016	host:18764
\.
SELECT pg_catalog.setval('golden_plain.inbox_id_seq', 1, false);
SELECT pg_catalog.setval('golden_plain.streams_seq_seq', 29, true);
SELECT pg_catalog.setval('golden_plain.writers_epoch_seq', 2, true);
SELECT pg_catalog.setval('golden_signed.inbox_id_seq', 1, false);
SELECT pg_catalog.setval('golden_signed.streams_seq_seq', 10, true);
SELECT pg_catalog.setval('golden_signed.writers_epoch_seq', 1, true);
ALTER TABLE ONLY golden_plain.feeds
    ADD CONSTRAINT feeds_pkey PRIMARY KEY (name);
ALTER TABLE ONLY golden_plain.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY golden_plain.leases
    ADD CONSTRAINT leases_pkey PRIMARY KEY (grp, slot);
ALTER TABLE ONLY golden_plain.purges
    ADD CONSTRAINT purges_pkey PRIMARY KEY (command);
ALTER TABLE ONLY golden_plain.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (stream, index);
ALTER TABLE ONLY golden_plain.streams
    ADD CONSTRAINT streams_pkey PRIMARY KEY (id);
ALTER TABLE ONLY golden_plain.streams
    ADD CONSTRAINT streams_seq_key UNIQUE (seq);
ALTER TABLE ONLY golden_plain.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (token);
ALTER TABLE ONLY golden_plain.writers
    ADD CONSTRAINT writers_pkey PRIMARY KEY (epoch);
ALTER TABLE ONLY golden_plain.writers
    ADD CONSTRAINT writers_token_key UNIQUE (token);
ALTER TABLE ONLY golden_signed.feeds
    ADD CONSTRAINT feeds_pkey PRIMARY KEY (name);
ALTER TABLE ONLY golden_signed.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY golden_signed.leases
    ADD CONSTRAINT leases_pkey PRIMARY KEY (grp, slot);
ALTER TABLE ONLY golden_signed.purges
    ADD CONSTRAINT purges_pkey PRIMARY KEY (command);
ALTER TABLE ONLY golden_signed.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (stream, index);
ALTER TABLE ONLY golden_signed.streams
    ADD CONSTRAINT streams_pkey PRIMARY KEY (id);
ALTER TABLE ONLY golden_signed.streams
    ADD CONSTRAINT streams_seq_key UNIQUE (seq);
ALTER TABLE ONLY golden_signed.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (token);
ALTER TABLE ONLY golden_signed.writers
    ADD CONSTRAINT writers_pkey PRIMARY KEY (epoch);
ALTER TABLE ONLY golden_signed.writers
    ADD CONSTRAINT writers_token_key UNIQUE (token);
CREATE INDEX held_seq_idx ON golden_plain.held USING btree (seq);
CREATE INDEX held_xid_idx ON golden_plain.held USING btree (xid);
CREATE INDEX inbox_target_idx ON golden_plain.inbox USING btree (target) WHERE (grp IS NOT NULL);
CREATE INDEX purges_noted_idx ON golden_plain.purges USING btree (noted);
CREATE INDEX records_xid_idx ON golden_plain.records USING btree (xid);
CREATE INDEX streams_grp_slot_due_idx ON golden_plain.streams USING btree (grp, slot, due) WHERE (due IS NOT NULL);
CREATE INDEX streams_state_seq_idx ON golden_plain.streams USING btree (state, seq);
CREATE INDEX held_seq_idx ON golden_signed.held USING btree (seq);
CREATE INDEX held_xid_idx ON golden_signed.held USING btree (xid);
CREATE INDEX inbox_target_idx ON golden_signed.inbox USING btree (target) WHERE (grp IS NOT NULL);
CREATE INDEX purges_noted_idx ON golden_signed.purges USING btree (noted);
CREATE INDEX records_xid_idx ON golden_signed.records USING btree (xid);
CREATE INDEX streams_grp_slot_due_idx ON golden_signed.streams USING btree (grp, slot, due) WHERE (due IS NOT NULL);
CREATE INDEX streams_state_seq_idx ON golden_signed.streams USING btree (state, seq);
ALTER TABLE ONLY golden_plain.leases
    ADD CONSTRAINT leases_token_fkey FOREIGN KEY (token) REFERENCES golden_plain.workers(token) ON DELETE CASCADE;
ALTER TABLE ONLY golden_signed.leases
    ADD CONSTRAINT leases_token_fkey FOREIGN KEY (token) REFERENCES golden_signed.workers(token) ON DELETE CASCADE;
