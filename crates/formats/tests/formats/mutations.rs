//! Made-up inputs, damaged at random from a fixed seed. `PROPTEST_CASES` asks for more of them.

use crate::readers::READERS;
use crate::seeded;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;
use std::path::Path;

/// What parsers treat apart.
const PIECES: [&str; 24] = [
    "<",
    ">",
    "/>",
    "<!--",
    "]]>",
    "&",
    "\"",
    "'",
    "=",
    ",",
    ";",
    ".",
    "#",
    "[",
    "\n",
    "\r",
    "\0",
    "é",
    "\u{feff}",
    "-",
    "0",
    "2147483647",
    "-2147483648",
    "99999999999999999999",
];

#[derive(Clone, Debug)]
enum Damage {
    Byte(u8),
    Insert(&'static str),
    /// Of the digits that come next.
    Replace(&'static str),
    Delete(usize),
    Repeat(usize),
    Cut,
}

impl Damage {
    fn any() -> impl Strategy<Value = Self> {
        prop_oneof![
            2 => any::<u8>().prop_map(Self::Byte),
            4 => select(&PIECES[..]).prop_map(Self::Insert),
            6 => select(&PIECES[19..]).prop_map(Self::Replace),
            2 => (1..40_usize).prop_map(Self::Delete),
            2 => (1..200_usize).prop_map(Self::Repeat),
            1 => Just(Self::Cut),
        ]
    }

    fn inflict(&self, bytes: &mut Vec<u8>, place: Index) {
        let at = place.index(bytes.len() + 1);
        let up_to = |length: usize| at..bytes.len().min(at + length);
        let (span, new) = match *self {
            Self::Byte(byte) => (up_to(1), vec![byte]),
            Self::Insert(piece) => (up_to(0), piece.into()),
            Self::Replace(piece) => {
                let start = at + bytes[at..].iter().take_while(|byte| !byte.is_ascii_digit()).count();
                (start..start + bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count(), piece.into())
            }
            Self::Delete(length) => (up_to(length), Vec::new()),
            Self::Repeat(length) => (up_to(0), bytes[up_to(length)].into()),
            Self::Cut => (at..bytes.len(), Vec::new()),
        };
        bytes.splice(span, new);
    }
}

fn samples_of(reader: &str) -> Vec<Vec<u8>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/samples").join(reader);
    let mut paths: Vec<_> = folder.read_dir().into_iter().flatten().map(|file| file.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| std::fs::read(path).unwrap()).collect()
}

fn in_utf_16(bytes: &[u8]) -> Vec<u8> {
    format!("\u{feff}{}", String::from_utf8_lossy(bytes)).encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn every_sample_is_accepted_and_no_damage_to_it_makes_a_reader_panic() {
    for (name, read) in READERS {
        let samples = samples_of(name);
        assert!(!samples.is_empty() && samples.iter().all(|sample| read(sample)), "a sample of {name} is refused");
        let damages = prop::collection::vec((Damage::any(), any::<Index>()), 1..4);
        let outcome =
            TestRunner::new(seeded::config(150)).run(&(0..samples.len(), 0..8, damages), |(sample, form, damages)| {
                let mut bytes = if form == 7 { in_utf_16(&samples[sample]) } else { samples[sample].clone() };
                damages.iter().for_each(|(damage, place)| damage.inflict(&mut bytes, *place));
                read(&bytes);
                Ok(())
            });
        outcome.unwrap_or_else(|failure| panic!("{name}: {failure}"));
    }
}
