//! The later systems under the greatest and the least numbers that the rules accept: nothing overflows.

use crate::scene::*;
use crate::{corporations, espionage, resolutions};

/// Each key, set to the value.
fn all_at(value: i32, keys: &str) -> String {
    keys.split_whitespace().map(|key| format!("{key}={value} ")).collect()
}

const ENDS: [i32; 2] = [i32::MAX, i32::MIN];

#[test]
fn corporations_stay_in_bounds() {
    for (end, amount) in ENDS.into_iter().zip([20_000, -20_000]) {
        let keys = "corporation.iMaintenance corporation.iSpreadFactor world.iCorporationMaintenancePercent \
                    level.iCorporationMaintenancePercent define.CORPORATION_FOREIGN_SPREAD_COST_PERCENT";
        let lists = format!(
            "corporation.YieldsProduced={amount},{amount},{amount} \
             corporation.CommercesProduced={amount},{amount},{amount},{amount} \
             corporation.HeadquarterCommerces={amount},{amount},{amount},{amount} corporation.iSpreadCost=0 \
             BUILDING_HALL.iNumFreeBonuses=200 corporation.BonusProduced=BONUS_RICE BONUS_RICE.TechCityTrade="
        );
        let mut play = corporations::markets(&all_at(end, keys)).with(&lists).start();
        play.raise(human(), "great_merchant", "cannery_offices").unwrap();
        let executive = play.first(human(), "cannery_agent");
        play.enter(executive, play.capital(ai()).tile);
        play.must(executive, UnitCommand::SpreadCorporation(play.rules.corporations.find("cannery").unwrap()));
        play.wait(3);
    }
}

#[test]
fn spies_stay_in_bounds() {
    let defines = "CITY_POP_EACH_MOD CITY_TRADE_ROUTE_MOD CULTURE_MULTIPLIER_MOD DISTANCE_MULTIPLIER_MOD \
                   SPENDING_MULTIPLIER EACH_TURN_UNIT_COST_DECREASE INTERCEPT_SPENDING_MAX INTERCEPT_RECENT_MISSION \
                   SPY_MISSION_ESCAPE_MOD";
    let defines: String = defines.split_whitespace().map(|name| format!("define.ESPIONAGE_{name} ")).collect();
    let fields = "level.iGold MISSION_EMBEZZLE.iStealTreasuryTypes MISSION_POISON.iCityPoisonWaterCounter \
                  MISSION_RUMORS.iCityUnhappinessCounter MISSION_RIOT.iCityRevoltCounter \
                  MISSION_SWEEP.iCounterespionageNumTurns MISSION_SWEEP.iCounterespionageMod \
                  MISSION_ARSON.iDestroyBuildingCostFactor UNIT_SPYMASTER.iEspionagePoints";
    for end in ENDS {
        let rules = all_at(end, &defines)
            + &all_at(i32::MAX, fields)
            + "define.ESPIONAGE_SPY_INTERCEPT_MOD=-100 espionage_mission.iDifficultyMod=-100";
        let mut play = espionage::rivals(&rules).units(human(), "SPY:1,SPYMASTER:2").start();
        play.player(human()).units.clone().into_iter().for_each(|unit| play.enter(unit, play.capital(ai()).tile));
        play.units(human(), "spymaster")
            .into_iter()
            .for_each(|it| play.must(it, UnitCommand::Give(Mission::Infiltrate)));
        play.wait(2);
        let spy = play.first(human(), "spy");
        let missions = play.view(human()).spy_missions(play.unit(spy));
        assert!(missions.len() >= 5);
        for (order, _) in missions {
            let mut play = play.fork();
            _ = play.act(spy, UnitCommand::Spy(order));
            play.wait(1);
        }
    }
}

#[test]
fn aircraft_and_nukes_stay_in_bounds() {
    let keys = "UNIT_BOMBER.iAirCombatLimit UNIT_BOMBER.iCollateralDamageLimit UNIT_BOMBER.iAirUnitCap \
                UNIT_BIPLANE.iAirCombat define.COLLATERAL_COMBAT_DAMAGE define.AIR_COMBAT_DAMAGE \
                define.INTERCEPTION_MAX_ROUNDS define.MAX_INTERCEPTION_DAMAGE define.MIN_INTERCEPTION_DAMAGE \
                define.CITY_AIR_UNIT_CAPACITY define.RECON_VISIBILITY_RANGE define.NUKE_UNIT_DAMAGE_BASE \
                define.NUKE_UNIT_DAMAGE_RAND_1 define.NUKE_POPULATION_DEATH_BASE define.WW_HIT_BY_NUKE \
                define.WW_ATTACKED_WITH_NUKE define.WAR_SUCCESS_NUKE define.GLOBAL_WARMING_PROB \
                define.GLOBAL_WARMING_FOREST define.GLOBAL_WARMING_NUKE_WEIGHT";
    let great = "UNIT_BOMBER.iAirRange UNIT_BOMBER.iAirCombat UNIT_BOMBER.iBombRate UNIT_BOMBER.iCollateralDamage \
                 UNIT_BOMBER.iCollateralDamageMaxUnits UNIT_BIPLANE.iInterceptionProbability";
    for (end, modifier) in ENDS.into_iter().zip([100_000, -100_000]) {
        let rules = all_at(end, keys)
            + &all_at(i32::MAX, great)
            + &all_at(modifier, "BUILDING_HALL.iAirModifier BUILDING_HALL.iNukeModifier");
        let scene = scene(&rules).with("BUILDING_HALL.iDefense=50").units(ai(), "GUARD:3,BIPLANE:1");
        let mut play = scene.units(human(), "STRIKER:1,BOMBER:4,WARHEAD:1").start();
        let city = play.capital(ai()).tile;
        play.must(play.first(ai(), "biplane"), UnitCommand::Fly(Flight::Patrol));
        play.confront(play.first(human(), "striker"), city);
        let flights = [Flight::Bomb, Flight::Strike, Flight::Bomb, Flight::Recon];
        for (bomber, flight) in play.units(human(), "bomber").into_iter().zip(flights) {
            _ = play.act(bomber, UnitCommand::Fly(flight(city)));
            play.audit();
        }
        play.must(play.first(human(), "warhead"), UnitCommand::Fly(Flight::Nuke(city)));
        play.wait(2);
    }
}

#[test]
fn assemblies_stay_in_bounds() {
    let keys = "define.DEFY_RESOLUTION_POP_ANGER define.DEFY_RESOLUTION_ANGER_DIVISOR \
                VOTE_COMMON_COIN.iStateReligionVotePercent";
    for end in ENDS {
        let mut play = resolutions::world_assembly(&all_at(end, keys)).start();
        for _ in 0..2 {
            assert!(!resolutions::decide(&mut play, "common_coin", &[Ballot::Yes, Ballot::Yes, Ballot::Defy]));
        }
        play.wait(1);
        let keys = "define.DIPLO_VOTE_SECRETARY_GENERAL_INTERVAL vote.iStateReligionVotePercent";
        let rules = all_at(end, keys) + &all_at(i32::MIN, "vote.iPopulationThreshold vote_source.iVoteInterval");
        resolutions::world_assembly(&rules).start().wait(4);
    }
}
