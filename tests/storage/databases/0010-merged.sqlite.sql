BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0010');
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
INSERT INTO "entries" VALUES('STAYS','91b72265b1f5','p1',0,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('STAYS','91b72265b1f5','p2',1,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('STAYS','91b72265b1f5','p3',2,815,5,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('STAYS','91b72265b1f5','p4',3,769,2,0,0,769,0,0,0);
INSERT INTO "entries" VALUES('STAYS','91b72265b1f5','p5',4,738,3,0,0,738,0,0,0);
INSERT INTO "entries" VALUES('STAYS','91b72265b1f5','p6',5,707,4,0,0,707,0,0,0);
INSERT INTO "entries" VALUES('LEAVE','91b72265b1f5','p1',0,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('LEAVE','91b72265b1f5','p2',1,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('LEAVE','91b72265b1f5','p3',2,815,5,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('LEAVE','91b72265b1f5','p4',3,769,2,0,0,769,0,0,0);
INSERT INTO "entries" VALUES('LEAVE','91b72265b1f5','p5',4,738,3,0,0,738,0,0,0);
INSERT INTO "entries" VALUES('LEAVE','91b72265b1f5','p6',5,707,4,0,0,707,0,0,0);
INSERT INTO "entries" VALUES('AGAIN','91b72265b1f5','p1',0,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('AGAIN','91b72265b1f5','p2',1,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('AGAIN','91b72265b1f5','p3',2,815,5,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('AGAIN','91b72265b1f5','p4',3,769,2,0,0,769,0,0,0);
INSERT INTO "entries" VALUES('AGAIN','91b72265b1f5','p5',4,738,3,0,0,738,0,0,0);
INSERT INTO "entries" VALUES('AGAIN','91b72265b1f5','p6',5,707,4,0,0,707,0,0,0);
INSERT INTO "entries" VALUES('ENDED','91b72265b1f5','p1',0,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('ENDED','91b72265b1f5','p2',1,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('ENDED','91b72265b1f5','p3',2,815,5,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('ENDED','91b72265b1f5','p4',3,769,2,0,0,769,0,0,0);
INSERT INTO "entries" VALUES('ENDED','91b72265b1f5','p5',4,738,3,0,0,738,0,0,0);
INSERT INTO "entries" VALUES('ENDED','91b72265b1f5','p6',5,707,4,0,0,707,0,0,0);
INSERT INTO "entries" VALUES('ENDED','068305b6e6e3','p1',0,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('ENDED','068305b6e6e3','p2',1,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('ENDED','068305b6e6e3','p3',2,815,5,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('ENDED','068305b6e6e3','p4',3,769,2,0,0,769,0,0,0);
INSERT INTO "entries" VALUES('ENDED','068305b6e6e3','p5',4,738,3,0,0,738,0,0,0);
INSERT INTO "entries" VALUES('ENDED','068305b6e6e3','p6',5,707,4,0,0,707,0,0,0);
INSERT INTO "entries" VALUES('ENDED','a11d2f978d87','p1',0,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('ENDED','a11d2f978d87','p2',1,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('ENDED','a11d2f978d87','p4',2,815,4,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('ENDED','a11d2f978d87','p5',3,769,2,0,0,769,0,0,0);
INSERT INTO "entries" VALUES('ENDED','a11d2f978d87','p6',4,738,3,0,0,738,0,0,0);
INSERT INTO "entries" VALUES('ENDED','aa2c6a107b75','p1',0,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('ENDED','aa2c6a107b75','p2',1,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('ENDED','aa2c6a107b75','p4',2,815,4,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('ENDED','aa2c6a107b75','p5',3,769,2,0,0,769,0,0,0);
INSERT INTO "entries" VALUES('ENDED','aa2c6a107b75','p6',4,738,3,0,0,738,0,0,0);
INSERT INTO "entries" VALUES('ENDED','d92ab410d93c','p1',0,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('ENDED','d92ab410d93c','p2',1,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('ENDED','d92ab410d93c','p5',2,815,3,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('ENDED','d92ab410d93c','p6',3,769,2,0,0,769,0,0,0);
INSERT INTO "entries" VALUES('ENDED','8c49a8c24d42','p1',0,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('ENDED','8c49a8c24d42','p2',1,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('ENDED','8c49a8c24d42','p5',2,815,3,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('ENDED','8c49a8c24d42','p6',3,769,2,0,0,769,0,0,0);
INSERT INTO "entries" VALUES('ENDED','8135f0e642f4','p1',0,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('ENDED','8135f0e642f4','p2',1,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('ENDED','8135f0e642f4','p6',2,815,2,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('ENDED','3ac7cdf84404','p1',0,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('ENDED','3ac7cdf84404','p2',1,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('ENDED','3ac7cdf84404','p6',2,815,2,0,0,815,0,0,0);
CREATE TABLE games (
	room TEXT NOT NULL, 
	game INTEGER NOT NULL, 
	finished_at DATETIME NOT NULL, 
	format TEXT NOT NULL, 
	finished_after INTEGER, 
	awards JSON NOT NULL, teams JSON DEFAULT '[]' NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (room, game), 
	CONSTRAINT fk_games_rooms FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('ENDED',1,'2027-01-02 19:17:41.072902','knockout',NULL,'[["fastest_hand", "p6", 707], ["sneakiest_four", "p2", 800], ["narrowest_escape", "p1", 15]]','[]');
CREATE TABLE guests (
	room TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	seniority INTEGER, id TEXT, name TEXT, pig INTEGER, named_by TEXT, wins INTEGER DEFAULT '0' NOT NULL, in_line BOOLEAN DEFAULT 0 NOT NULL, typed_name TEXT, helped BOOLEAN DEFAULT 0 NOT NULL, first_id TEXT DEFAULT '' NOT NULL, link TEXT DEFAULT '' NOT NULL, team INTEGER, 
	CONSTRAINT pk_guests PRIMARY KEY (room, token_hash), 
	CONSTRAINT fk_guests_rooms FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "guests" VALUES('LEAVE','token 4',0,'left',NULL,'p5','One',4,NULL,0,0,NULL,0,'p4-','',NULL);
INSERT INTO "guests" VALUES('LEAVE','token 5',1,'left',NULL,'p6','Two',5,NULL,0,0,NULL,0,'p4-','',NULL);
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
INSERT INTO "places" VALUES('ENDED',1,0,'p1','p1','Guest 1',0,0,1,1,0,'',0,800,NULL,0,0,NULL);
INSERT INTO "places" VALUES('ENDED',1,1,'p2','p2','Guest 2',1,0,1,1,0,'',8,NULL,NULL,0,0,NULL);
INSERT INTO "places" VALUES('ENDED',1,2,'p6','p4-','Two',5,0,3,0,0,'NO',0,707,NULL,0,0,NULL);
INSERT INTO "places" VALUES('ENDED',1,3,'p5','p4-','One',4,0,4,0,0,'NO',0,738,NULL,0,0,NULL);
INSERT INTO "places" VALUES('ENDED',1,4,'p4','p4','Guest 4',3,0,5,0,0,'NO',0,769,NULL,0,0,NULL);
INSERT INTO "places" VALUES('ENDED',1,5,'p3','p3','Guest 3',2,0,6,0,0,'NO',0,815,NULL,0,0,NULL);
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
	gone BOOLEAN NOT NULL, named_by TEXT, typed_name TEXT, first_id TEXT DEFAULT '' NOT NULL, link TEXT DEFAULT '' NOT NULL, coat INTEGER DEFAULT '0' NOT NULL, team INTEGER, 
	CONSTRAINT pk_players PRIMARY KEY (room, id), 
	CONSTRAINT fk_players_rooms FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "players" VALUES('STAYS','p1',0,'Guest 1',0,1,'token 1',NULL,0,0,'playing',2,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('STAYS','p2',1,'Guest 2',1,2,'token 2',NULL,0,0,'playing',2,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('STAYS','p3',2,'Guest 3',2,3,'token 3',NULL,0,0,'playing',1,'N',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('STAYS','p4',3,'Guest 4',3,4,'token 6',NULL,0,0,'playing',2,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('STAYS','p5',4,'One',4,5,'token 4',NULL,0,0,'playing',2,'',0,0,NULL,NULL,'p4-','',0,NULL);
INSERT INTO "players" VALUES('STAYS','p6',5,'Two',5,6,'token 5',NULL,0,0,'playing',2,'',0,0,NULL,NULL,'p4-','',0,NULL);
INSERT INTO "players" VALUES('LEAVE','p1',0,'Guest 1',0,1,'token 1',NULL,0,0,'playing',2,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('LEAVE','p2',1,'Guest 2',1,2,'token 2',NULL,0,0,'playing',2,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('LEAVE','p3',2,'Guest 3',2,3,'token 3',NULL,0,0,'playing',1,'N',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('LEAVE','p4',3,'Guest 4',3,4,'token 6',NULL,0,0,'playing',2,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('LEAVE','p5',4,'One',4,5,NULL,NULL,0,0,'out',2,'',0,1,NULL,NULL,'p4-','',0,NULL);
INSERT INTO "players" VALUES('LEAVE','p6',5,'Two',5,6,NULL,NULL,0,0,'out',2,'',0,1,NULL,NULL,'p4-','',0,NULL);
INSERT INTO "players" VALUES('AGAIN','p1',0,'Guest 1',0,1,'token 1',NULL,0,0,'playing',2,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('AGAIN','p2',1,'Guest 2',1,2,'token 2',NULL,0,0,'playing',2,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('AGAIN','p3',2,'Guest 3',2,3,'token 3',NULL,0,0,'playing',1,'N',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('AGAIN','p4',3,'Guest 4',3,4,'token 6',NULL,0,0,'playing',2,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('AGAIN','p5',4,'One',4,5,NULL,NULL,0,0,'out',2,'',0,1,NULL,NULL,'p4-','',0,NULL);
INSERT INTO "players" VALUES('AGAIN','p6',5,'Two',5,6,NULL,NULL,0,0,'out',2,'',0,1,NULL,NULL,'p4-','',0,NULL);
INSERT INTO "players" VALUES('AGAIN','p7',6,'One',4,7,'token 4',NULL,0,0,'waiting',0,'',0,0,NULL,NULL,'p4-','',0,NULL);
INSERT INTO "players" VALUES('AGAIN','p8',7,'Two',5,8,'token 5',NULL,0,0,'waiting',0,'',0,0,NULL,NULL,'p4-','',0,NULL);
INSERT INTO "players" VALUES('ENDED','p1',0,'Guest 1',0,1,'token 1',NULL,0,1,'playing',2,'',1,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('ENDED','p2',1,'Guest 2',1,2,'token 2',NULL,0,1,'playing',2,'',1,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('ENDED','p3',2,'Guest 3',2,3,'token 3',NULL,0,0,'out',0,'NO',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('ENDED','p4',3,'Guest 4',3,4,'token 6',NULL,0,0,'out',0,'NO',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('ENDED','p5',4,'One',4,5,'token 4',NULL,0,0,'out',0,'NO',0,0,NULL,NULL,'p4-','',0,NULL);
INSERT INTO "players" VALUES('ENDED','p6',5,'Two',5,6,'token 5',NULL,0,0,'out',0,'NO',0,0,NULL,NULL,'p4-','',0,NULL);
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
	settings JSON NOT NULL, organiser_hash TEXT, language TEXT DEFAULT 'en' NOT NULL, paused_by TEXT, progress JSON, organiser_link TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT pk_rooms PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('STAYS',1,'2027-01-02 19:17:40.806971','countdown',NULL,1,0,6,'{"variant": "spoons", "word": "NO", "passing": "flow", "deck": "short", "keep_passing": true, "false_grab": "freeze", "pace_s": 6, "ending": "last_two", "race": "screen", "format": "knockout", "heats": 4, "catch_up": false, "names": "typed", "finale": "knockout", "title": "", "teams": [], "twists": []}',NULL,'en',NULL,NULL,'');
INSERT INTO "rooms" VALUES('LEAVE',1,'2027-01-02 19:17:40.918876','countdown',NULL,1,0,6,'{"variant": "spoons", "word": "NO", "passing": "flow", "deck": "short", "keep_passing": true, "false_grab": "freeze", "pace_s": 6, "ending": "last_two", "race": "screen", "format": "knockout", "heats": 4, "catch_up": false, "names": "typed", "finale": "knockout", "title": "", "teams": [], "twists": []}',NULL,'en',NULL,NULL,'');
INSERT INTO "rooms" VALUES('AGAIN',1,'2027-01-02 19:17:41.003383','countdown',NULL,1,0,8,'{"variant": "spoons", "word": "NO", "passing": "flow", "deck": "short", "keep_passing": true, "false_grab": "freeze", "pace_s": 6, "ending": "last_two", "race": "screen", "format": "knockout", "heats": 4, "catch_up": false, "names": "typed", "finale": "knockout", "title": "", "teams": [], "twists": []}',NULL,'en',NULL,NULL,'');
INSERT INTO "rooms" VALUES('ENDED',1,'2027-01-02 19:17:41.072902','over',NULL,1,0,6,'{"variant": "spoons", "word": "NO", "passing": "flow", "deck": "short", "keep_passing": true, "false_grab": "freeze", "pace_s": 6, "ending": "last_two", "race": "screen", "format": "knockout", "heats": 4, "catch_up": false, "names": "typed", "finale": "knockout", "title": "", "teams": [], "twists": []}',NULL,'en',NULL,NULL,'');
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
INSERT INTO "rounds" VALUES('STAYS','91b72265b1f5',1,1,'p3','slowest',0,'p2','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('LEAVE','91b72265b1f5',1,1,'p3','slowest',0,'p2','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('AGAIN','91b72265b1f5',1,1,'p3','slowest',0,'p2','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('ENDED','91b72265b1f5',1,1,'p3','slowest',0,'p2','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('ENDED','068305b6e6e3',1,2,'p3','slowest',1,'p2','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('ENDED','a11d2f978d87',1,3,'p4','slowest',0,'p2','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('ENDED','aa2c6a107b75',1,4,'p4','slowest',1,'p2','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('ENDED','d92ab410d93c',1,5,'p5','slowest',0,'p2','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('ENDED','8c49a8c24d42',1,6,'p5','slowest',1,'p2','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('ENDED','8135f0e642f4',1,7,'p6','slowest',0,'p2','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('ENDED','3ac7cdf84404',1,8,'p6','slowest',1,'p2','3','[]',0,'[]');
CREATE INDEX ix_rooms_used_at ON rooms (used_at);
CREATE INDEX ix_rounds_room_game ON rounds (room, game);
CREATE INDEX ix_places_room_won ON places (room, won);
COMMIT;
