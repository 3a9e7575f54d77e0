//! `observe` on made-up logs of the made-up game.

use crate::common::{shared, utf_16, windows_1252};
use crate::desk::{Desk, MOD, TECHS, tech_text};
use serde_json::{Value, json};

const TEXTS: &str = "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>\n<Civ4GameText>\n\
    <TEXT><Tag>TXT_A</Tag><English>Rope Work</English><French>Nœuds</French></TEXT>\n\
    <TEXT><Tag>TXT_B</Tag><English>Canvas</English><French><Text>Voile carrée:Voiles</Text><Gender>Female</Gender></French></TEXT>\n\
    <TEXT><Tag>TXT_C</Tag><English>Cartes</English><French>Portulans</French></TEXT>\n\
    <TEXT><Tag>TXT_D</Tag><English>Beacons</English><French>Cartes</French></TEXT>\n</Civ4GameText>";

/// The mod, whose techs have text keys. `Cartes` is one tech in English and another in French.
fn desk() -> Desk {
    let desk = Desk::new();
    let mut techs = tech_text([80, 120, 130, 170]);
    for (tech, key) in [("KNOTS", "A"), ("SAILS", "B"), ("CHARTS", "C"), ("LAMPS", "D")] {
        techs = techs.replace(&format!("{tech}</Type>"), &format!("{tech}</Type><Description>TXT_{key}</Description>"));
    }
    desk.write(&format!("mod/{TECHS}"), techs);
    desk.write("mod/Assets/XML/Text/Isle_CIV4GameText.xml", windows_1252(TEXTS));
    desk
}

fn observe(desk: &Desk, log: impl AsRef<[u8]>) -> Value {
    desk.write("some.file", log);
    desk.regent(&format!("observe some.file {MOD} --json")).json()
}

/// Each player's arrivals in one game.
fn arrivals(answer: &Value, game: usize) -> Value {
    answer["records"][game]["players"].as_array().unwrap().iter().map(|player| player["era_turns"].clone()).collect()
}

/// Three players and some animals, of whom player 2 is gone after turn 30. Each tech is `(turn, team, name)`.
fn bbai(turns: std::ops::RangeInclusive<i32>, techs: &[(i32, i32, &str)]) -> String {
    let mut log = String::new();
    for turn in turns {
        for (id, name) in [(0, "Empire (du nord)"), (1, "Empire grec"), (2, "Empire perdu"), (41, "Prédateurs")] {
            if id != 2 || turn <= 30 {
                log += &format!("[{turn}.750] Player {id} ({name}) setTurnActive for turn {turn}\r\n");
            }
            for (_, _, tech) in techs.iter().filter(|tech| (tech.0, tech.1) == (turn, id)) {
                log += &format!("[{turn}.800]     Team {id} ({name}) acquires tech {tech}\r\n");
            }
        }
    }
    log
}

const FRENCH: [(i32, i32, &str); 6] = [
    (8, 1, "Nœuds"),
    (20, 1, "Voile carrée"),
    (22, 41, "Voile carrée"),
    (25, 0, "Portulans"),
    (33, 1, "Alchimie"),
    (47, 1, "Cartes"),
];

#[test]
fn a_bbai_log_in_french_is_read_through_the_mods_text() {
    let answer = observe(&desk(), windows_1252(&bbai(0..=50, &FRENCH)));
    assert_eq!(arrivals(&answer, 0), json!([{"ERA_NOON": 25}, {"ERA_DUSK": 47, "ERA_NOON": 20}, {}]));
    let players = &answer["records"][0]["players"];
    assert_eq!(
        [&players[0]["role"], &players[1]["role"], &players[2]["eliminated"]],
        [&json!("human"), &json!("ai"), &json!(30)]
    );
    assert_eq!(
        (&answer["unresolved"], &answer["kind"]),
        (&json!([{"name": "Alchimie", "count": 1}]), &json!("observed"))
    );
}

#[test]
fn a_log_that_is_cut_off_anywhere_gives_what_it_holds() {
    let desk = desk();
    let log = bbai(0..=24, &FRENCH);
    let last_line = log.trim_end().rfind('\n').unwrap();
    for end in (last_line..log.len()).step_by(3).chain([log.len() - 3]) {
        let answer = observe(&desk, [&log.as_bytes()[..end], &[0; 9]].concat());
        assert_eq!((arrivals(&answer, 0), &answer["games"]), (json!([{}, {"ERA_NOON": 20}, {}]), &json!(1)), "{end}");
    }
}

#[test]
fn a_reload_forgets_what_was_played_after_the_save_and_a_restart_is_another_game() {
    let parts =
        [bbai(0..=22, &[(20, 1, "Canvas")]), bbai(15..=28, &[(26, 1, "Canvas")]), bbai(0..=20, &[(18, 0, "Cartes")])];
    let answer = observe(&desk(), parts.concat());
    assert_eq!(
        [arrivals(&answer, 0), arrivals(&answer, 1)],
        [json!([{}, {"ERA_NOON": 26}, {}]), json!([{"ERA_NOON": 18}, {}, {}])]
    );
}

#[test]
fn an_autolog_dates_the_active_player_in_each_markup() {
    let lines = [
        "Turn 1/120 (880 BC) [03-Mar-2020 10:00:00]",
        "Turn 9/120 (720 BC) [03-Mar-2020 10:01:00]",
        "Tech traded to Heron (Marsh): Beacons",
        "Turn 21/120 (480 BC) [03-Mar-2020 10:02:00]",
        "Tech research finished: Canvas",
        "Turn 50/120 (AD 100) [03-Mar-2020 10:03:00]",
        "Tech acquired (trade, lightbulb, hut, espionage): Beacons",
    ];
    for (open, close) in
        [("", ""), ("<span style=\"color: Green\"><b>", "</b></span><br>"), ("[color=Green][u]", "[/u][/color]")]
    {
        let answer = observe(&desk(), lines.map(|line| format!("{open}{line}{close}\n")).concat());
        assert_eq!(arrivals(&answer, 0), json!([{"ERA_DUSK": 50, "ERA_NOON": 21}]));
        assert_eq!(
            (&answer["records"][0]["players"][0]["role"], &answer["by_game"][0]["doubts"]),
            (&json!("human"), &json!([]))
        );
    }
    let other_calendar = observe(&desk(), lines.join("\n").replace("AD 100", "AD 900"));
    assert!(other_calendar["by_game"][0]["doubts"][0].as_str().unwrap().contains("turn 50 is the year 900"));
}

#[test]
fn snapshots_date_an_era_to_the_middle_of_their_gap() {
    let line = |turn: i32, id: i32| {
        let era = if turn >= 20 + 10 * id { "NOON" } else { "DAWN" };
        let is_human = i32::from(id == 1);
        format!(
            "GAME_RECORD_PLAYER seq=1 turn={turn} note=\"a era=B\" player={id} team={id} leader=L{id} humanSlot={is_human} era=ERA_{era}\n"
        )
    };
    let end = "GAME_RECORD_RUN_STATUS turn=40 winnerTeam=1 victory=VICTORY_CULTURAL\nGAME_RECORD_PLAYER turn=50 player=0 era=ERA_DU";
    let answer = observe(&desk(), [10, 20, 30, 40].map(|turn| line(turn, 0) + &line(turn, 1)).concat() + end);
    assert_eq!(arrivals(&answer, 0), json!([{"ERA_NOON": 20}, {"ERA_NOON": 30}]));
    let noon = &answer["by_game"][0]["eras"][0];
    let game = &answer["records"][0];
    assert_eq!(
        json!([noon["ai"]["median"], noon["human"]["median"], game["victory"], game["winner"]]),
        json!([15.5, 25.5, "culture", 1])
    );
    let unended = [10, 20, 30].map(|turn| line(turn, 0) + &line(turn, 1)).concat();
    assert_eq!(arrivals(&observe(&desk(), unended.trim_end()), 0), json!([{"ERA_NOON": 20}, {"ERA_NOON": 30}]));
}

#[test]
fn a_handicap_log_counts_each_new_era_in_both_wordings() {
    let log = "The Huns, 000, CBP AI DIFFICULTY BONUS FROM HISTORIC EVENT: FOUND CAPITAL - Received Handicap Bonus (9 in Yields): GOLD, GAP\n\
        Siam, 001, CBP AI DIFFICULTY BONUS FROM HISTORIC EVENT: GREAT PERSON - Received Handicap Bonus (9 in Yields): GOLD, GAP.\n\
        The Huns, 041, CBP AI DIFFICULTY BONUS FROM HISTORIC EVENT: ERA - Received Handicap Bonus (27 in Yields): FOOD, GOLD.\n\
        Siam, 044, VP AI DIFFICULTY BONUS FROM GREAT GENERAL - Received Handicap Bonus: GOLD (3.5).\n\
        The Huns, 090, VP AI DIFFICULTY BONUS FROM HISTORIC EVENT: NEW ERA - Received Handicap Bonus: FOOD (8; 2 each), GOLD (8).\n\
        Siam, 091, \n";
    assert_eq!(arrivals(&observe(&desk(), log), 0), json!([{"ERA_DUSK": 90, "ERA_NOON": 41}, {}]));
}

#[test]
fn the_bonuses_of_a_handicap_log_show_its_level_or_other_values() {
    let observe = |amount: i32| {
        let line = |turn, label, amount| {
            format!(
                "Siam, {turn}, CBP AI DIFFICULTY BONUS FROM HISTORIC EVENT: {label} - Received Handicap Bonus ({amount} in Yields): GOLD.\n"
            )
        };
        let desk = Desk::new();
        desk.write("log.csv", line(0, "FOUND CAPITAL", amount) + &line(44, "ERA", 3 * amount));
        desk.regent("observe log.csv --json").json()
    };
    let explained =
        Desk::new().regent("explain periodic_bonus --rules vp level=deity event=wonder era=1 cities=1 --json").json();
    let deity = observe(explained["values"]["gold"].as_i64().unwrap() as i32);
    assert_eq!(
        json!([deity["records"][0]["observed"]["level"], arrivals(&deity, 0)]),
        json!(["HANDICAP_DEITY", [{"ERA_CLASSICAL": 44}]])
    );
    assert!(observe(4321)["by_game"][0]["doubts"][0].as_str().unwrap().contains("bonus of 4321"));
}

#[test]
fn a_log_that_is_older_than_the_rules_is_warned_of() {
    let desk = desk();
    desk.write("old.log", bbai(0..=3, &[]));
    let warnings = || desk.regent(&format!("observe old.log {MOD}")).err;
    assert!(!warnings().contains("is older than"));
    std::fs::File::options()
        .write(true)
        .open(desk.path("old.log"))
        .unwrap()
        .set_modified(std::time::UNIX_EPOCH)
        .unwrap();
    assert!(warnings().contains("is older than"));
}

#[test]
fn a_scorelog_gives_counts_of_techs_and_drops_a_torn_turn() {
    let log = "#FREECIV SCORELOG2 3.0.6\nid X\ntag 0 cities\ntag 1 techs\nturn 1 -4000 4000 BCE\naddplayer 1 0 Åsa of Agder\n\
        addplayer 1 1 Bo\ndata 1 0 0 0\ndata 1 0 1 0\ndata 1 1 0 0\ndata 1 1 1 1\nturn 2 -3950 x\ndelplayer 1 1\naddplayer 2 1 Rebel\n\
        data 2 0 0 1\ndata 2 0 1 1\ndata 2 1 0 2\ndata 2 1 1 9\nturn 3 -3900 x\ndata 3 0 0 1\ndata 3 0 1 1\ndata 3 1 0 3\n";
    let answer = observe(&desk(), log);
    assert_eq!(arrivals(&answer, 0), json!([{"techs:1": 2, "techs:2": 2}, {"techs:1": 1}]));
    let players = &answer["records"][0]["players"];
    assert_eq!(
        json!([players[0]["leader"], players[1]["eliminated"], answer["profile"]]),
        json!(["Åsa of Agder", 1, "freeciv"])
    );
}

#[test]
fn a_table_may_come_from_any_spreadsheet() {
    let rows = [
        ["Game", "Player", "Era", "Turn"],
        ["1", "Human", "noon", "24"],
        ["", "Siam", "ERA_NOON", "20"],
        ["", "Huns", "Noon", ">30"],
    ];
    let table = |delimiter: &str| rows.map(|row| row.join(delimiter)).join("\r\n");
    let tabbed = utf_16(&table("\t"));
    let wide = "My games\nplayer,ERA_NOON,last turn\nHuman,24,30\n\"Siam\",20,30\nHuns,,30\n";
    for text in [table(",").into_bytes(), format!("\u{feff}sep=;\n{}\n;;;\n", table(";")).into(), tabbed, wide.into()] {
        let answer = observe(&desk(), text);
        assert_eq!(arrivals(&answer, 0), json!([{"ERA_NOON": 24}, {"ERA_NOON": 20}, {}]));
        assert_eq!(
            json!([answer["records"][0]["last_turn"], answer["records"][0]["players"][0]["role"]]),
            json!([30, "human"])
        );
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_place_and_no_game_is_lost() {
    let desk = desk();
    let cases = [
        ("Dear diary,\n", "no log that Regent knows"),
        ("", "is empty"),
        ("era,turn\nnoon,20\nnoon,soon\n", "bad.txt:3"),
        ("player,era,turn\nA,noon,20\nA,noon,21\n", "twice"),
        ("{\"format\": 7}\n", "format 7"),
    ];
    for (text, message) in cases {
        desk.write("bad.txt", text);
        desk.regent(&format!("observe bad.txt {MOD}")).refuses(&[message]);
    }
    assert!(!desk.path("regent-run").exists());
    desk.write("one.log", bbai(0..=22, &[(20, 1, "Canvas")]));
    desk.write("two.log", bbai(0..=22, &[(21, 1, "Canvas")]));
    desk.regent(&format!("observe one.log {MOD} --out seen")).text();
    desk.regent(&format!("observe two.log {MOD} --out seen")).refuses(&["one.log", "would be lost"]);
    assert_eq!(desk.regent(&format!("observe seen two.log one.log {MOD} --out seen --json")).json()["games"], 2);
}

#[test]
#[ignore = "needs the reference material"]
fn the_published_statistics_of_two_real_games_hold() {
    let line = format!("observe {} --target sedentary=200 --json", shared("tables/pacing-arrivals.csv"));
    let answer = Desk::new().regent(&line).json();
    let figures = |game: usize| {
        let era = &answer["by_game"][game]["eras"][0];
        let figure = |seats: &str, key: &str| era[seats][key].as_f64().unwrap();
        let mean = figure("all", "mean");
        let share = figure("all", "share");
        let sd = figure("all", "sd");
        format!(
            "{mean:.1} {share:.2} {sd:.1} {} {:.1} {}",
            figure("all", "in_band"),
            figure("ai", "mean"),
            figure("human", "mean")
        )
    };
    assert_eq!([figures(0), figures(1)], ["212.0 10.60 12.5 5 209.3 228", "189.1 9.46 22.8 4 183.8 221"]);
}

#[test]
#[ignore = "needs the reference material"]
fn the_real_logs_are_read() {
    let observe = |log: &str| Desk::new().regent(&format!("observe {} --json", shared(log))).json();
    let tenth = |player: &Value| player["techs:10"].as_i64().unwrap();
    let five = arrivals(&observe("corpus/freeciv/five-hard.scorelog"), 0);
    assert_eq!(five.as_array().unwrap().iter().map(tenth).collect::<Vec<_>>(), [76, 74, 80, 75, 89]);
    let six = &observe("corpus/freeciv/six-levels.scorelog")["records"][0]["players"];
    assert_eq!(json!([six[1]["eliminated"], six[4]["eliminated"], six[0]["eliminated"]]), json!([53, 88, null]));
    // One snapshot of turn 366 says nothing of when its player arrived.
    let excerpt = observe("corpus/civ4-logs/advciv-sas-excerpt.log");
    assert_eq!(json!([excerpt["records"][0]["victory"], excerpt["by_game"][0]["eras"]]), json!(["space", []]));
}
