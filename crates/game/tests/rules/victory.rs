//! Each way to win.

use crate::play::*;

fn outcome(play: &Play) -> Option<Outcome> {
    play.game.outcome()
}

fn won(kind: VictoryKind) -> Option<Outcome> {
    Some(Outcome::Won(human(), kind))
}

/// The human has that many cities, and the AI one.
fn with_cities(cities: usize, rules: &str) -> Play {
    let mut play = Play::new(&format!("{} {rules}", army("SETTLER:3")));
    (0..cities).for_each(|_| _ = play.found_where(human(), |_, _| true));
    play.found(ai());
    play
}

#[test]
fn conquest_comes_when_the_last_rival_city_falls_unless_it_is_turned_off() {
    let conquer = |victories: &[VictoryKind]| {
        let mut play = Play::at(&army("SETTLER:2,STRIKER:1"), |settings| settings.victories = victories.into());
        let theirs = play.found(ai());
        play.act(play.first(ai(), "striker"), UnitCommand::Disband).unwrap();
        play.go(play.first(ai(), "settler"), |play, tile| play.owner(tile).is_none());
        play.attack(play.first(human(), "striker"), play.city(theirs).tile);
        assert_eq!((play.game.chronicle().eliminated[ai()], play.player(ai()).units.len()), (Some(1), 0));
        play.track(outcome)
    };
    assert_eq!([conquer(VictoryKind::ALL), conquer(&[VictoryKind::Time])], [[won(VictoryKind::Conquest)], [None]]);
}

#[test]
fn domination_takes_land_and_a_lead_in_population() {
    let land = with_cities(2, "").view(human()).land_percent();
    let dominates = |land: i32, least: i32, lead: i32| {
        let rules = [("iLandPercent", land), ("iMinLandPercent", least), ("iPopulationPercentLead", lead)];
        let rules = rules.map(|(field, value)| format!("VICTORY_DOMINATION.{field}={value}"));
        with_cities(2, &rules.join(" ")).track(outcome) == [won(VictoryKind::Domination)]
    };
    // Each of the two players takes 2 off the land needed, and the populations are 66% and 33%.
    assert!(dominates(land + 4, 1, 33));
    assert!(!dominates(land + 5, 1, 33));
    assert!(!dominates(land + 4, land + 1, 33));
    assert!(!dominates(land + 4, 1, 34));
}

#[test]
fn culture_takes_three_legendary_cities() {
    let rules = "BUILDING_TOWER.FreeStartEra=ERA_ANCIENT BUILDING_TOWER.ObsoleteSafeCommerceChanges=0,0,10000";
    assert_eq!(with_cities(3, rules).track(outcome), [None, None, None, None, won(VictoryKind::Culture)]);
    assert_eq!(with_cities(2, rules).track(outcome), [None; 6]);
}

/// Builds so many of a ship's two parts, launches, and returns the turns until it has won.
fn voyage(parts: i32, rules: &str) -> Result<Option<i32>, Refusal> {
    let (mut play, city) = Play::with_capital(&format!(
        "project.VictoryThresholds= project.VictoryMinThresholds= PROJECT_SURVEY.VictoryThresholds=VICTORY_SPACE_RACE:2 \
         PROJECT_SURVEY.VictoryMinThresholds=VICTORY_SPACE_RACE:1 YIELD_PRODUCTION.iMinCity=100 {rules}"
    ));
    for _ in 0..parts {
        play.produce(city, "survey");
        play.pass(1);
    }
    play.send(human(), Command::Launch)?;
    Ok((1..30).find(|_| play.track(outcome) == [won(VictoryKind::Space)]))
}

#[test]
fn a_ship_arrives_ten_turns_after_its_launch() {
    assert_eq!(voyage(0, ""), Err(Refusal("no ship is ready")));
    assert_eq!(voyage(2, "PROJECT_SURVEY.iVictoryDelayPercent=100 PROJECT_SURVEY.iSuccessRate=100"), Ok(Some(10)));
    assert_eq!(voyage(2, "speed.iVictoryDelayPercent=200"), Ok(Some(20)));
}

#[test]
fn a_ship_with_parts_missing_is_slower_or_may_be_lost() {
    assert_eq!(voyage(1, "PROJECT_SURVEY.iVictoryDelayPercent=100"), Ok(Some(15)));
    assert_eq!(voyage(1, "PROJECT_SURVEY.iSuccessRate=100"), Ok(None));
}

#[test]
fn time_goes_to_the_strictly_highest_score_at_the_calendars_end() {
    let three_turns = "speed.GameTurnInfos=12:3";
    assert_eq!(with_cities(2, three_turns).track(outcome), [None, None, won(VictoryKind::Time)]);
    assert_eq!(with_cities(1, three_turns).track(outcome), [None, None, Some(Outcome::Stopped)]);
}

#[test]
fn a_game_stopped_early_has_no_winner() {
    let mut play = Play::at("", |settings| settings.last_turn = Some(2));
    play.found(human());
    assert_eq!(play.track(outcome), [None, Some(Outcome::Stopped)]);
}
