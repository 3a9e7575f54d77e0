//! What real games write down.

pub mod scorelog;
