BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE boards (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	subject_id INTEGER NOT NULL, 
	channel_id INTEGER NOT NULL, 
	message_id INTEGER NOT NULL, 
	changes INTEGER NOT NULL, 
	resting_until DATETIME NOT NULL, 
	CONSTRAINT uq_boards_kind_subject_id_channel_id UNIQUE (kind, subject_id, channel_id)
);
INSERT INTO "boards" VALUES(1,1000000000000000001,'endurance',1,1000000000000000001,1323802884407558159,3,'2025-01-01 00:00:07.786247');
INSERT INTO "boards" VALUES(2,1000000000000000001,'survival',1,1000000000000000003,1323802887607812154,14,'2025-01-01 00:00:08.581614');
CREATE TABLE dm_channels (
	user_id INTEGER NOT NULL, 
	channel_id INTEGER NOT NULL, 
	CONSTRAINT pk_dm_channels PRIMARY KEY (user_id)
);
INSERT INTO "dm_channels" VALUES(1000000000000000004,1000000000002097156);
INSERT INTO "dm_channels" VALUES(1000000000000000005,1000000000002097157);
INSERT INTO "dm_channels" VALUES(1000000000000000006,1000000000002097158);
INSERT INTO "dm_channels" VALUES(1000000000000000007,1000000000002097159);
CREATE TABLE endurance_decisions (
	id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	steward_id INTEGER, 
	action TEXT NOT NULL, 
	"before" TEXT NOT NULL, 
	"after" TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	made_at DATETIME NOT NULL, 
	CONSTRAINT pk_endurance_decisions PRIMARY KEY (id), 
	CONSTRAINT fk_endurance_decisions_run_id FOREIGN KEY(run_id) REFERENCES endurance_runs (id) ON DELETE CASCADE
);
INSERT INTO "endurance_decisions" VALUES(1,1,1000000000000000004,'disqualified','','','Took a short cut','2025-01-01 00:00:03.193735');
CREATE TABLE endurance_events (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id INTEGER NOT NULL, 
	channel_id INTEGER NOT NULL, 
	host_id INTEGER, 
	name TEXT NOT NULL, 
	full_legs BOOLEAN NOT NULL, 
	rp_required BOOLEAN NOT NULL, 
	kin_per_player INTEGER NOT NULL, 
	hints BOOLEAN NOT NULL, 
	salt BLOB, 
	closes_at DATETIME, 
	alarm_at DATETIME, 
	closed_at DATETIME
);
INSERT INTO "endurance_events" VALUES(1,1000000000000000001,1000000000000000001,1000000000000000004,'Midwinter Run',0,1,5,1,X'8FE3886383D7BF7F8E149E0986A498587CB50C1F0D917F3F2C452B479350F770',NULL,NULL,NULL);
INSERT INTO "endurance_events" VALUES(2,1000000000000000002,1000000000000000002,1000000000000000004,'Midwinter Run',0,1,5,1,X'2461CE244723B01121E1BACF695420A134A7CD07B210D4484F49D005A84BEAB4',NULL,NULL,NULL);
CREATE TABLE endurance_posts (
	run_id INTEGER NOT NULL, 
	roll INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT pk_endurance_posts PRIMARY KEY (run_id, roll), 
	CONSTRAINT fk_endurance_posts_run_id FOREIGN KEY(run_id) REFERENCES endurance_runs (id) ON DELETE CASCADE
);
INSERT INTO "endurance_posts" VALUES(2,1,'Ash sets off at a trot.');
CREATE TABLE endurance_runs (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id INTEGER NOT NULL, 
	event_id INTEGER NOT NULL, 
	tribe_id INTEGER NOT NULL, 
	person TEXT NOT NULL, 
	player_id INTEGER, 
	player TEXT NOT NULL, 
	kin TEXT NOT NULL, 
	kin_key TEXT NOT NULL, 
	"key" BLOB NOT NULL, 
	opening_nonce INTEGER NOT NULL, 
	disqualified BOOLEAN NOT NULL, 
	channel_id INTEGER NOT NULL, 
	log JSON NOT NULL, 
	posted JSON NOT NULL, 
	distance INTEGER NOT NULL, 
	exhaustion INTEGER NOT NULL, 
	risks INTEGER NOT NULL, 
	due TEXT NOT NULL, 
	skips INTEGER NOT NULL, 
	ended TEXT, 
	rounds INTEGER NOT NULL, 
	posts_owed INTEGER NOT NULL, 
	CONSTRAINT fk_endurance_runs_event_id FOREIGN KEY(event_id) REFERENCES endurance_events (id) ON DELETE CASCADE, 
	CONSTRAINT fk_endurance_runs_tribe_id FOREIGN KEY(tribe_id) REFERENCES endurance_tribes (id) ON DELETE CASCADE, 
	CONSTRAINT uq_endurance_runs_event_id_person_kin_key UNIQUE (event_id, person, kin_key)
);
INSERT INTO "endurance_runs" VALUES(1,1000000000000000001,1,1,'2624b2d3271842d288d5cf23',1000000000000000006,'bob','Birch','birch',X'C189BF901AB695DFE686A008567F3DBF2863A2F73A90050FF59694FE445B1867',1323802884411752464,1,1000000000000000001,'[["distance", [8, 10], 18, 0, false, 1323802884571136018], ["exhaustion", [11], 18, 11, false, 1323802884743102483], ["distance", [6, 10], 34, 11, false, 1323802884806017044], ["exhaustion", [18], 34, 29, false, 1323802884898291733], ["distance", [4, 8], 46, 29, false, 1323802884990566422], ["exhaustion", [19], 46, 48, false, 1323802885036703767], ["distance", [7, 7], 60, 48, false, 1323802885170921496], ["exhaustion", [6], 60, 54, false, 1323802885300944921], ["distance", [3, 1], 64, 54, false, 1323802885397413914], ["exhaustion", [4], 64, 58, false, 1323802885451939867], ["distance", [9, 2], 75, 58, false, 1323802885498077212], ["exhaustion", [14], 75, 72, false, 1323802885531631645], ["distance", [5, 3], 83, 72, false, 1323802885565186078], ["exhaustion", [9], 83, 81, false, 1323802885615517727], ["distance", [8, 2], 93, 81, false, 1323802885678432288], ["exhaustion", [10], 93, 91, false, 1323802885741346849], ["distance", [10, 9], 112, 91, false, 1323802885779095586], ["exhaustion", [7], 112, 98, false, 1323802885821038627], ["distance", [3, 2], 117, 98, false, 1323802885909119012], ["exhaustion", [12], 117, 110, false, 1323802886047531045], ["distance", [7, 3], 127, 110, false, 1323802886177554470], ["exhaustion", [9], 127, 119, false, 1323802886248857639], ["distance", [4, 3], 134, 119, false, 1323802886299189288], ["exhaustion", [5], 134, 124, false, 1323802886332743721]]','[]',134,124,4,'distance',0,'exhausted',24,2);
INSERT INTO "endurance_runs" VALUES(2,1000000000000000001,1,1,'8896964b58c449622f76f68b',1000000000000000005,'ann','Ash','ash',X'ED2E278AB8C1BE16C06061967C613AB34665EB58C9031131CCE2F0A0E31D7609',1323802886890586158,0,1000000000000000001,'[["distance", [1, 6], 7, 0, false, 1323802886991249457]]','[1]',7,0,4,'exhaustion',0,NULL,1,0);
INSERT INTO "endurance_runs" VALUES(3,1000000000000000002,2,2,'56beb72d770cf68a688dd8dd',1000000000000000004,'host','Hazel','hazel',X'42B6F16C6F4D1B73BAE5926388C8183CEF063B1E1FF4989DD8C4FB05E7FE6356',1323802887469400119,0,1000000000000000002,'[]','[]',0,0,2,'distance',0,NULL,0,0);
CREATE TABLE endurance_servers (
	guild_id INTEGER NOT NULL, 
	CONSTRAINT pk_endurance_servers PRIMARY KEY (guild_id)
);
INSERT INTO "endurance_servers" VALUES(1000000000000000001);
INSERT INTO "endurance_servers" VALUES(1000000000000000002);
CREATE TABLE endurance_tribes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	role_id INTEGER, 
	removed BOOLEAN NOT NULL, 
	CONSTRAINT uq_endurance_tribes_guild_id_name_key UNIQUE (guild_id, name_key)
);
INSERT INTO "endurance_tribes" VALUES(1,1000000000000000001,'River','river',NULL,0);
INSERT INTO "endurance_tribes" VALUES(2,1000000000000000002,'River','river',NULL,0);
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id INTEGER, 
	address INTEGER NOT NULL, 
	is_dm BOOLEAN NOT NULL, 
	host_id INTEGER, 
	about_id INTEGER, 
	kind TEXT NOT NULL, 
	payload TEXT NOT NULL, 
	nonce TEXT NOT NULL, 
	queued_at DATETIME NOT NULL, 
	due_at DATETIME, 
	attempts INTEGER NOT NULL, 
	pages_sent INTEGER NOT NULL, 
	obstacle TEXT
);
INSERT INTO "outbox" VALUES(31,1000000000000000001,1000000000000000003,0,1000000000000000004,NULL,'survival.turn_closed','{"game":{"game_id":1,"name":"The Forest","guild_name":"The Camp","turn":2},"scene":"","dead":["cy"]}','9adca5fb8965977ed1a4','2025-01-01 00:00:04.934533','2025-01-01 00:00:19.954485',0,0,NULL);
INSERT INTO "outbox" VALUES(32,1000000000000000001,1000000000000000003,0,1000000000000000004,1000000000000000007,'survival.reveal','{"game":{"game_id":1,"name":"The Forest","guild_name":"The Camp","turn":2},"player_name":"cy","died_turn":2,"won":false,"epitaph":"","record":{"format":1,"game":"survival","commitment":"3844b9bc40ac5a403dd0281a74d80d8b9ba304037b1934e1366cb0d3a4488bf0","key":"2f5aca7e6d42c5fd4c97a83b1a2a3766310711ff7a48cda420f3d8f68c274e90","dice":[{"index":0,"nonce":"1323802891592401007","sides":12,"value":5},{"index":1,"nonce":"1323802893203013775","sides":12,"value":9}],"sheet":{"name":"SecretCy","age":"30","description":"SecretLooks","gift":"SecretGift","strength":1,"finesse":0,"intellect":0,"charisma":0,"lunacy":0},"turns":[{"turn":1,"action":"SecretAction1OfCyEnd","lunacy":0,"die":5,"parts":[{"stats":["strength"],"difficulty":-3,"total":3,"outcome":"failure"}]},{"turn":2,"action":"SecretAction2OfCyEnd","lunacy":0,"die":9,"parts":[{"stats":["strength"],"difficulty":-3,"total":7,"outcome":"moderate"}]}]}}','2f85e43809f500836084','2025-01-01 00:00:04.934533','2025-01-01 00:00:04.934533',0,0,NULL);
INSERT INTO "outbox" VALUES(33,1000000000000000001,1000000000000000003,0,1000000000000000004,NULL,'survival.turn_opened','{"game":{"game_id":1,"name":"The Forest","guild_name":"The Camp","turn":3},"alive":2,"deadline":null}','975ed9918d34172775ab','2025-01-01 00:00:04.934533','2025-01-01 00:00:04.934533',0,0,NULL);
INSERT INTO "outbox" VALUES(34,1000000000000000001,1000000000000000005,1,1000000000000000004,NULL,'survival.result','{"game":{"game_id":1,"name":"The Forest","guild_name":"The Camp","turn":2},"result":{"turn":2,"action":"SecretAction2OfAnnEnd","die":1,"outcomes":[{"label":"","outcome":"failure"}],"narration":"SecretStory2Begins SecretStory2Ends"},"died":false,"won":false,"new_lunacy":null,"next_turn":3,"deadline":null}','89e851b200ae541e6561','2025-01-01 00:00:04.934533','2025-01-01 00:00:19.954485',0,0,NULL);
INSERT INTO "outbox" VALUES(35,1000000000000000001,1000000000000000006,1,1000000000000000004,NULL,'survival.result','{"game":{"game_id":1,"name":"The Forest","guild_name":"The Camp","turn":2},"result":{"turn":2,"action":"SecretAction2OfBobEnd","die":3,"outcomes":[{"label":"","outcome":"failure"}],"narration":"SecretStory2Begins SecretStory2Ends"},"died":false,"won":false,"new_lunacy":null,"next_turn":3,"deadline":null}','8aa7459dfcc9a3c04089','2025-01-01 00:00:04.934533','2025-01-01 00:00:19.954485',0,0,NULL);
INSERT INTO "outbox" VALUES(36,1000000000000000001,1000000000000000007,1,1000000000000000004,NULL,'survival.result','{"game":{"game_id":1,"name":"The Forest","guild_name":"The Camp","turn":2},"result":{"turn":2,"action":"SecretAction2OfCyEnd","die":9,"outcomes":[{"label":"","outcome":"moderate"}],"narration":"SecretStory2Begins SecretStory2Ends"},"died":true,"won":false,"new_lunacy":null,"next_turn":null,"deadline":null}','07bc3a7e2061e7c6523e','2025-01-01 00:00:04.934533','2025-01-01 00:00:19.954485',0,0,NULL);
CREATE TABLE removals (
	guild_id INTEGER NOT NULL, 
	purge_at DATETIME NOT NULL, 
	CONSTRAINT pk_removals PRIMARY KEY (guild_id)
);
CREATE TABLE survival_actions (
	character_id INTEGER NOT NULL, 
	turn INTEGER NOT NULL, 
	text TEXT, 
	parts TEXT NOT NULL, 
	picked_stats TEXT, 
	picked_difficulty INTEGER, 
	die INTEGER, 
	nonce INTEGER, 
	lunacy INTEGER, 
	narration TEXT NOT NULL, 
	CONSTRAINT pk_survival_actions PRIMARY KEY (character_id, turn), 
	CONSTRAINT fk_survival_actions_character_id FOREIGN KEY(character_id) REFERENCES survival_characters (id) ON DELETE CASCADE
);
INSERT INTO "survival_actions" VALUES(1,1,'SecretAction1OfAnnEnd','[{"stats":["strength"],"difficulty":-3,"label":""}]',NULL,NULL,6,1323802891592401007,0,'SecretStory1Begins SecretStory1Ends');
INSERT INTO "survival_actions" VALUES(2,1,'SecretAction1OfBobEnd','[{"stats":["strength"],"difficulty":-3,"label":""}]',NULL,NULL,4,1323802891592401007,0,'SecretStory1Begins SecretStory1Ends');
INSERT INTO "survival_actions" VALUES(3,1,'SecretAction1OfCyEnd','[{"stats":["strength"],"difficulty":-3,"label":""}]',NULL,NULL,5,1323802891592401007,0,'SecretStory1Begins SecretStory1Ends');
INSERT INTO "survival_actions" VALUES(1,2,'SecretAction2OfAnnEnd','[{"stats":["strength"],"difficulty":-3,"label":""}]',NULL,NULL,1,1323802893203013775,0,'SecretStory2Begins SecretStory2Ends');
INSERT INTO "survival_actions" VALUES(2,2,'SecretAction2OfBobEnd','[{"stats":["strength"],"difficulty":-3,"label":""}]',NULL,NULL,3,1323802893203013775,0,'SecretStory2Begins SecretStory2Ends');
INSERT INTO "survival_actions" VALUES(3,2,'SecretAction2OfCyEnd','[{"stats":["strength"],"difficulty":-3,"label":""}]',NULL,NULL,9,1323802893203013775,0,'SecretStory2Begins SecretStory2Ends');
INSERT INTO "survival_actions" VALUES(1,3,'SecretAction3OfAnnEnd','[]',NULL,NULL,NULL,NULL,NULL,'');
CREATE TABLE survival_characters (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	game_id INTEGER NOT NULL, 
	player_id INTEGER, 
	player_name TEXT NOT NULL, 
	status VARCHAR(20) NOT NULL, 
	sheet TEXT, 
	sheet_version INTEGER NOT NULL, 
	form TEXT, 
	lunacy INTEGER NOT NULL, 
	note TEXT NOT NULL, 
	"key" BLOB NOT NULL, 
	rolls INTEGER NOT NULL, 
	last_roll_turn INTEGER NOT NULL, 
	missed INTEGER NOT NULL, 
	leaving BOOLEAN NOT NULL, 
	doomed BOOLEAN NOT NULL, 
	killer_id INTEGER, 
	epitaph TEXT NOT NULL, 
	died_turn INTEGER, 
	revealed BOOLEAN NOT NULL, 
	CONSTRAINT fk_survival_characters_game_id FOREIGN KEY(game_id) REFERENCES survival_games (id) ON DELETE CASCADE, 
	CONSTRAINT uq_survival_characters_game_id_player_id UNIQUE (game_id, player_id)
);
INSERT INTO "survival_characters" VALUES(1,1,1000000000000000005,'ann','alive','{"name":"SecretAnn","age":"30","description":"SecretLooks","gift":"SecretGift","stats":{"strength":1,"finesse":0,"intellect":0,"charisma":0,"lunacy":0}}',1,NULL,0,'',X'A2DC00406F0D1F71B28C0B9975F8E4008277B6EE68673CB68940FF6AE1A49E8E',2,2,0,0,0,NULL,'',NULL,0);
INSERT INTO "survival_characters" VALUES(2,1,1000000000000000006,'bob','alive','{"name":"SecretBob","age":"30","description":"SecretLooks","gift":"SecretGift","stats":{"strength":1,"finesse":0,"intellect":0,"charisma":0,"lunacy":0}}',1,NULL,0,'',X'905E5466811C5C6CAE1D11543EC5A433119574BCE46A7BCB1FCC724CDF37F9B1',2,2,0,0,0,NULL,'',NULL,0);
INSERT INTO "survival_characters" VALUES(3,1,1000000000000000007,'cy','dead','{"name":"SecretCy","age":"30","description":"SecretLooks","gift":"SecretGift","stats":{"strength":1,"finesse":0,"intellect":0,"charisma":0,"lunacy":0}}',1,NULL,0,'',X'2F5ACA7E6D42C5FD4C97A83B1A2A3766310711FF7A48CDA420F3D8F68C274E90',2,2,0,0,1,NULL,'',2,1);
CREATE TABLE survival_drafts (
	character_id INTEGER NOT NULL, 
	message_id INTEGER NOT NULL, 
	turn INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT pk_survival_drafts PRIMARY KEY (character_id, message_id), 
	CONSTRAINT fk_survival_drafts_character_id FOREIGN KEY(character_id) REFERENCES survival_characters (id) ON DELETE CASCADE
);
INSERT INTO "survival_drafts" VALUES(2,1323802892338987135,2,'Is it raining?');
CREATE TABLE survival_former_gms (
	game_id INTEGER NOT NULL, 
	user_id INTEGER NOT NULL, 
	CONSTRAINT pk_survival_former_gms PRIMARY KEY (game_id, user_id), 
	CONSTRAINT fk_survival_former_gms_game_id FOREIGN KEY(game_id) REFERENCES survival_games (id) ON DELETE CASCADE
);
CREATE TABLE survival_games (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id INTEGER NOT NULL, 
	guild_name TEXT NOT NULL, 
	channel_id INTEGER NOT NULL, 
	live_channel_id INTEGER, 
	name TEXT NOT NULL, 
	max_players INTEGER NOT NULL, 
	phase VARCHAR(20) NOT NULL, 
	ending VARCHAR(20), 
	gm_id INTEGER, 
	gm_name TEXT NOT NULL, 
	heir_id INTEGER, 
	heir_name TEXT, 
	heir_at DATETIME, 
	turn INTEGER NOT NULL, 
	opened_by INTEGER NOT NULL, 
	scene TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	turn_hours INTEGER, 
	deadline DATETIME, 
	deadline_moves INTEGER NOT NULL, 
	paused_at DATETIME, 
	reminded BOOLEAN NOT NULL, 
	time_called BOOLEAN NOT NULL, 
	wake_at DATETIME, 
	desk_screen VARCHAR(20) NOT NULL, 
	desk_character_id INTEGER NOT NULL, 
	desk_page INTEGER NOT NULL, 
	CONSTRAINT uq_survival_games_live_channel_id UNIQUE (live_channel_id)
);
INSERT INTO "survival_games" VALUES(1,1000000000000000001,'The Camp',1000000000000000003,1000000000000000003,'The Forest',25,'acting',NULL,1000000000000000004,'host',NULL,NULL,NULL,3,1323802893727301785,'',7,NULL,NULL,0,NULL,0,0,NULL,'home',0,0);
CREATE TABLE survival_inboxes (
	user_id INTEGER NOT NULL, 
	read_up_to INTEGER NOT NULL, 
	recent TEXT NOT NULL, 
	told_to_slow_down BOOLEAN NOT NULL, 
	last_edit_at DATETIME, 
	sheet TEXT, 
	expires_at DATETIME, 
	CONSTRAINT pk_survival_inboxes PRIMARY KEY (user_id)
);
INSERT INTO "survival_inboxes" VALUES(1000000000000000005,1323802890455744604,'["2025-01-01T00:00:03.593000Z","2025-01-01T00:00:04.153000Z"]',0,NULL,NULL,'2025-01-31 00:00:04.159074');
INSERT INTO "survival_inboxes" VALUES(1000000000000000006,1323802892338987135,'["2025-01-01T00:00:03.796000Z","2025-01-01T00:00:04.602000Z"]',0,NULL,NULL,'2025-01-31 00:00:04.610536');
INSERT INTO "survival_inboxes" VALUES(1000000000000000007,1323802889910485075,'["2025-01-01T00:00:04.023000Z"]',0,NULL,NULL,'2025-01-31 00:00:04.033395');
CREATE TABLE survival_journal (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	game_id INTEGER NOT NULL, 
	character_id INTEGER, 
	turn INTEGER NOT NULL, 
	kind VARCHAR(20) NOT NULL, 
	text TEXT NOT NULL, 
	awaits_answer BOOLEAN NOT NULL, 
	CONSTRAINT fk_survival_journal_character_id FOREIGN KEY(character_id) REFERENCES survival_characters (id) ON DELETE CASCADE, 
	CONSTRAINT fk_survival_journal_game_id FOREIGN KEY(game_id) REFERENCES survival_games (id) ON DELETE CASCADE
);
INSERT INTO "survival_journal" VALUES(1,1,2,2,'whisper','A twig snaps.',0);
CREATE TABLE survival_posted_stats (
	game_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	fingerprint TEXT NOT NULL, 
	CONSTRAINT pk_survival_posted_stats PRIMARY KEY (game_id, player_id, fingerprint), 
	CONSTRAINT fk_survival_posted_stats_game_id FOREIGN KEY(game_id) REFERENCES survival_games (id) ON DELETE CASCADE
);
CREATE INDEX ix_boards_changes ON boards (changes);
CREATE INDEX ix_endurance_events_alarm_at ON endurance_events (alarm_at);
CREATE INDEX ix_endurance_events_guild_id ON endurance_events (guild_id);
CREATE UNIQUE INDEX uq_endurance_events_open ON endurance_events (guild_id) WHERE closed_at IS NULL;
CREATE INDEX ix_outbox_address ON outbox (address);
CREATE INDEX ix_outbox_waiting ON outbox (address, id) WHERE due_at IS NOT NULL;
CREATE INDEX ix_survival_games_gm_id ON survival_games (gm_id);
CREATE INDEX ix_survival_games_guild_id ON survival_games (guild_id);
CREATE INDEX ix_survival_games_heir_at ON survival_games (heir_at);
CREATE INDEX ix_survival_games_wake_at ON survival_games (wake_at);
CREATE INDEX ix_survival_inboxes_expires_at ON survival_inboxes (expires_at);
CREATE INDEX ix_endurance_runs_guild_id_kin_key ON endurance_runs (guild_id, kin_key);
CREATE INDEX ix_endurance_runs_player_id_guild_id ON endurance_runs (player_id, guild_id);
CREATE INDEX ix_endurance_runs_tribe_id ON endurance_runs (tribe_id);
CREATE INDEX ix_survival_characters_player_id ON survival_characters (player_id);
CREATE INDEX ix_endurance_decisions_run_id ON endurance_decisions (run_id);
CREATE INDEX ix_endurance_decisions_steward_id ON endurance_decisions (steward_id);
CREATE INDEX ix_survival_drafts_message_id ON survival_drafts (message_id);
CREATE INDEX ix_survival_journal_character_id ON survival_journal (character_id);
CREATE INDEX ix_survival_journal_game_id ON survival_journal (game_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('endurance_events',2);
INSERT INTO "sqlite_sequence" VALUES('endurance_tribes',2);
INSERT INTO "sqlite_sequence" VALUES('boards',2);
INSERT INTO "sqlite_sequence" VALUES('endurance_runs',3);
INSERT INTO "sqlite_sequence" VALUES('outbox',36);
INSERT INTO "sqlite_sequence" VALUES('survival_games',1);
INSERT INTO "sqlite_sequence" VALUES('survival_characters',3);
INSERT INTO "sqlite_sequence" VALUES('survival_journal',1);
COMMIT;
