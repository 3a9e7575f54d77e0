//! A record may start as a copy of another, so a small file could ask for any amount of memory.

use regent_rules::Fault;
use regent_rules::source::Node;

const MOST_VALUES: usize = 2_000_000;

/// Counts the values that have been copied.
#[derive(Default)]
pub struct Copies(usize);

impl Copies {
    pub fn admit(&mut self, model: &Node) -> Result<(), Fault> {
        self.0 += weight(model);
        let cause = || format!("with this record the values copied from others are over the limit of {MOST_VALUES}");
        if self.0 > MOST_VALUES { Err(Fault::new(cause())) } else { Ok(()) }
    }
}

/// A long text counts as the values that would fit in its room.
fn weight(node: &Node) -> usize {
    1 + (node.name.len() + node.text.len()) / size_of::<Node>() + node.children.iter().map(weight).sum::<usize>()
}
