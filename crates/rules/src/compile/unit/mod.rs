//! Reads units and promotions.

mod roles;

use super::effects::as_domain;
use super::reader::Fields;
use crate::ability::{Abilities, Ability, AbilityValues, Situation};
use crate::domain::Domain;
use crate::ids::{RecordId, TechId};
use crate::tables::{
    AirTraits, CombatTraits, GreatPersonActions, Promotion, Purpose, Scaled, Secrecy, UnitClass, UnitNeeds, UnitType,
    lookup,
};

pub(super) fn unit_class(fields: Fields) -> UnitClass {
    UnitClass {
        name: fields.name(),
        limits: fields.limits(),
        cost_per_instance: fields.int("iInstanceCostModifier"),
        default: fields.id("DefaultUnit"),
    }
}

pub(super) fn as_purpose(field: Fields) -> Option<Purpose> {
    let role = field.as_text()?;
    roles::check(field);
    Some(match role.trim_start_matches("UNITAI_") {
        "ANIMAL" => Purpose::Animal,
        "SETTLE" => Purpose::Settle,
        "WORKER" => Purpose::Work,
        "WORKER_SEA" => Purpose::WorkAtSea,
        "EXPLORE" => Purpose::Explore,
        "EXPLORE_SEA" => Purpose::ExploreAtSea,
        "ATTACK" => Purpose::Attack,
        "ATTACK_CITY" | "COLLATERAL" => Purpose::AttackCities,
        "PILLAGE" | "RESERVE" | "COUNTER" | "PARADROP" => Purpose::Field,
        "CITY_DEFENSE" | "CITY_COUNTER" | "CITY_SPECIAL" => Purpose::DefendCities,
        "MISSIONARY" => Purpose::Missionary,
        "ATTACK_SEA" | "RESERVE_SEA" | "ESCORT_SEA" | "PIRATE_SEA" => Purpose::Warship,
        "ASSAULT_SEA" | "SETTLER_SEA" => Purpose::Transport,
        "SPY" => Purpose::Spy,
        "ATTACK_AIR" | "MISSILE_AIR" => Purpose::AirAttack,
        "DEFENSE_AIR" => Purpose::AirDefense,
        "ICBM" => Purpose::Nuke,
        "HUNTER" => Purpose::Hunt,
        _ => Purpose::Other,
    })
}

fn secrecy(role: &str) -> Secrecy {
    let (in_peace, with_plan, naval) = match role.trim_start_matches("UNITAI_") {
        "ATTACK" | "ATTACK_CITY" | "COLLATERAL" => (20, 50, 0),
        "PILLAGE" | "RESERVE" | "COUNTER" | "PARADROP" | "CITY_DEFENSE" | "CITY_COUNTER" | "CITY_SPECIAL" => {
            (15, 40, 0)
        }
        "ATTACK_AIR" | "DEFENSE_AIR" => (30, 60, 0),
        "MISSILE_AIR" => (20, 40, 0),
        "ICBM" => (40, 80, 0),
        "ATTACK_SEA" => (0, 0, 50),
        "RESERVE_SEA" | "ESCORT_SEA" => (0, 0, 30),
        "ASSAULT_SEA" => (0, 0, 60),
        "CARRIER_SEA" | "MISSILE_CARRIER_SEA" | "CARRIER_AIR" => (0, 0, 40),
        "PIRATE_SEA" => (0, 0, 20),
        _ => (0, 0, 0),
    };
    Secrecy { in_peace, with_plan, naval }
}

pub(super) fn barred<I: RecordId>(fields: Fields, bars: &'static str, techs: &'static str) -> Vec<(I, Option<TechId>)> {
    let techs = fields.keyed(techs, |entry| entry.value().and_then(Fields::as_id));
    fields.ids(bars).into_iter().map(|ground| (ground, lookup(&techs, ground).flatten())).collect()
}

pub(super) fn unit_type(fields: Fields) -> UnitType {
    let domain = fields.field("Domain").and_then(as_domain).unwrap_or(Domain::Land);
    let purpose = fields.field("DefaultUnitAI").and_then(as_purpose).unwrap_or(Purpose::Other);
    let listed =
        |tag| fields.items(tag).filter(|entry| entry.amount() != 0).filter_map(|entry| as_purpose(entry.key()));
    let purposes: Vec<Purpose> = listed("UnitAIs").chain([purpose]).collect();
    UnitType {
        name: fields.name(),
        class: fields.required("Class"),
        combat_class: fields.id("Combat"),
        special: fields.id("Special"),
        domain,
        purpose,
        // Several of the game's roles make one purpose, which is barred only if none of them suits.
        barred_purposes: listed("NotUnitAIs").filter(|barred| !purposes.contains(barred)).collect(),
        purposes,
        ai_weight: fields.saturating("iAIWeight"),
        cost: fields.int("iCost"),
        hurry_modifier: fields.int("iHurryCostModifier"),
        needs: unit_needs(fields),
        upgrades: fields.ids("UnitClassUpgrades"),
        captured_as: fields.id("Capture"),
        trait_modifiers: fields.amounts("ProductionTraits"),
        bonus_modifiers: fields.amounts("BonusProductionModifiers"),
        built_with_food: fields.flag("bFood"),
        military_production: fields.flag("bMilitaryProduction"),
        military_support: fields.flag("bMilitarySupport"),
        keeps_order: fields.flag("bMilitaryHappiness"),
        extra_upkeep: fields.int("iExtraCost"),
        draft_rank: fields.int("iConscription"),
        culture_garrison: fields.saturating("iCultureGarrison"),
        power: fields.effect("iPower"),
        asset: fields.int("iAsset"),
        main_tech: fields.peek_id("PrereqTech"),
        secrecy: secrecy(fields.peek("DefaultUnitAI").map_or("", |role| &role.node.text)),
        moves: fields.clamped("iMoves", -1..=1000),
        enters_rival_land: fields.flag("bRivalTerritory"),
        crosses_impassable: fields.flag("bCanMoveImpassable"),
        ignores_terrain_cost: fields.flag("bIgnoreTerrainCost"),
        flat_move_cost: fields.flag("bFlatMovementCost"),
        barred_terrains: barred(fields, "TerrainImpassables", "TerrainPassableTechs"),
        barred_features: barred(fields, "FeatureImpassables", "FeaturePassableTechs"),
        carries_special: fields.id("SpecialCargo"),
        carries_domain: fields.field("DomainCargo").and_then(as_domain),
        combat: combat_traits(fields),
        air: air_traits(fields),
        abilities: unit_abilities(fields),
        free_promotions: fields.ids("FreePromotions"),
        animal: fields.flag("bAnimal"),
        native_terrains: fields.ids("TerrainNatives"),
        native_features: fields.ids("FeatureNatives"),
        no_bad_huts: fields.flag("bNoBadGoodies"),
        founds: fields.flag("bFound"),
        pillages: fields.flag("bPillage"),
        work_rate: fields.int("iWorkRate"),
        builds: fields.ids("Builds"),
        spreads: fields.amounts("ReligionSpreads"),
        spreads_corporations: fields.amounts("CorporationSpreads"),
        is_hidden: fields.flag("bInvisible") && !fields.is_set("iCombat"),
        is_spy: fields.flag("bSpy"),
        is_counterspy: fields.flag("bCounterSpy"),
        great_person: gifts(fields),
        ..UnitType::default()
    }
}

fn air_traits(fields: Fields) -> AirTraits {
    AirTraits {
        raids: Vec::new(),
        strength: fields.clamped("iAirCombat", 0..=100_000),
        damage_limit: fields.int("iAirCombatLimit"),
        bomb_rate: fields.saturating("iBombRate"),
        drop_range: fields.radius("iDropRange"),
        size: fields.saturating("iAirUnitCap"),
        dies_in_use: fields.flag("bSuicide"),
        blast: fields.field("iNukeRange").map(Fields::as_int).filter(|&range| range > 0),
        nuke_immune: fields.flag("bNukeImmune"),
    }
}

fn unit_needs(fields: Fields) -> UnitNeeds {
    UnitNeeds {
        techs: fields.id("PrereqTech").into_iter().chain(fields.ids("TechTypes")).collect(),
        bonus: fields.id("BonusType"),
        one_bonus: fields.ids("PrereqBonuses"),
        building: fields.id("PrereqBuilding"),
        religion: fields.id("PrereqReligion"),
        state_religion: fields.id("StateReligion"),
        holy_city: fields.id("HolyCity"),
        min_area: fields.int("iMinAreaSize"),
        corporation: fields.id("PrereqCorporation"),
        ..UnitNeeds::default()
    }
}

fn combat_traits(fields: Fields) -> CombatTraits {
    let strength = fields.floored("iCombat", -1..=100_000);
    CombatTraits {
        strength,
        attack: strength,
        defense: strength,
        damage_limit: fields.int_or("iCombatLimit", 100),
        only_defends: fields.flag("bOnlyDefensive"),
        cannot_capture: fields.flag("bNoCapture"),
        no_defensive_bonus: fields.flag("bNoDefensiveBonus"),
        ignores_walls: fields.flag("bIgnoreBuildingDefense"),
        experience_when_attacked: fields.int("iXPValueAttack"),
        experience_when_attacking: fields.int("iXPValueDefense"),
        collateral_limit: fields.int("iCollateralDamageLimit"),
        collateral_victims: fields.int("iCollateralDamageMaxUnits"),
        collateral_immune: fields.ids("UnitCombatCollateralImmunes"),
        flanks: fields.amounts("FlankingStrikes"),
        target_classes: fields.ids("UnitClassTargets"),
        target_combat_classes: fields.ids("UnitCombatTargets"),
        guard_classes: fields.ids("UnitClassDefenders"),
        guard_combat_classes: fields.ids("UnitCombatDefenders"),
        ..CombatTraits::default()
    }
}

fn gifts(fields: Fields) -> GreatPersonActions {
    let scaled = |base, multiplier| Scaled { base: fields.int(base), multiplier: fields.int(multiplier) };
    GreatPersonActions {
        golden_age: fields.flag("bGoldenAge"),
        joins_as: fields.ids("GreatPeoples"),
        buildings: fields.ids("Buildings"),
        discovery: scaled("iBaseDiscover", "iDiscoverMultiplier"),
        flavors: fields.flavors(),
        hurry: scaled("iBaseHurry", "iHurryMultiplier"),
        trade: scaled("iBaseTrade", "iTradeMultiplier"),
        culture: fields.int("iGreatWorkCulture"),
        espionage: fields.int("iEspionagePoints"),
        leader_promotion: fields.id("LeaderPromotion"),
        leader_experience: fields.int("iLeaderExperience"),
        ..GreatPersonActions::default()
    }
}

pub(super) fn situations<I: RecordId>(
    fields: Fields,
    tag: &'static str,
    situation: fn(I) -> Situation,
) -> Vec<(Situation, i32)> {
    fields.amounts(tag).into_iter().map(|(id, amount)| (situation(id), amount)).collect()
}

/// The fields that units and promotions share, and the given perks.
fn abilities(fields: Fields, own_abilities: &[(&'static str, Ability)]) -> Abilities {
    const SHARED: [(&str, Ability); 4] = [
        ("iCityAttack", Ability::CityAttack),
        ("iCityDefense", Ability::CityDefense),
        ("iHillsAttack", Ability::HillsAttack),
        ("iHillsDefense", Ability::HillsDefense),
    ];
    let mut general = AbilityValues::default();
    SHARED.iter().chain(own_abilities).for_each(|&(tag, ability)| general.set(ability, fields.int(tag)));
    let domains = fields.keyed_by("DomainMods", as_domain);
    let situations = [
        situations(fields, "UnitCombatMods", Situation::AgainstCombatClass),
        situations(fields, "TerrainAttacks", Situation::AttackingTerrain),
        situations(fields, "TerrainDefenses", Situation::DefendingTerrain),
        situations(fields, "FeatureAttacks", Situation::AttackingFeature),
        situations(fields, "FeatureDefenses", Situation::DefendingFeature),
        domains.into_iter().map(|(domain, entry)| (Situation::AgainstDomain(domain), entry.effect_amount())).collect(),
    ];
    Abilities { general, situations: situations.concat() }
}

fn unit_abilities(fields: Fields) -> Abilities {
    let general = [
        ("iAnimalCombat", Ability::AgainstAnimals),
        ("iFirstStrikes", Ability::FirstStrikes),
        ("iChanceFirstStrikes", Ability::FirstStrikeChances),
        ("bFirstStrikeImmune", Ability::FirstStrikeImmune),
        ("iWithdrawalProb", Ability::Withdrawal),
        ("iCollateralDamage", Ability::Collateral),
        ("iBombardRate", Ability::Bombard),
        ("iCargo", Ability::Cargo),
        ("iAirRange", Ability::AirRange),
        ("iEvasionProbability", Ability::Evasion),
        ("iInterceptionProbability", Ability::Interception),
    ];
    let mut abilities = abilities(fields, &general);
    abilities.situations.extend(situations(fields, "UnitClassAttackMods", Situation::AttackingClass));
    abilities.situations.extend(situations(fields, "UnitClassDefenseMods", Situation::DefendingAgainstClass));
    abilities
}

const PROMOTION_ABILITIES: &[(&str, Ability)] = &[
    ("iCombatPercent", Ability::Strength),
    ("iFirstStrikesChange", Ability::FirstStrikes),
    ("iChanceFirstStrikesChange", Ability::FirstStrikeChances),
    ("bImmuneToFirstStrikes", Ability::FirstStrikeImmune),
    ("iWithdrawalChange", Ability::Withdrawal),
    ("iCollateralDamageChange", Ability::Collateral),
    ("iCollateralDamageProtection", Ability::CollateralProtection),
    ("iBombardRateChange", Ability::Bombard),
    ("bBlitz", Ability::Blitz),
    ("bAmphib", Ability::Amphibious),
    ("bRiver", Ability::CrossesRivers),
    ("iMovesChange", Ability::Moves),
    ("iMoveDiscountChange", Ability::MoveDiscount),
    ("bHillsDoubleMove", Ability::HillsDoubleMove),
    ("bEnemyRoute", Ability::UsesEnemyRoutes),
    ("iVisibilityChange", Ability::Sight),
    ("bAlwaysHeal", Ability::AlwaysHeals),
    ("iEnemyHealChange", Ability::EnemyLandHeal),
    ("iNeutralHealChange", Ability::NeutralLandHeal),
    ("iFriendlyHealChange", Ability::FriendlyLandHeal),
    ("iSameTileHealChange", Ability::HealsTile),
    ("iAdjacentTileHealChange", Ability::HealsNeighbours),
    ("iUpgradeDiscount", Ability::UpgradeDiscount),
    ("iExperiencePercent", Ability::ExperienceGain),
    ("iCargoChange", Ability::Cargo),
    ("iRevoltProtection", Ability::RevoltProtection),
    ("iAirRangeChange", Ability::AirRange),
    ("iEvasionChange", Ability::Evasion),
    ("iInterceptChange", Ability::Interception),
];

/// What a promotion gives, or a combat class that has the same fields.
pub(super) fn gained_abilities(fields: Fields) -> Abilities {
    let mut abilities = abilities(fields, PROMOTION_ABILITIES);
    abilities.situations.extend(situations(fields, "TerrainDoubleMoves", Situation::DoubleMoveOnTerrain));
    abilities.situations.extend(situations(fields, "FeatureDoubleMoves", Situation::DoubleMoveOnFeature));
    abilities
}

pub(super) fn promotion(fields: Fields) -> Promotion {
    Promotion {
        name: fields.name(),
        needs: fields.id("PromotionPrereq"),
        needs_one: ["PromotionPrereqOr1", "PromotionPrereqOr2"].into_iter().filter_map(|tag| fields.id(tag)).collect(),
        tech: fields.id("TechPrereq"),
        state_religion: fields.id("StateReligionPrereq"),
        from_leader: fields.flag("bLeader"),
        combat_classes: fields.ids("UnitCombats"),
        abilities: gained_abilities(fields),
        ..Promotion::default()
    }
}
