//! A small rule file, written byte by byte from the layout.

/// A record of this length, all of whose links lead nowhere.
struct Record(Vec<u8>);

impl Record {
    fn new(length: usize, name_at: usize, name: &str) -> Self {
        let mut record = Self(vec![0; length]);
        let (bytes, ..) = encoding_rs::WINDOWS_1252.encode(name);
        record.0[name_at..][..bytes.len()].copy_from_slice(&bytes);
        // The game's editor leaves junk after a name.
        record.0[name_at + bytes.len() + 1] = 0xcc;
        record
    }

    fn ints(mut self, offset: usize, numbers: &[i32]) -> Self {
        let bytes: Vec<u8> = numbers.iter().flat_map(|number| number.to_le_bytes()).collect();
        self.0[offset..][..bytes.len()].copy_from_slice(&bytes);
        self
    }
}

fn section(tag: &str, records: impl IntoIterator<Item = Record>) -> Vec<u8> {
    let records: Vec<Record> = records.into_iter().collect();
    let word = |number: usize| (number as i32).to_le_bytes();
    let bodies = records.iter().flat_map(|record| [&word(record.0.len())[..], &record.0].concat());
    tag.bytes().chain(word(records.len())).chain(bodies).collect()
}

fn unit(name: &str, [cost, attack, defense]: [i32; 3], roles: i32, copy_of: i32) -> Record {
    let record = Record::new(255, 4, name).ints(80, &[cost, defense, 0, attack]).ints(108, &[1, -1, -1, -1, -1, -1]);
    record.ints(136, &[roles, -1]).ints(156, &[copy_of]).ints(202, &[1])
}

fn race(leader: &str, name: &str, aggression: i32) -> Record {
    const TAIL: usize = 8 + 208 + 2 * 520;
    let mut record = Record::new(TAIL + 92, 8, leader);
    record.0[8 + 128..][..name.len()].copy_from_slice(name.as_bytes());
    record.ints(TAIL + 12, &[aggression, 0, -1, -1]).ints(TAIL + 36, &[0, -1, -1, -1, 0b1_0001])
}

fn general() -> Record {
    let middle = 100;
    let tail = 264;
    let record = Record::new(tail + 32, 0, "Town").ints(middle, &[2, 2, -1]).ints(middle + 56, &[1]);
    let record = record.ints(middle + 96, &[2, 25, 0, -1, 0, 3, 0, 1]).ints(middle + 144, &[6, 12]);
    record.ints(tail, &[1000, 10, 400, 20, 40, 3])
}

pub fn header() -> Vec<u8> {
    [b"BICX".to_vec(), section("VER#", [Record::new(720, 16, "Made up").ints(8, &[12, 8])])].concat()
}

/// The scenario's record, with a calendar of months from the year 1200.
pub fn game(turn_limit: i32) -> Vec<u8> {
    let calendar = [1, 1, 1, 1200, 0, turn_limit, 12, 0, 0, 0, 0, 0, 0, 6];
    section(
        "GAME",
        [Record::new(7321, 200, "").ints(0, &[1, 1]).ints(12 + 24, &calendar).ints(12 + 5312, &[900, 9000, 60, 60])],
    )
}

pub fn rules() -> Vec<u8> {
    let level =
        |name, factor| Record::new(120, 0, name).ints(64, &[2, 0, 0, 0, 0, 0, 0, 0, 50, factor, 90, 120, 100, 1]);
    let tech = |name, cost, era, needs| Record::new(112, 0, name).ints(64, &[cost, era]).ints(84, &[needs, -1, -1, -1]);
    let building = |name, cost, flags| {
        let record = Record::new(268, 64, name).ints(128, &[-1, -1, -1, -1, cost]).ints(260, &[-1]);
        record.ints(208, &[-1, -1, -1, -1, -1, -1, flags])
    };
    let terrain = |place| {
        let mut record =
            Record::new(230, 5, &format!("Land {place}")).ints(0, &[1]).ints(69, &[1, 1, 1, 10, 1, 2, 1, 1]);
        record.0[4] = 1;
        record.0[109] = 1;
        record
    };
    let job = |place| Record::new(112, 0, &format!("Job {place}")).ints(64, &[6, -1, -1, -1]);
    let government =
        Record::new(472, 24, "Moot").ints(0, &[1]).ints(376, &[2]).ints(416, &[-1, 10, 2]).ints(440, &[-1]);
    let units = [
        unit("Settler", [30, 0, 0], 1 << 13, -1),
        unit("Worker", [10, 0, 0], 1 << 12, -1),
        unit("Pikeman's Guard", [20, 1, 2], 0b01, -1),
        unit("Pikeman's Guard", [20, 1, 2], 0b10, 2),
    ];
    let sections = [
        section("BLDG", [building("Keep", 10, 1), building("Barn", 6, 0xcc00_0200_u32 as i32)]),
        section("CTZN", [Record::new(124, 4, "Fool").ints(100, &[-1, 1])]),
        section("DIFF", [level("Leicht", 20), level("König", 10), level("König", 5)]),
        section("ERAS", [Record::new(264, 0, "Dawn"), Record::new(264, 0, "Noon")]),
        section("EXPR", [Record::new(40, 0, "Green").ints(32, &[2])]),
        section("GOOD", [Record::new(88, 0, "Amber").ints(56, &[1, 0, 0, 0, -1])]),
        section("GOVT", [government]),
        section("RULE", [general()]),
        section("PRTO", units),
        section("RACE", [race("", "Wild", 0), race("Ada", "Avalon", 2)]),
        section("TECH", [tech("Fire", 3, 0, -1), tech("Glass", 7, 0, 0), tech("Lenses", 9, 1, 40)]),
        section("TFRM", (0..9).map(job)),
        section("TERR", (0..14).map(terrain)),
        section("WSIZ", [Record::new(80, 32, "Isle").ints(0, &[8, 100]).ints(64, &[50, 8, 2, 50])]),
    ];
    sections.concat()
}

pub fn whole() -> Vec<u8> {
    [header(), rules(), game(120)].concat()
}

/// As a PKWARE stream of literals alone: each is a 0 bit and its byte, and the end is the longest length code.
pub fn compressed(plain: &[u8]) -> Vec<u8> {
    let literals = plain.iter().flat_map(|&byte| (0..9).map(move |bit| (u16::from(byte) << 1 >> bit) as u8 & 1));
    packed(literals)
}

fn packed(bits: impl Iterator<Item = u8>) -> Vec<u8> {
    let bits: Vec<u8> = bits.chain([1, 0, 0, 0, 0, 0, 0, 0]).chain([1; 8]).collect();
    let bytes = bits.chunks(8).map(|bits| bits.iter().rev().fold(0, |byte, bit| byte << 1 | bit));
    [0, 6].into_iter().chain(bytes).collect()
}

/// A stream of one literal and so many copies of it, each of 518 bytes in 24 bits.
pub fn endless(copies: usize) -> Vec<u8> {
    let copy = [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0];
    packed([0; 9].into_iter().chain(std::iter::repeat_n(copy, copies).flatten()))
}
