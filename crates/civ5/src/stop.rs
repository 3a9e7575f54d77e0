//! Why a script was stopped.

/// Why a file went no further.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stop {
    pub line: Option<u32>,
    pub cause: String,
    /// It went past a limit of Regent's. After any other fault the game goes on with the next file.
    pub is_breach: bool,
}
