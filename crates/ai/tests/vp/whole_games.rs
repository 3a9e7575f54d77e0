//! Games of the built-in with the AI in every seat.

use crate::games::{audit, play_out};
use crate::setup::*;
use regent_rules::Trigger;
use std::collections::BTreeSet;

/// It reaches the late game early.
const BRISK: &str = "speed.ResearchPercent=10 speed.TrainPercent=30 speed.ConstructPercent=30 speed.GrowthPercent=30 \
    speed.TradeRouteSpeedMod=30 speed.GreatPeoplePercent=30 leader.iMaxWarRand=10 leader.iLimitedWarRand=10";

fn small_settings(rules: &Ruleset, level: LevelId, turns: i32) -> Settings {
    let mut settings = Settings { players: 4, last_turn: Some(turns), ..Settings::standard(rules) };
    settings.scale.level = level;
    settings.scale.world = rules.worlds.find("tiny").unwrap();
    settings
}

#[test]
fn the_ai_sets_off_the_triggers_and_breaks_no_invariant() {
    let rules = builtin(BRISK);
    let mut triggers = BTreeSet::new();
    for (seed, level) in (0..).zip(rules.ladder().skip(2)) {
        let settings = Settings { map: MapKind::ALL[seed as usize % 2], ..small_settings(&rules, level, 200) };
        let autoplay = play_out(&rules, &settings, seed, audit(seed));
        triggers.extend(autoplay.game().awards().iter().map(|award| award.trigger));
        let view = |player: &Player| autoplay.game().view(player.id);
        let has_friend = |view: View| view.city_states().any(|other| view.ally_of(other).is_some());
        assert!(autoplay.game().seats().any(|player| player.policies.len() > 5));
        assert!(autoplay.game().seats().map(view).any(has_friend));
    }
    // Few wars of so short a game are won by enough, so that trigger has a test of its own.
    let mut usual = Trigger::ALL.iter().filter(|&&trigger| trigger.is_of_2020() && trigger != Trigger::War);
    assert_eq!(usual.find(|trigger| !triggers.contains(trigger)), None);
}

#[test]
fn a_seed_gives_one_game() {
    let rules = builtin(BRISK);
    let settings = small_settings(&rules, rules.standard.level, 80);
    let [first, again, other] = [7, 7, 8].map(|seed| play_out(&rules, &settings, seed, |_| {}).game().hash());
    assert!(first == again && first != other);
}

#[test]
fn random_commands_of_its_own_are_foreseen_and_break_no_invariant() {
    let rules = builtin(BRISK);
    let mut dice = Dice::new(1, Draw::Controller, 0);
    let mut obeyed = 0;
    play_out(&rules, &small_settings(&rules, rules.standard.level, 150), 3, |game| {
        for _ in 0..40 {
            let mut any = |count: i32| dice.below(count) as usize;
            let unit = UnitId::new(any(150));
            let city = CityId::new(any(40));
            let player = PlayerId::new(any(20));
            let commands = [
                Command::AdoptPolicy(PolicyId::new(any(70))),
                Command::StartRoute(unit, city),
                Command::Dig(unit),
                Command::SendEnvoy(player),
                Command::DeclareWarOnCityState(player),
                Command::MakePeaceWithCityState(player),
            ];
            let command = commands[any(6)].clone();
            let foreseen = game.view(game.active()).check(&command);
            assert_eq!(game.seat().send(&command), foreseen);
            obeyed += usize::from(foreseen.is_ok());
        }
        assert_eq!(game.audit(), Ok(()), "turn {}", game.turn());
    });
    assert!(obeyed > 20, "{obeyed}");
}

#[test]
fn no_value_that_the_rules_accept_stops_a_game() {
    let plain = regent_formats::load("vp", &[]).unwrap();
    let fields =
        |record: &str| plain.record(record).unwrap().children.iter().map(|it| it.name.to_string()).collect::<Vec<_>>();
    let shared = regent_formats::load("civ4", &[]).unwrap();
    let is_own = |name: &String| shared.get(&format!("define.{name}")).is_err();
    let defines: Vec<String> =
        fields("define").into_iter().filter(is_own).map(|name| format!("define.{name}")).collect();
    let columns = fields("HANDICAP_PRINCE")
        .into_iter()
        .flat_map(|name| ["PRINCE", "AI_DEFAULT"].map(|level| format!("HANDICAP_{level}.{name}")));
    let keys: Vec<String> = columns.chain(defines).collect();
    let mut dice = Dice::new(1, Draw::Controller, 0);
    for seed in 0..16 {
        let mut source = overridden(plain.clone(), BRISK);
        for _ in 0..25 {
            let key = &keys[dice.below(keys.len() as i32) as usize];
            let mut changed = source.clone();
            changed.set(key, dice.pick(&["-10000", "-1", "0", "20", "10000"]).unwrap()).unwrap();
            source = if compile(&changed).is_ok() { changed } else { source };
        }
        let rules = compile(&source).unwrap().rules;
        let autoplay = play_out(&rules, &small_settings(&rules, rules.standard.level, 100), seed, |_| {});
        assert_eq!(autoplay.game().audit(), Ok(()), "seed {seed}");
    }
}

#[test]
fn the_stand_in_does_worse_from_settler_to_prince_to_deity() {
    let rules = builtin("");
    let ratio = |level: &str| {
        let settings = small_settings(&rules, rules.levels.find(level).unwrap(), 200);
        let in_game = |seed| {
            let autoplay = play_out(&rules, &settings, seed, |_| {});
            let scores: Vec<i32> =
                autoplay.game().seats().map(|player| autoplay.game().sample(player.id).score).collect();
            300 * scores[0] / scores[1..].iter().sum::<i32>()
        };
        (0..8).map(in_game).sum::<i32>() / 8
    };
    let [settler, prince, deity] = ["settler", "prince", "deity"].map(ratio);
    assert!(settler > prince && prince > deity, "{settler} {prince} {deity}");
}
