//! A short game of each built-in as text, so that a change of play shows in a diff. `tools/refresh-bench-hash` writes them.

use regent_ai::Autoplay;
use regent_game::{Event, Game, MapKind, PlayerId, Settings};
use regent_rules::{Id, compile};
use std::path::Path;

const LAST_TURN: i32 = 120;

fn told(game: &Game, event: &Event) -> Option<(PlayerId, String)> {
    let rules = game.rules();
    let name = |player: PlayerId| format!("seat {}", player.index());
    Some(match *event {
        Event::CityFounded { player, city, .. } => {
            let (x, y) = game.world().map.grid.position(game.world().cities[city].tile);
            (player, format!("founds city {} at {x}, {y}", city.index()))
        }
        Event::CityChangedHands { from, to, city } => (to, format!("takes city {} from {}", city.index(), name(from))),
        Event::CityRazed { player, city } => (player, format!("loses city {}, which is razed", city.index())),
        Event::BuildingBuilt { player, city, building } => {
            (player, format!("builds {} in city {}", rules.buildings[building].name, city.index()))
        }
        Event::UnitTrained { player, city, unit } => {
            (player, format!("trains {} in city {}", rules.units[unit].name, city.index()))
        }
        Event::GreatPersonBorn { player, unit } => (player, format!("gains {}", rules.units[unit].name)),
        Event::UnitKilled { winner, loser, unit } => {
            (winner, format!("kills {} of {}", rules.units[unit].name, name(loser)))
        }
        Event::TechLearned { player, tech, .. } => (player, format!("learns {}", rules.techs[tech].name)),
        Event::TechTraded { from, to, tech } => (from, format!("trades {} to {}", rules.techs[tech].name, name(to))),
        Event::EraEntered { player, era } => (player, format!("enters {}", rules.eras[era].name)),
        Event::ReligionFounded { player, religion } => (player, format!("founds {}", rules.religions[religion].name)),
        Event::CivicAdopted { player, civic } => (player, format!("adopts {}", rules.civics[civic].name)),
        Event::PolicyAdopted { player, policy } => (player, format!("adopts {}", rules.policies[policy].name)),
        Event::GoldenAgeStarted { player } => (player, "starts a golden age".into()),
        Event::WarDeclared(ref war) => (war.attacker, format!("declares war on {}", name(war.defender))),
        Event::PeaceMade { one, other } => (one, format!("makes peace with {}", name(other))),
        Event::PlayerEliminated { player } => (player, "is eliminated".into()),
        _ => return None,
    })
}

fn playthrough(built_in: &str) -> String {
    let rules = compile(&regent_formats::load(built_in, &[]).unwrap()).unwrap().rules;
    let mut settings =
        Settings { map: MapKind::Pangaea, players: 3, last_turn: Some(LAST_TURN), ..Settings::standard(&rules) };
    settings.scale.world = rules.worlds.find("tiny").unwrap();
    let mut autoplay = Autoplay::new(&rules, &settings, 1).unwrap();
    autoplay.game_mut().keep_journal();
    while autoplay.game().outcome().is_none() {
        autoplay.play_turn();
    }
    let game = autoplay.game();
    let mut text = String::new();
    for seat in game.seats() {
        text += &format!("Seat {} is {}.\n", seat.id.index(), rules.leaders[seat.leader].name);
    }
    for (turn, event) in game.events() {
        if let Some((player, deed)) = told(game, event).filter(|(player, _)| game.seats().any(|it| it.id == *player)) {
            text += &format!("{turn:3}  seat {} {deed}\n", player.index());
        }
    }
    for seat in game.seats() {
        let sample = game.sample(seat.id);
        text += &format!(
            "Seat {} ends with {} people, {} gold and a score of {}.\n",
            seat.id.index(),
            sample.population,
            seat.gold,
            sample.score
        );
    }
    text
}

#[test]
fn each_built_in_plays_as_recorded() {
    for built_in in ["civ4", "civ3", "vp"] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/playthroughs/{built_in}.txt"));
        let played = playthrough(built_in);
        if std::env::var_os("REGENT_RECORD").is_some() {
            std::fs::write(&path, &played).unwrap();
        }
        let recorded = std::fs::read_to_string(&path).unwrap();
        let first_change = played.lines().zip(recorded.lines()).find(|(now, before)| now != before);
        assert_eq!(first_change, None, "{built_in} plays otherwise: if that is meant, run tools/refresh-bench-hash");
        assert_eq!(played.lines().count(), recorded.lines().count(), "{built_in}");
    }
}
