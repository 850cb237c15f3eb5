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
INSERT INTO "boards" VALUES(1,1000000000000000001,'endurance',1,1000000000000000001,1323802883195404303,3,'2025-01-01 00:00:07.497749');
INSERT INTO "boards" VALUES(2,1000000000000000001,'survival',1,1000000000000000003,1323802885552603200,14,'2025-01-01 00:00:08.260491');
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
INSERT INTO "endurance_decisions" VALUES(1,1,1000000000000000004,'disqualified','','','Took a short cut','2025-01-01 00:00:02.781547');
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
INSERT INTO "endurance_events" VALUES(1,1000000000000000001,1000000000000000001,1000000000000000004,'Midwinter Run',0,1,5,1,X'156D3AED5EEA3C7A8193392A18E55D091736AFCD767E67E12A232A8955C39DFC',NULL,NULL,NULL);
INSERT INTO "endurance_events" VALUES(2,1000000000000000002,1000000000000000002,1000000000000000004,'Midwinter Run',0,1,5,1,X'65D4FF32DDEB65E41949966BDDACA884EE42CF2A12C8E6F52414CCED6CC908A2',NULL,NULL,NULL);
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
INSERT INTO "endurance_runs" VALUES(1,1000000000000000001,1,1,'8a228efbba6e3a48e0e813d9',1000000000000000006,'bob','Birch','birch',X'F80839855B727386A3BC0CA35B45CCA45B965EEA557A643856C25AAF035EAC03',1323802883199598608,1,1000000000000000001,'[["distance", [2, 2], 4, 0, false, 1323802883333816338], ["exhaustion", [2], 4, 2, false, 1323802883497394195], ["distance", [5, 2], 11, 2, false, 1323802883539337236], ["exhaustion", [4], 11, 6, false, 1323802883598057493], ["distance", [4, 7], 22, 6, false, 1323802883673554966], ["exhaustion", [3], 22, 9, false, 1323802883707109399], ["distance", [10, 2], 34, 9, false, 1323802883740663832], ["exhaustion", [5], 34, 14, false, 1323802883765829657], ["distance", [1, 6], 41, 14, false, 1323802883795189786], ["exhaustion", [5], 41, 19, false, 1323802883820355611], ["distance", [8, 10], 59, 19, false, 1323802883845521436], ["exhaustion", [8], 59, 27, false, 1323802883900047389], ["distance", [6, 3], 68, 27, false, 1323802883946184734], ["exhaustion", [14], 68, 41, false, 1323802883979739167], ["distance", [9, 2], 79, 41, false, 1323802884013293600], ["exhaustion", [11], 79, 52, false, 1323802884051042337], ["distance", [9, 4], 92, 52, false, 1323802884088791074], ["exhaustion", [1], 92, 53, false, 1323802884143317027], ["distance", [8, 10], 110, 53, false, 1323802884172677156], ["exhaustion", [18], 110, 71, false, 1323802884223008805], ["distance", [7, 2], 119, 71, false, 1323802884277534758], ["exhaustion", [11], 119, 82, false, 1323802884315283495], ["distance", [4, 7], 130, 82, false, 1323802884365615144], ["exhaustion", [8], 130, 90, false, 1323802884403363881], ["distance", [10, 6], 146, 90, false, 1323802884428529706], ["exhaustion", [11], 146, 101, false, 1323802884508221483], ["distance", [8, 8], 162, 101, false, 1323802884541775916], ["exhaustion", [14], 162, 115, false, 1323802884571136045], ["distance", [5, 3], 170, 115, false, 1323802884604690478], ["exhaustion", [16], 170, 131, false, 1323802884638244911]]','[]',170,131,1,'distance',0,'exhausted',30,2);
INSERT INTO "endurance_runs" VALUES(2,1000000000000000001,1,1,'80a7815881f9d2d8f58e9755',1000000000000000005,'ann','Ash','ash',X'FC5325C126A2EBE81BA604EC22B854390CBE8ECCE5E81966F524F9C79E136758',1323802884906680372,0,1000000000000000001,'[["distance", [5, 6], 11, 0, false, 1323802885007343671]]','[1]',11,0,2,'exhaustion',0,NULL,1,0);
INSERT INTO "endurance_runs" VALUES(3,1000000000000000002,2,2,'70bfd70f8768a3e020582609',1000000000000000004,'host','Hazel','hazel',X'3660A62D36CD12AD4117361C2AFF91FBD7B7AF349FB001AAEAF820410B0DA341',1323802885380636733,0,1000000000000000002,'[]','[]',0,0,4,'distance',0,NULL,0,0);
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
	obstacle TEXT, 
	host_knows BOOLEAN NOT NULL
);
INSERT INTO "outbox" VALUES(31,1000000000000000001,1000000000000000003,0,1000000000000000004,NULL,'survival.turn_closed','{"game":{"game_id":1,"name":"The Forest","guild_name":"The Camp","turn":2},"scene":"","dead":["cy"]}','482b8732998fa3ae8ac5','2025-01-01 00:00:05.099144','2025-01-01 00:00:20.135488',0,0,NULL,0);
INSERT INTO "outbox" VALUES(32,1000000000000000001,1000000000000000003,0,1000000000000000004,1000000000000000007,'survival.reveal','{"game":{"game_id":1,"name":"The Forest","guild_name":"The Camp","turn":2},"player_name":"cy","died_turn":2,"won":false,"epitaph":"","record":{"format":1,"game":"survival","commitment":"c600c9b5b801827453f6150eeaeddede58446bf5ca79ae3585e7be1f6e193992","key":"bf9bd9b0afedff6d0a62b2be052ba0fd687740d09ea8528cd2ec666532ada607","dice":[{"index":0,"nonce":"1323802891202330741","sides":12,"value":2},{"index":1,"nonce":"1323802893685358741","sides":12,"value":8}],"sheet":{"name":"SecretCy","age":"30","description":"SecretLooks","gift":"SecretGift","strength":1,"finesse":0,"intellect":0,"charisma":0,"lunacy":0},"turns":[{"turn":1,"action":"SecretAction1OfCyEnd","lunacy":0,"die":2,"parts":[{"stats":["strength"],"difficulty":-3,"total":0,"outcome":"failure"}]},{"turn":2,"action":"SecretAction2OfCyEnd","lunacy":0,"die":8,"parts":[{"stats":["strength"],"difficulty":-3,"total":6,"outcome":"moderate"}]}]}}','f800f253928887b6029f','2025-01-01 00:00:05.099144','2025-01-01 00:00:05.099144',0,0,NULL,0);
INSERT INTO "outbox" VALUES(33,1000000000000000001,1000000000000000003,0,1000000000000000004,NULL,'survival.turn_opened','{"game":{"game_id":1,"name":"The Forest","guild_name":"The Camp","turn":3},"alive":2,"deadline":null}','aaee3d4c3d2394ae5e41','2025-01-01 00:00:05.099144','2025-01-01 00:00:05.099144',0,0,NULL,0);
INSERT INTO "outbox" VALUES(34,1000000000000000001,1000000000000000005,1,1000000000000000004,NULL,'survival.result','{"game":{"game_id":1,"name":"The Forest","guild_name":"The Camp","turn":2},"result":{"turn":2,"action":"SecretAction2OfAnnEnd","die":2,"outcomes":[{"label":"","outcome":"failure"}],"narration":"SecretStory2Begins SecretStory2Ends"},"died":false,"won":false,"new_lunacy":null,"next_turn":3,"deadline":null}','828d6a321a5f191a2b4c','2025-01-01 00:00:05.099144','2025-01-01 00:00:20.135488',0,0,NULL,0);
INSERT INTO "outbox" VALUES(35,1000000000000000001,1000000000000000006,1,1000000000000000004,NULL,'survival.result','{"game":{"game_id":1,"name":"The Forest","guild_name":"The Camp","turn":2},"result":{"turn":2,"action":"SecretAction2OfBobEnd","die":7,"outcomes":[{"label":"","outcome":"moderate"}],"narration":"SecretStory2Begins SecretStory2Ends"},"died":false,"won":false,"new_lunacy":null,"next_turn":3,"deadline":null}','afbce3ea64e90f0de46d','2025-01-01 00:00:05.099144','2025-01-01 00:00:20.135488',0,0,NULL,0);
INSERT INTO "outbox" VALUES(36,1000000000000000001,1000000000000000007,1,1000000000000000004,NULL,'survival.result','{"game":{"game_id":1,"name":"The Forest","guild_name":"The Camp","turn":2},"result":{"turn":2,"action":"SecretAction2OfCyEnd","die":8,"outcomes":[{"label":"","outcome":"moderate"}],"narration":"SecretStory2Begins SecretStory2Ends"},"died":true,"won":false,"new_lunacy":null,"next_turn":null,"deadline":null}','9e9c06a6062f085eede9','2025-01-01 00:00:05.099144','2025-01-01 00:00:20.135488',0,0,NULL,0);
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
INSERT INTO "survival_actions" VALUES(1,1,'SecretAction1OfAnnEnd','[{"stats":["strength"],"difficulty":-3,"label":""}]',NULL,NULL,12,1323802891202330741,0,'SecretStory1Begins SecretStory1Ends');
INSERT INTO "survival_actions" VALUES(2,1,'SecretAction1OfBobEnd','[{"stats":["strength"],"difficulty":-3,"label":""}]',NULL,NULL,12,1323802891202330741,0,'SecretStory1Begins SecretStory1Ends');
INSERT INTO "survival_actions" VALUES(3,1,'SecretAction1OfCyEnd','[{"stats":["strength"],"difficulty":-3,"label":""}]',NULL,NULL,2,1323802891202330741,0,'SecretStory1Begins SecretStory1Ends');
INSERT INTO "survival_actions" VALUES(1,2,'SecretAction2OfAnnEnd','[{"stats":["strength"],"difficulty":-3,"label":""}]',NULL,NULL,2,1323802893685358741,0,'SecretStory2Begins SecretStory2Ends');
INSERT INTO "survival_actions" VALUES(2,2,'SecretAction2OfBobEnd','[{"stats":["strength"],"difficulty":-3,"label":""}]',NULL,NULL,7,1323802893685358741,0,'SecretStory2Begins SecretStory2Ends');
INSERT INTO "survival_actions" VALUES(3,2,'SecretAction2OfCyEnd','[{"stats":["strength"],"difficulty":-3,"label":""}]',NULL,NULL,8,1323802893685358741,0,'SecretStory2Begins SecretStory2Ends');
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
	note_version INTEGER NOT NULL, 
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
INSERT INTO "survival_characters" VALUES(1,1,1000000000000000005,'ann','alive','{"name":"SecretAnn","age":"30","description":"SecretLooks","gift":"SecretGift","stats":{"strength":1,"finesse":0,"intellect":0,"charisma":0,"lunacy":0}}',1,NULL,0,'',0,X'D1D5F5A69232175AD7EF09D7C6AA02CFC9EA91EBF838AF8915A4DE79570AA009',2,2,0,0,0,NULL,'',NULL,0);
INSERT INTO "survival_characters" VALUES(2,1,1000000000000000006,'bob','alive','{"name":"SecretBob","age":"30","description":"SecretLooks","gift":"SecretGift","stats":{"strength":1,"finesse":0,"intellect":0,"charisma":0,"lunacy":0}}',1,NULL,0,'',0,X'270B19F4403301CDE5222528778AAAE0764D8A0C57B9AAB46372306B1E952117',2,2,0,0,0,NULL,'',NULL,0);
INSERT INTO "survival_characters" VALUES(3,1,1000000000000000007,'cy','dead','{"name":"SecretCy","age":"30","description":"SecretLooks","gift":"SecretGift","stats":{"strength":1,"finesse":0,"intellect":0,"charisma":0,"lunacy":0}}',1,NULL,0,'',0,X'BF9BD9B0AFEDFF6D0A62B2BE052BA0FD687740D09EA8528CD2EC666532ADA607',2,2,0,0,1,NULL,'',2,1);
CREATE TABLE survival_drafts (
	character_id INTEGER NOT NULL, 
	message_id INTEGER NOT NULL, 
	turn INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT pk_survival_drafts PRIMARY KEY (character_id, message_id), 
	CONSTRAINT fk_survival_drafts_character_id FOREIGN KEY(character_id) REFERENCES survival_characters (id) ON DELETE CASCADE
);
INSERT INTO "survival_drafts" VALUES(2,1323802892179603589,2,'Is it raining?');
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
INSERT INTO "survival_games" VALUES(1,1000000000000000001,'The Camp',1000000000000000003,1000000000000000003,'The Forest',25,'acting',NULL,1000000000000000004,'host',NULL,NULL,NULL,3,1323802894419361951,'',13,NULL,NULL,0,NULL,0,0,NULL,'home',0,0);
CREATE TABLE survival_inboxes (
	user_id INTEGER NOT NULL, 
	read_up_to INTEGER NOT NULL, 
	recent TEXT NOT NULL, 
	told_to_slow_down BOOLEAN NOT NULL, 
	last_edit_at DATETIME, 
	sheet TEXT, 
	sheet_id INTEGER, 
	expires_at DATETIME, 
	CONSTRAINT pk_survival_inboxes PRIMARY KEY (user_id)
);
INSERT INTO "survival_inboxes" VALUES(1000000000000000005,1323802889541386338,'["2025-01-01T00:00:03.201000Z","2025-01-01T00:00:03.935000Z"]',0,NULL,NULL,NULL,'2025-01-31 00:00:03.941982');
INSERT INTO "survival_inboxes" VALUES(1000000000000000006,1323802892179603589,'["2025-01-01T00:00:03.484000Z","2025-01-01T00:00:04.564000Z"]',0,NULL,NULL,NULL,'2025-01-31 00:00:04.573358');
INSERT INTO "survival_inboxes" VALUES(1000000000000000007,1323802888610250841,'["2025-01-01T00:00:03.713000Z"]',0,NULL,NULL,NULL,'2025-01-31 00:00:03.775082');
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
