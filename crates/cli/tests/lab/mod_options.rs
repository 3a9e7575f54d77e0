//! What `--option` and the other calendars do to a mod, in each command.

use crate::common::column;
use crate::desk::{Desk, SPEEDS};
use serde_json::{Value, json};

const C2C_MOD: &str = "--rules mod --base isle.toml --profile c2c-2019";
const MODULE: &str = "mod/Assets/Modules/Late/Late_CIV4GameSpeedInfo.xml";

fn speed_file(records: &[String]) -> String {
    let record =
        |fields: &String| format!("\t<GameSpeedInfo>\n\t\t<Type>GAMESPEED_BRISK</Type>{fields}\n\t</GameSpeedInfo>\n");
    format!(
        "<Civ4GameSpeedInfo><GameSpeedInfos>\n{}</GameSpeedInfos></Civ4GameSpeedInfo>\n",
        records.iter().map(record).collect::<String>()
    )
}

fn percents(research: i32, train: i32) -> String {
    format!("\n\t\t<iTrainPercent>{train}</iTrainPercent>\n\t\t<iResearchPercent>{research}</iResearchPercent>")
}

fn rows(rows: &[(i32, i32)]) -> String {
    let row = |(months, turns): &(i32, i32)| {
        format!(
            "\n\t\t\t<GameTurnInfo>\n\t\t\t\t<iMonthIncrement>{months}</iMonthIncrement>\
             \n\t\t\t\t<iTurnsPerIncrement>{turns}</iTurnsPerIncrement>\n\t\t\t</GameTurnInfo>"
        )
    };
    format!("\n\t\t<GameTurnInfos>{}\n\t\t</GameTurnInfos>", rows.iter().map(row).collect::<String>())
}

fn under(option: &str) -> String {
    format!(
        "<ReplacementID>GAMESPEED_ALT</ReplacementID><ReplacementCondition><Has><GOMType>GOM_OPTION</GOMType>\
         <ID>GAMEOPTION_{option}</ID></Has></ReplacementCondition>"
    )
}

/// Under the option, research takes twice as long and units half as long again, in a game of 150 turns.
fn with_a_replacement(option: &str) -> Desk {
    let desk = Desk::new();
    let plain = percents(100, 100) + &rows(&[(240, 120)]);
    let other = percents(200, 150) + &rows(&[(240, 150)]);
    desk.write(SPEEDS, speed_file(&[plain, under(option) + &other]));
    desk
}

fn answer(desk: &Desk, line: &str) -> Value {
    desk.regent(&format!("{line} --json {C2C_MOD}")).json()
}

const COST: &str = "explain tech_cost tech=knots --set define.TECH_COST_EXTRA_TEAM_MEMBER_MODIFIER=100";

#[test]
fn an_option_of_the_mod_chooses_its_replacements_in_every_command() {
    let desk = with_a_replacement("SLOW_GOING");
    let both = |line: &str, at: &str| {
        ["", "--option slow-going"].map(|flag| answer(&desk, &format!("{line} {flag}")).pointer(at).unwrap().clone())
    };
    assert_eq!(both("inspect --get GAMESPEED_BRISK.iResearchPercent", "/value"), [100, 200]);
    assert_eq!(both(COST, "/values/value"), [80, 160]);
    assert_eq!(both("calendar", "/speeds/0/turns"), [120, 150]);
    let [plain, slow] = both("bench --games 1", "/rules_hash");
    assert_ne!(plain, slow);
    let played = answer(&desk, "simulate --games 1 --victories none --out run --option GAMEOPTION_SLOW_GOING");
    assert!(played["trust"]["reasons"].to_string().contains("left out: slow-going"), "{}", played["trust"]);
    assert!(desk.text("run/games.jsonl").contains("\"turns\":150"));
    desk.regent("replay run").text();
    desk.regent(&format!("calendar {C2C_MOD} --option slow-goin")).refuses(&["unknown game option", "slow-going"]);
    desk.regent("simulate --option slow-going").refuses(&["unknown game option"]);
}

#[test]
fn an_option_that_the_mod_switches_on_holds_until_it_is_switched_off() {
    let desk = with_a_replacement("SLOW_GOING");
    let option = "<GameOptionInfo><Type>GAMEOPTION_SLOW_GOING</Type><bDefault>1</bDefault></GameOptionInfo>";
    desk.write("mod/Assets/XML/GameInfo/CIV4GameOptionInfos.xml", format!("<A><B>{option}</B></A>"));
    let turns = |flag| answer(&desk, &format!("calendar {flag}"))["speeds"][0]["turns"].clone();
    assert_eq!(["", "--option slow-going=off"].map(turns), [150, 120]);
}

#[test]
fn a_speed_of_its_own_for_upscaled_production_is_not_upscaled_again() {
    let desk = with_a_replacement("UPSCALED_BUILDING_AND_UNIT_COSTS");
    let set = "--set UNIT_WAGON.iCost=100 --set UNIT_WAGON.bFound=0 --set ERA_DAWN.iTrainPercent=100 \
               --set define.UNIT_PRODUCTION_PERCENT=100";
    let cost = |more| answer(&desk, &format!("explain unit_cost unit=wagon {set} {more}"))["values"]["value"].clone();
    assert_eq!(["", "upscaled_production=1", "--option upscaled-production"].map(cost), [100, 150, 150]);
    let research = answer(&desk, &format!("{COST} --option upscaled-research"));
    assert_eq!(research["values"]["value"], 112);
}

#[test]
fn a_fit_writes_its_rows_into_every_record_of_a_speed_whichever_is_in_use() {
    let files = |rows: &str, none: [&str; 2]| {
        let main = [percents(100, 100) + rows, under("SLOW_GOING") + &percents(200, 150) + rows];
        [speed_file(&main), speed_file(&none.map(|rows| percents(90, 0) + rows))]
    };
    let new = rows(&[(200, 60), (80, 60)]);
    for option in ["", "--option slow-going"] {
        let desk = Desk::new();
        let [main, module] = files(&rows(&[(240, 120)]), ["", "\n\t\t<GameTurnInfos/>"]);
        desk.write(SPEEDS, main);
        desk.write(MODULE, module);
        desk.copy("mod", "original");
        let rowless = || desk.regent(&format!("inspect --check {C2C_MOD}")).out.matches("error[rowless-speed]").count();
        assert_eq!(rowless(), 2);
        answer(&desk, &format!("calendar --fit --out run --end-year dawn=100 --end-year noon=500 {option}"));
        desk.regent("apply run").text();
        assert_eq!([SPEEDS, MODULE].map(|file| desk.text(file)), files(&new, [&new, &new]));
        desk.assert_patch_agrees("original", "mod");
        assert_eq!(rowless(), 0);
    }
}

fn native(text: &str) -> Desk {
    let desk = Desk::new();
    desk.write("mine.toml", format!("format = 1\nextends = \"techs.toml\"\nprofile = \"c2c-later\"\n{text}"));
    desk
}

#[test]
fn a_speed_without_rows_takes_its_turns_and_dates_from_the_eras() {
    let desk = native(
        "[era]\nERA_DAWN = { iNormalTurns = 5, iEndYear = 100 }\nERA_NOON = { iNormalTurns = 0, iEndYear = 110 }\n\
         ERA_DUSK = { iNormalTurns = 20, iEndYear = 140 }\n\
         [speed.GAMESPEED_BRISK]\niSpeedPercent = 130\nGameTurnInfos = []\n",
    );
    let line = "calendar --json --rules mine.toml";
    let speed = desk.regent(&format!("{line} --turn 3 --turn 21")).json()["speeds"][0].clone();
    // 6.5 turns round up, and an era has at least one.
    assert_eq!(
        [column(&speed["rows"], "turn"), column(&speed["rows"], "year")],
        [json!([7, 8, 34]), json!([100, 110, 140])]
    );
    assert_eq!(column(&speed["dates"], "tick"), json!([360_000 * 3 / 7, 360 * 1025]));
    desk.regent(&format!("{line} --fit")).refuses(&["follows the eras"]);
    desk.regent(&format!("{line} --set ERA_NOON.iEndYear=0")).refuses(&["ERA_NOON", "iEndYear from 100 on"]);
}

#[test]
fn the_historical_calendar_dates_the_eras_by_research() {
    let range = |(era, start, end)| {
        format!(
            "HISTORICAL_ACCURATE_ERA_RANGE_{era}_START = {start}\nHISTORICAL_ACCURATE_ERA_RANGE_{era}_END = {end}\n"
        )
    };
    let ranges = [("DAWN", -900, -300), ("NOON", -300, 300), ("DUSK", 300, 400)].map(range).concat();
    let desk = native(&format!("[define]\n{ranges}"));
    let line = "calendar --rules mine.toml --option historical-calendar";
    let run = desk.regent(&format!("{line} --json"));
    assert!(!run.err.contains("unknown field"), "{}", run.err);
    // The second era's last year weighs five times as much as the first's.
    assert_eq!(column(&run.json()["historical"], "full_route_year"), json!([-300, 200]));
    desk.regent(&format!("{line} --turn 5")).refuses(&["follows research"]);
    desk.regent("simulate --option historical-calendar").refuses(&["HISTORICAL_ACCURATE_ERA_RANGE_ANCIENT_START"]);
}

#[test]
fn a_cost_past_32_bits_is_capped_in_a_step_of_its_own() {
    let capped =
        answer(&Desk::new(), &format!("{COST} --set TECH_KNOTS.iCost=2000000000 --set define.TECH_COST_MODIFIER=600"));
    let last = capped["steps"].as_array().unwrap().last().unwrap();
    assert_eq!((&capped["values"]["value"], &last["operation"]), (&json!(i32::MAX), &json!("at_most")));
}
