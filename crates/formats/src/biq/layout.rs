//! Where each field lies in its record, and the name that Regent gives it.

use super::frame::{Body, Tag};
use Shape::{Bit, Byte, Int, Ints, Link, Links, Set, Word, Words};
use regent_rules::source::Kind;
use regent_rules::{CivTrait, Corruption};

#[derive(Clone, Copy)]
pub enum Shape {
    Int,
    Byte,
    Bit(u32),
    Ints(usize),
    /// A number that stands for one of these words.
    Word(&'static [&'static str]),
    /// A bit for each of these words.
    Words(&'static [&'static str]),
    /// A record's place in a section, or -1.
    Link(Tag),
    Links(Tag, usize),
    /// A bit for each of a section's records, in this many bytes.
    Set(Tag, usize),
}

#[derive(Clone, Copy)]
pub struct Field {
    pub name: &'static str,
    pub offset: usize,
    pub shape: Shape,
}

/// A section whose records become those of a table.
pub struct Table {
    pub tag: Tag,
    pub kind: Kind,
    /// What a record's name is made from: this, and the text at an offset and of a length.
    pub prefix: &'static str,
    /// Those, and the fields. It is given the number of eras, and has no answer if a list overruns the record.
    pub layout: fn(Body, usize) -> Option<Layout>,
}

pub type Layout = ((usize, usize), Vec<Field>);

pub const TABLES: [Table; 13] = [
    Table { tag: "DIFF", kind: Kind::Level, prefix: "", layout: level },
    Table { tag: "ERAS", kind: Kind::Era, prefix: "ERAS_", layout: |_, _| Some(((0, 64), Vec::new())) },
    Table { tag: "WSIZ", kind: Kind::World, prefix: "WSIZ_", layout: world },
    Table { tag: "TECH", kind: Kind::Tech, prefix: "TECH_", layout: tech },
    Table { tag: "GOVT", kind: Kind::Civic, prefix: "GOVT_", layout: government },
    Table { tag: "EXPR", kind: Kind::Promotion, prefix: "EXPR_", layout: rank },
    Table { tag: "CTZN", kind: Kind::Specialist, prefix: "CTZN_", layout: citizen },
    Table { tag: "GOOD", kind: Kind::Bonus, prefix: "GOOD_", layout: resource },
    Table { tag: "TFRM", kind: Kind::Build, prefix: "TFRM_", layout: job },
    Table { tag: "TERR", kind: Kind::Terrain, prefix: "TERR_", layout: terrain },
    Table { tag: "BLDG", kind: Kind::Building, prefix: "BLDG_", layout: building },
    Table { tag: "PRTO", kind: Kind::Unit, prefix: "PRTO_", layout: unit },
    Table { tag: "RACE", kind: Kind::Civilization, prefix: "RACE_", layout: race },
];

/// A civilization's record holds its leader too.
pub const LEADERS: Table = Table { tag: "RACE", kind: Kind::Leader, prefix: "LEADER_", layout: leader };

/// Where a unit says which earlier record it repeats, with another role.
pub const COPY_OF: usize = 156;
pub const UNIT_ROLES: usize = 136;

fn at(base: usize, fields: &[(&'static str, usize, Shape)]) -> Vec<Field> {
    fields.iter().map(|&(name, offset, shape)| Field { name, offset: base + offset, shape }).collect()
}

/// Whole numbers that follow one another. A `-` is one that Regent passes over.
fn ints(first: usize, names: &'static str) -> Vec<Field> {
    let named = names.split_whitespace().enumerate().filter(|(_, name)| *name != "-");
    named.map(|(place, name)| Field { name, offset: first + 4 * place, shape: Int }).collect()
}

fn bits(offset: usize, flags: &[(u32, &'static str)]) -> Vec<Field> {
    flags.iter().map(|&(bit, name)| Field { name, offset, shape: Bit(bit) }).collect()
}

const fn words<T: Copy, const N: usize>(named: [(&'static str, T); N]) -> [&'static str; N] {
    let mut words = [""; N];
    let mut place = 0;
    while place < N {
        words[place] = named[place].0;
        place += 1;
    }
    words
}

fn level(_: Body, _: usize) -> Option<Layout> {
    let names = "content_citizens ai_max_anarchy ai_start_defenders ai_start_attackers ai_start_unit1 ai_start_unit2 \
        ai_free_support ai_free_support_per_city barbarian_bonus_pct cost_factor optimal_cities_pct ai_trade_rate_pct \
        corruption_pct quelled_citizens";
    Some(((0, 64), ints(64, names)))
}

fn world(_: Body, _: usize) -> Option<Layout> {
    Some((
        (32, 32),
        [ints(0, "optimal_cities tech_rate"), ints(64, "height distance_between_civs civs width")].concat(),
    ))
}

fn tech(_: Body, _: usize) -> Option<Layout> {
    let fields = at(0, &[("cost", 64, Int), ("era", 68, Link("ERAS")), ("prerequisites", 84, Links("TECH", 4))]);
    let flags = [
        (1, "irrigates_anywhere"),
        (2, "bridges"),
        (12, "doubles_wealth"),
        (13, "sea_trade"),
        (14, "ocean_trade"),
        (17, "optional"),
        (18, "doubles_work"),
        (21, "free_tech"),
    ];
    Some(((0, 32), [fields, bits(100, &flags)].concat()))
}

fn government(body: Body, _: usize) -> Option<Layout> {
    const CORRUPTION: &[&str] = &words(Corruption::WORDS);
    let tail = 396 + 12 * body.count(392)?;
    let fields = [
        ints(0, "starting anarchy pays_upkeep - tile_penalty trade_bonus"),
        at(0, &[("corruption", 376, Word(CORRUPTION))]),
        at(tail, &[("hurry", 0, Word(&["none", "population", "gold"])), ("tech", 20, Link("TECH"))]),
        ints(tail + 8, "draft_limit police - - slider_cap worker_rate"),
        ints(tail + 44, "free_units free_per_town free_per_city free_per_metropolis gold_per_unit war_weariness"),
        ints(tail + 68, "xenophobic forced_resettlement"),
    ];
    Some(((24, 64), fields.concat()))
}

fn rank(_: Body, _: usize) -> Option<Layout> {
    Some(((0, 32), ints(32, "hit_points retreat_pct")))
}

fn citizen(_: Body, _: usize) -> Option<Layout> {
    let fields = at(0, &[("default", 0, Int), ("tech", 100, Link("TECH"))]);
    Some(((4, 32), [fields, ints(104, "luxury research tax corruption construction")].concat()))
}

fn resource(_: Body, _: usize) -> Option<Layout> {
    let fields = at(0, &[("kind", 56, Word(&["bonus", "luxury", "strategic"])), ("tech", 72, Link("TECH"))]);
    Some(((0, 24), [fields, ints(60, "appearance_ratio disappearance - - food shields commerce")].concat()))
}

fn job(_: Body, _: usize) -> Option<Layout> {
    Some(((0, 32), at(64, &[("work", 0, Int), ("tech", 4, Link("TECH")), ("resources", 8, Links("GOOD", 2))])))
}

fn terrain(body: Body, _: usize) -> Option<Layout> {
    let set = body.count(0)?.div_ceil(8);
    let fields = [
        at(4, &[("resources", 0, Set("GOOD", set))]),
        ints(set + 68, "irrigation_food mine_shields road_commerce defense_pct move_cost food shields commerce"),
        at(set + 4, &[("allows_cities", 104, Byte), ("impassable", 106, Byte)]),
    ];
    Some(((set + 4, 32), fields.concat()))
}

fn building(_: Body, _: usize) -> Option<Layout> {
    // A building's bits for traits are not in the order of a civilization's.
    const TRAITS: &[&str] = &[
        "",
        "militaristic",
        "",
        "",
        "",
        "scientific",
        "commercial",
        "expansionist",
        "religious",
        "industrious",
        "agricultural",
        "seafaring",
    ];
    let links = [
        ("doubles_faces_of", 128, Link("BLDG")),
        ("gives_to_all", 132, Link("BLDG")),
        ("gives_to_continent", 136, Link("BLDG")),
        ("required_building", 140, Link("BLDG")),
        ("government", 208, Link("GOVT")),
        ("tech", 216, Link("TECH")),
        ("obsolete_tech", 220, Link("TECH")),
        ("resources", 224, Links("GOOD", 2)),
        ("traits", 236, Words(TRAITS)),
        ("unit_produced", 260, Link("PRTO")),
    ];
    let effects = [
        (0, "palace"),
        (1, "veteran_land_units"),
        (2, "more_research"),
        (3, "more_luxury"),
        (4, "more_tax"),
        (8, "cuts_corruption"),
        (9, "granary"),
        (10, "luxury_market"),
        (11, "allows_city"),
        (12, "allows_metropolis"),
        (13, "replaces_others"),
        (19, "wealth"),
        (22, "cuts_war_weariness"),
        (23, "water_shields"),
        (24, "water_food"),
        (25, "water_commerce"),
    ];
    let fields = [
        ints(144, "cost culture bombard_defense - defense_pct - upkeep content_faces_all content_faces"),
        ints(180, "unhappy_faces_all unhappy_faces required_copies - - pollution shield_bonus - spaceship_part"),
        ints(264, "unit_interval"),
        at(0, &links),
        bits(232, &effects),
        bits(236, &[(0, "coastal"), (2, "wonder"), (3, "small_wonder")]),
        bits(240, &[(5, "second_palace")]),
        bits(
            244,
            &[(1, "gains_known_techs"), (4, "doubles_research"), (10, "two_free_techs"), (13, "diplomatic_victory")],
        ),
    ];
    Some(((64, 32), fields.concat()))
}

fn unit(body: Body, _: usize) -> Option<Layout> {
    const PLAY_THE_WORLD_LENGTH: usize = 204;
    let is_conquests = body.bytes(PLAY_THE_WORLD_LENGTH, 1).is_some();
    let others = [
        ("zone_of_control", 0, Int),
        ("tech", 112, Link("TECH")),
        ("upgrades_to", 116, Link("PRTO")),
        ("resources", 120, Links("GOOD", 3)),
        ("only_for", 140, Set("RACE", 4)),
        ("domain", 152, Word(&["land", "sea", "air"])),
        ("extra_hit_points", 160, Int),
        ("needs_support", if is_conquests { 202 } else { 200 }, Int),
    ];
    let abilities = [
        (0, "wheeled"),
        (1, "foot"),
        (2, "blitz"),
        (4, "all_terrain_as_road"),
        (11, "sinks_at_sea"),
        (12, "sinks_in_ocean"),
        (15, "starts_golden_age"),
    ];
    let roles = [
        (0, "attacker"),
        (1, "defender"),
        (2, "artillery"),
        (3, "explorer"),
        (8, "warship"),
        (10, "transport"),
        (12, "worker"),
        (13, "settler"),
    ];
    let numbers = ints(68, "bombard range capacity cost defense - attack - population_cost rate_of_fire moves");
    Some(((4, 32), [numbers, at(0, &others), bits(132, &abilities), bits(UNIT_ROLES, &roles)].concat()))
}

/// Where a civilization's names start, and where its numbers do.
fn race_offsets(body: Body, eras: usize) -> Option<(usize, usize)> {
    let cities = 24 * body.count(0)?;
    let names = 8 + cities + 32 * body.count(4 + cities)?;
    Some((names, names + 208 + 520 * eras))
}

fn race(body: Body, eras: usize) -> Option<Layout> {
    const TRAITS: &[&str] = &words(CivTrait::WORDS);
    let (names, tail) = race_offsets(body, eras)?;
    Some(((names + 128, 40), at(tail, &[("techs", 36, Links("TECH", 4)), ("traits", 52, Words(TRAITS))])))
}

fn leader(body: Body, eras: usize) -> Option<Layout> {
    const BUILDS: &[&str] = &[
        "attackers",
        "defenders",
        "artillery",
        "settlers",
        "workers",
        "ships",
        "air",
        "growth",
        "production",
        "happiness",
        "science",
        "wealth",
        "trade",
        "explore",
        "culture",
    ];
    let (names, tail) = race_offsets(body, eras)?;
    let fields = [
        ("aggression", 12, Int),
        ("shunned_government", 20, Link("GOVT")),
        ("favorite_government", 24, Link("GOVT")),
        ("build_never", 60, Words(BUILDS)),
        ("build_often", 64, Words(BUILDS)),
    ];
    Some(((names, 32), at(tail, &fields)))
}

/// The one record of general rules, whose fields are the defines.
pub fn general(body: Body) -> Option<Vec<Field>> {
    let parts = body.count(96)?;
    let middle = 100 + 4 * parts;
    let tail = middle + 164 + 64 * body.count(middle + 160)?;
    let links = [
        ("advanced_barbarian", 0, Link("PRTO")),
        ("basic_barbarian", 4, Link("PRTO")),
        ("sea_barbarian", 8, Link("PRTO")),
        ("ai_level", 56, Link("DIFF")),
        ("scout_unit", 108, Link("PRTO")),
        ("start_unit1", 120, Link("PRTO")),
        ("start_unit2", 124, Link("PRTO")),
    ];
    let fields = [
        at(middle, &links),
        at(100, &[("spaceship_parts", 0, Ints(parts))]),
        ints(middle + 16, "riot_chance - shields_per_gold fortress_defense_pct citizens_per_happy_face"),
        ints(middle + 44, "forest_shields gold_per_shield shields_per_citizen"),
        ints(middle + 88, "starting_gold - food_per_citizen river_defense_pct - - - road_moves"),
        ints(middle + 132, "town_defense_pct city_defense_pct metropolis_defense_pct largest_town largest_city"),
        ints(middle + 156, "fortified_defense_pct"),
        ints(tail, "border_multiplier border_factor future_tech_cost golden_age_turns"),
        ints(tail + 16, "max_research_turns min_research_turns - upgrade_gold_per_shield"),
    ];
    Some(fields.concat())
}

/// The scenario's record: the fields that are defines, and those of the calendar.
pub fn game(body: Body) -> Option<[Vec<Field>; 2]> {
    let civs = 4 * body.count(8)?;
    let base = 12 + civs;
    let goals = 12 + 2 * civs + 5304;
    let flags = [
        (0, "domination_victory"),
        (1, "space_victory"),
        (2, "diplomatic_victory"),
        (3, "conquest_victory"),
        (4, "cultural_victory"),
        (9, "accelerated_production"),
    ];
    let goals = ints(goals + 8, "one_city_culture total_culture domination_land_pct domination_population_pct");
    let calendar = [
        ("time_unit", 24, Word(&["years", "months", "weeks"])),
        ("segment_turns", 48, Ints(7)),
        ("segment_steps", 76, Ints(7)),
    ];
    Some([
        [ints(4, "default_victories"), bits(base, &flags), goals].concat(),
        [ints(base + 28, "start_month start_week start_year - turn_limit"), at(base, &calendar)].concat(),
    ])
}
