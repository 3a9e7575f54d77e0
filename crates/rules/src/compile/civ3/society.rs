//! Reads techs and governments.

use crate::compile::effects::{number, read};
use crate::compile::reader::{Fields, Reader};
use crate::compile::systems::MOST;
use crate::effect::{Effects, Keyed, Scope, Stat};
use crate::ids::{CivicCategoryId, CivicId, EraId, HurryId, Id, Table};
use crate::source::Kind;
use crate::tables::{Civic, Government, Hurry, Landscape, Tech};

/// A tech of no era cannot be researched: a mod gives it to one civilization at the start.
pub(super) fn tech(fields: Fields, landscape: &Landscape) -> Tech {
    let era = fields.id::<EraId>("era");
    let deep = super::land::part(fields.reader, "ocean");
    let mut effects =
        read(fields, &[number("irrigates_anywhere", Stat::FarmsWithoutWater), number("bridges", Stat::Bridges)]);
    effects.push(Scope::Player, Stat::WorkerSpeed, 100 * i32::from(fields.flag("doubles_work")));
    effects.push(Scope::Player, Keyed::TerrainTrade(landscape.sea), fields.flag("sea_trade").into());
    deep.into_iter()
        .for_each(|deep| effects.push(Scope::Player, Keyed::TerrainTrade(deep), fields.flag("ocean_trade").into()));
    Tech {
        name: fields.name(),
        cost: fields.int_in("cost", 0..=10 * MOST),
        era: era.unwrap_or(EraId::new(0)),
        needs_all: fields.ids("prerequisites"),
        disabled: era.is_none(),
        tradable: true,
        from_huts: era == Some(EraId::new(0)),
        first_free_techs: fields.flag("free_tech").into(),
        effects,
        ..Tech::default()
    }
}

/// The governments that a revolution can lead to.
pub(super) fn choosable<'s>(reader: &'s Reader<'s>) -> Vec<CivicId> {
    let governments = reader.records(Kind::Civic).enumerate();
    governments.filter(|(_, fields)| !fields.flag("anarchy")).map(|(index, _)| CivicId::new(index)).collect()
}

const HURRIES: [(&str, Option<usize>); 3] = [("none", None), ("population", Some(0)), ("gold", Some(1))];

pub(super) fn hurries(defines: Fields) -> Table<HurryId, Hurry> {
    let hammers_per_citizen = defines.effect("shields_per_citizen");
    let gold_per_hammer = defines.effect("gold_per_shield");
    let by_people = Hurry { name: "HURRY_Population".into(), hammers_per_citizen, gold_per_hammer: 0, angers: true };
    let by_gold = Hurry { name: "HURRY_Gold".into(), hammers_per_citizen: 0, gold_per_hammer, angers: false };
    [by_people, by_gold].into_iter().collect()
}

pub(super) fn civic(fields: Fields) -> Civic {
    const USUAL_WORKER_RATE: i32 = 2;
    let mut effects = Effects::default();
    let hurry = fields.field("hurry").and_then(|hurry| hurry.as_word("way to hurry", &HURRIES)).flatten();
    hurry.into_iter().for_each(|hurry| effects.push(Scope::Player, Keyed::AllowsHurry(HurryId::new(hurry)), 1));
    effects.push(
        Scope::Player,
        Stat::WorkerSpeed,
        100 * fields.int_in("worker_rate", 0..=1000) / USUAL_WORKER_RATE - 100,
    );
    effects.push(Scope::Player, Stat::WarWeariness, 100 * (fields.int("war_weariness").clamp(0, 2) - 1));
    effects.push(Scope::Player, Stat::HappinessPerGarrison, (fields.int("police") > 0).into());
    Civic {
        attitudes: Vec::new(),
        name: fields.name(),
        category: CivicCategoryId::new(0),
        tech: fields.id("tech"),
        anarchy: 0,
        upkeep: None,
        envy: 0,
        ai_weight: 0,
        government: Government {
            police: fields.effect("police").max(0),
            tile_penalty: fields.flag("tile_penalty"),
            trade_bonus: fields.flag("trade_bonus"),
            ..Government::default()
        },
        effects,
    }
}
