//! The options of pace, and what Caveman2Cosmos's profile changes in research.

use crate::play::*;
use regent_rules::source::Profile;

const BEAKERS: &str = "YIELD_COMMERCE.iMinCity=99 TECH_DRILL.iCost=1000 define.TECH_COST_TOTAL_KNOWN_TEAM_MODIFIER=0";

fn under(options: &[GameOption], more: &str) -> Play {
    Play::at(&format!("{BEAKERS} {more}"), |settings| settings.options = options.into())
}

fn as_c2c(options: &[GameOption], more: &str) -> Play {
    let more = format!("{BEAKERS} define.TECH_COST_EXTRA_TEAM_MEMBER_MODIFIER=100 {more}");
    let mut source = overridden(plain("tests/rules/props.toml"), &more);
    source.profile = Profile::C2c2019;
    Play::on(&source, 1, |settings, _| settings.options = options.into())
}

fn first_turns_progress(mut play: Play) -> i32 {
    play.research(human(), "drill");
    play.pass(1);
    play.player(human()).beakers[play.tech("drill")]
}

fn turns_to_learn(mut play: Play) -> usize {
    play.found(human());
    play.research(human(), "drill");
    let knows: [bool; 30] = play.track(|play| play.player(human()).techs.contains(play.tech("drill")));
    1 + knows.iter().position(|&knows| knows).unwrap()
}

#[test]
fn upscaled_research_takes_two_fifths_longer() {
    assert_eq!([&[][..], &[GameOption::UpscaledResearch]].map(|options| turns_to_learn(under(options, ""))), [10, 14]);
}

#[test]
fn upscaled_production_takes_two_fifths_longer() {
    let turns = |options| {
        let mut play = under(options, "YIELD_PRODUCTION.iMinCity=10");
        let city = play.found(human());
        play.produce(city, "survey");
        let built: [i32; 20] = play.track(|play| play.player(human()).projects.values().sum());
        1 + built.iter().position(|&built| built > 0).unwrap()
    };
    assert_eq!([turns(&[]), turns(&[GameOption::UpscaledProduction])], [10, 14]);
}

#[test]
fn a_tech_ahead_of_the_date_is_dear_until_the_date_catches_up_and_one_behind_it_is_cheap() {
    let turns = |option, more| turns_to_learn(under(&[option], more));
    let ahead = "TECH_DRILL.Era=ERA_CLASSICAL ERA_ANCIENT.iEndYear=0";
    let behind = "ERA_ANCIENT.iEndYear=-4000";
    assert_eq!([ahead, behind].map(|more| turns(GameOption::DatedTechCosts, more)), [20, 5]);
    assert_eq!([ahead, behind].map(|more| turns(GameOption::MildDatedTechCosts, more)), [15, 7]);
    let for_a_while = turns(GameOption::DatedTechCosts, "TECH_DRILL.Era=ERA_CLASSICAL ERA_ANCIENT.iEndYear=-3500");
    assert!((11..20).contains(&for_a_while), "{for_a_while}");
}

#[test]
fn win_for_losing_helps_the_smaller_player_from_the_second_era() {
    let progress = |options, era: &str| {
        let mut play = under(options, &format!("TECH_ATLAS.Era={era} {}", army("SETTLER:2")));
        let capital = play.found(ai());
        play.found_from(ai(), capital, 3);
        play.found(human());
        first_turns_progress(play)
    };
    let on = [GameOption::WinForLosing];
    let barred = [GameOption::WinForLosing, GameOption::NoTechHandicapsForHumans];
    assert_eq!([&[][..], &on, &barred].map(|options| progress(options, "ERA_CLASSICAL")), [100, 150, 100]);
    assert_eq!(progress(&on, "ERA_ANCIENT"), 100);
}

#[test]
fn diffusion_speeds_a_tech_that_a_met_rival_knows_and_is_usual_in_caveman2cosmos() {
    let rival = format!(
        "level.AIFreeTechs=TECH_DRILL define.TECH_DIFFUSION_KNOWN_TEAM_MODIFIER=100 {}",
        army("SETTLER:1,GUARD:1")
    );
    let progress = |mut play: Play| {
        play.found(human());
        let theirs = play.unit(play.first(ai(), "guard")).tile;
        play.visit(play.first(human(), "guard"), theirs);
        first_turns_progress(play)
    };
    let no_welfare = format!("{rival} define.TECH_DIFFUSION_WELFARE_MODIFIER=0");
    // The exposure is a quarter: one distant knower, and one of two teams met.
    assert_eq!(
        [&[][..], &[GameOption::TechDiffusion]].map(|options| progress(under(options, &no_welfare))),
        [100, 104]
    );
    assert_eq!(
        [&[][..], &[GameOption::NoTechDiffusion]].map(|options| progress(as_c2c(options, &no_welfare))),
        [104, 100]
    );
    let outscored = format!("{rival} define.SCORE_POPULATION_FACTOR=0 define.SCORE_WONDER_FACTOR=0");
    assert!(progress(under(&[GameOption::TechDiffusion], &outscored)) > 150, "welfare helps the one who is behind");
}

#[test]
fn a_global_tech_goes_to_the_first_and_is_then_waived_for_the_others() {
    let mut play =
        as_c2c(&[], "TECH_DRILL.bGlobal=1 TECH_DRILL.iCost=250 TECH_CARTS.AndPreReqs=TECH_DRILL TECH_CARTS.OrPreReqs=");
    let drill = play.tech("drill");
    let carts = play.tech("carts");
    for player in [human(), ai()] {
        play.found(player);
        play.send(player, Command::Research(drill)).unwrap();
        if player == human() {
            assert!(!play.view(ai()).can_research(carts));
        }
    }
    play.pass(5);
    let winners: Vec<PlayerId> =
        [human(), ai()].into_iter().filter(|&id| play.player(id).techs.contains(drill)).collect();
    let [winner] = winners[..] else { panic!("{winners:?} know it") };
    assert!(!play.view(rival_of(winner)).can_research(drill) && play.view(rival_of(winner)).can_research(carts));
}

#[test]
fn a_tech_whose_buildings_are_lacking_is_waived_until_they_stand() {
    let needs = "TECH_DRILL.PrereqBuildingClasses=BUILDINGCLASS_TOWER:1 TECH_CARTS.AndPreReqs=TECH_DRILL";
    let mut play = as_c2c(&[], &format!("{needs} TECH_CARTS.OrPreReqs= YIELD_PRODUCTION.iMinCity=200"));
    let open = |play: &Play| ["drill", "carts"].map(|tech| play.view(human()).can_research(play.tech(tech)));
    let city = play.found(human());
    assert_eq!(open(&play), [false, true]);
    play.produce(city, "tower");
    play.pass(1);
    assert_eq!(open(&play), [true, false]);
}

#[test]
fn a_tech_of_an_option_that_is_off_is_waived() {
    let play =
        as_c2c(&[], "TECH_DRILL.PrereqGameOption=GAMEOPTION_X TECH_CARTS.AndPreReqs=TECH_DRILL TECH_CARTS.OrPreReqs=");
    assert_eq!(["drill", "carts"].map(|tech| play.view(human()).can_research(play.tech(tech))), [false, true]);
}

#[test]
fn size_matters_prices_units_by_its_own_global() {
    let turns = |options| {
        let mut play = as_c2c(options, "define.UNIT_PRODUCTION_PERCENT_SM=50 YIELD_PRODUCTION.iMinCity=10");
        let city = play.found(human());
        play.produce(city, "striker");
        let built: [usize; 8] = play.track(|play| play.units(human(), "striker").len());
        1 + built.iter().position(|&built| built > 0).unwrap()
    };
    assert_eq!([turns(&[]), turns(&[GameOption::SizeMatters])], [4, 2]);
}

#[test]
fn under_the_historical_calendar_research_moves_the_date() {
    let eras = ["ANCIENT", "CLASSICAL", "MEDIEVAL", "RENAISSANCE", "INDUSTRIAL", "MODERN", "FUTURE"];
    let range = |(era, start): (&str, i32)| {
        let define = format!("define.HISTORICAL_ACCURATE_ERA_RANGE_{era}");
        format!("{define}_START={start} {define}_END={}", start + 1)
    };
    let ranges: Vec<String> = eras.into_iter().zip((-4000..).step_by(4000)).map(range).collect();
    let ahead = format!("{} TECH_DRILL.Era=ERA_CLASSICAL ERA_ANCIENT.iEndYear=0", ranges.join(" "));
    let by_turns = [GameOption::DatedTechCosts];
    let by_research = [GameOption::DatedTechCosts, GameOption::HistoricalCalendar];
    // Work on the tech brings its own era's date, and with that its plain cost.
    assert_eq!([&by_turns[..], &by_research].map(|options| turns_to_learn(under(options, &ahead))), [20, 10]);
}
