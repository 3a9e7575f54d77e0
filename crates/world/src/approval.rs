//! Happy and unhappy citizens, where mood comes from needs.

use regent_rules::formula::approval;

/// Happy and unhappy citizens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Approval {
    pub happy: i32,
    pub unhappy: i32,
}

impl Approval {
    pub fn percent(self) -> i32 {
        approval(self.happy, self.unhappy)
    }

    pub fn surplus(self) -> i32 {
        self.happy - self.unhappy
    }
}
