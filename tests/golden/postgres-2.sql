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
    -- By the server's own setting, which may wait for standbys, but at least to its disk.
    setting := coalesce(nullif(current_setting('synchronous_commit'), 'off'), 'local');
    setting := set_config('synchronous_commit', CASE WHEN sync THEN setting ELSE 'off' END, true);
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
    -- By the server's own setting, which may wait for standbys, but at least to its disk.
    setting := coalesce(nullif(current_setting('synchronous_commit'), 'off'), 'local');
    setting := set_config('synchronous_commit', CASE WHEN sync THEN setting ELSE 'off' END, true);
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
ALTER TABLE ONLY golden_plain.format REPLICA IDENTITY FULL;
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
    outlines bytea,
    format integer DEFAULT 1 NOT NULL,
    CONSTRAINT "the journal has version 2; upgrade perdure" CHECK ((format >= 2))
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
ALTER TABLE ONLY golden_signed.format REPLICA IDENTITY FULL;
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
    outlines bytea,
    format integer DEFAULT 1 NOT NULL,
    CONSTRAINT "the journal has version 2; upgrade perdure" CHECK ((format >= 2))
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
books	734	\\x8200a8626f6f6b6d61726ba66669656c64739393cd02d9a00093cd02dea000cf0006128e0ec02a47
\.
COPY golden_plain.format (version, shift, removals) FROM stdin;
2	0	1
\.
COPY golden_plain.held (index, xid, epoch, stream, data, seq, removed, last) FROM stdin;
0	738	1	purged	\\x8b00a773746172746564a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3139613965353635a56c6576656c02a56e6f6e6365c41006d51553aa38da68ff90fb6720fff020a473656564c410c9fbe79b2b0f962879ee3c54bde8a46e01cf0006128e0ec02e6e	2	741	739
1	738	1	purged	\\x8500a67369676e616c05a2676f09c40201c0a7636f6d6d616e64c410caa4b8686fc6289c614bf1d100a4b12e01cf0006128e0ec02e6e	2	741	739
2	738	1	purged	\\x86000002c410d82ea59338d21a9b4112c289204e469605a46563686f07a1310bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec03072	2	741	739
3	739	1	purged	\\x840001080209c402010101cf0006128e0ec0338f	2	741	739
4	739	1	purged	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ec0338f	2	741	739
5	739	1	purged	\\x8500aa776169745f656e646564080405a2676fa6736f757263650101cf0006128e0ec0338f	2	741	739
6	739	1	purged	\\x8300a9636f6d706c6574656409c40201c001cf0006128e0ec0338f	2	741	739
\.
COPY golden_plain.inbox (id, target, slot, grp, body, sender, call, reply) FROM stdin;
\.
COPY golden_plain.leases (grp, slot, token) FROM stdin;
\.
COPY golden_plain.purges (command, seq, noted) FROM stdin;
\\xe46157ccf182016b18a4eee882746245	2	2026-12-31 05:13:37.600397+00
\.
COPY golden_plain.records (index, xid, epoch, stream, data) FROM stdin;
0	731	1	read	\\x8b00a773746172746564a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3139613965353635a56c6576656c02a56e6f6e6365c410f5f87ac9b2900592b7b347c936213f2ea473656564c410f2e16bacbf60363a3ae9bb2c1003789b01cf0006128e0ebfd6b9
1	731	1	read	\\x8500a67369676e616c05a2676f09c40701a56561726c79a7636f6d6d616e64c410b834bc7ff241a1c9dd8c3bbf5987cdc101cf0006128e0ebfd6b9
2	732	1	read	\\x86000002c410d82ea59338d21a9b4112c289204e469605a46563686f07a1310bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ebfdf95
3	733	1	read	\\x840001080209c402010101cf0006128e0ebfedac
4	733	1	read	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ebfedac
5	733	1	read	\\x8500aa776169745f656e646564080405a2676fa6736f757263650101cf0006128e0ebfedac
6	733	1	read	\\x8300a9636f6d706c6574656409c40701a56561726c7901cf0006128e0ebfedac
0	742	1	values	\\x8c00a773746172746564a8776f726b666c6f77a676616c756573a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a676616c756573c410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3636373131376465a56c6576656c02a56e6f6e6365c410507904463c5e205396bc24beabe540d3a473656564c41082fd397a6f7b5c072e9304ff483e8331a47461677381a473686f70a56e6f72746801cf0006128e0ec05688
1	742	1	values	\\x86000002c4104af5c752b7a03c219cb59785dfefd6db05a46563686f07d9375265636569707428616d6f756e743d446563696d616c2827392e393927292c206461793d646174652827323032342d30322d32392729290bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec05897
2	743	1	values	\\x840001080109c44f0193c70013b8676f6c64656e2e776f726b666c6f77733a5265636569707482a6616d6f756e7493c70013a7446563696d616ca4392e3939a364617993c70013a464617465aa323032342d30322d323901cf0006128e0ec05d01
3	743	1	values	\\x8600a7656d697474656402c4104e8513bdc509e67001c4e2fac740a02509c40a01a868616c6620776179a66e756d62657201080301cf0006128e0ec05d01
4	743	1	values	\\x86000002c4100ac5e624acf850b23671ad1fd84e81d905a5666c616b7907a00bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec05d01
5	744	1	values	\\x8700ab737465705f6661696c65640a0409c4de0193c70013b86275696c74696e733a436f6e6e656374696f6e4572726f7284a474657874a57265736574a974726163656261636bd98d54726163656261636b20286d6f737420726563656e742063616c6c206c617374293a0a202046696c652022676f6c64656e2f776f726b666c6f77732e7079222c206c696e652033392c20696e20666c616b790a20202020726169736520436f6e6e656374696f6e4572726f722822726573657422290a436f6e6e656374696f6e4572726f723a2072657365740aa46172677391c40701a57265736574aa6174747269627574657380a7617474656d707401a76375745f6f6666c3a872657472795f6174cf0006128e0ec0663c01cf0006128e0ec0643c
6	744	1	values	\\x8400a777616974696e67a47472656595a57265747279a5666c616b79cf0006128e0ec0663cc090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70795301cf0006128e0ec0643c
7	745	1	values	\\x8500000a0405a5666c616b79a7617474656d70740201cf0006128e0ec066ca
8	746	1	values	\\x840001080409c40201c001cf0006128e0ec0694e
9	746	1	values	\\x8300a76261727269657202c4108865372e134cd635c08e82c7f048da9501cf0006128e0ec0694e
10	747	1	values	\\x8300af626172726965725f72656163686564080901cf0006128e0ec06ab3
11	747	1	values	\\x8500a770726f6d69736502c4105100ad5110e90777390647f9933e3ea8a5746f6b656ed9297058676a77677549564b707a51672d7469456941493578575f5f30536965465262646d46736457567a080b01cf0006128e0ec06abb
12	747	1	values	\\x8600ac776169745f7374617274656402c4105100ad5110e90777390647f9933e3ea80301a477616974a770726f6d697365a5746f6b656ed9297058676a77677549564b707a51672d7469456941493578575f5f30536965465262646d46736457567a01cf0006128e0ec06abb
13	747	1	values	\\x8500ac776169745f7374617274656402c410b7c05aa2b1d0b27516616a1b6ba17159a477616974a574696d6572a8646561646c696e65cf0006128e0ec12e0b01cf0006128e0ec06abb
14	747	1	values	\\x86000002c4102dbb6c880982ed626e28ddc7dd11b91d05a66c696e67657207a00bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec06abb
15	748	1	values	\\x8300aa776169745f656e646564080d01cf0006128e0ec12e84
16	748	1	values	\\x8300ae776169745f63616e63656c6c65640a0c01cf0006128e0ec12e84
17	748	1	values	\\x8400ae737465705f63616e63656c6c6564080ea76375745f6f6666c301cf0006128e0ec135d8
18	748	1	values	\\x8300a9636f6d706c6574656409c4e10196c7001093c70013b8676f6c64656e2e776f726b666c6f77733a5265636569707482a6616d6f756e7493c70013a7446563696d616ca4392e3939a364617993c70013a464617465aa323032342d30322d32398193c7001001cb400400000000000094c40100c0c7090140000000000000000092c70011a2c3a993c70013a455554944d92462386631626666352d336337372d343031662d393263662d31376336303762313166356493c70013a86461746574696d65d920323032342d30332d30315430303a30303a30322e3436333139322b30303a3030cb3fd16e5a79db9f8e01cf0006128e0ec135d8
0	749	1	first in line	\\x8c00a773746172746564a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3139613965353635a56c6576656c02a56e6f6e6365c410a08a13adddc868fa327d4f8727d19478a473656564c4103dfbe577c4943732e36ef6fe8a54ab21a5717565756594a574696c6c739401c0c0c0c0ce8000000001cf0006128e0ec13d80
1	749	1	first in line	\\x8400a671756575656405a574696c6c73a6686f6c646572c40001cf0006128e0ec13d80
0	749	1	0071756575652074696c6c73	\\x8300a66c696d697473a66c696d6974739401c0c0c001cf0006128e0ec13d80
1	749	1	0071756575652074696c6c73	\\x8500a66a6f696e6564a46974656d92ad666972737420696e206c696e6501a6686f6c646572c400a472616e6bce8000000001cf0006128e0ec13d80
2	750	1	first in line	\\x8400a861646d697474656405a574696c6c73a6686f6c646572c40001cf0006128e0ec140b9
2	750	1	0071756575652074696c6c73	\\x8300a76772616e746564a46974656d92ad666972737420696e206c696e650101cf0006128e0ec140b9
3	751	1	first in line	\\x86000002c410d82ea59338d21a9b4112c289204e469605a46563686f07a1310bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec157d2
4	752	1	first in line	\\x840001080309c402010101cf0006128e0ec173cc
5	752	1	first in line	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ec173cc
6	752	1	first in line	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70794c01cf0006128e0ec173cc
0	753	1	second in line	\\x8c00a773746172746564a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3139613965353635a56c6576656c02a56e6f6e6365c41081c10422ca47c660bb29d478e49b2aa4a473656564c410469d5e2bec400436afeae3106acccf27a5717565756594a574696c6c739401c0c0c0c0ce8000000001cf0006128e0ec18792
1	753	1	second in line	\\x8400a671756575656405a574696c6c73a6686f6c646572c40001cf0006128e0ec18792
3	753	1	0071756575652074696c6c73	\\x8500a66a6f696e6564a46974656d92ae7365636f6e6420696e206c696e6501a6686f6c646572c400a472616e6bce8000000001cf0006128e0ec18792
0	754	1	rounds	\\x8b00a773746172746564a8776f726b666c6f77a6726f756e6473a776657273696f6e0109c40b0193c7001092c700100180a66f726967696e92a6726f756e6473c410807b8ccbf6a43ea7be836254cbfa99dca6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a6136623764333030a56c6576656c02a56e6f6e6365c41022a2081883f8afefe4f90518c18faed9a473656564c410197b780c440cc0c62353eed32d05c73401cf0006128e0ec192d3
1	754	1	rounds	\\x8400a671756575656405a57374657073a6686f6c646572c41083cbc3b8405f4af4baa9ee0fa659369c01cf0006128e0ec1948e
2	754	1	rounds	\\x8400a777616974696e67a47472656595a57175657565a57374657073c0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70797b01cf0006128e0ec1948e
3	754	1	rounds	\\x8400a861646d697474656405a57374657073a6686f6c646572c41083cbc3b8405f4af4baa9ee0fa659369c01cf0006128e0ec1948e
0	754	1	007175657565207374657073	\\x8300a66c696d697473a66c696d69747394c0c00ace000f424001cf0006128e0ec1948e
1	754	1	007175657565207374657073	\\x8500a66a6f696e6564a46974656d92a6726f756e647301a6686f6c646572c41083cbc3b8405f4af4baa9ee0fa659369ca472616e6bce8000000001cf0006128e0ec1948e
2	754	1	007175657565207374657073	\\x8300a76772616e746564a46974656d92a6726f756e64730101cf0006128e0ec1948e
4	755	1	rounds	\\x86000002c410d82ea59338d21a9b4112c289204e469605a46563686f07a1310bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec19786
5	756	1	rounds	\\x840001080409c402010101cf0006128e0ec19f13
6	756	1	rounds	\\x8400a8646571756575656405a57374657073a6686f6c646572c41083cbc3b8405f4af4baa9ee0fa659369c01cf0006128e0ec19f13
3	756	1	007175657565207374657073	\\x8300a46c656674a46974656d92a6726f756e64730101cf0006128e0ec19f13
7	756	1	rounds	\\x8200a9636f6e74696e75656401cf0006128e0ec19f13
8	756	1	rounds	\\x8e00a773746172746564a8776f726b666c6f77a6726f756e6473a776657273696f6e0109c40b0193c7001092c700100080a66f726967696e92a6726f756e6473c410807b8ccbf6a43ea7be836254cbfa99dca6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a6136623764333030a56c6576656c02a56e6f6e6365c41022a2081883f8afefe4f90518c18faed9a473656564c410197b780c440cc0c62353eed32d05c734aa67656e65726174696f6e01a870726576696f757300a7656d69747465640001cf0006128e0ec19f13
9	756	1	rounds	\\x8400a671756575656405a57374657073a6686f6c646572c410c9604e9f4f01da8c98196b0b1533e53501cf0006128e0ec1a04c
10	756	1	rounds	\\x8400a777616974696e67a47472656595a57175657565a57374657073c0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70797b01cf0006128e0ec1a04c
11	756	1	rounds	\\x8400a861646d697474656405a57374657073a6686f6c646572c410c9604e9f4f01da8c98196b0b1533e53501cf0006128e0ec1a04c
4	756	1	007175657565207374657073	\\x8500a66a6f696e6564a46974656d92a6726f756e647309a6686f6c646572c410c9604e9f4f01da8c98196b0b1533e535a472616e6bce8000000001cf0006128e0ec1a04c
5	756	1	007175657565207374657073	\\x8300a76772616e746564a46974656d92a6726f756e64730901cf0006128e0ec1a04c
12	756	1	rounds	\\x86000002c4109eca98b67ae1b2a66331d3e69559a1cd05a46563686f07a1300bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec1a0eb
13	757	1	rounds	\\x840001080409c402010001cf0006128e0ec1a324
14	757	1	rounds	\\x8400a8646571756575656405a57374657073a6686f6c646572c410c9604e9f4f01da8c98196b0b1533e53501cf0006128e0ec1a324
6	757	1	007175657565207374657073	\\x8300a46c656674a46974656d92a6726f756e64730901cf0006128e0ec1a324
15	757	1	rounds	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ec1a324
16	757	1	rounds	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70797e01cf0006128e0ec1a324
0	758	1	007363686564756c6520796561726c79	\\x8900a86465636c61726564a8636f6d6d616e647391c410905c8acb543c634a46360dee40ec3c14a463726f6eaa3020313220312031202aa2747aac4575726f70652f5061726973a863617463685f7570a46c617374a76f7665726c6170a4736b6970a57374617274c437019dc7001092c70010a6796561726c7901c40a0193c7001091c7001080c410d5c55f2201cc5a2e0b7c44b8fa87a12902c0c0c0c0c2c0c0a6637572736f72cf0006128e0ec1ae7301cf0006128e0ec1ae7d
0	759	1	failed	\\x8b00a773746172746564a8776f726b666c6f77a86465636c696e6564a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a86465636c696e6564c410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3261313965366334a56c6576656c02a56e6f6e6365c410e2b69c7513db19342e5c8051e8dc98e5a473656564c410dfe3366648ae75505d0fa13bd6f110ac01cf0006128e0ec1b1e2
1	759	1	failed	\\x8600a9756e646f5f6f77656402c410d2bf41bfe08d0cf2cd448fc3c0d26f8d05ac666c616b795f726566756e64a4756e646f83a46e616d65ac666c616b795f726566756e64a66d6f64756c65b0676f6c64656e2e776f726b666c6f7773a576616c7565c40a0193c7001091c7001080080101cf0006128e0ec1b34b
2	759	1	failed	\\x88000002c410e30146f5f1e6116280c6cce70929ba0804a9626f6f6b696e67233005a46563686f07a62773656174270bb0676f6c64656e2e776f726b666c6f7773a4756e646f83a46e616d65a46e6f7465a66d6f64756c65b0676f6c64656e2e776f726b666c6f7773a576616c7565c40f0193c7001092c70010a4736561748001cf0006128e0ec1b34b
3	760	1	failed	\\x840001080209c40601a47365617401cf0006128e0ec1b611
4	760	1	failed	\\x87000002c410900ecb4127aa384bdafb7e3a44d6181904a9626f6f6b696e67233005a76465636c696e6507a00bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec1b611
5	761	1	failed	\\x8500ab737465705f6661696c6564080409c4dd0193c70013b36275696c74696e733a56616c75654572726f7284a474657874a86465636c696e6564a974726163656261636bd98b54726163656261636b20286d6f737420726563656e742063616c6c206c617374293a0a202046696c652022676f6c64656e2f776f726b666c6f77732e7079222c206c696e652034382c20696e206465636c696e650a2020202072616973652056616c75654572726f7228226465636c696e656422290a56616c75654572726f723a206465636c696e65640aa46172677391c40a01a86465636c696e6564aa6174747269627574657380a7617474656d70740101cf0006128e0ec1bc80
6	761	1	failed	\\x8300ac636f6d70656e736174696e6702c41087cb54759c3ae74361e29e72358b75fd01cf0006128e0ec1bc80
7	761	1	failed	\\x8500ac756e646f5f737461727465640a0205a46e6f7465a7617474656d70740101cf0006128e0ec1bc80
8	762	1	failed	\\x8400ae756e646f5f636f6d706c657465640a0205a46e6f746501cf0006128e0ec1bf8d
9	762	1	failed	\\x8300ab636f6d70656e7361746564080601cf0006128e0ec1bf8d
10	762	1	failed	\\x86000002c410900ecb4127aa384bdafb7e3a44d6181905a76465636c696e6507a00bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec1bf8d
11	763	1	failed	\\x8500ab737465705f6661696c6564080a09c4dd0193c70013b36275696c74696e733a56616c75654572726f7284a474657874a86465636c696e6564a974726163656261636bd98b54726163656261636b20286d6f737420726563656e742063616c6c206c617374293a0a202046696c652022676f6c64656e2f776f726b666c6f77732e7079222c206c696e652034382c20696e206465636c696e650a2020202072616973652056616c75654572726f7228226465636c696e656422290a56616c75654572726f723a206465636c696e65640aa46172677391c40a01a86465636c696e6564aa6174747269627574657380a7617474656d70740101cf0006128e0ec1c211
12	763	1	failed	\\x8300a9756e77696e64696e67a6656e64696e6784a46b696e64a66661696c6564a576616c7565c4dd0193c70013b36275696c74696e733a56616c75654572726f7284a474657874a86465636c696e6564a974726163656261636bd98b54726163656261636b20286d6f737420726563656e742063616c6c206c617374293a0a202046696c652022676f6c64656e2f776f726b666c6f77732e7079222c206c696e652034382c20696e206465636c696e650a2020202072616973652056616c75654572726f7228226465636c696e656422290a56616c75654572726f723a206465636c696e65640aa46172677391c40a01a86465636c696e6564aa6174747269627574657380a573696e63650ba563617573650b01cf0006128e0ec1c211
13	763	1	failed	\\x8500ac756e646f5f737461727465640a0105ac666c616b795f726566756e64a7617474656d70740101cf0006128e0ec1c211
14	764	1	failed	\\x8700ab756e646f5f6661696c65640a0109c501210193c70013b86275696c74696e733a436f6e6e656374696f6e4572726f7284a474657874a57265736574a974726163656261636bd9d054726163656261636b20286d6f737420726563656e742063616c6c206c617374293a0a202046696c652022676f6c64656e2f776f726b666c6f77732e7079222c206c696e652034342c20696e20666c616b795f726566756e640a20202020666c616b7928290a202046696c652022676f6c64656e2f776f726b666c6f77732e7079222c206c696e652033392c20696e20666c616b790a20202020726169736520436f6e6e656374696f6e4572726f722822726573657422290a436f6e6e656374696f6e4572726f723a2072657365740aa46172677391c40701a57265736574aa6174747269627574657380a7617474656d707401a76375745f6f6666c3a872657472795f6174cf0006128e0ec1cb8a01cf0006128e0ec1c7ab
15	764	1	failed	\\x8300a777616974696e67a47472656595a57265747279ac666c616b795f726566756e64cf0006128e0ec1cb8ac09001cf0006128e0ec1c7ab
16	765	1	failed	\\x8500ac756e646f5f737461727465640a0105ac666c616b795f726566756e64a7617474656d70740201cf0006128e0ec1ce69
17	766	1	failed	\\x8400ae756e646f5f636f6d706c657465640a0105ac666c616b795f726566756e6401cf0006128e0ec1d177
18	766	1	failed	\\x8500a66661696c656409c4dd0193c70013b36275696c74696e733a56616c75654572726f7284a474657874a86465636c696e6564a974726163656261636bd98b54726163656261636b20286d6f737420726563656e742063616c6c206c617374293a0a202046696c652022676f6c64656e2f776f726b666c6f77732e7079222c206c696e652034382c20696e206465636c696e650a2020202072616973652056616c75654572726f7228226465636c696e656422290a56616c75654572726f723a206465636c696e65640aa46172677391c40a01a86465636c696e6564aa6174747269627574657380a573696e63650ba563617573650b01cf0006128e0ec1d177
0	767	1	asleep	\\x8b00a773746172746564a8776f726b666c6f77a7736c6565706572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a7736c6565706572c410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3062623066323861a56c6576656c02a56e6f6e6365c4107cdd3c64d8ff7b14f67fef53da62d425a473656564c410f49dfec5d6b62866e16efc46b81afba801cf0006128e0ec1dffd
1	767	1	asleep	\\x8500ac776169745f7374617274656402c410b7c05aa2b1d0b27516616a1b6ba17159a477616974a574696d6572a8646561646c696e65cf000612a22c99419b01cf0006128e0ec1e19b
2	767	1	asleep	\\x8400a777616974696e67a47472656595a574696d6572c0cf000612a22c99419bc090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70796901cf0006128e0ec1e19b
0	768	1	paused	\\x8b00a773746172746564a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3139613965353635a56c6576656c02a56e6f6e6365c4102788490e1ba948d977d4aadb08663502a473656564c4106a858d09931b8fd3e6dcce916a8835c501cf0006128e0ec1f086
1	768	1	paused	\\x86000002c410d82ea59338d21a9b4112c289204e469605a46563686f07a1310bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec1f21b
2	769	1	paused	\\x840001080109c402010101cf0006128e0ec1f4ee
3	769	1	paused	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ec1f4ee
4	769	1	paused	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70794c01cf0006128e0ec1f4ee
5	770	1	paused	\\x8600a86f70657261746f72a476657262a57061757365a26279a97573657240686f7374a3776879a8616e206175646974a7636f6d6d616e64c410f4db033d61b224ccfbca2f30bf685ee501cf0006128e0ec20301
0	771	1	terminated	\\x8b00a773746172746564a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3139613965353635a56c6576656c02a56e6f6e6365c4106cab2fb9d053c253c7a488e5da91aee1a473656564c410508f637b80acddde0e6b8b28651db84d01cf0006128e0ec205df
1	771	1	terminated	\\x86000002c410d82ea59338d21a9b4112c289204e469605a46563686f07a1310bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec2074d
2	772	1	terminated	\\x840001080109c402010101cf0006128e0ec2099d
3	772	1	terminated	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ec2099d
4	772	1	terminated	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70794c01cf0006128e0ec2099d
5	773	1	terminated	\\x8600a86f70657261746f72a476657262a97465726d696e617465a26279a97573657240686f7374a3776879a0a7636f6d6d616e64c4104dcc8c7cfb1ecc20717c065c59646fa001cf0006128e0ec20eb8
6	773	1	terminated	\\x8300aa7465726d696e61746564a3776879a001cf0006128e0ec20eb8
0	774	1	cancelled	\\x8b00a773746172746564a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3139613965353635a56c6576656c02a56e6f6e6365c4109335298c5774de9011af2583408df5faa473656564c410a7562240deefe09b81955d639a48eeff01cf0006128e0ec21119
1	774	1	cancelled	\\x86000002c410d82ea59338d21a9b4112c289204e469605a46563686f07a1310bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec2127b
2	775	1	cancelled	\\x840001080109c402010101cf0006128e0ec2149a
3	775	1	cancelled	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ec2149a
4	775	1	cancelled	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70794c01cf0006128e0ec2149a
5	776	1	cancelled	\\x8600a86f70657261746f72a476657262a663616e63656ca26279a97573657240686f7374a3776879a0a7636f6d6d616e64c4102419855ba787d7f0ef0a1b157bc0d11f01cf0006128e0ec22e97
6	776	1	cancelled	\\x8300b063616e63656c5f726571756573746564a3776879a001cf0006128e0ec22e97
7	776	1	cancelled	\\x8300a963616e63656c6c6564a3776879a001cf0006128e0ec22ef3
0	777	1	undecided	\\x8b00a773746172746564a8776f726b666c6f77a8617070726f766572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a8617070726f766572c410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a6337616334663131a56c6576656c02a56e6f6e6365c41054c8ae3e2ed5f83c0386735cfe058c56a473656564c4103404071e9e097bde52b84ba7019d7b0e01cf0006128e0ec24091
1	777	1	undecided	\\x8700a770726f6d69736502c4105100ad5110e90777390647f9933e3ea804ae6374782e617070726f76616c2330a5746f6b656ed92d704f71575f7a55314e3159326a435a6f4b6d5a4355535943332d42566b5f4e6d796457356b5a574e705a47566ba87175657374696f6ea8536869702069743f080101cf0006128e0ec2420c
21	826	2	edited	\\x8500aa776169745f656e646564080a05a46e657874a6736f757263650c01cf0006128e0ec68d58
2	777	1	undecided	\\x8700ac776169745f7374617274656402c4105100ad5110e90777390647f9933e3ea8030104ae6374782e617070726f76616c2330a477616974a8617070726f76616ca5746f6b656ed92d704f71575f7a55314e3159326a435a6f4b6d5a4355535943332d42566b5f4e6d796457356b5a574e705a47566b01cf0006128e0ec2420c
3	777	1	undecided	\\x8400a777616974696e67a47472656595a8617070726f76616ca8536869702069743fc0d92d704f71575f7a55314e3159326a435a6f4b6d5a4355535943332d42566b5f4e6d796457356b5a574e705a47566b90a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70796e01cf0006128e0ec2420c
0	778	1	decided	\\x8b00a773746172746564a8776f726b666c6f77a8617070726f766572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a8617070726f766572c410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a6337616334663131a56c6576656c02a56e6f6e6365c410adb6ab1996ee9405bbd890b3b619df53a473656564c410a31561143ab7d439c93cecec4e6ad1cf01cf0006128e0ec24a2e
1	778	1	decided	\\x8700a770726f6d69736502c4105100ad5110e90777390647f9933e3ea804ae6374782e617070726f76616c2330a5746f6b656ed92b706447663579317a57456c6166515176303842666a6470505275423658724c4b325a47566a6157526c5a41a87175657374696f6ea8536869702069743f080101cf0006128e0ec24b7f
2	778	1	decided	\\x8700ac776169745f7374617274656402c4105100ad5110e90777390647f9933e3ea8030104ae6374782e617070726f76616c2330a477616974a8617070726f76616ca5746f6b656ed92b706447663579317a57456c6166515176303842666a6470505275423658724c4b325a47566a6157526c5a4101cf0006128e0ec24b7f
3	778	1	decided	\\x8400a777616974696e67a47472656595a8617070726f76616ca8536869702069743fc0d92b706447663579317a57456c6166515176303842666a6470505275423658724c4b325a47566a6157526c5a4190a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70796e01cf0006128e0ec24b7f
4	779	1	decided	\\x8500af70726f6d6973655f736574746c6564a5746f6b656ed92b706447663579317a57456c6166515176303842666a6470505275423658724c4b325a47566a6157526c5a4109c4370193c70013b0706572647572653a4465636973696f6e83a8617070726f766564c3a26279a97573657240686f7374a7636f6d6d656e74a0a7636f6d6d616e64c4105bd0793b30137ad0941b8f1654f18e1c01cf0006128e0ec25f03
5	779	1	decided	\\x8400aa776169745f656e6465640802a6736f757263650401cf0006128e0ec25f6b
6	779	1	decided	\\x8300a9636f6d706c6574656409c40201c301cf0006128e0ec25f6b
0	780	1	corrected	\\x8b00a773746172746564a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3139613965353635a56c6576656c02a56e6f6e6365c41075da4afd18d2327db8435685b3c076b9a473656564c410030f5e845216daf6b11a9af335eb2e1701cf0006128e0ec26531
1	780	1	corrected	\\x86000002c410d82ea59338d21a9b4112c289204e469605a46563686f07a1310bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec2668b
2	781	1	corrected	\\x840001080109c402010101cf0006128e0ec2694b
3	781	1	corrected	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ec2694b
4	781	1	corrected	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70794c01cf0006128e0ec2694b
5	782	1	corrected	\\x8700a86f70657261746f72a476657262aa7365745f726573756c74a26279a97573657240686f7374a3776879a0a7636f6d6d616e64c4101e8ad4e86f6f4a39c1ef31b54cda5318a4737465700101cf0006128e0ec26ed8
6	782	1	corrected	\\x8500a6766f69646564a3776879aa7365745f726573756c74a77265636f7264739102a667686f7374739001cf0006128e0ec26ed8
7	782	1	corrected	\\x870001080109c4020102a8737570706c696564c3a56f7264657202a5636c6f636bcf0006128e0ec2694b01cf0006128e0ec26ed8
8	782	1	corrected	\\x8300a765786375736564a5736c6f7473910301cf0006128e0ec26ed8
9	782	1	corrected	\\x8400ae726573756c745f76657273696f6e0a01a776657273696f6e0101cf0006128e0ec26f69
10	782	1	corrected	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70794c01cf0006128e0ec26f69
0	783	1	fork	\\x8d00a77374617274656401cf0006128e0ec05688a8776f726b666c6f77a676616c756573a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a676616c756573c410d5c55f2201cc5a2e0b7c44b8fa87a129a47461677381a473686f70a56e6f727468a56c6576656c02a473656564c41082fd397a6f7b5c072e9304ff483e8331a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3636373131376465a56e6f6e6365c410a26f87558eba8f6fae920fdb12e85ad3a5666f726b7391920ac410883c6fec21326b0700df33b704a6536e
1	783	1	fork	\\x86000002c4104af5c752b7a03c219cb59785dfefd6db05a46563686f07d9375265636569707428616d6f756e743d446563696d616c2827392e393927292c206461793d646174652827323032342d30322d32392729290bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec05897
2	783	1	fork	\\x840001080109c44f0193c70013b8676f6c64656e2e776f726b666c6f77733a5265636569707482a6616d6f756e7493c70013a7446563696d616ca4392e3939a364617993c70013a464617465aa323032342d30322d323901cf0006128e0ec05d01
3	783	1	fork	\\x8600a7656d697474656402c4104e8513bdc509e67001c4e2fac740a02509c40a01a868616c6620776179a66e756d62657201080301cf0006128e0ec05d01
4	783	1	fork	\\x86000002c4100ac5e624acf850b23671ad1fd84e81d905a5666c616b7907a00bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec05d01
5	783	1	fork	\\x8200a86c6566745f6f757401cf0006128e0ec27b28
6	783	1	fork	\\x8200a86c6566745f6f757401cf0006128e0ec27b28
7	783	1	fork	\\x8200a86c6566745f6f757401cf0006128e0ec27b28
8	783	1	fork	\\x840001080409c40201c001cf0006128e0ec0694e
9	783	1	fork	\\x8300a76261727269657202c4108865372e134cd635c08e82c7f048da9501cf0006128e0ec0694e
10	783	1	fork	\\x8300af626172726965725f72656163686564080901cf0006128e0ec06ab3
11	783	1	fork	\\x8700a86f70657261746f72a476657262a4666f726ba26279a97573657240686f7374a3776879a0a7636f6d6d616e64c41050e0910bdff4cf545ab1c469268244c201cf0006128e0ec27b28a26f66a676616c756573
19	783	1	values	\\x8700a86f70657261746f72a476657262a4666f726ba26279a97573657240686f7374a3776879a0a7636f6d6d616e64c41050e0910bdff4cf545ab1c469268244c2a4696e746fa4666f726b01cf0006128e0ec27be4
12	783	1	fork	\\x8500a770726f6d69736502c4105100ad5110e90777390647f9933e3ea8a5746f6b656ed9277049417a526d4a433476795167375833424339543249486a436c433730596a52425a6d39796177080c01cf0006128e0ec27c2d
13	783	1	fork	\\x8600ac776169745f7374617274656402c4105100ad5110e90777390647f9933e3ea80301a477616974a770726f6d697365a5746f6b656ed9277049417a526d4a433476795167375833424339543249486a436c433730596a52425a6d3979617701cf0006128e0ec27c2d
14	783	1	fork	\\x8500ac776169745f7374617274656402c410b7c05aa2b1d0b27516616a1b6ba17159a477616974a574696d6572a8646561646c696e65cf0006128e0ec33f7d01cf0006128e0ec27c2d
15	783	1	fork	\\x86000002c4102dbb6c880982ed626e28ddc7dd11b91d05a66c696e67657207a00bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec27c2d
16	784	1	fork	\\x8300aa776169745f656e646564080e01cf0006128e0ec34041
17	784	1	fork	\\x8300ae776169745f63616e63656c6c65640a0d01cf0006128e0ec34041
18	785	1	fork	\\x8400ae737465705f63616e63656c6c6564080fa76375745f6f6666c301cf0006128e0ec3423d
19	785	1	fork	\\x8300a9636f6d706c6574656409c4e10196c7001093c70013b8676f6c64656e2e776f726b666c6f77733a5265636569707482a6616d6f756e7493c70013a7446563696d616ca4392e3939a364617993c70013a464617465aa323032342d30322d32398193c7001001cb400400000000000094c40100c0c7090140000000000000000092c70011a2c3a993c70013a455554944d92463356534653035312d343765312d343165622d623264382d37343033613965316161383393c70013a86461746574696d65d920323032342d30332d30315430303a30303a30322e3539373433372b30303a3030cb3fd16e5a79db9f8e01cf0006128e0ec3423d
0	786	1	reopened	\\x8b00a773746172746564a8776f726b666c6f77a872656f70656e6564a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a872656f70656e6564c410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3562623663633834a56c6576656c02a56e6f6e6365c410d34b50968905ad778e24af29b01aefc6a473656564c41010b35ab8d17d512b1bdb4bad92c187a701cf0006128e0ec34f32
1	786	1	reopened	\\x8500a770726f6d69736502c4105100ad5110e90777390647f9933e3ea8a5746f6b656ed92c706a4c594d434e77724870756d31474e6d6d4d6b32705a7342336652596d48624e636d5676634756755a5751080101cf0006128e0ec350ac
2	786	1	reopened	\\x86000002c410a3ede5fe553a72bb009199178de1f36005a46563686f07d92e27706a4c594d434e77724870756d31474e6d6d4d6b32705a7342336652596d48624e636d5676634756755a5751270bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec350ac
3	787	1	reopened	\\x840001080209c42f01d92c706a4c594d434e77724870756d31474e6d6d4d6b32705a7342336652596d48624e636d5676634756755a575101cf0006128e0ec353a9
4	787	1	reopened	\\x8600ac776169745f7374617274656402c4105100ad5110e90777390647f9933e3ea80301a477616974a770726f6d697365a5746f6b656ed92c706a4c594d434e77724870756d31474e6d6d4d6b32705a7342336652596d48624e636d5676634756755a575101cf0006128e0ec353a9
5	787	1	reopened	\\x8400a777616974696e67a47472656595a770726f6d697365c0c0d92c706a4c594d434e77724870756d31474e6d6d4d6b32705a7342336652596d48624e636d5676634756755a575190a46c696e6592b3676f6c64656e2f776f726b666c6f77732e7079cc9301cf0006128e0ec353a9
6	788	1	reopened	\\x8600a86f70657261746f72a476657262a663616e63656ca26279a97573657240686f7374a3776879a0a7636f6d6d616e64c41009ce9692dba385823c48f9310dc6683e01cf0006128e0ec36336
7	788	1	reopened	\\x8300b063616e63656c5f726571756573746564a3776879a001cf0006128e0ec36336
8	788	1	reopened	\\x8300ae776169745f63616e63656c6c65640a0401cf0006128e0ec3637f
9	788	1	reopened	\\x86000002c410e265b44a15a81abb3f64ee45bdf04ba005a46e6f746507a62774696479270bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec3637f
10	789	1	reopened	\\x840001080909c40601a47469647901cf0006128e0ec366d8
11	789	1	reopened	\\x8300a963616e63656c6c6564a3776879a001cf0006128e0ec366d8
12	790	1	reopened	\\x8700a86f70657261746f72a476657262aa7365745f726573756c74a26279a97573657240686f7374a3776879a0a7636f6d6d616e64c41025fd8805793821bea7947b942458e4cfa4737465700201cf0006128e0ec37025
13	790	1	reopened	\\x8500a6766f69646564a3776879aa7365745f726573756c74a77265636f7264739303070ba667686f7374739001cf0006128e0ec37025
14	790	1	reopened	\\x870001080209c40a01a8737570706c696564a8737570706c696564c3a56f7264657203a5636c6f636bcf0006128e0ec353a901cf0006128e0ec37025
15	790	1	reopened	\\x8300a765786375736564a5736c6f747392040901cf0006128e0ec37025
16	790	1	reopened	\\x8400ae726573756c745f76657273696f6e0a02a776657273696f6e0101cf0006128e0ec3709a
17	790	1	reopened	\\x8300ac776169745f726573756d65640a0401cf0006128e0ec3709a
18	790	1	reopened	\\x8400a777616974696e67a47472656595a770726f6d697365c0c0d92c706a4c594d434e77724870756d31474e6d6d4d6b32705a7342336652596d48624e636d5676634756755a575190a46c696e6592b3676f6c64656e2f776f726b666c6f77732e7079cc9301cf0006128e0ec3709a
19	791	1	reopened	\\x8500af70726f6d6973655f736574746c6564a5746f6b656ed92c706a4c594d434e77724870756d31474e6d6d4d6b32705a7342336652596d48624e636d5676634756755a575109c40601a4646f6e65a7636f6d6d616e64c410d00c281b3a1bd2c02f8a9cbe1f2bc10c01cf0006128e0ec37b6c
20	791	1	reopened	\\x8400aa776169745f656e6465640804a6736f757263651301cf0006128e0ec37ba1
21	791	1	reopened	\\x8300a9636f6d706c6574656409c40601a4646f6e6501cf0006128e0ec37ba1
0	792	1	refactored	\\x8b00a773746172746564a8776f726b666c6f77aa7265666163746f726564a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92aa7265666163746f726564c410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3630343366383365a56c6576656c02a56e6f6e6365c410e685436fce183cf2b7cc1615a8c29a4aa473656564c410212e9be6b081ff389b14c770ac69c35c01cf0006128e0ec380b9
1	792	1	refactored	\\x88000002c410feeeb82b39149accb69e03a6e68d519505a954696c6c2e6f70656e07a63c54696c6c3e0bb0676f6c64656e2e776f726b666c6f7773a4736f6674cf417d5ebb0f73eca6a6736f75726365cf7228ab091a523a4a01cf0006128e0ec38220
2	793	1	refactored	\\x840001080109c40701a56e6f72746801cf0006128e0ec395c6
3	793	1	refactored	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ec395c6
4	793	1	refactored	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e7079cca901cf0006128e0ec395c6
0	794	1	edited	\\x8b00a773746172746564a8776f726b666c6f77a6656469746564a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6656469746564c410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3537303533666639a56c6576656c02a56e6f6e6365c4100e25aa8d7d14558f2b9a122409aa2f02a473656564c4107a0c91af09f621c2d83d714d328a40fb01cf0006128e0ec3a945
1	794	1	edited	\\x87000002c410ed8a8f27c5434c07eec3204b0911ba0805a765646974696f6e07a00bb0676f6c64656e2e776f726b666c6f7773a86f62736572766573c301cf0006128e0ec3aaf1
2	795	1	edited	\\x840001080109c402010101cf0006128e0ec3adb8
3	795	1	edited	\\x86000002c410d82ea59338d21a9b4112c289204e469605a46563686f07a1310bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec3adb8
4	796	1	edited	\\x840001080309c402010101cf0006128e0ec3b2de
5	796	1	edited	\\x86000002c4102e30f7dc8bd4e5193e078e806dd4448905a46e6f746507a1310bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec3b2de
6	797	1	edited	\\x840001080509c402010101cf0006128e0ec3b4df
7	797	1	edited	\\x8400a77061746368656405a67365636f6e64a6616e73776572c301cf0006128e0ec3b4df
8	797	1	edited	\\x86000002c410be50ebfb11b9b96df70a6f5d0cca4ab005a46563686f07a92770617463686564270bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec3b4df
9	798	1	edited	\\x840001080809c40901a77061746368656401cf0006128e0ec3b6c0
10	798	1	edited	\\x8500ac776169745f7374617274656402c410d4a2855a4eab2d22f3b4dde0b9a35d8c05a46e657874a477616974a67369676e616c01cf0006128e0ec3b6c0
11	798	1	edited	\\x8400a777616974696e67a47472656595a67369676e616ca46e657874c0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e7079cc8901cf0006128e0ec3b6c0
0	799	1	parent	\\x8b00a773746172746564a8776f726b666c6f77a6706172656e74a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6706172656e74c410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3438393134653563a56c6576656c02a56e6f6e6365c4103366bb54ccdc12e19217cb6ab5b388a0a473656564c41011da06d0c1f45f8c9ac7b20364f555a601cf0006128e0ec3be2c
1	799	1	parent	\\x8700ab72756e5f7374617274656402c410d57e13b83ca149d0a0fcefaa591cacce05a677616974657206a77374617274656407a0a26964a77374617274656401cf0006128e0ec3bf96
2	799	1	parent	\\x8300a777616974696e67a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70797301cf0006128e0ec3bf96
3	799	1	parent	\\x8300ae73746172745f616e737765726564080101cf0006128e0ec3bf96
0	799	1	started	\\x8b00a773746172746564a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3139613965353635a56c6576656c02a56e6f6e6365c4102b1f2d881e0d22b50b0f207cb1fc033ca473656564c4105031c2c9c71e6b7b297f935d1cccd34701cf0006128e0ec3bf96
1	800	1	started	\\x86000002c410d82ea59338d21a9b4112c289204e469605a46563686f07a1310bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec3c245
2	800	1	started	\\x8400a67369676e616c05a2676f09c40201c001cf0006128e0ec3c245
4	800	1	parent	\\x8500ab7369676e616c5f73656e7402c410ab86a5404f8a486a03d5086e9ea1934305a2676f07b2746f202773746172746564272c204e6f6e6501cf0006128e0ec3c245
5	800	1	parent	\\x8400af7369676e616c5f616e737765726564a574616b656ec3080401cf0006128e0ec3c245
3	800	1	started	\\x8300a777617463686564a77761746368657292a6706172656e740601cf0006128e0ec3c392
6	800	1	parent	\\x8700ad6368696c645f7374617274656402c41056177af51d137a2c4358b2a3a265f98f05a677616974657206a77374617274656407a0a26964a77374617274656401cf0006128e0ec3c30d
7	800	1	parent	\\x8400a777616974696e67a47472656595a56368696c64a773746172746564c0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70797501cf0006128e0ec3c30d
4	801	1	started	\\x840001080109c402010101cf0006128e0ec3df91
5	801	1	started	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ec3df91
6	801	1	started	\\x8500aa776169745f656e646564080505a2676fa6736f757263650201cf0006128e0ec3df91
7	801	1	started	\\x8300a9636f6d706c6574656409c40201c001cf0006128e0ec3df91
8	801	1	parent	\\x8500ab6368696c645f656e646564a6737461747573a9636f6d706c6574656409c40201c0080601cf0006128e0ec3df91
9	802	1	parent	\\x8700ad6368696c645f7374617274656402c4101e069bec0d996b5430ba5def06e4760805a677616974657206a56368696c6407a0a26964a56368696c6401cf0006128e0ec3e0f2
10	802	1	parent	\\x8400a777616974696e67a47472656595a56368696c64a56368696c64c0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70797601cf0006128e0ec3e0f2
0	802	1	child	\\x8d00a773746172746564a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3139613965353635a56c6576656c02a56e6f6e6365c410d202f3f734f016da5b0396203f6573caa473656564c4100b6e5dbbde1dfdb78c711450889a8d57a6706172656e74a6706172656e74a877617463686572739192a6706172656e740901cf0006128e0ec3e0f2
1	802	1	child	\\x86000002c410d82ea59338d21a9b4112c289204e469605a46563686f07a1310bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec3e586
2	803	1	child	\\x840001080109c402010101cf0006128e0ec3e9f5
3	803	1	child	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ec3e9f5
4	803	1	child	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70794c01cf0006128e0ec3e9f5
0	804	1	fixed	\\x8b00a773746172746564a8776f726b666c6f77a56275676779a776657273696f6e0109c40b0193c7001092c700100280a66f726967696e92a56275676779c410ce9eed650c376f4ba74ad9755bb26a11a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3035613532333861a56c6576656c02a56e6f6e6365c410e6e4c010a4f554f0c792fc5883b58239a473656564c4106933fa3d1cdfa8d9cc52e10ffb41095c01cf0006128e0ec405a0
1	804	1	fixed	\\x8300a76261727269657202c4108865372e134cd635c08e82c7f048da9501cf0006128e0ec40738
2	804	1	fixed	\\x8700a7656d697474656402c4104e8513bdc509e67001c4e2fac740a02504a86272616e6368233009c4020100a66e756d62657201080201cf0006128e0ec40738
3	804	1	fixed	\\x8800a668616c746564a6726561736f6ea56572726f72a664657461696cda010752756e20276669786564272069732068616c74656420286572726f72293a2074686520776f726b666c6f772773206f776e20636f64652072616973656420496e6465784572726f723a206c69737420696e646578206f7574206f662072616e67652e0a2020617420676f6c64656e2f776f726b666c6f77732e70793a3138320a2020202072657475726e205b5d5b305d20696620756e74696c203e2045444954494f4e20656c7365204e6f6e650a546f20676f206f6e3a0a20202d206669782074686520636f646520616e64207374617274207468652070726f6772616d20616761696e3b207468652072756e20676f6573206f6e2066726f6d20776865726520697420776173a770726f626c656dd94274686520776f726b666c6f772773206f776e20636f64652072616973656420496e6465784572726f723a206c69737420696e646578206f7574206f662072616e6765a46c696e6592b3676f6c64656e2f776f726b666c6f77732e7079ccb6a96c696e655f74657874d92972657475726e205b5d5b305d20696620756e74696c203e2045444954494f4e20656c7365204e6f6e65a872656d65646965739181a5776f726473d94b6669782074686520636f646520616e64207374617274207468652070726f6772616d20616761696e3b207468652072756e20676f6573206f6e2066726f6d2077686572652069742077617301cf0006128e0ec40738
0	805	1	halted	\\x8b00a773746172746564a8776f726b666c6f77a56275676779a776657273696f6e0109c40b0193c7001092c700100380a66f726967696e92a56275676779c410a3cf97fa3621b3d2acc805da5f50fd35a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3035613532333861a56c6576656c02a56e6f6e6365c410d97329c679aeca24536357a3bb78c9e1a473656564c410a8da544a6d5b8be020867f481d904bf501cf0006128e0ec40e5e
1	805	1	halted	\\x8300a76261727269657202c4108865372e134cd635c08e82c7f048da9501cf0006128e0ec40fa9
2	805	1	halted	\\x8700a7656d697474656402c4104e8513bdc509e67001c4e2fac740a02504a86272616e6368233009c4020100a66e756d62657201080201cf0006128e0ec40fa9
3	805	1	halted	\\x8800a668616c746564a6726561736f6ea56572726f72a664657461696cda010852756e202768616c746564272069732068616c74656420286572726f72293a2074686520776f726b666c6f772773206f776e20636f64652072616973656420496e6465784572726f723a206c69737420696e646578206f7574206f662072616e67652e0a2020617420676f6c64656e2f776f726b666c6f77732e70793a3138320a2020202072657475726e205b5d5b305d20696620756e74696c203e2045444954494f4e20656c7365204e6f6e650a546f20676f206f6e3a0a20202d206669782074686520636f646520616e64207374617274207468652070726f6772616d20616761696e3b207468652072756e20676f6573206f6e2066726f6d20776865726520697420776173a770726f626c656dd94274686520776f726b666c6f772773206f776e20636f64652072616973656420496e6465784572726f723a206c69737420696e646578206f7574206f662072616e6765a46c696e6592b3676f6c64656e2f776f726b666c6f77732e7079ccb6a96c696e655f74657874d92972657475726e205b5d5b305d20696620756e74696c203e2045444954494f4e20656c7365204e6f6e65a872656d65646965739181a5776f726473d94b6669782074686520636f646520616e64207374617274207468652070726f6772616d20616761696e3b207468652072756e20676f6573206f6e2066726f6d2077686572652069742077617301cf0006128e0ec40fa9
22	827	2	edited	\\x86000002c4105e47beaea452367604abd2bf598d1ea905a46563686f07a7276166746572270bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec69095
23	828	2	edited	\\x840001081609c40701a5616674657201cf0006128e0ec692a4
0	806	1	stuck	\\x8b00a773746172746564a8776f726b666c6f77a5737475636ba776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a5737475636bc410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3436366232373136a56c6576656c02a56e6f6e6365c410e71f1e610804e88329833d605a066760a473656564c410ee1aa803617ec60641048357808367f401cf0006128e0ec415de
1	806	1	stuck	\\x86000002c410c084abdb69aebfcf82391b45e946211b05aa756e73746f7261626c6507a00bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec41710
2	807	1	stuck	\\x8600af737465705f756e73746f7261626c650a0109c503670193c70013b3706572647572653a456e636f64654572726f7284a474657874d9b174686520726573756c742063616e6e6f742062652073746f7265643a20697420697320616e20696e7374616e6365206f66206f626a6563742e2055736520706c61696e2064617461206f7220612064617461636c61737320696e73746561642c206f7220746561636820706572647572652074686520636c617373207769746820706572647572652e7265676973746572286f626a6563742c20656e636f64653d2e2e2e2c206465636f64653d2e2e2e29a974726163656261636bda01c054726163656261636b20286d6f737420726563656e742063616c6c206c617374293a0a202046696c652022706572647572652f5f776f726b65722f617474656d7074732e7079222c206c696e652038332c20696e2072657475726e65640a20202020617474656d70742e5f737563636565642862222220696620617474656d70742e756e646f696e6720656c736520656e636f64652876616c75652c202274686520726573756c742229290a202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020205e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e5e0a706572647572652e456e636f64654572726f723a2074686520726573756c742063616e6e6f742062652073746f7265643a20697420697320616e20696e7374616e6365206f66206f626a6563742e2055736520706c61696e2064617461206f7220612064617461636c61737320696e73746561642c206f7220746561636820706572647572652074686520636c617373207769746820706572647572652e7265676973746572286f626a6563742c20656e636f64653d2e2e2e2c206465636f64653d2e2e2e290aa46172677391c4b401d9b174686520726573756c742063616e6e6f742062652073746f7265643a20697420697320616e20696e7374616e6365206f66206f626a6563742e2055736520706c61696e2064617461206f7220612064617461636c61737320696e73746561642c206f7220746561636820706572647572652074686520636c617373207769746820706572647572652e7265676973746572286f626a6563742c20656e636f64653d2e2e2e2c206465636f64653d2e2e2e29aa6174747269627574657380a7617474656d707401a76375745f6f6666c301cf0006128e0ec41b9a
3	807	1	stuck	\\x8b00a668616c746564a6726561736f6ea66d6973757365a664657461696cda01f052756e2027737475636b272069732068616c74656420286d6973757365293a207374657020756e73746f7261626c6528292c207265636f726420312c2072616e2c206275742074686520726573756c742063616e6e6f742062652073746f7265643a20697420697320616e20696e7374616e6365206f66206f626a6563742e2055736520706c61696e2064617461206f7220612064617461636c61737320696e73746561642c206f7220746561636820706572647572652074686520636c617373207769746820706572647572652e7265676973746572286f626a6563742c20656e636f64653d2e2e2e2c206465636f64653d2e2e2e292e0a2020617420676f6c64656e2f776f726b666c6f77732e70793a3139300a2020202072657475726e20287969656c64206374782e7374657028756e73746f7261626c6529290a546f20676f206f6e3a0a20202d20737570706c792074686520726573756c742c20776974682072756e2e7365745f726573756c7428312c2076616c756529206f72206070657264757265207365742d726573756c7420737475636b2031204a534f4e600a20202d2066697820746865207374657020616e642072756e20697420616761696e2c20776974682072756e2e726573756d652829206f7220607065726475726520726573756d6520737475636b60a770726f626c656dd9d77374657020756e73746f7261626c6528292c207265636f726420312c2072616e2c206275742074686520726573756c742063616e6e6f742062652073746f7265643a20697420697320616e20696e7374616e6365206f66206f626a6563742e2055736520706c61696e2064617461206f7220612064617461636c61737320696e73746561642c206f7220746561636820706572647572652074686520636c617373207769746820706572647572652e7265676973746572286f626a6563742c20656e636f64653d2e2e2e2c206465636f64653d2e2e2e29a46c696e6592b3676f6c64656e2f776f726b666c6f77732e7079ccbea96c696e655f74657874d92372657475726e20287969656c64206374782e7374657028756e73746f7261626c652929a47374657001a872656d65646965739283a5776f726473b1737570706c792074686520726573756c74ac696e74657276656e74696f6eaa7365745f726573756c74a67265636f72640182a5776f726473bd66697820746865207374657020616e642072756e20697420616761696eac696e74657276656e74696f6ea6726573756d65a6737469636b79c3a4736c6f740101cf0006128e0ec41b9a
0	808	1	undoing	\\x8b00a773746172746564a8776f726b666c6f77a7756e646f696e67a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a7756e646f696e67c410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3130653835356631a56c6576656c02a56e6f6e6365c4103ec63290bd89bcd2f48e759e58c55cd5a473656564c410bbdd03abeb947e2a5870b537ef153e6101cf0006128e0ec428b9
1	808	1	undoing	\\x8600a9756e646f5f6f77656402c4101c33fc568466f366c7051116f9b0c87a05a46e6f7465a4756e646f83a46e616d65a46e6f7465a66d6f64756c65b0676f6c64656e2e776f726b666c6f7773a576616c7565c40f0193c7001092c70010a46f77656480080101cf0006128e0ec42a1b
2	808	1	undoing	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ec42a1b
3	808	1	undoing	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e7079ccca01cf0006128e0ec42a1b
0	809	1	unreadable	\\x8b00a773746172746564a8776f726b666c6f77aa756e7265616461626c65a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92aa756e7265616461626c65c410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a6464353838653631a56c6576656c02a56e6f6e6365c410b20cadca15bc5c8217ad3c0e514bf992a473656564c410addf0106753fb1acc9df567ec6e3759c01cf0006128e0ec447e1
1	809	1	unreadable	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ec449c9
2	809	1	unreadable	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e7079ccaf01cf0006128e0ec449c9
3	810	1	unreadable	\\x8500a67369676e616c05a2676f09c42c0193c70013b8676f6c64656e2e776f726b666c6f77733a52656d6f76656482a6616d6f756e7400a364617900a7636f6d6d616e64c4105493f8528b6259cdd7a6effe2bb4592001cf0006128e0ec45129
4	810	1	unreadable	\\x8800a668616c746564a6726561736f6eab756e6465636f6461626c65a664657461696cda024352756e2027756e7265616461626c65272069732068616c7465642028756e6465636f6461626c65293a20746865207369676e616c2027676f272c207265636f726420332c2063616e6e6f742062652072656275696c743a20746865207265636f7264656420636c6173732027676f6c64656e2e776f726b666c6f77732e52656d6f76656427206973206e6f74206c6f6164656420696e20746869732070726f636573732c206f72206973206e6f206c6f6e676572206f6e6520746861742063616e2062652073746f7265642e20496d706f727420697473206d6f64756c653b206f722c206966206974207761732072656e616d6564206f72206d6f7665642c2063616c6c20706572647572652e7265676973746572284e6577436c6173732c207761733d5b27676f6c64656e2e776f726b666c6f77732e52656d6f766564275d292e0a2020617420676f6c64656e2f776f726b666c6f77732e70793a3137350a2020202072657475726e20287969656c6420676f2863747829290a546f20676f206f6e3a0a20202d20696d706f72742074686520636c61737320616761696e3b206966206974207761732072656e616d6564206f72206d6f7665642c2063616c6c20706572647572652e7265676973746572284e6577436c6173732c207761733d5b6f6c645f6e616d655d290a20202d207365742069742061736964652c20776974682072756e2e726573756d65286163636570743d5472756529206f7220607065726475726520726573756d6520756e7265616461626c65202d2d61636365707460a770726f626c656dda0117746865207369676e616c2027676f272c207265636f726420332c2063616e6e6f742062652072656275696c743a20746865207265636f7264656420636c6173732027676f6c64656e2e776f726b666c6f77732e52656d6f76656427206973206e6f74206c6f6164656420696e20746869732070726f636573732c206f72206973206e6f206c6f6e676572206f6e6520746861742063616e2062652073746f7265642e20496d706f727420697473206d6f64756c653b206f722c206966206974207761732072656e616d6564206f72206d6f7665642c2063616c6c20706572647572652e7265676973746572284e6577436c6173732c207761733d5b27676f6c64656e2e776f726b666c6f77732e52656d6f766564275d29a46c696e6592b3676f6c64656e2f776f726b666c6f77732e7079ccafa96c696e655f74657874b672657475726e20287969656c6420676f286374782929a872656d65646965739281a5776f726473d963696d706f72742074686520636c61737320616761696e3b206966206974207761732072656e616d6564206f72206d6f7665642c2063616c6c20706572647572652e7265676973746572284e6577436c6173732c207761733d5b6f6c645f6e616d655d2982a5776f726473ac736574206974206173696465ac696e74657276656e74696f6ea661636365707401cf0006128e0ec45166
5	811	1	unreadable	\\x8700a86f70657261746f72a476657262a6726573756d65a26279a97573657240686f7374a3776879a0a7636f6d6d616e64c410e52aecf75ccf23eb1db3564e93c2da78a46d6f6465a661636365707401cf0006128e0ec46254
6	811	1	unreadable	\\x8400b07369676e616c5f7365745f617369646505a2676fa6736f757263650301cf0006128e0ec46297
7	811	1	unreadable	\\x8200a8616363657074656401cf0006128e0ec46297
8	811	1	unreadable	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e7079ccaf01cf0006128e0ec46297
4	818	2	fixed	\\x8200af626172726965725f726573756d656401cf0006128e0ec5a6b4
5	819	2	fixed	\\x8300af626172726965725f72656163686564080101cf0006128e0ec631ea
6	819	2	fixed	\\x8300a9636f6d706c6574656409c40701a5666978656401cf0006128e0ec63233
5	820	2	refactored	\\x8500a67369676e616c05a2676f09c40201c0a7636f6d6d616e64c41052f2d444e818711d538cfbf96ef2197401cf0006128e0ec649bb
6	820	2	refactored	\\x8300aa6964656e746966696564a7736f75726365738101cf26f66b2000597cc801cf0006128e0ec64a1d
7	820	2	refactored	\\x8500aa776169745f656e646564080305a2676fa6736f757263650501cf0006128e0ec64a1d
8	820	2	refactored	\\x86000002c4105e47beaea452367604abd2bf598d1ea905a46563686f07a7276166746572270bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec64a1d
9	821	2	refactored	\\x840001080809c40701a5616674657201cf0006128e0ec64fab
10	821	2	refactored	\\x8300a9636f6d706c6574656409c40201c001cf0006128e0ec64fab
12	822	2	edited	\\x8500a67369676e616c05a46e65787409c40201c0a7636f6d6d616e64c41044105a3da94c9dd6cbbb86f4cc810fb701cf0006128e0ec65a48
13	822	2	edited	\\x8500a5616c696173a4736c6f7403a8737465705f6b6579c4101e618a8a56356088598fe5aef41d8a22a46b657074c41083cbc3b8405f4af4baa9ee0fa659369c01cf0006128e0ec65a8a
14	823	2	edited	\\x8b00a668616c746564a6726561736f6ead776f726c645f6368616e676564a664657461696cda01cd52756e2027656469746564272069732068616c7465642028776f726c645f6368616e676564293a207468652072756e2072656c696573206f6e20776861742065646974696f6e28292072657475726e65642c20616e64207468617420686173206368616e6765642e0a2020617420676f6c64656e2f776f726b666c6f77732e70793a3133320a202020207969656c64206374782e6f6273657276652865646974696f6e290a20207265636f726465643a2020310a20206e6f773a20202020202020320a546f20676f206f6e3a0a20202d20707574206974206261636b206173206974207761732c207468656e2072756e2e726573756d652829206f7220607065726475726520726573756d6520656469746564600a20202d20676f206f6e207769746820746865207265636f726465642076616c75652c20776974682072756e2e726573756d65286163636570743d5472756529206f7220607065726475726520726573756d6520656469746564202d2d616363657074600a20202d207374617274206f7665722066726f6d20746865206f62736572766174696f6e2c20776974682072756e2e726577696e64283129206f7220607065726475726520726577696e6420656469746564203160a770726f626c656dd93f7468652072756e2072656c696573206f6e20776861742065646974696f6e28292072657475726e65642c20616e64207468617420686173206368616e676564a46c696e6592b3676f6c64656e2f776f726b666c6f77732e7079cc84a96c696e655f74657874ba7969656c64206374782e6f6273657276652865646974696f6e29a47374657001a87265636f726465649192a131c0a9726571756573746564a132a872656d65646965739382a5776f726473d922707574206974206261636b206173206974207761732c207468656e20726573756d65ac696e74657276656e74696f6ea6726573756d6582a5776f726473bd676f206f6e207769746820746865207265636f726465642076616c7565ac696e74657276656e74696f6ea661636365707483a5776f726473bf7374617274206f7665722066726f6d20746865206f62736572766174696f6eac696e74657276656e74696f6ea6726577696e64a67265636f72640101cf0006128e0ec65f7c
15	824	2	edited	\\x8700a86f70657261746f72a476657262a6726573756d65a26279a97573657240686f7374a3776879a0a7636f6d6d616e64c4101399b74d4cf3246a7521bc41365b7a57a46d6f6465a661636365707401cf0006128e0ec67a5a
16	824	2	edited	\\x8300a765786375736564a5736c6f747392050801cf0006128e0ec67aa7
17	825	2	edited	\\x8500a86f62736572766564a4736c6f740105a765646974696f6e09c402010201cf0006128e0ec68052
18	825	2	edited	\\x8200a8616363657074656401cf0006128e0ec68052
19	825	2	edited	\\x86000002c4101d893bd74ff1e5d518af3122e444a6c905a46e6f746507a1320bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec68052
20	826	2	edited	\\x840001081309c402010201cf0006128e0ec68d58
24	828	2	edited	\\x8500ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ec692a4
25	828	2	edited	\\x8400a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e7079cc8b01cf0006128e0ec692a4
0	829	2	cut off	\\x8b00a773746172746564a8776f726b666c6f77a76375745f6f6666a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a76375745f6f6666c410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3332316230646435a56c6576656c02a56e6f6e6365c4104458cd614f17e549a243ab57f6000c2ba473656564c410b9acd0455f914fcdf48fb6898c5e378f01cf0006128e0ec6a13c
1	829	2	cut off	\\x86000002c410482b4e2c31002613f82f3c3fd727c10a05a57374616c6c07a00bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec6a311
4	830	2	undoing	\\x8600a86f70657261746f72a476657262a663616e63656ca26279a97573657240686f7374a3776879a0a7636f6d6d616e64c410eba79d30cc82ad75adc35f8b180f756301cf0006128e0ec6abc3
5	830	2	undoing	\\x8300b063616e63656c5f726571756573746564a3776879a001cf0006128e0ec6abc3
6	830	2	undoing	\\x8300a9756e77696e64696e67a6656e64696e6782a46b696e64a963616e63656c6c6564a3776879a001cf0006128e0ec6ac0d
7	830	2	undoing	\\x8500ac756e646f5f737461727465640a0105a46e6f7465a7617474656d70740101cf0006128e0ec6ac0d
0	831	2	withdrawn	\\x8b00a773746172746564a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3139613965353635a56c6576656c02a56e6f6e6365c410547afe629bcb55b0c1ab62806a3a7871a473656564c41011ed450e9dd159a185f98e9649e6eccd01cf0006128e0ec6b704
1	831	2	withdrawn	\\x86000002c410d82ea59338d21a9b4112c289204e469605a46563686f07a1310bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ec6b85f
8	832	2	undoing	\\x8300ae756e646f5f77697468647261776e0a0101cf0006128e0ec6ac0d
2	832	2	withdrawn	\\x8300ae737465705f77697468647261776e0a0101cf0006128e0ec6b85f
\.
COPY golden_plain.streams (id, seq, slot, state, wake, grp, created, updated, base, mark, unconfirmed) FROM stdin;
read	1	7	5	\N	1 waiter	1709251202373305	1709251202379180	0	6	0
values	3	6	5	\N	1 values	1709251202406024	1709251202463192	0	18	0
first in line	4	12	2	\N	1 waiter	1709251202465152	1709251202479052	0	6	0
second in line	6	13	0	\N	1 waiter	1709251202484114	1709251202484114	0	0	0
0071756575652074696c6c73	5	4	253	\N		1709251202465152	1709251202484594	0	0	0
007175657565207374657073	8	4	253	\N		1709251202487438	1709251202491172	0	0	0
rounds	7	4	2	\N	1 rounds	1709251202486995	1709251202491172	8	8	0
007363686564756c6520796561726c79	9	3	252	1735729200000000		1709251202494326	1709251202494326	0	0	0
parent	22	15	2	\N	1 parent	1709251202629164	1709251202638066	0	10	0
failed	10	7	6	\N	1 declined	1709251202494946	1709251202503031	0	18	0
asleep	11	13	2	1709337602507163	1 sleeper	1709251202506749	1709251202507163	0	2	0
paused	12	11	3	\N	1 waiter	1709251202510982	1709251202515713	0	4	0
terminated	13	0	8	\N	1 waiter	1709251202516447	1709251202518712	0	6	0
cancelled	14	7	7	\N	1 waiter	1709251202519321	1709251202526963	0	7	0
undecided	15	9	2	\N	1 approver	1709251202531473	1709251202531852	0	3	0
decided	16	10	5	\N	1 approver	1709251202533934	1709251202539371	0	6	0
corrected	17	15	2	\N	1 waiter	1709251202540849	1709251202543465	0	10	0
fork	18	10	5	\N	1 values	1709251202544681	1709251202597437	0	19	0
reopened	19	14	5	\N	1 reopened	1709251202600754	1709251202612129	0	21	0
started	23	10	5	\N	1 waiter	1709251202629526	1709251202637713	0	7	0
child	24	9	2	\N	1 waiter	1709251202638066	1709251202640373	0	4	0
halted	26	13	4	\N	1 buggy	1709251202649694	1709251202650025	0	3	0
stuck	27	6	4	\N	1 stuck	1709251202651614	1709251202653082	0	3	0
unreadable	29	5	2	\N	1 unreadable	1709251202664417	1709251202671255	0	8	0
fixed	25	2	5	\N	1 buggy	1709251202647456	1709251202789939	0	6	0
refactored	20	6	5	\N	1 refactored	1709251202613433	1709251202797483	0	10	0
edited	21	1	2	\N	1 edited	1709251202623813	1709251202814628	0	25	0
cut off	30	4	1	\N	1 cut_off	1709251202818364	1709251202818833	0	0	0
undoing	28	13	1	\N	1 undoing	1709251202656441	1709251202821133	0	6	0
withdrawn	31	14	1	\N	1 waiter	1709251202823940	1709251202824287	0	0	0
\.
COPY golden_plain.workers (token, epoch, shift, "position", expires, groups, outlines, format) FROM stdin;
\.
COPY golden_plain.writers (epoch, token, name) FROM stdin;
1	5d064e28-a320-4499-b8dc-4d447ca5df35	host:12884
2	c925cd5b-5417-454f-a7b6-ffc3c2678436	host:12884
\.
COPY golden_signed.feeds (name, xid, bookmark) FROM stdin;
books	845	\\x8200a8626f6f6b6d61726ba66669656c64739393cd0349a00093cd034da000cf0006128e0ecd5de0
\.
COPY golden_signed.format (version, shift, removals) FROM stdin;
2	0	1
\.
COPY golden_signed.held (index, xid, epoch, stream, data, seq, removed, last) FROM stdin;
0	849	1	purged	\\x8c00a773746172746564a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3139613965353635a56c6576656c02a56e6f6e6365c4103adb9334345ae03217e00c72f745b3d3a473656564c410178b26aba259522514a5023d5b2723d601cf0006128e0ecd61d9a47365616cc424b4e686da0000000000000000000000000000000027aca677b0640bd97deff220f1ddee0f	4	852	850
1	849	1	purged	\\x8600a67369676e616c05a2676f09c40201c0a7636f6d6d616e64c410d0bef607bc5b805be7831a276845228001cf0006128e0ecd61d9a47365616cc424b4e686da27aca677b0640bd97deff220f1ddee0f25c96cd5c3a16931b7e4e759aad3fb87	4	852	850
2	849	1	purged	\\x87000002c410d82ea59338d21a9b4112c289204e469605a46563686f07a1310bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ecd6445a47365616cc424b4e686da25c96cd5c3a16931b7e4e759aad3fb87f82523a9d573d03419674a1d25b957c4	4	852	850
3	850	1	purged	\\x850001080209c402010101cf0006128e0ecd8175a47365616cc424b4e686daf82523a9d573d03419674a1d25b957c431c50e8e69f614460262ae8d27912e6c	4	852	850
4	850	1	purged	\\x8600ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ecd8175a47365616cc424b4e686da31c50e8e69f614460262ae8d27912e6cf68f3403d4f4a8f468f8eac1f6531e2d	4	852	850
5	850	1	purged	\\x8600aa776169745f656e646564080405a2676fa6736f757263650101cf0006128e0ecd8175a47365616cc424b4e686daf68f3403d4f4a8f468f8eac1f6531e2ddb002afd9282109d03f457adebfe0d62	4	852	850
6	850	1	purged	\\x8400a9636f6d706c6574656409c40201c001cf0006128e0ecd8175a47365616cc424b4e686dadb002afd9282109d03f457adebfe0d629344d406fcc0213a3256996a2486b8ae	4	852	850
\.
COPY golden_signed.inbox (id, target, slot, grp, body, sender, call, reply) FROM stdin;
\.
COPY golden_signed.leases (grp, slot, token) FROM stdin;
\.
COPY golden_signed.purges (command, seq, noted) FROM stdin;
\\xc69679c7826cd9a17f8f951bc1ec5a63	4	2026-12-31 05:13:38.473232+00
\.
COPY golden_signed.records (index, xid, epoch, stream, data) FROM stdin;
0	837	1	007369676e65642062383732373138616331373464623334	\\x80
0	843	1	read	\\x8c00a773746172746564a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3139613965353635a56c6576656c02a56e6f6e6365c41087b0d534985f1502af77b4aaa6c7b7dda473656564c41029097c48f2b24de362a616e5300c577f01cf0006128e0ecd1521a47365616cc424b4e686da0000000000000000000000000000000056846d37c0c3136900e5a118ba33de24
1	843	1	read	\\x8600a67369676e616c05a2676f09c40701a56561726c79a7636f6d6d616e64c410854e178c2aa79c62288181f01f26dd6301cf0006128e0ecd1521a47365616cc424b4e686da56846d37c0c3136900e5a118ba33de24651a5d286a2c1c93f312059e4eb13708
2	843	1	read	\\x87000002c410d82ea59338d21a9b4112c289204e469605a46563686f07a1310bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ecd19c4a47365616cc424b4e686da651a5d286a2c1c93f312059e4eb137081eec69828c8cbc353a3187149db3c434
3	844	1	read	\\x850001080209c402010101cf0006128e0ecd2ca3a47365616cc424b4e686da1eec69828c8cbc353a3187149db3c434361496bbc3770437488624a1c970cda2
4	844	1	read	\\x8600ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ecd2ca3a47365616cc424b4e686da361496bbc3770437488624a1c970cda2a8a81e05ad81cac0ca32a498cd063d93
5	844	1	read	\\x8600aa776169745f656e646564080405a2676fa6736f757263650101cf0006128e0ecd2ca3a47365616cc424b4e686daa8a81e05ad81cac0ca32a498cd063d93ad902d909b71f94ec5d04ed4b1abf128
6	844	1	read	\\x8400a9636f6d706c6574656409c40701a56561726c7901cf0006128e0ecd2ca3a47365616cc424b4e686daad902d909b71f94ec5d04ed4b1abf1287b42f7f1ca2db1f45b2cdf0752069217
0	853	1	values	\\x8d00a773746172746564a8776f726b666c6f77a676616c756573a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a676616c756573c410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3636373131376465a56c6576656c02a56e6f6e6365c410f482cf8dc12d3458a5329046b3f9b782a473656564c410bcaab02284126515e6c5a629774a2deda47461677381a473686f70a56e6f72746801cf0006128e0ecda065a47365616cc424b4e686da0000000000000000000000000000000035b81e26e89949ebf7b8ef69a9f1c133
1	853	1	values	\\x87000002c4104af5c752b7a03c219cb59785dfefd6db05a46563686f07d9375265636569707428616d6f756e743d446563696d616c2827392e393927292c206461793d646174652827323032342d30322d32392729290bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ecda3e7a47365616cc424b4e686da35b81e26e89949ebf7b8ef69a9f1c133a29919af227ef2dc29a8605457e77086
2	854	1	values	\\x850001080109c44f0193c70013b8676f6c64656e2e776f726b666c6f77733a5265636569707482a6616d6f756e7493c70013a7446563696d616ca4392e3939a364617993c70013a464617465aa323032342d30322d323901cf0006128e0ecda89aa47365616cc424b4e686daa29919af227ef2dc29a8605457e770866be4c4f496fb5f44c7a7f4097bd9152e
3	854	1	values	\\x8700a7656d697474656402c4104e8513bdc509e67001c4e2fac740a02509c40a01a868616c6620776179a66e756d62657201080301cf0006128e0ecda89aa47365616cc424b4e686da6be4c4f496fb5f44c7a7f4097bd9152e325c2845570db27bbdc63f993f2b6d2e
4	854	1	values	\\x87000002c4100ac5e624acf850b23671ad1fd84e81d905a5666c616b7907a00bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ecda89aa47365616cc424b4e686da325c2845570db27bbdc63f993f2b6d2e67947f64076d8596e7075f40528601b5
5	855	1	values	\\x8800ab737465705f6661696c65640a0409c4de0193c70013b86275696c74696e733a436f6e6e656374696f6e4572726f7284a474657874a57265736574a974726163656261636bd98d54726163656261636b20286d6f737420726563656e742063616c6c206c617374293a0a202046696c652022676f6c64656e2f776f726b666c6f77732e7079222c206c696e652033392c20696e20666c616b790a20202020726169736520436f6e6e656374696f6e4572726f722822726573657422290a436f6e6e656374696f6e4572726f723a2072657365740aa46172677391c40701a57265736574aa6174747269627574657380a7617474656d707401a76375745f6f6666c3a872657472795f6174cf0006128e0ecdc97801cf0006128e0ecdc736a47365616cc424b4e686da67947f64076d8596e7075f40528601b521a2fc2ef3d8b88b3014bacfbe06997a
6	855	1	values	\\x8500a777616974696e67a47472656595a57265747279a5666c616b79cf0006128e0ecdc978c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70795301cf0006128e0ecdc736a47365616cc424b4e686da21a2fc2ef3d8b88b3014bacfbe06997a70e49a9e4d59413139cd146fd337d812
7	856	1	values	\\x8600000a0405a5666c616b79a7617474656d70740201cf0006128e0ecdcaaea47365616cc424b4e686da70e49a9e4d59413139cd146fd337d812e63f301aabd11b30a0fb3289708c1eff
8	857	1	values	\\x850001080409c40201c001cf0006128e0ecdd5eda47365616cc424b4e686dae63f301aabd11b30a0fb3289708c1eff929531af8bdf14f235112bdbf2513bcc
9	857	1	values	\\x8400a76261727269657202c4108865372e134cd635c08e82c7f048da9501cf0006128e0ecdd5eda47365616cc424b4e686da929531af8bdf14f235112bdbf2513bccb268241769f3d6cb6248427269eef2b7
10	858	1	values	\\x8400af626172726965725f72656163686564080901cf0006128e0ecdea86a47365616cc424b4e686dab268241769f3d6cb6248427269eef2b7ebb4f443e7ed10ade766f5d96379871e
11	858	1	values	\\x8600a770726f6d69736502c4105100ad5110e90777390647f9933e3ea8a5746f6b656ed929705939336f757032586d4a446b634a6f474466484f6c763061597a62567336776e646d46736457567a080b01cf0006128e0ecdf384a47365616cc424b4e686daebb4f443e7ed10ade766f5d96379871e8c9ae902f88aad60a8506a7d19938e19
12	858	1	values	\\x8700ac776169745f7374617274656402c4105100ad5110e90777390647f9933e3ea80301a477616974a770726f6d697365a5746f6b656ed929705939336f757032586d4a446b634a6f474466484f6c763061597a62567336776e646d46736457567a01cf0006128e0ecdf384a47365616cc424b4e686da8c9ae902f88aad60a8506a7d19938e1998b552563c17092bca6fe9d71aa19b73
13	858	1	values	\\x8600ac776169745f7374617274656402c410b7c05aa2b1d0b27516616a1b6ba17159a477616974a574696d6572a8646561646c696e65cf0006128e0eceb6d401cf0006128e0ecdf384a47365616cc424b4e686da98b552563c17092bca6fe9d71aa19b732f2ebd6d5aaf381baccd8114b00a9145
14	858	1	values	\\x87000002c4102dbb6c880982ed626e28ddc7dd11b91d05a66c696e67657207a00bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ecdf384a47365616cc424b4e686da2f2ebd6d5aaf381baccd8114b00a914562e7866aa13315ac9f5576352b331545
15	859	1	values	\\x8400aa776169745f656e646564080d01cf0006128e0eceb77ea47365616cc424b4e686da62e7866aa13315ac9f5576352b33154535995e5fcbc337d6bf33ad02725ed247
16	859	1	values	\\x8400ae776169745f63616e63656c6c65640a0c01cf0006128e0eceb77ea47365616cc424b4e686da35995e5fcbc337d6bf33ad02725ed2473052324de698610b98bc31ac6dc59739
17	859	1	values	\\x8500ae737465705f63616e63656c6c6564080ea76375745f6f6666c301cf0006128e0eceb98aa47365616cc424b4e686da3052324de698610b98bc31ac6dc5973978bc614f07a50ad79ed6ee3cc4811efd
18	859	1	values	\\x8400a9636f6d706c6574656409c4e10196c7001093c70013b8676f6c64656e2e776f726b666c6f77733a5265636569707482a6616d6f756e7493c70013a7446563696d616ca4392e3939a364617993c70013a464617465aa323032342d30322d32398193c7001001cb400400000000000094c40100c0c7090140000000000000000092c70011a2c3a993c70013a455554944d92462373165343664372d646439332d346235612d613931312d36316239303431346462383293c70013a86461746574696d65d920323032342d30332d30315430303a30303a30332e3334383837342b30303a3030cb3fef7f59d0da249d01cf0006128e0eceb98aa47365616cc424b4e686da78bc614f07a50ad79ed6ee3cc4811efddebc676d5242aadb07f4fa050029252e
0	860	1	first in line	\\x8d00a773746172746564a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3139613965353635a56c6576656c02a56e6f6e6365c4103d7f5f1cd5a124d225c0b6f56f8ce9b5a473656564c41095ff0170dd3be09c5827e3c5dfc57c21a5717565756594a574696c6c739401c0c0c0c0ce8000000001cf0006128e0eced29ba47365616cc424b4e686da00000000000000000000000000000000794f2a4eef0bfdafe4979dddc784d436
1	860	1	first in line	\\x8500a671756575656405a574696c6c73a6686f6c646572c40001cf0006128e0eced29ba47365616cc424b4e686da794f2a4eef0bfdafe4979dddc784d4362e85db69b4bf40022eb2aa335305958c
0	860	1	0071756575652074696c6c73	\\x8400a66c696d697473a66c696d6974739401c0c0c001cf0006128e0eced29ba47365616cc424b4e686da00000000000000000000000000000000dd6c5e6f07a27051567d8c20e789ed89
1	860	1	0071756575652074696c6c73	\\x8600a66a6f696e6564a46974656d92ad666972737420696e206c696e6501a6686f6c646572c400a472616e6bce8000000001cf0006128e0eced29ba47365616cc424b4e686dadd6c5e6f07a27051567d8c20e789ed8952c843853b6c63d2a8b88a81a0b3e13e
2	861	1	first in line	\\x8500a861646d697474656405a574696c6c73a6686f6c646572c40001cf0006128e0eced681a47365616cc424b4e686da2e85db69b4bf40022eb2aa335305958c044880af06c81cfe1a9a278dbc649043
2	861	1	0071756575652074696c6c73	\\x8400a76772616e746564a46974656d92ad666972737420696e206c696e650101cf0006128e0eced681a47365616cc424b4e686da52c843853b6c63d2a8b88a81a0b3e13e546e04f389890900621851d2e810f0a3
3	862	1	first in line	\\x87000002c410d82ea59338d21a9b4112c289204e469605a46563686f07a1310bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ecedee8a47365616cc424b4e686da044880af06c81cfe1a9a278dbc649043a56db74b0df79e16f8ae4244b6092ad2
4	863	1	first in line	\\x850001080309c402010101cf0006128e0eceeff3a47365616cc424b4e686daa56db74b0df79e16f8ae4244b6092ad200aee15a5b57f1678050908e3fc14314
5	863	1	first in line	\\x8600ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0eceeff3a47365616cc424b4e686da00aee15a5b57f1678050908e3fc14314b74a2000046a4995c662a11a4d660718
6	863	1	first in line	\\x8500a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70794c01cf0006128e0eceeff3a47365616cc424b4e686dab74a2000046a4995c662a11a4d660718d522317f809c3465c5213ad5c83ea4b9
0	864	1	second in line	\\x8d00a773746172746564a8776f726b666c6f77a6776169746572a776657273696f6e0109c40a0193c7001091c7001080a66f726967696e92a6776169746572c410d5c55f2201cc5a2e0b7c44b8fa87a129a6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a3139613965353635a56c6576656c02a56e6f6e6365c4104fbea015fe1752db54573c362c79af4ba473656564c410c18778bb99535f3111227907e7139b95a5717565756594a574696c6c739401c0c0c0c0ce8000000001cf0006128e0ecf0167a47365616cc424b4e686da0000000000000000000000000000000014d4df520481aad9c768eab158991417
1	864	1	second in line	\\x8500a671756575656405a574696c6c73a6686f6c646572c40001cf0006128e0ecf0167a47365616cc424b4e686da14d4df520481aad9c768eab15899141792751377035c242ee1a151a5452bd716
3	864	1	0071756575652074696c6c73	\\x8600a66a6f696e6564a46974656d92ae7365636f6e6420696e206c696e6501a6686f6c646572c400a472616e6bce8000000001cf0006128e0ecf0167a47365616cc424b4e686da546e04f389890900621851d2e810f0a336f9fbda15ee9cd9185e99eb6fbd0ff5
0	865	1	rounds	\\x8c00a773746172746564a8776f726b666c6f77a6726f756e6473a776657273696f6e0109c40b0193c7001092c700100180a66f726967696e92a6726f756e6473c410807b8ccbf6a43ea7be836254cbfa99dca6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a6136623764333030a56c6576656c02a56e6f6e6365c4109c58396cf99d0d7e93f9ddb48b71a552a473656564c41059df306b9667649cf4508445132daccf01cf0006128e0ecf0725a47365616cc424b4e686da00000000000000000000000000000000ca70966c6b3d8f4af91b973aac48e59a
1	865	1	rounds	\\x8500a671756575656405a57374657073a6686f6c646572c41083cbc3b8405f4af4baa9ee0fa659369c01cf0006128e0ecf08bda47365616cc424b4e686daca70966c6b3d8f4af91b973aac48e59a15ad182a6b4931219eb8410dcc25cfd1
2	865	1	rounds	\\x8500a777616974696e67a47472656595a57175657565a57374657073c0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70797b01cf0006128e0ecf08bda47365616cc424b4e686da15ad182a6b4931219eb8410dcc25cfd1703ff8f37a6f9929b7c6266743a4b8cc
3	865	1	rounds	\\x8500a861646d697474656405a57374657073a6686f6c646572c41083cbc3b8405f4af4baa9ee0fa659369c01cf0006128e0ecf08bda47365616cc424b4e686da703ff8f37a6f9929b7c6266743a4b8cc8c36ad749618b7e1422cce7dbee05bcd
0	865	1	007175657565207374657073	\\x8400a66c696d697473a66c696d69747394c0c00ace000f424001cf0006128e0ecf08bda47365616cc424b4e686da000000000000000000000000000000005d436f04f9f826704b79d598858a6ebc
1	865	1	007175657565207374657073	\\x8600a66a6f696e6564a46974656d92a6726f756e647301a6686f6c646572c41083cbc3b8405f4af4baa9ee0fa659369ca472616e6bce8000000001cf0006128e0ecf08bda47365616cc424b4e686da5d436f04f9f826704b79d598858a6ebced907ad28308219d683511ca1290449c
2	865	1	007175657565207374657073	\\x8400a76772616e746564a46974656d92a6726f756e64730101cf0006128e0ecf08bda47365616cc424b4e686daed907ad28308219d683511ca1290449c4962779739bef407fa82643e45f04788
4	866	1	rounds	\\x87000002c410d82ea59338d21a9b4112c289204e469605a46563686f07a1310bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ecf1d5ba47365616cc424b4e686da8c36ad749618b7e1422cce7dbee05bcdacbf66bd93ede974c28159733b673bf6
5	867	1	rounds	\\x850001080409c402010101cf0006128e0ecf3be6a47365616cc424b4e686daacbf66bd93ede974c28159733b673bf6430a8f03ad3ffa3d5518b479a95e532f
6	867	1	rounds	\\x8500a8646571756575656405a57374657073a6686f6c646572c41083cbc3b8405f4af4baa9ee0fa659369c01cf0006128e0ecf3be6a47365616cc424b4e686da430a8f03ad3ffa3d5518b479a95e532fcb71c80fdd6bbad091e01a39b39e8c1c
3	867	1	007175657565207374657073	\\x8400a46c656674a46974656d92a6726f756e64730101cf0006128e0ecf3be6a47365616cc424b4e686da4962779739bef407fa82643e45f04788d7ab4bcfc76ec5b11e2f6f1d4f761f65
7	867	1	rounds	\\x8300a9636f6e74696e75656401cf0006128e0ecf3be6a47365616cc424b4e686dacb71c80fdd6bbad091e01a39b39e8c1c9906fd5a2750929f714dcd13b5f6fccf
8	867	1	rounds	\\x8f00a773746172746564a8776f726b666c6f77a6726f756e6473a776657273696f6e0109c40b0193c7001092c700100080a66f726967696e92a6726f756e6473c410807b8ccbf6a43ea7be836254cbfa99dca6666f726d617402a6736f75726365b5776f726b666c6f77732e70793a6136623764333030a56c6576656c02a56e6f6e6365c4109c58396cf99d0d7e93f9ddb48b71a552a473656564c41059df306b9667649cf4508445132daccfaa67656e65726174696f6e01a870726576696f757300a7656d69747465640001cf0006128e0ecf3be6a47365616cc424b4e686da9906fd5a2750929f714dcd13b5f6fccf63b57b4c888949ad90d7b9143958be12
9	867	1	rounds	\\x8500a671756575656405a57374657073a6686f6c646572c410c9604e9f4f01da8c98196b0b1533e53501cf0006128e0ecf3e84a47365616cc424b4e686da63b57b4c888949ad90d7b9143958be12a36ee6bd06e90204912f9c2550f864b3
10	867	1	rounds	\\x8500a777616974696e67a47472656595a57175657565a57374657073c0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70797b01cf0006128e0ecf3e84a47365616cc424b4e686daa36ee6bd06e90204912f9c2550f864b33ed652d7090b3dab06275631142e5249
11	867	1	rounds	\\x8500a861646d697474656405a57374657073a6686f6c646572c410c9604e9f4f01da8c98196b0b1533e53501cf0006128e0ecf3e84a47365616cc424b4e686da3ed652d7090b3dab06275631142e52498a8e1a3dcdb305cd109483a081e956cc
4	867	1	007175657565207374657073	\\x8600a66a6f696e6564a46974656d92a6726f756e647309a6686f6c646572c410c9604e9f4f01da8c98196b0b1533e535a472616e6bce8000000001cf0006128e0ecf3e84a47365616cc424b4e686dad7ab4bcfc76ec5b11e2f6f1d4f761f6593ce95ccc7e33cb2e5d8808662b7b867
5	867	1	007175657565207374657073	\\x8400a76772616e746564a46974656d92a6726f756e64730901cf0006128e0ecf3e84a47365616cc424b4e686da93ce95ccc7e33cb2e5d8808662b7b867ff7d204398c709112d3363fb3bf9a2ad
12	867	1	rounds	\\x87000002c4109eca98b67ae1b2a66331d3e69559a1cd05a46563686f07a1300bb0676f6c64656e2e776f726b666c6f777301cf0006128e0ecf3f79a47365616cc424b4e686da8a8e1a3dcdb305cd109483a081e956ccd7106fc88517f354ab8728c31c9aeea3
13	868	1	rounds	\\x850001080409c402010001cf0006128e0ecf42e2a47365616cc424b4e686dad7106fc88517f354ab8728c31c9aeea375c9be255f775c87107221192d27edcc
14	868	1	rounds	\\x8500a8646571756575656405a57374657073a6686f6c646572c410c9604e9f4f01da8c98196b0b1533e53501cf0006128e0ecf42e2a47365616cc424b4e686da75c9be255f775c87107221192d27edcc07bc642ff2754b368fd33af0d7023ea8
6	868	1	007175657565207374657073	\\x8400a46c656674a46974656d92a6726f756e64730901cf0006128e0ecf42e2a47365616cc424b4e686daff7d204398c709112d3363fb3bf9a2ad9efa6f32a170ae76067b85c091f5fc7b
15	868	1	rounds	\\x8600ac776169745f7374617274656402c410e6c571f5173533bfb1157aee9fcbcd1f05a2676fa477616974a67369676e616c01cf0006128e0ecf42e2a47365616cc424b4e686da07bc642ff2754b368fd33af0d7023ea846d0ad9c67107aa3938b592c3ab1973d
16	868	1	rounds	\\x8500a777616974696e67a47472656595a67369676e616ca2676fc0c090a46c696e6592b3676f6c64656e2f776f726b666c6f77732e70797e01cf0006128e0ecf42e2a47365616cc424b4e686da46d0ad9c67107aa3938b592c3ab1973df664c9825563c8feeaa291bc1e17bcc0
0	869	1	007363686564756c6520796561726c79	\\x8a00a86465636c61726564a8636f6d6d616e647391c4109039baec1c60e559b235f03ebf2168f2a463726f6eaa3020313220312031202aa2747aac4575726f70652f5061726973a863617463685f7570a46c617374a76f7665726c6170a4736b6970a57374617274c437019dc7001092c70010a6796561726c7901c40a0193c7001091c7001080c410d5c55f2201cc5a2e0b7c44b8fa87a12902c0c0c0c0c2c0c0a6637572736f72cf0006128e0ecf4aad01cf0006128e0ecf4ab9a47365616cc424b4e686da00000000000000000000000000000000f6bedd9f0a6e889fcb011005f6303944
\.
COPY golden_signed.streams (id, seq, slot, state, wake, grp, created, updated, base, mark, unconfirmed) FROM stdin;
007369676e65642062383732373138616331373464623334	1	0	251	\N		1709251203172495	1709251203172495	0	0	0
read	2	7	5	\N	1 waiter	1709251203241249	1709251203247267	0	6	0
007365616c2072656164	3	6	249	\N		0	30912424535895770	5808424470287765	0	0
values	6	6	5	\N	1 values	1709251203276901	1709251203348874	0	18	0
007365616c2076616c756573	7	3	249	\N		0	63997333877670737	65044595190075205	0	0
first in line	8	12	2	\N	1 waiter	1709251203355291	1709251203362803	0	6	0
007365616c20666972737420696e206c696e65	10	0	249	\N		0	34471194742361903	68120443575823214	0	0
second in line	12	13	0	\N	1 waiter	1709251203367271	1709251203367271	0	0	0
007365616c207365636f6e6420696e206c696e65	13	3	249	\N		0	63831077366355004	17307359906549279	0	0
0071756575652074696c6c73	9	4	253	\N		1709251203355291	1709251203367811	0	0	0
007365616c200071756575652074696c6c73	11	10	249	\N		0	39666129861681515	50155210343699416	0	0
007175657565207374657073	16	4	253	\N		1709251203369149	1709251203384034	0	0	0
007365616c20007175657565207374657073	17	10	249	\N		0	2836916643454355	20216146077605606	0	0
rounds	14	4	2	\N	1 rounds	1709251203368741	1709251203384034	8	8	0
007365616c20726f756e6473	15	1	249	\N		0	67866500196608149	13776666342645265	0	0
007363686564756c6520796561726c79	18	3	252	1735729200000000		1709251203386269	1709251203386269	0	0	0
007365616c20007363686564756c6520796561726c79	19	6	249	\N		0	19748512764625793	50332777113981698	0	0
\.
COPY golden_signed.workers (token, epoch, shift, "position", expires, groups, outlines, format) FROM stdin;
\.
COPY golden_signed.writers (epoch, token, name) FROM stdin;
1	40ba6ec3-8b64-44d6-a624-0ef08e1bc576	host:12884
\.
SELECT pg_catalog.setval('golden_plain.inbox_id_seq', 1, false);
SELECT pg_catalog.setval('golden_plain.streams_seq_seq', 31, true);
SELECT pg_catalog.setval('golden_plain.writers_epoch_seq', 2, true);
SELECT pg_catalog.setval('golden_signed.inbox_id_seq', 1, false);
SELECT pg_catalog.setval('golden_signed.streams_seq_seq', 19, true);
SELECT pg_catalog.setval('golden_signed.writers_epoch_seq', 1, true);
ALTER TABLE ONLY golden_plain.feeds
    ADD CONSTRAINT feeds_pkey PRIMARY KEY (name);
ALTER TABLE ONLY golden_plain.held
    ADD CONSTRAINT held_pkey PRIMARY KEY (seq, index);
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
ALTER TABLE ONLY golden_signed.held
    ADD CONSTRAINT held_pkey PRIMARY KEY (seq, index);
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
CREATE INDEX held_xid_idx ON golden_plain.held USING btree (xid);
CREATE INDEX inbox_target_idx ON golden_plain.inbox USING btree (target) WHERE (grp IS NOT NULL);
CREATE INDEX purges_noted_idx ON golden_plain.purges USING btree (noted);
CREATE INDEX records_xid_idx ON golden_plain.records USING btree (xid);
CREATE INDEX streams_grp_slot_due_idx ON golden_plain.streams USING btree (grp, slot, due) WHERE (due IS NOT NULL);
CREATE INDEX streams_state_seq_idx ON golden_plain.streams USING btree (state, seq);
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
