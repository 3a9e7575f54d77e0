//! Reads traits, leaders and civilizations.

use super::cell::{Cell, counted, listed};
use super::rows;
use crate::compile::civ3::people::feelings;
use crate::compile::reader::{Fields, Reader};
use crate::effect::Scope;
use crate::ids::{BuildingClassId, FlavorId, RecordId, Table, UnitClassId};
use crate::tables::{
    Ambition, Attitude, BuildingClass, Civilization, Contact, Feelings, Flavors, Leader, Threshold, TradeHabits, Trait,
    UnitClass, Warlikeness, lookup,
};

/// The middle of the scale of a leader's columns, flavors and biases.
const MIDDLE: i32 = 5;

pub(super) fn leader_trait(fields: Fields) -> Trait {
    Trait { name: fields.name(), effects: rows::TRAITS.read(fields, Scope::Player), ..Trait::default() }
}

/// The engine's leaders have attitudes and rolls for war where the game's have opinions and approaches. The middle of
/// each scale gives an ordinary leader of the engine.
pub(super) fn leader(fields: Fields) -> Leader {
    let of_list = |tag, name| {
        Cell::of(fields, tag)
            .find(|cell| cell.words().any(|it| it == name))
            .map_or(MIDDLE, |it| it.amount().clamp(0, 20))
    };
    let flavor = |name| of_list("Flavors", name);
    let bias = |name| of_list("MajorCivApproachBiases", name);
    let column = |tag| fields.int_or(tag, MIDDLE).clamp(0, 20);
    let warlike = bias("MAJOR_CIV_APPROACH_WAR") + column("Boldness");
    let mut thresholds = [Some(Attitude::Annoyed); Threshold::COUNT];
    thresholds[Threshold::DeclareWar] = Some(Attitude::Pleased);
    thresholds[Threshold::DefensivePact] = Some(Attitude::Pleased);
    let mut contact_rands = [200; Contact::COUNT];
    for (contact, odds) in [(Contact::TradeBonus, 5), (Contact::OpenBorders, 20), (Contact::PeaceTreaty, 10)] {
        contact_rands[contact] = odds;
    }
    let ambitions = [
        ("VICTORY_PURSUIT_DOMINATION", Ambition::Conquest),
        ("VICTORY_PURSUIT_CULTURE", Ambition::Culture),
        ("VICTORY_PURSUIT_DIPLOMACY", Ambition::Diplomacy),
        ("VICTORY_PURSUIT_SCIENCE", Ambition::Science),
    ];
    Leader {
        name: fields.name(),
        traits: listed(fields, "Traits"),
        flavors: Flavors(counted(fields, "Flavors")),
        ambition: fields.field("PrimaryVictoryPursuit").and_then(|it| lookup(&ambitions, it.as_text()?)),
        build_unit_percent: 5 * flavor("FLAVOR_OFFENSE"),
        wonder_rand: 5 * flavor("FLAVOR_WONDER"),
        attack_odds_bonus: column("Boldness") - MIDDLE,
        attack_odds_rand: 8,
        feelings: Feelings {
            base: (bias("MAJOR_CIV_APPROACH_FRIENDLY") - bias("MAJOR_CIV_APPROACH_HOSTILE")) / 3,
            ..feelings()
        },
        war: Warlikeness {
            // At these about as many players are conquered as in real games on Prince.
            rands: [9_000, 5_400, 2_250].map(|sides| (sides / (warlike * warlike).max(10)).max(10)),
            nearby_ratio: 70 + 4 * warlike,
            distant_ratio: 50,
            limited_ratio: 60 + 4 * warlike,
            min_border_percent: 0,
            veto_percents: [0, 0, 20, 50 + 4 * column("Loyalty"), 100],
            peace_rand: 4 * column("Meanness"),
            silent_turns: 8,
            hire_rand: 50,
            rebuked_plan_percent: 20,
            rebuked_war_percent: 10,
            vassal_power_modifier: 0,
        },
        trade: TradeHabits {
            received_tech_limit: 1000,
            tech_known_percent: 0,
            gold_percent: 10,
            gold_per_turn_percent: 20,
            contact_rands,
            contact_delays: [10; Contact::COUNT],
        },
        thresholds,
        favorite_civic: None,
        favorite_religion: None,
        role_modifiers: Vec::new(),
        improvement_modifiers: Vec::new(),
        espionage_weight: 0,
        raze_percent: 0,
    }
}

/// Those by which the game's AI weighs a branch of policies for its grand strategy.
pub(super) fn ambition_flavors(reader: &Reader) -> Vec<(Ambition, FlavorId)> {
    let names = [
        (Ambition::Science, "FLAVOR_SCIENCE"),
        (Ambition::Culture, "FLAVOR_CULTURE"),
        (Ambition::Culture, "FLAVOR_GREAT_PEOPLE"),
        (Ambition::Diplomacy, "FLAVOR_DIPLOMACY"),
        (Ambition::Conquest, "FLAVOR_OFFENSE"),
    ];
    names.into_iter().filter_map(|(ambition, name)| Some((ambition, reader.stock(name)?))).collect()
}

/// A row that names a class and nothing in its place bars the class.
fn roster<C: RecordId, I: RecordId>(
    fields: Fields,
    tag: &'static str,
    mut usual: Table<C, Option<I>>,
) -> Table<C, Option<I>> {
    Cell::of(fields, tag).filter_map(|cell| Some((cell.id()?, cell.id()))).for_each(|(class, own)| usual[class] = own);
    usual
}

pub(super) fn civilization(
    fields: Fields,
    unit_classes: &Table<UnitClassId, UnitClass>,
    building_classes: &Table<BuildingClassId, BuildingClass>,
) -> Civilization {
    let mut units = roster(fields, "UnitClassOverrides", unit_classes.map(|class| class.default));
    let leaders = listed(fields, "Leaders");
    let traits =
        leaders.iter().flat_map(|&leader| listed::<crate::ids::TraitId>(fields.reader.record(leader), "Traits"));
    traits
        .flat_map(|id| listed::<UnitClassId>(fields.reader.record(id), "NoTrain"))
        .for_each(|class| units[class] = None);
    let free_units: Vec<(UnitClassId, i32)> = counted(fields, "FreeUnits");
    // A people that cannot train settlers still starts with one.
    let barred = free_units
        .iter()
        .filter(|&&(class, _)| units[class].is_none())
        .filter_map(|&(class, _)| unit_classes[class].default);
    let withheld = crate::tables::Withheld { units: barred.collect(), ..Default::default() };
    free_units.iter().for_each(|&(class, _)| units[class] = units[class].or(unit_classes[class].default));
    Civilization {
        name: fields.name(),
        playable: fields.int_or("AIPlayable", 1) != 0,
        buildings: roster(fields, "BuildingClassOverrides", building_classes.map(|class| class.default)),
        free_units: free_units.into_iter().map(|(class, count)| (class, count.clamp(0, 200))).collect(),
        capital_buildings: listed(fields, "FreeBuildingClasses"),
        free_techs: listed(fields, "FreeTechs"),
        barred_techs: listed(fields, "DisableTechs"),
        leaders,
        units,
        withheld,
        ..Civilization::default()
    }
}
