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
books	735	\\x8200a8626f6f6b6d61726ba66669656c64739393cd02d9a00093cd02dfa000cf0006128e0f0c00de
\.
COPY golden_plain.format (version, shift, removals) FROM stdin;
1	0	1
\.
COPY golden_plain.held (index, xid, epoch, stream, data, seq, removed, last) FROM stdin;
0	738	1	purged	\\x8900a77374617274656401cf0006128e0f0c24b0a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c4101a0e97c8718907f57e0b034a9eb9b421a473656564c410ba5b76a9b4ed955204524e24a79e59a8	2	741	739
1	738	1	purged	\\x8500a67369676e616c05a2676f09c40201c0a7636f6d6d616e64c4107c4771e37ad648bc925468e51d7ddc7401cf0006128e0f0c24b0	2	741	739
2	738	1	purged	\\x85000001cf0006128e0f0c25a102c410d82ea59338d21a9b4112c289204e469605a46563686f07a131	2	741	739
3	739	1	purged	\\x84000101cf0006128e0f0c3cef080209c4020101	2	741	739
4	739	1	purged	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0f0c3d55	2	741	739
5	739	1	purged	\\x8500aa776169745f656e646564080405a2676fa6736f757263650101cf0006128e0f0c3d55	2	741	739
6	739	1	purged	\\x8300a9636f6d706c6574656409c40201c001cf0006128e0f0c3d55	2	741	739
\.
COPY golden_plain.inbox (id, target, slot, grp, body, sender, call, reply) FROM stdin;
\.
COPY golden_plain.leases (grp, slot, token) FROM stdin;
\.
COPY golden_plain.purges (command, seq, noted) FROM stdin;
\\x29c77049aa74e4d962084e8efb5379ee	2	2026-12-25 22:28:15.293652+00
\.
COPY golden_plain.records (index, xid, epoch, stream, data) FROM stdin;
0	731	1	read	\\x8900a77374617274656401cf0006128e0f0b3a1ea8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c4102bc08807dce27676f232c215a82d0958a473656564c41082e6d270fa8a702614812b35177d5db1
1	731	1	read	\\x8500a67369676e616c05a2676f09c40701a56561726c79a7636f6d6d616e64c410489f3e1ddf8cd4e7eb96dbefedbbfab601cf0006128e0f0b3a1e
2	732	1	read	\\x85000001cf0006128e0f0b3ee002c410d82ea59338d21a9b4112c289204e469605a46563686f07a131
3	733	1	read	\\x84000101cf0006128e0f0b8fcc080209c4020101
4	733	1	read	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0f0b9047
5	733	1	read	\\x8500aa776169745f656e646564080405a2676fa6736f757263650101cf0006128e0f0b9047
6	733	1	read	\\x8300a9636f6d706c6574656409c40701a56561726c7901cf0006128e0f0b9047
0	742	1	values	\\x8a00a77374617274656401cf0006128e0f0c9a5ca8776f726b666c6f77a676616c756573a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a676616c756573c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c4102123280129223869083ccd02706bb71ca473656564c4103cc560fd646c100717e0cc779bcd109ba47461677381a473686f70a56e6f727468
1	742	1	values	\\x85000001cf0006128e0f0c9b7902c4104af5c752b7a03c219cb59785dfefd6db05a46563686f07d9375265636569707428616d6f756e743d446563696d616c2827392e393927292c206461793d646174652827323032342d30322d3239272929
2	743	1	values	\\x84000101cf0006128e0f0cb97b080109c44f0193c70013b8676f6c64656e2e776f726b666c6f77733a5265636569707482a6616d6f756e7493c70013a7446563696d616ca4392e3939a364617993c70013a464617465aa323032342d30322d3239
3	743	1	values	\\x8600a7656d697474656402c4104e8513bdc509e67001c4e2fac740a02509c40a01a868616c6620776179a66e756d62657201080301cf0006128e0f0cb9d5
4	743	1	values	\\x85000001cf0006128e0f0cb9d502c4100ac5e624acf850b23671ad1fd84e81d905a5666c616b7907a0
5	744	1	values	\\x8700ab737465705f6661696c65640a0409c4de0193c70013b86275696c74696e733a436f6e6e656374696f6e4572726f7284a474657874a57265736574a974726163656261636bd98d54726163656261636b20286d6f737420726563656e742063616c6c206c617374293a0a202046696c652022676f6c64656e2f776f726b666c6f77732e7079222c206c696e652033392c20696e20666c616b790a20202020726169736520436f6e6e656374696f6e4572726f722822726573657422290a436f6e6e656374696f6e4572726f723a2072657365740aa46172677391c40701a57265736574aa6174747269627574657380a7617474656d707401a76375745f6f6666c3a872657472795f6174cf0006128e0f0cd63301cf0006128e0f0cd3b8
6	744	1	values	\\x8400a777616974696e67a47472656595a57265747279a5666c616b79cf0006128e0f0cd633c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70795301cf0006128e0f0cd469
7	745	1	values	\\x8500000a04a7617474656d70740205a5666c616b7901cf0006128e0f0cebc6
8	746	1	values	\\x840001080409c40201c001cf0006128e0f0cf10a
9	746	1	values	\\x8300a76261727269657202c4108865372e134cd635c08e82c7f048da9501cf0006128e0f0cf14f
10	747	1	values	\\x8300af626172726965725f72656163686564080901cf0006128e0f0cfce0
11	747	1	values	\\x8500a770726f6d69736502c4105100ad5110e90777390647f9933e3ea8a5746f6b656ed929705676774e54373358346a6d776b4a774b4b485a4a3644644a56515736675f374e646d46736457567a080b01cf0006128e0f0cfd66
12	747	1	values	\\x8600ac776169745f7374617274656402c4105100ad5110e90777390647f9933e3ea80301a477616974a770726f6d697365a5746f6b656ed929705676774e54373358346a6d776b4a774b4b485a4a3644644a56515736675f374e646d46736457567a01cf0006128e0f0cfd66
13	747	1	values	\\x8500ac776169745f7374617274656402c410b7c05aa2b1d0b27516616a1b6ba17159a477616974a574696d6572a8646561646c696e65cf0006128e0f0dc0b601cf0006128e0f0cfd66
14	747	1	values	\\x85000002c4102dbb6c880982ed626e28ddc7dd11b91d05a66c696e67657207a001cf0006128e0f0cfd66
15	748	1	values	\\x8300aa776169745f656e646564080d01cf0006128e0f0dc1a2
16	748	1	values	\\x8300ae776169745f63616e63656c6c65640a0c01cf0006128e0f0dc1a2
17	749	1	values	\\x8400ae737465705f63616e63656c6c6564080ea76375745f6f6666c301cf0006128e0f0ddbfb
18	749	1	values	\\x8300a9636f6d706c6574656409c4e10196c7001093c70013b8676f6c64656e2e776f726b666c6f77733a5265636569707482a6616d6f756e7493c70013a7446563696d616ca4392e3939a364617993c70013a464617465aa323032342d30322d32398193c7001001cb400400000000000094c40100c0c7090140000000000000000092c70011a2c3a993c70013a455554944d92435383734346132312d306234372d343166632d623061352d35333532346430383434623793c70013a86461746574696d65d920323032342d30332d30315430303a30303a30372e3438363435392b30303a3030cb3faf640fd93a18c001cf0006128e0f0ddc57
0	750	1	first in line	\\x8a00a77374617274656401cf0006128e0f0e0375a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c4103a2c7bb8b74877433b797aada0759410a473656564c41009f99f1493d97b7c8fe0deec01966f6ea5717565756594a574696c6c739401c0c0c0c0ce80000000
1	750	1	first in line	\\x8400a671756575656401cf0006128e0f0e037505a574696c6c73a6686f6c646572c400
0	750	1	0071756575652074696c6c73	\\x8300a66c696d697473a66c696d6974739401c0c0c001cf0006128e0f0e0e12
1	750	1	0071756575652074696c6c73	\\x8500a66a6f696e6564a46974656d92ad666972737420696e206c696e6501a6686f6c646572c400a472616e6bce8000000001cf0006128e0f0e0e31
2	751	1	first in line	\\x8400a861646d697474656405a574696c6c73a6686f6c646572c40001cf0006128e0f0e16b9
2	751	1	0071756575652074696c6c73	\\x8300a76772616e746564a46974656d92ad666972737420696e206c696e650101cf0006128e0f0e0ed5
3	752	1	first in line	\\x85000001cf0006128e0f0e17f202c410d82ea59338d21a9b4112c289204e469605a46563686f07a131
4	753	1	first in line	\\x84000101cf0006128e0f0e2393080309c4020101
5	753	1	first in line	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0f0e2415
6	753	1	first in line	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70794c01cf0006128e0f0e2415
0	754	1	second in line	\\x8a00a77374617274656401cf0006128e0f0e5628a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c4105e082f59536218c7b0e5423cb02b18fda473656564c41084bd30c50978f1bcc0152281bf3f63d3a5717565756594a574696c6c739401c0c0c0c0ce80000000
1	754	1	second in line	\\x8400a671756575656401cf0006128e0f0e562805a574696c6c73a6686f6c646572c400
3	754	1	0071756575652074696c6c73	\\x8500a66a6f696e6564a46974656d92ae7365636f6e6420696e206c696e6501a6686f6c646572c400a472616e6bce8000000001cf0006128e0f0e567a
0	755	1	rounds	\\x8900a77374617274656401cf0006128e0f0e5c64a8776f726b666c6f77a6726f756e6473a776657273696f6e0109c40b0193c7001092c700100180a66f726967696e92a6726f756e6473c410807b8ccbf6a43ea7be836254cbfa99dca56c6576656c02a56e6f6e6365c41063be9a395bcf33aaf61d0fb917e1aebaa473656564c410bb0b26f2e291a02768e4d04497d8419d
1	755	1	rounds	\\x8400a671756575656405a57374657073a6686f6c646572c41083cbc3b8405f4af4baa9ee0fa659369c01cf0006128e0f0e5ea3
2	755	1	rounds	\\x8400a777616974696e67a47472656595a57175657565a57374657073c0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70797b01cf0006128e0f0e5ea3
0	755	1	007175657565207374657073	\\x8300a66c696d697473a66c696d69747394c0c00ace000f424001cf0006128e0f0e697f
1	755	1	007175657565207374657073	\\x8500a66a6f696e6564a46974656d92a6726f756e647301a6686f6c646572c41083cbc3b8405f4af4baa9ee0fa659369ca472616e6bce8000000001cf0006128e0f0e699a
3	756	1	rounds	\\x8400a861646d697474656405a57374657073a6686f6c646572c41083cbc3b8405f4af4baa9ee0fa659369c01cf0006128e0f0e7b52
2	756	1	007175657565207374657073	\\x8300a76772616e746564a46974656d92a6726f756e64730101cf0006128e0f0e7b29
4	756	1	rounds	\\x85000002c410d82ea59338d21a9b4112c289204e469605a46563686f07a13101cf0006128e0f0e7c3b
5	757	1	rounds	\\x840001080409c402010101cf0006128e0f0e9455
6	757	1	rounds	\\x8400a8646571756575656405a57374657073a6686f6c646572c41083cbc3b8405f4af4baa9ee0fa659369c01cf0006128e0f0e9455
3	757	1	007175657565207374657073	\\x8300a46c656674a46974656d92a6726f756e64730101cf0006128e0f0e949e
7	757	1	rounds	\\x8200a9636f6e74696e75656401cf0006128e0f0e94f0
8	757	1	rounds	\\x8c00a77374617274656401cf0006128e0f0e94f0a8776f726b666c6f77a6726f756e6473a776657273696f6e0109c40b0193c7001092c700100080a66f726967696e92a6726f756e6473c410807b8ccbf6a43ea7be836254cbfa99dca56c6576656c02a56e6f6e6365c41063be9a395bcf33aaf61d0fb917e1aebaa473656564c410bb0b26f2e291a02768e4d04497d8419daa67656e65726174696f6e01a870726576696f757300a7656d697474656400
9	758	1	rounds	\\x8400a671756575656405a57374657073a6686f6c646572c410c9604e9f4f01da8c98196b0b1533e53501cf0006128e0f0e9751
10	758	1	rounds	\\x8400a777616974696e67a47472656595a57175657565a57374657073c0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70797b01cf0006128e0f0e9751
4	758	1	007175657565207374657073	\\x8500a66a6f696e6564a46974656d92a6726f756e647309a6686f6c646572c410c9604e9f4f01da8c98196b0b1533e535a472616e6bce8000000001cf0006128e0f0e9875
11	758	1	rounds	\\x8400a861646d697474656405a57374657073a6686f6c646572c410c9604e9f4f01da8c98196b0b1533e53501cf0006128e0f0e9921
5	758	1	007175657565207374657073	\\x8300a76772616e746564a46974656d92a6726f756e64730901cf0006128e0f0e990e
12	758	1	rounds	\\x85000002c4109eca98b67ae1b2a66331d3e69559a1cd05a46563686f07a13001cf0006128e0f0e99a9
13	759	1	rounds	\\x840001080409c402010001cf0006128e0f0eb51b
14	759	1	rounds	\\x8400a8646571756575656405a57374657073a6686f6c646572c410c9604e9f4f01da8c98196b0b1533e53501cf0006128e0f0eb51b
6	759	1	007175657565207374657073	\\x8300a46c656674a46974656d92a6726f756e64730901cf0006128e0f0eb559
15	759	1	rounds	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0f0eb5aa
16	759	1	rounds	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70797e01cf0006128e0f0eb5aa
0	760	1	007363686564756c6520796561726c79	\\x8900a86465636c61726564a8636f6d6d616e647391c41052745f581e25ddd6989a504bd5d8ad7ca463726f6eaa3020313220312031202aa2747aac4575726f70652f5061726973a863617463685f7570a46c617374a76f7665726c6170a4736b6970a57374617274c437019dc7001092c70010a6796561726c7901c40a0193c7001091c7001080c410d5c55f2201cc5a2e0b7c44b8fa87a12902c0c0c0c0c2c0c0a6637572736f72cf0006128e0f0ed3c701cf0006128e0f0ed3d8
0	761	1	failed	\\x8900a77374617274656401cf0006128e0f0ef852a8776f726b666c6f77a86465636c696e6564a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a86465636c696e6564c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c410219f9946330a42664b42354e89d029b8a473656564c410a33abd9250a65b80aff5b34e9eb570aa
1	761	1	failed	\\x8600a9756e646f5f6f77656402c410d2bf41bfe08d0cf2cd448fc3c0d26f8d05ac666c616b795f726566756e64a4756e646f83a46e616d65ac666c616b795f726566756e64a66d6f64756c65b0676f6c64656e2e776f726b666c6f7773a576616c7565c40a0193c7001091c7001080080101cf0006128e0f0ef923
2	762	1	failed	\\x87000002c410e30146f5f1e6116280c6cce70929ba0805a46563686f04a9626f6f6b696e67233007a6277365617427a4756e646f83a46e616d65a46e6f7465a66d6f64756c65b0676f6c64656e2e776f726b666c6f7773a576616c7565c40f0193c7001092c70010a4736561748001cf0006128e0f0efb1e
3	763	1	failed	\\x840001080209c40601a47365617401cf0006128e0f0f1f3c
4	763	1	failed	\\x86000001cf0006128e0f0f1f8b02c410900ecb4127aa384bdafb7e3a44d6181904a9626f6f6b696e67233005a76465636c696e6507a0
5	764	1	failed	\\x8500ab737465705f6661696c656409c4dd0193c70013b36275696c74696e733a56616c75654572726f7284a474657874a86465636c696e6564a974726163656261636bd98b54726163656261636b20286d6f737420726563656e742063616c6c206c617374293a0a202046696c652022676f6c64656e2f776f726b666c6f77732e7079222c206c696e652034382c20696e206465636c696e650a2020202072616973652056616c75654572726f7228226465636c696e656422290a56616c75654572726f723a206465636c696e65640aa46172677391c40a01a86465636c696e6564aa6174747269627574657380a7617474656d707401080401cf0006128e0f0f30bb
6	764	1	failed	\\x8300ac636f6d70656e736174696e6702c41087cb54759c3ae74361e29e72358b75fd01cf0006128e0f0f3126
7	764	1	failed	\\x8500ac756e646f5f737461727465640a02a7617474656d70740105a46e6f746501cf0006128e0f0f3126
8	765	1	failed	\\x8400ae756e646f5f636f6d706c657465640a0205a46e6f746501cf0006128e0f0f4710
9	765	1	failed	\\x8300ab636f6d70656e7361746564080601cf0006128e0f0f4763
10	765	1	failed	\\x85000001cf0006128e0f0f476302c410900ecb4127aa384bdafb7e3a44d6181905a76465636c696e6507a0
11	766	1	failed	\\x8500ab737465705f6661696c656409c4dd0193c70013b36275696c74696e733a56616c75654572726f7284a474657874a86465636c696e6564a974726163656261636bd98b54726163656261636b20286d6f737420726563656e742063616c6c206c617374293a0a202046696c652022676f6c64656e2f776f726b666c6f77732e7079222c206c696e652034382c20696e206465636c696e650a2020202072616973652056616c75654572726f7228226465636c696e656422290a56616c75654572726f723a206465636c696e65640aa46172677391c40a01a86465636c696e6564aa6174747269627574657380a7617474656d707401080a01cf0006128e0f0f4bd6
12	766	1	failed	\\x8300a9756e77696e64696e67a6656e64696e6785a46b696e64a66661696c6564a576616c7565c4dd0193c70013b36275696c74696e733a56616c75654572726f7284a474657874a86465636c696e6564a974726163656261636bd98b54726163656261636b20286d6f737420726563656e742063616c6c206c617374293a0a202046696c652022676f6c64656e2f776f726b666c6f77732e7079222c206c696e652034382c20696e206465636c696e650a2020202072616973652056616c75654572726f7228226465636c696e656422290a56616c75654572726f723a206465636c696e65640aa46172677391c40a01a86465636c696e6564aa6174747269627574657380a573696e63650ba563617573650ba772656163746564c001cf0006128e0f0f4c1e
13	766	1	failed	\\x8500ac756e646f5f737461727465640a01a7617474656d70740105ac666c616b795f726566756e6401cf0006128e0f0f4c1e
14	767	1	failed	\\x8700ab756e646f5f6661696c65640a0109c501210193c70013b86275696c74696e733a436f6e6e656374696f6e4572726f7284a474657874a57265736574a974726163656261636bd9d054726163656261636b20286d6f737420726563656e742063616c6c206c617374293a0a202046696c652022676f6c64656e2f776f726b666c6f77732e7079222c206c696e652034342c20696e20666c616b795f726566756e640a20202020666c616b7928290a202046696c652022676f6c64656e2f776f726b666c6f77732e7079222c206c696e652033392c20696e20666c616b790a20202020726169736520436f6e6e656374696f6e4572726f722822726573657422290a436f6e6e656374696f6e4572726f723a2072657365740aa46172677391c40701a57265736574aa6174747269627574657380a7617474656d707401a76375745f6f6666c3a872657472795f6174cf0006128e0f0f915001cf0006128e0f0f8e2c
15	767	1	failed	\\x8300a777616974696e67a47472656595a57265747279ac666c616b795f726566756e64cf0006128e0f0f9150c09001cf0006128e0f0f8eb1
16	768	1	failed	\\x8500ac756e646f5f737461727465640a01a7617474656d70740205ac666c616b795f726566756e6401cf0006128e0f0f9311
17	769	1	failed	\\x8400ae756e646f5f636f6d706c657465640a0105ac666c616b795f726566756e6401cf0006128e0f0f968c
18	769	1	failed	\\x8500a66661696c656409c4dd0193c70013b36275696c74696e733a56616c75654572726f7284a474657874a86465636c696e6564a974726163656261636bd98b54726163656261636b20286d6f737420726563656e742063616c6c206c617374293a0a202046696c652022676f6c64656e2f776f726b666c6f77732e7079222c206c696e652034382c20696e206465636c696e650a2020202072616973652056616c75654572726f7228226465636c696e656422290a56616c75654572726f723a206465636c696e65640aa46172677391c40a01a86465636c696e6564aa6174747269627574657380a573696e63650ba563617573650b01cf0006128e0f0f96c2
0	770	1	asleep	\\x8900a77374617274656401cf0006128e0f0f9ecea8776f726b666c6f77a7736c6565706572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a7736c6565706572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c410f7e65bedc723c649a753a14eadfeeb39a473656564c41066b9028fc5bf2e0748c51cfff1a8ccfd
1	770	1	asleep	\\x8500ac776169745f7374617274656402c410b7c05aa2b1d0b27516616a1b6ba17159a477616974a574696d6572a8646561646c696e65cf000612a22ce6ff6a01cf0006128e0f0f9f6a
2	770	1	asleep	\\x8400a777616974696e67a47472656595a574696d6572c0cf000612a22ce6ff6ac090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70796901cf0006128e0f0f9f6a
0	771	1	paused	\\x8900a77374617274656401cf0006128e0f0fbc78a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c410974291a4daa2cd4685f860fd8aacc58ea473656564c4103cb7298a0a810d95f7e7a6d5cdc98db0
1	771	1	paused	\\x85000001cf0006128e0f0fbf0a02c410d82ea59338d21a9b4112c289204e469605a46563686f07a131
2	772	1	paused	\\x84000101cf0006128e0f0fc272080109c4020101
3	772	1	paused	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0f0fc2c1
4	772	1	paused	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70794c01cf0006128e0f0fc2c1
5	773	1	paused	\\x8600a86f70657261746f72a476657262a57061757365a26279a97573657240686f7374a3776879a8616e206175646974a7636f6d6d616e64c410557f891e493567e059fb5a8ac6931b2c01cf0006128e0f0fda05
0	774	1	terminated	\\x8900a77374617274656401cf0006128e0f0fdf9ea8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c41074471e5cea622d9021d20d8fc5e1867ea473656564c4102dd0d5c9f71c53c063e35e269ab468a9
1	774	1	terminated	\\x85000001cf0006128e0f0fe06102c410d82ea59338d21a9b4112c289204e469605a46563686f07a131
2	775	1	terminated	\\x84000101cf0006128e0f0fe63d080109c4020101
3	775	1	terminated	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0f0fe690
4	775	1	terminated	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70794c01cf0006128e0f0fe690
5	776	1	terminated	\\x8600a86f70657261746f72a476657262a97465726d696e617465a26279a97573657240686f7374a3776879a0a7636f6d6d616e64c4103dcfe02bceebabd8f71285caa182c1a501cf0006128e0f100fdb
6	776	1	terminated	\\x8300aa7465726d696e61746564a3776879a001cf0006128e0f100fdb
0	777	1	cancelled	\\x8900a77374617274656401cf0006128e0f101581a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c41031386c9a070e40bb573c58cb63bdd6e1a473656564c41022259a154fdb4acd4545f11f3e247409
1	777	1	cancelled	\\x85000001cf0006128e0f10162d02c410d82ea59338d21a9b4112c289204e469605a46563686f07a131
2	778	1	cancelled	\\x84000101cf0006128e0f1024b3080109c4020101
3	778	1	cancelled	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0f102517
4	778	1	cancelled	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70794c01cf0006128e0f102517
5	779	1	cancelled	\\x8600a86f70657261746f72a476657262a663616e63656ca26279a97573657240686f7374a3776879a0a7636f6d6d616e64c410cd999800514511dcc24d0e65951d024501cf0006128e0f102c8a
6	779	1	cancelled	\\x8300b063616e63656c5f726571756573746564a3776879a001cf0006128e0f102c8a
7	779	1	cancelled	\\x8300a963616e63656c6c6564a3776879a001cf0006128e0f102cea
0	780	1	undecided	\\x8900a77374617274656401cf0006128e0f103c05a8776f726b666c6f77a8617070726f766572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a8617070726f766572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c4100014a9fe995026028d8c17c37855f1faa473656564c410d53a43c2b6422de4084e084cbaa76424
1	780	1	undecided	\\x8700a770726f6d69736502c4105100ad5110e90777390647f9933e3ea804ae6374782e617070726f76616c2330a5746f6b656ed92d704a52346f764e49585a3465336b45556c65306c5466746d726b37386d6d44546d6457356b5a574e705a47566ba87175657374696f6ea8536869702069743f080101cf0006128e0f103ca0
2	780	1	undecided	\\x8700ac776169745f7374617274656402c4105100ad5110e90777390647f9933e3ea8030104ae6374782e617070726f76616c2330a477616974a8617070726f76616ca5746f6b656ed92d704a52346f764e49585a3465336b45556c65306c5466746d726b37386d6d44546d6457356b5a574e705a47566b01cf0006128e0f103ca0
3	780	1	undecided	\\x8400a777616974696e67a47472656595a8617070726f76616ca8536869702069743fc0d92d704a52346f764e49585a3465336b45556c65306c5466746d726b37386d6d44546d6457356b5a574e705a47566b90a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70796e01cf0006128e0f103ca0
0	781	1	decided	\\x8900a77374617274656401cf0006128e0f106235a8776f726b666c6f77a8617070726f766572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a8617070726f766572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c410bd35c0d9d3f87d92c40f50efa8912b4fa473656564c410d6ffdbeaba0d8703b06d53e0c76123bf
1	781	1	decided	\\x8700a770726f6d69736502c4105100ad5110e90777390647f9933e3ea804ae6374782e617070726f76616c2330a5746f6b656ed92b7049334a727662524d76566e43526e34724a786d49786734473878745051306a6b5a47566a6157526c5a41a87175657374696f6ea8536869702069743f080101cf0006128e0f1062f9
2	781	1	decided	\\x8700ac776169745f7374617274656402c4105100ad5110e90777390647f9933e3ea8030104ae6374782e617070726f76616c2330a477616974a8617070726f76616ca5746f6b656ed92b7049334a727662524d76566e43526e34724a786d49786734473878745051306a6b5a47566a6157526c5a4101cf0006128e0f1062f9
3	781	1	decided	\\x8400a777616974696e67a47472656595a8617070726f76616ca8536869702069743fc0d92b7049334a727662524d76566e43526e34724a786d49786734473878745051306a6b5a47566a6157526c5a4190a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70796e01cf0006128e0f1062f9
4	782	1	decided	\\x8500af70726f6d6973655f736574746c6564a5746f6b656ed92b7049334a727662524d76566e43526e34724a786d49786734473878745051306a6b5a47566a6157526c5a4109c4370193c70013b0706572647572653a4465636973696f6e83a8617070726f766564c3a26279a97573657240686f7374a7636f6d6d656e74a0a7636f6d6d616e64c410a96c36c9796f0b25e13de0c6ddd4d78c01cf0006128e0f108678
5	782	1	decided	\\x8400aa776169745f656e6465640802a6736f757263650401cf0006128e0f1086ea
6	782	1	decided	\\x8300a9636f6d706c6574656409c40201c301cf0006128e0f1086ea
0	783	1	corrected	\\x8900a77374617274656401cf0006128e0f10a032a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c41045f5e0f96d328ea92708768bce4fd046a473656564c4101835dd6608a4b48a7224305dfb970d8a
1	783	1	corrected	\\x85000001cf0006128e0f10a27d02c410d82ea59338d21a9b4112c289204e469605a46563686f07a131
2	784	1	corrected	\\x84000101cf0006128e0f10aeed080109c4020101
3	784	1	corrected	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0f10af67
4	784	1	corrected	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70794c01cf0006128e0f10af67
5	785	1	corrected	\\x8700a86f70657261746f72a476657262aa7365745f726573756c74a26279a97573657240686f7374a3776879a0a7636f6d6d616e64c410eb718b43f866cc1682555c147120f71aa4737465700101cf0006128e0f10c50e
6	785	1	corrected	\\x8500a6766f69646564a3776879aa7365745f726573756c74a77265636f7264739102a667686f7374739001cf0006128e0f10c50e
7	785	1	corrected	\\x870001080109c4020102a8737570706c696564c3a56f7264657202a5636c6f636bcf0006128e0f10aeed01cf0006128e0f10c50e
8	785	1	corrected	\\x8300a765786375736564a5736c6f7473910301cf0006128e0f10c50e
9	785	1	corrected	\\x8400ae726573756c745f76657273696f6e0a01a776657273696f6e0101cf0006128e0f10d10a
10	785	1	corrected	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70794c01cf0006128e0f10d10a
0	786	1	fork	\\x8b00a77374617274656401cf0006128e0f0c9a5ca8776f726b666c6f77a676616c756573a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a676616c756573c410d5c55f2201cc5a2e0b7c44b8fa87a129a47461677381a473686f70a56e6f727468a56c6576656c02a473656564c4103cc560fd646c100717e0cc779bcd109ba56e6f6e6365c4107295a9979a15101d9a6d2026f7219bc3a5666f726b7391920ac41096ce1c2eba6e1ee2a52309eadce933ab
1	786	1	fork	\\x85000001cf0006128e0f0c9b7902c4104af5c752b7a03c219cb59785dfefd6db05a46563686f07d9375265636569707428616d6f756e743d446563696d616c2827392e393927292c206461793d646174652827323032342d30322d3239272929
2	786	1	fork	\\x84000101cf0006128e0f0cb97b080109c44f0193c70013b8676f6c64656e2e776f726b666c6f77733a5265636569707482a6616d6f756e7493c70013a7446563696d616ca4392e3939a364617993c70013a464617465aa323032342d30322d3239
3	786	1	fork	\\x8600a7656d697474656402c4104e8513bdc509e67001c4e2fac740a02509c40a01a868616c6620776179a66e756d62657201080301cf0006128e0f0cb9d5
4	786	1	fork	\\x85000001cf0006128e0f0cb9d502c4100ac5e624acf850b23671ad1fd84e81d905a5666c616b7907a0
5	786	1	fork	\\x8200a86c6566745f6f757401cf0006128e0f10ea4c
6	786	1	fork	\\x8200a86c6566745f6f757401cf0006128e0f10ea4c
7	786	1	fork	\\x8200a86c6566745f6f757401cf0006128e0f10ea4c
8	786	1	fork	\\x840001080409c40201c001cf0006128e0f0cf10a
9	786	1	fork	\\x8300a76261727269657202c4108865372e134cd635c08e82c7f048da9501cf0006128e0f0cf14f
10	786	1	fork	\\x8300af626172726965725f72656163686564080901cf0006128e0f0cfce0
11	786	1	fork	\\x8700a86f70657261746f7201cf0006128e0f10ea4ca476657262a4666f726ba26279a97573657240686f7374a3776879a0a7636f6d6d616e64c41039264b3cf348f3b9399fc262ec280960a26f66a676616c756573
19	786	1	values	\\x8700a86f70657261746f72a476657262a4666f726ba26279a97573657240686f7374a3776879a0a7636f6d6d616e64c41039264b3cf348f3b9399fc262ec280960a4696e746fa4666f726b01cf0006128e0f10ea4c
12	786	1	fork	\\x8500a770726f6d69736502c4105100ad5110e90777390647f9933e3ea8a5746f6b656ed927706b426a5f596962645a68334f59637733426e4a7a3642776a6156316b307653545a6d39796177080c01cf0006128e0f1100c9
13	786	1	fork	\\x8600ac776169745f7374617274656402c4105100ad5110e90777390647f9933e3ea80301a477616974a770726f6d697365a5746f6b656ed927706b426a5f596962645a68334f59637733426e4a7a3642776a6156316b307653545a6d3979617701cf0006128e0f1100c9
14	786	1	fork	\\x8500ac776169745f7374617274656402c410b7c05aa2b1d0b27516616a1b6ba17159a477616974a574696d6572a8646561646c696e65cf0006128e0f11c41901cf0006128e0f1100c9
15	786	1	fork	\\x85000002c4102dbb6c880982ed626e28ddc7dd11b91d05a66c696e67657207a001cf0006128e0f1100c9
16	787	1	fork	\\x8300aa776169745f656e646564080e01cf0006128e0f11c595
17	787	1	fork	\\x8300ae776169745f63616e63656c6c65640a0d01cf0006128e0f11c595
18	788	1	fork	\\x8400ae737465705f63616e63656c6c6564080fa76375745f6f6666c301cf0006128e0f11dd71
19	788	1	fork	\\x8300a9636f6d706c6574656409c4e10196c7001093c70013b8676f6c64656e2e776f726b666c6f77733a5265636569707482a6616d6f756e7493c70013a7446563696d616ca4392e3939a364617993c70013a464617465aa323032342d30322d32398193c7001001cb400400000000000094c40100c0c7090140000000000000000092c70011a2c3a993c70013a455554944d92463326139323364302d386533342d343530612d396532362d64326564306234653034393693c70013a86461746574696d65d920323032342d30332d30315430303a30303a30372e3734383937372b30303a3030cb3faf640fd93a18c001cf0006128e0f11dddd
0	789	1	edited	\\x8900a77374617274656401cf0006128e0f11f8eaa8776f726b666c6f77a6656469746564a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6656469746564c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c410ea4f10e087e1ed133cb53cf1f6f86753a473656564c4107e0678b490110ef18539fefee73dd194
1	789	1	edited	\\x86000002c410ed8a8f27c5434c07eec3204b0911ba0805a765646974696f6e07a0a86f62736572766573c301cf0006128e0f11f998
2	790	1	edited	\\x840001080109c402010101cf0006128e0f120b3a
3	790	1	edited	\\x85000001cf0006128e0f120b7e02c410d82ea59338d21a9b4112c289204e469605a46563686f07a131
4	791	1	edited	\\x84000101cf0006128e0f121d1e080309c4020101
5	791	1	edited	\\x85000001cf0006128e0f121d1e02c4102e30f7dc8bd4e5193e078e806dd4448905a46e6f746507a131
6	792	1	edited	\\x84000101cf0006128e0f123899080509c4020101
7	792	1	edited	\\x8400a77061746368656405a67365636f6e64a6616e73776572c301cf0006128e0f12391a
8	792	1	edited	\\x85000001cf0006128e0f12391a02c410be50ebfb11b9b96df70a6f5d0cca4ab005a46563686f07a9277061746368656427
9	793	1	edited	\\x84000101cf0006128e0f124e16080809c40901a770617463686564
10	793	1	edited	\\x8500ac776169745f7374617274656402c410d4a2855a4eab2d22f3b4dde0b9a35d8c05a46e657874a477616974a67369676e616c01cf0006128e0f124e86
11	793	1	edited	\\x8400a777616974696e67a47472656595a67369676e616ca46e657874c0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e7079cc8901cf0006128e0f124e86
0	794	1	parent	\\x8900a77374617274656401cf0006128e0f1283f2a8776f726b666c6f77a6706172656e74a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6706172656e74c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c4103ea4effe8132d31ffbb8608be99f359ba473656564c41038dbaf43fd94ef9fb1f243b0f96bade9
0	794	1	started	\\x8900a77374617274656401cf0006128e0f12a358a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c410b49037f44d369029a701dbb601cd8c54a473656564c41036b6059d0ec274baadf7ed2f36ab1ee2
1	794	1	parent	\\x8700ab72756e5f7374617274656402c410d57e13b83ca149d0a0fcefaa591cacce05a677616974657206a77374617274656407a0a26964a77374617274656401cf0006128e0f1284a7
2	794	1	parent	\\x8300ae73746172745f616e737765726564080101cf0006128e0f12a419
1	795	1	started	\\x85000001cf0006128e0f12a56b02c410d82ea59338d21a9b4112c289204e469605a46563686f07a131
2	795	1	started	\\x8400a67369676e616c05a2676f09c40201c001cf0006128e0f12a6f7
3	795	1	parent	\\x8500ab7369676e616c5f73656e7402c410ab86a5404f8a486a03d5086e9ea1934305a2676f07b2746f202773746172746564272c204e6f6e6501cf0006128e0f12a62c
4	795	1	parent	\\x8400af7369676e616c5f616e737765726564a574616b656ec3080301cf0006128e0f12a730
3	795	1	started	\\x8300a777617463686564a77761746368657292a6706172656e740501cf0006128e0f12a8b5
5	795	1	parent	\\x8700ad6368696c645f7374617274656402c41056177af51d137a2c4358b2a3a265f98f05a677616974657206a77374617274656407a0a26964a77374617274656401cf0006128e0f12a78e
6	795	1	parent	\\x8400a777616974696e67a47472656595a56368696c64a773746172746564c0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70797501cf0006128e0f12a78e
4	796	1	started	\\x840001080109c402010101cf0006128e0f12cf13
5	796	1	started	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0f12cf6c
6	796	1	started	\\x8500aa776169745f656e646564080505a2676fa6736f757263650201cf0006128e0f12cf6c
7	796	1	started	\\x8300a9636f6d706c6574656409c40201c001cf0006128e0f12cf6c
7	796	1	parent	\\x8500ab6368696c645f656e646564a6737461747573a9636f6d706c6574656409c40201c0080501cf0006128e0f12d0c6
0	797	1	child	\\x8b00a77374617274656401cf0006128e0f12e4eda8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c410e129ca9e2c8b0e8a2eb7419b86bc911ea473656564c4105e1cd4dd2329fae4b5de83cd3f678a89a6706172656e74a6706172656e74a877617463686572739192a6706172656e7408
8	797	1	parent	\\x8700ad6368696c645f7374617274656402c4101e069bec0d996b5430ba5def06e4760805a677616974657206a56368696c6407a0a26964a56368696c6401cf0006128e0f12dd59
9	797	1	parent	\\x8400a777616974696e67a47472656595a56368696c64a56368696c64c0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70797601cf0006128e0f12dd59
1	798	1	child	\\x85000001cf0006128e0f1316d302c410d82ea59338d21a9b4112c289204e469605a46563686f07a131
2	799	1	child	\\x84000101cf0006128e0f1331f4080109c4020101
3	799	1	child	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0f133262
4	799	1	child	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70794c01cf0006128e0f133262
0	800	1	fixed	\\x8900a77374617274656401cf0006128e0f1347e1a8776f726b666c6f77a56275676779a776657273696f6e0109c40b0193c7001092c700100280a66f726967696e92a56275676779c410ce9eed650c376f4ba74ad9755bb26a11a56c6576656c02a56e6f6e6365c4109bfd1fe3f9d505b70624197e017b98f9a473656564c410c8e8d486b306ec5bd6518fad8bc574e6
1	800	1	fixed	\\x8300a76261727269657202c4108865372e134cd635c08e82c7f048da9501cf0006128e0f1349e3
2	800	1	fixed	\\x8700a7656d697474656402c4104e8513bdc509e67001c4e2fac740a02504a86272616e6368233009c4020100a66e756d62657201080201cf0006128e0f1349e3
3	800	1	fixed	\\x8400a668616c746564a6726561736f6ea56572726f72a664657461696cda010752756e20276669786564272069732068616c74656420286572726f72293a2074686520776f726b666c6f772773206f776e20636f64652072616973656420496e6465784572726f723a206c69737420696e646578206f7574206f662072616e67652e0a2020617420676f6c64656e2f776f726b666c6f77732e70793a3135310a2020202072657475726e205b5d5b305d20696620756e74696c203e2045444954494f4e20656c7365204e6f6e650a546f20676f206f6e3a0a20202d206669782074686520636f646520616e64207374617274207468652070726f6772616d20616761696e3b207468652072756e20676f6573206f6e2066726f6d2077686572652069742077617301cf0006128e0f1349e3
0	801	1	halted	\\x8900a77374617274656401cf0006128e0f13693ba8776f726b666c6f77a56275676779a776657273696f6e0109c40b0193c7001092c700100380a66f726967696e92a56275676779c410a3cf97fa3621b3d2acc805da5f50fd35a56c6576656c02a56e6f6e6365c4108838ff81f96171011cf99d935d2e3486a473656564c410029f203ee273d62fbd0343bca7a986bf
1	801	1	halted	\\x8300a76261727269657202c4108865372e134cd635c08e82c7f048da9501cf0006128e0f1369e2
2	801	1	halted	\\x8700a7656d697474656402c4104e8513bdc509e67001c4e2fac740a02504a86272616e6368233009c4020100a66e756d62657201080201cf0006128e0f1369e2
3	801	1	halted	\\x8400a668616c746564a6726561736f6ea56572726f72a664657461696cda010852756e202768616c746564272069732068616c74656420286572726f72293a2074686520776f726b666c6f772773206f776e20636f64652072616973656420496e6465784572726f723a206c69737420696e646578206f7574206f662072616e67652e0a2020617420676f6c64656e2f776f726b666c6f77732e70793a3135310a2020202072657475726e205b5d5b305d20696620756e74696c203e2045444954494f4e20656c7365204e6f6e650a546f20676f206f6e3a0a20202d206669782074686520636f646520616e64207374617274207468652070726f6772616d20616761696e3b207468652072756e20676f6573206f6e2066726f6d2077686572652069742077617301cf0006128e0f1369e2
0	802	1	stuck	\\x8900a77374617274656401cf0006128e0f13855fa8776f726b666c6f77a5737475636ba776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a5737475636bc410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c4106a2046c8ded39a6b668f0470002e3f76a473656564c410ccfe865ae3435b5724e630250d1308c4
1	802	1	stuck	\\x85000001cf0006128e0f13864002c410c084abdb69aebfcf82391b45e946211b05aa756e73746f7261626c6507a0
2	803	1	stuck	\\x8600af737465705f756e73746f7261626c650a0109c503150193c70013b3706572647572653a456e636f64654572726f7284a474657874d9b174686520726573756c742063616e6e6f742062652073746f7265643a20697420697320616e20696e7374616e6365206f66206f626a6563742e2055736520706c61696e2064617461206f7220612064617461636c61737320696e73746561642c206f7220746561636820706572647572652074686520636c617373207769746820706572647572652e7265676973746572286f626a6563742c20656e636f64653d2e2e2e2c206465636f64653d2e2e2e29a974726163656261636bda016e54726163656261636b20286d6f737420726563656e742063616c6c206c617374293a0a202046696c652022706572647572652f5f7265706c61792f6a6f62732e7079222c206c696e65203135392c20696e2066696e6973680a2020202072657475726e20656e636f64652876616c75652c202274686520726573756c7422290a20202020202020202020205e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e0a706572647572652e456e636f64654572726f723a2074686520726573756c742063616e6e6f742062652073746f7265643a20697420697320616e20696e7374616e6365206f66206f626a6563742e2055736520706c61696e2064617461206f7220612064617461636c61737320696e73746561642c206f7220746561636820706572647572652074686520636c617373207769746820706572647572652e7265676973746572286f626a6563742c20656e636f64653d2e2e2e2c206465636f64653d2e2e2e290aa46172677391c4b401d9b174686520726573756c742063616e6e6f742062652073746f7265643a20697420697320616e20696e7374616e6365206f66206f626a6563742e2055736520706c61696e2064617461206f7220612064617461636c61737320696e73746561642c206f7220746561636820706572647572652074686520636c617373207769746820706572647572652e7265676973746572286f626a6563742c20656e636f64653d2e2e2e2c206465636f64653d2e2e2e29aa6174747269627574657380a7617474656d707401a76375745f6f6666c301cf0006128e0f139472
3	803	1	stuck	\\x8600a668616c746564a6726561736f6ea66d6973757365a664657461696cda01f052756e2027737475636b272069732068616c74656420286d6973757365293a207374657020756e73746f7261626c6528292c207265636f726420312c2072616e2c206275742074686520726573756c742063616e6e6f742062652073746f7265643a20697420697320616e20696e7374616e6365206f66206f626a6563742e2055736520706c61696e2064617461206f7220612064617461636c61737320696e73746561642c206f7220746561636820706572647572652074686520636c617373207769746820706572647572652e7265676973746572286f626a6563742c20656e636f64653d2e2e2e2c206465636f64653d2e2e2e292e0a2020617420676f6c64656e2f776f726b666c6f77732e70793a3135390a2020202072657475726e20287969656c64206374782e7374657028756e73746f7261626c6529290a546f20676f206f6e3a0a20202d20737570706c792074686520726573756c742c20776974682072756e2e7365745f726573756c7428312c2076616c756529206f72206070657264757265207365742d726573756c7420737475636b2031204a534f4e600a20202d2066697820746865207374657020616e642072756e20697420616761696e2c20776974682072756e2e726573756d652829206f7220607065726475726520726573756d6520737475636b60a6737469636b79c3a4736c6f740101cf0006128e0f1394bf
0	804	1	undoing	\\x8900a77374617274656401cf0006128e0f13aa39a8776f726b666c6f77a7756e646f696e67a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a7756e646f696e67c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c41095b1dff41c772e310e6cb34c6548ac57a473656564c410c197e36f95a275487226a82b3fda7288
1	804	1	undoing	\\x8600a9756e646f5f6f77656402c4101c33fc568466f366c7051116f9b0c87a05a46e6f7465a4756e646f83a46e616d65a46e6f7465a66d6f64756c65b0676f6c64656e2e776f726b666c6f7773a576616c7565c40f0193c7001092c70010a46f77656480080101cf0006128e0f13aaf1
2	804	1	undoing	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0f13aaf1
3	804	1	undoing	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e7079ccab01cf0006128e0f13aaf1
0	805	1	unreadable	\\x8900a77374617274656401cf0006128e0f13d17ca8776f726b666c6f77aa756e7265616461626c65a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92aa756e7265616461626c65c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c4106232a73f5c466b18af84ce19d23caea1a473656564c41001d1026586f73769f02caf8f7e6b4b25
1	805	1	unreadable	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0f13d249
2	805	1	unreadable	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e7079cc9001cf0006128e0f13d249
3	806	1	unreadable	\\x8500a67369676e616c05a2676f09c42c0193c70013b8676f6c64656e2e776f726b666c6f77733a52656d6f76656482a6616d6f756e7400a364617900a7636f6d6d616e64c4103bf32a1f473d7b3d72e474bfc11adc9d01cf0006128e0f13e526
4	806	1	unreadable	\\x8400a668616c746564a6726561736f6eab756e6465636f6461626c65a664657461696cda024352756e2027756e7265616461626c65272069732068616c7465642028756e6465636f6461626c65293a20746865207369676e616c2027676f272c207265636f726420332c2063616e6e6f742062652072656275696c743a20746865207265636f7264656420636c6173732027676f6c64656e2e776f726b666c6f77732e52656d6f76656427206973206e6f74206c6f6164656420696e20746869732070726f636573732c206f72206973206e6f206c6f6e676572206f6e6520746861742063616e2062652073746f7265642e20496d706f727420697473206d6f64756c653b206f722c206966206974207761732072656e616d6564206f72206d6f7665642c2063616c6c20706572647572652e7265676973746572284e6577436c6173732c207761733d5b27676f6c64656e2e776f726b666c6f77732e52656d6f766564275d292e0a2020617420676f6c64656e2f776f726b666c6f77732e70793a3134340a2020202072657475726e20287969656c6420676f2863747829290a546f20676f206f6e3a0a20202d20696d706f72742074686520636c61737320616761696e3b206966206974207761732072656e616d6564206f72206d6f7665642c2063616c6c20706572647572652e7265676973746572284e6577436c6173732c207761733d5b6f6c645f6e616d655d290a20202d207365742069742061736964652c20776974682072756e2e726573756d65286163636570743d5472756529206f7220607065726475726520726573756d6520756e7265616461626c65202d2d6163636570746001cf0006128e0f13f13a
5	807	1	unreadable	\\x8700a86f70657261746f72a476657262a6726573756d65a26279a97573657240686f7374a3776879a0a7636f6d6d616e64c410c4424f98983a75f14279991e249cf9d1a46d6f6465a661636365707401cf0006128e0f141ed7
6	808	1	unreadable	\\x8400b07369676e616c5f7365745f617369646505a2676fa6736f757263650301cf0006128e0f141f56
7	808	1	unreadable	\\x8200a8616363657074656401cf0006128e0f141f56
8	808	1	unreadable	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e7079cc9001cf0006128e0f141f56
4	815	2	fixed	\\x8200af626172726965725f726573756d656401cf0006128e0f171e59
5	816	2	fixed	\\x8300af626172726965725f72656163686564080101cf0006128e0f17fd24
6	816	2	fixed	\\x8300a9636f6d706c6574656409c40701a5666978656401cf0006128e0f17fdde
12	817	2	edited	\\x8500a67369676e616c05a46e65787409c40201c0a7636f6d6d616e64c410df40ea730e536e3d9545196acfaa0ec501cf0006128e0f184f8a
13	817	2	edited	\\x8500a5616c696173a4736c6f7403a8737465705f6b6579c4101e618a8a56356088598fe5aef41d8a22a46b657074c41083cbc3b8405f4af4baa9ee0fa659369c01cf0006128e0f18504a
14	818	2	edited	\\x8400a668616c746564a6726561736f6ead776f726c645f6368616e676564a664657461696cda01cd52756e2027656469746564272069732068616c7465642028776f726c645f6368616e676564293a207468652072756e2072656c696573206f6e20776861742065646974696f6e28292072657475726e65642c20616e64207468617420686173206368616e6765642e0a2020617420676f6c64656e2f776f726b666c6f77732e70793a3133320a202020207969656c64206374782e6f6273657276652865646974696f6e290a20207265636f726465643a2020310a20206e6f773a20202020202020320a546f20676f206f6e3a0a20202d20707574206974206261636b206173206974207761732c207468656e2072756e2e726573756d652829206f7220607065726475726520726573756d6520656469746564600a20202d20676f206f6e207769746820746865207265636f726465642076616c75652c20776974682072756e2e726573756d65286163636570743d5472756529206f7220607065726475726520726573756d6520656469746564202d2d616363657074600a20202d207374617274206f7665722066726f6d20746865206f62736572766174696f6e2c20776974682072756e2e726577696e64283129206f7220607065726475726520726577696e642065646974656420316001cf0006128e0f186ee5
15	819	2	edited	\\x8700a86f70657261746f72a476657262a6726573756d65a26279a97573657240686f7374a3776879a0a7636f6d6d616e64c410a5df8ba85801b57eff5f555a7fb71c52a46d6f6465a661636365707401cf0006128e0f189650
16	820	2	edited	\\x8300a765786375736564a5736c6f747392050801cf0006128e0f18983f
17	821	2	edited	\\x8500a86f62736572766564a4736c6f740105a765646974696f6e09c402010201cf0006128e0f18c434
18	821	2	edited	\\x8200a8616363657074656401cf0006128e0f18c434
19	821	2	edited	\\x85000002c4101d893bd74ff1e5d518af3122e444a6c905a46e6f746507a13201cf0006128e0f18c434
20	822	2	edited	\\x840001081309c402010201cf0006128e0f18f145
21	822	2	edited	\\x8500aa776169745f656e646564080a05a46e657874a6736f757263650c01cf0006128e0f18f1b8
22	823	2	edited	\\x85000002c4105e47beaea452367604abd2bf598d1ea905a46563686f07a72761667465722701cf0006128e0f19022a
23	824	2	edited	\\x840001081609c40701a5616674657201cf0006128e0f1920ed
24	824	2	edited	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0f192180
25	824	2	edited	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e7079cc8b01cf0006128e0f192180
0	825	2	cut off	\\x8900a77374617274656401cf0006128e0f196d7aa8776f726b666c6f77a76375745f6f6666a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a76375745f6f6666c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c410bfc2be190f3c352ec9a54c7007b9d734a473656564c410fe6710a94be0cf6de8ef66d2dd727169
1	825	2	cut off	\\x85000001cf0006128e0f196eca02c410482b4e2c31002613f82f3c3fd727c10a05a57374616c6c07a0
4	826	2	undoing	\\x8600a86f70657261746f72a476657262a663616e63656ca26279a97573657240686f7374a3776879a0a7636f6d6d616e64c4104d3af7447a1f9ca19c5a699362103f0401cf0006128e0f198715
5	826	2	undoing	\\x8300b063616e63656c5f726571756573746564a3776879a001cf0006128e0f198715
6	826	2	undoing	\\x8300a9756e77696e64696e67a6656e64696e6782a46b696e64a963616e63656c6c6564a3776879a001cf0006128e0f1987de
7	826	2	undoing	\\x8500ac756e646f5f737461727465640a01a7617474656d70740105a46e6f746501cf0006128e0f1987de
0	827	2	withdrawn	\\x8900a77374617274656401cf0006128e0f19d7aca8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c410d174a29b2574dce52a51922c5082271aa473656564c4104ea9f39806c8046507013dea403a1ec0
1	827	2	withdrawn	\\x85000001cf0006128e0f19d8cb02c410d82ea59338d21a9b4112c289204e469605a46563686f07a131
8	828	2	undoing	\\x8300ae756e646f5f77697468647261776e0a0101cf0006128e0f1987de
2	828	2	withdrawn	\\x8300ae737465705f77697468647261776e0a0101cf0006128e0f19d8cb
\.
COPY golden_plain.streams (id, seq, slot, state, wake, grp, created, updated, base, mark, unconfirmed) FROM stdin;
read	1	7	5	\N	1 waiter	1709251207313950	1709251207336007	0	6	0
values	3	6	5	\N	1 values	1709251207404124	1709251207486551	0	18	0
first in line	4	12	2	\N	1 waiter	1709251207496565	1709251207504917	0	6	0
second in line	6	13	0	\N	1 waiter	1709251207517736	1709251207517736	0	0	0
0071756575652074696c6c73	5	4	253	\N		1709251207499353	1709251207517954	0	0	0
stuck	25	6	4	\N	1 stuck	1709251207857503	1709251207861439	0	3	0
007175657565207374657073	8	4	253	\N		1709251207522820	1709251207542444	0	0	0
rounds	7	4	2	\N	1 rounds	1709251207519332	1709251207542186	8	8	0
007363686564756c6520796561726c79	9	3	252	1735729200000000		1709251207550148	1709251207550148	0	0	0
failed	10	7	6	\N	1 declined	1709251207559250	1709251207599810	0	18	0
asleep	11	13	2	1709337607602026	1 sleeper	1709251207601870	1709251207602026	0	2	0
paused	12	11	3	\N	1 waiter	1709251207609464	1709251207617029	0	4	0
terminated	13	0	8	\N	1 waiter	1709251207618462	1709251207630811	0	6	0
cancelled	14	7	7	\N	1 waiter	1709251207632257	1709251207638250	0	7	0
undecided	15	9	2	\N	1 approver	1709251207642117	1709251207642272	0	3	0
decided	16	10	5	\N	1 approver	1709251207651893	1709251207661290	0	6	0
corrected	17	15	2	\N	1 waiter	1709251207667762	1709251207680266	0	10	0
fork	18	10	5	\N	1 values	1709251207686732	1709251207749085	0	19	0
started	21	10	5	\N	1 waiter	1709251207799640	1709251207810924	0	7	0
parent	20	15	2	\N	1 parent	1709251207791602	1709251207814489	0	9	0
child	22	9	2	\N	1 waiter	1709251207816429	1709251207836258	0	4	0
halted	24	13	4	\N	1 buggy	1709251207850299	1709251207850466	0	3	0
unreadable	27	5	2	\N	1 unreadable	1709251207876988	1709251207896918	0	8	0
fixed	23	2	5	\N	1 buggy	1709251207841761	1709251208150494	0	6	0
edited	19	1	2	\N	1 edited	1709251207756010	1709251208225152	0	25	0
cut off	28	4	1	\N	1 cut_off	1709251208244602	1709251208244938	0	0	0
undoing	26	13	1	\N	1 undoing	1709251207866937	1709251208251358	0	6	0
withdrawn	29	14	1	\N	1 waiter	1709251208271788	1709251208272075	0	0	0
\.
COPY golden_plain.workers (token, epoch, shift, "position", expires, groups, outlines) FROM stdin;
\.
COPY golden_plain.writers (epoch, token, name) FROM stdin;
1	9d7ca709-069c-4038-b8bc-afc86aec4ec1	host:22003
2	85f3f2a3-333f-49fe-9b5c-7bd6f019c00c	host:22003
\.
COPY golden_signed.feeds (name, xid, bookmark) FROM stdin;
books	842	\\x8200a8626f6f6b6d61726ba66669656c64739393cd0345a00093cd034aa000cf0006128e0f2b51dc
\.
COPY golden_signed.format (version, shift, removals) FROM stdin;
1	0	1
\.
COPY golden_signed.held (index, xid, epoch, stream, data, seq, removed, last) FROM stdin;
0	845	1	purged	\\x8a00a77374617274656401cf0006128e0f2b6152a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c4108fee9564875bf93dcc6ff703cc1fc0d7a473656564c4105347bb1b707d71f97255ce3056efde2da47365616cc424b4e686da00000000000000000000000000000000193eb002e45ce654b325bea13a470bc8	3	848	846
1	845	1	purged	\\x8600a67369676e616c05a2676f09c40201c0a7636f6d6d616e64c410f459ccb9b3f40988032452086bf9bf7301cf0006128e0f2b6152a47365616cc424b4e686da193eb002e45ce654b325bea13a470bc8dbc34b95397f82adcecb9018bb5114e5	3	848	846
2	845	1	purged	\\x86000001cf0006128e0f2b62cd02c410d82ea59338d21a9b4112c289204e469605a46563686f07a131a47365616cc424b4e686dadbc34b95397f82adcecb9018bb5114e5e5f84be539988ff56b8e4c22d37b4b04	3	848	846
3	846	1	purged	\\x85000101cf0006128e0f2b69b4080209c4020101a47365616cc424b4e686dae5f84be539988ff56b8e4c22d37b4b04159b830850f8122841e55a110f0c3174	3	848	846
4	846	1	purged	\\x8600ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0f2b6a6aa47365616cc424b4e686da159b830850f8122841e55a110f0c3174e80efd7bf48389250c6702ba531e0729	3	848	846
5	846	1	purged	\\x8600aa776169745f656e646564080405a2676fa6736f757263650101cf0006128e0f2b6a6aa47365616cc424b4e686dae80efd7bf48389250c6702ba531e0729cbd3f53380892b010ef8b1fe6935dfc3	3	848	846
6	846	1	purged	\\x8400a9636f6d706c6574656409c40201c001cf0006128e0f2b6a6aa47365616cc424b4e686dacbd3f53380892b010ef8b1fe6935dfc3849d0a08a1a93043ecafa46adab2c308	3	848	846
\.
COPY golden_signed.inbox (id, target, slot, grp, body, sender, call, reply) FROM stdin;
\.
COPY golden_signed.leases (grp, slot, token) FROM stdin;
\.
COPY golden_signed.purges (command, seq, noted) FROM stdin;
\\x576ad9219a5adf718444e096907b267f	3	2026-12-25 22:28:17.347457+00
\.
COPY golden_signed.records (index, xid, epoch, stream, data) FROM stdin;
0	833	1	007369676e65642064333037316161316535633634613836	\\x80
0	839	1	read	\\x8a00a77374617274656401cf0006128e0f2a5e90a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c41003bb90369515163ae4176671f0692075a473656564c4108ff89ddd2f38ae2385c7cdc975851980a47365616cc424b4e686da00000000000000000000000000000000accafe51d9ccfa540b3fe6b3d5eb064b
1	839	1	read	\\x8600a67369676e616c05a2676f09c40701a56561726c79a7636f6d6d616e64c4100ae462d7171e14fa3e8022185ecca62801cf0006128e0f2a5e90a47365616cc424b4e686daaccafe51d9ccfa540b3fe6b3d5eb064bd16a773fbce0375cf2319d4fad7ad3fa
2	839	1	read	\\x86000001cf0006128e0f2a604f02c410d82ea59338d21a9b4112c289204e469605a46563686f07a131a47365616cc424b4e686dad16a773fbce0375cf2319d4fad7ad3fa319073160666cb7ad8c09e4e0f1a839d
3	840	1	read	\\x85000101cf0006128e0f2a960e080209c4020101a47365616cc424b4e686da319073160666cb7ad8c09e4e0f1a839d62748498c8f1080e22eea106662c2f29
4	840	1	read	\\x8600ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0f2a96cba47365616cc424b4e686da62748498c8f1080e22eea106662c2f29d26ba69dd26e89bc38483b3e0c4c6ef8
5	840	1	read	\\x8600aa776169745f656e646564080405a2676fa6736f757263650101cf0006128e0f2a96cba47365616cc424b4e686dad26ba69dd26e89bc38483b3e0c4c6ef8dfb3eabebd846559935bf49e07873459
6	840	1	read	\\x8400a9636f6d706c6574656409c40701a56561726c7901cf0006128e0f2a96cba47365616cc424b4e686dadfb3eabebd846559935bf49e07873459b66f284d0b088cf09dde74b878b6a363
0	849	1	values	\\x8b00a77374617274656401cf0006128e0f2bfe09a8776f726b666c6f77a676616c756573a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a676616c756573c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c410cd9bd58a515a17ae9905a109a6ae8682a473656564c410e40fb87b9305ad4419cf174a5a942c8ea47461677381a473686f70a56e6f727468a47365616cc424b4e686da00000000000000000000000000000000bf918b2aa1d2c9c60d11e17a3d145f48
1	849	1	values	\\x86000001cf0006128e0f2bff8102c4104af5c752b7a03c219cb59785dfefd6db05a46563686f07d9375265636569707428616d6f756e743d446563696d616c2827392e393927292c206461793d646174652827323032342d30322d3239272929a47365616cc424b4e686dabf918b2aa1d2c9c60d11e17a3d145f48f504a35af1fbff97540a7cdcb1586bfe
2	850	1	values	\\x85000101cf0006128e0f2c1d84080109c44f0193c70013b8676f6c64656e2e776f726b666c6f77733a5265636569707482a6616d6f756e7493c70013a7446563696d616ca4392e3939a364617993c70013a464617465aa323032342d30322d3239a47365616cc424b4e686daf504a35af1fbff97540a7cdcb1586bfe7bbdf6dbc1331266fd22c1536c10dfea
3	850	1	values	\\x8700a7656d697474656402c4104e8513bdc509e67001c4e2fac740a02509c40a01a868616c6620776179a66e756d62657201080301cf0006128e0f2c1e61a47365616cc424b4e686da7bbdf6dbc1331266fd22c1536c10dfea2f06ba5b3d2c53e13c482fb94ae3ec66
4	850	1	values	\\x86000001cf0006128e0f2c1e6102c4100ac5e624acf850b23671ad1fd84e81d905a5666c616b7907a0a47365616cc424b4e686da2f06ba5b3d2c53e13c482fb94ae3ec66ccada9bf7a7f16d5b15b129618e94c79
5	851	1	values	\\x8800ab737465705f6661696c65640a0409c4de0193c70013b86275696c74696e733a436f6e6e656374696f6e4572726f7284a474657874a57265736574a974726163656261636bd98d54726163656261636b20286d6f737420726563656e742063616c6c206c617374293a0a202046696c652022676f6c64656e2f776f726b666c6f77732e7079222c206c696e652033392c20696e20666c616b790a20202020726169736520436f6e6e656374696f6e4572726f722822726573657422290a436f6e6e656374696f6e4572726f723a2072657365740aa46172677391c40701a57265736574aa6174747269627574657380a7617474656d707401a76375745f6f6666c3a872657472795f6174cf0006128e0f2c4fd201cf0006128e0f2c4ccea47365616cc424b4e686daccada9bf7a7f16d5b15b129618e94c79dfe1ec196a53d6f82d4c513e1502d6ea
6	851	1	values	\\x8500a777616974696e67a47472656595a57265747279a5666c616b79cf0006128e0f2c4fd2c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70795301cf0006128e0f2c4e6aa47365616cc424b4e686dadfe1ec196a53d6f82d4c513e1502d6eac212d29c3329dca3da7d4ad922a3de6c
7	852	1	values	\\x8600000a04a7617474656d70740205a5666c616b7901cf0006128e0f2c506aa47365616cc424b4e686dac212d29c3329dca3da7d4ad922a3de6c30ad7c25f190f82f81fc0134e99785df
8	853	1	values	\\x850001080409c40201c001cf0006128e0f2c797da47365616cc424b4e686da30ad7c25f190f82f81fc0134e99785dfa726d2fb308ddd6d2e36381336da1e96
9	853	1	values	\\x8400a76261727269657202c4108865372e134cd635c08e82c7f048da9501cf0006128e0f2c7a7da47365616cc424b4e686daa726d2fb308ddd6d2e36381336da1e963b99dc9a0e27dbbe206479bae44c986c
10	854	1	values	\\x8400af626172726965725f72656163686564080901cf0006128e0f2caff6a47365616cc424b4e686da3b99dc9a0e27dbbe206479bae44c986c22eb6fbcedf3968bdade9b6531934716
11	854	1	values	\\x8600a770726f6d69736502c4105100ad5110e90777390647f9933e3ea8a5746f6b656ed9297036776c5f76435039317a346b313452495054427934635f4f774b6679495a5165646d46736457567a080b01cf0006128e0f2cb0c8a47365616cc424b4e686da22eb6fbcedf3968bdade9b6531934716fbc8d58c9a234e9ed5c64eaf625c2fca
12	854	1	values	\\x8700ac776169745f7374617274656402c4105100ad5110e90777390647f9933e3ea80301a477616974a770726f6d697365a5746f6b656ed9297036776c5f76435039317a346b313452495054427934635f4f774b6679495a5165646d46736457567a01cf0006128e0f2cb0c8a47365616cc424b4e686dafbc8d58c9a234e9ed5c64eaf625c2fca289c7c6aa74a66758dccd40ba025a8fe
13	854	1	values	\\x8600ac776169745f7374617274656402c410b7c05aa2b1d0b27516616a1b6ba17159a477616974a574696d6572a8646561646c696e65cf0006128e0f2d741801cf0006128e0f2cb0c8a47365616cc424b4e686da289c7c6aa74a66758dccd40ba025a8fe55236739dd5cba87f71149cb69a8a25b
14	854	1	values	\\x86000002c4102dbb6c880982ed626e28ddc7dd11b91d05a66c696e67657207a001cf0006128e0f2cb0c8a47365616cc424b4e686da55236739dd5cba87f71149cb69a8a25b5cb67024c18d9804332feeadb23c2e24
15	855	1	values	\\x8400aa776169745f656e646564080d01cf0006128e0f2d828fa47365616cc424b4e686da5cb67024c18d9804332feeadb23c2e24c5a7f1c27db529d27f1db756c6cb483d
16	855	1	values	\\x8400ae776169745f63616e63656c6c65640a0c01cf0006128e0f2d828fa47365616cc424b4e686dac5a7f1c27db529d27f1db756c6cb483d8d65652bc573087e3f525a15b3e6e817
17	856	1	values	\\x8500ae737465705f63616e63656c6c6564080ea76375745f6f6666c301cf0006128e0f2d8cf8a47365616cc424b4e686da8d65652bc573087e3f525a15b3e6e8175dd77eed669b3c96cb175e053cafcaff
18	856	1	values	\\x8400a9636f6d706c6574656409c4e10196c7001093c70013b8676f6c64656e2e776f726b666c6f77733a5265636569707482a6616d6f756e7493c70013a7446563696d616ca4392e3939a364617993c70013a464617465aa323032342d30322d32398193c7001001cb400400000000000094c40100c0c7090140000000000000000092c70011a2c3a993c70013a455554944d92433316130626635632d373234322d343734362d393662372d34306561323937373264656693c70013a86461746574696d65d920323032342d30332d30315430303a30303a30392e3536333338342b30303a3030cb3fe3a666a7a18be501cf0006128e0f2d8deca47365616cc424b4e686da5dd77eed669b3c96cb175e053cafcaff18df79b590e2c980c2dba42bc1790f1b
0	857	1	first in line	\\x8b00a77374617274656401cf0006128e0f2db90ea8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c410b9f4b272fb8497573319d7e5ca3a0746a473656564c4107909bebd3324d6417120995ed23eecfba5717565756594a574696c6c739401c0c0c0c0ce80000000a47365616cc424b4e686da00000000000000000000000000000000693a5b1dbfc910bf6f89a039e9dd2a26
1	857	1	first in line	\\x8500a671756575656401cf0006128e0f2db90e05a574696c6c73a6686f6c646572c400a47365616cc424b4e686da693a5b1dbfc910bf6f89a039e9dd2a269e430f53c7daede15f098c610b3fdeee
0	857	1	0071756575652074696c6c73	\\x8400a66c696d697473a66c696d6974739401c0c0c001cf0006128e0f2dbf13a47365616cc424b4e686da0000000000000000000000000000000074e16d2d4bf44cc582bba34a179e5196
1	857	1	0071756575652074696c6c73	\\x8600a66a6f696e6564a46974656d92ad666972737420696e206c696e6501a6686f6c646572c400a472616e6bce8000000001cf0006128e0f2dbf2ba47365616cc424b4e686da74e16d2d4bf44cc582bba34a179e5196177eb58fc9e9ac2ccaae606bf34d7820
2	858	1	first in line	\\x8500a861646d697474656405a574696c6c73a6686f6c646572c40001cf0006128e0f2deefea47365616cc424b4e686da9e430f53c7daede15f098c610b3fdeeeb8e4a4c41fe2929effd5212ea61d3d3b
2	858	1	0071756575652074696c6c73	\\x8400a76772616e746564a46974656d92ad666972737420696e206c696e650101cf0006128e0f2dc01ea47365616cc424b4e686da177eb58fc9e9ac2ccaae606bf34d78206c8391353985a6cda1627fd9e8d52361
3	859	1	first in line	\\x86000001cf0006128e0f2dfac402c410d82ea59338d21a9b4112c289204e469605a46563686f07a131a47365616cc424b4e686dab8e4a4c41fe2929effd5212ea61d3d3b93cdd00fbf467f117fa5cf4766d63860
4	860	1	first in line	\\x85000101cf0006128e0f2e1bd3080309c4020101a47365616cc424b4e686da93cdd00fbf467f117fa5cf4766d6386057c2ea5dc14d7ccf8b734adea5e986b2
5	860	1	first in line	\\x8600ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0f2e1c83a47365616cc424b4e686da57c2ea5dc14d7ccf8b734adea5e986b2525f7c0ff4e3a047d3b67632ea4874c5
6	860	1	first in line	\\x8500a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70794c01cf0006128e0f2e1c83a47365616cc424b4e686da525f7c0ff4e3a047d3b67632ea4874c524725aa697c8f5c4822a00bd129d7ac6
0	861	1	second in line	\\x8b00a77374617274656401cf0006128e0f2e46cfa8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a56c6576656c02a56e6f6e6365c41064e309f6623eade596ee17201f80260fa473656564c410e515e28ee177b7566160d94f68ae853ba5717565756594a574696c6c739401c0c0c0c0ce80000000a47365616cc424b4e686da00000000000000000000000000000000e6c755ebfa4e5e5c04fab0fc35240bae
1	861	1	second in line	\\x8500a671756575656401cf0006128e0f2e46cf05a574696c6c73a6686f6c646572c400a47365616cc424b4e686dae6c755ebfa4e5e5c04fab0fc35240bae1032f4b5d272c80f55f4ae2d4d34535c
3	861	1	0071756575652074696c6c73	\\x8600a66a6f696e6564a46974656d92ae7365636f6e6420696e206c696e6501a6686f6c646572c400a472616e6bce8000000001cf0006128e0f2e4717a47365616cc424b4e686da6c8391353985a6cda1627fd9e8d52361ded3b3944c7c6389edb03574273df596
0	862	1	rounds	\\x8a00a77374617274656401cf0006128e0f2e4ffea8776f726b666c6f77a6726f756e6473a776657273696f6e0109c40b0193c7001092c700100180a66f726967696e92a6726f756e6473c410807b8ccbf6a43ea7be836254cbfa99dca56c6576656c02a56e6f6e6365c4103960acf19da9e82ed55df25784048b16a473656564c4101ce0879e2011dce184ba0b1bf8b0b152a47365616cc424b4e686da00000000000000000000000000000000b1b5969dc3ba6b14eb09e9fdd39d04e5
1	862	1	rounds	\\x8500a671756575656405a57374657073a6686f6c646572c41083cbc3b8405f4af4baa9ee0fa659369c01cf0006128e0f2e50c6a47365616cc424b4e686dab1b5969dc3ba6b14eb09e9fdd39d04e520cfe91028dd6cebfd84e014751216e8
2	862	1	rounds	\\x8500a777616974696e67a47472656595a57175657565a57374657073c0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70797b01cf0006128e0f2e50c6a47365616cc424b4e686da20cfe91028dd6cebfd84e014751216e8a1caf03dc3d2cb6c1243fbca0bf1f3bd
0	862	1	007175657565207374657073	\\x8400a66c696d697473a66c696d69747394c0c00ace000f424001cf0006128e0f2e56d3a47365616cc424b4e686da00000000000000000000000000000000280db1f436eb5ede05687f7ba0730cf5
1	862	1	007175657565207374657073	\\x8600a66a6f696e6564a46974656d92a6726f756e647301a6686f6c646572c41083cbc3b8405f4af4baa9ee0fa659369ca472616e6bce8000000001cf0006128e0f2e56e8a47365616cc424b4e686da280db1f436eb5ede05687f7ba0730cf5f66495490285a14dd19c0110d5c2c4b1
3	863	1	rounds	\\x8500a861646d697474656405a57374657073a6686f6c646572c41083cbc3b8405f4af4baa9ee0fa659369c01cf0006128e0f2e5b02a47365616cc424b4e686daa1caf03dc3d2cb6c1243fbca0bf1f3bdef439657f9b5dc8960d904b9109e9a7f
2	863	1	007175657565207374657073	\\x8400a76772616e746564a46974656d92a6726f756e64730101cf0006128e0f2e5aeba47365616cc424b4e686daf66495490285a14dd19c0110d5c2c4b16e07a402612e671b56fd25adbd2e417e
4	863	1	rounds	\\x86000002c410d82ea59338d21a9b4112c289204e469605a46563686f07a13101cf0006128e0f2e5bf6a47365616cc424b4e686daef439657f9b5dc8960d904b9109e9a7fc4c4807d98ecde3e04706f920e3d7050
5	864	1	rounds	\\x850001080409c402010101cf0006128e0f2e70d6a47365616cc424b4e686dac4c4807d98ecde3e04706f920e3d7050ec7e7121118f763ba1b8a478e6f05098
6	864	1	rounds	\\x8500a8646571756575656405a57374657073a6686f6c646572c41083cbc3b8405f4af4baa9ee0fa659369c01cf0006128e0f2e70d6a47365616cc424b4e686daec7e7121118f763ba1b8a478e6f050982ba4bdac7a8a1c1d191c36957d15e250
3	864	1	007175657565207374657073	\\x8400a46c656674a46974656d92a6726f756e64730101cf0006128e0f2e7113a47365616cc424b4e686da6e07a402612e671b56fd25adbd2e417e677816ed2c4ef4ad8e84a376d2d3b423
7	864	1	rounds	\\x8300a9636f6e74696e75656401cf0006128e0f2e7198a47365616cc424b4e686da2ba4bdac7a8a1c1d191c36957d15e250d8a9892df079024b5f38b4daa8f31096
8	864	1	rounds	\\x8d00a77374617274656401cf0006128e0f2e7198a8776f726b666c6f77a6726f756e6473a776657273696f6e0109c40b0193c7001092c700100080a66f726967696e92a6726f756e6473c410807b8ccbf6a43ea7be836254cbfa99dca56c6576656c02a56e6f6e6365c4103960acf19da9e82ed55df25784048b16a473656564c4101ce0879e2011dce184ba0b1bf8b0b152aa67656e65726174696f6e01a870726576696f757300a7656d697474656400a47365616cc424b4e686dad8a9892df079024b5f38b4daa8f31096698825e1edd82bd94cc873db471cdb3a
9	865	1	rounds	\\x8500a671756575656405a57374657073a6686f6c646572c410c9604e9f4f01da8c98196b0b1533e53501cf0006128e0f2e766da47365616cc424b4e686da698825e1edd82bd94cc873db471cdb3aff808e20a3238b082929180f1f7a111d
10	865	1	rounds	\\x8500a777616974696e67a47472656595a57175657565a57374657073c0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70797b01cf0006128e0f2e766da47365616cc424b4e686daff808e20a3238b082929180f1f7a111db325997a9badd214386c557672f277de
4	865	1	007175657565207374657073	\\x8600a66a6f696e6564a46974656d92a6726f756e647309a6686f6c646572c410c9604e9f4f01da8c98196b0b1533e535a472616e6bce8000000001cf0006128e0f2e853ea47365616cc424b4e686da677816ed2c4ef4ad8e84a376d2d3b4232ed7164073bee81cb21dcab839bc4403
11	865	1	rounds	\\x8500a861646d697474656405a57374657073a6686f6c646572c410c9604e9f4f01da8c98196b0b1533e53501cf0006128e0f2e8690a47365616cc424b4e686dab325997a9badd214386c557672f277deecfcd9207da63170e8b2dac70eb90f3d
5	865	1	007175657565207374657073	\\x8400a76772616e746564a46974656d92a6726f756e64730901cf0006128e0f2e8681a47365616cc424b4e686da2ed7164073bee81cb21dcab839bc4403e6e6e41e7501eff9b683d46983eeaca0
12	865	1	rounds	\\x86000002c4109eca98b67ae1b2a66331d3e69559a1cd05a46563686f07a13001cf0006128e0f2e87fba47365616cc424b4e686daecfcd9207da63170e8b2dac70eb90f3d8ccbb392b8f578d251eab216958c9747
13	866	1	rounds	\\x850001080409c402010001cf0006128e0f2e8c27a47365616cc424b4e686da8ccbb392b8f578d251eab216958c9747ed198bc8cacfa08d3ebac131c399249f
14	866	1	rounds	\\x8500a8646571756575656405a57374657073a6686f6c646572c410c9604e9f4f01da8c98196b0b1533e53501cf0006128e0f2e8c27a47365616cc424b4e686daed198bc8cacfa08d3ebac131c399249fd7fb099eaa8bbb061e1f567a4effcfc7
6	866	1	007175657565207374657073	\\x8400a46c656674a46974656d92a6726f756e64730901cf0006128e0f2e8c61a47365616cc424b4e686dae6e6e41e7501eff9b683d46983eeaca04de9add3b48bcfe339c189050711f3b3
15	866	1	rounds	\\x8600ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0f2e8d13a47365616cc424b4e686dad7fb099eaa8bbb061e1f567a4effcfc75d2c7eb05577b021da793ce9fb046796
16	866	1	rounds	\\x8500a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70797e01cf0006128e0f2e8d13a47365616cc424b4e686da5d2c7eb05577b021da793ce9fb046796e2b9f2d9e3d4c57008215562be8ea797
0	867	1	007363686564756c6520796561726c79	\\x8a00a86465636c61726564a8636f6d6d616e647391c410788b82bf351610171bf04ec3529ee84ba463726f6eaa3020313220312031202aa2747aac4575726f70652f5061726973a863617463685f7570a46c617374a76f7665726c6170a4736b6970a57374617274c437019dc7001092c70010a6796561726c7901c40a0193c7001091c7001080c410d5c55f2201cc5a2e0b7c44b8fa87a12902c0c0c0c0c2c0c0a6637572736f72cf0006128e0f2eb69501cf0006128e0f2eb6a6a47365616cc424b4e686da000000000000000000000000000000004bc74702555451a556e5b6ba62886936
\.
COPY golden_signed.streams (id, seq, slot, state, wake, grp, created, updated, base, mark, unconfirmed) FROM stdin;
007369676e65642064333037316161316535633634613836	1	0	251	\N		1709251209153063	1709251209153063	0	0	0
read	2	7	5	\N	1 waiter	1709251209354896	1709251209369291	0	6	0
values	4	6	5	\N	1 values	1709251209461257	1709251209563628	0	18	0
first in line	5	12	2	\N	1 waiter	1709251209574670	1709251209600131	0	6	0
second in line	7	13	0	\N	1 waiter	1709251209610959	1709251209610959	0	0	0
0071756575652074696c6c73	6	4	253	\N		1709251209576263	1709251209611238	0	0	0
007175657565207374657073	9	4	253	\N		1709251209615161	1709251209629218	0	0	0
rounds	8	4	2	\N	1 rounds	1709251209613310	1709251209628947	8	8	0
007363686564756c6520796561726c79	10	3	252	1735729200000000		1709251209639823	1709251209639823	0	0	0
\.
COPY golden_signed.workers (token, epoch, shift, "position", expires, groups, outlines) FROM stdin;
\.
COPY golden_signed.writers (epoch, token, name) FROM stdin;
1	30c41ab8-9f5c-4a49-b6e0-d91211c15193	host:22003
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
