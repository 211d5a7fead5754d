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
    teams json DEFAULT '[]'::json NOT NULL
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
    in_line boolean DEFAULT false NOT NULL,
    typed_name text,
    helped boolean DEFAULT false NOT NULL,
    first_id text DEFAULT ''::text NOT NULL,
    link text DEFAULT ''::text NOT NULL,
    team integer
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
    named_by text,
    typed_name text,
    first_id text DEFAULT ''::text NOT NULL,
    link text DEFAULT ''::text NOT NULL,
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
    phase text NOT NULL,
    paused text,
    game integer NOT NULL,
    locked boolean NOT NULL,
    ever_seated integer NOT NULL,
    settings json NOT NULL,
    organiser_hash text,
    language text DEFAULT 'en'::text NOT NULL,
    paused_by text,
    progress json,
    organiser_link text DEFAULT ''::text NOT NULL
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
INSERT INTO public.alembic_version VALUES ('0010');
INSERT INTO public.entries VALUES ('STAYS', '91b72265b1f5', 'p1', 0, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('STAYS', '91b72265b1f5', 'p2', 1, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('STAYS', '91b72265b1f5', 'p3', 2, 815, 5, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('STAYS', '91b72265b1f5', 'p4', 3, 769, 2, false, 0, 769, 0, 0, false);
INSERT INTO public.entries VALUES ('STAYS', '91b72265b1f5', 'p5', 4, 738, 3, false, 0, 738, 0, 0, false);
INSERT INTO public.entries VALUES ('STAYS', '91b72265b1f5', 'p6', 5, 707, 4, false, 0, 707, 0, 0, false);
INSERT INTO public.entries VALUES ('LEAVE', '91b72265b1f5', 'p1', 0, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('LEAVE', '91b72265b1f5', 'p2', 1, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('LEAVE', '91b72265b1f5', 'p3', 2, 815, 5, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('LEAVE', '91b72265b1f5', 'p4', 3, 769, 2, false, 0, 769, 0, 0, false);
INSERT INTO public.entries VALUES ('LEAVE', '91b72265b1f5', 'p5', 4, 738, 3, false, 0, 738, 0, 0, false);
INSERT INTO public.entries VALUES ('LEAVE', '91b72265b1f5', 'p6', 5, 707, 4, false, 0, 707, 0, 0, false);
INSERT INTO public.entries VALUES ('AGAIN', '91b72265b1f5', 'p1', 0, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('AGAIN', '91b72265b1f5', 'p2', 1, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('AGAIN', '91b72265b1f5', 'p3', 2, 815, 5, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('AGAIN', '91b72265b1f5', 'p4', 3, 769, 2, false, 0, 769, 0, 0, false);
INSERT INTO public.entries VALUES ('AGAIN', '91b72265b1f5', 'p5', 4, 738, 3, false, 0, 738, 0, 0, false);
INSERT INTO public.entries VALUES ('AGAIN', '91b72265b1f5', 'p6', 5, 707, 4, false, 0, 707, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', '91b72265b1f5', 'p1', 0, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', '91b72265b1f5', 'p2', 1, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', '91b72265b1f5', 'p3', 2, 815, 5, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', '91b72265b1f5', 'p4', 3, 769, 2, false, 0, 769, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', '91b72265b1f5', 'p5', 4, 738, 3, false, 0, 738, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', '91b72265b1f5', 'p6', 5, 707, 4, false, 0, 707, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', '068305b6e6e3', 'p1', 0, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', '068305b6e6e3', 'p2', 1, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', '068305b6e6e3', 'p3', 2, 815, 5, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', '068305b6e6e3', 'p4', 3, 769, 2, false, 0, 769, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', '068305b6e6e3', 'p5', 4, 738, 3, false, 0, 738, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', '068305b6e6e3', 'p6', 5, 707, 4, false, 0, 707, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', 'a11d2f978d87', 'p1', 0, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', 'a11d2f978d87', 'p2', 1, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', 'a11d2f978d87', 'p4', 2, 815, 4, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', 'a11d2f978d87', 'p5', 3, 769, 2, false, 0, 769, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', 'a11d2f978d87', 'p6', 4, 738, 3, false, 0, 738, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', 'aa2c6a107b75', 'p1', 0, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', 'aa2c6a107b75', 'p2', 1, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', 'aa2c6a107b75', 'p4', 2, 815, 4, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', 'aa2c6a107b75', 'p5', 3, 769, 2, false, 0, 769, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', 'aa2c6a107b75', 'p6', 4, 738, 3, false, 0, 738, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', 'd92ab410d93c', 'p1', 0, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', 'd92ab410d93c', 'p2', 1, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', 'd92ab410d93c', 'p5', 2, 815, 3, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', 'd92ab410d93c', 'p6', 3, 769, 2, false, 0, 769, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', '8c49a8c24d42', 'p1', 0, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', '8c49a8c24d42', 'p2', 1, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', '8c49a8c24d42', 'p5', 2, 815, 3, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', '8c49a8c24d42', 'p6', 3, 769, 2, false, 0, 769, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', '8135f0e642f4', 'p1', 0, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', '8135f0e642f4', 'p2', 1, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', '8135f0e642f4', 'p6', 2, 815, 2, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', '3ac7cdf84404', 'p1', 0, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', '3ac7cdf84404', 'p2', 1, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('ENDED', '3ac7cdf84404', 'p6', 2, 815, 2, false, 0, 815, 0, 0, false);
INSERT INTO public.games VALUES ('ENDED', 1, '2027-01-03 08:17:41.870798+13', 'knockout', NULL, '[["fastest_hand", "p6", 707], ["sneakiest_four", "p2", 800], ["narrowest_escape", "p1", 15]]', '[]');
INSERT INTO public.guests VALUES ('LEAVE', 'token 4', 0, 'left', NULL, 'p5', 'One', 4, NULL, 0, false, NULL, false, 'p4-', '', NULL);
INSERT INTO public.guests VALUES ('LEAVE', 'token 5', 1, 'left', NULL, 'p6', 'Two', 5, NULL, 0, false, NULL, false, 'p4-', '', NULL);
INSERT INTO public.places VALUES ('ENDED', 1, 0, 'p1', 'p1', 'Guest 1', 0, false, 1, true, 0, '', 0, 800, NULL, false, 0, NULL);
INSERT INTO public.places VALUES ('ENDED', 1, 1, 'p2', 'p2', 'Guest 2', 1, false, 1, true, 0, '', 8, NULL, NULL, false, 0, NULL);
INSERT INTO public.places VALUES ('ENDED', 1, 2, 'p6', 'p4-', 'Two', 5, false, 3, false, 0, 'NO', 0, 707, NULL, false, 0, NULL);
INSERT INTO public.places VALUES ('ENDED', 1, 3, 'p5', 'p4-', 'One', 4, false, 4, false, 0, 'NO', 0, 738, NULL, false, 0, NULL);
INSERT INTO public.places VALUES ('ENDED', 1, 4, 'p4', 'p4', 'Guest 4', 3, false, 5, false, 0, 'NO', 0, 769, NULL, false, 0, NULL);
INSERT INTO public.places VALUES ('ENDED', 1, 5, 'p3', 'p3', 'Guest 3', 2, false, 6, false, 0, 'NO', 0, 815, NULL, false, 0, NULL);
INSERT INTO public.players VALUES ('ENDED', 'p5', 4, 'One', 4, 5, 'token 4', NULL, false, 0, 'out', 0, 'NO', false, false, NULL, NULL, 'p4-', '', 0, NULL);
INSERT INTO public.players VALUES ('STAYS', 'p1', 0, 'Guest 1', 0, 1, 'token 1', NULL, false, 0, 'playing', 2, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('STAYS', 'p2', 1, 'Guest 2', 1, 2, 'token 2', NULL, false, 0, 'playing', 2, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('STAYS', 'p4', 3, 'Guest 4', 3, 4, 'token 6', NULL, false, 0, 'playing', 2, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('STAYS', 'p5', 4, 'One', 4, 5, 'token 4', NULL, false, 0, 'playing', 2, '', false, false, NULL, NULL, 'p4-', '', 0, NULL);
INSERT INTO public.players VALUES ('STAYS', 'p6', 5, 'Two', 5, 6, 'token 5', NULL, false, 0, 'playing', 2, '', false, false, NULL, NULL, 'p4-', '', 0, NULL);
INSERT INTO public.players VALUES ('STAYS', 'p3', 2, 'Guest 3', 2, 3, 'token 3', NULL, false, 0, 'playing', 1, 'N', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('LEAVE', 'p1', 0, 'Guest 1', 0, 1, 'token 1', NULL, false, 0, 'playing', 2, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('LEAVE', 'p2', 1, 'Guest 2', 1, 2, 'token 2', NULL, false, 0, 'playing', 2, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('ENDED', 'p6', 5, 'Two', 5, 6, 'token 5', NULL, false, 0, 'out', 0, 'NO', false, false, NULL, NULL, 'p4-', '', 0, NULL);
INSERT INTO public.players VALUES ('LEAVE', 'p4', 3, 'Guest 4', 3, 4, 'token 6', NULL, false, 0, 'playing', 2, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('ENDED', 'p1', 0, 'Guest 1', 0, 1, 'token 1', NULL, false, 1, 'playing', 2, '', true, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('ENDED', 'p2', 1, 'Guest 2', 1, 2, 'token 2', NULL, false, 1, 'playing', 2, '', true, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('LEAVE', 'p3', 2, 'Guest 3', 2, 3, 'token 3', NULL, false, 0, 'playing', 1, 'N', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('LEAVE', 'p5', 4, 'One', 4, 5, NULL, NULL, false, 0, 'out', 2, '', false, true, NULL, NULL, 'p4-', '', 0, NULL);
INSERT INTO public.players VALUES ('LEAVE', 'p6', 5, 'Two', 5, 6, NULL, NULL, false, 0, 'out', 2, '', false, true, NULL, NULL, 'p4-', '', 0, NULL);
INSERT INTO public.players VALUES ('AGAIN', 'p1', 0, 'Guest 1', 0, 1, 'token 1', NULL, false, 0, 'playing', 2, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('AGAIN', 'p2', 1, 'Guest 2', 1, 2, 'token 2', NULL, false, 0, 'playing', 2, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('AGAIN', 'p4', 3, 'Guest 4', 3, 4, 'token 6', NULL, false, 0, 'playing', 2, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('AGAIN', 'p3', 2, 'Guest 3', 2, 3, 'token 3', NULL, false, 0, 'playing', 1, 'N', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('AGAIN', 'p5', 4, 'One', 4, 5, NULL, NULL, false, 0, 'out', 2, '', false, true, NULL, NULL, 'p4-', '', 0, NULL);
INSERT INTO public.players VALUES ('AGAIN', 'p6', 5, 'Two', 5, 6, NULL, NULL, false, 0, 'out', 2, '', false, true, NULL, NULL, 'p4-', '', 0, NULL);
INSERT INTO public.players VALUES ('AGAIN', 'p7', 6, 'One', 4, 7, 'token 4', NULL, false, 0, 'waiting', 0, '', false, false, NULL, NULL, 'p4-', '', 0, NULL);
INSERT INTO public.players VALUES ('AGAIN', 'p8', 7, 'Two', 5, 8, 'token 5', NULL, false, 0, 'waiting', 0, '', false, false, NULL, NULL, 'p4-', '', 0, NULL);
INSERT INTO public.players VALUES ('ENDED', 'p3', 2, 'Guest 3', 2, 3, 'token 3', NULL, false, 0, 'out', 0, 'NO', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('ENDED', 'p4', 3, 'Guest 4', 3, 4, 'token 6', NULL, false, 0, 'out', 0, 'NO', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.rooms VALUES ('STAYS', 1, '2027-01-03 08:17:41.625869+13', 'countdown', NULL, 1, false, 6, '{"variant": "spoons", "word": "NO", "passing": "flow", "deck": "short", "keep_passing": true, "false_grab": "freeze", "pace_s": 6, "ending": "last_two", "race": "screen", "format": "knockout", "heats": 4, "catch_up": false, "names": "typed", "finale": "knockout", "title": "", "teams": [], "twists": []}', NULL, 'en', NULL, NULL, '');
INSERT INTO public.rooms VALUES ('LEAVE', 1, '2027-01-03 08:17:41.709588+13', 'countdown', NULL, 1, false, 6, '{"variant": "spoons", "word": "NO", "passing": "flow", "deck": "short", "keep_passing": true, "false_grab": "freeze", "pace_s": 6, "ending": "last_two", "race": "screen", "format": "knockout", "heats": 4, "catch_up": false, "names": "typed", "finale": "knockout", "title": "", "teams": [], "twists": []}', NULL, 'en', NULL, NULL, '');
INSERT INTO public.rooms VALUES ('AGAIN', 1, '2027-01-03 08:17:41.76968+13', 'countdown', NULL, 1, false, 8, '{"variant": "spoons", "word": "NO", "passing": "flow", "deck": "short", "keep_passing": true, "false_grab": "freeze", "pace_s": 6, "ending": "last_two", "race": "screen", "format": "knockout", "heats": 4, "catch_up": false, "names": "typed", "finale": "knockout", "title": "", "teams": [], "twists": []}', NULL, 'en', NULL, NULL, '');
INSERT INTO public.rooms VALUES ('ENDED', 1, '2027-01-03 08:17:41.870798+13', 'over', NULL, 1, false, 6, '{"variant": "spoons", "word": "NO", "passing": "flow", "deck": "short", "keep_passing": true, "false_grab": "freeze", "pace_s": 6, "ending": "last_two", "race": "screen", "format": "knockout", "heats": 4, "catch_up": false, "names": "typed", "finale": "knockout", "title": "", "teams": [], "twists": []}', NULL, 'en', NULL, NULL, '');
INSERT INTO public.rounds VALUES ('STAYS', '91b72265b1f5', 1, 1, 'p3', 'slowest', false, 'p2', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('LEAVE', '91b72265b1f5', 1, 1, 'p3', 'slowest', false, 'p2', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('AGAIN', '91b72265b1f5', 1, 1, 'p3', 'slowest', false, 'p2', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('ENDED', '91b72265b1f5', 1, 1, 'p3', 'slowest', false, 'p2', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('ENDED', '068305b6e6e3', 1, 2, 'p3', 'slowest', true, 'p2', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('ENDED', 'a11d2f978d87', 1, 3, 'p4', 'slowest', false, 'p2', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('ENDED', 'aa2c6a107b75', 1, 4, 'p4', 'slowest', true, 'p2', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('ENDED', 'd92ab410d93c', 1, 5, 'p5', 'slowest', false, 'p2', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('ENDED', '8c49a8c24d42', 1, 6, 'p5', 'slowest', true, 'p2', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('ENDED', '8135f0e642f4', 1, 7, 'p6', 'slowest', false, 'p2', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('ENDED', '3ac7cdf84404', 1, 8, 'p6', 'slowest', true, 'p2', '3', '[]', 0, '[]');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT pk_entries PRIMARY KEY (room, deal, player);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT pk_games PRIMARY KEY (room, game);
ALTER TABLE ONLY public.guests
    ADD CONSTRAINT pk_guests PRIMARY KEY (room, token_hash);
ALTER TABLE ONLY public.places
    ADD CONSTRAINT pk_places PRIMARY KEY (room, game, "position");
ALTER TABLE ONLY public.players
    ADD CONSTRAINT pk_players PRIMARY KEY (room, id);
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
ALTER TABLE ONLY public.guests
    ADD CONSTRAINT fk_guests_rooms FOREIGN KEY (room) REFERENCES public.rooms(code) ON DELETE CASCADE;
ALTER TABLE ONLY public.places
    ADD CONSTRAINT fk_places_games FOREIGN KEY (room, game) REFERENCES public.games(room, game) ON DELETE CASCADE;
ALTER TABLE ONLY public.players
    ADD CONSTRAINT fk_players_rooms FOREIGN KEY (room) REFERENCES public.rooms(code) ON DELETE CASCADE;
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT fk_rounds_rooms FOREIGN KEY (room) REFERENCES public.rooms(code) ON DELETE CASCADE;
