//! A batch of games. Those of a run stay in its file and are read one at a time, so a figure should take one pass.

use super::game::GameRecord;
use super::game_file::{GameFile, Line};
use std::borrow::Cow;

#[derive(Clone, Default)]
pub struct Games<'g>(Vec<Entry<'g>>);

/// One game, which may not be in memory.
#[derive(Clone, Copy)]
pub(crate) enum Entry<'g> {
    Held(&'g GameRecord),
    Stored(&'g GameFile, &'g Line),
}

impl<'g> Entry<'g> {
    pub fn seed(self) -> u64 {
        match self {
            Self::Held(game) => game.seed,
            Self::Stored(_, line) => line.seed,
        }
    }

    /// `None` if its file cannot be read any more, which [`GameFile::check`] then reports.
    pub fn read(self) -> Option<Cow<'g, GameRecord>> {
        match self {
            Self::Held(game) => Some(Cow::Borrowed(game)),
            Self::Stored(file, line) => file.game_or_failure(line).map(Cow::Owned),
        }
    }
}

impl<'g> Games<'g> {
    pub(crate) fn of(entries: impl IntoIterator<Item = Entry<'g>>) -> Self {
        Self(entries.into_iter().collect())
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = Entry<'g>> {
        self.0.iter().copied()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = Cow<'g, GameRecord>> {
        self.entries().filter_map(Entry::read)
    }

    pub(crate) fn append(&mut self, more: Self) {
        self.0.extend(more.0);
    }
}

impl<'g> FromIterator<&'g GameRecord> for Games<'g> {
    fn from_iter<I: IntoIterator<Item = &'g GameRecord>>(games: I) -> Self {
        Self::of(games.into_iter().map(Entry::Held))
    }
}
