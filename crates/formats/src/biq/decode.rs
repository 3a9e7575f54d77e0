//! A rule file's records as source records.

use super::frame::{Body, Sections, Tag};
use super::layout::{self, COPY_OF, Field, LEADERS, Shape, TABLES, Table, UNIT_ROLES};
use regent_rules::source::{DEFINES, Kind, Loc, Node};
use std::collections::{BTreeMap, HashSet};

const CALENDAR: &str = "GAME_Normal";

/// The game knows terrains and jobs by their places. Editions before Conquests have no marsh and no volcano.
const TERRAINS: &str =
    "desert plains grassland tundra flood_plain hills mountains forest jungle marsh volcano coast sea ocean";
const OLDER_TERRAINS: &str = "desert plains grassland tundra flood_plain hills mountains forest jungle coast sea ocean";
const JOBS: &str = "mine irrigation fortress road railroad plant_forest clear_forest clear_wetlands";

/// A field, with the place in the file of each record that holds it.
pub type Slots = BTreeMap<String, Vec<Field>>;

pub struct Decoded {
    pub records: Vec<(Kind, Node)>,
    /// By key. A unit that is stored once for each of its roles has a slot in each copy.
    pub slots: Slots,
    /// The name that the game shows for each record.
    pub titles: BTreeMap<String, String>,
}

struct Decoder<'s, 'b> {
    sections: &'s Sections<'b>,
    file: u32,
    eras: usize,
    /// The name of each record of each section. A unit's copies have the unit's.
    names: BTreeMap<Tag, Vec<String>>,
    taken: HashSet<String>,
    decoded: Decoded,
}

pub fn decode(sections: &Sections, file: u32, is_conquests: bool) -> Result<Decoded, String> {
    let decoded = Decoded { records: Vec::new(), slots: Slots::new(), titles: BTreeMap::new() };
    let taken = [DEFINES, CALENDAR, "NONE"].map(String::from).into();
    let eras = sections.records("ERAS").count();
    let mut decoder = Decoder { sections, file, eras, names: BTreeMap::new(), taken, decoded };
    for table in &TABLES {
        let names = decoder.name_records(table)?;
        decoder.names.insert(table.tag, names);
    }
    let leaders = decoder.name_records(&LEADERS)?;
    TABLES.iter().try_for_each(|table| decoder.add_table(table, &decoder.names[table.tag].clone()))?;
    decoder.add_table(&LEADERS, &leaders)?;
    decoder.add_general(is_conquests)?;
    decoder.add_game()?;
    let terrains = if is_conquests { TERRAINS } else { OLDER_TERRAINS };
    decoder.label(Kind::Terrain, "part", terrains.split(' '));
    decoder.label(Kind::Build, "job", JOBS.split(' '));
    decoder.label(Kind::Civilization, "leader", leaders.iter().map(String::as_str));
    Ok(decoder.decoded)
}

fn overrun(tag: Tag, body: Body) -> String {
    format!("is damaged: a list in the {tag} record at byte {} is longer than the record", body.start)
}

impl Decoder<'_, '_> {
    fn layout(&self, table: &Table, body: Body) -> Result<layout::Layout, String> {
        (table.layout)(body, self.eras).ok_or_else(|| overrun(table.tag, body))
    }

    /// The earlier record that a unit's record repeats.
    fn original(table: &Table, index: usize, body: Body) -> Option<usize> {
        usize::try_from(body.int(COPY_OF)?).ok().filter(|&original| table.kind == Kind::Unit && original < index)
    }

    /// A name is the one that the game shows, in letters, digits and underscores, and numbered if it is taken.
    fn name_records(&mut self, table: &Table) -> Result<Vec<String>, String> {
        let mut names: Vec<String> = Vec::new();
        for (index, body) in self.sections.records(table.tag).enumerate() {
            if let Some(original) = Self::original(table, index, body) {
                names.push(names[original].clone());
                continue;
            }
            let ((offset, length), _) = self.layout(table, body)?;
            let shown = body.text(offset, length).replace('\'', "");
            let words: Vec<&str> =
                shown.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
            let plain =
                format!("{}{}", table.prefix, if words.is_empty() { index.to_string() } else { words.join("_") });
            let mut name = plain.clone();
            while !self.taken.insert(name.clone()) {
                name = format!("{name}_{index}");
            }
            self.decoded.titles.insert(name.clone(), body.text(offset, length));
            names.push(name);
        }
        Ok(names)
    }

    fn add_table(&mut self, table: &Table, names: &[String]) -> Result<(), String> {
        let mut places = Vec::new();
        for (index, (body, name)) in self.sections.records(table.tag).zip(names).enumerate() {
            let fields = self.layout(table, body)?.1;
            let record = self.record(name, body, &fields);
            let place = Self::original(table, index, body).map(|original| places[original]);
            places.push(place.unwrap_or(self.decoded.records.len()));
            let Some(place) = place else {
                self.decoded.records.push((table.kind, record));
                continue;
            };
            let is_role = |node: &Node| node.loc.start as usize == body.start + UNIT_ROLES && !node.is_blank();
            record.children.into_iter().filter(is_role).for_each(|role| self.decoded.records[place].1.put(role));
        }
        Ok(())
    }

    fn add_general(&mut self, is_conquests: bool) -> Result<(), String> {
        let Some(body) = self.sections.records("RULE").next() else { return Ok(()) };
        let mut defines = self.record(DEFINES, body, &layout::general(body).ok_or_else(|| overrun("RULE", body))?);
        defines.put(Node::scalar("unit_cost_scale", if is_conquests { "1" } else { "10" }, defines.loc));
        self.decoded.records.push((Kind::Define, defines));
        self.decoded.records.push((Kind::Speed, stock_calendar(self.loc(body, 0, 0))));
        Ok(())
    }

    /// The original game's record stops after its first word.
    fn add_game(&mut self) -> Result<(), String> {
        let Some(body) = self.sections.records("GAME").next().filter(|body| body.int(8).is_some()) else {
            return Ok(());
        };
        let [defines, calendar] = layout::game(body).ok_or_else(|| overrun("GAME", body))?;
        let [defines, calendar] =
            [(DEFINES, defines), (CALENDAR, calendar)].map(|(name, it)| self.record(name, body, &it));
        self.decoded.records.extend([(Kind::Define, defines), (Kind::Speed, calendar)]);
        let playable: Vec<i32> = (0..body.count(8).unwrap_or(0)).filter_map(|place| body.int(12 + 4 * place)).collect();
        if !playable.is_empty() {
            self.label(
                Kind::Civilization,
                "playable",
                (0..).map(|civ| if playable.contains(&civ) { "1" } else { "0" }),
            );
        }
        Ok(())
    }

    /// Gives each record of a table, in turn, a field that follows from its place.
    fn label<'t>(&mut self, kind: Kind, field: &str, texts: impl Iterator<Item = &'t str>) {
        let records = self.decoded.records.iter_mut().filter(|(listed, _)| *listed == kind);
        records.zip(texts).for_each(|((_, record), text)| record.put(Node::scalar(field, text, record.loc)));
    }

    fn loc(&self, body: Body, offset: usize, length: usize) -> Loc {
        let start = (body.start + offset) as u32;
        Loc { file: self.file, line: 0, start, end: start + length as u32 }
    }

    fn record(&mut self, name: &str, body: Body, fields: &[Field]) -> Node {
        let mut record = Node::list(name, Vec::new(), self.loc(body, 0, 0));
        for field in fields {
            let Some(node) = self.value(body, field) else { continue };
            let slot = Field { offset: body.start + field.offset, ..*field };
            self.decoded.slots.entry(format!("{name}.{}", field.name)).or_default().push(slot);
            record.children.push(node);
        }
        record
    }

    /// `None` for a field past the end of a short record.
    fn value(&self, body: Body, &Field { name, offset, shape }: &Field) -> Option<Node> {
        let loc = |offset| self.loc(body, offset, 4);
        let scalar = |text: String| Node::scalar(name, text, loc(offset));
        let list = |items: Vec<(usize, String)>| {
            Node::list(name, items.into_iter().map(|(at, text)| Node::scalar("", text, loc(at))).collect(), loc(offset))
        };
        let run = |count: usize| {
            (0..count).map(|place| offset + 4 * place).map(|at| Some((at, body.int(at)?))).collect::<Option<Vec<_>>>()
        };
        let set_bits = |bytes: &[u8]| {
            (0..8 * bytes.len()).filter(|bit| (bytes[bit / 8] >> (bit % 8)) & 1 == 1).collect::<Vec<_>>()
        };
        Some(match shape {
            Shape::Int => scalar(body.int(offset)?.to_string()),
            Shape::Byte => scalar(body.bytes(offset, 1)?[0].to_string()),
            Shape::Bit(bit) => scalar(((body.int(offset)? >> bit) & 1).to_string()),
            Shape::Ints(count) => list(run(count)?.into_iter().map(|(at, number)| (at, number.to_string())).collect()),
            Shape::Word(words) => scalar(nth(words, body.int(offset)?)),
            Shape::Link(tag) => scalar(nth(&self.names[tag], body.int(offset)?)),
            Shape::Links(tag, count) => {
                let links = run(count)?.into_iter().filter(|&(_, place)| place >= 0);
                list(links.map(|(at, place)| (at, nth(&self.names[tag], place))).collect())
            }
            Shape::Words(words) => {
                let named = set_bits(body.bytes(offset, 4)?).into_iter().filter_map(|bit| words.get(bit));
                list(named.filter(|word| !word.is_empty()).map(|&word| (offset, word.into())).collect())
            }
            Shape::Set(tag, length) => {
                let named =
                    set_bits(body.bytes(offset, length)?).into_iter().filter_map(|bit| self.names[tag].get(bit));
                list(named.map(|name| (offset, name.clone())).collect())
            }
        })
    }
}

/// A place past the end of the list comes out as a name that leads nowhere.
fn nth(names: &[impl AsRef<str>], place: i32) -> String {
    match usize::try_from(place) {
        Ok(place) => names.get(place).map_or_else(|| format!("#{place}"), |name| name.as_ref().into()),
        Err(_) => "NONE".into(),
    }
}

/// What the game plays by when a file has no calendar of its own.
fn stock_calendar(loc: Loc) -> Node {
    let list =
        |name, numbers: [i32; 7]| Node::list(name, numbers.map(|it| Node::scalar("", it.to_string(), loc)).into(), loc);
    let fields = vec![
        Node::scalar("start_year", "-4000", loc),
        Node::scalar("turn_limit", "540", loc),
        list("segment_turns", [25, 25, 40, 50, 100, 100, 100]),
        list("segment_steps", [50, 40, 25, 20, 10, 5, 2]),
    ];
    Node::list(CALENDAR, fields, loc)
}
