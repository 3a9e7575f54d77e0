//! The defines of all files as the fields of one record. The last value of a name wins.

use crate::MOST_DEFINES;
use regent_rules::lint::Check;
use regent_rules::source::{DEFINES, Kind, Node};
use regent_rules::{Fault, Source};
use std::collections::BTreeMap;

pub struct Defines {
    record: Node,
    /// Each name's position, and whether a file gave it whose turn to be read is only assumed.
    positions: BTreeMap<String, (usize, bool)>,
}

impl Defines {
    /// Starts from the defines of the layers that have been read.
    pub fn of(source: &Source) -> Self {
        let record = source.record(DEFINES).cloned().unwrap_or(Node { name: DEFINES.into(), ..Node::default() });
        let positions = record.children.iter().enumerate().map(|(index, it)| (it.name.to_string(), (index, false)));
        Self { positions: positions.collect(), record }
    }

    pub fn add(&mut self, source: &mut Source, define: Node, is_assumed: bool) -> Result<(), Fault> {
        let name = define.key().text.clone();
        let fields = &mut self.record.children;
        if name.is_empty() {
            source.note_broken(Kind::Define, Fault::new("this <Define> has no name").at(source.place(&define)));
            return Ok(());
        }
        if fields.len() >= MOST_DEFINES {
            let cause = format!("there are more defines than the limit of {MOST_DEFINES}");
            return Err(Fault::new(cause).at(source.place(&define)));
        }
        if fields.is_empty() {
            self.record.loc = define.loc;
        }
        let value = define.children.into_iter().nth(1).unwrap_or(Node::scalar("", "", define.loc));
        let value = Node { name: name.clone(), ..value };
        let (index, was_assumed) = self.positions.get(name.as_str()).copied().unwrap_or((fields.len(), false));
        self.positions.insert(name.to_string(), (index, is_assumed));
        let Some(earlier) = fields.get_mut(index) else {
            fields.push(value);
            return Ok(());
        };
        if was_assumed && is_assumed && earlier.loc.file != value.loc.file && earlier.text != value.text {
            let cause = format!("{name} is {} here and {} at {}", value.text, earlier.text, source.place(earlier));
            let fault = Fault::new(cause).hint("the mod's DLL decides which wins; Regent goes by the files' names");
            source.warnings.push(fault.at(source.place(&value)).about(Check::DefineConflict, format!("define.{name}")));
        }
        *earlier = value;
        Ok(())
    }

    pub fn finish(self, source: &mut Source) {
        if !self.record.children.is_empty() {
            source.insert(Kind::Define, self.record);
        }
    }
}
