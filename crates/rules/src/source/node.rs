//! One value of a rule file, or one list of them.
//!
//! Every syntax comes down to the same three shapes. A *scalar* has text. A *list* has children. An *entry* of a keyed
//! list is a list whose first child is the key, followed by the value or by named fields.

use compact_str::CompactString;
use std::ops::Range;

/// Where a node stands in its file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Loc {
    /// An index into [`super::Source::files`].
    pub file: u32,
    pub line: u32,
    /// The bytes of a scalar's value, without the space around it. For a list or an empty XML element, the whole of it.
    pub start: u32,
    pub end: u32,
}

impl Loc {
    pub fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn contains(self, other: Self) -> bool {
        self.file == other.file && self.start <= other.start && other.end <= self.end
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    File,
    /// An override replaced the file's value. The location is still that of the file's.
    Overridden,
    /// An override gave a value that no file has. The location is the parent's.
    Added,
}

/// A mod has up to millions, so short names and values are kept in place.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    /// The tag or key. Items of a native list have none.
    pub name: CompactString,
    pub text: CompactString,
    pub children: Vec<Node>,
    pub loc: Loc,
    pub origin: Origin,
}

impl Node {
    pub fn scalar(name: impl Into<CompactString>, text: impl Into<CompactString>, loc: Loc) -> Self {
        Self { name: name.into(), text: text.into(), loc, ..Self::default() }
    }

    pub fn list(name: impl Into<CompactString>, children: Vec<Self>, loc: Loc) -> Self {
        Self { name: name.into(), children, loc, ..Self::default() }
    }

    /// The first child of that name.
    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    /// Replaces the child of the same name, or adds it.
    pub fn put(&mut self, child: Self) {
        match self.children.iter_mut().find(|old| old.name == child.name) {
            Some(old) => *old = child,
            None => self.children.push(child),
        }
    }

    /// The node that holds an item's key: an entry's first child, or a bare item itself.
    pub fn key(&self) -> &Self {
        self.children.first().unwrap_or(self)
    }

    /// Whether it says nothing: empty, 0 or `NONE`, all the way down.
    pub fn is_blank(&self) -> bool {
        (self.text == "NONE" || self.text.bytes().all(|byte| byte == b'0')) && self.children.iter().all(Self::is_blank)
    }

    /// A single value that is set counts as one, and so does each such row of a list.
    pub fn values(&self) -> usize {
        let is_void = |entry: &&Self| entry.is_blank() || matches!(&entry.children[..], [_, value] if value.is_blank());
        match self.children.is_empty() {
            true => usize::from(!self.is_blank()),
            false => self.children.iter().filter(|entry| !is_void(entry)).count(),
        }
    }

    /// Whether it has a switch of that name, which is on.
    pub fn has_on(&self, switch: &str) -> bool {
        self.child(switch).is_some_and(|it| !it.is_blank())
    }

    /// The value in the form that an override takes: `A,B` for a list, `A:1,B:2` for a keyed one, and
    /// `A:iTime=3 bRemove=1` for an entry with fields.
    pub fn display(&self) -> String {
        self.joined(0)
    }

    fn joined(&self, depth: usize) -> String {
        if self.children.is_empty() {
            return self.text.to_string();
        }
        if depth == 1 && self.has_fields() {
            // A row has no key: its first field is a number, or has a name where the entry itself has none.
            let is_row =
                self.key().text.parse::<i64>().is_ok() || (self.name.is_empty() && !self.key().name.is_empty());
            let field = |field: &Self| format!("{}={}", field.name, field.joined(3));
            let fields = self.children[usize::from(!is_row)..].iter().map(field).collect::<Vec<_>>().join(" ");
            return if is_row { fields } else { format!("{}:{fields}", self.key().text) };
        }
        let parts: Vec<String> = self.children.iter().map(|child| child.joined(depth + 1)).collect();
        parts.join([",", ":", " ", "/"][depth.min(3)])
    }

    /// Whether an entry would lose its meaning if it were written as a key and a value.
    fn has_fields(&self) -> bool {
        match &self.children[..] {
            [key, value] => (key.name.is_empty() && !value.name.is_empty()) || key.name == "iDayIncrement",
            children => children.len() > 2 && children[1..].iter().all(|field| !field.name.is_empty()),
        }
    }
}
