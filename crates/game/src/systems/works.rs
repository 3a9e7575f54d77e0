//! Great works, the slots that hold them, and themes.

use regent_rules::formula::raised;
use regent_rules::{Basis, BuildingId, Gallery, Stat, Theme, Totals, WorkKind, Yield, Yields};
use regent_world::{City, CityId, PlayerId, Work, World};

/// Those of its own buildings, and of those that it has for free.
fn galleries<'a>(world: &'a World, city: &'a City) -> impl Iterator<Item = (BuildingId, &'a Gallery)> {
    let roster = &world.rules.civs[world.players[city.owner].civ].buildings;
    let standing = city.derived.classes.iter().filter_map(|class| roster[class]);
    standing.filter_map(|id| Some((id, world.rules.buildings[id].gallery.as_ref()?)))
}

fn held(city: &City, building: BuildingId) -> impl Iterator<Item = &Work> + Clone {
    city.works.iter().filter(move |work| work.building == building)
}

/// Whether some of a gallery's works leave the theme open. All of them then make it.
fn suits<'w>(theme: &Theme, slots: usize, owner: PlayerId, works: impl Iterator<Item = &'w Work> + Clone) -> bool {
    let suits_pair = |one: &Work, other: &Work| {
        (if one.era == other.era { !theme.unique_eras } else { !theme.same_era })
            && if one.maker == other.maker { !theme.unique_makers } else { !theme.same_maker }
    };
    works.clone().enumerate().all(|(place, work)| {
        theme.only.is_none_or(|kind| kind == work.kind)
            && theme.is_own.is_none_or(|is_own| is_own == (work.maker == owner))
            && (!theme.is_mixed || 2 * works.clone().filter(|other| other.kind == work.kind).count() <= slots)
            && works.clone().take(place).all(|earlier| suits_pair(earlier, work))
    })
}

/// Each themed gallery, with its theme's tourism.
pub fn themed<'a>(world: &'a World, city: &'a City) -> impl Iterator<Item = (&'a Gallery, i32)> {
    let is_first = |&(place, work): &(usize, &Work)| city.works[..place].iter().all(|it| it.building != work.building);
    city.works.iter().enumerate().filter(is_first).filter_map(move |(_, work)| {
        let works = held(city, work.building);
        let gallery =
            world.rules.buildings[work.building].gallery.as_ref().filter(|it| it.slots == works.clone().count())?;
        let made = gallery.themes.iter().filter(|theme| suits(theme, gallery.slots, city.owner, works.clone()));
        Some((gallery, made.map(|theme| theme.tourism).max()?))
    })
}

/// The free slot for a new work: in a gallery whose theme it leaves open, and of those in the one nearest to full.
pub fn slot_for(world: &World, player: PlayerId, kind: WorkKind) -> Option<(CityId, Work)> {
    let era = world.players[player].era;
    let all =
        world.cities_of(player).flat_map(|city| galleries(world, city).map(move |(id, gallery)| (city, id, gallery)));
    let open = all.filter(|(city, id, gallery)| gallery.slot == kind.slot() && held(city, *id).count() < gallery.slots);
    let ranked = open.map(|(city, building, gallery)| {
        let work = Work { kind, era, maker: player, building };
        let works = held(city, building).chain([&work]);
        let has_theme = gallery.themes.iter().any(|theme| suits(theme, gallery.slots, player, works.clone()));
        ((!has_theme, !gallery.themes.is_empty() && !has_theme, gallery.slots - works.count()), (city.id, work))
    });
    ranked.min_by_key(|(rank, _)| *rank).map(|(_, slot)| slot)
}

/// Returns whether there was room for it.
pub fn add_work(world: &mut World, player: PlayerId, kind: WorkKind) -> bool {
    let Some((city, work)) = slot_for(world, player, kind) else { return false };
    world.cities[city].works.push(work);
    world.mark_stale(Some(city));
    true
}

/// What a city's works and themes yield, under its effects.
pub fn yields_of_works(world: &World, city: &City, effects: &Totals) -> Yields {
    if city.works.is_empty() {
        return Yields::default();
    }
    let defines = &world.rules.defines.tourism;
    let plain = Yields::default().with(Yield::Culture, defines.work_culture).with(Yield::Tourism, defines.work_tourism);
    let mut yields = (plain + effects.gain(Basis::Work(None))) * city.works.len() as i32;
    city.works.iter().for_each(|work| yields += effects.gain(Basis::Work(Some(work.kind))));
    for (gallery, tourism) in themed(world, city) {
        let of_theme = gallery.themed_yields + Yields::default().with(Yield::Tourism, tourism);
        yields += of_theme.map(|amount| raised(amount, effects[Stat::ThemeYields]));
    }
    yields.with(Yield::Tourism, raised(yields[Yield::Tourism], effects[Stat::WorkTourism]))
}
