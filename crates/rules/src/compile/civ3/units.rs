//! Reads units.

use super::records::{class_of, id_of};
use crate::ability::{Abilities, Ability, AbilityValues};
use crate::compile::reader::Fields;
use crate::compile::systems::MOST;
use crate::domain::Domain;
use crate::formula::FULL_HEALTH;
use crate::ids::{BuildId, CivId, Id, UnitClassId, UnitTypeId};
use crate::source::Kind;
use crate::tables::{CombatTraits, Geography, Landscape, Purpose, UnitClass, UnitNeeds, UnitType};

const DOMAINS: [(&str, Domain); 3] = [("land", Domain::Land), ("sea", Domain::Sea), ("air", Domain::Air)];

/// The main one of several roles is the first here.
const ROLES: [(&str, Purpose); 7] = [
    ("settler", Purpose::Settle),
    ("worker", Purpose::Work),
    ("explorer", Purpose::Explore),
    ("transport", Purpose::Transport),
    ("warship", Purpose::Warship),
    ("defender", Purpose::DefendCities),
    ("attacker", Purpose::AttackCities),
];

/// The work of one worker in a turn at the usual rate of 2, in hundredths.
const WORK_RATE: i32 = 200;

pub(super) fn is_open_to(unit: Fields, civ: &str) -> bool {
    let lists = |tag| unit.field(tag).map(|list| list.as_items().any(|item| item.node.text == civ));
    lists("only_for").unwrap_or(true) && !lists("not_for").unwrap_or(false)
}

/// A unit that few civilizations can train counts as their own.
pub(super) fn unit_class(fields: Fields) -> UnitClass {
    ["only_for", "not_for"].into_iter().for_each(|tag| _ = fields.ids::<CivId>(tag));
    let civs = fields.reader.source.table(Kind::Civilization);
    let is_common = 2 * civs.iter().filter(|civ| is_open_to(fields, &civ.name)).count() > civs.len();
    UnitClass { name: fields.name(), default: is_common.then(|| id_of(fields)), ..UnitClass::default() }
}

/// A line of upgrades runs through other civilizations' own units, so each civilization's next step is listed.
fn upgrades(fields: Fields) -> Vec<UnitClassId> {
    let reader = fields.reader;
    let next = |unit: &UnitTypeId| reader.record(*unit).peek_id("upgrades_to");
    let line: Vec<UnitTypeId> =
        std::iter::successors(fields.id("upgrades_to"), next).take(reader.source.table(Kind::Unit).len()).collect();
    let civs = reader.source.table(Kind::Civilization).iter().filter(|civ| is_open_to(fields, &civ.name));
    let steps = civs.filter_map(|civ| line.iter().find(|&&unit| is_open_to(reader.record(unit), &civ.name)));
    let mut classes: Vec<UnitClassId> = steps.map(|&unit| class_of(unit)).collect();
    classes.sort();
    classes.dedup();
    classes
}

pub(super) fn unit_type(fields: Fields, builds: usize, geography: &Geography, landscape: &Landscape) -> UnitType {
    let [attack, defense] = ["attack", "defense"].map(|tag| fields.int_in(tag, 0..=MOST));
    let resources = fields.ids("resources");
    let domain = fields.field("domain").and_then(|it| it.as_word("domain", &DOMAINS)).unwrap_or(Domain::Land);
    let mut purposes: Vec<Purpose> = ROLES.iter().filter(|(tag, _)| fields.flag(tag)).map(|&(_, role)| role).collect();
    let purpose = purposes.first().copied().unwrap_or(Purpose::Other);
    if purposes.contains(&Purpose::AttackCities) {
        purposes.extend([Purpose::Attack, Purpose::Field]);
    }
    let works = purposes.contains(&Purpose::Work);
    let mut general = AbilityValues::default();
    general.set(Ability::Blitz, fields.flag("blitz").into());
    general.set(Ability::Cargo, if purpose == Purpose::Transport { fields.int("capacity") } else { 0 });
    let barred = [("sinks_at_sea", landscape.sea), ("sinks_in_ocean", geography.deep)];
    UnitType {
        name: fields.name(),
        class: class_of(id_of(fields)),
        domain,
        purpose,
        cost: fields.int_in("cost", 0..=10 * MOST),
        needs: UnitNeeds {
            techs: fields.id("tech").into_iter().collect(),
            bonus: resources.first().copied(),
            all_bonuses: resources,
            left_out: domain == Domain::Air || purpose == Purpose::Other,
            ..UnitNeeds::default()
        },
        upgrades: upgrades(fields),
        captured_as: captive(fields).filter(|_| works || purpose == Purpose::Settle),
        military_support: fields.int_or("needs_support", 1) != 0,
        keeps_order: domain == Domain::Land && defense > 0,
        power: attack + defense,
        moves: fields.clamped("moves", 0..=1000),
        ignores_terrain_cost: fields.flag("all_terrain_as_road"),
        barred_terrains: barred.into_iter().filter(|(tag, _)| fields.flag(tag)).map(|(_, it)| (it, None)).collect(),
        carries_domain: Some(Domain::Land),
        combat: CombatTraits {
            strength: attack.max(defense),
            attack,
            defense,
            extra_hit_points: fields.count("extra_hit_points"),
            starts_golden_age: fields.flag("starts_golden_age"),
            damage_limit: FULL_HEALTH,
            only_defends: attack == 0,
            ..CombatTraits::default()
        },
        abilities: Abilities { general, situations: Vec::new() },
        founds: purposes.contains(&Purpose::Settle),
        pillages: attack > 0,
        work_rate: if works { WORK_RATE } else { 0 },
        builds: (0..builds).filter(|_| works).map(BuildId::new).collect(),
        purposes,
        ..UnitType::default()
    }
}

/// Captured workers and settlers become the second starting unit.
fn captive(fields: Fields) -> Option<UnitClassId> {
    fields.reader.records(Kind::Define).next()?.peek_id("start_unit2").map(class_of)
}
