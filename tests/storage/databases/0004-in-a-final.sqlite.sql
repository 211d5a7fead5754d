BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE entries (
	room TEXT NOT NULL, 
	deal TEXT NOT NULL, 
	player TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	counted_ms INTEGER, 
	arrival INTEGER, 
	helped BOOLEAN NOT NULL, 
	false_grabs INTEGER NOT NULL, reaction_ms INTEGER, head_start_ms INTEGER DEFAULT '0' NOT NULL, points INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_entries PRIMARY KEY (room, deal, player), 
	CONSTRAINT fk_entries_rounds FOREIGN KEY(room, deal) REFERENCES rounds (room, deal) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES('BKRTM','b610f9270f4e','p14',0,350,6,0,0,350,0,0);
INSERT INTO "entries" VALUES('BKRTM','b610f9270f4e','p13',1,340,5,0,0,340,0,1);
INSERT INTO "entries" VALUES('BKRTM','b610f9270f4e','p1',2,0,0,0,0,NULL,0,3);
INSERT INTO "entries" VALUES('BKRTM','b610f9270f4e','p4',3,300,1,0,0,300,0,1);
INSERT INTO "entries" VALUES('BKRTM','b610f9270f4e','p6',4,310,2,0,0,310,0,1);
INSERT INTO "entries" VALUES('BKRTM','b610f9270f4e','p11',5,330,4,0,0,330,0,1);
INSERT INTO "entries" VALUES('BKRTM','b610f9270f4e','p7',6,320,3,0,0,320,0,1);
INSERT INTO "entries" VALUES('BKRTM','a64806839eb9','p12',0,350,6,0,0,350,0,0);
INSERT INTO "entries" VALUES('BKRTM','a64806839eb9','p10',1,340,5,0,0,340,0,1);
INSERT INTO "entries" VALUES('BKRTM','a64806839eb9','p2',2,0,0,0,0,NULL,0,3);
INSERT INTO "entries" VALUES('BKRTM','a64806839eb9','p3',3,300,1,0,0,300,0,1);
INSERT INTO "entries" VALUES('BKRTM','a64806839eb9','p8',4,320,3,0,0,320,0,1);
INSERT INTO "entries" VALUES('BKRTM','a64806839eb9','p5',5,310,2,0,0,310,0,1);
INSERT INTO "entries" VALUES('BKRTM','a64806839eb9','p9',6,330,4,0,0,330,0,1);
INSERT INTO "entries" VALUES('BKRTM','91eb5d5f576c','p13',0,340,5,0,0,340,0,1);
INSERT INTO "entries" VALUES('BKRTM','91eb5d5f576c','p14',1,350,6,0,0,350,0,0);
INSERT INTO "entries" VALUES('BKRTM','91eb5d5f576c','p1',2,0,0,0,0,NULL,0,3);
INSERT INTO "entries" VALUES('BKRTM','91eb5d5f576c','p4',3,300,1,0,0,300,0,1);
INSERT INTO "entries" VALUES('BKRTM','91eb5d5f576c','p7',4,320,3,0,0,320,0,1);
INSERT INTO "entries" VALUES('BKRTM','91eb5d5f576c','p6',5,310,2,0,0,310,0,1);
INSERT INTO "entries" VALUES('BKRTM','91eb5d5f576c','p11',6,330,4,0,0,330,0,1);
INSERT INTO "entries" VALUES('BKRTM','3a188092b4d4','p9',0,330,4,0,0,330,0,1);
INSERT INTO "entries" VALUES('BKRTM','3a188092b4d4','p10',1,340,5,0,0,340,0,1);
INSERT INTO "entries" VALUES('BKRTM','3a188092b4d4','p8',2,320,3,0,0,320,0,1);
INSERT INTO "entries" VALUES('BKRTM','3a188092b4d4','p5',3,310,2,0,0,310,0,1);
INSERT INTO "entries" VALUES('BKRTM','3a188092b4d4','p12',4,350,6,0,0,350,0,0);
INSERT INTO "entries" VALUES('BKRTM','3a188092b4d4','p3',5,300,1,0,0,300,0,1);
INSERT INTO "entries" VALUES('BKRTM','3a188092b4d4','p2',6,0,0,0,0,NULL,0,3);
INSERT INTO "entries" VALUES('BKRTM','257e65b675cd','p6',0,310,2,0,0,310,0,2);
INSERT INTO "entries" VALUES('BKRTM','257e65b675cd','p11',1,330,4,0,0,330,0,2);
INSERT INTO "entries" VALUES('BKRTM','257e65b675cd','p4',2,300,1,0,0,300,0,2);
INSERT INTO "entries" VALUES('BKRTM','257e65b675cd','p14',3,350,6,0,0,350,0,0);
INSERT INTO "entries" VALUES('BKRTM','257e65b675cd','p7',4,320,3,0,0,320,0,2);
INSERT INTO "entries" VALUES('BKRTM','257e65b675cd','p13',5,340,5,0,0,340,0,2);
INSERT INTO "entries" VALUES('BKRTM','257e65b675cd','p1',6,0,0,0,0,NULL,0,6);
INSERT INTO "entries" VALUES('BKRTM','28dd2adf559a','p8',0,320,3,0,0,320,0,2);
INSERT INTO "entries" VALUES('BKRTM','28dd2adf559a','p12',1,350,6,0,0,350,0,0);
INSERT INTO "entries" VALUES('BKRTM','28dd2adf559a','p10',2,340,5,0,0,340,0,2);
INSERT INTO "entries" VALUES('BKRTM','28dd2adf559a','p3',3,300,1,0,0,300,0,2);
INSERT INTO "entries" VALUES('BKRTM','28dd2adf559a','p5',4,310,2,0,0,310,0,2);
INSERT INTO "entries" VALUES('BKRTM','28dd2adf559a','p2',5,0,0,0,0,NULL,0,6);
INSERT INTO "entries" VALUES('BKRTM','28dd2adf559a','p9',6,330,4,0,0,330,0,2);
INSERT INTO "entries" VALUES('BKRTM','2880be6c6fe9','p4',0,320,3,0,0,320,0,0);
INSERT INTO "entries" VALUES('BKRTM','2880be6c6fe9','p6',1,340,5,0,0,340,0,0);
INSERT INTO "entries" VALUES('BKRTM','2880be6c6fe9','p2',2,300,1,0,0,300,0,0);
INSERT INTO "entries" VALUES('BKRTM','2880be6c6fe9','p5',3,330,4,0,0,330,0,0);
INSERT INTO "entries" VALUES('BKRTM','2880be6c6fe9','p1',4,0,0,0,0,NULL,0,0);
INSERT INTO "entries" VALUES('BKRTM','2880be6c6fe9','p3',5,310,2,0,0,310,0,0);
CREATE TABLE guests (
	room TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	seniority INTEGER, id TEXT, name TEXT, pig INTEGER, named_by TEXT, wins INTEGER DEFAULT '0' NOT NULL, in_line BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_guests PRIMARY KEY (room, token_hash), 
	CONSTRAINT fk_guests_rooms FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
CREATE TABLE players (
	room TEXT NOT NULL, 
	id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	pig INTEGER NOT NULL, 
	seniority INTEGER NOT NULL, 
	token_hash TEXT, 
	level TEXT, 
	helped BOOLEAN NOT NULL, 
	wins INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	lives INTEGER NOT NULL, 
	letters TEXT NOT NULL, 
	won BOOLEAN NOT NULL, 
	gone BOOLEAN NOT NULL, named_by TEXT, 
	CONSTRAINT pk_players PRIMARY KEY (room, id), 
	CONSTRAINT fk_players_rooms FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "players" VALUES('BKRTM','p1',0,'Guest 1',0,1,'token 1',NULL,0,0,'playing',1,'',0,0,NULL);
INSERT INTO "players" VALUES('BKRTM','p2',1,'Guest 2',1,2,'token 2',NULL,0,0,'playing',1,'',0,0,NULL);
INSERT INTO "players" VALUES('BKRTM','p3',2,'Guest 3',2,3,'token 3',NULL,0,0,'playing',1,'',0,0,NULL);
INSERT INTO "players" VALUES('BKRTM','p4',3,'Guest 4',3,4,'token 4',NULL,0,0,'playing',1,'',0,0,NULL);
INSERT INTO "players" VALUES('BKRTM','p5',4,'Guest 5',4,5,'token 5',NULL,0,0,'playing',1,'',0,0,NULL);
INSERT INTO "players" VALUES('BKRTM','p6',5,'Guest 6',5,6,'token 6',NULL,0,0,'out',0,'',0,0,NULL);
INSERT INTO "players" VALUES('BKRTM','p7',6,'Guest 7',6,7,'token 7',NULL,0,0,'waiting',0,'',0,0,NULL);
INSERT INTO "players" VALUES('BKRTM','p8',7,'Guest 8',7,8,'token 8',NULL,0,0,'waiting',0,'',0,0,NULL);
INSERT INTO "players" VALUES('BKRTM','p9',8,'Guest 9',8,9,'token 9',NULL,0,0,'waiting',0,'',0,0,NULL);
INSERT INTO "players" VALUES('BKRTM','p10',9,'Guest 10',9,10,'token 10',NULL,0,0,'waiting',0,'',0,0,NULL);
INSERT INTO "players" VALUES('BKRTM','p11',10,'Guest 11',10,11,'token 11',NULL,0,0,'waiting',0,'',0,0,NULL);
INSERT INTO "players" VALUES('BKRTM','p12',11,'Guest 12',11,12,'token 12',NULL,0,0,'waiting',0,'',0,0,NULL);
INSERT INTO "players" VALUES('BKRTM','p13',12,'Guest 13',12,13,'token 13',NULL,0,0,'waiting',0,'',0,0,NULL);
INSERT INTO "players" VALUES('BKRTM','p14',13,'Guest 14',13,14,'token 14',NULL,0,0,'waiting',0,'',0,0,NULL);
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
	phase TEXT NOT NULL, 
	paused TEXT, 
	game INTEGER NOT NULL, 
	locked BOOLEAN NOT NULL, 
	ever_seated INTEGER NOT NULL, 
	settings JSON NOT NULL, organiser_hash TEXT, language TEXT DEFAULT 'en' NOT NULL, paused_by TEXT, progress JSON, 
	CONSTRAINT pk_rooms PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('BKRTM',1,'2026-12-30 05:09:39.019507','countdown',NULL,1,0,14,'{"variant": "spoons", "word": "PIG", "passing": "flow", "deck": "short", "keep_passing": true, "false_grab": "freeze", "pace_s": 6, "ending": "last_two", "race": "screen", "format": "party", "heats": 1, "catch_up": false, "names": "typed"}',NULL,'en',NULL,'{"heats": 1, "heat": 2, "tables": []}');
CREATE TABLE rounds (
	room TEXT NOT NULL, 
	deal TEXT NOT NULL, 
	game INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	loser TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	out BOOLEAN NOT NULL, 
	first TEXT, 
	four TEXT, fooled JSON DEFAULT '[]' NOT NULL, race_ms INTEGER, 
	CONSTRAINT pk_rounds PRIMARY KEY (room, deal), 
	CONSTRAINT fk_rounds_rooms FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES('BKRTM','b610f9270f4e',1,1,'p14','slowest',0,'p1','A','[]',0);
INSERT INTO "rounds" VALUES('BKRTM','a64806839eb9',1,1,'p12','slowest',0,'p2','A','[]',0);
INSERT INTO "rounds" VALUES('BKRTM','91eb5d5f576c',1,2,'p14','slowest',0,'p1','A','[]',0);
INSERT INTO "rounds" VALUES('BKRTM','3a188092b4d4',1,2,'p12','slowest',0,'p2','A','[]',0);
INSERT INTO "rounds" VALUES('BKRTM','257e65b675cd',1,3,'p14','slowest',0,'p1','A','[]',0);
INSERT INTO "rounds" VALUES('BKRTM','28dd2adf559a',1,3,'p12','slowest',0,'p2','A','[]',0);
INSERT INTO "rounds" VALUES('BKRTM','2880be6c6fe9',1,4,'p6','slowest',1,'p1','A','[]',0);
CREATE INDEX ix_rooms_used_at ON rooms (used_at);
COMMIT;
