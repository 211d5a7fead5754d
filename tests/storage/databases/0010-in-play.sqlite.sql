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
INSERT INTO "entries" VALUES('FNLXX','966b48beab13','p6',0,0,0,0,0,NULL,0,3,0);
INSERT INTO "entries" VALUES('FNLXX','966b48beab13','p15',1,676,5,0,0,676,0,1,0);
INSERT INTO "entries" VALUES('FNLXX','966b48beab13','p14',2,707,4,0,0,707,0,1,0);
INSERT INTO "entries" VALUES('FNLXX','966b48beab13','p11',3,738,3,0,0,738,0,1,0);
INSERT INTO "entries" VALUES('FNLXX','966b48beab13','p7',4,769,2,0,0,769,0,1,0);
INSERT INTO "entries" VALUES('FNLXX','966b48beab13','p4',5,815,6,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('FNLXX','966b48beab13','p1',6,800,1,0,0,800,0,1,0);
INSERT INTO "entries" VALUES('FNLXX','e198f06c144a','p13',0,645,6,0,0,645,0,1,0);
INSERT INTO "entries" VALUES('FNLXX','e198f06c144a','p12',1,676,5,0,0,676,0,1,0);
INSERT INTO "entries" VALUES('FNLXX','e198f06c144a','p10',2,707,4,0,0,707,0,1,0);
INSERT INTO "entries" VALUES('FNLXX','e198f06c144a','p9',3,738,3,0,0,738,0,1,0);
INSERT INTO "entries" VALUES('FNLXX','e198f06c144a','p3',4,815,7,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('FNLXX','e198f06c144a','p5',5,0,0,0,0,NULL,0,3,0);
INSERT INTO "entries" VALUES('FNLXX','e198f06c144a','p2',6,800,1,0,0,800,0,1,0);
INSERT INTO "entries" VALUES('FNLXX','e198f06c144a','p8',7,769,2,0,0,769,0,1,0);
INSERT INTO "entries" VALUES('FNLXX','a2a73ac7652c','p6',0,0,0,0,0,NULL,0,3,0);
INSERT INTO "entries" VALUES('FNLXX','a2a73ac7652c','p4',1,815,6,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('FNLXX','a2a73ac7652c','p14',2,707,4,0,0,707,0,1,0);
INSERT INTO "entries" VALUES('FNLXX','a2a73ac7652c','p11',3,738,3,0,0,738,0,1,0);
INSERT INTO "entries" VALUES('FNLXX','a2a73ac7652c','p15',4,676,5,0,0,676,0,1,0);
INSERT INTO "entries" VALUES('FNLXX','a2a73ac7652c','p1',5,800,1,0,0,800,0,1,0);
INSERT INTO "entries" VALUES('FNLXX','a2a73ac7652c','p7',6,769,2,0,0,769,0,1,0);
INSERT INTO "entries" VALUES('FNLXX','e8e57589a82b','p9',0,738,3,0,0,738,0,1,0);
INSERT INTO "entries" VALUES('FNLXX','e8e57589a82b','p10',1,707,4,0,0,707,0,1,0);
INSERT INTO "entries" VALUES('FNLXX','e8e57589a82b','p13',2,645,6,0,0,645,0,1,0);
INSERT INTO "entries" VALUES('FNLXX','e8e57589a82b','p3',3,815,7,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('FNLXX','e8e57589a82b','p8',4,769,2,0,0,769,0,1,0);
INSERT INTO "entries" VALUES('FNLXX','e8e57589a82b','p12',5,676,5,0,0,676,0,1,0);
INSERT INTO "entries" VALUES('FNLXX','e8e57589a82b','p5',6,0,0,0,0,NULL,0,3,0);
INSERT INTO "entries" VALUES('FNLXX','e8e57589a82b','p2',7,800,1,0,0,800,0,1,0);
INSERT INTO "entries" VALUES('FNLXX','6d21a185cc8e','p1',0,800,1,0,0,800,0,2,0);
INSERT INTO "entries" VALUES('FNLXX','6d21a185cc8e','p14',1,707,4,0,0,707,0,2,0);
INSERT INTO "entries" VALUES('FNLXX','6d21a185cc8e','p4',2,815,6,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('FNLXX','6d21a185cc8e','p15',3,676,5,0,0,676,0,2,0);
INSERT INTO "entries" VALUES('FNLXX','6d21a185cc8e','p6',4,0,0,0,0,NULL,0,6,0);
INSERT INTO "entries" VALUES('FNLXX','6d21a185cc8e','p7',5,769,2,0,0,769,0,2,0);
INSERT INTO "entries" VALUES('FNLXX','6d21a185cc8e','p11',6,738,3,0,0,738,0,2,0);
INSERT INTO "entries" VALUES('FNLXX','cbd36bc15385','p9',0,738,3,0,0,738,0,2,0);
INSERT INTO "entries" VALUES('FNLXX','cbd36bc15385','p10',1,707,4,0,0,707,0,2,0);
INSERT INTO "entries" VALUES('FNLXX','cbd36bc15385','p2',2,800,1,0,0,800,0,2,0);
INSERT INTO "entries" VALUES('FNLXX','cbd36bc15385','p3',3,815,7,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('FNLXX','cbd36bc15385','p13',4,645,6,0,0,645,0,2,0);
INSERT INTO "entries" VALUES('FNLXX','cbd36bc15385','p5',5,0,0,0,0,NULL,0,6,0);
INSERT INTO "entries" VALUES('FNLXX','cbd36bc15385','p12',6,676,5,0,0,676,0,2,0);
INSERT INTO "entries" VALUES('FNLXX','cbd36bc15385','p8',7,769,2,0,0,769,0,2,0);
INSERT INTO "entries" VALUES('FNLXX','31b1976699cc','p10',0,769,2,0,0,769,0,0,0);
INSERT INTO "entries" VALUES('FNLXX','31b1976699cc','p12',1,738,3,0,0,738,0,0,0);
INSERT INTO "entries" VALUES('FNLXX','31b1976699cc','p9',2,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('FNLXX','31b1976699cc','p6',3,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('FNLXX','31b1976699cc','p5',4,815,5,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('FNLXX','31b1976699cc','p13',5,707,4,0,0,707,0,0,0);
INSERT INTO "entries" VALUES('PDMXX','b610f9270f4e','p14',0,676,5,0,0,676,0,1,0);
INSERT INTO "entries" VALUES('PDMXX','b610f9270f4e','p13',1,707,4,0,0,707,0,1,0);
INSERT INTO "entries" VALUES('PDMXX','b610f9270f4e','p1',2,800,1,0,0,800,0,1,0);
INSERT INTO "entries" VALUES('PDMXX','b610f9270f4e','p4',3,815,6,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('PDMXX','b610f9270f4e','p6',4,0,0,0,0,NULL,0,3,0);
INSERT INTO "entries" VALUES('PDMXX','b610f9270f4e','p11',5,738,3,0,0,738,0,1,0);
INSERT INTO "entries" VALUES('PDMXX','b610f9270f4e','p7',6,769,2,0,0,769,0,1,0);
INSERT INTO "entries" VALUES('PDMXX','a64806839eb9','p12',0,676,5,0,0,676,0,1,0);
INSERT INTO "entries" VALUES('PDMXX','a64806839eb9','p10',1,707,4,0,0,707,0,1,0);
INSERT INTO "entries" VALUES('PDMXX','a64806839eb9','p2',2,800,1,0,0,800,0,1,0);
INSERT INTO "entries" VALUES('PDMXX','a64806839eb9','p3',3,815,6,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('PDMXX','a64806839eb9','p8',4,769,2,0,0,769,0,1,0);
INSERT INTO "entries" VALUES('PDMXX','a64806839eb9','p5',5,0,0,0,0,NULL,0,3,0);
INSERT INTO "entries" VALUES('PDMXX','a64806839eb9','p9',6,738,3,0,0,738,0,1,0);
INSERT INTO "entries" VALUES('PDMXX','91eb5d5f576c','p13',0,707,4,0,0,707,0,1,0);
INSERT INTO "entries" VALUES('PDMXX','91eb5d5f576c','p14',1,676,5,0,0,676,0,1,0);
INSERT INTO "entries" VALUES('PDMXX','91eb5d5f576c','p1',2,800,1,0,0,800,0,1,0);
INSERT INTO "entries" VALUES('PDMXX','91eb5d5f576c','p4',3,815,6,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('PDMXX','91eb5d5f576c','p7',4,769,2,0,0,769,0,1,0);
INSERT INTO "entries" VALUES('PDMXX','91eb5d5f576c','p6',5,0,0,0,0,NULL,0,3,0);
INSERT INTO "entries" VALUES('PDMXX','91eb5d5f576c','p11',6,738,3,0,0,738,0,1,0);
INSERT INTO "entries" VALUES('PDMXX','3a188092b4d4','p9',0,738,3,0,0,738,0,1,0);
INSERT INTO "entries" VALUES('PDMXX','3a188092b4d4','p10',1,707,4,0,0,707,0,1,0);
INSERT INTO "entries" VALUES('PDMXX','3a188092b4d4','p8',2,769,2,0,0,769,0,1,0);
INSERT INTO "entries" VALUES('PDMXX','3a188092b4d4','p5',3,0,0,0,0,NULL,0,3,0);
INSERT INTO "entries" VALUES('PDMXX','3a188092b4d4','p12',4,676,5,0,0,676,0,1,0);
INSERT INTO "entries" VALUES('PDMXX','3a188092b4d4','p3',5,815,6,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('PDMXX','3a188092b4d4','p2',6,800,1,0,0,800,0,1,0);
INSERT INTO "entries" VALUES('PDMXX','257e65b675cd','p6',0,0,0,0,0,NULL,0,6,0);
INSERT INTO "entries" VALUES('PDMXX','257e65b675cd','p11',1,738,3,0,0,738,0,2,0);
INSERT INTO "entries" VALUES('PDMXX','257e65b675cd','p4',2,815,6,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('PDMXX','257e65b675cd','p14',3,676,5,0,0,676,0,2,0);
INSERT INTO "entries" VALUES('PDMXX','257e65b675cd','p7',4,769,2,0,0,769,0,2,0);
INSERT INTO "entries" VALUES('PDMXX','257e65b675cd','p13',5,707,4,0,0,707,0,2,0);
INSERT INTO "entries" VALUES('PDMXX','257e65b675cd','p1',6,800,1,0,0,800,0,2,0);
INSERT INTO "entries" VALUES('PDMXX','28dd2adf559a','p8',0,769,2,0,0,769,0,2,0);
INSERT INTO "entries" VALUES('PDMXX','28dd2adf559a','p12',1,676,5,0,0,676,0,2,0);
INSERT INTO "entries" VALUES('PDMXX','28dd2adf559a','p10',2,707,4,0,0,707,0,2,0);
INSERT INTO "entries" VALUES('PDMXX','28dd2adf559a','p3',3,815,6,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('PDMXX','28dd2adf559a','p5',4,0,0,0,0,NULL,0,6,0);
INSERT INTO "entries" VALUES('PDMXX','28dd2adf559a','p2',5,800,1,0,0,800,0,2,0);
INSERT INTO "entries" VALUES('PDMXX','28dd2adf559a','p9',6,738,3,0,0,738,0,2,0);
INSERT INTO "entries" VALUES('PDMXX','2880be6c6fe9','p14',0,707,4,0,0,707,0,0,0);
INSERT INTO "entries" VALUES('PDMXX','2880be6c6fe9','p13',1,738,3,0,0,738,0,0,0);
INSERT INTO "entries" VALUES('PDMXX','2880be6c6fe9','p6',2,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('PDMXX','2880be6c6fe9','p10',3,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('PDMXX','2880be6c6fe9','p5',4,815,5,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('PDMXX','2880be6c6fe9','p12',5,769,2,0,0,769,0,0,0);
INSERT INTO "entries" VALUES('PDMXX','810d4bcb6b22','p6',0,815,4,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('PDMXX','810d4bcb6b22','p12',1,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('PDMXX','810d4bcb6b22','p14',2,738,3,0,0,738,0,0,0);
INSERT INTO "entries" VALUES('PDMXX','810d4bcb6b22','p10',3,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('PDMXX','810d4bcb6b22','p13',4,769,2,0,0,769,0,0,0);
INSERT INTO "entries" VALUES('PDMXX','b9b810b8fe22','p12',0,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('PDMXX','b9b810b8fe22','p14',1,769,2,0,0,769,0,0,0);
INSERT INTO "entries" VALUES('PDMXX','b9b810b8fe22','p10',2,815,3,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('PDMXX','b9b810b8fe22','p13',3,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('PDMXX','947822a608bf','p13',0,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('PDMXX','947822a608bf','p14',1,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('PDMXX','947822a608bf','p12',2,815,2,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','91b72265b1f5','p1',0,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','91b72265b1f5','p2',1,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','91b72265b1f5','p3',2,815,5,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','91b72265b1f5','p4',3,769,2,0,0,769,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','91b72265b1f5','p5',4,738,3,0,0,738,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','91b72265b1f5','p6',5,707,4,0,0,707,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','068305b6e6e3','p1',0,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','068305b6e6e3','p2',1,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','068305b6e6e3','p3',2,815,5,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','068305b6e6e3','p4',3,769,2,0,0,769,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','068305b6e6e3','p5',4,738,3,0,0,738,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','068305b6e6e3','p6',5,707,4,0,0,707,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','a11d2f978d87','p1',0,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','a11d2f978d87','p2',1,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','a11d2f978d87','p4',2,815,4,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','a11d2f978d87','p5',3,769,2,0,0,769,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','a11d2f978d87','p6',4,738,3,0,0,738,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','aa2c6a107b75','p1',0,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','aa2c6a107b75','p2',1,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','aa2c6a107b75','p4',2,815,4,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','aa2c6a107b75','p5',3,769,2,0,0,769,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','aa2c6a107b75','p6',4,738,3,0,0,738,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','d92ab410d93c','p1',0,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','d92ab410d93c','p2',1,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','d92ab410d93c','p5',2,815,3,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','d92ab410d93c','p6',3,769,2,0,0,769,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','8c49a8c24d42','p1',0,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','8c49a8c24d42','p2',1,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','8c49a8c24d42','p5',2,815,3,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','8c49a8c24d42','p6',3,769,2,0,0,769,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','8135f0e642f4','p1',0,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','8135f0e642f4','p2',1,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','8135f0e642f4','p6',2,815,2,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','3ac7cdf84404','p1',0,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','3ac7cdf84404','p2',1,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','3ac7cdf84404','p6',2,815,2,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','de3a154ed512','p1',0,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','de3a154ed512','p3',1,815,5,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','de3a154ed512','p4',2,769,2,0,0,769,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','de3a154ed512','p5',3,738,3,0,0,738,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','de3a154ed512','p6',4,707,4,0,0,707,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','de3a154ed512','p7',5,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','79497f1a355e','p1',0,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','79497f1a355e','p3',1,815,3,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','79497f1a355e','p6',2,769,2,0,0,769,0,0,0);
INSERT INTO "entries" VALUES('CLSSC','79497f1a355e','p7',3,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('WDHST','91b72265b1f5','p1',0,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('WDHST','91b72265b1f5','p2',1,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('WDHST','91b72265b1f5','p3',2,815,4,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('WDHST','91b72265b1f5','p4',3,769,2,0,0,769,0,0,0);
INSERT INTO "entries" VALUES('WDHST','91b72265b1f5','p5',4,738,3,0,0,738,0,0,0);
INSERT INTO "entries" VALUES('WDHST','f1fd9755d4c1','p1',0,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('WDHST','f1fd9755d4c1','p2',1,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('WDHST','f1fd9755d4c1','p4',2,815,3,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('WDHST','f1fd9755d4c1','p5',3,769,2,0,0,769,0,0,0);
INSERT INTO "entries" VALUES('WDHST','7019c381e88f','p1',0,800,1,0,0,800,0,0,0);
INSERT INTO "entries" VALUES('WDHST','7019c381e88f','p2',1,0,0,0,0,NULL,0,0,0);
INSERT INTO "entries" VALUES('WDHST','7019c381e88f','p5',2,815,2,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('HTSXX','7ce418072e8c','p2',0,815,4,0,0,815,0,0,0);
INSERT INTO "entries" VALUES('HTSXX','7ce418072e8c','p1',1,800,1,0,0,800,0,1,0);
INSERT INTO "entries" VALUES('HTSXX','7ce418072e8c','p5',2,738,3,0,0,738,0,1,0);
INSERT INTO "entries" VALUES('HTSXX','7ce418072e8c','p3',3,0,0,0,0,NULL,0,3,0);
INSERT INTO "entries" VALUES('HTSXX','7ce418072e8c','p4',4,769,2,0,0,769,0,1,0);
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
INSERT INTO "games" VALUES('PDMXX',1,'2027-01-02 18:22:40.993674','party',NULL,'[["fastest_hand", "p14", 676], ["sneakiest_four", "p14", 800], ["narrowest_escape", "p1", 15]]','[]');
INSERT INTO "games" VALUES('CLSSC',1,'2027-01-02 18:22:41.022684','knockout',NULL,'[["fastest_hand", "p6", 707], ["sneakiest_four", "p2", 800], ["narrowest_escape", "p1", 15]]','[]');
INSERT INTO "games" VALUES('WDHST',1,'2027-01-02 18:22:41.054012','knockout',NULL,'[["fastest_hand", "p5", 738], ["sneakiest_four", "p2", 800], ["narrowest_escape", "p1", 15]]','[]');
CREATE TABLE guests (
	room TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	seniority INTEGER, id TEXT, name TEXT, pig INTEGER, named_by TEXT, wins INTEGER DEFAULT '0' NOT NULL, in_line BOOLEAN DEFAULT 0 NOT NULL, typed_name TEXT, helped BOOLEAN DEFAULT 0 NOT NULL, first_id TEXT DEFAULT '' NOT NULL, link TEXT DEFAULT '' NOT NULL, team INTEGER, 
	CONSTRAINT pk_guests PRIMARY KEY (room, token_hash), 
	CONSTRAINT fk_guests_rooms FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "guests" VALUES('FNLXX','token 15',0,'left',NULL,'p15','Guest 15',14,NULL,0,0,NULL,0,'','',0);
INSERT INTO "guests" VALUES('FNLXX','token 14',1,'removed',NULL,'p14','Guest 14',13,NULL,0,0,NULL,0,'','',1);
INSERT INTO "guests" VALUES('CLSSC','token 3',0,'removed',NULL,'p3','Guest 3',2,NULL,0,0,NULL,0,'','',NULL);
INSERT INTO "guests" VALUES('CLSSC','the watcher',1,'watching',NULL,NULL,NULL,NULL,NULL,0,0,NULL,0,'','',NULL);
INSERT INTO "guests" VALUES('WDHST','token 1',0,'owed',1,'p1','Guest 1',0,NULL,1,0,NULL,0,'','',NULL);
INSERT INTO "guests" VALUES('HTSXX','token 4',0,'left',NULL,'p4','Guest 4',3,NULL,0,0,NULL,0,'','',NULL);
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
INSERT INTO "places" VALUES('PDMXX',1,0,'p13','p13','Guest 13',12,0,1,1,4,'',1,707,'final',0,0,NULL);
INSERT INTO "places" VALUES('PDMXX',1,1,'p14','p14','Guest 14',13,0,1,1,4,'',1,676,'final',0,0,NULL);
INSERT INTO "places" VALUES('PDMXX',1,2,'p12','p12','Guest 12',11,0,3,0,4,'',1,676,'final',0,0,NULL);
INSERT INTO "places" VALUES('PDMXX',1,3,'p10','p10','Guest 10',9,0,4,0,4,'',1,707,'final',0,0,NULL);
INSERT INTO "places" VALUES('PDMXX',1,4,'p6','p6','Guest 6',5,0,5,0,12,'',3,800,'final',0,0,NULL);
INSERT INTO "places" VALUES('PDMXX',1,5,'p5','p5','Guest 5',4,0,6,0,12,'',3,815,'final',0,0,NULL);
INSERT INTO "places" VALUES('PDMXX',1,6,'p1','p1','Guest 1',0,0,7,0,4,'',0,800,NULL,0,0,NULL);
INSERT INTO "places" VALUES('PDMXX',1,7,'p2','p2','Guest 2',1,0,7,0,4,'',0,800,NULL,0,0,NULL);
INSERT INTO "places" VALUES('PDMXX',1,8,'p7','p7','Guest 7',6,0,7,0,4,'',0,769,NULL,0,0,NULL);
INSERT INTO "places" VALUES('PDMXX',1,9,'p8','p8','Guest 8',7,0,7,0,4,'',0,769,NULL,0,0,NULL);
INSERT INTO "places" VALUES('PDMXX',1,10,'p9','p9','Guest 9',8,0,7,0,4,'',0,738,NULL,0,0,NULL);
INSERT INTO "places" VALUES('PDMXX',1,11,'p11','p11','Guest 11',10,0,7,0,4,'',0,738,NULL,0,0,NULL);
INSERT INTO "places" VALUES('PDMXX',1,12,'p3','p3','Guest 3',2,0,13,0,0,'',0,815,NULL,0,0,NULL);
INSERT INTO "places" VALUES('PDMXX',1,13,'p4','p4','Guest 4',3,0,13,0,0,'',0,815,NULL,0,0,NULL);
INSERT INTO "places" VALUES('CLSSC',1,0,'p1','p1','Guest 1',0,0,1,1,0,'',0,800,NULL,0,0,NULL);
INSERT INTO "places" VALUES('CLSSC',1,1,'p2','p2','Guest 2',1,0,1,1,0,'',8,NULL,NULL,0,0,NULL);
INSERT INTO "places" VALUES('CLSSC',1,2,'p6','p6','Guest 6',5,0,3,0,0,'NO',0,707,NULL,0,0,NULL);
INSERT INTO "places" VALUES('CLSSC',1,3,'p5','p5','Guest 5',4,0,4,0,0,'NO',0,738,NULL,0,0,NULL);
INSERT INTO "places" VALUES('CLSSC',1,4,'p4','p4','Guest 4',3,0,5,0,0,'NO',0,769,NULL,0,0,NULL);
INSERT INTO "places" VALUES('CLSSC',1,5,'p3','p3','Guest 3',2,0,6,0,0,'NO',0,815,NULL,1,0,NULL);
INSERT INTO "places" VALUES('WDHST',1,0,'p1','p1','Guest 1',0,0,1,1,0,'',0,800,NULL,0,0,NULL);
INSERT INTO "places" VALUES('WDHST',1,1,'p2','p2','Guest 2',1,0,1,1,0,'',3,NULL,NULL,0,0,NULL);
INSERT INTO "places" VALUES('WDHST',1,2,'p5','p5','Guest 5',4,0,3,0,0,'',0,738,NULL,0,0,NULL);
INSERT INTO "places" VALUES('WDHST',1,3,'p4','p4','Guest 4',3,0,4,0,0,'',0,769,NULL,0,0,NULL);
INSERT INTO "places" VALUES('WDHST',1,4,'p3','p3','Guest 3',2,0,5,0,0,'',0,815,NULL,0,0,NULL);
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
INSERT INTO "players" VALUES('FNLXX','p1',0,'Guest 1',0,1,'token 1',NULL,0,0,'waiting',0,'',0,0,NULL,NULL,'','',0,0);
INSERT INTO "players" VALUES('FNLXX','p2',1,'Guest 2',1,2,'token 2',NULL,0,0,'waiting',0,'',0,0,NULL,NULL,'','',0,1);
INSERT INTO "players" VALUES('FNLXX','p3',2,'Guest 3',2,3,'token 3',NULL,0,0,'waiting',0,'',0,0,NULL,NULL,'','',0,0);
INSERT INTO "players" VALUES('FNLXX','p4',3,'Guest 4',3,4,'token 4',NULL,0,0,'waiting',0,'',0,0,NULL,NULL,'','',0,1);
INSERT INTO "players" VALUES('FNLXX','p5',4,'Guest 5',4,5,'token 5',NULL,0,0,'out',0,'',0,0,NULL,NULL,'','',0,0);
INSERT INTO "players" VALUES('FNLXX','p6',5,'Guest 6',5,6,'token 6',NULL,0,0,'playing',1,'',0,0,NULL,NULL,'','',0,1);
INSERT INTO "players" VALUES('FNLXX','p7',6,'Guest 7',6,7,'token 7',NULL,0,0,'waiting',0,'',0,0,NULL,NULL,'','',0,0);
INSERT INTO "players" VALUES('FNLXX','p8',7,'Guest 8',7,8,'token 8',NULL,0,0,'waiting',0,'',0,0,NULL,NULL,'','',0,1);
INSERT INTO "players" VALUES('FNLXX','p9',8,'Guest 9',8,9,'token 9',NULL,0,0,'playing',1,'',0,0,NULL,NULL,'','',0,0);
INSERT INTO "players" VALUES('FNLXX','p10',9,'Guest 10',9,10,'token 10',NULL,0,0,'playing',1,'',0,0,NULL,NULL,'','',0,1);
INSERT INTO "players" VALUES('FNLXX','p11',10,'Guest 11',10,11,'token 11',NULL,0,0,'waiting',0,'',0,0,NULL,NULL,'','',0,0);
INSERT INTO "players" VALUES('FNLXX','p12',11,'Guest 12',11,12,'token 12',NULL,0,0,'playing',1,'',0,0,NULL,NULL,'','',0,1);
INSERT INTO "players" VALUES('FNLXX','p13',12,'Guest 13',12,13,'token 13',NULL,0,0,'playing',1,'',0,0,NULL,NULL,'','',0,0);
INSERT INTO "players" VALUES('FNLXX','p14',13,'Guest 14',13,14,NULL,NULL,0,0,'waiting',0,'',0,1,NULL,NULL,'','',0,1);
INSERT INTO "players" VALUES('FNLXX','p15',14,'Guest 15',14,15,NULL,NULL,0,0,'waiting',0,'',0,1,NULL,NULL,'','',0,0);
INSERT INTO "players" VALUES('PDMXX','p1',0,'Guest 1',0,1,'token 1',NULL,0,0,'waiting',0,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('PDMXX','p2',1,'Guest 2',1,2,'token 2',NULL,0,0,'waiting',0,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('PDMXX','p3',2,'Guest 3',2,3,'token 3',NULL,0,0,'waiting',0,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('PDMXX','p4',3,'Guest 4',3,4,'token 4',NULL,0,0,'waiting',0,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('PDMXX','p5',4,'Guest 5',4,5,'token 5',NULL,0,0,'out',0,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('PDMXX','p6',5,'Guest 6',5,6,'token 6',NULL,0,0,'out',0,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('PDMXX','p7',6,'Guest 7',6,7,'token 7',NULL,0,0,'waiting',0,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('PDMXX','p8',7,'Guest 8',7,8,'token 8',NULL,0,0,'waiting',0,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('PDMXX','p9',8,'Guest 9',8,9,'token 9',NULL,0,0,'waiting',0,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('PDMXX','p10',9,'Guest 10',9,10,'token 10',NULL,0,0,'out',0,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('PDMXX','p11',10,'Guest 11',10,11,'token 11',NULL,0,0,'waiting',0,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('PDMXX','p12',11,'Guest 12',11,12,'token 12',NULL,0,0,'out',0,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('PDMXX','p13',12,'Guest 13',12,13,'token 13',NULL,0,1,'playing',1,'',1,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('PDMXX','p14',13,'Guest 14',13,14,'token 14',NULL,0,1,'playing',1,'',1,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('CLSSC','p1',0,'Guest 1',0,1,'token 1',NULL,0,1,'playing',2,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('CLSSC','p3',1,'Guest 3',2,3,NULL,NULL,0,0,'out',0,'NO',0,1,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('CLSSC','p4',2,'Guest 4',3,4,NULL,NULL,0,0,'out',2,'',0,1,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('CLSSC','p5',3,'Guest 5',4,5,'token 5',NULL,0,0,'out',2,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('CLSSC','p6',4,'Guest 6',5,6,'token 6',NULL,0,0,'playing',2,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('CLSSC','p7',5,'Guest 2 again',1,7,'token 2',NULL,0,1,'playing',2,'',0,0,NULL,NULL,'p2','8fd6a6a78f5857d7ba1cfe9033bffeec86da2ba6a4bd60a6f833209d9d3e390d',0,NULL);
INSERT INTO "players" VALUES('CLSSC','p8',6,'Guest 4',3,8,'token 4',NULL,0,0,'waiting',0,'',0,0,NULL,NULL,'p4','',0,NULL);
INSERT INTO "players" VALUES('WDHST','p1',0,'Guest 1',0,1,NULL,NULL,0,1,'out',1,'',1,1,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('WDHST','p2',1,'Guest 2',1,2,'token 2',NULL,0,1,'playing',1,'',1,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('WDHST','p3',2,'Guest 3',2,3,'token 3',NULL,0,0,'out',0,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('WDHST','p4',3,'Guest 4',3,4,'token 4',NULL,0,0,'out',0,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('WDHST','p5',4,'Guest 5',4,5,'token 6',NULL,0,0,'out',0,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('WDHST','p6',5,'Other',0,6,'token 5',NULL,0,0,'waiting',0,'',0,0,NULL,NULL,'p5-','',0,NULL);
INSERT INTO "players" VALUES('HTSXX','p1',0,'Guest 1',0,1,'token 1',NULL,0,0,'playing',1,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('HTSXX','p2',1,'Guest 2',1,2,'token 2',NULL,0,0,'playing',1,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('HTSXX','p3',2,'Guest 3',2,3,'token 3',NULL,0,0,'out',1,'',0,0,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('HTSXX','p4',3,'Guest 4',3,4,NULL,NULL,0,0,'playing',1,'',0,1,NULL,NULL,'','',0,NULL);
INSERT INTO "players" VALUES('HTSXX','p5',4,'Guest 5',4,5,'token 5',NULL,0,0,'playing',1,'',0,0,NULL,NULL,'','',0,NULL);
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
INSERT INTO "rooms" VALUES('FNLXX',1,'2027-01-02 18:22:40.959502','countdown',NULL,1,0,15,'{"variant": "spoons", "word": "PIG", "passing": "flow", "deck": "short", "keep_passing": true, "false_grab": "freeze", "pace_s": 6, "ending": "last_two", "race": "screen", "format": "party", "heats": 1, "catch_up": false, "names": "typed", "finale": "knockout", "title": "", "teams": ["Reds", "Blues"], "twists": []}','the organiser','en',NULL,'{"heats": 1, "heat": 2, "tables": [], "unranked": [], "twists": []}','');
INSERT INTO "rooms" VALUES('PDMXX',1,'2027-01-02 18:22:40.993674','over',NULL,1,0,14,'{"variant": "spoons", "word": "PIG", "passing": "flow", "deck": "short", "keep_passing": true, "false_grab": "freeze", "pace_s": 6, "ending": "last_two", "race": "screen", "format": "party", "heats": 1, "catch_up": false, "names": "typed", "finale": "knockout", "title": "", "teams": [], "twists": []}',NULL,'en',NULL,'{"heats": 1, "heat": 2, "tables": [], "unranked": [], "twists": []}','');
INSERT INTO "rooms" VALUES('CLSSC',1,'2027-01-02 18:22:41.032748','countdown',NULL,2,1,8,'{"variant": "spoons", "word": "NO", "passing": "flow", "deck": "short", "keep_passing": true, "false_grab": "freeze", "pace_s": 6, "ending": "last_two", "race": "screen", "format": "knockout", "heats": 4, "catch_up": false, "names": "typed", "finale": "knockout", "title": "", "teams": [], "twists": ["joker"]}',NULL,'en',NULL,NULL,'');
INSERT INTO "rooms" VALUES('WDHST',1,'2027-01-02 18:22:41.056715','over',NULL,1,0,6,'{"variant": "spoons", "word": "", "passing": "flow", "deck": "short", "keep_passing": true, "false_grab": "freeze", "pace_s": 6, "ending": "last_two", "race": "screen", "format": "knockout", "heats": 4, "catch_up": false, "names": "typed", "finale": "knockout", "title": "", "teams": [], "twists": []}',NULL,'en',NULL,NULL,'');
INSERT INTO "rooms" VALUES('HTSXX',1,'2027-01-02 18:22:41.078410','countdown',NULL,1,0,5,'{"variant": "spoons", "word": "PIG", "passing": "flow", "deck": "short", "keep_passing": true, "false_grab": "freeze", "pace_s": 6, "ending": "last_two", "race": "screen", "format": "party", "heats": 2, "catch_up": false, "names": "typed", "finale": "top_table", "title": "", "teams": [], "twists": []}',NULL,'en',NULL,'{"heats": 2, "heat": 1, "tables": [[["p1", "p2", "p3", "p4", "p5"], 1]], "unranked": [], "twists": []}','');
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
INSERT INTO "rounds" VALUES('FNLXX','966b48beab13',1,1,'p4','slowest',0,'p6','3','[]',0,'[["p6", 1], ["p15", 0], ["p14", 1], ["p11", 0], ["p7", 0], ["p4", 1], ["p1", 0]]');
INSERT INTO "rounds" VALUES('FNLXX','e198f06c144a',1,1,'p3','slowest',0,'p5','3','[]',0,'[["p13", 0], ["p12", 1], ["p10", 1], ["p9", 0], ["p3", 0], ["p5", 0], ["p2", 1], ["p8", 1]]');
INSERT INTO "rounds" VALUES('FNLXX','a2a73ac7652c',1,2,'p4','slowest',0,'p6','3','[]',0,'[["p6", 1], ["p4", 1], ["p14", 1], ["p11", 0], ["p15", 0], ["p1", 0], ["p7", 0]]');
INSERT INTO "rounds" VALUES('FNLXX','e8e57589a82b',1,2,'p3','slowest',0,'p5','3','[]',0,'[["p9", 0], ["p10", 1], ["p13", 0], ["p3", 0], ["p8", 1], ["p12", 1], ["p5", 0], ["p2", 1]]');
INSERT INTO "rounds" VALUES('FNLXX','6d21a185cc8e',1,3,'p4','slowest',0,'p6','3','[]',0,'[["p1", 0], ["p14", 1], ["p4", 1], ["p15", 0], ["p6", 1], ["p7", 0], ["p11", 0]]');
INSERT INTO "rounds" VALUES('FNLXX','cbd36bc15385',1,3,'p3','slowest',0,'p5','3','[]',0,'[["p9", 0], ["p10", 1], ["p2", 1], ["p3", 0], ["p13", 0], ["p5", 0], ["p12", 1], ["p8", 1]]');
INSERT INTO "rounds" VALUES('FNLXX','31b1976699cc',1,4,'p5','slowest',1,'p9','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('PDMXX','b610f9270f4e',1,1,'p4','slowest',0,'p6','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('PDMXX','a64806839eb9',1,1,'p3','slowest',0,'p5','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('PDMXX','91eb5d5f576c',1,2,'p4','slowest',0,'p6','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('PDMXX','3a188092b4d4',1,2,'p3','slowest',0,'p5','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('PDMXX','257e65b675cd',1,3,'p4','slowest',0,'p6','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('PDMXX','28dd2adf559a',1,3,'p3','slowest',0,'p5','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('PDMXX','2880be6c6fe9',1,4,'p5','slowest',1,'p10','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('PDMXX','810d4bcb6b22',1,5,'p6','slowest',1,'p12','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('PDMXX','b9b810b8fe22',1,6,'p10','slowest',1,'p13','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('PDMXX','947822a608bf',1,7,'p12','slowest',1,'p14','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('CLSSC','91b72265b1f5',1,1,'p3','slowest',0,'p2','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('CLSSC','068305b6e6e3',1,2,'p3','slowest',1,'p2','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('CLSSC','a11d2f978d87',1,3,'p4','slowest',0,'p2','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('CLSSC','aa2c6a107b75',1,4,'p4','slowest',1,'p2','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('CLSSC','d92ab410d93c',1,5,'p5','slowest',0,'p2','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('CLSSC','8c49a8c24d42',1,6,'p5','slowest',1,'p2','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('CLSSC','8135f0e642f4',1,7,'p6','slowest',0,'p2','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('CLSSC','3ac7cdf84404',1,8,'p6','slowest',1,'p2','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('CLSSC','de3a154ed512',2,1,'p3','slowest',0,'p7','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('CLSSC','79497f1a355e',2,2,'p3','slowest',1,'p7','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('WDHST','91b72265b1f5',1,1,'p3','slowest',1,'p2','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('WDHST','f1fd9755d4c1',1,2,'p4','slowest',1,'p2','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('WDHST','7019c381e88f',1,3,'p5','slowest',1,'p2','3','[]',0,'[]');
INSERT INTO "rounds" VALUES('HTSXX','7ce418072e8c',1,1,'p2','slowest',0,'p3','3','[]',0,'[]');
CREATE INDEX ix_rooms_used_at ON rooms (used_at);
CREATE INDEX ix_rounds_room_game ON rounds (room, game);
CREATE INDEX ix_places_room_won ON places (room, won);
COMMIT;
