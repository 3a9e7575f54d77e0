//! What a leader remembers of its talks.

use regent_rules::Contact;

/// What a leader remembers of its contacts with one rival.
#[derive(Clone, Copy, Default)]
pub(crate) struct ContactHistory {
    /// The first turn on which it may contact a human about each subject again.
    pub quiet_until: [i32; Contact::COUNT],
    /// The turn of the last refused demand that it has reacted to.
    pub refusal_handled: Option<i32>,
}
