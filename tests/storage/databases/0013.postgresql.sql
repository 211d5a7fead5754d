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
    points integer DEFAULT 0 NOT NULL,
    took_part boolean DEFAULT false NOT NULL
);
CREATE TABLE public.games (
    room text NOT NULL,
    game integer NOT NULL,
    finished_at timestamp with time zone NOT NULL,
    format text NOT NULL,
    finished_after integer,
    awards json NOT NULL,
    teams json DEFAULT '[]'::json NOT NULL,
    dealt_by_owner boolean DEFAULT true NOT NULL
);
CREATE TABLE public.heat_tables (
    room text NOT NULL,
    number integer NOT NULL,
    members json NOT NULL,
    played integer NOT NULL
);
CREATE TABLE public.people (
    room text NOT NULL,
    id text NOT NULL,
    token text NOT NULL,
    link text NOT NULL,
    status text NOT NULL,
    name text NOT NULL,
    named_by text,
    typed_name text,
    level text,
    since integer NOT NULL,
    pig integer NOT NULL,
    coat integer NOT NULL,
    wins integer NOT NULL,
    seat integer,
    line integer,
    team integer,
    hidden boolean NOT NULL,
    helped boolean NOT NULL
);
CREATE TABLE public.places (
    room text NOT NULL,
    game integer NOT NULL,
    "position" integer NOT NULL,
    id text NOT NULL,
    person text NOT NULL,
    name text NOT NULL,
    pig integer NOT NULL,
    bot boolean NOT NULL,
    place integer,
    won boolean NOT NULL,
    points integer NOT NULL,
    letters text NOT NULL,
    first_signals integer NOT NULL,
    best_reaction_ms integer,
    ahead_on text,
    removed boolean NOT NULL,
    coat integer DEFAULT 0 NOT NULL,
    team integer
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
    paused text,
    game integer NOT NULL,
    locked boolean NOT NULL,
    ever_seated integer NOT NULL,
    settings json NOT NULL,
    language text DEFAULT 'en'::text NOT NULL,
    paused_by text,
    bookmark json DEFAULT '{}'::json NOT NULL,
    owner text,
    attended_at timestamp with time zone,
    dealt_by_owner boolean DEFAULT true NOT NULL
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
    race_ms integer,
    teams json DEFAULT '[]'::json NOT NULL
);
INSERT INTO public.alembic_version VALUES ('0013');
INSERT INTO public.entries VALUES ('BKRTM', 'ff0000000001', 'p3', 0, 412, 1, true, 0, 1212, 300, 2, false);
INSERT INTO public.entries VALUES ('BKRTM', 'ff0000000001', 'p1', 1, 0, 0, false, 0, NULL, 0, 6, false);
INSERT INTO public.entries VALUES ('BKRTM', 'ff0000000001', 'p2', 2, NULL, NULL, false, 2, NULL, 0, 0, true);
INSERT INTO public.entries VALUES ('BKRTM', 'aa0000000002', 'p2', 0, NULL, NULL, false, 2, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('BKRTM', 'aa0000000002', 'p1', 1, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('BKRTM', 'aa0000000002', 'p3', 2, 412, 1, true, 0, 912, 0, 0, false);
INSERT INTO public.entries VALUES ('BKRTM', 'cc0000000003', 'p3', 0, 412, 1, true, 0, 912, 0, 0, false);
INSERT INTO public.entries VALUES ('BKRTM', 'cc0000000003', 'p1', 1, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('BKRTM', 'cc0000000003', 'p2', 2, NULL, NULL, false, 2, NULL, 0, 0, false);
INSERT INTO public.games VALUES ('BKRTM', 2, '2027-01-03 15:23:53.114142+13', 'party', 7, '[["fastest_hand", "p1", 212]]', '[[1, "\u7d05", 1, 9.5], [0, "Rojo", 2, 7.0]]', true);
INSERT INTO public.heat_tables VALUES ('BKRTM', 1, '["p1", "p0"]', 3);
INSERT INTO public.heat_tables VALUES ('BKRTM', 2, '["p7"]', 0);
INSERT INTO public.people VALUES ('BKRTM', 'g61c295b2e0', 'dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd', '', 'watching', '', NULL, NULL, NULL, 0, -1, 0, 0, NULL, NULL, NULL, false, false);
INSERT INTO public.people VALUES ('BKRTM', 'gc980113faf', 'ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff', '', 'removed', '', NULL, NULL, NULL, 0, -1, 0, 0, NULL, NULL, NULL, false, false);
INSERT INTO public.people VALUES ('BKRTM', 'p9', '0000000000000000000000000000000000000000000000000000000000000000', '3333333333333333333333333333333333333333333333333333333333333333', 'organiser', '', NULL, NULL, NULL, 0, -1, 0, 0, NULL, NULL, NULL, false, false);
INSERT INTO public.people VALUES ('BKRTM', 'p1', 'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa', '', 'seated', 'Ana 🦊', NULL, NULL, NULL, 1, 0, 0, 3, 2, NULL, NULL, false, false);
INSERT INTO public.people VALUES ('BKRTM', 'p2', '', '', 'left', 'שרה', NULL, NULL, NULL, 1, 9, 0, 0, NULL, NULL, NULL, false, false);
INSERT INTO public.people VALUES ('BKRTM', 'p0', 'cccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccc', '1111111111111111111111111111111111111111111111111111111111111111', 'seated', '李雷', NULL, 'Añ', NULL, 2, 4, 5, 1, 1, NULL, 1, true, true);
INSERT INTO public.people VALUES ('BKRTM', 'g41941e0408', 'eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee', '', 'left', '', NULL, NULL, NULL, 3, -1, 0, 0, NULL, NULL, NULL, false, false);
INSERT INTO public.people VALUES ('BKRTM', 'p7', '', '', 'seated', 'O''Neil', NULL, NULL, 'hard', 6, 15, 0, 0, 3, NULL, NULL, false, false);
INSERT INTO public.people VALUES ('BKRTM', 'p5', 'bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb', '', 'left', 'Zoë', 'room', NULL, NULL, 7, 7, 0, 2, NULL, 3, NULL, false, false);
INSERT INTO public.people VALUES ('BKRTM', 'p8', '9999999999999999999999999999999999999999999999999999999999999999', '2222222222222222222222222222222222222222222222222222222222222222', 'watching', 'Bo', NULL, NULL, NULL, 7, 1, 0, 0, NULL, NULL, 0, true, false);
INSERT INTO public.places VALUES ('BKRTM', 2, 0, 'p1', 'p1', 'Ana 🦊', 0, false, 1, true, 12, '', 3, 212, 'first_signals', false, 6, 1);
INSERT INTO public.places VALUES ('BKRTM', 2, 1, 'p7', 'p7', 'O''Neil', 15, true, 2, false, 12, 'Ñ', 2, NULL, NULL, false, 0, NULL);
INSERT INTO public.places VALUES ('BKRTM', 2, 2, 'p2', 'p0', 'שרה', 9, false, NULL, false, 0, 'ÑU', 0, 431, NULL, true, 0, NULL);
INSERT INTO public.rooms VALUES ('BKRTM', 1, '2027-01-03 15:23:53.114142+13', 'host', 2, true, 9, '{"variant": "tongue", "word": "\u00d1U", "passing": "together", "deck": "full", "keep_passing": false, "false_grab": "lose", "pace_s": 2.3, "ending": "first_out", "race": "screen", "format": "party", "heats": 2, "catch_up": true, "names": "given", "title": "7B <\u00e9>", "teams": ["Rojo", "\u7d05"], "twists": ["golden", "switch"]}', 'pt-BR', 'p0', '{"phase": "over", "standings": {"p0": ["playing", 1, "\u00d1", true, 0], "p1": ["playing", 2, "", true, 0], "p2": ["out", 0, "\u00d1U", true, 0], "p7": ["out", 2, "", false, 0]}, "heat": 1, "twists": [{"name": "switch", "variant": "pig"}, {"name": "golden", "rank": "2"}]}', 'p9', '2027-01-03 15:23:53.114142+13', false);
INSERT INTO public.rounds VALUES ('BKRTM', 'ff0000000001', 2, 1, 'p2', 'no_grab', false, 'p1', 'A', '[["p2", "p1"], ["p2", null]]', 2212, '[["p3", 1]]');
INSERT INTO public.rounds VALUES ('BKRTM', 'aa0000000002', 2, 2, 'p3', 'false_grab', false, NULL, NULL, '[]', NULL, '[]');
INSERT INTO public.rounds VALUES ('BKRTM', 'cc0000000003', 2, 3, 'p2', 'named', true, 'p1', '3', '[]', NULL, '[]');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT pk_entries PRIMARY KEY (room, deal, player);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT pk_games PRIMARY KEY (room, game);
ALTER TABLE ONLY public.heat_tables
    ADD CONSTRAINT pk_heat_tables PRIMARY KEY (room, number);
ALTER TABLE ONLY public.people
    ADD CONSTRAINT pk_people PRIMARY KEY (room, id);
ALTER TABLE ONLY public.places
    ADD CONSTRAINT pk_places PRIMARY KEY (room, game, "position");
ALTER TABLE ONLY public.processes
    ADD CONSTRAINT pk_processes PRIMARY KEY (id);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT pk_rooms PRIMARY KEY (code);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT pk_rounds PRIMARY KEY (room, deal);
CREATE INDEX ix_places_room_won ON public.places USING btree (room, won);
CREATE INDEX ix_rooms_used_at ON public.rooms USING btree (used_at);
CREATE INDEX ix_rounds_room_game ON public.rounds USING btree (room, game);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT fk_entries_rounds FOREIGN KEY (room, deal) REFERENCES public.rounds(room, deal) ON DELETE CASCADE;
ALTER TABLE ONLY public.games
    ADD CONSTRAINT fk_games_rooms FOREIGN KEY (room) REFERENCES public.rooms(code) ON DELETE CASCADE;
ALTER TABLE ONLY public.heat_tables
    ADD CONSTRAINT fk_heat_tables_rooms FOREIGN KEY (room) REFERENCES public.rooms(code) ON DELETE CASCADE;
ALTER TABLE ONLY public.people
    ADD CONSTRAINT fk_people_rooms FOREIGN KEY (room) REFERENCES public.rooms(code) ON DELETE CASCADE;
ALTER TABLE ONLY public.places
    ADD CONSTRAINT fk_places_games FOREIGN KEY (room, game) REFERENCES public.games(room, game) ON DELETE CASCADE;
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT fk_rounds_rooms FOREIGN KEY (room) REFERENCES public.rooms(code) ON DELETE CASCADE;
