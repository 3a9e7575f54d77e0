//! `regent calendar`: counts, routes, dates and checkpoints.

use crate::common::column;
use crate::desk::Desk;
use serde_json::json;

/// A made-up tree. Each tech is its era, and the numbers of all that it needs and of those that it needs one of.
fn desk_with(techs: &[(&str, Vec<usize>, Vec<usize>)]) -> Desk {
    let names = |ids: &[usize]| format!("{:?}", ids.iter().map(|id| format!("TECH_T{id}")).collect::<Vec<_>>());
    let mut text = String::from("format = 1\nextends = \"isle.toml\"\n[tech]\n");
    for (id, (era, all, one)) in techs.iter().enumerate() {
        text += &format!(
            "TECH_T{id} = {{ Era = \"ERA_{era}\", iCost = 10, AndPreReqs = {}, OrPreReqs = {} }}\n",
            names(all),
            names(one)
        );
    }
    let desk = Desk::new();
    desk.write("tree.toml", text);
    desk
}

#[test]
fn a_chain_gives_its_counts_and_each_checkpoints_turn_margin_and_miss() {
    let answer = Desk::new().regent("calendar --json --rules techs.toml --end-year dawn=100AD").json();
    assert_eq!(column(&answer["eras"], "full_count"), json!([2, 4]));
    assert_eq!(column(&answer["eras"], "end_share_pct"), json!([50.0, 100.0]));
    assert_eq!(column(&answer["eras"], "least_iCost_to_leave"), json!([200, 500]));
    let expected = json!({
        "era": "ERA_DAWN", "target_turn": 60, "low": 54, "high": 66, "target_year": 100, "date": "300 AD", "year": 300,
        "miss_years": 200, "year_turn": 50, "miss_pct": -16.7, "within": false,
    });
    assert_eq!((&answer["speeds"][0]["targets"][0], &answer["warnings"]), (&expected, &json!([])));
}

#[test]
fn the_least_route_is_the_best_of_all_sets_on_random_trees_with_cycles() {
    const TECHS: usize = 12;
    let mut state = 7_u64;
    let mut below = |limit: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % limit
    };
    let mut routes = 0;
    for _ in 0..40 {
        let tech = |id: usize| {
            let all = (0..below(3).min(id / 3)).map(|_| below(id)).collect();
            (
                if id + 1 == TECHS { "NOON" } else { "DAWN" },
                all,
                (0..id.min(3) / 3 * 2).map(|_| below((id + 2).min(TECHS - 1))).collect(),
            )
        };
        let techs: Vec<(&str, Vec<usize>, Vec<usize>)> = (0..TECHS).map(tech).collect();
        let is_open = |known: u32, id: usize| {
            let has = |other: &usize| known >> other & 1 == 1;
            let (_, all, one) = &techs[id];
            all.iter().all(has) && (one.is_empty() || one.iter().any(has))
        };
        let reaches_the_goal = |set: &u32| {
            let steps = (0..TECHS * TECHS).map(|step| step % TECHS).filter(|id| set >> id & 1 == 1);
            steps.fold(0, |known, id| known | u32::from(is_open(known, id)) << id) >> (TECHS - 1) == 1
        };
        let least = (0..1 << TECHS).filter(reaches_the_goal).map(u32::count_ones).min();
        let run = desk_with(&techs).regent("calendar --json --rules tree.toml --route t11");
        let Some(least) = least else {
            run.refuses(&["no route leads to TECH_T11"]);
            continue;
        };
        let answer = run.json();
        assert_eq!(
            (&answer["routes"][0]["count"], &answer["eras"][0]["least_count"]),
            (&json!(least), &json!(least)),
            "{techs:?}"
        );
        answer["routes"][0]["techs"].as_array().unwrap().iter().fold(0, |known, name| {
            let id: usize = name.as_str().unwrap().trim_start_matches("TECH_T").parse().unwrap();
            assert!(is_open(known, id), "{techs:?}");
            known | 1 << id
        });
        routes += 1;
    }
    assert!(routes > 20);
}

#[test]
fn a_tree_without_gateways_is_warned_of_and_an_empty_era_takes_no_share() {
    let mut techs = vec![("DAWN", vec![], vec![]); 6];
    techs.push(("DUSK", vec![0], vec![]));
    let run = desk_with(&techs).regent("calendar --json --rules tree.toml --set TECH_T5.bDisable=1");
    assert!(run.err.contains("guessed by counting techs, and poorly here"), "{}", run.err);
    let answer = run.json();
    assert_eq!(column(&answer["eras"], "full_count"), json!([6, 6]));
    assert_eq!(column(&answer["checkpoints"], "era"), json!(["ERA_DAWN"]));
}

#[test]
fn no_miss_is_shown_against_the_calendars_own_dates() {
    let desk = Desk::new();
    let targets = |flags| {
        desk.regent(&format!("calendar --json --rules techs.toml {flags}")).json()["speeds"][0]["targets"].clone()
    };
    for key in ["miss_years", "miss_pct", "within"] {
        assert_eq!(column(&targets(""), key), json!([null, null]));
    }
    assert_eq!(column(&targets("--set ERA_DAWN.iEndYear=100"), "miss_years"), json!([200, null]));
    assert!(!desk.regent("calendar --rules techs.toml").text().contains("Miss"));
}

#[test]
fn nothing_is_offered_from_counts_without_gateways() {
    let mut techs = vec![("DAWN", vec![], vec![]); 6];
    techs.extend([("NOON", vec![0], vec![]), ("DUSK", vec![6], vec![])]);
    let desk = desk_with(&techs);
    let fit = |flags: &str| desk.regent(&format!("calendar --json --rules tree.toml --fit --out run {flags}"));
    desk.write("shares.csv", "era,end_turn\ndawn,30\nnoon,60\n");
    for (flags, cause) in [
        ("", "counts do not tell"),
        ("--end-year dawn=0", "counts do not tell"),
        ("--checkpoints shares.csv", "has a year"),
    ] {
        let run = fit(flags);
        assert!(run.status == Some(1) && run.err.contains(cause) && run.document()["fit"].is_null(), "{run:?}");
    }
    assert!(!desk.path("run").exists());
    // Dawn has no year, so turn 30 keeps its date.
    let rows = |flags| fit(flags).json()["fit"]["speeds"][0]["rows"].clone();
    assert_eq!(column(&rows("--checkpoints shares.csv --end-year noon=0"), "target_year"), json!([-300, 0, 1500]));
    assert_eq!(["turns", "step"].map(|key| column(&rows("--length 240"), key)), [json!([240]), json!([120])]);

    desk.regent("calibrate --rules tree.toml --targets calendar").refuses(&["in which year each era ends"]);
    let suggestions = |flags: &str| {
        desk.regent(&format!("init --rules tree.toml {flags}")).text();
        let text = desk.text("regent.toml");
        std::fs::remove_file(desk.path("regent.toml")).unwrap();
        text.lines().filter(|line| line.starts_with("# ERA_")).map(String::from).collect::<Vec<_>>()
    };
    assert!(suggestions("").is_empty());
    assert_eq!(suggestions("--set ERA_DAWN.iEndYear=-300"), ["# ERA_NOON = 30"]);
}

#[test]
fn a_calendar_with_a_fixed_step_gets_no_dates() {
    let desk = Desk::new();
    desk.write(
        "months.toml",
        "format = 1\nextends = \"techs.toml\"\n[define]\nSTANDARD_CALENDAR = \"CALENDAR_MONTHS\"\n",
    );
    let run = desk.regent("calendar --json --rules months.toml --fit");
    assert!(run.status == Some(1) && run.err.contains("CALENDAR_MONTHS"), "{run:?}");
    assert_eq!(json!([run.document()["speeds"], run.document()["fit"]]), json!([[], null]));
}

#[test]
fn past_the_end_the_last_step_goes_on_except_in_2019() {
    let year = |profile| {
        let answer =
            Desk::new().regent(&format!("calendar --json --rules techs.toml --turn 130 --profile {profile}")).json();
        answer["speeds"][0]["dates"][0]["year"].clone()
    };
    assert_eq!(["bts", "c2c-2019", "c2c-later"].map(year), [1700, -900, 1700]);
}

#[test]
fn a_simulation_gives_its_arrivals_as_checkpoints() {
    let desk = Desk::new();
    let games = desk.regent("simulate --json --rules techs.toml --games 4 --out games").json();
    let answer =
        desk.regent("calendar --json --rules techs.toml --checkpoints games --end-year game=2000 --fit").json();
    let arrivals = [0, 1].map(|era| games["eras"][era]["arrival"]["estimate"].as_f64().unwrap().round() as i64);
    assert_eq!(column(&answer["fit"]["speeds"][0]["rows"], "end_turn"), json!([arrivals[0], arrivals[1], 120]));
    assert_eq!(column(&answer["checkpoints"], "share_from"), json!(["simulated", "simulated", "rules"]));
    desk.regent("calendar --rules techs.toml --fit --out games").refuses(&["holds a games.jsonl"]);
}

#[test]
fn bad_checkpoints_are_refused_with_their_place_and_nothing_is_written() {
    let desk = Desk::new();
    let files = [
        ("dawn,50\n", "points.csv:1: the first line must name the columns"),
        ("era,end_year\ndwan,0\n", "points.csv:2: unknown era"),
        ("era,end_share_pct\ndawn,NaN\n", "points.csv:2: \"NaN\" is not a percentage"),
        ("era,end_share_pct\ndawn,60\nnoon,40\n", "points.csv:3: the end of ERA_NOON (40%) must come after"),
        ("era,end_year\ndawn,-2000\n", "points.csv:2: the end of ERA_DAWN (year -2000) must come after the start"),
        ("era,end_share_pct,end_year\ndawn,0.1%,0\n", "points.csv:2: GAMESPEED_BRISK has no turn left"),
        ("era,end_turn\ndawn,500\n", "points.csv:2: the end of ERA_DAWN lies at 416.67%"),
        ("era,end_turn\n,50\n", "points.csv:2: this checkpoint needs end_year"),
    ];
    for (text, cause) in files {
        desk.write("points.csv", text);
        desk.regent("calendar --rules techs.toml --checkpoints points.csv --fit --out run").refuses(&[cause]);
    }
    let flags = [
        ("--length 0", "--length"),
        ("--split dawn=80", "ERA=PERCENT:YEAR"),
        ("--end-year dusk=5", "no checkpoint ends ERA_DUSK"),
        ("--end-year dawn=99999999999", "is not a year"),
        ("--end-year game=90000000 --profile c2c-2019", "cannot count the days"),
        ("--checkpoints nowhere.csv", "cannot be read"),
        ("--set GAMESPEED_BRISK.GameTurnInfos=12:100", "given by an override"),
    ];
    for (flag, cause) in flags {
        desk.regent(&format!("calendar --rules techs.toml --fit --out run {flag}")).refuses(&[cause]);
    }
    assert!(!desk.path("run").exists());
}
