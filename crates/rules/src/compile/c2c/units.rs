//! Units' further combat classes, the ground that they shun, and the temper of animals.

use super::abilities::{self, Holder};
use super::suiting::{is_on, suits_map, suits_options, under};
use crate::ability::Ability;
use crate::compile::reader::{Fields, Reader};
use crate::compile::unit::{barred, gained_abilities};
use crate::domain::Domain;
use crate::ids::{BonusId, CombatClassId, EraId, Table, UnitTypeId};
use crate::source::{ADVANCED_DIPLOMACY, ANIMALS_STAY_OUT, DANGEROUS_WILDLIFE, Kind, RECKLESS_ANIMALS};
use crate::tables::{Purpose, Ruleset, UnitType, tally};

pub(super) fn extend<'s>(reader: &'s Reader<'s>, home: &[&str], rules: &mut Ruleset) {
    let classes: Table<CombatClassId, _> = reader.table(|class| {
        let mut gained = gained_abilities(class);
        abilities::add(&mut gained, class, Holder::CombatClass);
        (suits_options(class), gained)
    });
    let for_healing: Table<CombatClassId, bool> = reader.table(|class| class.flag("bHealsAs"));
    let cultures: Table<CombatClassId, Option<BonusId>> = reader.table(|class| class.id("CultureType"));
    let eras: Table<CombatClassId, Option<EraId>> = reader.table(|class| class.id("EraType"));
    for (unit, fields) in rules.units.values_mut().zip(reader.records(Kind::Unit)) {
        unit.needs.left_out |= !(suits_map(fields, home) & suits_options(fields));
        unit.animal |= unit.purpose == Purpose::Animal;
        unit.barred_terrains.extend(barred(fields, "TerrainImpassableTypes", "TerrainPassableTechs"));
        unit.barred_features.extend(barred(fields, "FeatureImpassableTypes", "FeaturePassableTechs"));
        unit.sub_classes = fields.ids("SubCombatTypes");
        // A unit is also of the class for its era, and of that for the culture which it needs.
        let era = unit.main_tech.map(|tech| rules.techs[tech].era);
        let culture = unit.needs.bonus.filter(|_| unit.sub_classes.iter().all(|&it| cultures[it].is_none()));
        let of_era = eras.ids().find(|&it| era.is_some() && eras[it] == era && !unit.is_of(it));
        unit.sub_classes.extend(of_era);
        unit.sub_classes.extend(cultures.ids().find(|&it| culture.is_some() && cultures[it] == culture));
        unit.sub_classes.retain(|&class| classes[class].0 && Some(class) != unit.combat_class);
        for class in unit.combat_classes().collect::<Vec<_>>() {
            let (_, abilities) = &classes[class];
            unit.abilities.general.add(&abilities.general);
            unit.abilities.situations.extend(&abilities.situations);
        }
        abilities::add(&mut unit.abilities, fields, Holder::Unit);
        unit.heals_as = unit.combat_classes().filter(|&class| for_healing[class]).collect();
        unit.captive = captive(reader, unit);
        temper(unit, fields);
        unit.ousted_by = fields.ids("ForceObsoleteUnitClasses");
        unit.shuns_general_speedups = fields.flag("bNoNonTypeProdMods");
        let in_trade = under(ADVANCED_DIPLOMACY, fields);
        unit.is_for_sale = in_trade.flag("bMilitaryTrade") | in_trade.flag("bWorkerTrade");
    }
    rules.systems.unit_trade = rules.units.values().any(|it| it.is_for_sale);
    flank_by_combat_class(reader, rules);
}

/// The mod's Python takes captives, and knows these by name.
fn captive(reader: &Reader, unit: &UnitType) -> Option<UnitTypeId> {
    let is_neanderthal = reader.stock("UNITCOMBAT_SPECIES_NEANDERTHAL").is_some_and(|class| unit.is_of(class));
    let name = if is_neanderthal { "UNIT_CAPTIVE_NEANDERTHAL" } else { "UNIT_CAPTIVE_MILITARY" };
    reader.stock(name).filter(|_| !unit.animal && unit.domain == Domain::Land && unit.captured_as.is_none())
}

fn temper(unit: &mut UnitType, fields: Fields) {
    const USUAL: i32 = 5;
    const RECKLESS: i32 = 12;
    let is_on = |option| is_on(fields.reader, option);
    let aggression = fields.int_or("iAggression", USUAL).clamp(0, 100);
    unit.aggression = if is_on(RECKLESS_ANIMALS) { RECKLESS } else { aggression };
    if unit.animal && is_on(DANGEROUS_WILDLIFE) {
        unit.abilities.general.set(Ability::Trespass, 2);
    } else if is_on(ANIMALS_STAY_OUT) {
        unit.abilities.general.set(Ability::Trespass, 0);
    }
}

fn flank_by_combat_class<'s>(reader: &'s Reader<'s>, rules: &mut Ruleset) {
    for (id, fields) in rules.units.ids().zip(reader.records(Kind::Unit)) {
        for (combat_class, percent) in fields.amounts::<CombatClassId>("FlankingStrikesbyUnitCombat") {
            let victims: Vec<_> = rules.units.values().filter(|it| it.is_of(combat_class)).map(|it| it.class).collect();
            let flanks = &mut rules.units[id].combat.flanks;
            for class in victims {
                let strongest = tally(flanks, class);
                *strongest = percent.max(*strongest);
            }
        }
    }
}
