//! The columns that act on armies, fights, attitudes and barbarians.

use super::{Measure, after, at_start};
use crate::setup::*;
use regent_ai::{AiPlayer, Controller, Weights};

const ARMY: &str = "civilization.FreeUnitClasses=UNITCLASS_SETTLER:1,UNITCLASS_STRIKER:1";
const NO_SUPPLY: &str = "ERA_ANCIENT.FreePopulation=19 level.ProductionFreeUnits=0";

fn supply() -> impl Measure {
    after(1, |play, player| play.player(player).supply.limit)
}

fn odds_at_a_camp(rules: &str, player: PlayerId) -> i32 {
    let (mut play, _) = settled(&format!("{ARMY} {CAMPS} UNIT_CLUBMAN.iCombat=100 {rules}"));
    let (striker, camp) = play.approach_camp(player);
    play.odds(striker, camp)
}

/// What the other major thinks of the player, from 0 for furious.
fn attitude() -> impl Measure {
    after(1, |play, player| play.game.team_attitude(rival_of(player), player) as i32)
}

/// The turns that barbarians of the domain spend within two steps of a city, which they can see from anywhere.
fn sieges(domain: Domain) -> impl Measure {
    move |rules: &str, _| {
        let ships = if domain == Domain::Sea { 100 } else { 0 };
        let (mut play, _) = settled(&format!(
            "{ARMY} {CAMPS} unit.iMoves=1 level.StartingMinorDefenseUnits=1 UNIT_CLUBMAN.iCombat=1 \
             UNIT_CLUBMAN.BaseSightRange=20 UNIT_WAR_CANOE.BaseSightRange=20 UNIT_WAR_CANOE.TechTypes= \
             UNIT_STRIKER.DefaultUnitAI=UNITAI_CITY_DEFENSE UNIT_WAR_CANOE.PrereqTech=NONE \
             define.BARBARIAN_CAMP_COASTAL_SPAWN_ROLL={ships} {rules}"
        ));
        let barbarians = play.barbarians();
        let mut near = 0;
        let mut player = AiPlayer::new(play.view(barbarians), Weights::default());
        while play.game.turn() < 45 {
            if play.game.active() == barbarians {
                player.play_turn(&mut play.game.seat());
                let view = play.view(barbarians);
                let is_near =
                    |unit: &&Unit| view.foreign_cities().any(|it| view.grid().step_distance(it.tile, unit.tile) <= 2);
                near +=
                    view.units().filter(|unit| play.rules.units[unit.kind].domain == domain).filter(is_near).count();
            }
            play.game.end_turn();
        }
        near as i32
    }
}

columns! {
    ProductionFreeUnits(field) {
        assert_eq!(field.own([6, 9], "", supply()), [6, 9]);
    }
    ProductionFreeUnitsPerCity(field) {
        assert_eq!(field.own([1, 3], NO_SUPPLY, supply()), [1, 3]);
    }
    ProductionFreeUnitsPopulationPercent(field) {
        // With 1% of the techs, 20 citizens x 25 and x 50, over 107.
        assert_eq!(field.own([25, 50], NO_SUPPLY, supply()), [4, 9]);
    }
    AIUnitSupplyPercent(field) {
        assert_eq!(field.only(ai(), [0, 30], "", supply()), [50, 65]);
        assert_eq!(field.of(city_state(), [0, 30], "", supply()), [50, 50]);
    }

    AIFreeXP(field) {
        let experience = || at_start(|view| view.units().map(|unit| unit.experience).sum());
        assert_eq!(field.only(ai(), [0, 30], ARMY, experience()), [0, 30]);
        assert_eq!(field.of(city_state(), [0, 30], "level.StartingMinorDefenseUnits=1", experience()), [0, 30]);
        let of_a_guard = after(3, |play, _| play.view(play.barbarians()).units().next().unwrap().experience);
        assert_eq!(field.of(ai(), [0, 30], CAMPS, of_a_guard), [0, 30]);
    }
    AIFreeXPPercent(field) {
        let gained = after(0, |play, player| {
            let (striker, camp) = play.approach_camp(player);
            play.act(striker, UnitCommand::Move(camp)).unwrap();
            play.unit(striker).experience
        });
        assert_eq!(field.only(ai(), [0, 100], &format!("{ARMY} {CAMPS}"), gained), [5, 10]);
    }
    VisionBonus(field) {
        let farthest = || at_start(|view| {
            let home = view.units().next().unwrap().tile;
            view.grid().tiles().filter(|&tile| view.sees(tile)).map(|tile| view.grid().step_distance(home, tile)).max().unwrap()
        });
        assert_eq!(field.only(ai(), [1, 3], ARMY, farthest()), [2, 4]);
        let [plain, with_bonus] = field.of(ai(), [0, 3], &army("SCOUT:1"), farthest());
        assert_eq!(plain, with_bonus, "a scout gets none");
    }
    ResistanceCap(field) {
        let odds = after(1, |play, player| {
            let striker = play.first(player, "striker");
            let target = play.capital(rival_of(player)).tile;
            play.confront(striker, target);
            play.odds(striker, target)
        });
        let rules = format!("{ARMY} TECH_ATLAS.Era=ERA_CLASSICAL define.WARMONGER_THREAT_DECLARED_WAR=5000");
        let [even, resisted] = field.own([0, 50], &rules, odds);
        assert!((45..=55).contains(&even) && resisted < 15, "{even} {resisted}");
    }

    AIDeclareWarProb(field) {
        let near_victory = "leader.iBaseAttitude=5 define.CLOSE_TO_SCIENCE_VICTORY_THRESHOLD=0";
        let [calm, alarmed] = field.only(human(), [0, 600], near_victory, attitude());
        assert!(alarmed < calm, "{calm} {alarmed}");
        let [calm, alarmed] = field.of(human(), [0, 600], "", attitude());
        assert_eq!(calm, alarmed, "it counts only against a human who is close to a victory");
    }
    AttitudeChange(field) {
        assert_eq!(field.only(human(), [-200, 200], "", attitude()), [Attitude::Friendly as i32, Attitude::Furious as i32]);
    }

    BarbarianBonus(field) {
        let [even, better] = field.only(human(), [0, 50], "", odds_at_a_camp);
        assert!((45..=55).contains(&even) && better > 85, "{even} {better}");
    }
    AIBarbarianBonus(field) {
        let [even, better] = field.only(ai(), [0, 50], "", odds_at_a_camp);
        assert!((45..=55).contains(&even) && better > 85, "{even} {better}");
    }
    BarbCampGold(field) {
        let loot = || after(0, |play, player| {
            let (striker, camp) = play.approach_camp(player);
            play.act(striker, UnitCommand::Move(camp)).unwrap();
            play.player(player).gold
        });
        let rules = format!("{ARMY} {CAMPS}");
        assert_eq!([human(), ai()].map(|player| field.of(player, [15, 30], &rules, loot())), [[15, 30]; 2]);
    }
    BarbSpawnMod(field) {
        let first_raider = after(0, |play, _| play.wait_until(|play| {
            let view = play.view(play.barbarians());
            view.units().any(|unit| view.units_at(unit.tile).count() == 2)
        }));
        // The first camps come at the end of turn 2, and their timers run for 12 turns and the level's.
        assert_eq!(field.of(ai(), [0, 5], CAMPS, first_raider), [15, 20]);
    }
    EarliestBarbarianReleaseTurn(field) {
        let released = after(3, |play, player| play.wait_until(|play| {
            let view = play.view(play.barbarians());
            let home = play.capital(player).tile;
            view.mover(view.units().next().unwrap()).can_enter(home, play.view(player).surface(home))
        }));
        assert_eq!(field.of(human(), [6, 12], CAMPS, released), [6, 12]);
    }
    BarbarianLandTargetRange(field) {
        let [wandering, seeking] = field.of(ai(), [0, 20], "", sieges(Domain::Land));
        assert!(seeking > wandering, "{wandering} {seeking}");
    }
    BarbarianSeaTargetRange(field) {
        let [wandering, seeking] = field.of(ai(), [0, 20], "", sieges(Domain::Sea));
        assert!(seeking > wandering, "{wandering} {seeking}");
        let [one, other] = field.of(ai(), [0, 20], "", sieges(Domain::Land));
        assert_eq!(one, other, "it does not move land units");
    }
}
