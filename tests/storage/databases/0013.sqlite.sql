BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0013');
CREATE TABLE entries (
	room TEXT NOT NULL, 
	deal TEXT NOT NULL, 
	player TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	counted_ms INTEGER, 
	arrival INTEGER, 
	helped BOOLEAN NOT NULL, 
	false_grabs INTEGER NOT NULL, reaction_ms INTEGER, head_start_ms INTEGER DEFAULT '0' NOT NULL, points INTEGER DEFAULT '0' NOT NULL, took_part BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_entries PRIMARY KEY (room, deal, player), 
	CONSTRAINT fk_entries_rounds FOREIGN KEY(room, deal) REFERENCES rounds (room, deal) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES('BKRTM','ff0000000001','p3',0,412,1,1,0,1212,300,2,0);
INSERT INTO "entries" VALUES('BKRTM','ff0000000001','p1',1,0,0,0,0,NULL,0,6,0);
INSERT INTO "entries" VALUES('BKRTM','ff0000000001','p2',2,NULL,NULL,0,2,NULL,0,0,1);
INSERT INTO "entries" VALUES('BKRTM','aa0000000002','p2',0,NULL,NULL,0,2,NULL,0,0,0);
INSERT INTO "entries" VALUES('BKRTM','aa0000000002','p1',1,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('BKRTM','aa0000000002','p3',2,412,1,1,0,912,0,0,0);
INSERT INTO "entries" VALUES('BKRTM','cc0000000003','p3',0,412,1,1,0,912,0,0,0);
INSERT INTO "entries" VALUES('BKRTM','cc0000000003','p1',1,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('BKRTM','cc0000000003','p2',2,NULL,NULL,0,2,NULL,0,0,0);
CREATE TABLE games (
	room TEXT NOT NULL, 
	game INTEGER NOT NULL, 
	finished_at DATETIME NOT NULL, 
	format TEXT NOT NULL, 
	finished_after INTEGER, 
	awards JSON NOT NULL, teams JSON DEFAULT '[]' NOT NULL, dealt_by_owner BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (room, game), 
	CONSTRAINT fk_games_rooms FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('BKRTM',2,'2027-01-03 02:23:52.581246','party',7,'[["fastest_hand", "p1", 212]]','[[1, "\u7d05", 1, 9.5], [0, "Rojo", 2, 7.0]]',1);
CREATE TABLE heat_tables (
	room TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	members JSON NOT NULL, 
	played INTEGER NOT NULL, 
	CONSTRAINT pk_heat_tables PRIMARY KEY (room, number), 
	CONSTRAINT fk_heat_tables_rooms FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "heat_tables" VALUES('BKRTM',1,'["p1", "p0"]',3);
INSERT INTO "heat_tables" VALUES('BKRTM',2,'["p7"]',0);
CREATE TABLE people (
	room TEXT NOT NULL, 
	id TEXT NOT NULL, 
	token TEXT NOT NULL, 
	link TEXT NOT NULL, 
	status TEXT NOT NULL, 
	name TEXT NOT NULL, 
	named_by TEXT, 
	typed_name TEXT, 
	level TEXT, 
	since INTEGER NOT NULL, 
	pig INTEGER NOT NULL, 
	coat INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	seat INTEGER, 
	line INTEGER, 
	team INTEGER, 
	hidden BOOLEAN NOT NULL, 
	helped BOOLEAN NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (room, id), 
	CONSTRAINT fk_people_rooms FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "people" VALUES('BKRTM','g61c295b2e0','dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd','','watching','',NULL,NULL,NULL,0,-1,0,0,NULL,NULL,NULL,0,0);
INSERT INTO "people" VALUES('BKRTM','gc980113faf','ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff','','removed','',NULL,NULL,NULL,0,-1,0,0,NULL,NULL,NULL,0,0);
INSERT INTO "people" VALUES('BKRTM','p9','0000000000000000000000000000000000000000000000000000000000000000','3333333333333333333333333333333333333333333333333333333333333333','organiser','',NULL,NULL,NULL,0,-1,0,0,NULL,NULL,NULL,0,0);
INSERT INTO "people" VALUES('BKRTM','p1','aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','','seated','Ana 🦊',NULL,NULL,NULL,1,0,0,3,2,NULL,NULL,0,0);
INSERT INTO "people" VALUES('BKRTM','p2','','','left','שרה',NULL,NULL,NULL,1,9,0,0,NULL,NULL,NULL,0,0);
INSERT INTO "people" VALUES('BKRTM','p0','cccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccc','1111111111111111111111111111111111111111111111111111111111111111','seated','李雷',NULL,'Añ',NULL,2,4,5,1,1,NULL,1,1,1);
INSERT INTO "people" VALUES('BKRTM','g41941e0408','eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee','','left','',NULL,NULL,NULL,3,-1,0,0,NULL,NULL,NULL,0,0);
INSERT INTO "people" VALUES('BKRTM','p7','','','seated','O''Neil',NULL,NULL,'hard',6,15,0,0,3,NULL,NULL,0,0);
INSERT INTO "people" VALUES('BKRTM','p5','bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb','','left','Zoë','room',NULL,NULL,7,7,0,2,NULL,3,NULL,0,0);
INSERT INTO "people" VALUES('BKRTM','p8','9999999999999999999999999999999999999999999999999999999999999999','2222222222222222222222222222222222222222222222222222222222222222','watching','Bo',NULL,NULL,NULL,7,1,0,0,NULL,NULL,0,1,0);
CREATE TABLE places (
	room TEXT NOT NULL, 
	game INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	person TEXT NOT NULL, 
	name TEXT NOT NULL, 
	pig INTEGER NOT NULL, 
	bot BOOLEAN NOT NULL, 
	place INTEGER, 
	won BOOLEAN NOT NULL, 
	points INTEGER NOT NULL, 
	letters TEXT NOT NULL, 
	first_signals INTEGER NOT NULL, 
	best_reaction_ms INTEGER, 
	ahead_on TEXT, 
	removed BOOLEAN NOT NULL, coat INTEGER DEFAULT '0' NOT NULL, team INTEGER, 
	CONSTRAINT pk_places PRIMARY KEY (room, game, position), 
	CONSTRAINT fk_places_games FOREIGN KEY(room, game) REFERENCES games (room, game) ON DELETE CASCADE
);
INSERT INTO "places" VALUES('BKRTM',2,0,'p1','p1','Ana 🦊',0,0,1,1,12,'',3,212,'first_signals',0,6,1);
INSERT INTO "places" VALUES('BKRTM',2,1,'p7','p7','O''Neil',15,1,2,0,12,'Ñ',2,NULL,NULL,0,0,NULL);
INSERT INTO "places" VALUES('BKRTM',2,2,'p2','p0','שרה',9,0,NULL,0,0,'ÑU',0,431,NULL,1,0,NULL);
CREATE TABLE processes (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	asked INTEGER NOT NULL, 
	answered INTEGER NOT NULL, 
	rooms JSON NOT NULL, 
	CONSTRAINT pk_processes PRIMARY KEY (id)
);
CREATE TABLE "rooms" (
	code TEXT NOT NULL, 
	epoch INTEGER NOT NULL, 
	used_at DATETIME NOT NULL, 
	paused TEXT, 
	game INTEGER NOT NULL, 
	locked BOOLEAN NOT NULL, 
	ever_seated INTEGER NOT NULL, 
	settings JSON NOT NULL, language TEXT DEFAULT 'en' NOT NULL, paused_by TEXT, bookmark JSON DEFAULT '{}' NOT NULL, owner TEXT, attended_at DATETIME, dealt_by_owner BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_rooms PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('BKRTM',1,'2027-01-03 02:23:52.581246','host',2,1,9,'{"variant": "tongue", "word": "\u00d1U", "passing": "together", "deck": "full", "keep_passing": false, "false_grab": "lose", "pace_s": 2.3, "ending": "first_out", "race": "screen", "format": "party", "heats": 2, "catch_up": true, "names": "given", "title": "7B <\u00e9>", "teams": ["Rojo", "\u7d05"], "twists": ["golden", "switch"]}','pt-BR','p0','{"phase": "over", "standings": {"p0": ["playing", 1, "\u00d1", true, 0], "p1": ["playing", 2, "", true, 0], "p2": ["out", 0, "\u00d1U", true, 0], "p7": ["out", 2, "", false, 0]}, "heat": 1, "twists": [{"name": "switch", "variant": "pig"}, {"name": "golden", "rank": "2"}]}','p9','2027-01-03 02:23:52.581246',0);
CREATE TABLE rounds (
	room TEXT NOT NULL, 
	deal TEXT NOT NULL, 
	game INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	loser TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	out BOOLEAN NOT NULL, 
	first TEXT, 
	four TEXT, fooled JSON DEFAULT '[]' NOT NULL, race_ms INTEGER, teams JSON DEFAULT '[]' NOT NULL, 
	CONSTRAINT pk_rounds PRIMARY KEY (room, deal), 
	CONSTRAINT fk_rounds_rooms FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES('BKRTM','ff0000000001',2,1,'p2','no_grab',0,'p1','A','[["p2", "p1"], ["p2", null]]',2212,'[["p3", 1]]');
INSERT INTO "rounds" VALUES('BKRTM','aa0000000002',2,2,'p3','false_grab',0,NULL,NULL,'[]',NULL,'[]');
INSERT INTO "rounds" VALUES('BKRTM','cc0000000003',2,3,'p2','named',1,'p1','3','[]',NULL,'[]');
CREATE INDEX ix_rooms_used_at ON rooms (used_at);
CREATE INDEX ix_rounds_room_game ON rounds (room, game);
CREATE INDEX ix_places_room_won ON places (room, won);
COMMIT;
