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
INSERT INTO public.entries VALUES ('BKRTM', 'b610f9270f4e', 'p14', 0, 350, 6, false, 0, 350, 0, 0);
INSERT INTO public.entries VALUES ('BKRTM', 'b610f9270f4e', 'p13', 1, 340, 5, false, 0, 340, 0, 1);
INSERT INTO public.entries VALUES ('BKRTM', 'b610f9270f4e', 'p1', 2, 0, 0, false, 0, NULL, 0, 3);
INSERT INTO public.entries VALUES ('BKRTM', 'b610f9270f4e', 'p4', 3, 300, 1, false, 0, 300, 0, 1);
INSERT INTO public.entries VALUES ('BKRTM', 'b610f9270f4e', 'p6', 4, 310, 2, false, 0, 310, 0, 1);
INSERT INTO public.entries VALUES ('BKRTM', 'b610f9270f4e', 'p11', 5, 330, 4, false, 0, 330, 0, 1);
INSERT INTO public.entries VALUES ('BKRTM', 'b610f9270f4e', 'p7', 6, 320, 3, false, 0, 320, 0, 1);
INSERT INTO public.entries VALUES ('BKRTM', 'a64806839eb9', 'p12', 0, 350, 6, false, 0, 350, 0, 0);
INSERT INTO public.entries VALUES ('BKRTM', 'a64806839eb9', 'p10', 1, 340, 5, false, 0, 340, 0, 1);
INSERT INTO public.entries VALUES ('BKRTM', 'a64806839eb9', 'p2', 2, 0, 0, false, 0, NULL, 0, 3);
INSERT INTO public.entries VALUES ('BKRTM', 'a64806839eb9', 'p3', 3, 300, 1, false, 0, 300, 0, 1);
INSERT INTO public.entries VALUES ('BKRTM', 'a64806839eb9', 'p8', 4, 320, 3, false, 0, 320, 0, 1);
INSERT INTO public.entries VALUES ('BKRTM', 'a64806839eb9', 'p5', 5, 310, 2, false, 0, 310, 0, 1);
INSERT INTO public.entries VALUES ('BKRTM', 'a64806839eb9', 'p9', 6, 330, 4, false, 0, 330, 0, 1);
INSERT INTO public.entries VALUES ('BKRTM', '91eb5d5f576c', 'p13', 0, 340, 5, false, 0, 340, 0, 1);
INSERT INTO public.entries VALUES ('BKRTM', '91eb5d5f576c', 'p14', 1, 350, 6, false, 0, 350, 0, 0);
INSERT INTO public.entries VALUES ('BKRTM', '91eb5d5f576c', 'p1', 2, 0, 0, false, 0, NULL, 0, 3);
INSERT INTO public.entries VALUES ('BKRTM', '91eb5d5f576c', 'p4', 3, 300, 1, false, 0, 300, 0, 1);
INSERT INTO public.entries VALUES ('BKRTM', '91eb5d5f576c', 'p7', 4, 320, 3, false, 0, 320, 0, 1);
INSERT INTO public.entries VALUES ('BKRTM', '91eb5d5f576c', 'p6', 5, 310, 2, false, 0, 310, 0, 1);
INSERT INTO public.entries VALUES ('BKRTM', '91eb5d5f576c', 'p11', 6, 330, 4, false, 0, 330, 0, 1);
INSERT INTO public.entries VALUES ('BKRTM', '3a188092b4d4', 'p9', 0, 330, 4, false, 0, 330, 0, 1);
INSERT INTO public.entries VALUES ('BKRTM', '3a188092b4d4', 'p10', 1, 340, 5, false, 0, 340, 0, 1);
INSERT INTO public.entries VALUES ('BKRTM', '3a188092b4d4', 'p8', 2, 320, 3, false, 0, 320, 0, 1);
INSERT INTO public.entries VALUES ('BKRTM', '3a188092b4d4', 'p5', 3, 310, 2, false, 0, 310, 0, 1);
INSERT INTO public.entries VALUES ('BKRTM', '3a188092b4d4', 'p12', 4, 350, 6, false, 0, 350, 0, 0);
INSERT INTO public.entries VALUES ('BKRTM', '3a188092b4d4', 'p3', 5, 300, 1, false, 0, 300, 0, 1);
INSERT INTO public.entries VALUES ('BKRTM', '3a188092b4d4', 'p2', 6, 0, 0, false, 0, NULL, 0, 3);
INSERT INTO public.entries VALUES ('BKRTM', '257e65b675cd', 'p6', 0, 310, 2, false, 0, 310, 0, 2);
INSERT INTO public.entries VALUES ('BKRTM', '257e65b675cd', 'p11', 1, 330, 4, false, 0, 330, 0, 2);
INSERT INTO public.entries VALUES ('BKRTM', '257e65b675cd', 'p4', 2, 300, 1, false, 0, 300, 0, 2);
INSERT INTO public.entries VALUES ('BKRTM', '257e65b675cd', 'p14', 3, 350, 6, false, 0, 350, 0, 0);
INSERT INTO public.entries VALUES ('BKRTM', '257e65b675cd', 'p7', 4, 320, 3, false, 0, 320, 0, 2);
INSERT INTO public.entries VALUES ('BKRTM', '257e65b675cd', 'p13', 5, 340, 5, false, 0, 340, 0, 2);
INSERT INTO public.entries VALUES ('BKRTM', '257e65b675cd', 'p1', 6, 0, 0, false, 0, NULL, 0, 6);
INSERT INTO public.entries VALUES ('BKRTM', '28dd2adf559a', 'p8', 0, 320, 3, false, 0, 320, 0, 2);
INSERT INTO public.entries VALUES ('BKRTM', '28dd2adf559a', 'p12', 1, 350, 6, false, 0, 350, 0, 0);
INSERT INTO public.entries VALUES ('BKRTM', '28dd2adf559a', 'p10', 2, 340, 5, false, 0, 340, 0, 2);
INSERT INTO public.entries VALUES ('BKRTM', '28dd2adf559a', 'p3', 3, 300, 1, false, 0, 300, 0, 2);
INSERT INTO public.entries VALUES ('BKRTM', '28dd2adf559a', 'p5', 4, 310, 2, false, 0, 310, 0, 2);
INSERT INTO public.entries VALUES ('BKRTM', '28dd2adf559a', 'p2', 5, 0, 0, false, 0, NULL, 0, 6);
INSERT INTO public.entries VALUES ('BKRTM', '28dd2adf559a', 'p9', 6, 330, 4, false, 0, 330, 0, 2);
INSERT INTO public.entries VALUES ('BKRTM', '2880be6c6fe9', 'p4', 0, 320, 3, false, 0, 320, 0, 0);
INSERT INTO public.entries VALUES ('BKRTM', '2880be6c6fe9', 'p6', 1, 340, 5, false, 0, 340, 0, 0);
INSERT INTO public.entries VALUES ('BKRTM', '2880be6c6fe9', 'p2', 2, 300, 1, false, 0, 300, 0, 0);
INSERT INTO public.entries VALUES ('BKRTM', '2880be6c6fe9', 'p5', 3, 330, 4, false, 0, 330, 0, 0);
INSERT INTO public.entries VALUES ('BKRTM', '2880be6c6fe9', 'p1', 4, 0, 0, false, 0, NULL, 0, 0);
INSERT INTO public.entries VALUES ('BKRTM', '2880be6c6fe9', 'p3', 5, 310, 2, false, 0, 310, 0, 0);
INSERT INTO public.players VALUES ('BKRTM', 'p1', 0, 'Guest 1', 0, 1, 'token 1', NULL, false, 0, 'playing', 1, '', false, false, NULL);
INSERT INTO public.players VALUES ('BKRTM', 'p2', 1, 'Guest 2', 1, 2, 'token 2', NULL, false, 0, 'playing', 1, '', false, false, NULL);
INSERT INTO public.players VALUES ('BKRTM', 'p3', 2, 'Guest 3', 2, 3, 'token 3', NULL, false, 0, 'playing', 1, '', false, false, NULL);
INSERT INTO public.players VALUES ('BKRTM', 'p4', 3, 'Guest 4', 3, 4, 'token 4', NULL, false, 0, 'playing', 1, '', false, false, NULL);
INSERT INTO public.players VALUES ('BKRTM', 'p5', 4, 'Guest 5', 4, 5, 'token 5', NULL, false, 0, 'playing', 1, '', false, false, NULL);
INSERT INTO public.players VALUES ('BKRTM', 'p6', 5, 'Guest 6', 5, 6, 'token 6', NULL, false, 0, 'out', 0, '', false, false, NULL);
INSERT INTO public.players VALUES ('BKRTM', 'p7', 6, 'Guest 7', 6, 7, 'token 7', NULL, false, 0, 'waiting', 0, '', false, false, NULL);
INSERT INTO public.players VALUES ('BKRTM', 'p8', 7, 'Guest 8', 7, 8, 'token 8', NULL, false, 0, 'waiting', 0, '', false, false, NULL);
INSERT INTO public.players VALUES ('BKRTM', 'p9', 8, 'Guest 9', 8, 9, 'token 9', NULL, false, 0, 'waiting', 0, '', false, false, NULL);
INSERT INTO public.players VALUES ('BKRTM', 'p10', 9, 'Guest 10', 9, 10, 'token 10', NULL, false, 0, 'waiting', 0, '', false, false, NULL);
INSERT INTO public.players VALUES ('BKRTM', 'p11', 10, 'Guest 11', 10, 11, 'token 11', NULL, false, 0, 'waiting', 0, '', false, false, NULL);
INSERT INTO public.players VALUES ('BKRTM', 'p12', 11, 'Guest 12', 11, 12, 'token 12', NULL, false, 0, 'waiting', 0, '', false, false, NULL);
INSERT INTO public.players VALUES ('BKRTM', 'p13', 12, 'Guest 13', 12, 13, 'token 13', NULL, false, 0, 'waiting', 0, '', false, false, NULL);
INSERT INTO public.players VALUES ('BKRTM', 'p14', 13, 'Guest 14', 13, 14, 'token 14', NULL, false, 0, 'waiting', 0, '', false, false, NULL);
INSERT INTO public.rooms VALUES ('BKRTM', 1, '2026-12-30 18:09:39.245408+13', 'countdown', NULL, 1, false, 14, '{"variant": "spoons", "word": "PIG", "passing": "flow", "deck": "short", "keep_passing": true, "false_grab": "freeze", "pace_s": 6, "ending": "last_two", "race": "screen", "format": "party", "heats": 1, "catch_up": false, "names": "typed"}', NULL, 'en', NULL, '{"heats": 1, "heat": 2, "tables": []}');
INSERT INTO public.rounds VALUES ('BKRTM', 'b610f9270f4e', 1, 1, 'p14', 'slowest', false, 'p1', 'A', '[]', 0);
INSERT INTO public.rounds VALUES ('BKRTM', 'a64806839eb9', 1, 1, 'p12', 'slowest', false, 'p2', 'A', '[]', 0);
INSERT INTO public.rounds VALUES ('BKRTM', '91eb5d5f576c', 1, 2, 'p14', 'slowest', false, 'p1', 'A', '[]', 0);
INSERT INTO public.rounds VALUES ('BKRTM', '3a188092b4d4', 1, 2, 'p12', 'slowest', false, 'p2', 'A', '[]', 0);
INSERT INTO public.rounds VALUES ('BKRTM', '257e65b675cd', 1, 3, 'p14', 'slowest', false, 'p1', 'A', '[]', 0);
INSERT INTO public.rounds VALUES ('BKRTM', '28dd2adf559a', 1, 3, 'p12', 'slowest', false, 'p2', 'A', '[]', 0);
INSERT INTO public.rounds VALUES ('BKRTM', '2880be6c6fe9', 1, 4, 'p6', 'slowest', true, 'p1', 'A', '[]', 0);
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
