//! The few games or replays that are in memory.

use regent_app::problem::Answer;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Ignores poisoning, so it is only for data that a panic cannot leave half changed.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub type Shared<T> = Arc<Mutex<T>>;

pub struct Cache<T> {
    room: usize,
    /// The last used is last.
    items: Mutex<Vec<(String, Shared<T>)>>,
}

impl<T> Cache<T> {
    pub fn new(room: usize) -> Self {
        Self { room, items: Mutex::default() }
    }

    pub fn forget(&self, id: &str) {
        locked(&self.items).retain(|(listed, _)| listed != id);
    }

    /// The item, which `load` makes if it is not in memory or a panic has spoilt it. The one longest unused may have
    /// to make room, and is given to `close`.
    pub fn get(&self, id: &str, load: impl FnOnce() -> Answer<T>, close: impl FnOnce(&T)) -> Answer<Shared<T>> {
        let mut items = locked(&self.items);
        items.retain(|(_, item)| !item.is_poisoned());
        let item = match items.iter().position(|(listed, _)| listed == id) {
            Some(place) => items.remove(place).1,
            None => Arc::new(Mutex::new(load()?)),
        };
        items.push((id.into(), item.clone()));
        if items.len() > self.room
            && let Ok(oldest) = items.remove(0).1.lock()
        {
            close(&oldest);
        }
        Ok(item)
    }
}
