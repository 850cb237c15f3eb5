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
INSERT INTO "boards" VALUES(1,1000000000000000001,'endurance',1,1000000000000000001,1323802885963644943,3,'2025-01-01 00:00:08.150786');
INSERT INTO "boards" VALUES(2,1000000000000000001,'survival',1,1000000000000000003,1323802888106934330,14,'2025-01-01 00:00:08.776270');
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
INSERT INTO "endurance_decisions" VALUES(1,1,1000000000000000004,'disqualified','','','Took a short cut','2025-01-01 00:00:03.366435');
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
INSERT INTO "endurance_events" VALUES(1,1000000000000000001,1000000000000000001,1000000000000000004,'Midwinter Run',0,1,5,1,X'25D8C9CF2641DFB6658E8F836AF8E89EA9061D78E1C272301734332C36070823',NULL,NULL,NULL);
INSERT INTO "endurance_events" VALUES(2,1000000000000000002,1000000000000000002,1000000000000000004,'Midwinter Run',0,1,5,1,X'AEE053DB159F827C03F6C7C699EF8711AE908196AB54F03E7757B92EBEB55390',NULL,NULL,NULL);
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
INSERT INTO "endurance_runs" VALUES(1,1000000000000000001,1,1,'fbb3821c2177ad3ac67b6505',1000000000000000006,'bob','Birch','birch',X'96C2AB969A47424C43799553D2468DEFFC8E0F9D413774FED441F6DF62838BB6',1323802885963644944,1,1000000000000000001,'[["distance", [9, 4], 13, 0, false, 1323802886102056978], ["exhaustion", [3], 13, 3, false, 1323802886227886099], ["distance", [6, 5], 24, 3, false, 1323802886274023444], ["exhaustion", [4], 24, 7, false, 1323802886315966485], ["distance", [5, 10], 39, 7, false, 1323802886366298134], ["exhaustion", [12], 39, 19, false, 1323802886399852567], ["distance", [4, 9], 52, 19, false, 1323802886437601304], ["exhaustion", [19], 52, 38, false, 1323802886475350041], ["distance", [2, 3], 57, 38, false, 1323802886504710170], ["exhaustion", [8], 57, 46, false, 1323802886542458907], ["distance", [3, 3], 63, 46, false, 1323802886571819036], ["exhaustion", [16], 63, 62, false, 1323802886609567773], ["distance", [10, 5], 78, 62, false, 1323802886643122206], ["exhaustion", [19], 78, 81, false, 1323802886672482335], ["distance", [8, 1], 87, 81, false, 1323802886714425376], ["exhaustion", [6], 87, 87, false, 1323802886743785505], ["distance", [3, 4], 94, 87, false, 1323802886777339938], ["exhaustion", [16], 94, 103, false, 1323802886815088675], ["distance", [1, 10], 105, 103, false, 1323802886840254500], ["exhaustion", [13], 105, 116, false, 1323802886894780453], ["distance", [6, 9], 120, 116, false, 1323802886936723494], ["exhaustion", [1], 120, 117, false, 1323802886961889319], ["distance", [2, 7], 129, 117, false, 1323802887008026664], ["exhaustion", [20], 129, 137, false, 1323802887054164009]]','[]',129,137,2,'distance',0,'exhausted',24,2);
INSERT INTO "endurance_runs" VALUES(2,1000000000000000001,1,1,'b645a04923f4648b8c86fa21',1000000000000000005,'ann','Ash','ash',X'E56056223D52E9E3CF880CD07A3E3F6E4C694162A3EC58C77D1BDB9A49A9698A',1323802887440039982,0,1000000000000000001,'[["distance", [3, 10], 13, 0, false, 1323802887603617841]]','[1]',13,0,2,'exhaustion',0,NULL,1,0);
INSERT INTO "endurance_runs" VALUES(3,1000000000000000002,2,2,'ef795344f985b09ac2574d48',1000000000000000004,'host','Hazel','hazel',X'0D6E9F4777ADC96714BDED2F2DB895FD43B4752B5FD63DDC750704B0AE516DCA',1323802887972716599,0,1000000000000000002,'[]','[]',0,0,4,'distance',0,NULL,0,0);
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
INSERT INTO "outbox" VALUES(31,1000000000000000001,1000000000000000003,0,1000000000000000004,NULL,'survival.turn_closed','{"game":{"game_id":1,"name":"The Forest","guild_name":"The Camp","turn":2},"scene":"","dead":["cy"]}','a36f286bd3e788f147b0','2025-01-01 00:00:04.925294','2025-01-01 00:00:19.951135',0,0,NULL,0);
INSERT INTO "outbox" VALUES(32,1000000000000000001,1000000000000000003,0,1000000000000000004,1000000000000000007,'survival.reveal','{"game":{"game_id":1,"name":"The Forest","guild_name":"The Camp","turn":2},"player_name":"cy","died_turn":2,"won":false,"epitaph":"","record":{"format":1,"game":"survival","commitment":"5e13bb712d7a0345b78700c12dc43acc3f096455725b72750e307dfaabd44ab5","key":"197eef631f7aba16e7094604103fb7a7ae7bf4da06cf7ec8750ee6119d0bca37","dice":[{"index":0,"nonce":"1323802891902779503","sides":12,"value":7},{"index":1,"nonce":"1323802893270122639","sides":12,"value":8}],"sheet":{"name":"SecretCy","age":"30","description":"SecretLooks","gift":"SecretGift","strength":1,"finesse":0,"intellect":0,"charisma":0,"lunacy":0},"turns":[{"turn":1,"action":"SecretAction1OfCyEnd","lunacy":0,"die":7,"parts":[{"stats":["strength"],"difficulty":-3,"total":5,"outcome":"moderate"}]},{"turn":2,"action":"SecretAction2OfCyEnd","lunacy":0,"die":8,"parts":[{"stats":["strength"],"difficulty":-3,"total":6,"outcome":"moderate"}]}]}}','d78139d53b2f2795021e','2025-01-01 00:00:04.925294','2025-01-01 00:00:04.925294',0,0,NULL,0);
INSERT INTO "outbox" VALUES(33,1000000000000000001,1000000000000000003,0,1000000000000000004,NULL,'survival.turn_opened','{"game":{"game_id":1,"name":"The Forest","guild_name":"The Camp","turn":3},"alive":2,"deadline":null}','78355102183b92e2cdcc','2025-01-01 00:00:04.925294','2025-01-01 00:00:04.925294',0,0,NULL,0);
INSERT INTO "outbox" VALUES(34,1000000000000000001,1000000000000000005,1,1000000000000000004,NULL,'survival.result','{"game":{"game_id":1,"name":"The Forest","guild_name":"The Camp","turn":2},"result":{"turn":2,"action":"SecretAction2OfAnnEnd","die":9,"outcomes":[{"label":"","outcome":"moderate"}],"narration":"SecretStory2Begins SecretStory2Ends"},"died":false,"won":false,"new_lunacy":null,"next_turn":3,"deadline":null}','1bed434e50cd8f059ff9','2025-01-01 00:00:04.925294','2025-01-01 00:00:19.951135',0,0,NULL,0);
INSERT INTO "outbox" VALUES(35,1000000000000000001,1000000000000000006,1,1000000000000000004,NULL,'survival.result','{"game":{"game_id":1,"name":"The Forest","guild_name":"The Camp","turn":2},"result":{"turn":2,"action":"SecretAction2OfBobEnd","die":8,"outcomes":[{"label":"","outcome":"moderate"}],"narration":"SecretStory2Begins SecretStory2Ends"},"died":false,"won":false,"new_lunacy":null,"next_turn":3,"deadline":null}','3eb8442546ebf18416c0','2025-01-01 00:00:04.925294','2025-01-01 00:00:19.951135',0,0,NULL,0);
INSERT INTO "outbox" VALUES(36,1000000000000000001,1000000000000000007,1,1000000000000000004,NULL,'survival.result','{"game":{"game_id":1,"name":"The Forest","guild_name":"The Camp","turn":2},"result":{"turn":2,"action":"SecretAction2OfCyEnd","die":8,"outcomes":[{"label":"","outcome":"moderate"}],"narration":"SecretStory2Begins SecretStory2Ends"},"died":true,"won":false,"new_lunacy":null,"next_turn":null,"deadline":null}','cef53549a78c81036a8c','2025-01-01 00:00:04.925294','2025-01-01 00:00:19.951135',0,0,NULL,0);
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
INSERT INTO "survival_actions" VALUES(1,1,'SecretAction1OfAnnEnd','[{"stats":["strength"],"difficulty":-3,"label":""}]',NULL,NULL,5,1323802891902779503,0,'SecretStory1Begins SecretStory1Ends');
INSERT INTO "survival_actions" VALUES(2,1,'SecretAction1OfBobEnd','[{"stats":["strength"],"difficulty":-3,"label":""}]',NULL,NULL,11,1323802891902779503,0,'SecretStory1Begins SecretStory1Ends');
INSERT INTO "survival_actions" VALUES(3,1,'SecretAction1OfCyEnd','[{"stats":["strength"],"difficulty":-3,"label":""}]',NULL,NULL,7,1323802891902779503,0,'SecretStory1Begins SecretStory1Ends');
INSERT INTO "survival_actions" VALUES(1,2,'SecretAction2OfAnnEnd','[{"stats":["strength"],"difficulty":-3,"label":""}]',NULL,NULL,9,1323802893270122639,0,'SecretStory2Begins SecretStory2Ends');
INSERT INTO "survival_actions" VALUES(2,2,'SecretAction2OfBobEnd','[{"stats":["strength"],"difficulty":-3,"label":""}]',NULL,NULL,8,1323802893270122639,0,'SecretStory2Begins SecretStory2Ends');
INSERT INTO "survival_actions" VALUES(3,2,'SecretAction2OfCyEnd','[{"stats":["strength"],"difficulty":-3,"label":""}]',NULL,NULL,8,1323802893270122639,0,'SecretStory2Begins SecretStory2Ends');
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
INSERT INTO "survival_characters" VALUES(1,1,1000000000000000005,'ann','alive','{"name":"SecretAnn","age":"30","description":"SecretLooks","gift":"SecretGift","stats":{"strength":1,"finesse":0,"intellect":0,"charisma":0,"lunacy":0}}',1,NULL,0,'',0,X'015AF2C9E16B39BACD68A5A04BE5FF9847A2C9C0A5278E3B108EB64B03330A22',2,2,0,0,0,NULL,'',NULL,0);
INSERT INTO "survival_characters" VALUES(2,1,1000000000000000006,'bob','alive','{"name":"SecretBob","age":"30","description":"SecretLooks","gift":"SecretGift","stats":{"strength":1,"finesse":0,"intellect":0,"charisma":0,"lunacy":0}}',1,NULL,0,'',0,X'1098344C32D3C53DD66833B5D2723960792B458BA49BCA2E4D182B351CF3D7B8',2,2,0,0,0,NULL,'',NULL,0);
INSERT INTO "survival_characters" VALUES(3,1,1000000000000000007,'cy','dead','{"name":"SecretCy","age":"30","description":"SecretLooks","gift":"SecretGift","stats":{"strength":1,"finesse":0,"intellect":0,"charisma":0,"lunacy":0}}',1,NULL,0,'',0,X'197EEF631F7ABA16E7094604103FB7A7AE7BF4DA06CF7EC8750EE6119D0BCA37',2,2,0,0,1,NULL,'',2,1);
CREATE TABLE survival_drafts (
	character_id INTEGER NOT NULL, 
	message_id INTEGER NOT NULL, 
	turn INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT pk_survival_drafts PRIMARY KEY (character_id, message_id), 
	CONSTRAINT fk_survival_drafts_character_id FOREIGN KEY(character_id) REFERENCES survival_characters (id) ON DELETE CASCADE
);
INSERT INTO "survival_drafts" VALUES(2,1323802892460621951,2,'Is it raining?');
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
INSERT INTO "survival_games" VALUES(1,1000000000000000001,'The Camp',1000000000000000003,1000000000000000003,'The Forest',25,'acting',NULL,1000000000000000004,'host',NULL,NULL,NULL,3,1323802893689553049,'',13,NULL,NULL,0,NULL,0,0,NULL,'home',0,0);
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
INSERT INTO "survival_inboxes" VALUES(1000000000000000005,1323802890980032604,'["2025-01-01T00:00:03.713000Z","2025-01-01T00:00:04.278000Z"]',0,NULL,NULL,NULL,'2025-01-31 00:00:04.280094');
INSERT INTO "survival_inboxes" VALUES(1000000000000000006,1323802892460621951,'["2025-01-01T00:00:03.960000Z","2025-01-01T00:00:04.631000Z"]',0,NULL,NULL,NULL,'2025-01-31 00:00:04.633101');
INSERT INTO "survival_inboxes" VALUES(1000000000000000007,1323802890443161684,'["2025-01-01T00:00:04.150000Z"]',0,NULL,NULL,NULL,'2025-01-31 00:00:04.193161');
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
