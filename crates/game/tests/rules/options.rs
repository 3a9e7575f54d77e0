//! The stock game options that no other test covers.

use crate::play::*;

fn under(option: Option<GameOption>, rules: &str) -> Play {
    Play::at(rules, |settings| settings.options = option.into_iter().collect())
}

#[test]
fn no_espionage_turns_espionage_to_culture_and_doubles_the_thresholds() {
    let reaches = |option, commerces: &str| {
        let mut play = under(option, &format!("BUILDING_HALL.ObsoleteSafeCommerceChanges={commerces}"));
        let city = play.found(human());
        let reaches = play.track(|play| play.city(city).reach);
        (reaches, play.player(human()).slider_points > 0)
    };
    assert_eq!(reaches(None, "0,0,5,5"), ([1, 2, 2, 2], true));
    assert_eq!(reaches(Some(GameOption::NoEspionage), "0,0,5,0"), ([1, 1, 1, 2], false));
    assert_eq!(reaches(Some(GameOption::NoEspionage), "0,0,5,5"), ([1, 2, 2, 2], false));
}

#[test]
fn under_complete_kills_a_player_outlives_its_last_city_and_can_found_a_capital() {
    let after_the_fall = |option| {
        let mut play = under(option, &army("SETTLER:2,STRIKER:1"));
        play.found(human());
        let capital = play.found(ai());
        let centre = play.city(capital).tile;
        play.act(play.first(ai(), "striker"), UnitCommand::Disband).unwrap();
        play.go(play.first(ai(), "settler"), |play, tile| play.distance(tile, centre) == 4);
        play.attack(play.first(human(), "striker"), centre);
        play
    };
    assert!(!after_the_fall(None).player(ai()).alive);
    let mut play = after_the_fall(Some(GameOption::CompleteKills));
    let city = play.found_where(ai(), |_, _| true);
    assert_eq!(play.player(ai()).capital, Some(city));
}

#[test]
fn under_permanent_war_or_peace_nobody_declares_war() {
    let declares = |option| {
        let mut play = under(option, &army("SETTLER:1,STRIKER:1"));
        play.found(human());
        let theirs = play.found(ai());
        play.visit(play.first(human(), "striker"), play.city(theirs).tile);
        play.send(human(), Command::DeclareWar(ai())).is_ok()
    };
    assert_eq!([declares(None), declares(Some(GameOption::NoChangingWarPeace))], [true, false]);
}

#[test]
fn the_one_city_challenge_binds_the_human_alone() {
    let mut play = under(Some(GameOption::OneCityChallenge), &army("SETTLER:2,STRIKER:1"));
    let capital = play.found(human());
    let second = play.first(human(), "settler");
    assert_eq!(play.act(second, UnitCommand::Found), Err(Refusal("the player may have only one city")));
    assert!(play.govern(capital, CityCommand::Produce(play.order("settler"))).is_err());
    play.found(ai());
    play.found_where(ai(), |_, _| true);
    assert_eq!(play.player(ai()).cities.len(), 2);
}

#[test]
fn unrestricted_leaders_lead_other_civilizations() {
    let strangers = |option| {
        let play = Play::at("", |settings| {
            settings.options = Vec::from_iter(option);
            settings.players = 4;
        });
        let players = (0..4).map(|seat| play.player(PlayerId::new(seat)));
        players.filter(|player| !play.rules.civs[player.civ].leaders.contains(&player.leader)).count()
    };
    assert_eq!(strangers(None), 0);
    assert!(strangers(Some(GameOption::LeadAnyCiv)) > 1);
}
