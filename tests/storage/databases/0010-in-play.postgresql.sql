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
INSERT INTO public.entries VALUES ('FNLXX', '966b48beab13', 'p6', 0, 0, 0, false, 0, NULL, 0, 3, false);
INSERT INTO public.entries VALUES ('FNLXX', '966b48beab13', 'p15', 1, 676, 5, false, 0, 676, 0, 1, false);
INSERT INTO public.entries VALUES ('FNLXX', '966b48beab13', 'p14', 2, 707, 4, false, 0, 707, 0, 1, false);
INSERT INTO public.entries VALUES ('FNLXX', '966b48beab13', 'p11', 3, 738, 3, false, 0, 738, 0, 1, false);
INSERT INTO public.entries VALUES ('FNLXX', '966b48beab13', 'p7', 4, 769, 2, false, 0, 769, 0, 1, false);
INSERT INTO public.entries VALUES ('FNLXX', '966b48beab13', 'p4', 5, 815, 6, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('FNLXX', '966b48beab13', 'p1', 6, 800, 1, false, 0, 800, 0, 1, false);
INSERT INTO public.entries VALUES ('FNLXX', 'e198f06c144a', 'p13', 0, 645, 6, false, 0, 645, 0, 1, false);
INSERT INTO public.entries VALUES ('FNLXX', 'e198f06c144a', 'p12', 1, 676, 5, false, 0, 676, 0, 1, false);
INSERT INTO public.entries VALUES ('FNLXX', 'e198f06c144a', 'p10', 2, 707, 4, false, 0, 707, 0, 1, false);
INSERT INTO public.entries VALUES ('FNLXX', 'e198f06c144a', 'p9', 3, 738, 3, false, 0, 738, 0, 1, false);
INSERT INTO public.entries VALUES ('FNLXX', 'e198f06c144a', 'p3', 4, 815, 7, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('FNLXX', 'e198f06c144a', 'p5', 5, 0, 0, false, 0, NULL, 0, 3, false);
INSERT INTO public.entries VALUES ('FNLXX', 'e198f06c144a', 'p2', 6, 800, 1, false, 0, 800, 0, 1, false);
INSERT INTO public.entries VALUES ('FNLXX', 'e198f06c144a', 'p8', 7, 769, 2, false, 0, 769, 0, 1, false);
INSERT INTO public.entries VALUES ('FNLXX', 'a2a73ac7652c', 'p6', 0, 0, 0, false, 0, NULL, 0, 3, false);
INSERT INTO public.entries VALUES ('FNLXX', 'a2a73ac7652c', 'p4', 1, 815, 6, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('FNLXX', 'a2a73ac7652c', 'p14', 2, 707, 4, false, 0, 707, 0, 1, false);
INSERT INTO public.entries VALUES ('FNLXX', 'a2a73ac7652c', 'p11', 3, 738, 3, false, 0, 738, 0, 1, false);
INSERT INTO public.entries VALUES ('FNLXX', 'a2a73ac7652c', 'p15', 4, 676, 5, false, 0, 676, 0, 1, false);
INSERT INTO public.entries VALUES ('FNLXX', 'a2a73ac7652c', 'p1', 5, 800, 1, false, 0, 800, 0, 1, false);
INSERT INTO public.entries VALUES ('FNLXX', 'a2a73ac7652c', 'p7', 6, 769, 2, false, 0, 769, 0, 1, false);
INSERT INTO public.entries VALUES ('FNLXX', 'e8e57589a82b', 'p9', 0, 738, 3, false, 0, 738, 0, 1, false);
INSERT INTO public.entries VALUES ('FNLXX', 'e8e57589a82b', 'p10', 1, 707, 4, false, 0, 707, 0, 1, false);
INSERT INTO public.entries VALUES ('FNLXX', 'e8e57589a82b', 'p13', 2, 645, 6, false, 0, 645, 0, 1, false);
INSERT INTO public.entries VALUES ('FNLXX', 'e8e57589a82b', 'p3', 3, 815, 7, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('FNLXX', 'e8e57589a82b', 'p8', 4, 769, 2, false, 0, 769, 0, 1, false);
INSERT INTO public.entries VALUES ('FNLXX', 'e8e57589a82b', 'p12', 5, 676, 5, false, 0, 676, 0, 1, false);
INSERT INTO public.entries VALUES ('FNLXX', 'e8e57589a82b', 'p5', 6, 0, 0, false, 0, NULL, 0, 3, false);
INSERT INTO public.entries VALUES ('FNLXX', 'e8e57589a82b', 'p2', 7, 800, 1, false, 0, 800, 0, 1, false);
INSERT INTO public.entries VALUES ('FNLXX', '6d21a185cc8e', 'p1', 0, 800, 1, false, 0, 800, 0, 2, false);
INSERT INTO public.entries VALUES ('FNLXX', '6d21a185cc8e', 'p14', 1, 707, 4, false, 0, 707, 0, 2, false);
INSERT INTO public.entries VALUES ('FNLXX', '6d21a185cc8e', 'p4', 2, 815, 6, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('FNLXX', '6d21a185cc8e', 'p15', 3, 676, 5, false, 0, 676, 0, 2, false);
INSERT INTO public.entries VALUES ('FNLXX', '6d21a185cc8e', 'p6', 4, 0, 0, false, 0, NULL, 0, 6, false);
INSERT INTO public.entries VALUES ('FNLXX', '6d21a185cc8e', 'p7', 5, 769, 2, false, 0, 769, 0, 2, false);
INSERT INTO public.entries VALUES ('FNLXX', '6d21a185cc8e', 'p11', 6, 738, 3, false, 0, 738, 0, 2, false);
INSERT INTO public.entries VALUES ('FNLXX', 'cbd36bc15385', 'p9', 0, 738, 3, false, 0, 738, 0, 2, false);
INSERT INTO public.entries VALUES ('FNLXX', 'cbd36bc15385', 'p10', 1, 707, 4, false, 0, 707, 0, 2, false);
INSERT INTO public.entries VALUES ('FNLXX', 'cbd36bc15385', 'p2', 2, 800, 1, false, 0, 800, 0, 2, false);
INSERT INTO public.entries VALUES ('FNLXX', 'cbd36bc15385', 'p3', 3, 815, 7, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('FNLXX', 'cbd36bc15385', 'p13', 4, 645, 6, false, 0, 645, 0, 2, false);
INSERT INTO public.entries VALUES ('FNLXX', 'cbd36bc15385', 'p5', 5, 0, 0, false, 0, NULL, 0, 6, false);
INSERT INTO public.entries VALUES ('FNLXX', 'cbd36bc15385', 'p12', 6, 676, 5, false, 0, 676, 0, 2, false);
INSERT INTO public.entries VALUES ('FNLXX', 'cbd36bc15385', 'p8', 7, 769, 2, false, 0, 769, 0, 2, false);
INSERT INTO public.entries VALUES ('FNLXX', '31b1976699cc', 'p10', 0, 769, 2, false, 0, 769, 0, 0, false);
INSERT INTO public.entries VALUES ('FNLXX', '31b1976699cc', 'p12', 1, 738, 3, false, 0, 738, 0, 0, false);
INSERT INTO public.entries VALUES ('FNLXX', '31b1976699cc', 'p9', 2, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('FNLXX', '31b1976699cc', 'p6', 3, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('FNLXX', '31b1976699cc', 'p5', 4, 815, 5, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('FNLXX', '31b1976699cc', 'p13', 5, 707, 4, false, 0, 707, 0, 0, false);
INSERT INTO public.entries VALUES ('PDMXX', 'b610f9270f4e', 'p14', 0, 676, 5, false, 0, 676, 0, 1, false);
INSERT INTO public.entries VALUES ('PDMXX', 'b610f9270f4e', 'p13', 1, 707, 4, false, 0, 707, 0, 1, false);
INSERT INTO public.entries VALUES ('PDMXX', 'b610f9270f4e', 'p1', 2, 800, 1, false, 0, 800, 0, 1, false);
INSERT INTO public.entries VALUES ('PDMXX', 'b610f9270f4e', 'p4', 3, 815, 6, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('PDMXX', 'b610f9270f4e', 'p6', 4, 0, 0, false, 0, NULL, 0, 3, false);
INSERT INTO public.entries VALUES ('PDMXX', 'b610f9270f4e', 'p11', 5, 738, 3, false, 0, 738, 0, 1, false);
INSERT INTO public.entries VALUES ('PDMXX', 'b610f9270f4e', 'p7', 6, 769, 2, false, 0, 769, 0, 1, false);
INSERT INTO public.entries VALUES ('PDMXX', 'a64806839eb9', 'p12', 0, 676, 5, false, 0, 676, 0, 1, false);
INSERT INTO public.entries VALUES ('PDMXX', 'a64806839eb9', 'p10', 1, 707, 4, false, 0, 707, 0, 1, false);
INSERT INTO public.entries VALUES ('PDMXX', 'a64806839eb9', 'p2', 2, 800, 1, false, 0, 800, 0, 1, false);
INSERT INTO public.entries VALUES ('PDMXX', 'a64806839eb9', 'p3', 3, 815, 6, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('PDMXX', 'a64806839eb9', 'p8', 4, 769, 2, false, 0, 769, 0, 1, false);
INSERT INTO public.entries VALUES ('PDMXX', 'a64806839eb9', 'p5', 5, 0, 0, false, 0, NULL, 0, 3, false);
INSERT INTO public.entries VALUES ('PDMXX', 'a64806839eb9', 'p9', 6, 738, 3, false, 0, 738, 0, 1, false);
INSERT INTO public.entries VALUES ('PDMXX', '91eb5d5f576c', 'p13', 0, 707, 4, false, 0, 707, 0, 1, false);
INSERT INTO public.entries VALUES ('PDMXX', '91eb5d5f576c', 'p14', 1, 676, 5, false, 0, 676, 0, 1, false);
INSERT INTO public.entries VALUES ('PDMXX', '91eb5d5f576c', 'p1', 2, 800, 1, false, 0, 800, 0, 1, false);
INSERT INTO public.entries VALUES ('PDMXX', '91eb5d5f576c', 'p4', 3, 815, 6, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('PDMXX', '91eb5d5f576c', 'p7', 4, 769, 2, false, 0, 769, 0, 1, false);
INSERT INTO public.entries VALUES ('PDMXX', '91eb5d5f576c', 'p6', 5, 0, 0, false, 0, NULL, 0, 3, false);
INSERT INTO public.entries VALUES ('PDMXX', '91eb5d5f576c', 'p11', 6, 738, 3, false, 0, 738, 0, 1, false);
INSERT INTO public.entries VALUES ('PDMXX', '3a188092b4d4', 'p9', 0, 738, 3, false, 0, 738, 0, 1, false);
INSERT INTO public.entries VALUES ('PDMXX', '3a188092b4d4', 'p10', 1, 707, 4, false, 0, 707, 0, 1, false);
INSERT INTO public.entries VALUES ('PDMXX', '3a188092b4d4', 'p8', 2, 769, 2, false, 0, 769, 0, 1, false);
INSERT INTO public.entries VALUES ('PDMXX', '3a188092b4d4', 'p5', 3, 0, 0, false, 0, NULL, 0, 3, false);
INSERT INTO public.entries VALUES ('PDMXX', '3a188092b4d4', 'p12', 4, 676, 5, false, 0, 676, 0, 1, false);
INSERT INTO public.entries VALUES ('PDMXX', '3a188092b4d4', 'p3', 5, 815, 6, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('PDMXX', '3a188092b4d4', 'p2', 6, 800, 1, false, 0, 800, 0, 1, false);
INSERT INTO public.entries VALUES ('PDMXX', '257e65b675cd', 'p6', 0, 0, 0, false, 0, NULL, 0, 6, false);
INSERT INTO public.entries VALUES ('PDMXX', '257e65b675cd', 'p11', 1, 738, 3, false, 0, 738, 0, 2, false);
INSERT INTO public.entries VALUES ('PDMXX', '257e65b675cd', 'p4', 2, 815, 6, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('PDMXX', '257e65b675cd', 'p14', 3, 676, 5, false, 0, 676, 0, 2, false);
INSERT INTO public.entries VALUES ('PDMXX', '257e65b675cd', 'p7', 4, 769, 2, false, 0, 769, 0, 2, false);
INSERT INTO public.entries VALUES ('PDMXX', '257e65b675cd', 'p13', 5, 707, 4, false, 0, 707, 0, 2, false);
INSERT INTO public.entries VALUES ('PDMXX', '257e65b675cd', 'p1', 6, 800, 1, false, 0, 800, 0, 2, false);
INSERT INTO public.entries VALUES ('PDMXX', '28dd2adf559a', 'p8', 0, 769, 2, false, 0, 769, 0, 2, false);
INSERT INTO public.entries VALUES ('PDMXX', '28dd2adf559a', 'p12', 1, 676, 5, false, 0, 676, 0, 2, false);
INSERT INTO public.entries VALUES ('PDMXX', '28dd2adf559a', 'p10', 2, 707, 4, false, 0, 707, 0, 2, false);
INSERT INTO public.entries VALUES ('PDMXX', '28dd2adf559a', 'p3', 3, 815, 6, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('PDMXX', '28dd2adf559a', 'p5', 4, 0, 0, false, 0, NULL, 0, 6, false);
INSERT INTO public.entries VALUES ('PDMXX', '28dd2adf559a', 'p2', 5, 800, 1, false, 0, 800, 0, 2, false);
INSERT INTO public.entries VALUES ('PDMXX', '28dd2adf559a', 'p9', 6, 738, 3, false, 0, 738, 0, 2, false);
INSERT INTO public.entries VALUES ('PDMXX', '2880be6c6fe9', 'p14', 0, 707, 4, false, 0, 707, 0, 0, false);
INSERT INTO public.entries VALUES ('PDMXX', '2880be6c6fe9', 'p13', 1, 738, 3, false, 0, 738, 0, 0, false);
INSERT INTO public.entries VALUES ('PDMXX', '2880be6c6fe9', 'p6', 2, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('PDMXX', '2880be6c6fe9', 'p10', 3, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('PDMXX', '2880be6c6fe9', 'p5', 4, 815, 5, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('PDMXX', '2880be6c6fe9', 'p12', 5, 769, 2, false, 0, 769, 0, 0, false);
INSERT INTO public.entries VALUES ('PDMXX', '810d4bcb6b22', 'p6', 0, 815, 4, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('PDMXX', '810d4bcb6b22', 'p12', 1, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('PDMXX', '810d4bcb6b22', 'p14', 2, 738, 3, false, 0, 738, 0, 0, false);
INSERT INTO public.entries VALUES ('PDMXX', '810d4bcb6b22', 'p10', 3, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('PDMXX', '810d4bcb6b22', 'p13', 4, 769, 2, false, 0, 769, 0, 0, false);
INSERT INTO public.entries VALUES ('PDMXX', 'b9b810b8fe22', 'p12', 0, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('PDMXX', 'b9b810b8fe22', 'p14', 1, 769, 2, false, 0, 769, 0, 0, false);
INSERT INTO public.entries VALUES ('PDMXX', 'b9b810b8fe22', 'p10', 2, 815, 3, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('PDMXX', 'b9b810b8fe22', 'p13', 3, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('PDMXX', '947822a608bf', 'p13', 0, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('PDMXX', '947822a608bf', 'p14', 1, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('PDMXX', '947822a608bf', 'p12', 2, 815, 2, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', '91b72265b1f5', 'p1', 0, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', '91b72265b1f5', 'p2', 1, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', '91b72265b1f5', 'p3', 2, 815, 5, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', '91b72265b1f5', 'p4', 3, 769, 2, false, 0, 769, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', '91b72265b1f5', 'p5', 4, 738, 3, false, 0, 738, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', '91b72265b1f5', 'p6', 5, 707, 4, false, 0, 707, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', '068305b6e6e3', 'p1', 0, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', '068305b6e6e3', 'p2', 1, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', '068305b6e6e3', 'p3', 2, 815, 5, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', '068305b6e6e3', 'p4', 3, 769, 2, false, 0, 769, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', '068305b6e6e3', 'p5', 4, 738, 3, false, 0, 738, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', '068305b6e6e3', 'p6', 5, 707, 4, false, 0, 707, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', 'a11d2f978d87', 'p1', 0, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', 'a11d2f978d87', 'p2', 1, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', 'a11d2f978d87', 'p4', 2, 815, 4, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', 'a11d2f978d87', 'p5', 3, 769, 2, false, 0, 769, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', 'a11d2f978d87', 'p6', 4, 738, 3, false, 0, 738, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', 'aa2c6a107b75', 'p1', 0, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', 'aa2c6a107b75', 'p2', 1, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', 'aa2c6a107b75', 'p4', 2, 815, 4, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', 'aa2c6a107b75', 'p5', 3, 769, 2, false, 0, 769, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', 'aa2c6a107b75', 'p6', 4, 738, 3, false, 0, 738, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', 'd92ab410d93c', 'p1', 0, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', 'd92ab410d93c', 'p2', 1, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', 'd92ab410d93c', 'p5', 2, 815, 3, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', 'd92ab410d93c', 'p6', 3, 769, 2, false, 0, 769, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', '8c49a8c24d42', 'p1', 0, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', '8c49a8c24d42', 'p2', 1, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', '8c49a8c24d42', 'p5', 2, 815, 3, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', '8c49a8c24d42', 'p6', 3, 769, 2, false, 0, 769, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', '8135f0e642f4', 'p1', 0, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', '8135f0e642f4', 'p2', 1, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', '8135f0e642f4', 'p6', 2, 815, 2, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', '3ac7cdf84404', 'p1', 0, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', '3ac7cdf84404', 'p2', 1, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', '3ac7cdf84404', 'p6', 2, 815, 2, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', 'de3a154ed512', 'p1', 0, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', 'de3a154ed512', 'p3', 1, 815, 5, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', 'de3a154ed512', 'p4', 2, 769, 2, false, 0, 769, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', 'de3a154ed512', 'p5', 3, 738, 3, false, 0, 738, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', 'de3a154ed512', 'p6', 4, 707, 4, false, 0, 707, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', 'de3a154ed512', 'p7', 5, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', '79497f1a355e', 'p1', 0, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', '79497f1a355e', 'p3', 1, 815, 3, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', '79497f1a355e', 'p6', 2, 769, 2, false, 0, 769, 0, 0, false);
INSERT INTO public.entries VALUES ('CLSSC', '79497f1a355e', 'p7', 3, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('WDHST', '91b72265b1f5', 'p1', 0, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('WDHST', '91b72265b1f5', 'p2', 1, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('WDHST', '91b72265b1f5', 'p3', 2, 815, 4, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('WDHST', '91b72265b1f5', 'p4', 3, 769, 2, false, 0, 769, 0, 0, false);
INSERT INTO public.entries VALUES ('WDHST', '91b72265b1f5', 'p5', 4, 738, 3, false, 0, 738, 0, 0, false);
INSERT INTO public.entries VALUES ('WDHST', 'f1fd9755d4c1', 'p1', 0, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('WDHST', 'f1fd9755d4c1', 'p2', 1, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('WDHST', 'f1fd9755d4c1', 'p4', 2, 815, 3, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('WDHST', 'f1fd9755d4c1', 'p5', 3, 769, 2, false, 0, 769, 0, 0, false);
INSERT INTO public.entries VALUES ('WDHST', '7019c381e88f', 'p1', 0, 800, 1, false, 0, 800, 0, 0, false);
INSERT INTO public.entries VALUES ('WDHST', '7019c381e88f', 'p2', 1, 0, 0, false, 0, NULL, 0, 0, false);
INSERT INTO public.entries VALUES ('WDHST', '7019c381e88f', 'p5', 2, 815, 2, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('HTSXX', '7ce418072e8c', 'p2', 0, 815, 4, false, 0, 815, 0, 0, false);
INSERT INTO public.entries VALUES ('HTSXX', '7ce418072e8c', 'p1', 1, 800, 1, false, 0, 800, 0, 1, false);
INSERT INTO public.entries VALUES ('HTSXX', '7ce418072e8c', 'p5', 2, 738, 3, false, 0, 738, 0, 1, false);
INSERT INTO public.entries VALUES ('HTSXX', '7ce418072e8c', 'p3', 3, 0, 0, false, 0, NULL, 0, 3, false);
INSERT INTO public.entries VALUES ('HTSXX', '7ce418072e8c', 'p4', 4, 769, 2, false, 0, 769, 0, 1, false);
INSERT INTO public.games VALUES ('PDMXX', 1, '2027-01-03 07:22:41.691556+13', 'party', NULL, '[["fastest_hand", "p14", 676], ["sneakiest_four", "p14", 800], ["narrowest_escape", "p1", 15]]', '[]');
INSERT INTO public.games VALUES ('CLSSC', 1, '2027-01-03 07:22:41.739376+13', 'knockout', NULL, '[["fastest_hand", "p6", 707], ["sneakiest_four", "p2", 800], ["narrowest_escape", "p1", 15]]', '[]');
INSERT INTO public.games VALUES ('WDHST', 1, '2027-01-03 07:22:41.794477+13', 'knockout', NULL, '[["fastest_hand", "p5", 738], ["sneakiest_four", "p2", 800], ["narrowest_escape", "p1", 15]]', '[]');
INSERT INTO public.guests VALUES ('FNLXX', 'token 15', 0, 'left', NULL, 'p15', 'Guest 15', 14, NULL, 0, false, NULL, false, '', '', 0);
INSERT INTO public.guests VALUES ('FNLXX', 'token 14', 1, 'removed', NULL, 'p14', 'Guest 14', 13, NULL, 0, false, NULL, false, '', '', 1);
INSERT INTO public.guests VALUES ('CLSSC', 'token 3', 0, 'removed', NULL, 'p3', 'Guest 3', 2, NULL, 0, false, NULL, false, '', '', NULL);
INSERT INTO public.guests VALUES ('CLSSC', 'the watcher', 1, 'watching', NULL, NULL, NULL, NULL, NULL, 0, false, NULL, false, '', '', NULL);
INSERT INTO public.guests VALUES ('WDHST', 'token 1', 0, 'owed', 1, 'p1', 'Guest 1', 0, NULL, 1, false, NULL, false, '', '', NULL);
INSERT INTO public.guests VALUES ('HTSXX', 'token 4', 0, 'left', NULL, 'p4', 'Guest 4', 3, NULL, 0, false, NULL, false, '', '', NULL);
INSERT INTO public.places VALUES ('PDMXX', 1, 0, 'p13', 'p13', 'Guest 13', 12, false, 1, true, 4, '', 1, 707, 'final', false, 0, NULL);
INSERT INTO public.places VALUES ('PDMXX', 1, 1, 'p14', 'p14', 'Guest 14', 13, false, 1, true, 4, '', 1, 676, 'final', false, 0, NULL);
INSERT INTO public.places VALUES ('PDMXX', 1, 2, 'p12', 'p12', 'Guest 12', 11, false, 3, false, 4, '', 1, 676, 'final', false, 0, NULL);
INSERT INTO public.places VALUES ('PDMXX', 1, 3, 'p10', 'p10', 'Guest 10', 9, false, 4, false, 4, '', 1, 707, 'final', false, 0, NULL);
INSERT INTO public.places VALUES ('PDMXX', 1, 4, 'p6', 'p6', 'Guest 6', 5, false, 5, false, 12, '', 3, 800, 'final', false, 0, NULL);
INSERT INTO public.places VALUES ('PDMXX', 1, 5, 'p5', 'p5', 'Guest 5', 4, false, 6, false, 12, '', 3, 815, 'final', false, 0, NULL);
INSERT INTO public.places VALUES ('PDMXX', 1, 6, 'p1', 'p1', 'Guest 1', 0, false, 7, false, 4, '', 0, 800, NULL, false, 0, NULL);
INSERT INTO public.places VALUES ('PDMXX', 1, 7, 'p2', 'p2', 'Guest 2', 1, false, 7, false, 4, '', 0, 800, NULL, false, 0, NULL);
INSERT INTO public.places VALUES ('PDMXX', 1, 8, 'p7', 'p7', 'Guest 7', 6, false, 7, false, 4, '', 0, 769, NULL, false, 0, NULL);
INSERT INTO public.places VALUES ('PDMXX', 1, 9, 'p8', 'p8', 'Guest 8', 7, false, 7, false, 4, '', 0, 769, NULL, false, 0, NULL);
INSERT INTO public.places VALUES ('PDMXX', 1, 10, 'p9', 'p9', 'Guest 9', 8, false, 7, false, 4, '', 0, 738, NULL, false, 0, NULL);
INSERT INTO public.places VALUES ('PDMXX', 1, 11, 'p11', 'p11', 'Guest 11', 10, false, 7, false, 4, '', 0, 738, NULL, false, 0, NULL);
INSERT INTO public.places VALUES ('PDMXX', 1, 12, 'p3', 'p3', 'Guest 3', 2, false, 13, false, 0, '', 0, 815, NULL, false, 0, NULL);
INSERT INTO public.places VALUES ('PDMXX', 1, 13, 'p4', 'p4', 'Guest 4', 3, false, 13, false, 0, '', 0, 815, NULL, false, 0, NULL);
INSERT INTO public.places VALUES ('CLSSC', 1, 0, 'p1', 'p1', 'Guest 1', 0, false, 1, true, 0, '', 0, 800, NULL, false, 0, NULL);
INSERT INTO public.places VALUES ('CLSSC', 1, 1, 'p2', 'p2', 'Guest 2', 1, false, 1, true, 0, '', 8, NULL, NULL, false, 0, NULL);
INSERT INTO public.places VALUES ('CLSSC', 1, 2, 'p6', 'p6', 'Guest 6', 5, false, 3, false, 0, 'NO', 0, 707, NULL, false, 0, NULL);
INSERT INTO public.places VALUES ('CLSSC', 1, 3, 'p5', 'p5', 'Guest 5', 4, false, 4, false, 0, 'NO', 0, 738, NULL, false, 0, NULL);
INSERT INTO public.places VALUES ('CLSSC', 1, 4, 'p4', 'p4', 'Guest 4', 3, false, 5, false, 0, 'NO', 0, 769, NULL, false, 0, NULL);
INSERT INTO public.places VALUES ('CLSSC', 1, 5, 'p3', 'p3', 'Guest 3', 2, false, 6, false, 0, 'NO', 0, 815, NULL, true, 0, NULL);
INSERT INTO public.places VALUES ('WDHST', 1, 0, 'p1', 'p1', 'Guest 1', 0, false, 1, true, 0, '', 0, 800, NULL, false, 0, NULL);
INSERT INTO public.places VALUES ('WDHST', 1, 1, 'p2', 'p2', 'Guest 2', 1, false, 1, true, 0, '', 3, NULL, NULL, false, 0, NULL);
INSERT INTO public.places VALUES ('WDHST', 1, 2, 'p5', 'p5', 'Guest 5', 4, false, 3, false, 0, '', 0, 738, NULL, false, 0, NULL);
INSERT INTO public.places VALUES ('WDHST', 1, 3, 'p4', 'p4', 'Guest 4', 3, false, 4, false, 0, '', 0, 769, NULL, false, 0, NULL);
INSERT INTO public.places VALUES ('WDHST', 1, 4, 'p3', 'p3', 'Guest 3', 2, false, 5, false, 0, '', 0, 815, NULL, false, 0, NULL);
INSERT INTO public.players VALUES ('CLSSC', 'p5', 3, 'Guest 5', 4, 5, 'token 5', NULL, false, 0, 'out', 2, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('CLSSC', 'p3', 1, 'Guest 3', 2, 3, NULL, NULL, false, 0, 'out', 0, 'NO', false, true, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('FNLXX', 'p6', 5, 'Guest 6', 5, 6, 'token 6', NULL, false, 0, 'playing', 1, '', false, false, NULL, NULL, '', '', 0, 1);
INSERT INTO public.players VALUES ('PDMXX', 'p1', 0, 'Guest 1', 0, 1, 'token 1', NULL, false, 0, 'waiting', 0, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('PDMXX', 'p2', 1, 'Guest 2', 1, 2, 'token 2', NULL, false, 0, 'waiting', 0, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('FNLXX', 'p9', 8, 'Guest 9', 8, 9, 'token 9', NULL, false, 0, 'playing', 1, '', false, false, NULL, NULL, '', '', 0, 0);
INSERT INTO public.players VALUES ('FNLXX', 'p10', 9, 'Guest 10', 9, 10, 'token 10', NULL, false, 0, 'playing', 1, '', false, false, NULL, NULL, '', '', 0, 1);
INSERT INTO public.players VALUES ('PDMXX', 'p3', 2, 'Guest 3', 2, 3, 'token 3', NULL, false, 0, 'waiting', 0, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('FNLXX', 'p12', 11, 'Guest 12', 11, 12, 'token 12', NULL, false, 0, 'playing', 1, '', false, false, NULL, NULL, '', '', 0, 1);
INSERT INTO public.players VALUES ('FNLXX', 'p13', 12, 'Guest 13', 12, 13, 'token 13', NULL, false, 0, 'playing', 1, '', false, false, NULL, NULL, '', '', 0, 0);
INSERT INTO public.players VALUES ('PDMXX', 'p4', 3, 'Guest 4', 3, 4, 'token 4', NULL, false, 0, 'waiting', 0, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('PDMXX', 'p7', 6, 'Guest 7', 6, 7, 'token 7', NULL, false, 0, 'waiting', 0, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('PDMXX', 'p8', 7, 'Guest 8', 7, 8, 'token 8', NULL, false, 0, 'waiting', 0, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('PDMXX', 'p9', 8, 'Guest 9', 8, 9, 'token 9', NULL, false, 0, 'waiting', 0, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('FNLXX', 'p1', 0, 'Guest 1', 0, 1, 'token 1', NULL, false, 0, 'waiting', 0, '', false, false, NULL, NULL, '', '', 0, 0);
INSERT INTO public.players VALUES ('FNLXX', 'p2', 1, 'Guest 2', 1, 2, 'token 2', NULL, false, 0, 'waiting', 0, '', false, false, NULL, NULL, '', '', 0, 1);
INSERT INTO public.players VALUES ('FNLXX', 'p3', 2, 'Guest 3', 2, 3, 'token 3', NULL, false, 0, 'waiting', 0, '', false, false, NULL, NULL, '', '', 0, 0);
INSERT INTO public.players VALUES ('FNLXX', 'p4', 3, 'Guest 4', 3, 4, 'token 4', NULL, false, 0, 'waiting', 0, '', false, false, NULL, NULL, '', '', 0, 1);
INSERT INTO public.players VALUES ('FNLXX', 'p7', 6, 'Guest 7', 6, 7, 'token 7', NULL, false, 0, 'waiting', 0, '', false, false, NULL, NULL, '', '', 0, 0);
INSERT INTO public.players VALUES ('FNLXX', 'p8', 7, 'Guest 8', 7, 8, 'token 8', NULL, false, 0, 'waiting', 0, '', false, false, NULL, NULL, '', '', 0, 1);
INSERT INTO public.players VALUES ('FNLXX', 'p11', 10, 'Guest 11', 10, 11, 'token 11', NULL, false, 0, 'waiting', 0, '', false, false, NULL, NULL, '', '', 0, 0);
INSERT INTO public.players VALUES ('FNLXX', 'p14', 13, 'Guest 14', 13, 14, NULL, NULL, false, 0, 'waiting', 0, '', false, true, NULL, NULL, '', '', 0, 1);
INSERT INTO public.players VALUES ('FNLXX', 'p15', 14, 'Guest 15', 14, 15, NULL, NULL, false, 0, 'waiting', 0, '', false, true, NULL, NULL, '', '', 0, 0);
INSERT INTO public.players VALUES ('FNLXX', 'p5', 4, 'Guest 5', 4, 5, 'token 5', NULL, false, 0, 'out', 0, '', false, false, NULL, NULL, '', '', 0, 0);
INSERT INTO public.players VALUES ('HTSXX', 'p5', 4, 'Guest 5', 4, 5, 'token 5', NULL, false, 0, 'playing', 1, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('HTSXX', 'p3', 2, 'Guest 3', 2, 3, 'token 3', NULL, false, 0, 'out', 1, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('HTSXX', 'p4', 3, 'Guest 4', 3, 4, NULL, NULL, false, 0, 'playing', 1, '', false, true, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('WDHST', 'p3', 2, 'Guest 3', 2, 3, 'token 3', NULL, false, 0, 'out', 0, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('PDMXX', 'p11', 10, 'Guest 11', 10, 11, 'token 11', NULL, false, 0, 'waiting', 0, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('PDMXX', 'p5', 4, 'Guest 5', 4, 5, 'token 5', NULL, false, 0, 'out', 0, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('PDMXX', 'p6', 5, 'Guest 6', 5, 6, 'token 6', NULL, false, 0, 'out', 0, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('PDMXX', 'p10', 9, 'Guest 10', 9, 10, 'token 10', NULL, false, 0, 'out', 0, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('PDMXX', 'p12', 11, 'Guest 12', 11, 12, 'token 12', NULL, false, 0, 'out', 0, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('WDHST', 'p4', 3, 'Guest 4', 3, 4, 'token 4', NULL, false, 0, 'out', 0, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('PDMXX', 'p13', 12, 'Guest 13', 12, 13, 'token 13', NULL, false, 1, 'playing', 1, '', true, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('PDMXX', 'p14', 13, 'Guest 14', 13, 14, 'token 14', NULL, false, 1, 'playing', 1, '', true, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('WDHST', 'p2', 1, 'Guest 2', 1, 2, 'token 2', NULL, false, 1, 'playing', 1, '', true, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('CLSSC', 'p1', 0, 'Guest 1', 0, 1, 'token 1', NULL, false, 1, 'playing', 2, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('WDHST', 'p1', 0, 'Guest 1', 0, 1, NULL, NULL, false, 1, 'out', 1, '', true, true, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('WDHST', 'p5', 4, 'Guest 5', 4, 5, 'token 6', NULL, false, 0, 'out', 0, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('CLSSC', 'p6', 4, 'Guest 6', 5, 6, 'token 6', NULL, false, 0, 'playing', 2, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('CLSSC', 'p7', 5, 'Guest 2 again', 1, 7, 'token 2', NULL, false, 1, 'playing', 2, '', false, false, NULL, NULL, 'p2', '8fd6a6a78f5857d7ba1cfe9033bffeec86da2ba6a4bd60a6f833209d9d3e390d', 0, NULL);
INSERT INTO public.players VALUES ('CLSSC', 'p4', 2, 'Guest 4', 3, 4, NULL, NULL, false, 0, 'out', 2, '', false, true, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('CLSSC', 'p8', 6, 'Guest 4', 3, 8, 'token 4', NULL, false, 0, 'waiting', 0, '', false, false, NULL, NULL, 'p4', '', 0, NULL);
INSERT INTO public.players VALUES ('WDHST', 'p6', 5, 'Other', 0, 6, 'token 5', NULL, false, 0, 'waiting', 0, '', false, false, NULL, NULL, 'p5-', '', 0, NULL);
INSERT INTO public.players VALUES ('HTSXX', 'p1', 0, 'Guest 1', 0, 1, 'token 1', NULL, false, 0, 'playing', 1, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.players VALUES ('HTSXX', 'p2', 1, 'Guest 2', 1, 2, 'token 2', NULL, false, 0, 'playing', 1, '', false, false, NULL, NULL, '', '', 0, NULL);
INSERT INTO public.rooms VALUES ('FNLXX', 1, '2027-01-03 07:22:41.62906+13', 'countdown', NULL, 1, false, 15, '{"variant": "spoons", "word": "PIG", "passing": "flow", "deck": "short", "keep_passing": true, "false_grab": "freeze", "pace_s": 6, "ending": "last_two", "race": "screen", "format": "party", "heats": 1, "catch_up": false, "names": "typed", "finale": "knockout", "title": "", "teams": ["Reds", "Blues"], "twists": []}', 'the organiser', 'en', NULL, '{"heats": 1, "heat": 2, "tables": [], "unranked": [], "twists": []}', '');
INSERT INTO public.rooms VALUES ('PDMXX', 1, '2027-01-03 07:22:41.691556+13', 'over', NULL, 1, false, 14, '{"variant": "spoons", "word": "PIG", "passing": "flow", "deck": "short", "keep_passing": true, "false_grab": "freeze", "pace_s": 6, "ending": "last_two", "race": "screen", "format": "party", "heats": 1, "catch_up": false, "names": "typed", "finale": "knockout", "title": "", "teams": [], "twists": []}', NULL, 'en', NULL, '{"heats": 1, "heat": 2, "tables": [], "unranked": [], "twists": []}', '');
INSERT INTO public.rooms VALUES ('CLSSC', 1, '2027-01-03 07:22:41.761007+13', 'countdown', NULL, 2, true, 8, '{"variant": "spoons", "word": "NO", "passing": "flow", "deck": "short", "keep_passing": true, "false_grab": "freeze", "pace_s": 6, "ending": "last_two", "race": "screen", "format": "knockout", "heats": 4, "catch_up": false, "names": "typed", "finale": "knockout", "title": "", "teams": [], "twists": ["joker"]}', NULL, 'en', NULL, NULL, '');
INSERT INTO public.rooms VALUES ('WDHST', 1, '2027-01-03 07:22:41.800775+13', 'over', NULL, 1, false, 6, '{"variant": "spoons", "word": "", "passing": "flow", "deck": "short", "keep_passing": true, "false_grab": "freeze", "pace_s": 6, "ending": "last_two", "race": "screen", "format": "knockout", "heats": 4, "catch_up": false, "names": "typed", "finale": "knockout", "title": "", "teams": [], "twists": []}', NULL, 'en', NULL, NULL, '');
INSERT INTO public.rooms VALUES ('HTSXX', 1, '2027-01-03 07:22:41.833329+13', 'countdown', NULL, 1, false, 5, '{"variant": "spoons", "word": "PIG", "passing": "flow", "deck": "short", "keep_passing": true, "false_grab": "freeze", "pace_s": 6, "ending": "last_two", "race": "screen", "format": "party", "heats": 2, "catch_up": false, "names": "typed", "finale": "top_table", "title": "", "teams": [], "twists": []}', NULL, 'en', NULL, '{"heats": 2, "heat": 1, "tables": [[["p1", "p2", "p3", "p4", "p5"], 1]], "unranked": [], "twists": []}', '');
INSERT INTO public.rounds VALUES ('FNLXX', '966b48beab13', 1, 1, 'p4', 'slowest', false, 'p6', '3', '[]', 0, '[["p6", 1], ["p15", 0], ["p14", 1], ["p11", 0], ["p7", 0], ["p4", 1], ["p1", 0]]');
INSERT INTO public.rounds VALUES ('FNLXX', 'e198f06c144a', 1, 1, 'p3', 'slowest', false, 'p5', '3', '[]', 0, '[["p13", 0], ["p12", 1], ["p10", 1], ["p9", 0], ["p3", 0], ["p5", 0], ["p2", 1], ["p8", 1]]');
INSERT INTO public.rounds VALUES ('FNLXX', 'a2a73ac7652c', 1, 2, 'p4', 'slowest', false, 'p6', '3', '[]', 0, '[["p6", 1], ["p4", 1], ["p14", 1], ["p11", 0], ["p15", 0], ["p1", 0], ["p7", 0]]');
INSERT INTO public.rounds VALUES ('FNLXX', 'e8e57589a82b', 1, 2, 'p3', 'slowest', false, 'p5', '3', '[]', 0, '[["p9", 0], ["p10", 1], ["p13", 0], ["p3", 0], ["p8", 1], ["p12", 1], ["p5", 0], ["p2", 1]]');
INSERT INTO public.rounds VALUES ('FNLXX', '6d21a185cc8e', 1, 3, 'p4', 'slowest', false, 'p6', '3', '[]', 0, '[["p1", 0], ["p14", 1], ["p4", 1], ["p15", 0], ["p6", 1], ["p7", 0], ["p11", 0]]');
INSERT INTO public.rounds VALUES ('FNLXX', 'cbd36bc15385', 1, 3, 'p3', 'slowest', false, 'p5', '3', '[]', 0, '[["p9", 0], ["p10", 1], ["p2", 1], ["p3", 0], ["p13", 0], ["p5", 0], ["p12", 1], ["p8", 1]]');
INSERT INTO public.rounds VALUES ('FNLXX', '31b1976699cc', 1, 4, 'p5', 'slowest', true, 'p9', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('PDMXX', 'b610f9270f4e', 1, 1, 'p4', 'slowest', false, 'p6', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('PDMXX', 'a64806839eb9', 1, 1, 'p3', 'slowest', false, 'p5', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('PDMXX', '91eb5d5f576c', 1, 2, 'p4', 'slowest', false, 'p6', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('PDMXX', '3a188092b4d4', 1, 2, 'p3', 'slowest', false, 'p5', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('PDMXX', '257e65b675cd', 1, 3, 'p4', 'slowest', false, 'p6', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('PDMXX', '28dd2adf559a', 1, 3, 'p3', 'slowest', false, 'p5', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('PDMXX', '2880be6c6fe9', 1, 4, 'p5', 'slowest', true, 'p10', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('PDMXX', '810d4bcb6b22', 1, 5, 'p6', 'slowest', true, 'p12', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('PDMXX', 'b9b810b8fe22', 1, 6, 'p10', 'slowest', true, 'p13', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('PDMXX', '947822a608bf', 1, 7, 'p12', 'slowest', true, 'p14', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('CLSSC', '91b72265b1f5', 1, 1, 'p3', 'slowest', false, 'p2', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('CLSSC', '068305b6e6e3', 1, 2, 'p3', 'slowest', true, 'p2', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('CLSSC', 'a11d2f978d87', 1, 3, 'p4', 'slowest', false, 'p2', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('CLSSC', 'aa2c6a107b75', 1, 4, 'p4', 'slowest', true, 'p2', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('CLSSC', 'd92ab410d93c', 1, 5, 'p5', 'slowest', false, 'p2', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('CLSSC', '8c49a8c24d42', 1, 6, 'p5', 'slowest', true, 'p2', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('CLSSC', '8135f0e642f4', 1, 7, 'p6', 'slowest', false, 'p2', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('CLSSC', '3ac7cdf84404', 1, 8, 'p6', 'slowest', true, 'p2', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('CLSSC', 'de3a154ed512', 2, 1, 'p3', 'slowest', false, 'p7', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('CLSSC', '79497f1a355e', 2, 2, 'p3', 'slowest', true, 'p7', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('WDHST', '91b72265b1f5', 1, 1, 'p3', 'slowest', true, 'p2', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('WDHST', 'f1fd9755d4c1', 1, 2, 'p4', 'slowest', true, 'p2', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('WDHST', '7019c381e88f', 1, 3, 'p5', 'slowest', true, 'p2', '3', '[]', 0, '[]');
INSERT INTO public.rounds VALUES ('HTSXX', '7ce418072e8c', 1, 1, 'p2', 'slowest', false, 'p3', '3', '[]', 0, '[]');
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
