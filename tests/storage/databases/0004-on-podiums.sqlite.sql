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
INSERT INTO "entries" VALUES('CLSSC','91b72265b1f5','p1',0,0,0,0,0,NULL,0,0);
INSERT INTO "entries" VALUES('CLSSC','91b72265b1f5','p2',1,300,1,0,0,300,0,0);
INSERT INTO "entries" VALUES('CLSSC','91b72265b1f5','p3',2,400,2,0,1,400,0,0);
INSERT INTO "entries" VALUES('CLSSC','91b72265b1f5','p4',3,500,3,0,0,500,0,0);
INSERT INTO "entries" VALUES('CLSSC','7204b2221a58','p1',0,400,2,0,0,400,0,0);
INSERT INTO "entries" VALUES('CLSSC','7204b2221a58','p2',1,0,0,0,0,NULL,0,0);
INSERT INTO "entries" VALUES('CLSSC','7204b2221a58','p3',2,300,1,0,0,300,0,0);
INSERT INTO "entries" VALUES('PDMXX','a64806839eb9','p12',0,800,6,0,0,800,0,0);
INSERT INTO "entries" VALUES('PDMXX','a64806839eb9','p10',1,700,5,0,0,700,0,1);
INSERT INTO "entries" VALUES('PDMXX','a64806839eb9','p2',2,0,0,0,0,NULL,0,3);
INSERT INTO "entries" VALUES('PDMXX','a64806839eb9','p3',3,300,1,0,0,300,0,1);
INSERT INTO "entries" VALUES('PDMXX','a64806839eb9','p8',4,500,3,0,0,500,0,1);
INSERT INTO "entries" VALUES('PDMXX','a64806839eb9','p5',5,400,2,0,0,400,0,1);
INSERT INTO "entries" VALUES('PDMXX','a64806839eb9','p9',6,600,4,0,0,600,0,1);
INSERT INTO "entries" VALUES('PDMXX','b610f9270f4e','p14',0,800,6,0,0,800,0,0);
INSERT INTO "entries" VALUES('PDMXX','b610f9270f4e','p13',1,700,5,0,0,700,0,1);
INSERT INTO "entries" VALUES('PDMXX','b610f9270f4e','p1',2,0,0,0,0,NULL,0,3);
INSERT INTO "entries" VALUES('PDMXX','b610f9270f4e','p4',3,300,1,0,0,300,0,1);
INSERT INTO "entries" VALUES('PDMXX','b610f9270f4e','p6',4,400,2,0,0,400,0,1);
INSERT INTO "entries" VALUES('PDMXX','b610f9270f4e','p11',5,600,4,0,0,600,0,1);
INSERT INTO "entries" VALUES('PDMXX','b610f9270f4e','p7',6,500,3,0,0,500,0,1);
INSERT INTO "entries" VALUES('PDMXX','3a188092b4d4','p9',0,600,4,0,0,600,0,1);
INSERT INTO "entries" VALUES('PDMXX','3a188092b4d4','p10',1,700,5,0,0,700,0,1);
INSERT INTO "entries" VALUES('PDMXX','3a188092b4d4','p8',2,500,3,0,0,500,0,1);
INSERT INTO "entries" VALUES('PDMXX','3a188092b4d4','p5',3,400,2,0,0,400,0,1);
INSERT INTO "entries" VALUES('PDMXX','3a188092b4d4','p12',4,800,6,0,0,800,0,0);
INSERT INTO "entries" VALUES('PDMXX','3a188092b4d4','p3',5,300,1,0,0,300,0,1);
INSERT INTO "entries" VALUES('PDMXX','3a188092b4d4','p2',6,0,0,0,0,NULL,0,3);
INSERT INTO "entries" VALUES('PDMXX','91eb5d5f576c','p13',0,700,5,0,0,700,0,1);
INSERT INTO "entries" VALUES('PDMXX','91eb5d5f576c','p14',1,800,6,0,0,800,0,0);
INSERT INTO "entries" VALUES('PDMXX','91eb5d5f576c','p1',2,0,0,0,0,NULL,0,3);
INSERT INTO "entries" VALUES('PDMXX','91eb5d5f576c','p4',3,300,1,0,0,300,0,1);
INSERT INTO "entries" VALUES('PDMXX','91eb5d5f576c','p7',4,500,3,0,0,500,0,1);
INSERT INTO "entries" VALUES('PDMXX','91eb5d5f576c','p6',5,400,2,0,0,400,0,1);
INSERT INTO "entries" VALUES('PDMXX','91eb5d5f576c','p11',6,600,4,0,0,600,0,1);
INSERT INTO "entries" VALUES('PDMXX','28dd2adf559a','p8',0,500,3,0,0,500,0,2);
INSERT INTO "entries" VALUES('PDMXX','28dd2adf559a','p12',1,800,6,0,0,800,0,0);
INSERT INTO "entries" VALUES('PDMXX','28dd2adf559a','p10',2,700,5,0,0,700,0,2);
INSERT INTO "entries" VALUES('PDMXX','28dd2adf559a','p3',3,300,1,0,0,300,0,2);
INSERT INTO "entries" VALUES('PDMXX','28dd2adf559a','p5',4,400,2,0,0,400,0,2);
INSERT INTO "entries" VALUES('PDMXX','28dd2adf559a','p2',5,0,0,0,0,NULL,0,6);
INSERT INTO "entries" VALUES('PDMXX','28dd2adf559a','p9',6,600,4,0,0,600,0,2);
INSERT INTO "entries" VALUES('PDMXX','257e65b675cd','p6',0,400,2,0,0,400,0,2);
INSERT INTO "entries" VALUES('PDMXX','257e65b675cd','p11',1,600,4,0,0,600,0,2);
INSERT INTO "entries" VALUES('PDMXX','257e65b675cd','p4',2,300,1,0,0,300,0,2);
INSERT INTO "entries" VALUES('PDMXX','257e65b675cd','p14',3,800,6,0,0,800,0,0);
INSERT INTO "entries" VALUES('PDMXX','257e65b675cd','p7',4,500,3,0,0,500,0,2);
INSERT INTO "entries" VALUES('PDMXX','257e65b675cd','p13',5,700,5,0,0,700,0,2);
INSERT INTO "entries" VALUES('PDMXX','257e65b675cd','p1',6,0,0,0,0,NULL,0,6);
INSERT INTO "entries" VALUES('PDMXX','2880be6c6fe9','p4',0,500,3,0,0,500,0,0);
INSERT INTO "entries" VALUES('PDMXX','2880be6c6fe9','p6',1,700,5,0,0,700,0,0);
INSERT INTO "entries" VALUES('PDMXX','2880be6c6fe9','p2',2,300,1,0,0,300,0,0);
INSERT INTO "entries" VALUES('PDMXX','2880be6c6fe9','p5',3,600,4,0,0,600,0,0);
INSERT INTO "entries" VALUES('PDMXX','2880be6c6fe9','p1',4,0,0,0,0,NULL,0,0);
INSERT INTO "entries" VALUES('PDMXX','2880be6c6fe9','p3',5,400,2,0,0,400,0,0);
INSERT INTO "entries" VALUES('PDMXX','810d4bcb6b22','p2',0,300,1,0,0,300,0,0);
INSERT INTO "entries" VALUES('PDMXX','810d4bcb6b22','p3',1,400,2,0,0,400,0,0);
INSERT INTO "entries" VALUES('PDMXX','810d4bcb6b22','p4',2,500,3,0,0,500,0,0);
INSERT INTO "entries" VALUES('PDMXX','810d4bcb6b22','p5',3,600,4,0,0,600,0,0);
INSERT INTO "entries" VALUES('PDMXX','810d4bcb6b22','p1',4,0,0,0,0,NULL,0,0);
INSERT INTO "entries" VALUES('PDMXX','b9b810b8fe22','p3',0,400,2,0,0,400,0,0);
INSERT INTO "entries" VALUES('PDMXX','b9b810b8fe22','p2',1,300,1,0,0,300,0,0);
INSERT INTO "entries" VALUES('PDMXX','b9b810b8fe22','p4',2,500,3,0,0,500,0,0);
INSERT INTO "entries" VALUES('PDMXX','b9b810b8fe22','p1',3,0,0,0,0,NULL,0,0);
INSERT INTO "entries" VALUES('PDMXX','947822a608bf','p1',0,0,0,0,0,NULL,0,0);
INSERT INTO "entries" VALUES('PDMXX','947822a608bf','p2',1,300,1,0,0,300,0,0);
INSERT INTO "entries" VALUES('PDMXX','947822a608bf','p3',2,400,2,0,0,400,0,0);
INSERT INTO "entries" VALUES('SMLLX','612ea6cecc1b','p4',0,500,3,0,0,500,0,0);
INSERT INTO "entries" VALUES('SMLLX','612ea6cecc1b','p1',1,0,0,0,0,NULL,0,3);
INSERT INTO "entries" VALUES('SMLLX','612ea6cecc1b','p3',2,400,2,0,0,400,0,1);
INSERT INTO "entries" VALUES('SMLLX','612ea6cecc1b','p2',3,300,1,0,0,300,0,1);
INSERT INTO "entries" VALUES('SMLLX','3773afbd67f9','p1',0,0,0,0,0,NULL,0,3);
INSERT INTO "entries" VALUES('SMLLX','3773afbd67f9','p3',1,400,2,0,0,400,0,1);
INSERT INTO "entries" VALUES('SMLLX','3773afbd67f9','p2',2,300,1,0,0,300,0,1);
INSERT INTO "entries" VALUES('SMLLX','3773afbd67f9','p4',3,500,3,0,0,500,0,0);
INSERT INTO "entries" VALUES('SMLLX','fe17a11d459a','p3',0,400,2,0,0,400,0,2);
INSERT INTO "entries" VALUES('SMLLX','fe17a11d459a','p1',1,0,0,0,0,NULL,0,6);
INSERT INTO "entries" VALUES('SMLLX','fe17a11d459a','p2',2,300,1,0,0,300,0,2);
INSERT INTO "entries" VALUES('SMLLX','fe17a11d459a','p4',3,500,3,0,0,500,0,0);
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
INSERT INTO "players" VALUES('CLSSC','p1',0,'Guest 1',0,1,'token 1',NULL,0,0,'out',0,'',0,0,NULL);
INSERT INTO "players" VALUES('CLSSC','p2',1,'Guest 2',1,2,'token 2',NULL,0,1,'playing',1,'',1,0,NULL);
INSERT INTO "players" VALUES('CLSSC','p3',2,'Guest 3',2,3,'token 3',NULL,0,1,'playing',1,'',1,0,NULL);
INSERT INTO "players" VALUES('CLSSC','p4',3,'Guest 4',3,4,'token 4',NULL,0,0,'out',0,'',0,0,NULL);
INSERT INTO "players" VALUES('PDMXX','p1',0,'Guest 1',0,1,'token 1',NULL,0,1,'playing',1,'',1,0,NULL);
INSERT INTO "players" VALUES('PDMXX','p2',1,'Guest 2',1,2,'token 2',NULL,0,1,'playing',1,'',1,0,NULL);
INSERT INTO "players" VALUES('PDMXX','p3',2,'Guest 3',2,3,'token 3',NULL,0,0,'out',0,'',0,0,NULL);
INSERT INTO "players" VALUES('PDMXX','p4',3,'Guest 4',3,4,'token 4',NULL,0,0,'out',0,'',0,0,NULL);
INSERT INTO "players" VALUES('PDMXX','p5',4,'Guest 5',4,5,'token 5',NULL,0,0,'out',0,'',0,0,NULL);
INSERT INTO "players" VALUES('PDMXX','p6',5,'Guest 6',5,6,'token 6',NULL,0,0,'out',0,'',0,0,NULL);
INSERT INTO "players" VALUES('PDMXX','p7',6,'Guest 7',6,7,'token 7',NULL,0,0,'waiting',0,'',0,0,NULL);
INSERT INTO "players" VALUES('PDMXX','p8',7,'Guest 8',7,8,'token 8',NULL,0,0,'waiting',0,'',0,0,NULL);
INSERT INTO "players" VALUES('PDMXX','p9',8,'Guest 9',8,9,'token 9',NULL,0,0,'waiting',0,'',0,0,NULL);
INSERT INTO "players" VALUES('PDMXX','p10',9,'Guest 10',9,10,'token 10',NULL,0,0,'waiting',0,'',0,0,NULL);
INSERT INTO "players" VALUES('PDMXX','p11',10,'Guest 11',10,11,'token 11',NULL,0,0,'waiting',0,'',0,0,NULL);
INSERT INTO "players" VALUES('PDMXX','p12',11,'Guest 12',11,12,'token 12',NULL,0,0,'waiting',0,'',0,0,NULL);
INSERT INTO "players" VALUES('PDMXX','p13',12,'Guest 13',12,13,'token 13',NULL,0,0,'waiting',0,'',0,0,NULL);
INSERT INTO "players" VALUES('PDMXX','p14',13,'Guest 14',13,14,'token 14',NULL,0,0,'waiting',0,'',0,0,NULL);
INSERT INTO "players" VALUES('SMLLX','p1',0,'Guest 1',0,1,'token 1',NULL,0,1,'playing',1,'',1,0,NULL);
INSERT INTO "players" VALUES('SMLLX','p2',1,'Guest 2',1,2,'token 2',NULL,0,0,'playing',1,'',0,0,NULL);
INSERT INTO "players" VALUES('SMLLX','p3',2,'Guest 3',2,3,'token 3',NULL,0,0,'playing',1,'',0,0,NULL);
INSERT INTO "players" VALUES('SMLLX','p4',3,'Guest 4',3,4,'token 4',NULL,0,0,'playing',1,'',0,0,NULL);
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
INSERT INTO "rooms" VALUES('CLSSC',1,'2027-01-02 18:23:12.302223','over',NULL,1,0,4,'{"variant": "spoons", "word": "", "passing": "flow", "deck": "short", "keep_passing": true, "false_grab": "freeze", "pace_s": 6, "ending": "last_two", "race": "screen", "format": "knockout", "heats": 4, "catch_up": false, "names": "typed"}',NULL,'en',NULL,NULL);
INSERT INTO "rooms" VALUES('PDMXX',1,'2027-01-02 18:23:12.361270','over',NULL,1,0,14,'{"variant": "spoons", "word": "PIG", "passing": "flow", "deck": "short", "keep_passing": true, "false_grab": "freeze", "pace_s": 6, "ending": "last_two", "race": "screen", "format": "party", "heats": 1, "catch_up": false, "names": "typed"}',NULL,'en',NULL,'{"heats": 1, "heat": 2, "tables": []}');
INSERT INTO "rooms" VALUES('SMLLX',1,'2027-01-02 18:23:12.393848','over',NULL,1,0,4,'{"variant": "spoons", "word": "PIG", "passing": "flow", "deck": "short", "keep_passing": true, "false_grab": "freeze", "pace_s": 6, "ending": "last_two", "race": "screen", "format": "party", "heats": 1, "catch_up": false, "names": "typed"}',NULL,'en',NULL,'{"heats": 1, "heat": 1, "tables": []}');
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
INSERT INTO "rounds" VALUES('CLSSC','91b72265b1f5',1,1,'p4','slowest',1,'p1','A','[["p3", "p2"]]',0);
INSERT INTO "rounds" VALUES('CLSSC','7204b2221a58',1,2,'p1','slowest',1,'p2','A','[]',0);
INSERT INTO "rounds" VALUES('PDMXX','a64806839eb9',1,1,'p12','slowest',0,'p2','A','[]',0);
INSERT INTO "rounds" VALUES('PDMXX','b610f9270f4e',1,1,'p14','slowest',0,'p1','A','[]',0);
INSERT INTO "rounds" VALUES('PDMXX','3a188092b4d4',1,2,'p12','slowest',0,'p2','A','[]',0);
INSERT INTO "rounds" VALUES('PDMXX','91eb5d5f576c',1,2,'p14','slowest',0,'p1','A','[]',0);
INSERT INTO "rounds" VALUES('PDMXX','28dd2adf559a',1,3,'p12','slowest',0,'p2','A','[]',0);
INSERT INTO "rounds" VALUES('PDMXX','257e65b675cd',1,3,'p14','slowest',0,'p1','A','[]',0);
INSERT INTO "rounds" VALUES('PDMXX','2880be6c6fe9',1,4,'p6','slowest',1,'p1','A','[]',0);
INSERT INTO "rounds" VALUES('PDMXX','810d4bcb6b22',1,5,'p5','slowest',1,'p1','A','[]',0);
INSERT INTO "rounds" VALUES('PDMXX','b9b810b8fe22',1,6,'p4','slowest',1,'p1','A','[]',0);
INSERT INTO "rounds" VALUES('PDMXX','947822a608bf',1,7,'p3','slowest',1,'p1','A','[]',0);
INSERT INTO "rounds" VALUES('SMLLX','612ea6cecc1b',1,1,'p4','slowest',0,'p1','A','[]',0);
INSERT INTO "rounds" VALUES('SMLLX','3773afbd67f9',1,2,'p4','slowest',0,'p1','A','[]',0);
INSERT INTO "rounds" VALUES('SMLLX','fe17a11d459a',1,3,'p4','slowest',0,'p1','A','[]',0);
CREATE INDEX ix_rooms_used_at ON rooms (used_at);
COMMIT;
