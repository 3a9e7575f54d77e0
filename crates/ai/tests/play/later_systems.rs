//! The AI uses corporations, spies, aircraft, nukes and resolutions, and plays teams and later starts.

use crate::games::{audit, play_out};
use crate::reference::shared;
use crate::setups::{BRISK_MODERN, BRISK_RULES};
use regent_game::{Event, GameOption, MapKind, Outcome, PlayerId, Settings, VictoryKind};
use regent_rules::{Id, Ruleset, Yield, compile};
use std::collections::BTreeSet;

const USES: [&str; 8] = [
    "corporation founded",
    "corporation spread",
    "espionage slider",
    "spy mission",
    "air raid",
    "nuke",
    "chair elected",
    "resolution passed",
];

/// The uses that none of so many warlike games saw.
fn unused(rules: &Ruleset, games: u64) -> Vec<&'static str> {
    let mut settings = Settings { map: MapKind::Pangaea, players: 5, human_seats: 0, ..Settings::standard(rules) };
    settings.scale.world = rules.worlds.find("small").unwrap();
    settings.options.push(GameOption::AggressiveAi);
    // The stock game has no assembly without the diplomatic victory.
    settings.victories = vec![VictoryKind::Conquest, VictoryKind::Diplomatic, VictoryKind::Time];
    let mut seen = BTreeSet::new();
    for seed in 0..games {
        let autoplay = play_out(rules, &settings, seed, |game| {
            game.keep_journal();
            if game.turn() % 20 == 0 {
                audit(seed)(game);
            }
            let cities = game.world().cities.values().filter(|city| city.alive);
            let branches: usize = cities.map(|city| city.corporations.len()).sum();
            seen.extend((branches > rules.corporations.len()).then_some("corporation spread"));
            seen.extend(game.seats().any(|it| it.sliders[Yield::Espionage] > 0).then_some("espionage slider"));
            seen.extend(game.events().iter().filter_map(|(_, event)| use_in(event)));
            game.clear_journal();
        });
        assert!(autoplay.game().outcome().is_some());
        if seen.len() == USES.len() {
            break;
        }
    }
    USES.into_iter().filter(|it| !seen.contains(it)).collect()
}

fn use_in(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::CorporationFounded { .. } => "corporation founded",
        Event::SpyMissionRun { .. } => "spy mission",
        Event::AirRaid { .. } => "air raid",
        Event::NukeExploded { player: Some(_), .. } => "nuke",
        Event::VoteHeld { elected: Some(_), .. } => "chair elected",
        Event::VoteHeld { passed: true, .. } => "resolution passed",
        _ => return None,
    })
}

#[test]
fn the_ai_uses_each_later_system() {
    assert_eq!(unused(&BRISK_MODERN, 8), [""; 0]);
}

#[test]
#[ignore = "needs the corpus"]
fn the_ai_uses_each_later_system_of_the_stock_game() {
    let rules = compile(&regent_formats::load(&shared("corpus/civ4-bts"), &[]).unwrap()).unwrap().rules;
    // A nuke falls in few games.
    assert_eq!(unused(&rules, 48), [""; 0]);
}

#[test]
fn teammates_share_their_techs_and_wars_to_the_end() {
    let rules = &*BRISK_RULES;
    let mut settings = Settings { players: 4, human_seats: 0, teams: vec![2, 2], ..Settings::standard(rules) };
    settings.scale.world = rules.worlds.find("tiny").unwrap();
    for seed in 0..2 {
        let autoplay = play_out(rules, &settings, seed, |game| {
            audit(seed)(game);
            let [one, other] = [0, 1].map(|seat| &game.players()[PlayerId::new(seat)]);
            assert!(!(one.alive && other.alive) || (one.techs == other.techs && one.enemies == other.enemies));
        });
        assert!(matches!(autoplay.game().outcome(), Some(Outcome::Won(..))));
    }
}

#[test]
fn the_ai_settles_and_researches_from_a_later_start() {
    let rules = &*BRISK_MODERN;
    let mut settings = Settings { players: 4, human_seats: 0, ..Settings::standard(rules) };
    settings.scale.world = rules.worlds.find("tiny").unwrap();
    settings.scale.start_era = rules.eras.find("renaissance").unwrap();
    let autoplay = play_out(rules, &settings, 1, audit(1));
    let game = autoplay.game();
    assert!(game.seats().map(|seat| seat.cities.len()).sum::<usize>() >= 16);
    assert!(game.seats().filter(|seat| seat.alive).all(|seat| seat.era > settings.scale.start_era));
}
