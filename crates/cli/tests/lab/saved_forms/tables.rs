//! What the columns and cells of a typed table mean. None is misread, or dropped in silence.

use crate::common::{Run, column};
use crate::desk::Desk;
use serde_json::{Value, json};

fn run(line: &str, table: &str) -> Run {
    let desk = Desk::new();
    desk.write("t.csv", table);
    desk.regent(&format!("{line} t.csv --json --rules techs.toml"))
}

fn observe(table: &str) -> Value {
    run("observe", table).json()
}

fn players(table: &str, key: &str) -> Value {
    column(&observe(table)["records"][0]["players"], key)
}

fn checkpoints(table: &str) -> Value {
    let answer = run("calendar --checkpoints", table).json();
    json!(["share_pct", "year"].map(|key| column(&answer["checkpoints"], key)))
}

#[test]
fn only_a_key_of_the_rules_parts_games_or_groups() {
    for (heading, games) in
        [("REMARK", 1), ("No.", 1), ("Inbox", 1), ("TECH_KNOTS.iCost", 2), ("BASE_RESEARCH_RATE", 2), ("sciencebox", 2)]
    {
        let answer = observe(&format!("GAME,PLAYER,ERA,TURN,{heading}\n1,Ash,noon,30,10\n1,Elm,noon,32,20\n"));
        assert_eq!(answer["games"], games, "{heading}");
    }
    let answer = observe("game,era,turn,cities\n1,noon,30,4\n2,noon,32,5\n");
    assert_eq!(column(&answer["groups"], "games"), json!([2]));
    let misspelt = "era,turn,TECH_KNOST.iCost\nnoon,30,40\n";
    run("calibrate --target noon=30 --exponent 1 --observed", misspelt).refuses(&["did you mean TECH_KNOTS.iCost"]);
}

#[test]
fn the_human_is_kept_apart_however_that_is_said() {
    for (heading, human, ai) in [
        ("player", "Me (human)", "Mehmed"),
        ("player", "Marsh (me)", "Player 2"),
        ("player,civ", "Ash,you", "Elm,Humanists"),
        ("role", "Player", "Computer"),
        ("control", "human", "ai"),
        ("human", "X", ""),
        ("AI?", "no", "yes"),
    ] {
        let table = format!("{heading},era,turn\n{human},noon,40\n{ai},noon,30\n");
        assert_eq!(players(&table, "role"), json!(["human", "ai"]), "{table}");
    }
    run("observe", "role,era,turn\nMensch,noon,40\n").refuses(&["t.csv:2", "\"Mensch\" is no role"]);
}

#[test]
fn the_year_of_play_is_no_arrival() {
    let table = |year: &str| format!("year,player,era,turn\n2019,Ash,noon,30\n{year},Elm,noon,\n");
    assert_eq!(players(&table("2019"), "era_turns"), json!([{"ERA_NOON": 30}, {}]));
    assert_eq!(players(&table("300 BC"), "era_turns"), json!([{"ERA_NOON": 30}, {"ERA_NOON": 30}]));
    run("observe", &table("2020")).refuses(&["t.csv:3", "its arrival or when it was played"]);
}

#[test]
fn a_quoted_cell_may_hold_lines_and_a_stray_quote_loses_no_row() {
    let table = "player,note,era,turn\r\nAsh,\"slow,\r\n# \"\"very\"\"\",noon,30\r\n\r\nElm,,noon,32\r\n";
    assert_eq!(players(table, "era_turns"), json!([{"ERA_NOON": 30}, {"ERA_NOON": 32}]));
    run("observe", &table.replace("32", "soon")).refuses(&["t.csv:5"]);
    for last in ["quick", "\"quick\""] {
        let table = format!("era,turn,note\nnoon,30,\"slow\nnoon,32,{last}\n");
        run("observe", &table).refuses(&["t.csv:2", "quote that is not closed"]);
    }
}

#[test]
fn games_may_be_numbered_with_a_hash_and_names_stand_only_once() {
    assert_eq!(observe("#,game,era,turn\n1,#1,noon,30\n2,#2,noon,32\n")["games"], 2);
    assert_eq!(observe("game,era,turn\n#1,noon,30\n#2,noon,32\n")["games"], 2);
    let merged = "player,era,turn\nAsh,noon,30\n,dusk,70\nElm,noon,32\n";
    let wide = "Player,Noon,Dusk\nAsh,30,70\nElm,32,\n";
    for table in [merged, wide] {
        assert_eq!(players(table, "era_turns"), json!([{"ERA_DUSK": 70, "ERA_NOON": 30}, {"ERA_NOON": 32}]));
    }
}

#[test]
fn a_row_of_games_that_cannot_be_trusted_is_refused() {
    for (table, cause) in [
        ("game,era,turn\n#1,noon,30\n2,noon,32\n", "may be a name or start a comment"),
        ("era,turn,arrival\nnoon,30,35\n", "\"turn\" (30) and \"arrival\" (35)"),
        ("player,ERA_NOON\nAsh,30\nAverage,30\n", "sums up the others"),
        ("era,turn\nnoon,30\nnooon,32\n", "t.csv:3: unknown era"),
        ("era,turn\nnoon,#N/A\n", "is not a number"),
        ("era,turn\nnoon,?\n", "is not a number"),
        ("era,share\nnoon,0.25\n", "a percentage or a fraction"),
        ("player,era,turn\nAsh,noon,30\nElm,dusk,70\n", "Elm is in Dusk on turn 70, and has no arrival in Noon"),
    ] {
        run("observe", table).refuses(&[cause]);
    }
}

#[test]
fn a_handicap_log_that_begins_in_mid_game_dates_nothing() {
    let log = "Ash, 070, VP AI DIFFICULTY BONUS FROM NEW ERA - Received Handicap Bonus: GOLD (8).\n";
    let run = run("observe", log);
    assert!(run.err.contains("cannot date any era"), "{}", run.err);
    assert_eq!(run.json()["by_game"][0]["eras"], json!([]));
}

#[test]
fn no_cell_of_a_checkpoint_is_dropped() {
    for table in [
        "era,note,end_share_pct,end_year\ndawn,\"as in # 7, #8\",20,-300\n",
        "era,note,end_share_pct,end_year\ndawn,reply #7,20,-300 # or later, maybe\n",
        "Era,End share %,End year\ndawn,20,-300\n",
        "era,end_share_pct,end_turn,end_year,techs\ndawn,20,24,-300,7\n",
    ] {
        assert_eq!(checkpoints(table), json!([[20.0, 100.0], [-300, 1500]]), "{table}");
    }
    for (table, cause) in [
        ("era,Anteil,end_year\ndawn,20,-300\n", "t.csv:1: the column \"Anteil\" has figures"),
        ("era,end_turn,year\ndawn,20,300 BC\n", "head it end_year"),
        ("era,end_share_pct,end_turn\ndawn,20,50\n", "\"end_share_pct\" (20) and \"end_turn\" (50)"),
        ("era,end_share_pct\ndawn,0.2\n", "a percentage or a fraction"),
        ("era,end_turn\ndawn,20\ndawn,30\n", "t.csv:3: ERA_DAWN has two rows"),
        ("era,start_year,end_year\ndawn,,-300\nnoon,100,600\n", "the row above ends in -300"),
    ] {
        run("calendar --checkpoints", table).refuses(&[cause]);
    }
}

#[test]
fn a_target_has_one_figure_in_the_unit_of_its_column() {
    let calibrate = |table: &str| run("calibrate --games 8 --targets", table);
    for table in ["era,turn,year\nnoon,30,\ndusk,,600\n", "Era,Target (%),note\nnoon,25,#1\ndusk,62.5,\n"] {
        assert_eq!(column(&calibrate(table).document()["targets"], "target"), json!([30.0, 75.0]), "{table}");
    }
    for other in ["target", "Target turn", "year"] {
        calibrate(&format!("era,turn,{other}\nnoon,20,30\n")).refuses(&["t.csv:2", "\"turn\" (20)", other]);
    }
}
