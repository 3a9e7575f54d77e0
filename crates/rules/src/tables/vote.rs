//! The bodies that hold elections, of which the engine plays two kinds: for a chair, and for the victory.

#[derive(Clone, Debug, Hash)]
pub struct Assembly {
    /// The turns between votes, at the standard speed.
    pub interval: i32,
    /// Only followers of its founder's religion have votes.
    pub is_religious: bool,
    /// The motions that its chair can choose among, the victory included.
    pub motions: i32,
    pub chair: Option<Ballot>,
    pub victory: Option<Ballot>,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Ballot {
    /// The percent of all votes that wins.
    pub threshold: i32,
    pub min_voters: i32,
    /// The extra votes of a member whose state religion is the assembly's, in percent.
    pub state_religion_modifier: i32,
}
