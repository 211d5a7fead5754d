CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.entries (
    room text NOT NULL,
    deal text NOT NULL,
    player text NOT NULL,
    "position" integer NOT NULL,
    counted_ms integer,
    arrival integer,
    helped boolean NOT NULL,
    false_grabs integer NOT NULL,
    reaction_ms integer,
    head_start_ms integer DEFAULT 0 NOT NULL,
    points integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.guests (
    room text NOT NULL,
    token_hash text NOT NULL,
    "position" integer NOT NULL,
    kind text NOT NULL,
    seniority integer,
    id text,
    name text,
    pig integer,
    named_by text,
    wins integer DEFAULT 0 NOT NULL,
    in_line boolean DEFAULT false NOT NULL
);
CREATE TABLE public.players (
    room text NOT NULL,
    id text NOT NULL,
    "position" integer NOT NULL,
    name text NOT NULL,
    pig integer NOT NULL,
    seniority integer NOT NULL,
    token_hash text,
    level text,
    helped boolean NOT NULL,
    wins integer NOT NULL,
    status text NOT NULL,
    lives integer NOT NULL,
    letters text NOT NULL,
    won boolean NOT NULL,
    gone boolean NOT NULL,
    named_by text
);
CREATE TABLE public.processes (
    id text NOT NULL,
    name text NOT NULL,
    asked integer NOT NULL,
    answered integer NOT NULL,
    rooms json NOT NULL
);
CREATE TABLE public.rooms (
    code text NOT NULL,
    epoch integer NOT NULL,
    used_at timestamp with time zone NOT NULL,
    phase text NOT NULL,
    paused text,
    game integer NOT NULL,
    locked boolean NOT NULL,
    ever_seated integer NOT NULL,
    settings json NOT NULL,
    organiser_hash text,
    language text DEFAULT 'en'::text NOT NULL,
    paused_by text,
    progress json
);
CREATE TABLE public.rounds (
    room text NOT NULL,
    deal text NOT NULL,
    game integer NOT NULL,
    round integer NOT NULL,
    loser text NOT NULL,
    reason text NOT NULL,
    "out" boolean NOT NULL,
    first text,
    four text,
    fooled json DEFAULT '[]'::json NOT NULL,
    race_ms integer
);
INSERT INTO public.alembic_version VALUES ('0004');
INSERT INTO public.entries VALUES ('CLSSC', '91b72265b1f5', 'p1', 0, 0, 0, false, 0, NULL, 0, 0);
INSERT INTO public.entries VALUES ('CLSSC', '91b72265b1f5', 'p2', 1, 300, 1, false, 0, 300, 0, 0);
INSERT INTO public.entries VALUES ('CLSSC', '91b72265b1f5', 'p3', 2, 400, 2, false, 1, 400, 0, 0);
INSERT INTO public.entries VALUES ('CLSSC', '91b72265b1f5', 'p4', 3, 500, 3, false, 0, 500, 0, 0);
INSERT INTO public.entries VALUES ('CLSSC', '7204b2221a58', 'p1', 0, 400, 2, false, 0, 400, 0, 0);
INSERT INTO public.entries VALUES ('CLSSC', '7204b2221a58', 'p2', 1, 0, 0, false, 0, NULL, 0, 0);
INSERT INTO public.entries VALUES ('CLSSC', '7204b2221a58', 'p3', 2, 300, 1, false, 0, 300, 0, 0);
INSERT INTO public.entries VALUES ('PDMXX', 'a64806839eb9', 'p12', 0, 800, 6, false, 0, 800, 0, 0);
INSERT INTO public.entries VALUES ('PDMXX', 'a64806839eb9', 'p10', 1, 700, 5, false, 0, 700, 0, 1);
INSERT INTO public.entries VALUES ('PDMXX', 'a64806839eb9', 'p2', 2, 0, 0, false, 0, NULL, 0, 3);
INSERT INTO public.entries VALUES ('PDMXX', 'a64806839eb9', 'p3', 3, 300, 1, false, 0, 300, 0, 1);
INSERT INTO public.entries VALUES ('PDMXX', 'a64806839eb9', 'p8', 4, 500, 3, false, 0, 500, 0, 1);
INSERT INTO public.entries VALUES ('PDMXX', 'a64806839eb9', 'p5', 5, 400, 2, false, 0, 400, 0, 1);
INSERT INTO public.entries VALUES ('PDMXX', 'a64806839eb9', 'p9', 6, 600, 4, false, 0, 600, 0, 1);
INSERT INTO public.entries VALUES ('PDMXX', 'b610f9270f4e', 'p14', 0, 800, 6, false, 0, 800, 0, 0);
INSERT INTO public.entries VALUES ('PDMXX', 'b610f9270f4e', 'p13', 1, 700, 5, false, 0, 700, 0, 1);
INSERT INTO public.entries VALUES ('PDMXX', 'b610f9270f4e', 'p1', 2, 0, 0, false, 0, NULL, 0, 3);
INSERT INTO public.entries VALUES ('PDMXX', 'b610f9270f4e', 'p4', 3, 300, 1, false, 0, 300, 0, 1);
INSERT INTO public.entries VALUES ('PDMXX', 'b610f9270f4e', 'p6', 4, 400, 2, false, 0, 400, 0, 1);
INSERT INTO public.entries VALUES ('PDMXX', 'b610f9270f4e', 'p11', 5, 600, 4, false, 0, 600, 0, 1);
INSERT INTO public.entries VALUES ('PDMXX', 'b610f9270f4e', 'p7', 6, 500, 3, false, 0, 500, 0, 1);
INSERT INTO public.entries VALUES ('PDMXX', '3a188092b4d4', 'p9', 0, 600, 4, false, 0, 600, 0, 1);
INSERT INTO public.entries VALUES ('PDMXX', '3a188092b4d4', 'p10', 1, 700, 5, false, 0, 700, 0, 1);
INSERT INTO public.entries VALUES ('PDMXX', '3a188092b4d4', 'p8', 2, 500, 3, false, 0, 500, 0, 1);
INSERT INTO public.entries VALUES ('PDMXX', '3a188092b4d4', 'p5', 3, 400, 2, false, 0, 400, 0, 1);
INSERT INTO public.entries VALUES ('PDMXX', '3a188092b4d4', 'p12', 4, 800, 6, false, 0, 800, 0, 0);
INSERT INTO public.entries VALUES ('PDMXX', '3a188092b4d4', 'p3', 5, 300, 1, false, 0, 300, 0, 1);
INSERT INTO public.entries VALUES ('PDMXX', '3a188092b4d4', 'p2', 6, 0, 0, false, 0, NULL, 0, 3);
INSERT INTO public.entries VALUES ('PDMXX', '91eb5d5f576c', 'p13', 0, 700, 5, false, 0, 700, 0, 1);
INSERT INTO public.entries VALUES ('PDMXX', '91eb5d5f576c', 'p14', 1, 800, 6, false, 0, 800, 0, 0);
INSERT INTO public.entries VALUES ('PDMXX', '91eb5d5f576c', 'p1', 2, 0, 0, false, 0, NULL, 0, 3);
INSERT INTO public.entries VALUES ('PDMXX', '91eb5d5f576c', 'p4', 3, 300, 1, false, 0, 300, 0, 1);
INSERT INTO public.entries VALUES ('PDMXX', '91eb5d5f576c', 'p7', 4, 500, 3, false, 0, 500, 0, 1);
INSERT INTO public.entries VALUES ('PDMXX', '91eb5d5f576c', 'p6', 5, 400, 2, false, 0, 400, 0, 1);
INSERT INTO public.entries VALUES ('PDMXX', '91eb5d5f576c', 'p11', 6, 600, 4, false, 0, 600, 0, 1);
INSERT INTO public.entries VALUES ('PDMXX', '28dd2adf559a', 'p8', 0, 500, 3, false, 0, 500, 0, 2);
INSERT INTO public.entries VALUES ('PDMXX', '28dd2adf559a', 'p12', 1, 800, 6, false, 0, 800, 0, 0);
INSERT INTO public.entries VALUES ('PDMXX', '28dd2adf559a', 'p10', 2, 700, 5, false, 0, 700, 0, 2);
INSERT INTO public.entries VALUES ('PDMXX', '28dd2adf559a', 'p3', 3, 300, 1, false, 0, 300, 0, 2);
INSERT INTO public.entries VALUES ('PDMXX', '28dd2adf559a', 'p5', 4, 400, 2, false, 0, 400, 0, 2);
INSERT INTO public.entries VALUES ('PDMXX', '28dd2adf559a', 'p2', 5, 0, 0, false, 0, NULL, 0, 6);
INSERT INTO public.entries VALUES ('PDMXX', '28dd2adf559a', 'p9', 6, 600, 4, false, 0, 600, 0, 2);
INSERT INTO public.entries VALUES ('PDMXX', '257e65b675cd', 'p6', 0, 400, 2, false, 0, 400, 0, 2);
INSERT INTO public.entries VALUES ('PDMXX', '257e65b675cd', 'p11', 1, 600, 4, false, 0, 600, 0, 2);
INSERT INTO public.entries VALUES ('PDMXX', '257e65b675cd', 'p4', 2, 300, 1, false, 0, 300, 0, 2);
INSERT INTO public.entries VALUES ('PDMXX', '257e65b675cd', 'p14', 3, 800, 6, false, 0, 800, 0, 0);
INSERT INTO public.entries VALUES ('PDMXX', '257e65b675cd', 'p7', 4, 500, 3, false, 0, 500, 0, 2);
INSERT INTO public.entries VALUES ('PDMXX', '257e65b675cd', 'p13', 5, 700, 5, false, 0, 700, 0, 2);
INSERT INTO public.entries VALUES ('PDMXX', '257e65b675cd', 'p1', 6, 0, 0, false, 0, NULL, 0, 6);
INSERT INTO public.entries VALUES ('PDMXX', '2880be6c6fe9', 'p4', 0, 500, 3, false, 0, 500, 0, 0);
INSERT INTO public.entries VALUES ('PDMXX', '2880be6c6fe9', 'p6', 1, 700, 5, false, 0, 700, 0, 0);
INSERT INTO public.entries VALUES ('PDMXX', '2880be6c6fe9', 'p2', 2, 300, 1, false, 0, 300, 0, 0);
INSERT INTO public.entries VALUES ('PDMXX', '2880be6c6fe9', 'p5', 3, 600, 4, false, 0, 600, 0, 0);
INSERT INTO public.entries VALUES ('PDMXX', '2880be6c6fe9', 'p1', 4, 0, 0, false, 0, NULL, 0, 0);
INSERT INTO public.entries VALUES ('PDMXX', '2880be6c6fe9', 'p3', 5, 400, 2, false, 0, 400, 0, 0);
INSERT INTO public.entries VALUES ('PDMXX', '810d4bcb6b22', 'p2', 0, 300, 1, false, 0, 300, 0, 0);
INSERT INTO public.entries VALUES ('PDMXX', '810d4bcb6b22', 'p3', 1, 400, 2, false, 0, 400, 0, 0);
INSERT INTO public.entries VALUES ('PDMXX', '810d4bcb6b22', 'p4', 2, 500, 3, false, 0, 500, 0, 0);
INSERT INTO public.entries VALUES ('PDMXX', '810d4bcb6b22', 'p5', 3, 600, 4, false, 0, 600, 0, 0);
INSERT INTO public.entries VALUES ('PDMXX', '810d4bcb6b22', 'p1', 4, 0, 0, false, 0, NULL, 0, 0);
INSERT INTO public.entries VALUES ('PDMXX', 'b9b810b8fe22', 'p3', 0, 400, 2, false, 0, 400, 0, 0);
INSERT INTO public.entries VALUES ('PDMXX', 'b9b810b8fe22', 'p2', 1, 300, 1, false, 0, 300, 0, 0);
INSERT INTO public.entries VALUES ('PDMXX', 'b9b810b8fe22', 'p4', 2, 500, 3, false, 0, 500, 0, 0);
INSERT INTO public.entries VALUES ('PDMXX', 'b9b810b8fe22', 'p1', 3, 0, 0, false, 0, NULL, 0, 0);
INSERT INTO public.entries VALUES ('PDMXX', '947822a608bf', 'p1', 0, 0, 0, false, 0, NULL, 0, 0);
INSERT INTO public.entries VALUES ('PDMXX', '947822a608bf', 'p2', 1, 300, 1, false, 0, 300, 0, 0);
INSERT INTO public.entries VALUES ('PDMXX', '947822a608bf', 'p3', 2, 400, 2, false, 0, 400, 0, 0);
INSERT INTO public.entries VALUES ('SMLLX', '612ea6cecc1b', 'p4', 0, 500, 3, false, 0, 500, 0, 0);
INSERT INTO public.entries VALUES ('SMLLX', '612ea6cecc1b', 'p1', 1, 0, 0, false, 0, NULL, 0, 3);
INSERT INTO public.entries VALUES ('SMLLX', '612ea6cecc1b', 'p3', 2, 400, 2, false, 0, 400, 0, 1);
INSERT INTO public.entries VALUES ('SMLLX', '612ea6cecc1b', 'p2', 3, 300, 1, false, 0, 300, 0, 1);
INSERT INTO public.entries VALUES ('SMLLX', '3773afbd67f9', 'p1', 0, 0, 0, false, 0, NULL, 0, 3);
INSERT INTO public.entries VALUES ('SMLLX', '3773afbd67f9', 'p3', 1, 400, 2, false, 0, 400, 0, 1);
INSERT INTO public.entries VALUES ('SMLLX', '3773afbd67f9', 'p2', 2, 300, 1, false, 0, 300, 0, 1);
INSERT INTO public.entries VALUES ('SMLLX', '3773afbd67f9', 'p4', 3, 500, 3, false, 0, 500, 0, 0);
INSERT INTO public.entries VALUES ('SMLLX', 'fe17a11d459a', 'p3', 0, 400, 2, false, 0, 400, 0, 2);
INSERT INTO public.entries VALUES ('SMLLX', 'fe17a11d459a', 'p1', 1, 0, 0, false, 0, NULL, 0, 6);
INSERT INTO public.entries VALUES ('SMLLX', 'fe17a11d459a', 'p2', 2, 300, 1, false, 0, 300, 0, 2);
INSERT INTO public.entries VALUES ('SMLLX', 'fe17a11d459a', 'p4', 3, 500, 3, false, 0, 500, 0, 0);
INSERT INTO public.players VALUES ('CLSSC', 'p4', 3, 'Guest 4', 3, 4, 'token 4', NULL, false, 0, 'out', 0, '', false, false, NULL);
INSERT INTO public.players VALUES ('CLSSC', 'p1', 0, 'Guest 1', 0, 1, 'token 1', NULL, false, 0, 'out', 0, '', false, false, NULL);
INSERT INTO public.players VALUES ('CLSSC', 'p2', 1, 'Guest 2', 1, 2, 'token 2', NULL, false, 1, 'playing', 1, '', true, false, NULL);
INSERT INTO public.players VALUES ('CLSSC', 'p3', 2, 'Guest 3', 2, 3, 'token 3', NULL, false, 1, 'playing', 1, '', true, false, NULL);
INSERT INTO public.players VALUES ('PDMXX', 'p7', 6, 'Guest 7', 6, 7, 'token 7', NULL, false, 0, 'waiting', 0, '', false, false, NULL);
INSERT INTO public.players VALUES ('PDMXX', 'p8', 7, 'Guest 8', 7, 8, 'token 8', NULL, false, 0, 'waiting', 0, '', false, false, NULL);
INSERT INTO public.players VALUES ('PDMXX', 'p9', 8, 'Guest 9', 8, 9, 'token 9', NULL, false, 0, 'waiting', 0, '', false, false, NULL);
INSERT INTO public.players VALUES ('PDMXX', 'p10', 9, 'Guest 10', 9, 10, 'token 10', NULL, false, 0, 'waiting', 0, '', false, false, NULL);
INSERT INTO public.players VALUES ('PDMXX', 'p11', 10, 'Guest 11', 10, 11, 'token 11', NULL, false, 0, 'waiting', 0, '', false, false, NULL);
INSERT INTO public.players VALUES ('PDMXX', 'p12', 11, 'Guest 12', 11, 12, 'token 12', NULL, false, 0, 'waiting', 0, '', false, false, NULL);
INSERT INTO public.players VALUES ('PDMXX', 'p13', 12, 'Guest 13', 12, 13, 'token 13', NULL, false, 0, 'waiting', 0, '', false, false, NULL);
INSERT INTO public.players VALUES ('PDMXX', 'p14', 13, 'Guest 14', 13, 14, 'token 14', NULL, false, 0, 'waiting', 0, '', false, false, NULL);
INSERT INTO public.players VALUES ('PDMXX', 'p6', 5, 'Guest 6', 5, 6, 'token 6', NULL, false, 0, 'out', 0, '', false, false, NULL);
INSERT INTO public.players VALUES ('PDMXX', 'p5', 4, 'Guest 5', 4, 5, 'token 5', NULL, false, 0, 'out', 0, '', false, false, NULL);
INSERT INTO public.players VALUES ('PDMXX', 'p4', 3, 'Guest 4', 3, 4, 'token 4', NULL, false, 0, 'out', 0, '', false, false, NULL);
INSERT INTO public.players VALUES ('PDMXX', 'p3', 2, 'Guest 3', 2, 3, 'token 3', NULL, false, 0, 'out', 0, '', false, false, NULL);
INSERT INTO public.players VALUES ('PDMXX', 'p1', 0, 'Guest 1', 0, 1, 'token 1', NULL, false, 1, 'playing', 1, '', true, false, NULL);
INSERT INTO public.players VALUES ('PDMXX', 'p2', 1, 'Guest 2', 1, 2, 'token 2', NULL, false, 1, 'playing', 1, '', true, false, NULL);
INSERT INTO public.players VALUES ('SMLLX', 'p2', 1, 'Guest 2', 1, 2, 'token 2', NULL, false, 0, 'playing', 1, '', false, false, NULL);
INSERT INTO public.players VALUES ('SMLLX', 'p3', 2, 'Guest 3', 2, 3, 'token 3', NULL, false, 0, 'playing', 1, '', false, false, NULL);
INSERT INTO public.players VALUES ('SMLLX', 'p4', 3, 'Guest 4', 3, 4, 'token 4', NULL, false, 0, 'playing', 1, '', false, false, NULL);
INSERT INTO public.players VALUES ('SMLLX', 'p1', 0, 'Guest 1', 0, 1, 'token 1', NULL, false, 1, 'playing', 1, '', true, false, NULL);
INSERT INTO public.rooms VALUES ('CLSSC', 1, '2027-01-03 07:23:12.713012+13', 'over', NULL, 1, false, 4, '{"variant": "spoons", "word": "", "passing": "flow", "deck": "short", "keep_passing": true, "false_grab": "freeze", "pace_s": 6, "ending": "last_two", "race": "screen", "format": "knockout", "heats": 4, "catch_up": false, "names": "typed"}', NULL, 'en', NULL, NULL);
INSERT INTO public.rooms VALUES ('PDMXX', 1, '2027-01-03 07:23:12.783995+13', 'over', NULL, 1, false, 14, '{"variant": "spoons", "word": "PIG", "passing": "flow", "deck": "short", "keep_passing": true, "false_grab": "freeze", "pace_s": 6, "ending": "last_two", "race": "screen", "format": "party", "heats": 1, "catch_up": false, "names": "typed"}', NULL, 'en', NULL, '{"heats": 1, "heat": 2, "tables": []}');
INSERT INTO public.rooms VALUES ('SMLLX', 1, '2027-01-03 07:23:12.818278+13', 'over', NULL, 1, false, 4, '{"variant": "spoons", "word": "PIG", "passing": "flow", "deck": "short", "keep_passing": true, "false_grab": "freeze", "pace_s": 6, "ending": "last_two", "race": "screen", "format": "party", "heats": 1, "catch_up": false, "names": "typed"}', NULL, 'en', NULL, '{"heats": 1, "heat": 1, "tables": []}');
INSERT INTO public.rounds VALUES ('CLSSC', '91b72265b1f5', 1, 1, 'p4', 'slowest', true, 'p1', 'A', '[["p3", "p2"]]', 0);
INSERT INTO public.rounds VALUES ('CLSSC', '7204b2221a58', 1, 2, 'p1', 'slowest', true, 'p2', 'A', '[]', 0);
INSERT INTO public.rounds VALUES ('PDMXX', 'a64806839eb9', 1, 1, 'p12', 'slowest', false, 'p2', 'A', '[]', 0);
INSERT INTO public.rounds VALUES ('PDMXX', 'b610f9270f4e', 1, 1, 'p14', 'slowest', false, 'p1', 'A', '[]', 0);
INSERT INTO public.rounds VALUES ('PDMXX', '3a188092b4d4', 1, 2, 'p12', 'slowest', false, 'p2', 'A', '[]', 0);
INSERT INTO public.rounds VALUES ('PDMXX', '91eb5d5f576c', 1, 2, 'p14', 'slowest', false, 'p1', 'A', '[]', 0);
INSERT INTO public.rounds VALUES ('PDMXX', '28dd2adf559a', 1, 3, 'p12', 'slowest', false, 'p2', 'A', '[]', 0);
INSERT INTO public.rounds VALUES ('PDMXX', '257e65b675cd', 1, 3, 'p14', 'slowest', false, 'p1', 'A', '[]', 0);
INSERT INTO public.rounds VALUES ('PDMXX', '2880be6c6fe9', 1, 4, 'p6', 'slowest', true, 'p1', 'A', '[]', 0);
INSERT INTO public.rounds VALUES ('PDMXX', '810d4bcb6b22', 1, 5, 'p5', 'slowest', true, 'p1', 'A', '[]', 0);
INSERT INTO public.rounds VALUES ('PDMXX', 'b9b810b8fe22', 1, 6, 'p4', 'slowest', true, 'p1', 'A', '[]', 0);
INSERT INTO public.rounds VALUES ('PDMXX', '947822a608bf', 1, 7, 'p3', 'slowest', true, 'p1', 'A', '[]', 0);
INSERT INTO public.rounds VALUES ('SMLLX', '612ea6cecc1b', 1, 1, 'p4', 'slowest', false, 'p1', 'A', '[]', 0);
INSERT INTO public.rounds VALUES ('SMLLX', '3773afbd67f9', 1, 2, 'p4', 'slowest', false, 'p1', 'A', '[]', 0);
INSERT INTO public.rounds VALUES ('SMLLX', 'fe17a11d459a', 1, 3, 'p4', 'slowest', false, 'p1', 'A', '[]', 0);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT pk_entries PRIMARY KEY (room, deal, player);
ALTER TABLE ONLY public.guests
    ADD CONSTRAINT pk_guests PRIMARY KEY (room, token_hash);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT pk_players PRIMARY KEY (room, id);
ALTER TABLE ONLY public.processes
    ADD CONSTRAINT pk_processes PRIMARY KEY (id);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT pk_rooms PRIMARY KEY (code);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT pk_rounds PRIMARY KEY (room, deal);
CREATE INDEX ix_rooms_used_at ON public.rooms USING btree (used_at);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT fk_entries_rounds FOREIGN KEY (room, deal) REFERENCES public.rounds(room, deal) ON DELETE CASCADE;
ALTER TABLE ONLY public.guests
    ADD CONSTRAINT fk_guests_rooms FOREIGN KEY (room) REFERENCES public.rooms(code) ON DELETE CASCADE;
ALTER TABLE ONLY public.players
    ADD CONSTRAINT fk_players_rooms FOREIGN KEY (room) REFERENCES public.rooms(code) ON DELETE CASCADE;
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT fk_rounds_rooms FOREIGN KEY (room) REFERENCES public.rooms(code) ON DELETE CASCADE;
