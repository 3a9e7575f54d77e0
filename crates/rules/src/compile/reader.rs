//! Typed reading of source records. It notes each field asked for, and gathers faults instead of stopping at one.

use crate::check::Check;
use crate::coverage::Status;
use crate::fault::Fault;
use crate::ids::{RecordId, Table};
use crate::source::{DEFINES, Kind, Loc, Node, Origin, PLACEHOLDER, Source};
use crate::tables::{Flavors, Limits, lookup};
use crate::yields::Yields;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

/// A game adds these up and multiplies them in 32 bits, over tiles, buildings and cities.
const MOST_EFFECT: i32 = 100_000;
const MOST_YIELD: i32 = 20_000;
const MOST_COUNT: i32 = 200;
/// Whole mods have a few dozen names that lead nowhere, and mods over the wrong base many hundreds.
pub(super) const MANY_DANGLING: usize = 200;

/// A table, and the address and length of a name, since a large mod asks a million times and to compare text is slow.
type FieldKey = (Kind, usize, usize);

pub(super) struct Reader<'s> {
    pub source: &'s Source,
    asked: RefCell<BTreeMap<FieldKey, &'static str>>,
    /// Those that had been asked for when the stock game's fields were all read.
    stock: RefCell<BTreeSet<(Kind, &'static str)>>,
    /// The fields that would be read but for a switch that is off, with its name.
    dormant: RefCell<BTreeMap<FieldKey, [&'static str; 2]>>,
    /// The fields that a declaration plays, and whose word it is.
    pub declared: RefCell<BTreeMap<(Kind, String), Status>>,
    /// Of a field that is played, the values that are not.
    pub skipped: RefCell<BTreeMap<(Kind, String), usize>>,
    pub errors: RefCell<Vec<Fault>>,
    pub warnings: RefCell<Vec<Fault>>,
    pub dangling: RefCell<Vec<Loc>>,
    /// The type that the game takes for a name of another table, by that name's file and first byte.
    pub mistaken: RefCell<BTreeMap<(u32, u32), String>>,
}

impl<'s> Reader<'s> {
    pub fn new(source: &'s Source) -> Self {
        Self {
            source,
            asked: RefCell::default(),
            stock: RefCell::default(),
            dormant: RefCell::default(),
            declared: RefCell::default(),
            skipped: RefCell::default(),
            errors: source.broken.iter().map(|(_, fault)| fault.clone()).collect::<Vec<_>>().into(),
            warnings: RefCell::default(),
            dangling: RefCell::default(),
            mistaken: RefCell::default(),
        }
    }

    /// The fields of a table that have been asked for.
    pub fn asked(&self, table: Kind) -> BTreeSet<&'static str> {
        self.asked.borrow().iter().filter(|((kind, ..), _)| *kind == table).map(|(_, field)| *field).collect()
    }

    /// The option or define that keeps a field from being read.
    pub fn switch_of(&self, table: Kind, field: &str) -> Option<&'static str> {
        self.dormant.borrow().iter().find(|(key, [tag, _])| key.0 == table && *tag == field).map(|(_, [_, it])| *it)
    }

    pub fn note_stock_fields(&self) {
        self.stock.replace(self.asked.borrow().iter().map(|(&(kind, ..), &field)| (kind, field)).collect());
    }

    pub fn is_stock(&self, table: Kind, field: &str) -> bool {
        self.stock.borrow().iter().any(|&stock| stock == (table, field))
    }

    pub fn records(&'s self, kind: Kind) -> impl Iterator<Item = Fields<'s>> {
        self.source.table(kind).iter().map(move |node| Fields {
            reader: self,
            kind,
            record: &node.name,
            node,
            off: None,
        })
    }

    pub fn record<I: RecordId>(&'s self, id: I) -> Fields<'s> {
        let node = &self.source.table(I::KIND)[id.index()];
        Fields { reader: self, kind: I::KIND, record: &node.name, node, off: None }
    }

    pub fn table<I: RecordId, T>(&'s self, read: impl FnMut(Fields<'s>) -> T) -> Table<I, T> {
        self.records(I::KIND).map(read).collect()
    }

    /// The record with a name that the real game itself relies on.
    pub fn stock<I: RecordId>(&self, name: &str) -> Option<I> {
        self.source.position(name).filter(|(kind, _)| *kind == I::KIND).map(|(_, index)| I::new(index))
    }

    /// Whether the value was typed for Regent, so that a slip in it is an error. The real game forgives its own files.
    pub fn is_strict(&self, node: &Node) -> bool {
        self.source.is_typed(node)
    }
}

/// A record, or an entry of one of its lists.
#[derive(Clone, Copy)]
pub(super) struct Fields<'s> {
    pub reader: &'s Reader<'s>,
    kind: Kind,
    record: &'s str,
    pub node: &'s Node,
    /// The switch that is off, if its fields are to be read as absent.
    off: Option<&'static str>,
}

impl<'s> Fields<'s> {
    pub fn name(self) -> String {
        self.record.into()
    }

    fn with(self, node: &'s Node) -> Self {
        Self { node, ..self }
    }

    /// For the fields that count only under an option or a define.
    pub fn only_if(self, is_on: bool, switch: &'static str) -> Self {
        Self { off: self.off.or((!is_on).then_some(switch)), ..self }
    }

    pub fn field(self, tag: &'static str) -> Option<Self> {
        self.ask(tag);
        self.peek(tag)
    }

    /// Notes that the table's field is simulated.
    pub fn ask(self, tag: &'static str) {
        let key = (self.kind, tag.as_ptr().addr(), tag.len());
        match self.off {
            None => _ = self.reader.asked.borrow_mut().insert(key, tag),
            Some(switch) => _ = self.reader.dormant.borrow_mut().insert(key, [tag, switch]),
        }
    }

    /// A field that is looked at without counting as simulated.
    pub fn peek(self, tag: &str) -> Option<Self> {
        self.off.is_none().then(|| self.node.child(tag))?.map(|node| self.with(node))
    }

    /// The record that a field names, if there is one. It is neither checked nor counted as simulated.
    pub fn peek_id<I: RecordId>(self, tag: &str) -> Option<I> {
        self.reader.stock(&self.peek(tag)?.node.text)
    }

    /// Notes that so many values of one of the table's fields cannot be played.
    pub fn skip(self, tag: &str, values: usize) {
        *self.reader.skipped.borrow_mut().entry((self.kind, tag.into())).or_default() += values;
    }

    pub fn is_set(self, tag: &str) -> bool {
        self.peek(tag).is_some_and(|field| !field.node.is_blank())
    }

    fn is_number(self) -> bool {
        self.node.text.parse::<i64>().is_ok()
    }

    pub fn fault(self, cause: &str) -> Fault {
        let subject = match self.node.name.as_str() {
            name if name.is_empty() || name == self.record => self.record.to_owned(),
            name => format!("{}.{name}", self.record),
        };
        Fault::new(format!("{subject}: {cause}"))
            .at(self.reader.source.place(self.node))
            .about(Check::InvalidValue, subject)
    }

    pub fn fail(self, fault: Fault) {
        // What is missing may be in the file that could not be read.
        let lacks_a_define = self.node.name == DEFINES && self.reader.source.is_broken(Kind::Define);
        let mut errors = self.reader.errors.borrow_mut();
        // A value that is no number is not also out of range.
        let is_repeat = errors.last().is_some_and(|last| last.topic == fault.topic && last.place == fault.place)
            && self.node.name != self.record;
        if !lacks_a_define && !is_repeat && !self.record.starts_with(PLACEHOLDER) {
            errors.push(fault);
        }
    }

    pub fn warn_of_slip(self, fault: Fault) {
        let topic = fault.topic.clone().map(|(_, subject)| (Check::LikelySlip, subject));
        self.reader.warnings.borrow_mut().push(Fault { topic, ..fault });
    }

    /// Reports a name that leads nowhere.
    pub fn dangling<'n>(self, noun: &str, valid: impl IntoIterator<Item = &'n str>) {
        let name = &self.node.text;
        let fault = self.fault(&format!("unknown {noun} \"{name}\""));
        // Once a layer is plainly missing, a search for each name would only take long.
        let is_rare = self.reader.dangling.borrow().len() < MANY_DANGLING;
        let fault = if is_rare { fault.suggest(name, valid) } else { fault };
        let fault = fault.about(Check::DanglingReference, format!("{}.{name}", self.record));
        self.reader.dangling.borrow_mut().push(self.node.loc);
        let faults = if self.reader.is_strict(self.node) { &self.reader.errors } else { &self.reader.warnings };
        faults.borrow_mut().push(fault);
    }

    pub fn as_text(self) -> Option<&'s str> {
        if !self.node.children.is_empty() {
            self.fail(self.fault("expected a single value, found a list"));
        }
        Some(self.node.text.as_str()).filter(|text| !["", "NONE"].contains(text))
    }

    pub fn as_int(self) -> i32 {
        match self.as_text() {
            None if self.node.origin != Origin::File && self.node.children.is_empty() => {
                self.fail(self.fault(&format!("expected a whole number, found \"{}\"", self.node.text)));
                0
            }
            None | Some("false") => 0,
            Some("true") => 1,
            Some(text) => text.parse().unwrap_or_else(|_| {
                self.fail(self.fault(&format!("expected a whole number that fits in 32 bits, found \"{text}\"")));
                0
            }),
        }
    }

    fn within(self, most: i32, value: i32) -> i32 {
        if !(-most..=most).contains(&value) {
            self.fail(self.fault(&format!("must be from -{most} to {most}, found {value}")));
        }
        value.clamp(-most, most)
    }

    pub fn as_id<I: RecordId>(self) -> Option<I> {
        let source = self.reader.source;
        let id = self.reader.stock(self.as_text()?).or_else(|| self.by_position());
        if id.is_none() && !source.is_broken(I::KIND) {
            self.dangling(&I::KIND.noun(), source.table(I::KIND).iter().map(|record| record.name.as_str()));
        }
        id
    }

    /// Civ4 looks a name up among all types, and takes its position in its own table for one in the wanted table.
    fn by_position<I: RecordId>(self) -> Option<I> {
        let source = self.reader.source;
        let name = &self.node.text;
        let is_forgiven = source.shares_names && !self.reader.is_strict(self.node) && !source.is_broken(I::KIND);
        let (kind, index) = source.position(name).filter(|&(kind, _)| is_forgiven && kind != Kind::Define)?;
        if (kind, I::KIND) == (Kind::Building, Kind::BuildingClass) && self.takes_a_building() {
            return self.with(&source.table(kind)[index]).peek_id("BuildingClass");
        }
        let taken = &source.table(I::KIND).get(index)?.name;
        let found = kind.noun();
        let wanted = I::KIND.noun();
        let cause = format!(
            "{name} is no {wanted} but {found} number {index}, so the game takes {taken}, which has that number"
        );
        let fault = self.fault(&cause).about(Check::WrongTable, format!("{}.{name}", self.record));
        let place = (self.node.loc.file, self.node.loc.start);
        if self.reader.mistaken.borrow_mut().insert(place, taken.to_string()).is_none() {
            self.reader.warnings.borrow_mut().push(fault);
        }
        Some(I::new(index))
    }

    /// Before Beyond the Sword, these tags named a building and not its class.
    fn takes_a_building(self) -> bool {
        const FIRST_VERSION_OF_BTS: i32 = 300;
        let version = self.reader.source.record(DEFINES).and_then(|defines| defines.child("CIV4_VERSION"));
        ["FreeBuilding", "BuildingType"].contains(&self.node.name.as_str())
            && version.is_some_and(|it| it.text.parse().is_ok_and(|number: i32| number < FIRST_VERSION_OF_BTS))
    }

    /// One of a fixed set of words.
    pub fn as_word<T: Copy>(self, noun: &str, words: &[(&'static str, T)]) -> Option<T> {
        let found = lookup(words, self.as_text()?);
        if found.is_none() {
            self.dangling(noun, words.iter().map(|(word, _)| *word));
        }
        found
    }

    /// Numbers that count by position; those left out are 0.
    pub fn as_array<const N: usize>(self) -> [i32; N] {
        // A mod's DLL may have more yields or commerces than the engine plays.
        let most = N.max(self.reader.source.table(if N == 3 { Kind::Yield } else { Kind::Commerce }).len());
        if let Some(surplus) = self.as_items().nth(most).filter(|item| item.node.origin != Origin::File) {
            let fault = self.fault(&format!("takes at most {most} numbers, found {}", self.node.children.len()));
            self.fail(fault.at(self.reader.source.place(surplus.node)));
        }
        let mut items = self.as_items();
        std::array::from_fn(|_| items.next().map_or(0, |item| self.within(MOST_YIELD, item.as_int())))
    }

    /// A list's items. A single value counts as a list of one.
    pub fn as_items(self) -> impl Iterator<Item = Self> {
        let alone = (!self.node.text.is_empty()).then_some(self);
        alone.into_iter().chain(self.children())
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        self.node.children.iter().map(move |node| self.with(node))
    }

    pub fn key(self) -> Self {
        self.with(self.node.key())
    }

    /// An entry's value.
    pub fn value(self) -> Option<Self> {
        self.node.children.get(1).map(|node| self.with(node))
    }

    /// An entry's number. A bare key stands for 1.
    pub fn amount(self) -> i32 {
        self.value().map_or(1, Self::as_int)
    }

    pub fn as_effect(self) -> i32 {
        self.within(MOST_EFFECT, self.as_int())
    }

    /// An entry's number that a game adds to others of its kind.
    pub fn effect_amount(self) -> i32 {
        self.within(MOST_EFFECT, self.amount())
    }

    pub fn int(self, tag: &'static str) -> i32 {
        self.int_or(tag, 0)
    }

    pub fn int_or(self, tag: &'static str, absent: i32) -> i32 {
        self.field(tag).map_or(absent, Self::as_int)
    }

    /// A number that the engine can use only within a range.
    pub fn int_in(self, tag: &'static str, range: RangeInclusive<i32>) -> i32 {
        let value = self.int(tag);
        let low = *range.start();
        let high = *range.end();
        if !range.contains(&value) {
            match self.peek(tag) {
                Some(field) => field.fail(field.fault(&format!("must be from {low} to {high}, found {value}"))),
                None => self.fail(self.fault(&format!("{tag} is missing"))),
            }
        }
        value.clamp(low, high)
    }

    /// A number that means the same past either end of a range as it does at that end.
    pub fn clamped(self, tag: &'static str, range: RangeInclusive<i32>) -> i32 {
        self.int(tag).clamp(*range.start(), *range.end())
    }

    /// A number that means the same below a range as at its start, and that the engine cannot play above it.
    pub fn floored(self, tag: &'static str, range: RangeInclusive<i32>) -> i32 {
        let value = self.field(tag).and_then(|field| field.node.text.parse::<i32>().ok());
        if value.is_some_and(|value| value < *range.start()) { *range.start() } else { self.int_in(tag, range) }
    }

    /// An effect that has done all that it can long before its limit: a switch, a chance, or a count of faces.
    pub fn saturating(self, tag: &'static str) -> i32 {
        self.clamped(tag, -MOST_EFFECT..=MOST_EFFECT)
    }

    /// A radius in tiles. Below 0 it takes in none, and the grid cuts off what goes past the map.
    pub fn radius(self, tag: &'static str) -> i32 {
        self.int(tag).max(-1)
    }

    /// A number that a game adds to others of its kind.
    pub fn effect(self, tag: &'static str) -> i32 {
        self.int_in(tag, -MOST_EFFECT..=MOST_EFFECT)
    }

    /// A number that a game adds to every tile of some kind.
    pub fn tile_yield(self, tag: &'static str) -> i32 {
        self.int_in(tag, -MOST_YIELD..=MOST_YIELD)
    }

    /// A count of units or the like, which the engine makes one by one. Below 0 it makes none.
    pub fn count(self, tag: &'static str) -> i32 {
        self.floored(tag, -MOST_COUNT..=MOST_COUNT)
    }

    /// A count of free techs, of which nobody can use more than there are.
    pub fn tech_count(self, tag: &'static str) -> i32 {
        let most = self.reader.source.table(Kind::Tech).len() as i32;
        self.clamped(tag, -MOST_COUNT..=most.max(MOST_COUNT))
    }

    /// A count of copies of a resource, of which nobody can trade more than there are players.
    pub fn resource_count(self, tag: &'static str) -> i32 {
        self.clamped(tag, -MOST_COUNT..=MOST_COUNT)
    }

    /// A limit, where a negative number or none at all means no limit.
    pub fn limit(self, tag: &'static str) -> Option<i32> {
        Some(self.int_or(tag, -1)).filter(|&limit| limit >= 0)
    }

    pub fn flag(self, tag: &'static str) -> bool {
        self.int(tag) != 0
    }

    pub fn id<I: RecordId>(self, tag: &'static str) -> Option<I> {
        self.field(tag)?.as_id()
    }

    /// A reference without which the record makes no sense. Where the game's own files name an unknown type, in a
    /// record or as the default of a choice, the table's first stands in and there is only the warning.
    pub fn required<I: RecordId>(self, tag: &'static str) -> I {
        let errors_before = self.reader.errors.borrow().len();
        self.id(tag).unwrap_or_else(|| {
            let is_forgiven = (self.kind != Kind::Define || tag.starts_with("STANDARD_"))
                && self.is_set(tag)
                && !self.reader.source.table(I::KIND).is_empty();
            let is_unread = self.is_set(tag) && self.reader.source.is_broken(I::KIND);
            if self.reader.errors.borrow().len() == errors_before && !is_forgiven && !is_unread {
                let noun = I::KIND.noun();
                self.fail(match self.peek(tag) {
                    Some(field) => field.fault(&format!("must name a known {noun}, found \"{}\"", field.node.text)),
                    None => self.fault(&format!("{tag} is missing: it must name the {noun}")),
                });
            }
            I::new(0)
        })
    }

    /// A list that holds a 0 in place of its items is empty.
    pub fn items(self, tag: &'static str) -> impl Iterator<Item = Self> {
        self.field(tag).into_iter().flat_map(Self::as_list)
    }

    pub fn as_list(self) -> impl Iterator<Item = Self> {
        (self.node.text != "0").then_some(self).into_iter().flat_map(Self::as_items)
    }

    /// The entries of a keyed list. Of two with one key, the last counts.
    pub fn keyed_by<K: PartialEq>(self, tag: &'static str, key: impl Fn(Self) -> Option<K>) -> Vec<(K, Self)> {
        let mut entries: Vec<(K, Self)> = Vec::new();
        // The game reads a list's elements, and passes over a number that stands there without one.
        let is_stray = |entry: &Self| entry.node.name == tag && !self.reader.is_strict(entry.node) && entry.is_number();
        for (key, entry) in
            self.items(tag).filter(|entry| !is_stray(entry)).filter_map(|entry| Some((key(entry.key())?, entry)))
        {
            entries.retain(|(earlier, _)| *earlier != key);
            entries.push((key, entry));
        }
        entries
    }

    pub fn keyed<I: RecordId, T>(self, tag: &'static str, value: impl Fn(Self) -> T) -> Vec<(I, T)> {
        self.keyed_by(tag, Self::as_id).into_iter().map(|(id, entry)| (id, value(entry))).collect()
    }

    /// A number for each of some records, without the zeros.
    pub fn amounts<I: RecordId>(self, tag: &'static str) -> Vec<(I, i32)> {
        let mut amounts = self.keyed(tag, Self::effect_amount);
        amounts.retain(|&(_, amount)| amount != 0);
        amounts
    }

    /// A set of records, given as a plain list or with a switch on each.
    pub fn ids<I: RecordId>(self, tag: &'static str) -> Vec<I> {
        self.keyed(tag, Self::amount).into_iter().filter(|&(_, switch)| switch != 0).map(|(id, _)| id).collect()
    }

    pub fn keyed_yields<I: RecordId>(self, tag: &'static str) -> Vec<(I, Yields)> {
        self.keyed(tag, |entry| Yields::of_tile(entry.value().map_or([0; 3], Self::as_array)))
    }

    pub fn yields(self, tag: &'static str) -> Yields {
        Yields::of_tile(self.field(tag).map_or([0; 3], Self::as_array))
    }

    pub fn commerces(self, tag: &'static str) -> Yields {
        Yields::of_commerce(self.field(tag).map_or([0; 4], Self::as_array))
    }

    pub fn flavors(self) -> Flavors {
        Flavors(self.amounts("Flavors"))
    }

    pub fn limits(self) -> Limits {
        Limits {
            world: self.limit("iMaxGlobalInstances"),
            team: self.limit("iMaxTeamInstances"),
            player: self.limit("iMaxPlayerInstances"),
        }
    }
}
