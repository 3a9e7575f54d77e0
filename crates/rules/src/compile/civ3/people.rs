//! Reads civilizations, their leaders, and the kinds of citizen.

use super::records::{first, id_of};
use super::units;
use crate::compile::reader::Fields;
use crate::effect::{Effects, Keyed, Scope, Stat};
use crate::ids::{BuildingId, CivId, Id, LeaderId, Table, UnitClassId, UnitTypeId};
use crate::source::Kind;
use crate::tables::{
    Attitude, Bond, Building, CivTrait, Civilization, Contact, Feelings, Flavors, HordeUnits, Leader, Memory, Ramp,
    Specialist, Standard, Threshold, TradeHabits, Warlikeness, Withheld,
};
use crate::yields::{Yield, Yields};

pub(super) fn traits(fields: Fields) -> Vec<CivTrait> {
    fields.items("traits").filter_map(|word| word.as_word("trait", &CivTrait::WORDS)).collect()
}

pub(super) fn specialist(fields: Fields) -> Specialist {
    let fields_by_kind = [(Yield::Gold, "tax"), (Yield::Research, "research"), (Yield::Luxury, "luxury")];
    let yields =
        fields_by_kind.into_iter().fold(Yields::default(), |sum, (kind, tag)| sum.with(kind, fields.tile_yield(tag)));
    Specialist { yields, ..Specialist::default() }
}

/// What every civilization can do from the start, which in Civ4 takes a tech.
const FROM_THE_START: [Stat; 7] = [
    Stat::NoPopulationUnhealth,
    Stat::WorksWater,
    Stat::SpreadsIrrigation,
    Stat::OpenBorders,
    Stat::TechTrading,
    Stat::GoldTrading,
    Stat::MapTrading,
];

fn effects(fields: Fields) -> Effects {
    let reader = fields.reader;
    let mut effects = Effects::default();
    FROM_THE_START.into_iter().for_each(|stat| effects.push(Scope::Player, stat, 1));

    super::land::part(reader, "coast")
        .into_iter()
        .for_each(|coast| effects.push(Scope::Player, Keyed::TerrainTrade(coast), 1));
    let scientist = first(reader, |citizen| citizen.int("research") > 0 && !citizen.is_set("tech"));
    scientist.into_iter().for_each(|scientist| effects.push(Scope::Player, Keyed::UnlimitedSpecialist(scientist), 1));
    effects
}

/// The first civilization is the barbarians, who field three units and build nothing.
pub(super) fn civilization(
    fields: Fields,
    defines: Fields,
    standard: &Standard,
    buildings: &Table<BuildingId, Building>,
) -> Civilization {
    let reader = fields.reader;
    let is_barbarian = id_of::<CivId>(fields).index() == 0;
    let HordeUnits { basic, advanced, sea } = standard.horde;
    let may_field = |unit: Fields| match is_barbarian {
        true => [basic, advanced, sea].contains(&Some(id_of(unit))),
        false => units::is_open_to(unit, &fields.node.name),
    };
    let scout = defines.id("scout_unit").filter(|_| traits(fields).contains(&CivTrait::Expansionist));
    let mut roster: Table<UnitClassId, _> =
        reader.records(Kind::Unit).map(|unit| may_field(unit).then(|| id_of::<UnitTypeId>(unit))).collect();
    let free_units = standard.start_units.into_iter().chain([scout]).flatten().filter(|_| !is_barbarian);
    let free_units: Vec<_> = free_units.map(|unit| (super::records::class_of(unit), 1)).collect();
    free_units.iter().for_each(|&(class, _)| roster[class] = Some(UnitTypeId::new(class.index())));
    let starting = first(reader, |government| government.flag("starting"));
    let mut civ = Civilization {
        name: fields.name(),
        playable: !is_barbarian && fields.int_or("playable", 1) != 0,
        traits: Vec::new(),
        aggression: fields.peek_id::<LeaderId>("leader").map_or(0, |it| reader.record(it).effect("aggression")),
        effects: effects(fields),
        derivative: None,
        leaders: vec![fields.required("leader")],
        units: roster,
        buildings: buildings.ids().map(|id| (!is_barbarian).then_some(id)).collect(),
        free_units,
        capital_buildings: buildings.values().filter(|it| it.capital).map(|it| it.class).take(1).collect(),
        free_techs: fields.ids("techs"),
        barred_techs: Vec::new(),
        initial_civics: starting.or_else(|| first(reader, |_| true)).into_iter().collect(),
        withheld: Withheld::default(),
    };
    traits(fields).into_iter().for_each(|it| civ.set_trait(it, true));
    civ
}

/// The game gives a leader little but aggression. The rest of this personality is Regent's own, and the same for all.
pub(super) fn leader(fields: Fields) -> Leader {
    let mut thresholds = [Some(Attitude::Annoyed); Threshold::COUNT];
    thresholds[Threshold::Tech] = Some(Attitude::Furious);
    thresholds[Threshold::DeclareWar] = Some(Attitude::Pleased);
    let mut contact_rands = [200; Contact::COUNT];
    let usual =
        [(Contact::TradeTech, 4), (Contact::TradeBonus, 8), (Contact::TradeMap, 20), (Contact::PeaceTreaty, 10)];
    usual.into_iter().chain([(Contact::OpenBorders, 30)]).for_each(|(contact, odds)| contact_rands[contact] = odds);
    Leader {
        name: fields.name(),
        favorite_civic: fields.id("favorite_government"),
        build_unit_percent: 25,
        wonder_rand: 20,
        raze_percent: 20,
        attack_odds_rand: 8,
        feelings: feelings(),
        war: Warlikeness {
            // These are rolled only on a turn on which aggression lets it plot.
            rands: [16, 12, 6],
            nearby_ratio: 110,
            distant_ratio: 60,
            limited_ratio: 100,
            min_border_percent: 2,
            veto_percents: [0, 0, 20, 70, 100],
            peace_rand: 20,
            silent_turns: 8,
            hire_rand: 50,
            rebuked_plan_percent: 20,
            rebuked_war_percent: 10,
            vassal_power_modifier: 0,
        },
        trade: TradeHabits {
            received_tech_limit: 1000,
            tech_known_percent: 0,
            gold_percent: 1000,
            gold_per_turn_percent: 20,
            contact_rands,
            contact_delays: [10; Contact::COUNT],
        },
        thresholds,
        traits: Vec::new(),
        flavors: Flavors::default(),
        favorite_religion: None,
        role_modifiers: Vec::new(),
        improvement_modifiers: Vec::new(),
        espionage_weight: 0,
        attack_odds_bonus: 0,
        ambition: None,
    }
}

pub(in crate::compile) fn feelings() -> Feelings {
    let mut ramps = [Ramp { step: 0, divisor: 0, limit: 0 }; Bond::COUNT];
    let bonds = [(Bond::AtWar, -5, 5), (Bond::AtPeace, 60, 1), (Bond::BonusTrade, 50, 2), (Bond::OpenBorders, 25, 2)];
    for (bond, divisor, limit) in bonds.into_iter().chain([(Bond::SharedWar, 8, 3), (Bond::FavoriteCivic, 10, 3)]) {
        ramps[bond] = Ramp { step: 0, divisor, limit };
    }
    let mut memory_percents = [0; Memory::COUNT];
    let mut memory_decays = [20; Memory::COUNT];
    for (memory, percent) in [(Memory::DeclaredWar, -300), (Memory::RazedCity, -250), (Memory::HiredWarAlly, -200)] {
        memory_percents[memory] = percent;
        memory_decays[memory] = 0;
    }
    Feelings {
        base: 0,
        peace_weight: 5,
        peace_weight_rand: 3,
        warmonger_respect: 0,
        when_behind: -1,
        when_ahead: 0,
        close_borders: -2,
        when_losing: -1,
        for_freedom: 0,
        ramps,
        memory_percents,
        memory_decays,
    }
}
