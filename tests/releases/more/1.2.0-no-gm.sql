BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0013');
CREATE TABLE "boards" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	subject_id INTEGER NOT NULL, 
	channel_id INTEGER NOT NULL, 
	message_id INTEGER NOT NULL, 
	changes INTEGER NOT NULL, 
	resting_until DATETIME NOT NULL, 
	layout TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT uq_boards_kind_subject_id_channel_id_layout UNIQUE (kind, subject_id, channel_id, layout)
);
INSERT INTO "boards" VALUES(1,1000000000000000001,'survival',1,1000000000000000100,1323802885519048718,91,'2025-01-01 00:00:18.054410','');
CREATE TABLE dm_channels (
	user_id INTEGER NOT NULL, 
	channel_id INTEGER NOT NULL, 
	CONSTRAINT pk_dm_channels PRIMARY KEY (user_id)
);
INSERT INTO "dm_channels" VALUES(1000000000000000101,1000000000002097253);
INSERT INTO "dm_channels" VALUES(1000000000000000102,1000000000002097254);
INSERT INTO "dm_channels" VALUES(1000000000000000103,1000000000002097255);
INSERT INTO "dm_channels" VALUES(1000000000000000104,1000000000002097256);
INSERT INTO "dm_channels" VALUES(1000000000000000105,1000000000002097257);
INSERT INTO "dm_channels" VALUES(1000000000000000106,1000000000002097258);
INSERT INTO "dm_channels" VALUES(1000000000000000107,1000000000002097259);
INSERT INTO "dm_channels" VALUES(1000000000000000108,1000000000002097260);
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
, "key" BLOB, theme TEXT, winners JSON, provisional BOOLEAN, season_id INTEGER, reminded_at DATETIME);
CREATE TABLE endurance_ledger (
	season_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	tribe_id INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	written_at DATETIME NOT NULL, 
	event_id INTEGER, 
	place INTEGER, 
	reason TEXT, 
	writer_id INTEGER, 
	writer TEXT, 
	struck BOOLEAN NOT NULL, 
	strike_reason TEXT, 
	striker_id INTEGER, 
	striker TEXT, 
	CONSTRAINT pk_endurance_ledger PRIMARY KEY (season_id, number), 
	CONSTRAINT fk_endurance_ledger_season_id FOREIGN KEY(season_id) REFERENCES endurance_seasons (id) ON DELETE CASCADE, 
	CONSTRAINT fk_endurance_ledger_tribe_id FOREIGN KEY(tribe_id) REFERENCES endurance_tribes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_endurance_ledger_event_id FOREIGN KEY(event_id) REFERENCES endurance_events (id) ON DELETE CASCADE
);
CREATE TABLE endurance_portraits (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	png BLOB NOT NULL
);
CREATE TABLE endurance_posts (
	run_id INTEGER NOT NULL, 
	roll INTEGER NOT NULL, 
	text TEXT NOT NULL, message_id INTEGER, 
	CONSTRAINT pk_endurance_posts PRIMARY KEY (run_id, roll), 
	CONSTRAINT fk_endurance_posts_run_id FOREIGN KEY(run_id) REFERENCES endurance_runs (id) ON DELETE CASCADE
);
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
	posts_owed INTEGER NOT NULL, entry TEXT, portrait_id INTEGER, folded_kin TEXT DEFAULT '' NOT NULL, adjustment INTEGER DEFAULT 0 NOT NULL, entered BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT fk_endurance_runs_event_id FOREIGN KEY(event_id) REFERENCES endurance_events (id) ON DELETE CASCADE, 
	CONSTRAINT fk_endurance_runs_tribe_id FOREIGN KEY(tribe_id) REFERENCES endurance_tribes (id) ON DELETE CASCADE, 
	CONSTRAINT uq_endurance_runs_event_id_person_kin_key UNIQUE (event_id, person, kin_key)
);
CREATE TABLE endurance_seasons (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id INTEGER NOT NULL, 
	channel_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	places JSON NOT NULL, 
	ended_at DATETIME
);
CREATE TABLE endurance_servers (
	guild_id INTEGER NOT NULL, theme TEXT, 
	CONSTRAINT pk_endurance_servers PRIMARY KEY (guild_id)
);
CREATE TABLE endurance_themes (
	guild_id INTEGER NOT NULL, 
	digest TEXT NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_endurance_themes PRIMARY KEY (guild_id, digest)
);
CREATE TABLE endurance_tribes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	name_key TEXT NOT NULL, 
	role_id INTEGER, 
	removed BOOLEAN NOT NULL, 
	CONSTRAINT uq_endurance_tribes_guild_id_name_key UNIQUE (guild_id, name_key)
);
CREATE TABLE handled_interactions (
	id INTEGER NOT NULL, 
	handled_at DATETIME NOT NULL, 
	CONSTRAINT pk_handled_interactions PRIMARY KEY (id)
);
INSERT INTO "handled_interactions" VALUES(1323802884273340429,'2025-01-01 00:00:02.964710');
INSERT INTO "handled_interactions" VALUES(1323802885519048719,'2025-01-01 00:00:02.978918');
INSERT INTO "handled_interactions" VALUES(1323802885892341779,'2025-01-01 00:00:03.069242');
INSERT INTO "handled_interactions" VALUES(1323802885993005076,'2025-01-01 00:00:03.091376');
INSERT INTO "handled_interactions" VALUES(1323802886135611416,'2025-01-01 00:00:03.126770');
INSERT INTO "handled_interactions" VALUES(1323802886185943065,'2025-01-01 00:00:03.136351');
INSERT INTO "handled_interactions" VALUES(1323802886399852573,'2025-01-01 00:00:03.187430');
INSERT INTO "handled_interactions" VALUES(1323802886433407006,'2025-01-01 00:00:03.195261');
INSERT INTO "handled_interactions" VALUES(1323802886555041826,'2025-01-01 00:00:03.225076');
INSERT INTO "handled_interactions" VALUES(1323802886596984867,'2025-01-01 00:00:03.234079');
INSERT INTO "handled_interactions" VALUES(1323802886932529191,'2025-01-01 00:00:03.315635');
INSERT INTO "handled_interactions" VALUES(1323802886974472232,'2025-01-01 00:00:03.323825');
INSERT INTO "handled_interactions" VALUES(1323802887138050092,'2025-01-01 00:00:03.363332');
INSERT INTO "handled_interactions" VALUES(1323802887230324781,'2025-01-01 00:00:03.385449');
INSERT INTO "handled_interactions" VALUES(1323802887368736817,'2025-01-01 00:00:03.419935');
INSERT INTO "handled_interactions" VALUES(1323802887427457074,'2025-01-01 00:00:03.432639');
INSERT INTO "handled_interactions" VALUES(1323802887561674806,'2025-01-01 00:00:03.464499');
INSERT INTO "handled_interactions" VALUES(1323802887599423543,'2025-01-01 00:00:03.473134');
INSERT INTO "handled_interactions" VALUES(1323802887981105217,'2025-01-01 00:00:03.564455');
INSERT INTO "handled_interactions" VALUES(1323802888199209036,'2025-01-01 00:00:03.616591');
INSERT INTO "handled_interactions" VALUES(1323802888379564114,'2025-01-01 00:00:03.659666');
INSERT INTO "handled_interactions" VALUES(1323802888564113496,'2025-01-01 00:00:03.702801');
INSERT INTO "handled_interactions" VALUES(1323802888782217312,'2025-01-01 00:00:03.755298');
INSERT INTO "handled_interactions" VALUES(1323802888966766694,'2025-01-01 00:00:03.799369');
INSERT INTO "handled_interactions" VALUES(1323802889130344556,'2025-01-01 00:00:03.837601');
INSERT INTO "handled_interactions" VALUES(1323802889180676206,'2025-01-01 00:00:03.851574');
INSERT INTO "handled_interactions" VALUES(1323802889247785072,'2025-01-01 00:00:03.866584');
INSERT INTO "handled_interactions" VALUES(1323802889872736384,'2025-01-01 00:00:04.015164');
INSERT INTO "handled_interactions" VALUES(1323802890061480070,'2025-01-01 00:00:04.060449');
INSERT INTO "handled_interactions" VALUES(1323802890262806668,'2025-01-01 00:00:04.111979');
INSERT INTO "handled_interactions" VALUES(1323802890455744658,'2025-01-01 00:00:04.154547');
INSERT INTO "handled_interactions" VALUES(1323802890690625689,'2025-01-01 00:00:04.209635');
INSERT INTO "handled_interactions" VALUES(1323802890887757983,'2025-01-01 00:00:04.257956');
INSERT INTO "handled_interactions" VALUES(1323802891093278885,'2025-01-01 00:00:04.305621');
INSERT INTO "handled_interactions" VALUES(1323802891151999143,'2025-01-01 00:00:04.320607');
INSERT INTO "handled_interactions" VALUES(1323802891206525097,'2025-01-01 00:00:04.334114');
INSERT INTO "handled_interactions" VALUES(1323802891659509940,'2025-01-01 00:00:04.441325');
INSERT INTO "handled_interactions" VALUES(1323802891965694143,'2025-01-01 00:00:04.513453');
INSERT INTO "handled_interactions" VALUES(1323802892141854917,'2025-01-01 00:00:04.556118');
INSERT INTO "handled_interactions" VALUES(1323802892343181516,'2025-01-01 00:00:04.604208');
INSERT INTO "handled_interactions" VALUES(1323802892527730898,'2025-01-01 00:00:04.648758');
INSERT INTO "handled_interactions" VALUES(1323802892716474584,'2025-01-01 00:00:04.693436');
INSERT INTO "handled_interactions" VALUES(1323802892947161310,'2025-01-01 00:00:04.748007');
INSERT INTO "handled_interactions" VALUES(1323802892997492960,'2025-01-01 00:00:04.760482');
INSERT INTO "handled_interactions" VALUES(1323802893047824610,'2025-01-01 00:00:04.772995');
INSERT INTO "handled_interactions" VALUES(1323802893437894893,'2025-01-01 00:00:04.865735');
INSERT INTO "handled_interactions" VALUES(1323802893647610104,'2025-01-01 00:00:04.915729');
INSERT INTO "handled_interactions" VALUES(1323802893827965182,'2025-01-01 00:00:04.958295');
INSERT INTO "handled_interactions" VALUES(1323802894058651908,'2025-01-01 00:00:05.014171');
INSERT INTO "handled_interactions" VALUES(1323802894276755723,'2025-01-01 00:00:05.064609');
INSERT INTO "handled_interactions" VALUES(1323802894440333585,'2025-01-01 00:00:05.103736');
INSERT INTO "handled_interactions" VALUES(1323802894650048791,'2025-01-01 00:00:05.154179');
INSERT INTO "handled_interactions" VALUES(1323802894708769049,'2025-01-01 00:00:05.167922');
INSERT INTO "handled_interactions" VALUES(1323802894767489307,'2025-01-01 00:00:05.182556');
INSERT INTO "handled_interactions" VALUES(1323802895165948198,'2025-01-01 00:00:05.276713');
INSERT INTO "handled_interactions" VALUES(1323802895375663409,'2025-01-01 00:00:05.327200');
INSERT INTO "handled_interactions" VALUES(1323802895568601399,'2025-01-01 00:00:05.373310');
INSERT INTO "handled_interactions" VALUES(1323802895769927997,'2025-01-01 00:00:05.421165');
INSERT INTO "handled_interactions" VALUES(1323802895988031812,'2025-01-01 00:00:05.473050');
INSERT INTO "handled_interactions" VALUES(1323802896180969802,'2025-01-01 00:00:05.519289');
INSERT INTO "handled_interactions" VALUES(1323802896445210960,'2025-01-01 00:00:05.581959');
INSERT INTO "handled_interactions" VALUES(1323802896503931218,'2025-01-01 00:00:05.596567');
INSERT INTO "handled_interactions" VALUES(1323802896558457172,'2025-01-01 00:00:05.609724');
INSERT INTO "handled_interactions" VALUES(1323802896998859103,'2025-01-01 00:00:05.713870');
INSERT INTO "handled_interactions" VALUES(1323802897195991402,'2025-01-01 00:00:05.760484');
INSERT INTO "handled_interactions" VALUES(1323802897384735088,'2025-01-01 00:00:05.806048');
INSERT INTO "handled_interactions" VALUES(1323802897628004726,'2025-01-01 00:00:05.864054');
INSERT INTO "handled_interactions" VALUES(1323802897875468669,'2025-01-01 00:00:05.923906');
INSERT INTO "handled_interactions" VALUES(1323802898265538947,'2025-01-01 00:00:06.016801');
INSERT INTO "handled_interactions" VALUES(1323802898823381385,'2025-01-01 00:00:06.152152');
INSERT INTO "handled_interactions" VALUES(1323802899003736459,'2025-01-01 00:00:06.192838');
INSERT INTO "handled_interactions" VALUES(1323802899125371277,'2025-01-01 00:00:06.224132');
INSERT INTO "handled_interactions" VALUES(1323802900392051098,'2025-01-01 00:00:06.523452');
INSERT INTO "handled_interactions" VALUES(1323802900958282148,'2025-01-01 00:00:06.662264');
INSERT INTO "handled_interactions" VALUES(1323802901591622062,'2025-01-01 00:00:06.811039');
INSERT INTO "handled_interactions" VALUES(1323802902057189812,'2025-01-01 00:00:06.924463');
INSERT INTO "handled_interactions" VALUES(1323802902594060730,'2025-01-01 00:00:07.048250');
INSERT INTO "handled_interactions" VALUES(1323802903219012032,'2025-01-01 00:00:07.197188');
INSERT INTO "handled_interactions" VALUES(1323802903349035458,'2025-01-01 00:00:07.233896');
INSERT INTO "handled_interactions" VALUES(1323802903588110788,'2025-01-01 00:00:07.285632');
INSERT INTO "handled_interactions" VALUES(1323802905504907734,'2025-01-01 00:00:07.743682');
INSERT INTO "handled_interactions" VALUES(1323802906058555867,'2025-01-01 00:00:07.874375');
INSERT INTO "handled_interactions" VALUES(1323802906549289441,'2025-01-01 00:00:07.992213');
INSERT INTO "handled_interactions" VALUES(1323802907136492007,'2025-01-01 00:00:08.131345');
INSERT INTO "handled_interactions" VALUES(1323802907631419885,'2025-01-01 00:00:08.252374');
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_heartbeat PRIMARY KEY (id)
);
INSERT INTO "heartbeat" VALUES(1,'2025-01-01 00:00:12.728063');
CREATE TABLE key_histories (
	commitment TEXT NOT NULL, 
	guild_id INTEGER NOT NULL, 
	old_keys JSON NOT NULL, 
	CONSTRAINT pk_key_histories PRIMARY KEY (commitment)
);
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
, interaction_id INTEGER);
INSERT INTO "outbox" VALUES(101,1000000000000000001,1000000000000000100,0,1000000000000000101,NULL,'survival.turn_closed','{"game":{"game_id":1,"name":"The Wilds","guild_name":"The Camp","turn":8,"has_gm":false,"last_turn":24,"has_ghosts":true},"scene":"","dead":["player6"]}','a9165267620c0e46e8fc','2025-01-01 00:00:13.332219','2025-01-01 00:00:14.632712',1,0,NULL,0,NULL);
INSERT INTO "outbox" VALUES(102,1000000000000000001,1000000000000000100,0,1000000000000000101,1000000000000000107,'survival.reveal','{"game":{"game_id":1,"name":"The Wilds","guild_name":"The Camp","turn":8,"has_gm":false,"last_turn":24,"has_ghosts":true},"player_name":"player6","died_turn":8,"won":false,"epitaph":"","record":{"format":1,"game":"survival","commitment":"b003c038fe03512a5ae84799f0ad7f0814efba7505018fcd065dfbbc7ddfeeab","key":"b7c7377e36327777d9f107eefe7083722cee743c2a3d7bff8a8c9c58dd950d6c","dice":[{"index":0,"nonce":"77e7dba5a64ead514439d25775bcf84785e18919ff8528ba375ec1b3b779e4e1","sides":12,"value":2},{"index":1,"nonce":"e9ce2d322ce4efe1c2e767cfbb7568a0c48afcdfefbb6ce09521f8c8a725f6b8","sides":12,"value":11},{"index":2,"nonce":"5d75040d2aa0610661b106a96eb62586fcce049e043d43732ce57baae9a44311","sides":12,"value":8},{"index":3,"nonce":"a5aca449cfa8402c0946a973f4aec264a90f700fd46337284aca1e5f085ab3e1","sides":12,"value":11},{"index":4,"nonce":"77e7dba5a64ead514439d25775bcf84785e18919ff8528ba375ec1b3b779e4e1","sides":12,"value":8},{"index":5,"nonce":"202cda4f33612a50d406926c47d4e065e53c039dce6e8be25e060ef9e32480d4","sides":12,"value":6},{"index":6,"nonce":"92c872eb9eff1c86014894c6f5795808a22789c9f128b976fa98c196e66caf7f","sides":12,"value":1}],"sheet":{"name":"SecretPlayer6","age":"49","description":"A nightclub bouncer with a ruined nose and a soft voice.","gift":"a sledgehammer","strength":6,"finesse":2,"intellect":-5,"charisma":-3,"lunacy":0},"turns":[{"turn":1,"action":"Set a trap","lunacy":0,"die":2,"parts":[{"stats":["intellect"],"difficulty":-1,"total":-4,"outcome":"failure"}]},{"turn":2,"action":"Go to the Watchtower","lunacy":0,"die":11,"parts":[{"stats":["finesse"],"difficulty":6,"total":19,"outcome":"complete"}]},{"turn":3,"action":"Set a trap: Words3Ofplayer6","lunacy":0,"die":8,"parts":[{"stats":["intellect"],"difficulty":-1,"total":2,"outcome":"failure"}]},{"turn":4,"action":"Strike: Words4Ofplayer6","lunacy":0,"die":11,"parts":[{"stats":["strength"],"difficulty":3,"total":20,"outcome":"complete"}]},{"turn":5,"action":"Set a trap","lunacy":0,"die":8,"parts":[{"stats":["intellect"],"difficulty":-1,"total":2,"outcome":"failure"}]},{"turn":6,"action":"Hide: Words6Ofplayer6","lunacy":0,"die":6,"parts":[{"stats":["finesse"],"difficulty":0,"total":8,"outcome":"moderate"}]},{"turn":7,"action":"Strike","lunacy":0,"die":1,"parts":[{"stats":["strength"],"difficulty":6,"total":13,"outcome":"failure"}]}],"fixed_by":"action"},"character_id":7,"lunacy":0,"unrolled":[],"long_actions":[],"earlier_players":[],"corrected":false,"pages":"first"}','c77c91dbc7109cd41dc8','2025-01-01 00:00:13.332219','2025-01-01 00:00:13.332219',0,0,NULL,0,NULL);
INSERT INTO "outbox" VALUES(103,1000000000000000001,1000000000000000100,0,1000000000000000101,NULL,'survival.turn_opened','{"game":{"game_id":1,"name":"The Wilds","guild_name":"The Camp","turn":9,"has_gm":false,"last_turn":24,"has_ghosts":true},"alive":5,"deadline":"2025-01-02T00:00:13.332219Z","passed":0,"landmarks":[{"name":"Bramble Maze","burns_on":null,"sound":"magic","crate":false},{"name":"Hollow Oak","burns_on":null,"sound":null,"crate":false},{"name":"Old Mill","burns_on":null,"sound":null,"crate":true},{"name":"Quarry","burns_on":9,"sound":null,"crate":false},{"name":"Ridge","burns_on":6,"sound":null,"crate":false},{"name":"Watchtower","burns_on":null,"sound":"magic","crate":false}]}','d1764af8446fd54251d2','2025-01-01 00:00:13.332219','2025-01-01 00:00:13.332219',0,0,NULL,0,NULL);
INSERT INTO "outbox" VALUES(104,1000000000000000001,1000000000000000100,0,1000000000000000101,1000000000000000107,'survival.reveal','{"game":{"game_id":1,"name":"The Wilds","guild_name":"The Camp","turn":8,"has_gm":false,"last_turn":24,"has_ghosts":true},"player_name":"player6","died_turn":8,"won":false,"epitaph":"","record":{"format":1,"game":"survival","commitment":"b003c038fe03512a5ae84799f0ad7f0814efba7505018fcd065dfbbc7ddfeeab","key":"b7c7377e36327777d9f107eefe7083722cee743c2a3d7bff8a8c9c58dd950d6c","dice":[{"index":0,"nonce":"77e7dba5a64ead514439d25775bcf84785e18919ff8528ba375ec1b3b779e4e1","sides":12,"value":2},{"index":1,"nonce":"e9ce2d322ce4efe1c2e767cfbb7568a0c48afcdfefbb6ce09521f8c8a725f6b8","sides":12,"value":11},{"index":2,"nonce":"5d75040d2aa0610661b106a96eb62586fcce049e043d43732ce57baae9a44311","sides":12,"value":8},{"index":3,"nonce":"a5aca449cfa8402c0946a973f4aec264a90f700fd46337284aca1e5f085ab3e1","sides":12,"value":11},{"index":4,"nonce":"77e7dba5a64ead514439d25775bcf84785e18919ff8528ba375ec1b3b779e4e1","sides":12,"value":8},{"index":5,"nonce":"202cda4f33612a50d406926c47d4e065e53c039dce6e8be25e060ef9e32480d4","sides":12,"value":6},{"index":6,"nonce":"92c872eb9eff1c86014894c6f5795808a22789c9f128b976fa98c196e66caf7f","sides":12,"value":1}],"sheet":{"name":"SecretPlayer6","age":"49","description":"A nightclub bouncer with a ruined nose and a soft voice.","gift":"a sledgehammer","strength":6,"finesse":2,"intellect":-5,"charisma":-3,"lunacy":0},"turns":[{"turn":1,"action":"Set a trap","lunacy":0,"die":2,"parts":[{"stats":["intellect"],"difficulty":-1,"total":-4,"outcome":"failure"}]},{"turn":2,"action":"Go to the Watchtower","lunacy":0,"die":11,"parts":[{"stats":["finesse"],"difficulty":6,"total":19,"outcome":"complete"}]},{"turn":3,"action":"Set a trap: Words3Ofplayer6","lunacy":0,"die":8,"parts":[{"stats":["intellect"],"difficulty":-1,"total":2,"outcome":"failure"}]},{"turn":4,"action":"Strike: Words4Ofplayer6","lunacy":0,"die":11,"parts":[{"stats":["strength"],"difficulty":3,"total":20,"outcome":"complete"}]},{"turn":5,"action":"Set a trap","lunacy":0,"die":8,"parts":[{"stats":["intellect"],"difficulty":-1,"total":2,"outcome":"failure"}]},{"turn":6,"action":"Hide: Words6Ofplayer6","lunacy":0,"die":6,"parts":[{"stats":["finesse"],"difficulty":0,"total":8,"outcome":"moderate"}]},{"turn":7,"action":"Strike","lunacy":0,"die":1,"parts":[{"stats":["strength"],"difficulty":6,"total":13,"outcome":"failure"}]}],"fixed_by":"action"},"character_id":7,"lunacy":0,"unrolled":[],"long_actions":[],"earlier_players":[],"corrected":false,"pages":"rest"}','fdf4e8777c6f133a5ffc','2025-01-01 00:00:13.332219','2025-01-01 00:00:13.332219',0,0,NULL,0,NULL);
INSERT INTO "outbox" VALUES(105,1000000000000000001,1000000000000000101,1,NULL,NULL,'survival.result','{"game":{"game_id":1,"name":"The Wilds","guild_name":"The Camp","turn":8,"has_gm":false,"last_turn":24,"has_ghosts":true},"result":{"turn":8,"action":"Strike","die":3,"outcomes":[{"label":"","outcome":"failure"}],"narration":"","corrections":[],"turns":1,"busy":false},"died":false,"won":false,"new_lunacy":null,"next_turn":9,"deadline":"2025-01-02T00:00:13.332219Z","state":{"place":"","carrying":"a first-aid kit","conditions":[{"name":"wounded","turns_left":null,"understood":true}]},"worn_off":[],"end":null,"free_on":null,"in_meeting":true,"tale":{"turn":8,"events":[{"what":"attacked","who":0,"place":"Bramble Maze","known_to":[],"whom":5,"move":"strike","amount":0,"noun":"","nth":0},{"what":"attacked","who":5,"place":"Bramble Maze","known_to":[],"whom":0,"move":"cast","amount":0,"noun":"","nth":0},{"what":"backfired","who":5,"place":"Bramble Maze","known_to":[],"whom":null,"move":null,"amount":1,"noun":"","nth":0}],"names":{"0":"SecretPlayer0","5":"SecretPlayer1"},"viewer":0,"seed":1},"outlook":{"situation":{"who":0,"turn":9,"body":{"place":"Bramble Maze","carried":[{"kind":"medicine","noun":"first-aid kit","uses":2,"is_gift":true}],"wounds":2,"hidden":false,"tracks_to":null},"stats":{"strength":3,"finesse":-5,"intellect":3,"charisma":-3,"lunacy":0},"seen":[{"who":5,"wounds":2,"arms":[],"looks":"intellect"}],"lying":[],"has_trap":true,"landmarks":[{"name":"Bramble Maze","burns_on":null,"sound":"magic","crate":false},{"name":"Hollow Oak","burns_on":null,"sound":null,"crate":false},{"name":"Old Mill","burns_on":null,"sound":null,"crate":true},{"name":"Quarry","burns_on":9,"sound":null,"crate":false},{"name":"Ridge","burns_on":6,"sound":null,"crate":false},{"name":"Watchtower","burns_on":null,"sound":"magic","crate":false}],"choices":[{"move":"strike","target":5},{"move":"trap","target":5},{"move":"hide","target":null},{"move":"search","target":null},{"move":"tend","target":0},{"move":"tend","target":5},{"move":"go","target":"Hollow Oak"},{"move":"go","target":"Old Mill"},{"move":"go","target":"Watchtower"}]},"names":{"5":"SecretPlayer1"},"gift":"a first-aid kit","can_talk":true,"chosen":null}}','2ac51c3df800505326bd','2025-01-01 00:00:13.332219','2025-01-01 00:00:14.632712',1,0,NULL,0,NULL);
INSERT INTO "outbox" VALUES(106,1000000000000000001,1000000000000000102,1,NULL,NULL,'survival.result','{"game":{"game_id":1,"name":"The Wilds","guild_name":"The Camp","turn":8,"has_gm":false,"last_turn":24,"has_ghosts":true},"result":{"turn":8,"action":"Cast","die":1,"outcomes":[{"label":"","outcome":"failure"}],"narration":"","corrections":[],"turns":1,"busy":false},"died":false,"won":false,"new_lunacy":null,"next_turn":9,"deadline":"2025-01-02T00:00:13.332219Z","state":{"place":"","carrying":"a pot of salve","conditions":[{"name":"wounded","turns_left":null,"understood":true}]},"worn_off":[],"end":null,"free_on":null,"in_meeting":true,"tale":{"turn":8,"events":[{"what":"attacked","who":0,"place":"Bramble Maze","known_to":[],"whom":5,"move":"strike","amount":0,"noun":"","nth":0},{"what":"attacked","who":5,"place":"Bramble Maze","known_to":[],"whom":0,"move":"cast","amount":0,"noun":"","nth":0},{"what":"backfired","who":5,"place":"Bramble Maze","known_to":[],"whom":null,"move":null,"amount":1,"noun":"","nth":0}],"names":{"0":"SecretPlayer0","5":"SecretPlayer1"},"viewer":5,"seed":1},"outlook":{"situation":{"who":5,"turn":9,"body":{"place":"Bramble Maze","carried":[{"kind":"medicine","noun":"salve","uses":2,"is_gift":true}],"wounds":2,"hidden":false,"tracks_to":null},"stats":{"strength":-6,"finesse":0,"intellect":3,"charisma":0,"lunacy":2},"seen":[{"who":0,"wounds":2,"arms":[],"looks":"strength"}],"lying":[],"has_trap":true,"landmarks":[{"name":"Bramble Maze","burns_on":null,"sound":"magic","crate":false},{"name":"Hollow Oak","burns_on":null,"sound":null,"crate":false},{"name":"Old Mill","burns_on":null,"sound":null,"crate":true},{"name":"Quarry","burns_on":9,"sound":null,"crate":false},{"name":"Ridge","burns_on":6,"sound":null,"crate":false},{"name":"Watchtower","burns_on":null,"sound":"magic","crate":false}],"choices":[{"move":"strike","target":0},{"move":"cast","target":0},{"move":"trap","target":0},{"move":"hide","target":null},{"move":"search","target":null},{"move":"tend","target":5},{"move":"tend","target":0},{"move":"go","target":"Hollow Oak"},{"move":"go","target":"Old Mill"},{"move":"go","target":"Watchtower"}]},"names":{"0":"SecretPlayer0"},"gift":"a pot of salve","can_talk":true,"chosen":null}}','83410c22025c1fc2050f','2025-01-01 00:00:13.332219','2025-01-01 00:00:14.632712',1,0,NULL,0,NULL);
INSERT INTO "outbox" VALUES(107,1000000000000000001,1000000000000000103,1,NULL,NULL,'survival.result','{"game":{"game_id":1,"name":"The Wilds","guild_name":"The Camp","turn":8,"has_gm":false,"last_turn":24,"has_ghosts":true},"result":{"turn":8,"action":"Search: Words8Ofplayer2","die":6,"outcomes":[{"label":"","outcome":"failure"}],"narration":"","corrections":[],"turns":1,"busy":false},"died":false,"won":false,"new_lunacy":null,"next_turn":9,"deadline":"2025-01-02T00:00:13.332219Z","state":null,"worn_off":[],"end":null,"free_on":null,"in_meeting":false,"tale":{"turn":8,"events":[{"what":"picked_up","who":3,"place":"Quarry","known_to":[],"whom":null,"move":null,"amount":0,"noun":"rifle","nth":0},{"what":"picked_up","who":3,"place":"Quarry","known_to":[],"whom":null,"move":null,"amount":0,"noun":"staff","nth":1},{"what":"picked_up","who":3,"place":"Quarry","known_to":[],"whom":null,"move":null,"amount":0,"noun":"first-aid kit","nth":2},{"what":"searched_badly","who":3,"place":"Quarry","known_to":[],"whom":null,"move":null,"amount":0,"noun":"","nth":0}],"names":{"3":"SecretPlayer2"},"viewer":3,"seed":1},"outlook":{"situation":{"who":3,"turn":9,"body":{"place":"Quarry","carried":[{"kind":"tool","noun":"wire","uses":null,"is_gift":true},{"kind":"ranged","noun":"rifle","uses":2,"is_gift":false},{"kind":"weapon","noun":"staff","uses":null,"is_gift":false},{"kind":"medicine","noun":"first-aid kit","uses":2,"is_gift":false}],"wounds":0,"hidden":false,"tracks_to":null},"stats":{"strength":-3,"finesse":3,"intellect":6,"charisma":-6,"lunacy":1},"seen":[],"lying":[],"has_trap":false,"landmarks":[{"name":"Bramble Maze","burns_on":null,"sound":"magic","crate":false},{"name":"Hollow Oak","burns_on":null,"sound":null,"crate":false},{"name":"Old Mill","burns_on":null,"sound":null,"crate":true},{"name":"Quarry","burns_on":9,"sound":null,"crate":false},{"name":"Ridge","burns_on":6,"sound":null,"crate":false},{"name":"Watchtower","burns_on":null,"sound":"magic","crate":false}],"choices":[{"move":"trap","target":null},{"move":"hide","target":null},{"move":"search","target":null},{"move":"go","target":"Bramble Maze"},{"move":"go","target":"Hollow Oak"},{"move":"go","target":"Old Mill"},{"move":"go","target":"Watchtower"}]},"names":{},"gift":"a spool of wire","can_talk":false,"chosen":null}}','21f22aaccfd26f86d520','2025-01-01 00:00:13.332219','2025-01-01 00:00:14.632712',1,0,NULL,0,NULL);
INSERT INTO "outbox" VALUES(108,1000000000000000001,1000000000000000106,1,NULL,NULL,'survival.result','{"game":{"game_id":1,"name":"The Wilds","guild_name":"The Camp","turn":8,"has_gm":false,"last_turn":24,"has_ghosts":true},"result":{"turn":8,"action":"Cast","die":9,"outcomes":[{"label":"","outcome":"moderate"}],"narration":"","corrections":[],"turns":1,"busy":false},"died":false,"won":false,"new_lunacy":null,"next_turn":9,"deadline":"2025-01-02T00:00:13.332219Z","state":{"place":"","carrying":"a knotted red cord","conditions":[{"name":"wounded","turns_left":null,"understood":true}]},"worn_off":[],"end":null,"free_on":null,"in_meeting":false,"tale":{"turn":8,"events":[{"what":"attacked","who":2,"place":"Watchtower","known_to":[],"whom":4,"move":"cast","amount":1,"noun":"","nth":1},{"what":"gave_up","who":4,"place":"Watchtower","known_to":[],"whom":null,"move":null,"amount":0,"noun":"","nth":0}],"names":{"2":"SecretPlayer5","4":"SecretPlayer6"},"viewer":2,"seed":1},"outlook":{"situation":{"who":2,"turn":9,"body":{"place":"Watchtower","carried":[{"kind":"tool","noun":"cord","uses":null,"is_gift":true}],"wounds":2,"hidden":false,"tracks_to":null},"stats":{"strength":-4,"finesse":-4,"intellect":3,"charisma":-1,"lunacy":2},"seen":[],"lying":[{"kind":"weapon","noun":"sledgehammer","uses":null,"is_gift":false}],"has_trap":true,"landmarks":[{"name":"Bramble Maze","burns_on":null,"sound":"magic","crate":false},{"name":"Hollow Oak","burns_on":null,"sound":null,"crate":false},{"name":"Old Mill","burns_on":null,"sound":null,"crate":true},{"name":"Quarry","burns_on":9,"sound":null,"crate":false},{"name":"Ridge","burns_on":6,"sound":null,"crate":false},{"name":"Watchtower","burns_on":null,"sound":"magic","crate":false}],"choices":[{"move":"hide","target":null},{"move":"search","target":null},{"move":"tend","target":2},{"move":"go","target":"Bramble Maze"},{"move":"go","target":"Hollow Oak"},{"move":"go","target":"Old Mill"}]},"names":{},"gift":"a knotted red cord","can_talk":false,"chosen":null}}','3345b996ec09291ec483','2025-01-01 00:00:13.332219','2025-01-01 00:00:14.632712',1,0,NULL,0,NULL);
INSERT INTO "outbox" VALUES(109,1000000000000000001,1000000000000000107,1,NULL,NULL,'survival.result','{"game":{"game_id":1,"name":"The Wilds","guild_name":"The Camp","turn":8,"has_gm":false,"last_turn":24,"has_ghosts":true},"result":{"turn":8,"action":null,"die":null,"outcomes":[],"narration":"","corrections":[],"turns":1,"busy":false},"died":true,"won":false,"new_lunacy":null,"next_turn":null,"deadline":"2025-01-02T00:00:13.332219Z","state":null,"worn_off":[],"end":null,"free_on":null,"in_meeting":false,"tale":{"turn":8,"events":[{"what":"attacked","who":2,"place":"Watchtower","known_to":[],"whom":4,"move":"cast","amount":1,"noun":"","nth":1},{"what":"gave_up","who":4,"place":"Watchtower","known_to":[],"whom":null,"move":null,"amount":0,"noun":"","nth":0}],"names":{"2":"SecretPlayer5","4":"SecretPlayer6"},"viewer":4,"seed":1},"outlook":null}','d1aa76b7662cf8cf0227','2025-01-01 00:00:13.332219','2025-01-01 00:00:14.632712',1,0,NULL,0,NULL);
INSERT INTO "outbox" VALUES(110,1000000000000000001,1000000000000000108,1,NULL,NULL,'survival.result','{"game":{"game_id":1,"name":"The Wilds","guild_name":"The Camp","turn":8,"has_gm":false,"last_turn":24,"has_ghosts":true},"result":{"turn":8,"action":null,"die":null,"outcomes":[],"narration":"","corrections":[],"turns":1,"busy":false},"died":false,"won":false,"new_lunacy":null,"next_turn":9,"deadline":"2025-01-02T00:00:13.332219Z","state":null,"worn_off":[],"end":null,"free_on":null,"in_meeting":false,"tale":{"turn":8,"events":[{"what":"idled","who":6,"place":"Bramble Maze","known_to":[],"whom":null,"move":null,"amount":0,"noun":"","nth":4},{"what":"attacked","who":0,"place":"Bramble Maze","known_to":[],"whom":5,"move":"strike","amount":0,"noun":"","nth":0},{"what":"attacked","who":5,"place":"Bramble Maze","known_to":[],"whom":0,"move":"cast","amount":0,"noun":"","nth":0},{"what":"backfired","who":5,"place":"Bramble Maze","known_to":[],"whom":null,"move":null,"amount":1,"noun":"","nth":0}],"names":{"0":"SecretPlayer0","5":"SecretPlayer1","6":"SecretPlayer7"},"viewer":6,"seed":1},"outlook":{"situation":{"who":6,"turn":9,"body":{"place":"Bramble Maze","carried":[{"kind":"weapon","noun":"machete","uses":null,"is_gift":true}],"wounds":1,"hidden":true,"tracks_to":null},"stats":{"strength":5,"finesse":-1,"intellect":-6,"charisma":2,"lunacy":0},"seen":[{"who":0,"wounds":2,"arms":[],"looks":"strength"},{"who":5,"wounds":2,"arms":[],"looks":"intellect"}],"lying":[],"has_trap":false,"landmarks":[{"name":"Bramble Maze","burns_on":null,"sound":"magic","crate":false},{"name":"Hollow Oak","burns_on":null,"sound":null,"crate":false},{"name":"Old Mill","burns_on":null,"sound":null,"crate":true},{"name":"Quarry","burns_on":9,"sound":null,"crate":false},{"name":"Ridge","burns_on":6,"sound":null,"crate":false},{"name":"Watchtower","burns_on":null,"sound":"magic","crate":false}],"choices":[{"move":"strike","target":0},{"move":"strike","target":5},{"move":"trap","target":null},{"move":"trap","target":0},{"move":"trap","target":5},{"move":"hide","target":null},{"move":"search","target":null},{"move":"tend","target":6},{"move":"tend","target":0},{"move":"tend","target":5},{"move":"go","target":"Hollow Oak"},{"move":"go","target":"Old Mill"},{"move":"go","target":"Watchtower"}]},"names":{"0":"SecretPlayer0","5":"SecretPlayer1"},"gift":"a machete","can_talk":false,"chosen":null}}','45119f96be9ae498ae51','2025-01-01 00:00:13.332219','2025-01-01 00:00:14.632712',1,0,NULL,0,NULL);
CREATE TABLE removals (
	guild_id INTEGER NOT NULL, 
	purge_at DATETIME NOT NULL, 
	CONSTRAINT pk_removals PRIMARY KEY (guild_id)
);
CREATE TABLE restores (
	id INTEGER NOT NULL, 
	as_of DATETIME, 
	CONSTRAINT pk_restores PRIMARY KEY (id)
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
	narration TEXT NOT NULL, person_id INTEGER, no_roll BOOLEAN DEFAULT 0 NOT NULL, left_out TEXT DEFAULT '[]' NOT NULL, action_nonce TEXT, conditions TEXT DEFAULT '[]' NOT NULL, state TEXT, amended TEXT DEFAULT '[]' NOT NULL, corrections TEXT DEFAULT '[]' NOT NULL, choice TEXT, asked_turns INTEGER DEFAULT 1 NOT NULL, turns INTEGER DEFAULT 1 NOT NULL, busy BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_survival_actions PRIMARY KEY (character_id, turn), 
	CONSTRAINT fk_survival_actions_character_id FOREIGN KEY(character_id) REFERENCES survival_characters (id) ON DELETE CASCADE
);
INSERT INTO "survival_actions" VALUES(1,1,'Go to the Watchtower','[{"stats":["finesse"],"difficulty":6,"label":""}]',NULL,NULL,1,NULL,0,'',1000000000000000101,0,'[]','e9ce2d322ce4efe1c2e767cfbb7568a0c48afcdfefbb6ce09521f8c8a725f6b8','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"go","target":"Watchtower"}',1,1,0);
INSERT INTO "survival_actions" VALUES(2,1,'Set a trap','[{"stats":["intellect"],"difficulty":-1,"label":""}]',NULL,NULL,5,NULL,2,'',1000000000000000102,0,'[]','77e7dba5a64ead514439d25775bcf84785e18919ff8528ba375ec1b3b779e4e1','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"trap","target":null}',1,1,0);
INSERT INTO "survival_actions" VALUES(3,1,'Go to the Watchtower','[{"stats":["finesse"],"difficulty":6,"label":""}]',NULL,NULL,5,NULL,0,'',1000000000000000103,0,'[]','e9ce2d322ce4efe1c2e767cfbb7568a0c48afcdfefbb6ce09521f8c8a725f6b8','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"go","target":"Watchtower"}',1,1,0);
INSERT INTO "survival_actions" VALUES(4,1,'Hide','[{"stats":["finesse"],"difficulty":0,"label":""}]',NULL,NULL,8,NULL,0,'',1000000000000000104,0,'[]','ac20a57bfde0bbc40bfe70895eb1cfacc944aaff06ca784053623c569b3e1b3d','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"hide","target":null}',1,1,0);
INSERT INTO "survival_actions" VALUES(5,1,'Strike','[{"stats":["strength"],"difficulty":-1,"label":""}]',NULL,NULL,9,NULL,0,'',1000000000000000105,0,'[]','92c872eb9eff1c86014894c6f5795808a22789c9f128b976fa98c196e66caf7f','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"strike","target":1}',1,1,0);
INSERT INTO "survival_actions" VALUES(6,1,'Search: Words1Ofplayer5','[{"stats":["charisma"],"difficulty":2,"label":""}]',NULL,NULL,5,NULL,2,'',1000000000000000106,0,'[]','a05f74f7c1b897a2c71f5622d82764cd1bbfb24bb6c4f314eecff69bbf929095','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"search","target":null}',1,1,0);
INSERT INTO "survival_actions" VALUES(7,1,'Set a trap','[{"stats":["intellect"],"difficulty":-1,"label":""}]',NULL,NULL,2,NULL,0,'',1000000000000000107,0,'[]','77e7dba5a64ead514439d25775bcf84785e18919ff8528ba375ec1b3b779e4e1','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"trap","target":null}',1,1,0);
INSERT INTO "survival_actions" VALUES(8,1,NULL,'[{"stats":["finesse"],"difficulty":0,"label":""}]',NULL,NULL,4,NULL,0,'',1000000000000000108,0,'[]','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"hide","target":null}',1,1,0);
INSERT INTO "survival_actions" VALUES(1,2,'Strike','[{"stats":["strength"],"difficulty":-2,"label":""}]',NULL,NULL,11,NULL,0,'',1000000000000000101,0,'[]','92c872eb9eff1c86014894c6f5795808a22789c9f128b976fa98c196e66caf7f','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"strike","target":6}',1,1,0);
INSERT INTO "survival_actions" VALUES(2,2,'Hide','[{"stats":["finesse"],"difficulty":0,"label":""}]',NULL,NULL,4,NULL,2,'',1000000000000000102,0,'[]','ac20a57bfde0bbc40bfe70895eb1cfacc944aaff06ca784053623c569b3e1b3d','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"hide","target":null}',1,1,0);
INSERT INTO "survival_actions" VALUES(3,2,'Set a trap','[{"stats":["intellect"],"difficulty":1,"label":""}]',NULL,NULL,1,NULL,0,'',1000000000000000103,0,'[]','77e7dba5a64ead514439d25775bcf84785e18919ff8528ba375ec1b3b779e4e1','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"trap","target":null}',1,1,0);
INSERT INTO "survival_actions" VALUES(4,2,'Shoot','[{"stats":["finesse"],"difficulty":-1,"label":""}]',NULL,NULL,9,NULL,0,'',1000000000000000104,0,'[]','370b1416608dfdac0de371ecc2a33e565db63481229966747c7c9f3c0f789832','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"shoot","target":7}',1,1,0);
INSERT INTO "survival_actions" VALUES(5,2,'Hide','[{"stats":["finesse"],"difficulty":0,"label":""}]',NULL,NULL,3,NULL,0,'',1000000000000000105,0,'[]','ac20a57bfde0bbc40bfe70895eb1cfacc944aaff06ca784053623c569b3e1b3d','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"hide","target":null}',1,1,0);
INSERT INTO "survival_actions" VALUES(6,2,'Set a trap','[{"stats":["intellect"],"difficulty":1,"label":""}]',NULL,NULL,1,NULL,2,'',1000000000000000106,0,'[]','77e7dba5a64ead514439d25775bcf84785e18919ff8528ba375ec1b3b779e4e1','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"trap","target":null}',1,1,0);
INSERT INTO "survival_actions" VALUES(7,2,'Go to the Watchtower','[{"stats":["finesse"],"difficulty":6,"label":""}]',NULL,NULL,11,NULL,0,'',1000000000000000107,0,'[]','e9ce2d322ce4efe1c2e767cfbb7568a0c48afcdfefbb6ce09521f8c8a725f6b8','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"go","target":"Watchtower"}',1,1,0);
INSERT INTO "survival_actions" VALUES(8,2,NULL,'[{"stats":["finesse"],"difficulty":0,"label":""}]',NULL,NULL,8,NULL,0,'',1000000000000000108,0,'[]','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"hide","target":null}',1,1,0);
INSERT INTO "survival_actions" VALUES(1,3,'Set a trap','[{"stats":["intellect"],"difficulty":-1,"label":""}]',NULL,NULL,5,NULL,0,'',1000000000000000101,0,'[]','77e7dba5a64ead514439d25775bcf84785e18919ff8528ba375ec1b3b779e4e1','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"trap","target":null}',1,1,0);
INSERT INTO "survival_actions" VALUES(2,3,'Go to the Bramble Maze','[{"stats":["finesse"],"difficulty":6,"label":""}]',NULL,NULL,8,NULL,2,'',1000000000000000102,0,'[]','8bea4f76da349d9e406472f75b2bac1f380a36681cc876da41e7aac66fa64e13','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"go","target":"Bramble Maze"}',1,1,0);
INSERT INTO "survival_actions" VALUES(3,3,'Strike','[{"stats":["strength"],"difficulty":0,"label":""}]',NULL,NULL,4,NULL,0,'',1000000000000000103,0,'[]','92c872eb9eff1c86014894c6f5795808a22789c9f128b976fa98c196e66caf7f','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"strike","target":2}',1,1,0);
INSERT INTO "survival_actions" VALUES(4,3,'Search: Words3Ofplayer3','[{"stats":["charisma"],"difficulty":2,"label":""}]',NULL,NULL,11,NULL,0,'',1000000000000000104,0,'[]','823d855e2489028e9f11ef4f0cf7ed46e7cebe7cd8e13b429405add59aef87e1','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"search","target":null}',1,1,0);
INSERT INTO "survival_actions" VALUES(5,3,'Strike: Words3Ofplayer4','[{"stats":["strength"],"difficulty":-1,"label":""}]',NULL,NULL,3,NULL,0,'',1000000000000000105,0,'[]','c6b670d2601d6f8cfccc8ac59f3e8193cf9f5a6e6f49f196b5d32436c7c93ed3','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"strike","target":1}',1,1,0);
INSERT INTO "survival_actions" VALUES(6,3,'Strike','[{"stats":["strength"],"difficulty":-3,"label":""}]',NULL,NULL,8,NULL,2,'',1000000000000000106,0,'[]','92c872eb9eff1c86014894c6f5795808a22789c9f128b976fa98c196e66caf7f','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"strike","target":3}',1,1,0);
INSERT INTO "survival_actions" VALUES(7,3,'Set a trap: Words3Ofplayer6','[{"stats":["intellect"],"difficulty":-1,"label":""}]',NULL,NULL,8,NULL,0,'',1000000000000000107,0,'[]','5d75040d2aa0610661b106a96eb62586fcce049e043d43732ce57baae9a44311','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"trap","target":null}',1,1,0);
INSERT INTO "survival_actions" VALUES(8,3,NULL,'[{"stats":["finesse"],"difficulty":0,"label":""}]',NULL,NULL,12,NULL,0,'',1000000000000000108,0,'[]','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"hide","target":null}',1,1,0);
INSERT INTO "survival_actions" VALUES(1,4,'Go to the Watchtower','[{"stats":["finesse"],"difficulty":6,"label":""}]',NULL,NULL,2,NULL,0,'',1000000000000000101,0,'[]','e9ce2d322ce4efe1c2e767cfbb7568a0c48afcdfefbb6ce09521f8c8a725f6b8','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"go","target":"Watchtower"}',1,1,0);
INSERT INTO "survival_actions" VALUES(2,4,'Cast','[{"stats":["magic"],"difficulty":-3,"label":""}]',NULL,NULL,3,NULL,2,'',1000000000000000102,0,'[]','1500405573373612419407ad142611c4bee504ae927cc1835e1a1ec54c5497ad','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"cast","target":0}',1,1,0);
INSERT INTO "survival_actions" VALUES(3,4,'Set a trap','[{"stats":["intellect"],"difficulty":1,"label":""}]',NULL,NULL,3,NULL,0,'',1000000000000000103,0,'[]','77e7dba5a64ead514439d25775bcf84785e18919ff8528ba375ec1b3b779e4e1','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"trap","target":null}',1,1,0);
INSERT INTO "survival_actions" VALUES(4,4,'Set a trap','[{"stats":["intellect"],"difficulty":1,"label":""}]',NULL,NULL,3,NULL,0,'',1000000000000000104,0,'[]','77e7dba5a64ead514439d25775bcf84785e18919ff8528ba375ec1b3b779e4e1','[]','{"place":"","carrying":null,"conditions":[{"name":"wounded","modifiers":[{"stat":"","value":-1}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]}','[]','[]','{"move":"trap","target":null}',1,1,0);
INSERT INTO "survival_actions" VALUES(5,4,'Strike','[{"stats":["strength"],"difficulty":-1,"label":""}]',NULL,NULL,10,NULL,0,'',1000000000000000105,0,'[]','92c872eb9eff1c86014894c6f5795808a22789c9f128b976fa98c196e66caf7f','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"strike","target":1}',1,1,0);
INSERT INTO "survival_actions" VALUES(6,4,'Set a trap: Words4Ofplayer5','[{"stats":["intellect"],"difficulty":1,"label":""}]',NULL,NULL,3,NULL,2,'',1000000000000000106,0,'[]','28c0ef61c9540512ddeda7fd284875641378b794b3d92b8e2e6e00c6bb00f577','[]','{"place":"","carrying":null,"conditions":[{"name":"wounded","modifiers":[{"stat":"","value":-1}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]}','[]','[]','{"move":"trap","target":null}',1,1,0);
INSERT INTO "survival_actions" VALUES(7,4,'Strike: Words4Ofplayer6','[{"stats":["strength"],"difficulty":3,"label":""}]',NULL,NULL,11,NULL,0,'',1000000000000000107,0,'[]','a5aca449cfa8402c0946a973f4aec264a90f700fd46337284aca1e5f085ab3e1','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"strike","target":2}',1,1,0);
INSERT INTO "survival_actions" VALUES(8,4,NULL,'[]',NULL,NULL,NULL,NULL,NULL,'',1000000000000000108,0,'[]',NULL,'[]','{"place":"","carrying":null,"conditions":[]}','[]','[]',NULL,1,1,0);
INSERT INTO "survival_actions" VALUES(1,5,'Hide','[{"stats":["finesse"],"difficulty":0,"label":""}]',NULL,NULL,8,NULL,0,'',1000000000000000101,0,'[]','ac20a57bfde0bbc40bfe70895eb1cfacc944aaff06ca784053623c569b3e1b3d','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"hide","target":null}',1,1,0);
INSERT INTO "survival_actions" VALUES(2,5,'Strike','[{"stats":["strength"],"difficulty":0,"label":""}]',NULL,NULL,7,NULL,2,'',1000000000000000102,0,'[]','92c872eb9eff1c86014894c6f5795808a22789c9f128b976fa98c196e66caf7f','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"strike","target":0}',1,1,0);
INSERT INTO "survival_actions" VALUES(3,5,'Go to the Quarry: Words5Ofplayer2','[{"stats":["finesse"],"difficulty":6,"label":""}]',NULL,NULL,5,NULL,0,'',1000000000000000103,0,'[]','c79895fc00a03a305cd11b56ae59b2eaf21e8e0436d226b57a259c2e873db762','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"go","target":"Quarry"}',1,1,0);
INSERT INTO "survival_actions" VALUES(4,5,'Set a trap','[{"stats":["intellect"],"difficulty":1,"label":""}]',NULL,NULL,11,NULL,0,'',1000000000000000104,0,'[]','77e7dba5a64ead514439d25775bcf84785e18919ff8528ba375ec1b3b779e4e1','[{"name":"wounded","modifiers":[{"stat":"","value":-1}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]','{"place":"","carrying":null,"conditions":[{"name":"wounded","modifiers":[{"stat":"","value":-1}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]}','[]','[]','{"move":"trap","target":null}',1,1,0);
INSERT INTO "survival_actions" VALUES(5,5,'Search','[{"stats":["charisma"],"difficulty":2,"label":""}]',NULL,NULL,8,NULL,0,'',1000000000000000105,0,'[]','49c266baaaa70981ea188fa714d5c40cf13830d786a861c9943ae0d26a7f3fe9','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"search","target":null}',1,1,0);
INSERT INTO "survival_actions" VALUES(6,5,'Strike','[{"stats":["strength"],"difficulty":-3,"label":""}]',NULL,NULL,2,NULL,2,'',1000000000000000106,0,'[]','92c872eb9eff1c86014894c6f5795808a22789c9f128b976fa98c196e66caf7f','[{"name":"wounded","modifiers":[{"stat":"","value":-1}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]','{"place":"","carrying":null,"conditions":[{"name":"wounded","modifiers":[{"stat":"","value":-1}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]}','[]','[]','{"move":"strike","target":3}',1,1,0);
INSERT INTO "survival_actions" VALUES(7,5,'Set a trap','[{"stats":["intellect"],"difficulty":-1,"label":""}]',NULL,NULL,8,NULL,0,'',1000000000000000107,0,'[]','77e7dba5a64ead514439d25775bcf84785e18919ff8528ba375ec1b3b779e4e1','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"trap","target":null}',1,1,0);
INSERT INTO "survival_actions" VALUES(8,5,NULL,'[]',NULL,NULL,NULL,NULL,NULL,'',1000000000000000108,0,'[]',NULL,'[]','{"place":"","carrying":null,"conditions":[]}','[]','[]',NULL,1,1,0);
INSERT INTO "survival_actions" VALUES(1,6,'Lure into a trap: Words6Ofplayer0','[{"stats":["intellect"],"difficulty":-8,"label":""}]',NULL,NULL,3,NULL,0,'',1000000000000000101,0,'[]','b8c8614e9ccbafdc9ce63820df89cd590eb0880b330d947ad38425be2fc852e1','[]','{"place":"","carrying":null,"conditions":[{"name":"wounded","modifiers":[{"stat":"","value":-1}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]}','[]','[]','{"move":"trap","target":5}',1,1,0);
INSERT INTO "survival_actions" VALUES(2,6,'Cast','[{"stats":["magic"],"difficulty":-3,"label":""}]',NULL,NULL,7,NULL,2,'',1000000000000000102,0,'[]','1500405573373612419407ad142611c4bee504ae927cc1835e1a1ec54c5497ad','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"cast","target":0}',1,1,0);
INSERT INTO "survival_actions" VALUES(3,6,'Strike: Words6Ofplayer2','[{"stats":["strength"],"difficulty":-4,"label":""}]',NULL,NULL,1,NULL,0,'',1000000000000000103,0,'[]','bed6ec383b1cff7197c9327553fa7e56b06c96121718ec41277087dcbe1f918b','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"strike","target":1}',1,1,0);
INSERT INTO "survival_actions" VALUES(4,6,'Strike','[{"stats":["strength"],"difficulty":-1,"label":""}]',NULL,NULL,11,NULL,0,'',1000000000000000104,0,'[]','92c872eb9eff1c86014894c6f5795808a22789c9f128b976fa98c196e66caf7f','[{"name":"wounded","modifiers":[{"stat":"","value":-1}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]','{"place":"","carrying":null,"conditions":[{"name":"wounded","modifiers":[{"stat":"","value":-2}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]}','[]','[]','{"move":"strike","target":7}',1,1,0);
INSERT INTO "survival_actions" VALUES(5,6,'Strike','[{"stats":["strength"],"difficulty":-1,"label":""}]',NULL,NULL,4,NULL,0,'',1000000000000000105,0,'[]','92c872eb9eff1c86014894c6f5795808a22789c9f128b976fa98c196e66caf7f','[]','{"place":"","carrying":null,"conditions":[{"name":"wounded","modifiers":[{"stat":"","value":-1}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]}','[]','[]','{"move":"strike","target":1}',1,1,0);
INSERT INTO "survival_actions" VALUES(6,6,'Cast','[{"stats":["magic"],"difficulty":-3,"label":""}]',NULL,NULL,7,NULL,2,'',1000000000000000106,0,'[]','1500405573373612419407ad142611c4bee504ae927cc1835e1a1ec54c5497ad','[{"name":"wounded","modifiers":[{"stat":"","value":-1}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]','{"place":"","carrying":null,"conditions":[{"name":"wounded","modifiers":[{"stat":"","value":-1}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]}','[]','[]','{"move":"cast","target":4}',1,1,0);
INSERT INTO "survival_actions" VALUES(7,6,'Hide: Words6Ofplayer6','[{"stats":["finesse"],"difficulty":0,"label":""}]',NULL,NULL,6,NULL,0,'',1000000000000000107,0,'[]','202cda4f33612a50d406926c47d4e065e53c039dce6e8be25e060ef9e32480d4','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"hide","target":null}',1,1,0);
INSERT INTO "survival_actions" VALUES(8,6,NULL,'[]',NULL,NULL,NULL,NULL,NULL,'',1000000000000000108,0,'[]',NULL,'[]','{"place":"","carrying":null,"conditions":[]}','[]','[]',NULL,1,1,0);
INSERT INTO "survival_actions" VALUES(1,7,'Strike: Words7Ofplayer0','[{"stats":["strength"],"difficulty":-2,"label":""}]',NULL,NULL,9,NULL,0,'',1000000000000000101,0,'[]','361b4352f38e287711cab816a3a3581e2fff5147131b53a299e56a94989082c3','[{"name":"wounded","modifiers":[{"stat":"","value":-1}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]','{"place":"","carrying":null,"conditions":[{"name":"wounded","modifiers":[{"stat":"","value":-1}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]}','[]','[]','{"move":"strike","target":5}',1,1,0);
INSERT INTO "survival_actions" VALUES(2,7,'Set a trap','[{"stats":["intellect"],"difficulty":-1,"label":""}]',NULL,NULL,12,NULL,2,'',1000000000000000102,0,'[]','77e7dba5a64ead514439d25775bcf84785e18919ff8528ba375ec1b3b779e4e1','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"trap","target":null}',1,1,0);
INSERT INTO "survival_actions" VALUES(3,7,'Strike','[{"stats":["strength"],"difficulty":-1,"label":""}]',NULL,NULL,8,NULL,0,'',1000000000000000103,0,'[]','92c872eb9eff1c86014894c6f5795808a22789c9f128b976fa98c196e66caf7f','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"strike","target":7}',1,1,0);
INSERT INTO "survival_actions" VALUES(5,7,'Strike','[{"stats":["strength"],"difficulty":0,"label":""}]',NULL,NULL,1,NULL,1,'',1000000000000000105,0,'[]','92c872eb9eff1c86014894c6f5795808a22789c9f128b976fa98c196e66caf7f','[{"name":"wounded","modifiers":[{"stat":"","value":-1}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]','{"place":"","carrying":null,"conditions":[{"name":"wounded","modifiers":[{"stat":"","value":-2}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]}','[]','[]','{"move":"strike","target":3}',1,1,0);
INSERT INTO "survival_actions" VALUES(6,7,'Search','[{"stats":["charisma"],"difficulty":2,"label":""}]',NULL,NULL,2,NULL,2,'',1000000000000000106,0,'[]','49c266baaaa70981ea188fa714d5c40cf13830d786a861c9943ae0d26a7f3fe9','[{"name":"wounded","modifiers":[{"stat":"","value":-1}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]','{"place":"","carrying":null,"conditions":[{"name":"wounded","modifiers":[{"stat":"","value":-1}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]}','[]','[]','{"move":"search","target":null}',1,1,0);
INSERT INTO "survival_actions" VALUES(7,7,'Strike','[{"stats":["strength"],"difficulty":6,"label":""}]',NULL,NULL,1,NULL,0,'',1000000000000000107,0,'[]','92c872eb9eff1c86014894c6f5795808a22789c9f128b976fa98c196e66caf7f','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"strike","target":2}',1,1,0);
INSERT INTO "survival_actions" VALUES(8,7,NULL,'[]',NULL,NULL,NULL,NULL,NULL,'',1000000000000000108,0,'[]',NULL,'[]','{"place":"","carrying":null,"conditions":[]}','[]','[]',NULL,1,1,0);
INSERT INTO "survival_actions" VALUES(1,8,'Strike','[{"stats":["strength"],"difficulty":-2,"label":""}]',NULL,NULL,3,NULL,0,'',1000000000000000101,0,'[]','92c872eb9eff1c86014894c6f5795808a22789c9f128b976fa98c196e66caf7f','[{"name":"wounded","modifiers":[{"stat":"","value":-1}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]','{"place":"","carrying":null,"conditions":[{"name":"wounded","modifiers":[{"stat":"","value":-1}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]}','[]','[]','{"move":"strike","target":5}',1,1,0);
INSERT INTO "survival_actions" VALUES(2,8,'Cast','[{"stats":["magic"],"difficulty":-3,"label":""}]',NULL,NULL,1,NULL,2,'',1000000000000000102,0,'[]','1500405573373612419407ad142611c4bee504ae927cc1835e1a1ec54c5497ad','[]','{"place":"","carrying":null,"conditions":[{"name":"wounded","modifiers":[{"stat":"","value":-1}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]}','[]','[]','{"move":"cast","target":0}',1,1,0);
INSERT INTO "survival_actions" VALUES(3,8,'Search: Words8Ofplayer2','[{"stats":["charisma"],"difficulty":2,"label":""}]',NULL,NULL,6,NULL,1,'',1000000000000000103,0,'[]','03f5f12f27f22e119f30e32e0c0e52cee0f07b403b61177ced4defbbc176b14f','[]','{"place":"","carrying":null,"conditions":[]}','[]','[]','{"move":"search","target":null}',1,1,0);
INSERT INTO "survival_actions" VALUES(6,8,'Cast','[{"stats":["magic"],"difficulty":-3,"label":""}]',NULL,NULL,9,NULL,2,'',1000000000000000106,0,'[]','1500405573373612419407ad142611c4bee504ae927cc1835e1a1ec54c5497ad','[{"name":"wounded","modifiers":[{"stat":"","value":-1}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]','{"place":"","carrying":null,"conditions":[{"name":"wounded","modifiers":[{"stat":"","value":-1}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]}','[]','[]','{"move":"cast","target":4}',1,1,0);
INSERT INTO "survival_actions" VALUES(7,8,NULL,'[]',NULL,NULL,NULL,NULL,NULL,'',1000000000000000107,0,'[]',NULL,'[]','{"place":"","carrying":null,"conditions":[{"name":"wounded","modifiers":[{"stat":"","value":-2}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]}','[]','[]',NULL,1,1,0);
INSERT INTO "survival_actions" VALUES(8,8,NULL,'[]',NULL,NULL,NULL,NULL,NULL,'',1000000000000000108,0,'[]',NULL,'[]','{"place":"","carrying":null,"conditions":[]}','[]','[]',NULL,1,1,0);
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
	last_roll_turn INTEGER NOT NULL, 
	missed INTEGER NOT NULL, 
	leaving BOOLEAN NOT NULL, 
	doomed BOOLEAN NOT NULL, 
	state TEXT DEFAULT '{}' NOT NULL, meeting INTEGER, meeting_name TEXT DEFAULT '' NOT NULL, offered_to_id INTEGER, offered_to_name TEXT, removed BOOLEAN, gift_kind VARCHAR(20), number INTEGER, busy_since INTEGER DEFAULT 0 NOT NULL, free_on INTEGER DEFAULT 0 NOT NULL, is_ghost BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT fk_survival_characters_game_id FOREIGN KEY(game_id) REFERENCES survival_games (id) ON DELETE CASCADE, 
	CONSTRAINT uq_survival_characters_game_id_player_id UNIQUE (game_id, player_id)
);
INSERT INTO "survival_characters" VALUES(1,1,1000000000000000101,'player0','alive','{"name":"SecretPlayer0","age":"50","description":"A paramedic at the end of a very long shift.","gift":"a first-aid kit","stats":{"strength":3,"finesse":-5,"intellect":3,"charisma":-3,"lunacy":0}}',1,NULL,0,'',0,8,0,0,0,'{"place":"","carrying":null,"conditions":[{"name":"wounded","modifiers":[{"stat":"","value":-1}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]}',33,'',NULL,NULL,NULL,NULL,0,0,0,0);
INSERT INTO "survival_characters" VALUES(2,1,1000000000000000102,'player1','alive','{"name":"SecretPlayer1","age":"46","description":"A night nurse who began to hear the trees long before tonight.","gift":"a pot of salve","stats":{"strength":-6,"finesse":0,"intellect":3,"charisma":0,"lunacy":2}}',1,NULL,2,'',0,8,0,0,0,'{"place":"","carrying":null,"conditions":[{"name":"wounded","modifiers":[{"stat":"","value":-1}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]}',33,'',NULL,NULL,NULL,NULL,5,0,0,0);
INSERT INTO "survival_characters" VALUES(3,1,1000000000000000103,'player2','alive','{"name":"SecretPlayer2","age":"40","description":"A stage carpenter who knows what will bear weight, and what only looks it.","gift":"a spool of wire","stats":{"strength":-3,"finesse":3,"intellect":6,"charisma":-6,"lunacy":0}}',1,NULL,1,'',0,8,0,0,0,'{"place":"","carrying":null,"conditions":[]}',NULL,'',NULL,NULL,NULL,NULL,3,0,0,0);
INSERT INTO "survival_characters" VALUES(4,1,1000000000000000104,'player3','dead','{"name":"SecretPlayer3","age":"62","description":"A poacher who can stand still for an hour.","gift":"an old rifle","stats":{"strength":2,"finesse":5,"intellect":-6,"charisma":-2,"lunacy":0}}',1,NULL,0,'',0,6,0,0,1,'{"place":"","carrying":null,"conditions":[{"name":"wounded","modifiers":[{"stat":"","value":-2}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]}',NULL,'',NULL,NULL,NULL,NULL,1,0,0,0);
INSERT INTO "survival_characters" VALUES(5,1,1000000000000000105,'player4','dead','{"name":"SecretPlayer4","age":"26","description":"A shepherd who sleeps with one eye open.","gift":"an iron-shod staff","stats":{"strength":5,"finesse":-3,"intellect":-6,"charisma":4,"lunacy":0}}',1,NULL,1,'',0,7,0,0,1,'{"place":"","carrying":null,"conditions":[{"name":"wounded","modifiers":[{"stat":"","value":-2}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]}',NULL,'',NULL,NULL,NULL,NULL,7,0,0,0);
INSERT INTO "survival_characters" VALUES(6,1,1000000000000000106,'player5','alive','{"name":"SecretPlayer5","age":"30","description":"A librarian who read the wrong book to the end.","gift":"a knotted red cord","stats":{"strength":-4,"finesse":-4,"intellect":3,"charisma":-1,"lunacy":2}}',1,NULL,2,'',0,8,0,0,0,'{"place":"","carrying":null,"conditions":[{"name":"wounded","modifiers":[{"stat":"","value":-1}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]}',NULL,'',NULL,NULL,NULL,NULL,2,0,0,0);
INSERT INTO "survival_characters" VALUES(7,1,1000000000000000107,'player6','dead','{"name":"SecretPlayer6","age":"49","description":"A nightclub bouncer with a ruined nose and a soft voice.","gift":"a sledgehammer","stats":{"strength":6,"finesse":2,"intellect":-5,"charisma":-3,"lunacy":0}}',1,NULL,0,'',0,7,0,1,1,'{"place":"","carrying":null,"conditions":[{"name":"wounded","modifiers":[{"stat":"","value":-2}],"last_turn":null,"secret":false,"understood":true,"in_secret_list":false}]}',NULL,'',NULL,NULL,0,NULL,4,0,0,0);
INSERT INTO "survival_characters" VALUES(8,1,1000000000000000108,'player7','alive','{"name":"SecretPlayer7","age":"63","description":"A shepherd who sleeps with one eye open.","gift":"a machete","stats":{"strength":5,"finesse":-1,"intellect":-6,"charisma":2,"lunacy":0}}',1,NULL,0,'',0,3,8,0,0,'{"place":"","carrying":null,"conditions":[]}',NULL,'',NULL,NULL,NULL,NULL,6,0,0,0);
CREATE TABLE survival_drafts (
	character_id INTEGER NOT NULL, 
	message_id INTEGER NOT NULL, 
	turn INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT pk_survival_drafts PRIMARY KEY (character_id, message_id), 
	CONSTRAINT fk_survival_drafts_character_id FOREIGN KEY(character_id) REFERENCES survival_characters (id) ON DELETE CASCADE
);
CREATE TABLE survival_forgotten (
	game_id INTEGER NOT NULL, 
	user_id INTEGER NOT NULL, 
	CONSTRAINT pk_survival_forgotten PRIMARY KEY (game_id, user_id), 
	CONSTRAINT fk_survival_forgotten_game_id FOREIGN KEY(game_id) REFERENCES survival_games (id) ON DELETE CASCADE
);
CREATE TABLE survival_former_gms (
	game_id INTEGER NOT NULL, 
	user_id INTEGER NOT NULL, 
	CONSTRAINT pk_survival_former_gms PRIMARY KEY (game_id, user_id), 
	CONSTRAINT fk_survival_former_gms_game_id FOREIGN KEY(game_id) REFERENCES survival_games (id) ON DELETE CASCADE
);
CREATE TABLE survival_former_players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	character_id INTEGER NOT NULL, 
	user_id INTEGER, 
	name TEXT NOT NULL, 
	until_turn INTEGER NOT NULL, 
	CONSTRAINT fk_survival_former_players_character_id FOREIGN KEY(character_id) REFERENCES survival_characters (id) ON DELETE CASCADE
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
	desk_page INTEGER NOT NULL, cancelled_in VARCHAR(20), undo_until DATETIME, premise TEXT DEFAULT '' NOT NULL, premise_by INTEGER, has_chronicle BOOLEAN DEFAULT 0 NOT NULL, chronicle_posted BOOLEAN DEFAULT 0 NOT NULL, fixed_by_action BOOLEAN DEFAULT 0 NOT NULL, handover_hours INTEGER, all_in_at DATETIME, gm_reminded BOOLEAN DEFAULT 0 NOT NULL, referee_key BLOB, forest TEXT, host_id INTEGER, turn_seconds INTEGER, resolve_at DATETIME, last_turn INTEGER DEFAULT 72 NOT NULL, skips TEXT DEFAULT '[]' NOT NULL, skip_scene TEXT DEFAULT '' NOT NULL, nudged_at DATETIME, has_ghosts BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT uq_survival_games_live_channel_id UNIQUE (live_channel_id)
);
INSERT INTO "survival_games" VALUES(1,1000000000000000001,'The Camp',1000000000000000100,1000000000000000100,'The Wilds',25,'acting',NULL,NULL,'',NULL,NULL,NULL,9,1323802887599423543,'',138,NULL,'2025-01-02 00:00:13.332219',14,NULL,0,0,'2025-01-01 18:00:13.332219','home',0,0,NULL,NULL,'',NULL,1,0,1,NULL,NULL,0,X'CA6F5E1259332D67DB9FC48E199C5BE0326F7018EB08325441E9BFDB56ABD53B','{"turn":9,"last_turn":24,"places":[{"name":"Bramble Maze","burns_on":null,"traps":[{"maker":0,"wounds":1},{"maker":5,"wounds":2}],"lying":[],"sound":"magic"},{"name":"Hollow Oak","burns_on":null,"traps":[],"lying":[],"sound":null},{"name":"Old Mill","burns_on":null,"traps":[{"maker":5,"wounds":1}],"lying":[{"kind":"medicine","noun":"jar of salve","uses":2,"is_gift":false},{"kind":"ranged","noun":"slingshot","uses":3,"is_gift":false},{"kind":"medicine","noun":"roll of bandages","uses":2,"is_gift":false},{"kind":"ranged","noun":"revolver","uses":3,"is_gift":false}],"sound":null},{"name":"Quarry","burns_on":9,"traps":[{"maker":1,"wounds":1}],"lying":[{"kind":"tool","noun":"folding spade","uses":null,"is_gift":false}],"sound":null},{"name":"Ridge","burns_on":6,"traps":[],"lying":[{"kind":"medicine","noun":"first-aid kit","uses":2,"is_gift":false},{"kind":"ranged","noun":"revolver","uses":3,"is_gift":false}],"sound":null},{"name":"Watchtower","burns_on":null,"traps":[{"maker":3,"wounds":2},{"maker":2,"wounds":1}],"lying":[{"kind":"weapon","noun":"sledgehammer","uses":null,"is_gift":false}],"sound":"magic"}],"bodies":[{"place":"Bramble Maze","carried":[{"kind":"medicine","noun":"first-aid kit","uses":2,"is_gift":true}],"wounds":2,"hidden":false,"tracks_to":null},{"place":"Quarry","carried":[],"wounds":4,"hidden":false,"tracks_to":null},{"place":"Watchtower","carried":[{"kind":"tool","noun":"cord","uses":null,"is_gift":true}],"wounds":2,"hidden":false,"tracks_to":null},{"place":"Quarry","carried":[{"kind":"tool","noun":"wire","uses":null,"is_gift":true},{"kind":"ranged","noun":"rifle","uses":2,"is_gift":false},{"kind":"weapon","noun":"staff","uses":null,"is_gift":false},{"kind":"medicine","noun":"first-aid kit","uses":2,"is_gift":false}],"wounds":0,"hidden":false,"tracks_to":null},{"place":"Watchtower","carried":[],"wounds":4,"hidden":false,"tracks_to":null},{"place":"Bramble Maze","carried":[{"kind":"medicine","noun":"salve","uses":2,"is_gift":true}],"wounds":2,"hidden":false,"tracks_to":null},{"place":"Bramble Maze","carried":[{"kind":"weapon","noun":"machete","uses":null,"is_gift":true}],"wounds":1,"hidden":true,"tracks_to":null},{"place":"Quarry","carried":[],"wounds":4,"hidden":false,"tracks_to":null}],"crate":"Old Mill","tally":{"1 hid":1,"7 lost_sight":1,"6 failed_to_hide":1,"5 set_trap 1":1,"4 set_trap 0":3,"3 left":2,"0 lost_the_way":2,"3 arrived":2,"2 found_nothing":1,"1 sprang":1,"1 attacked shoot 1":1,"0 attacked strike 1":2,"6 hid":1,"5 hid":1,"7 failed_to_hide":1,"3 set_trap 0":1,"2 set_trap 0":1,"4 left":1,"4 arrived":1,"2 attacked strike 0":2,"3 attacked strike 0":1,"7 attacked strike 1":2,"6 stayed_hidden":1,"0 set_trap 1":1,"5 left":1,"5 arrived":1,"1 found":1,"6 idled":5,"4 attacked strike 2":1,"7 attacked strike 2":1,"5 attacked cast 1":2,"1 set_trap 0":1,"3 set_trap 2":1,"2 set_trap 1":1,"5 attacked strike 0":1,"0 failed_to_hide":1,"1 set_trap 1":1,"7 found":1,"1 attacked strike 2":1,"2 attacked cast 1":2,"7 killed":1,"0 attacked trap 0":1,"3 too_late":1,"4 hid":1,"4 sprang":1,"4 attacked strike 0":1,"3 attacked strike 1":1,"3 killed":1,"5 set_trap 2":1,"2 searched_badly":1,"0 attacked strike 0":1,"5 attacked cast 0":1,"5 backfired 1":1,"3 picked_up":3,"3 searched_badly":1,"4 gave_up":1}}',1000000000000000101,86400,'2025-01-02 00:00:13.332219',24,'[]','',NULL,1);
CREATE TABLE survival_inboxes (
	user_id INTEGER NOT NULL, 
	read_up_to INTEGER NOT NULL, 
	recent TEXT NOT NULL, 
	told_to_slow_down BOOLEAN NOT NULL, 
	last_edit_at DATETIME, 
	sheet TEXT, 
	sheet_id INTEGER, 
	expires_at DATETIME, form TEXT, 
	CONSTRAINT pk_survival_inboxes PRIMARY KEY (user_id)
);
INSERT INTO "survival_inboxes" VALUES(1000000000000000101,1323802885519048718,'[]',0,NULL,NULL,NULL,'2025-01-31 00:00:02.978918',NULL);
INSERT INTO "survival_inboxes" VALUES(1000000000000000102,1323802885993005075,'[]',0,NULL,NULL,NULL,'2025-01-31 00:00:03.091376',NULL);
INSERT INTO "survival_inboxes" VALUES(1000000000000000103,1323802886185943064,'[]',0,NULL,NULL,NULL,'2025-01-31 00:00:03.136351',NULL);
INSERT INTO "survival_inboxes" VALUES(1000000000000000104,1323802886433407005,'[]',0,NULL,NULL,NULL,'2025-01-31 00:00:03.195261',NULL);
INSERT INTO "survival_inboxes" VALUES(1000000000000000105,1323802886596984866,'[]',0,NULL,NULL,NULL,'2025-01-31 00:00:03.234079',NULL);
INSERT INTO "survival_inboxes" VALUES(1000000000000000106,1323802886974472231,'[]',0,NULL,NULL,NULL,'2025-01-31 00:00:03.323825',NULL);
INSERT INTO "survival_inboxes" VALUES(1000000000000000107,1323802887230324780,'[]',0,NULL,NULL,NULL,'2025-01-31 00:00:03.385449',NULL);
INSERT INTO "survival_inboxes" VALUES(1000000000000000108,1323802887427457073,'[]',0,NULL,NULL,NULL,'2025-01-31 00:00:03.432639',NULL);
CREATE TABLE survival_journal (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	game_id INTEGER NOT NULL, 
	character_id INTEGER, 
	turn INTEGER NOT NULL, 
	kind VARCHAR(20) NOT NULL, 
	text TEXT NOT NULL, 
	awaits_answer BOOLEAN NOT NULL, person_id INTEGER, written_at DATETIME, answers_id INTEGER, heard_by TEXT DEFAULT '[]' NOT NULL, spoken_as TEXT DEFAULT '' NOT NULL, picture BLOB, has_picture BOOLEAN DEFAULT 0 NOT NULL, fact TEXT, dismissed BOOLEAN DEFAULT 0 NOT NULL, known_as TEXT DEFAULT '[]' NOT NULL, 
	CONSTRAINT fk_survival_journal_character_id FOREIGN KEY(character_id) REFERENCES survival_characters (id) ON DELETE CASCADE, 
	CONSTRAINT fk_survival_journal_game_id FOREIGN KEY(game_id) REFERENCES survival_games (id) ON DELETE CASCADE
);
INSERT INTO "survival_journal" VALUES(1,1,1,1,'acted','',0,1000000000000000101,'2025-01-01 00:00:03.564455',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(2,1,2,1,'acted','',0,1000000000000000102,'2025-01-01 00:00:03.616591',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(3,1,3,1,'acted','',0,1000000000000000103,'2025-01-01 00:00:03.659666',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(4,1,4,1,'acted','',0,1000000000000000104,'2025-01-01 00:00:03.702801',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(5,1,5,1,'acted','',0,1000000000000000105,'2025-01-01 00:00:03.755298',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(6,1,6,1,'acted','',0,1000000000000000106,'2025-01-01 00:00:03.799369',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(7,1,7,1,'acted','',0,1000000000000000107,'2025-01-01 00:00:03.837601',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(8,1,NULL,1,'rolled','',0,NULL,'2025-01-01 00:00:03.888028',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(9,1,NULL,1,'published','',0,NULL,'2025-01-01 00:00:03.888028',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(10,1,1,2,'acted','',0,1000000000000000101,'2025-01-01 00:00:04.015164',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(11,1,2,2,'acted','',0,1000000000000000102,'2025-01-01 00:00:04.060449',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(12,1,3,2,'acted','',0,1000000000000000103,'2025-01-01 00:00:04.111979',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(13,1,4,2,'acted','',0,1000000000000000104,'2025-01-01 00:00:04.154547',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(14,1,5,2,'acted','',0,1000000000000000105,'2025-01-01 00:00:04.209635',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(15,1,6,2,'acted','',0,1000000000000000106,'2025-01-01 00:00:04.257956',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(16,1,7,2,'acted','',0,1000000000000000107,'2025-01-01 00:00:04.305621',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(17,1,NULL,2,'rolled','',0,NULL,'2025-01-01 00:00:04.353292',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(18,1,NULL,2,'published','',0,NULL,'2025-01-01 00:00:04.353292',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(19,1,1,3,'acted','',0,1000000000000000101,'2025-01-01 00:00:04.441325',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(20,1,2,3,'acted','',0,1000000000000000102,'2025-01-01 00:00:04.513453',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(21,1,3,3,'acted','',0,1000000000000000103,'2025-01-01 00:00:04.556118',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(22,1,4,3,'acted','',0,1000000000000000104,'2025-01-01 00:00:04.604208',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(23,1,5,3,'acted','',0,1000000000000000105,'2025-01-01 00:00:04.648758',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(24,1,6,3,'acted','',0,1000000000000000106,'2025-01-01 00:00:04.693436',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(25,1,7,3,'acted','',0,1000000000000000107,'2025-01-01 00:00:04.748007',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(26,1,NULL,3,'rolled','',0,NULL,'2025-01-01 00:00:04.790003',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(27,1,NULL,3,'published','',0,NULL,'2025-01-01 00:00:04.790003',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(28,1,1,4,'acted','',0,1000000000000000101,'2025-01-01 00:00:04.865735',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(29,1,2,4,'acted','',0,1000000000000000102,'2025-01-01 00:00:04.915729',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(30,1,3,4,'acted','',0,1000000000000000103,'2025-01-01 00:00:04.958295',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(31,1,4,4,'acted','',0,1000000000000000104,'2025-01-01 00:00:05.014171',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(32,1,5,4,'acted','',0,1000000000000000105,'2025-01-01 00:00:05.064609',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(33,1,6,4,'acted','',0,1000000000000000106,'2025-01-01 00:00:05.103736',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(34,1,7,4,'acted','',0,1000000000000000107,'2025-01-01 00:00:05.154179',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(35,1,NULL,4,'rolled','',0,NULL,'2025-01-01 00:00:05.200182',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(36,1,NULL,4,'published','',0,NULL,'2025-01-01 00:00:05.200182',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(37,1,1,5,'acted','',0,1000000000000000101,'2025-01-01 00:00:05.276713',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(38,1,2,5,'acted','',0,1000000000000000102,'2025-01-01 00:00:05.327200',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(39,1,3,5,'acted','',0,1000000000000000103,'2025-01-01 00:00:05.373310',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(40,1,4,5,'acted','',0,1000000000000000104,'2025-01-01 00:00:05.421165',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(41,1,5,5,'acted','',0,1000000000000000105,'2025-01-01 00:00:05.473050',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(42,1,6,5,'acted','',0,1000000000000000106,'2025-01-01 00:00:05.519289',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(43,1,7,5,'acted','',0,1000000000000000107,'2025-01-01 00:00:05.581959',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(44,1,NULL,5,'rolled','',0,NULL,'2025-01-01 00:00:05.631153',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(45,1,NULL,5,'published','',0,NULL,'2025-01-01 00:00:05.631153',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(46,1,1,6,'acted','',0,1000000000000000101,'2025-01-01 00:00:05.713870',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(47,1,2,6,'acted','',0,1000000000000000102,'2025-01-01 00:00:05.760484',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(48,1,3,6,'acted','',0,1000000000000000103,'2025-01-01 00:00:05.806048',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(49,1,4,6,'acted','',0,1000000000000000104,'2025-01-01 00:00:05.864054',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(50,1,5,6,'acted','',0,1000000000000000105,'2025-01-01 00:00:05.923906',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(51,1,6,6,'acted','',0,1000000000000000106,'2025-01-01 00:00:06.016801',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(52,1,7,6,'acted','',0,1000000000000000107,'2025-01-01 00:00:06.152152',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(53,1,NULL,6,'rolled','',0,NULL,'2025-01-01 00:00:06.265374',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(54,1,NULL,6,'published','',0,NULL,'2025-01-01 00:00:06.265374',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(55,1,1,7,'acted','',0,1000000000000000101,'2025-01-01 00:00:06.523452',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(56,1,2,7,'acted','',0,1000000000000000102,'2025-01-01 00:00:06.662264',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(57,1,3,7,'acted','',0,1000000000000000103,'2025-01-01 00:00:06.811039',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(58,1,5,7,'acted','',0,1000000000000000105,'2025-01-01 00:00:06.924463',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(59,1,6,7,'acted','',0,1000000000000000106,'2025-01-01 00:00:07.048250',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(60,1,7,7,'acted','',0,1000000000000000107,'2025-01-01 00:00:07.197188',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(61,1,NULL,7,'rolled','',0,NULL,'2025-01-01 00:00:07.340704',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(62,1,NULL,7,'published','',0,NULL,'2025-01-01 00:00:07.340704',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(63,1,1,8,'acted','',0,1000000000000000101,'2025-01-01 00:00:07.874375',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(64,1,2,8,'acted','',0,1000000000000000102,'2025-01-01 00:00:07.992213',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(65,1,3,8,'acted','',0,1000000000000000103,'2025-01-01 00:00:08.131345',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(66,1,6,8,'acted','',0,1000000000000000106,'2025-01-01 00:00:08.252374',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(67,1,NULL,8,'rolled','',0,NULL,'2025-01-01 00:00:13.332219',NULL,'[]','',NULL,0,NULL,0,'[]');
INSERT INTO "survival_journal" VALUES(68,1,NULL,8,'published','',0,NULL,'2025-01-01 00:00:13.332219',NULL,'[]','',NULL,0,NULL,0,'[]');
CREATE TABLE survival_lives (
	character_id INTEGER NOT NULL, 
	first_turn INTEGER NOT NULL, 
	"key" BLOB NOT NULL, 
	rolls INTEGER NOT NULL, 
	killer_id INTEGER, 
	epitaph TEXT NOT NULL, 
	died_turn INTEGER, 
	lunacy INTEGER, 
	revealed BOOLEAN NOT NULL, 
	CONSTRAINT pk_survival_lives PRIMARY KEY (character_id, first_turn), 
	CONSTRAINT fk_survival_lives_character_id FOREIGN KEY(character_id) REFERENCES survival_characters (id) ON DELETE CASCADE
);
INSERT INTO "survival_lives" VALUES(1,1,X'8CC7720BBAF76EF982AE94AD73F008A683C84B9DFDC67FE3BE8520D6A802E85E',8,NULL,'',NULL,NULL,0);
INSERT INTO "survival_lives" VALUES(2,1,X'B7B47761673D80172952001320905CFED5895CC6CFA31116B67306C73BF94203',8,NULL,'',NULL,NULL,0);
INSERT INTO "survival_lives" VALUES(3,1,X'46E68E789CC319A10C294CF1B51D0E14F8E47C8CA255B57FE7E94C5CA6F4A041',8,NULL,'',NULL,NULL,0);
INSERT INTO "survival_lives" VALUES(4,1,X'7828DD8E3E3B2BF310B817B0F50DE9EFF0A64EA12B3893F93799927829C52AB4',6,5,'',6,0,1);
INSERT INTO "survival_lives" VALUES(5,1,X'D9060C77315A28432238794E55B25C2CA7910F1D21273FF7C8A0443BA808AD1D',7,3,'',7,1,1);
INSERT INTO "survival_lives" VALUES(6,1,X'2CFADADC82D2C3B15DAFF32AF803C22D6FE741DA57AD93CF4832ABFB51BD2C47',8,NULL,'',NULL,NULL,0);
INSERT INTO "survival_lives" VALUES(7,1,X'B7C7377E36327777D9F107EEFE7083722CEE743C2A3D7BFF8A8C9C58DD950D6C',7,NULL,'',8,0,1);
INSERT INTO "survival_lives" VALUES(8,1,X'EB6204E30A9FFD0C613D9F1BD927DFF2FDCA8841D786C4FA99CAD62618E3DC50',3,NULL,'',NULL,NULL,0);
CREATE TABLE survival_places (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	game_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	notes TEXT NOT NULL, 
	reminders TEXT DEFAULT '[]' NOT NULL, 
	CONSTRAINT fk_survival_places_game_id FOREIGN KEY(game_id) REFERENCES survival_games (id) ON DELETE CASCADE
);
CREATE TABLE survival_posted_stats (
	game_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	fingerprint TEXT NOT NULL, by_gm BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_survival_posted_stats PRIMARY KEY (game_id, player_id, fingerprint), 
	CONSTRAINT fk_survival_posted_stats_game_id FOREIGN KEY(game_id) REFERENCES survival_games (id) ON DELETE CASCADE
);
CREATE TABLE survival_refereed_turns (
	game_id INTEGER NOT NULL, 
	turn INTEGER NOT NULL, 
	events TEXT NOT NULL, 
	CONSTRAINT pk_survival_refereed_turns PRIMARY KEY (game_id, turn), 
	CONSTRAINT fk_survival_refereed_turns_game_id FOREIGN KEY(game_id) REFERENCES survival_games (id) ON DELETE CASCADE
);
INSERT INTO "survival_refereed_turns" VALUES(1,1,'[{"what":"hid","who":1,"place":"Quarry","known_to":[1,7],"whom":null,"move":null,"amount":0,"noun":"","nth":0},{"what":"lost_sight","who":7,"place":"Quarry","known_to":[1,7],"whom":1,"move":null,"amount":0,"noun":"","nth":0},{"what":"failed_to_hide","who":6,"place":"Bramble Maze","known_to":[0,6],"whom":null,"move":null,"amount":0,"noun":"","nth":0},{"what":"set_trap","who":5,"place":"Old Mill","known_to":[5],"whom":null,"move":null,"amount":1,"noun":"","nth":0},{"what":"set_trap","who":4,"place":"Ridge","known_to":[4],"whom":null,"move":null,"amount":0,"noun":"","nth":0},{"what":"left","who":3,"place":"Hollow Oak","known_to":[3],"whom":null,"move":null,"amount":0,"noun":"Watchtower","nth":0},{"what":"lost_the_way","who":0,"place":"Bramble Maze","known_to":[0],"whom":null,"move":null,"amount":0,"noun":"Watchtower","nth":0},{"what":"arrived","who":3,"place":"Watchtower","known_to":[2,3],"whom":null,"move":null,"amount":0,"noun":"","nth":0},{"what":"found_nothing","who":2,"place":"Watchtower","known_to":[2],"whom":null,"move":null,"amount":0,"noun":"","nth":0}]');
INSERT INTO "survival_refereed_turns" VALUES(1,2,'[{"what":"sprang","who":1,"place":"Quarry","known_to":[1,7],"whom":7,"move":null,"amount":0,"noun":"","nth":0},{"what":"attacked","who":1,"place":"Quarry","known_to":[1,7],"whom":7,"move":"shoot","amount":1,"noun":"rifle","nth":0},{"what":"attacked","who":0,"place":"Bramble Maze","known_to":[0,6],"whom":6,"move":"strike","amount":1,"noun":"","nth":0},{"what":"hid","who":6,"place":"Bramble Maze","known_to":[0,6],"whom":null,"move":null,"amount":0,"noun":"","nth":0},{"what":"hid","who":5,"place":"Old Mill","known_to":[5],"whom":null,"move":null,"amount":0,"noun":"","nth":0},{"what":"failed_to_hide","who":7,"place":"Quarry","known_to":[1,7],"whom":null,"move":null,"amount":0,"noun":"","nth":0},{"what":"set_trap","who":3,"place":"Watchtower","known_to":[3],"whom":null,"move":null,"amount":0,"noun":"","nth":0},{"what":"set_trap","who":2,"place":"Watchtower","known_to":[2],"whom":null,"move":null,"amount":0,"noun":"","nth":0},{"what":"left","who":4,"place":"Ridge","known_to":[4],"whom":null,"move":null,"amount":0,"noun":"Watchtower","nth":0},{"what":"arrived","who":4,"place":"Watchtower","known_to":[2,3,4],"whom":null,"move":null,"amount":0,"noun":"","nth":0}]');
INSERT INTO "survival_refereed_turns" VALUES(1,3,'[{"what":"attacked","who":2,"place":"Watchtower","known_to":[2,3,4],"whom":3,"move":"strike","amount":0,"noun":"","nth":0},{"what":"attacked","who":3,"place":"Watchtower","known_to":[2,3,4],"whom":2,"move":"strike","amount":0,"noun":"","nth":0},{"what":"attacked","who":7,"place":"Quarry","known_to":[1,7],"whom":1,"move":"strike","amount":1,"noun":"staff","nth":0},{"what":"stayed_hidden","who":6,"place":"Bramble Maze","known_to":[6],"whom":null,"move":null,"amount":0,"noun":"","nth":0},{"what":"set_trap","who":4,"place":"Watchtower","known_to":[4],"whom":null,"move":null,"amount":0,"noun":"","nth":1},{"what":"set_trap","who":0,"place":"Bramble Maze","known_to":[0],"whom":null,"move":null,"amount":1,"noun":"","nth":0},{"what":"left","who":5,"place":"Old Mill","known_to":[5],"whom":null,"move":null,"amount":0,"noun":"Bramble Maze","nth":0},{"what":"arrived","who":5,"place":"Bramble Maze","known_to":[0,5,6],"whom":null,"move":null,"amount":0,"noun":"","nth":0},{"what":"found","who":1,"place":"Quarry","known_to":[1,7],"whom":null,"move":null,"amount":0,"noun":"folding spade","nth":0}]');
INSERT INTO "survival_refereed_turns" VALUES(1,4,'[{"what":"idled","who":6,"place":"Bramble Maze","known_to":[6],"whom":null,"move":null,"amount":0,"noun":"","nth":0},{"what":"attacked","who":4,"place":"Watchtower","known_to":[2,3,4],"whom":2,"move":"strike","amount":2,"noun":"sledgehammer","nth":0},{"what":"attacked","who":7,"place":"Quarry","known_to":[1,7],"whom":1,"move":"strike","amount":2,"noun":"staff","nth":0},{"what":"attacked","who":5,"place":"Bramble Maze","known_to":[0,5,6],"whom":0,"move":"cast","amount":1,"noun":"","nth":0},{"what":"set_trap","who":1,"place":"Quarry","known_to":[1],"whom":null,"move":null,"amount":0,"noun":"","nth":0},{"what":"set_trap","who":3,"place":"Watchtower","known_to":[3],"whom":null,"move":null,"amount":2,"noun":"","nth":0},{"what":"set_trap","who":2,"place":"Watchtower","known_to":[2],"whom":null,"move":null,"amount":1,"noun":"","nth":0},{"what":"lost_the_way","who":0,"place":"Bramble Maze","known_to":[0],"whom":null,"move":null,"amount":0,"noun":"Watchtower","nth":1}]');
INSERT INTO "survival_refereed_turns" VALUES(1,5,'[{"what":"idled","who":6,"place":"Bramble Maze","known_to":[6],"whom":null,"move":null,"amount":0,"noun":"","nth":1},{"what":"attacked","who":5,"place":"Bramble Maze","known_to":[0,5,6],"whom":0,"move":"strike","amount":0,"noun":"","nth":0},{"what":"attacked","who":2,"place":"Watchtower","known_to":[2,3,4],"whom":3,"move":"strike","amount":0,"noun":"","nth":1},{"what":"failed_to_hide","who":0,"place":"Bramble Maze","known_to":[0,5,6],"whom":null,"move":null,"amount":0,"noun":"","nth":0},{"what":"set_trap","who":1,"place":"Quarry","known_to":[1],"whom":null,"move":null,"amount":1,"noun":"","nth":0},{"what":"set_trap","who":4,"place":"Watchtower","known_to":[4],"whom":null,"move":null,"amount":0,"noun":"","nth":2},{"what":"left","who":3,"place":"Watchtower","known_to":[2,3,4],"whom":null,"move":null,"amount":0,"noun":"Quarry","nth":1},{"what":"arrived","who":3,"place":"Quarry","known_to":[1,3,7],"whom":null,"move":null,"amount":0,"noun":"","nth":1},{"what":"found","who":7,"place":"Quarry","known_to":[1,3,7],"whom":null,"move":null,"amount":0,"noun":"first-aid kit","nth":0}]');
INSERT INTO "survival_refereed_turns" VALUES(1,6,'[{"what":"idled","who":6,"place":"Bramble Maze","known_to":[6],"whom":null,"move":null,"amount":0,"noun":"","nth":2},{"what":"attacked","who":1,"place":"Quarry","known_to":[1,3,7],"whom":7,"move":"strike","amount":2,"noun":"","nth":0},{"what":"attacked","who":5,"place":"Bramble Maze","known_to":[0,5,6],"whom":0,"move":"cast","amount":1,"noun":"","nth":1},{"what":"attacked","who":2,"place":"Watchtower","known_to":[2,4],"whom":4,"move":"cast","amount":1,"noun":"","nth":0},{"what":"attacked","who":7,"place":"Quarry","known_to":[1,3,7],"whom":1,"move":"strike","amount":1,"noun":"staff","nth":1},{"what":"killed","who":7,"place":"Quarry","known_to":[1,3,7],"whom":1,"move":null,"amount":0,"noun":"","nth":0},{"what":"attacked","who":0,"place":"Bramble Maze","known_to":[0,5,6],"whom":5,"move":"trap","amount":0,"noun":"","nth":0},{"what":"too_late","who":3,"place":"Quarry","known_to":[3,7],"whom":1,"move":null,"amount":0,"noun":"","nth":0},{"what":"hid","who":4,"place":"Watchtower","known_to":[2,4],"whom":null,"move":null,"amount":0,"noun":"","nth":0}]');
INSERT INTO "survival_refereed_turns" VALUES(1,7,'[{"what":"idled","who":6,"place":"Bramble Maze","known_to":[6],"whom":null,"move":null,"amount":0,"noun":"","nth":3},{"what":"sprang","who":4,"place":"Watchtower","known_to":[2,4],"whom":2,"move":null,"amount":0,"noun":"","nth":0},{"what":"attacked","who":4,"place":"Watchtower","known_to":[2,4],"whom":2,"move":"strike","amount":0,"noun":"sledgehammer","nth":0},{"what":"attacked","who":0,"place":"Bramble Maze","known_to":[0,5,6],"whom":5,"move":"strike","amount":1,"noun":"","nth":1},{"what":"attacked","who":3,"place":"Quarry","known_to":[3,7],"whom":7,"move":"strike","amount":1,"noun":"","nth":0},{"what":"killed","who":3,"place":"Quarry","known_to":[3,7],"whom":7,"move":null,"amount":0,"noun":"","nth":0},{"what":"set_trap","who":5,"place":"Bramble Maze","known_to":[5],"whom":null,"move":null,"amount":2,"noun":"","nth":0},{"what":"searched_badly","who":2,"place":"Watchtower","known_to":[2],"whom":null,"move":null,"amount":0,"noun":"","nth":0}]');
INSERT INTO "survival_refereed_turns" VALUES(1,8,'[{"what":"idled","who":6,"place":"Bramble Maze","known_to":[6],"whom":null,"move":null,"amount":0,"noun":"","nth":4},{"what":"attacked","who":2,"place":"Watchtower","known_to":[2,4],"whom":4,"move":"cast","amount":1,"noun":"","nth":1},{"what":"attacked","who":0,"place":"Bramble Maze","known_to":[0,5,6],"whom":5,"move":"strike","amount":0,"noun":"","nth":0},{"what":"attacked","who":5,"place":"Bramble Maze","known_to":[0,5,6],"whom":0,"move":"cast","amount":0,"noun":"","nth":0},{"what":"backfired","who":5,"place":"Bramble Maze","known_to":[0,5,6],"whom":null,"move":null,"amount":1,"noun":"","nth":0},{"what":"picked_up","who":3,"place":"Quarry","known_to":[3],"whom":null,"move":null,"amount":0,"noun":"rifle","nth":0},{"what":"picked_up","who":3,"place":"Quarry","known_to":[3],"whom":null,"move":null,"amount":0,"noun":"staff","nth":1},{"what":"picked_up","who":3,"place":"Quarry","known_to":[3],"whom":null,"move":null,"amount":0,"noun":"first-aid kit","nth":2},{"what":"searched_badly","who":3,"place":"Quarry","known_to":[3],"whom":null,"move":null,"amount":0,"noun":"","nth":0},{"what":"gave_up","who":4,"place":"Watchtower","known_to":[2,4],"whom":null,"move":null,"amount":0,"noun":"","nth":0}]');
CREATE TABLE survival_waiting (
	game_id INTEGER NOT NULL, 
	user_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	since DATETIME NOT NULL, 
	CONSTRAINT pk_survival_waiting PRIMARY KEY (game_id, user_id), 
	CONSTRAINT fk_survival_waiting_game_id FOREIGN KEY(game_id) REFERENCES survival_games (id) ON DELETE CASCADE
);
CREATE TABLE welcomes (
	guild_id INTEGER NOT NULL, 
	joined_at DATETIME NOT NULL, 
	CONSTRAINT pk_welcomes PRIMARY KEY (guild_id)
);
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
CREATE INDEX ix_endurance_runs_player_id_guild_id ON endurance_runs (player_id, guild_id);
CREATE INDEX ix_endurance_runs_tribe_id ON endurance_runs (tribe_id);
CREATE INDEX ix_survival_characters_player_id ON survival_characters (player_id);
CREATE INDEX ix_endurance_decisions_run_id ON endurance_decisions (run_id);
CREATE INDEX ix_endurance_decisions_steward_id ON endurance_decisions (steward_id);
CREATE INDEX ix_survival_drafts_message_id ON survival_drafts (message_id);
CREATE INDEX ix_survival_journal_character_id ON survival_journal (character_id);
CREATE UNIQUE INDEX ix_endurance_posts_message_id ON endurance_posts (message_id);
CREATE INDEX ix_endurance_portraits_player_id ON endurance_portraits (player_id);
CREATE INDEX ix_endurance_runs_guild_id_folded_kin ON endurance_runs (guild_id, folded_kin);
CREATE INDEX ix_survival_games_undo_until ON survival_games (undo_until);
CREATE INDEX ix_survival_games_premise_by ON survival_games (premise_by);
CREATE INDEX ix_survival_journal_person_id ON survival_journal (person_id);
CREATE INDEX ix_survival_places_game_id ON survival_places (game_id);
CREATE INDEX ix_survival_former_players_character_id ON survival_former_players (character_id);
CREATE INDEX ix_survival_former_players_user_id ON survival_former_players (user_id);
CREATE INDEX ix_survival_games_channel_id ON survival_games (channel_id);
CREATE INDEX ix_endurance_seasons_guild_id ON endurance_seasons (guild_id);
CREATE UNIQUE INDEX uq_endurance_seasons_open ON endurance_seasons (guild_id) WHERE ended_at IS NULL;
CREATE INDEX ix_endurance_ledger_writer_id ON endurance_ledger (writer_id);
CREATE INDEX ix_endurance_ledger_tribe_id ON endurance_ledger (tribe_id);
CREATE INDEX ix_endurance_ledger_striker_id ON endurance_ledger (striker_id);
CREATE INDEX ix_endurance_ledger_event_id ON endurance_ledger (event_id);
CREATE INDEX ix_boards_changes ON boards (changes);
CREATE INDEX ix_survival_journal_game_id_turn ON survival_journal (game_id, turn);
CREATE INDEX ix_survival_games_host_id ON survival_games (host_id);
CREATE INDEX ix_survival_games_resolve_at ON survival_games (resolve_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('boards',1);
INSERT INTO "sqlite_sequence" VALUES('survival_games',1);
INSERT INTO "sqlite_sequence" VALUES('survival_characters',8);
INSERT INTO "sqlite_sequence" VALUES('outbox',110);
INSERT INTO "sqlite_sequence" VALUES('survival_journal',68);
COMMIT;
