//! The fuzz targets drive the same functions as the seeded property tests.

#[path = "../../crates/formats/tests/formats/files.rs"]
mod files;
#[path = "../../crates/formats/tests/formats/readers.rs"]
mod readers;

pub fn read(name: &str, bytes: &[u8]) {
    let (_, read) = readers::READERS.iter().find(|(own, _)| *own == name).expect("each target has a reader");
    read(bytes);
}
