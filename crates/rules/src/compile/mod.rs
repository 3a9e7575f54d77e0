//! Source records to a [`Ruleset`], under the field names of Beyond the Sword. This is the only place that checks rules.

mod c2c;
mod city;
mod civ3;
mod civ5;
mod declared;
mod effect_rows;
mod effects;
mod era_calendar;
mod espionage;
mod kmod;
mod land;
mod leader;
mod left_out;
mod names;
mod pacing;
mod people;
mod presentation;
mod reader;
mod setup;
mod society;
mod survey;
mod systems;
mod unit;
mod vote;
mod vp;

use crate::check::Check;
use crate::coverage::FieldCoverage;
use crate::effect::Effects;
use crate::fault::Fault;
use crate::ids::Table;
use crate::source::{Kind, Loc, Node, Profile, Source};
use crate::tables::{Ruleset, Systems};
use reader::{Fields, MANY_DANGLING, Reader};
use std::collections::BTreeMap;

#[derive(Clone, Debug)]
pub struct Compiled {
    pub rules: Ruleset,
    pub coverage: Vec<FieldCoverage>,
    /// The source's own warnings, then those of compiling.
    pub warnings: Vec<Fault>,
    /// Fields to which the game's own files give a value, and which no record of the mod has.
    pub dropped: Vec<(Kind, String)>,
    /// Where the files name a type that does not exist.
    dangling: Vec<Loc>,
    /// The type that the game takes for a name of another table, by that name's file and first byte.
    mistaken: BTreeMap<(u32, u32), String>,
}

impl Compiled {
    /// A value as the game holds it, in the form that an override takes. A name that leads nowhere is `NONE`.
    pub fn reading(&self, value: &Node) -> String {
        match self.mistaken.get(&(value.loc.file, value.loc.start)) {
            Some(taken) if value.children.is_empty() => taken.clone(),
            _ if self.dangling.contains(&value.loc) => "NONE".into(),
            _ => value.display(),
        }
    }
}

const NEEDED_TABLES: [Kind; 9] = [
    Kind::Define,
    Kind::Level,
    Kind::Speed,
    Kind::World,
    Kind::Era,
    Kind::Terrain,
    Kind::Tech,
    Kind::Leader,
    Kind::Civilization,
];

const MOST_PREREQUISITES: usize = 64;

fn most_records(kind: Kind) -> usize {
    match kind {
        Kind::Era | Kind::Level | Kind::Speed => 255,
        Kind::Leader | Kind::Civilization => 4096,
        _ => 65_000,
    }
}

/// Checks a source and builds its tables, or lists every error in it.
pub fn compile(source: &Source) -> Result<Compiled, Vec<Fault>> {
    let (mut compiled, errors) = draft(source).map_err(|fault| vec![fault])?;
    if !errors.is_empty() {
        return Err(missing_layer(source, &compiled.dangling).into_iter().chain(errors).collect());
    }
    society::note_what_techs_enable(&mut compiled.rules);
    Ok(compiled)
}

/// The tables as far as they can be read, and the errors. Where there are any, a required id may be a stand-in.
pub(crate) fn draft(source: &Source) -> Result<(Compiled, Vec<Fault>), Fault> {
    check_tables(source)?;
    let reader = Reader::new(source);
    check_prerequisites(&reader);
    let defines = reader.records(Kind::Define).next().expect("the tables were checked");
    let mut rules = match source.profile {
        Profile::Civ3 => civ3::read_tables(&reader, defines),
        _ if source.has_civ5_tables() => civ5::read_tables(&reader, defines),
        Profile::Vp2020 | Profile::Vp5 => {
            let mut rules = vp::extend(
                &reader,
                defines,
                read_tables(&reader, defines, systems::on_the_map(defines, vp::systems())),
            );
            civ5::extend(&reader, defines, &mut rules);
            rules
        }
        _ => read_tables(&reader, defines, systems::on_the_map(defines, systems::chosen(defines))),
    };
    systems::read_fields(&reader, defines, &mut rules);
    reader.note_stock_fields();
    if source.profile.is_c2c() {
        c2c::extend(&reader, defines, &mut rules);
    }
    let own: Vec<_> = c2c::declarations().filter(|_| source.profile.is_c2c()).collect();
    declared::read_all(&reader, &own, &mut rules);
    rules.tech_count = rules.techs.values().filter(|tech| !tech.disabled && !tech.repeats).count() as i32;
    let coverage = survey::survey(&reader);
    let dropped = survey::dropped(source);
    let dangling = reader.dangling.take();
    let warnings = missing_layer(source, &dangling).into_iter().chain(source.warnings.iter().cloned());
    let warnings = warnings.chain(reader.warnings.take()).collect();
    let mistaken = reader.mistaken.take();
    Ok((Compiled { rules, coverage, warnings, dropped, dangling, mistaken }, reader.errors.take()))
}

fn missing_layer(source: &Source, dangling: &[Loc]) -> Option<Fault> {
    let top = source.layers.last().filter(|_| dangling.len() >= MANY_DANGLING)?;
    let fault = Fault::new(format!("{} names lead nowhere, so some files are missing", dangling.len()));
    let fault = fault.hint("the mod may lack some of its files, or be written over another mod: give that as --base");
    Some(fault.in_file(&top.name, None).about(Check::MissingLayer, "layers"))
}

fn check_prerequisites<'s>(reader: &'s Reader<'s>) {
    let lists = reader
        .records(Kind::Tech)
        .flat_map(|tech| ["AndPreReqs", "OrPreReqs", "prerequisites"].map(|tag| tech.peek(tag)));
    for list in lists.flatten().filter(|list| list.node.children.len() > MOST_PREREQUISITES) {
        list.fail(list.fault(&format!("is over the limit of {MOST_PREREQUISITES} prerequisites")));
    }
}

fn check_tables(source: &Source) -> Result<(), Fault> {
    let top = source.layers.last().map_or("the rules", |layer| &layer.name);
    let missing: Vec<String> =
        NEEDED_TABLES.into_iter().filter(|&kind| source.table(kind).is_empty()).map(Kind::noun).collect();
    if !missing.is_empty() {
        return Err(Fault::new(format!(
            "holds only part of a game, with these kinds of record missing: {}",
            missing.join(", ")
        ))
        .in_file(top, None)
        .hint(if top.ends_with(".toml") {
            "a ruleset needs a game under it: name one with `extends`, or give that game's folder as --base"
        } else {
            "a mod needs the game under it: give the installed game's folder as --base"
        }));
    }
    let Some(&kind) = Kind::ALL.iter().find(|&&kind| source.table(kind).len() > most_records(kind)) else {
        return Ok(());
    };
    let most = most_records(kind);
    let noun = kind.noun();
    Err(Fault::new(format!("the {noun} table has more than {most} records, its limit"))
        .at(source.place(&source.table(kind)[most])))
}

fn read_tables<'s>(reader: &'s Reader<'s>, defines: Fields, systems: Systems) -> Ruleset {
    let is_vp = reader.source.profile.is_vp();
    let civics = reader.table(society::civic);
    let projects = reader.table(city::project);
    let building_classes = reader.table(city::building_class);
    let unit_classes = reader.table(unit::unit_class);
    Ruleset {
        profile: reader.source.profile,
        systems,
        defines: pacing::with_unit_of_upkeep(reader, vp::read_defines(defines)),
        pacing: pacing::pacing(defines),
        standard: setup::standard(defines),
        geography: land::geography(defines),
        yields: land::yield_rules(reader),
        sliders: land::slider_rules(reader),
        levels: reader.table(if is_vp { vp::neutral_level } else { setup::level }),
        speeds: reader.table(if is_vp { vp::speed } else { setup::speed }),
        worlds: reader.table(if is_vp { vp::world } else { setup::world }),
        eras: reader.table(if is_vp { vp::era } else { setup::era }),
        victories: reader.table(|fields| setup::victory(fields, &projects)),
        assemblies: vote::assemblies(reader),
        motions: reader.table(vote::motion),
        corporations: reader.table(society::corporation),
        spy_missions: reader.table(espionage::mission),
        culture_levels: reader.table(setup::culture_level),
        terrains: reader.table(land::terrain),
        features: reader.table(land::feature),
        bonuses: reader.table(land::bonus),
        improvements: reader.table(land::improvement),
        routes: reader.table(land::route),
        builds: reader.table(land::build),
        goodies: reader.table(land::goody),
        techs: society::techs(reader),
        civic_categories: society::civic_categories(reader, &civics),
        upkeeps: reader.table(society::upkeep),
        religions: reader.table(society::religion),
        specialists: reader.table(city::specialist),
        hurries: reader.table(city::hurry),
        processes: reader.table(city::process),
        buildings: reader.table(city::building),
        promotions: reader.table(unit::promotion),
        units: reader.table(unit::unit_type),
        traits: reader.table(people::leader_trait),
        leaders: reader.table(leader::leader),
        civs: reader.table(|fields| people::civilization(fields, &unit_classes, &building_classes)),
        civics,
        projects,
        building_classes,
        unit_classes,
        properties: Table::default(),
        outcomes: Table::default(),
        spawns: Table::default(),
        policy_branches: Table::default(),
        policies: Table::default(),
        base_effects: Effects::default(),
        has_cost_columns: false,
        beliefs: Table::default(),
        stages: Table::default(),
        resolutions: Table::default(),
        world_projects: Table::default(),
        city_state_kinds: Vec::new(),
        tech_count: 0,
    }
}
