//! Reads units and promotions.

use super::buildings::limits;
use super::cell::{Cell, counted, listed};
use crate::ability::{Abilities, Ability, Situation};
use crate::compile::effects::as_domain;
use crate::compile::reader::{Fields, Reader};
use crate::domain::Domain;
use crate::effect::{Prerequisite, Requirement, WorkKind};
use crate::ids::PromotionId;
use crate::tables::{
    AirTraits, CombatTraits, FaithTraits, GreatPersonActions, Promotion, Purpose, Ruleset, UnitClass, UnitNeeds,
    UnitType, Windfall, lookup,
};
use crate::yields::Yield;

const PURPOSES: [(&str, Purpose); 18] = [
    ("UNITAI_SETTLE", Purpose::Settle),
    ("UNITAI_WORKER", Purpose::Work),
    ("UNITAI_WORKER_SEA", Purpose::WorkAtSea),
    ("UNITAI_EXPLORE", Purpose::Explore),
    ("UNITAI_EXPLORE_SEA", Purpose::ExploreAtSea),
    ("UNITAI_ATTACK", Purpose::Attack),
    ("UNITAI_FAST_ATTACK", Purpose::Field),
    ("UNITAI_PARADROP", Purpose::Attack),
    ("UNITAI_COUNTER", Purpose::Field),
    ("UNITAI_DEFENSE", Purpose::Attack),
    ("UNITAI_RANGED", Purpose::DefendCities),
    ("UNITAI_CITY_BOMBARD", Purpose::AttackCities),
    ("UNITAI_ATTACK_SEA", Purpose::Warship),
    ("UNITAI_ASSAULT_SEA", Purpose::Warship),
    ("UNITAI_ATTACK_AIR", Purpose::AirAttack),
    ("UNITAI_DEFENSE_AIR", Purpose::AirDefense),
    ("UNITAI_ICBM", Purpose::Nuke),
    ("UNITAI_MISSIONARY", Purpose::Missionary),
];

const ABILITIES: &[(&str, Ability)] = &[
    ("CombatPercent", Ability::Strength),
    ("AttackMod", Ability::Attack),
    ("DefenseMod", Ability::Defense),
    ("RangedAttackModifier", Ability::RangedAttack),
    ("RangedDefenseMod", Ability::RangedDefense),
    ("CityAttack", Ability::CityAttack),
    ("CityDefense", Ability::CityDefense),
    ("HillsAttack", Ability::HillsAttack),
    ("HillsDefense", Ability::HillsDefense),
    ("OpenAttack", Ability::OpenAttack),
    ("OpenRangedAttackMod", Ability::OpenAttack),
    ("OpenDefense", Ability::OpenDefense),
    ("RoughAttack", Ability::RoughAttack),
    ("AttackFortifiedMod", Ability::AgainstFortified),
    ("AttackWoundedMod", Ability::AgainstWounded),
    ("BarbarianCombatBonus", Ability::AgainstBarbarians),
    ("FriendlyLandsModifier", Ability::AtHome),
    ("OutsideFriendlyLandsModifier", Ability::Abroad),
    ("FlankAttackModifier", Ability::Flanking),
    ("RangeChange", Ability::Range),
    ("RangeAttackIgnoreLOS", Ability::IndirectFire),
    ("CanMoveAfterAttacking", Ability::MovesAfterAttack),
    ("ExtraAttacks", Ability::Blitz),
    ("HPHealedIfDestroyEnemy", Ability::HealsOnKill),
    ("Amphib", Ability::Amphibious),
    ("River", Ability::CrossesRivers),
    ("MovesChange", Ability::Moves),
    ("EnemyRoute", Ability::UsesEnemyRoutes),
    ("IgnoreZOC", Ability::IgnoresZones),
    ("IgnoreTerrainCost", Ability::IgnoresTerrain),
    ("VisibilityChange", Ability::Sight),
    ("AlwaysHeal", Ability::AlwaysHeals),
    ("EnemyHealChange", Ability::EnemyLandHeal),
    ("NeutralHealChange", Ability::NeutralLandHeal),
    ("FriendlyHealChange", Ability::FriendlyLandHeal),
    ("SameTileHealChange", Ability::HealsTile),
    ("AdjacentTileHealChange", Ability::HealsNeighbours),
    ("ExperiencePercent", Ability::ExperienceGain),
    ("GreatGeneral", Ability::Leadership),
    ("DiploMissionInfluence", Ability::Diplomacy),
];

pub(super) fn class(fields: Fields) -> UnitClass {
    UnitClass { name: fields.name(), limits: limits(fields), cost_per_instance: 0, default: fields.id("DefaultUnit") }
}

fn abilities(fields: Fields) -> Abilities {
    let mut abilities = Abilities::default();
    for &(tag, ability) in ABILITIES {
        abilities.general.set(ability, abilities.general.get(ability) + fields.effect(tag));
    }
    let mut add = |tag, columns: &[&str], situation: &dyn Fn(Cell) -> Option<Situation>| {
        for cell in Cell::of(fields, tag) {
            let amount = columns.iter().filter_map(|column| cell.number(column)).sum();
            abilities.situations.extend(situation(cell).filter(|_| amount != 0).map(|situation| (situation, amount)));
        }
    };
    add("UnitCombatMods", &["Modifier"], &|cell| cell.id().map(Situation::AgainstCombatClass));
    add("Domains", &["Modifier"], &|cell| cell.domain().map(Situation::AgainstDomain));
    add("UnitClasses", &["Modifier", "Attack"], &|cell| cell.id().map(Situation::AttackingClass));
    add("UnitClasses", &["Modifier", "Defense"], &|cell| cell.id().map(Situation::DefendingAgainstClass));
    add("Terrains", &["Attack"], &|cell| cell.id().map(Situation::AttackingTerrain));
    add("Terrains", &["Defense"], &|cell| cell.id().map(Situation::DefendingTerrain));
    add("Terrains", &["DoubleMove"], &|cell| cell.id().map(Situation::DoubleMoveOnTerrain));
    add("Features", &["Attack"], &|cell| cell.id().map(Situation::AttackingFeature));
    add("Features", &["Defense"], &|cell| cell.id().map(Situation::DefendingFeature));
    add("Features", &["DoubleMove"], &|cell| cell.id().map(Situation::DoubleMoveOnFeature));
    abilities
}

pub(super) fn promotion(fields: Fields) -> Promotion {
    const CHOICES: [&str; 9] = [
        "PromotionPrereqOr1",
        "PromotionPrereqOr2",
        "PromotionPrereqOr3",
        "PromotionPrereqOr4",
        "PromotionPrereqOr5",
        "PromotionPrereqOr6",
        "PromotionPrereqOr7",
        "PromotionPrereqOr8",
        "PromotionPrereqOr9",
    ];
    Promotion {
        name: fields.name(),
        needs: fields.id("PromotionPrereq"),
        needs_one: CHOICES.into_iter().filter_map(|tag| fields.id(tag)).collect(),
        tech: fields.id("TechPrereq"),
        left_out: fields.flag("CannotBeChosen") || fields.is_set("InstaHeal"),
        combat_classes: listed(fields, "UnitCombats"),
        civilians: listed(fields, "CivilianUnitType"),
        abilities: abilities(fields),
        ..Promotion::default()
    }
}

pub(super) fn faith(fields: Fields, spreads: &'static str) -> FaithTraits {
    FaithTraits {
        cost: fields.effect("FaithCost"),
        needs_belief: fields.flag("RequiresFaithPurchaseEnabled"),
        is_prophet: fields.flag("FoundReligion"),
        spreads: fields.count(spreads),
        strength: fields.int_in("ReligiousStrength", 0..=20_000),
    }
}

/// The game knows these by their roles.
pub(super) fn work(fields: Fields) -> Option<WorkKind> {
    let makers =
        [("UNITAI_ARTIST", WorkKind::Art), ("UNITAI_WRITER", WorkKind::Writing), ("UNITAI_MUSICIAN", WorkKind::Music)];
    lookup(&makers, fields.field("DefaultUnitAI")?.as_text()?)
}

fn windfall(fields: Fields) -> Option<Windfall> {
    let columns = [
        ("BaseBeakersTurnsToCount", Yield::Research),
        ("BaseProductionTurnsToCount", Yield::Production),
        ("BaseGoldTurnsToCount", Yield::Gold),
        ("BaseCultureTurnsToCount", Yield::Culture),
        ("BaseTurnsForGAPToCount", Yield::GoldenAge),
        ("TourismBonusTurns", Yield::Tourism),
    ];
    let (kind, turns) =
        columns.map(|(tag, kind)| (kind, fields.count(tag))).into_iter().find(|&(_, turns)| turns > 0)?;
    Some(Windfall {
        kind,
        turns,
        per_improvement: counted(fields, "ScalingFromOwnedImprovements"),
        per_work: fields.effect("ScaleFromNumGWs"),
        per_theme: fields.effect("ScaleFromNumThemes"),
        festival_turns: fields.count("BaseWLTKDTurns"),
    })
}

pub(super) fn unit(fields: Fields) -> UnitType {
    let role = |cell: Cell| cell.words().find_map(|word| lookup(&PURPOSES, word));
    let purpose = Cell::of(fields, "DefaultUnitAI").find_map(role).unwrap_or_default();
    let domain = fields.field("Domain").and_then(as_domain).unwrap_or_default();
    let strength = fields.int_in("Combat", 0..=10_000);
    let ranged = fields.int_in("RangedCombat", 0..=10_000);
    let cost = fields.int("Cost");
    let founds = fields.flag("Found");
    let gates =
        [fields.id("PolicyType").map(Requirement::Policy), fields.id("ProjectPrereq").map(Requirement::Project)];
    let needs = UnitNeeds {
        techs: fields.id("PrereqTech").into_iter().chain(listed(fields, "TechTypes")).collect(),
        min_area: fields.int("MinAreaSize"),
        obsolete_techs: fields.id("ObsoleteTech").into_iter().collect(),
        further: (gates.into_iter().flatten())
            .chain(listed(fields, "BuildingClassRequireds").into_iter().map(Requirement::Building))
            .map(Prerequisite::Has)
            .collect(),
        left_out: fields.flag("Suicide") || fields.flag("PurchaseOnly") || fields.flag("MinorCivGift"),
        ..UnitNeeds::default()
    };
    let mut abilities = Abilities::default();
    abilities.general.set(Ability::Range, fields.int_in("Range", 0..=100));
    abilities.general.set(Ability::AirRange, if domain == Domain::Air { fields.int("Range") } else { 0 });
    let might = strength.max(ranged);
    UnitType {
        name: fields.name(),
        class: fields.required("Class"),
        combat_class: fields.id("CombatClass"),
        purposes: Cell::of(fields, "AITypes").filter_map(role).chain([purpose]).collect(),
        hurry_modifier: fields.effect("HurryCostModifier"),
        upgrades: listed(fields, "ClassUpgrades"),
        captured_as: fields.id("Capture").filter(|_| !fields.flag("SpreadReligion")),
        built_with_food: fields.flag("Food"),
        military_production: fields.flag("MilitaryProduction"),
        military_support: fields.flag("MilitarySupport") && !fields.flag("NoSupply"),
        keeps_order: strength > 0 && domain == Domain::Land,
        population_cost: founds.into(),
        // The game's own measure of a unit.
        power: libm::pow(might.into(), 1.5) as i32,
        asset: might,
        main_tech: needs.techs.first().copied(),
        moves: fields.int_in("Moves", 0..=1000),
        sight_range: fields.int_or("BaseSightRange", 2).clamp(0, 20),
        combat: CombatTraits {
            strength,
            attack: might,
            defense: strength,
            ranged,
            damage_limit: i32::MAX,
            ..CombatTraits::default()
        },
        air: AirTraits { size: (domain == Domain::Air).into(), ..AirTraits::default() },
        free_promotions: listed(fields, "FreePromotions"),
        pillages: fields.flag("Pillage"),
        trades: fields.flag("Trade"),
        digs: fields.peek("DefaultUnitAI").is_some_and(|role| role.node.text == "UNITAI_ARCHAEOLOGIST"),
        work_rate: fields.effect("WorkRate"),
        builds: listed(fields, "Builds"),
        great_person: GreatPersonActions {
            work: work(fields),
            windfall: windfall(fields),
            influence_per_era: fields.effect("NumInfPerEra"),
            resting_influence: fields.effect("RestingPointChange"),
            is_born: fields.field("Special").is_some_and(|it| it.node.text == "SPECIALUNIT_PEOPLE"),
            ..GreatPersonActions::default()
        },
        cost_per_era: fields.effect("ProductionCostAddedPerEra"),
        consumes: counted(fields, "ResourceQuantityRequirements"),
        shops: listed(fields, "BuildingClassPurchaseRequireds"),
        founds_with: listed(fields, "BuildOnFound"),
        settlers: if fields.flag("FoundLate") { 4 } else { 2 * i32::from(fields.flag("FoundMid")) },
        faith: faith(fields, "ReligionSpreads"),
        domain,
        purpose,
        cost,
        needs,
        abilities,
        founds,
        ..UnitType::default()
    }
}

/// What the promotions that a unit is born with say of where it can go and how it fights belongs to its type.
pub(super) fn link<'s>(reader: &'s Reader<'s>, rules: &mut Ruleset) {
    for unit in rules.units.values_mut() {
        for fields in unit.free_promotions.iter().map(|&id| reader.record::<PromotionId>(id)) {
            let barred = |tag| Cell::of(fields, tag).filter(|cell| cell.number("Impassable").is_some_and(|it| it != 0));
            unit.barred_terrains.extend(barred("Terrains").filter_map(|cell| Some((cell.id()?, cell.id()))));
            unit.barred_features.extend(barred("Features").filter_map(|cell| Some((cell.id()?, cell.id()))));
            unit.enters_rival_land |= fields.flag("RivalTerritory");
            unit.flat_move_cost |= fields.flag("FlatMovementCost");
            unit.combat.only_defends |= fields.flag("OnlyDefensive");
            unit.combat.cannot_capture |= fields.flag("NoCapture");
            unit.combat.no_defensive_bonus |= fields.flag("NoDefensiveBonus");
        }
        unit.combat.only_defends &= !unit.shoots();
    }
}
