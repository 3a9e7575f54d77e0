//! Refuses a declaration whose terms the engine cannot play together, so that none is taken and then does nothing.

use super::terms::Declaration;
use super::terms::{Amounts, Change, Effect, Meaning, Wanted};
use crate::effect::{Scope, Stat, YieldStat};
use crate::fault::Fault;
use crate::source::Kind;

pub const TABLES: [Kind; 7] =
    [Kind::Building, Kind::Unit, Kind::Civic, Kind::Trait, Kind::Tech, Kind::Project, Kind::Level];

const BUILT: [Kind; 6] =
    [Kind::Building, Kind::BuildingClass, Kind::SpecialBuilding, Kind::Unit, Kind::UnitClass, Kind::UnitCombat];
const OF_THE_EMPIRE: [Kind; 3] = [Kind::Tech, Kind::Build, Kind::Improvement];

fn require(holds: bool, cause: &str) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault::new(cause)) }
}

pub fn playable(Declaration { table, meaning, .. }: &Declaration) -> Result<(), Fault> {
    require(meaning.keys().len() <= 1, "only one term can name a table, since a row has one key")?;
    match *meaning {
        Meaning::Need(..) => {
            require([Kind::Building, Kind::Unit].contains(table), "only a building or a unit can have needs")
        }
        Meaning::Effect(effect) if effect.change == Change::Speed => speed(*table, effect),
        Meaning::Effect(effect) => {
            require(*table != Kind::Unit, "the only effect that a unit can have is speed")?;
            require(
                *table == Kind::Building || effect.scope == Scope::Player,
                "only a building has a city or an area",
            )?;
            subject(effect)
        }
    }
}

fn speed(table: Kind, Effect { of, scope, requires, per, .. }: Effect) -> Result<(), Fault> {
    require(per.is_none(), "speed takes no per")?;
    let Some(of) = of else {
        require([Kind::Building, Kind::Unit, Kind::Tech].contains(&table), "speed needs of: what is built faster")?;
        let (of_owner, of_site) = match requires.ok_or_else(|| Fault::new("speed needs of, or requires"))? {
            Wanted::Fixed(it) => (it.is_of_owner(), it.is_of_site()),
            Wanted::Key(kind, _) => (
                [Kind::Tech, Kind::Civic, Kind::Trait].contains(&kind),
                [Kind::Terrain, Kind::Feature, Kind::Improvement].contains(&kind),
            ),
            Wanted::Population | Wanted::Expression => (false, false),
        };
        require(!of_site, "speed cannot depend on a city's site")?;
        return require(of_owner || table != Kind::Tech, "a tech's speed can depend only on what the whole empire has");
    };
    require(requires.is_none(), "speed takes of or requires, and not both")?;
    require(
        [Kind::Building, Kind::Civic, Kind::Trait, Kind::Tech].contains(&table),
        "only a building, civic, trait or tech speeds others",
    )?;
    require(scope != Scope::Area, "speed is for a city or the player")?;
    if OF_THE_EMPIRE.contains(&of.kind) {
        return require(scope == Scope::Player, "the speed of research, work and growth needs scope=player");
    }
    require(BUILT.contains(&of.kind), &format!("a {} has no speed", of.kind.noun()))
}

fn subject(Effect { change, of, scope, requires, per, .. }: Effect) -> Result<(), Fault> {
    let is_plain = scope == Scope::Player && requires.is_none() && per.is_none();
    let plain_only =
        || require(is_plain, "this effect is on the whole empire: it needs scope=player, and takes no requires or per");
    match (change, of.map(|it| it.kind)) {
        (Change::OfPlayer(_), None) => plain_only(),
        (Change::Yield(YieldStat::Flat, amounts), Some(Kind::Improvement)) => {
            tile_yields(amounts).and_then(|()| plain_only())
        }
        (Change::Yield(YieldStat::SeaTiles | YieldStat::RiverTiles, amounts), None) => tile_yields(amounts),
        (
            Change::Yield(YieldStat::Flat, _) | Change::OfCity(Stat::FreeSpecialists) | Change::SpecialistSlots,
            Some(Kind::Specialist),
        )
        | (Change::OfCity(Stat::Experience), Some(Kind::UnitCombat))
        | (Change::Supplies, Some(Kind::Bonus))
        | (Change::Property, Some(Kind::Property)) => Ok(()),
        (Change::Supplies | Change::SpecialistSlots | Change::Property, None) => {
            Err(Fault::new("this effect needs of"))
        }
        (_, None) => Ok(()),
        (_, Some(kind)) => Err(Fault::new(format!("this effect cannot be of a {}", kind.noun()))),
    }
}

fn tile_yields(amounts: Amounts) -> Result<(), Fault> {
    let is_of_tiles = amounts == Amounts::Yields || matches!(amounts, Amounts::One(kind) if kind.is_of_tiles());
    require(is_of_tiles, "a tile yields only food, production and commerce")
}
