//! A rule file's bytes, expanded and cut into sections of records.

use std::borrow::Cow;
use std::io::Read;
use std::ops::Range;

/// The largest maps come to a few tens of megabytes.
const MOST_PLAIN_BYTES: usize = 128 << 20;
const MOST_RECORDS: usize = 2_000_000;
const MOST_SECTIONS: usize = 100;

pub type Tag = &'static str;

const TAGS: [Tag; 28] = [
    "VER#", "BLDG", "CTZN", "CULT", "DIFF", "ERAS", "ESPN", "EXPR", "GOOD", "GOVT", "RULE", "PRTO", "RACE", "TECH",
    "TFRM", "TERR", "WSIZ", "FLAV", "WCHR", "WMAP", "TILE", "CONT", "SLOC", "CITY", "UNIT", "CLNY", "GAME", "LEAD",
];

/// The file as the game's editor would save it uncompressed.
pub fn expand(file: &[u8]) -> Result<Cow<'_, [u8]>, String> {
    let plain = match file {
        [] => return Err("is empty".into()),
        // A compressed stream starts with its kind of literals and the size of its window.
        [0 | 1, 4..=6, ..] => Cow::Owned(explode(file)?),
        _ => Cow::Borrowed(file),
    };
    match plain.get(..4) {
        Some(b"BICX" | b"BIC " | b"BICQ") => Ok(plain),
        Some(b"CIV3") => Err("is a saved game of Civilization III, not a rule file".into()),
        _ => Err("is not a Civilization III rule file: it does not start with BIC, plain or compressed".into()),
    }
}

fn explode(file: &[u8]) -> Result<Vec<u8>, String> {
    let mut plain = Vec::new();
    let read = explode::ExplodeReader::new(file).take(MOST_PLAIN_BYTES as u64 + 1).read_to_end(&mut plain);
    read.map_err(|error| format!("is compressed, and is cut off or damaged after {} bytes: {error}", plain.len()))?;
    if plain.len() > MOST_PLAIN_BYTES {
        return Err(format!("expands to more than the limit of {} MiB", MOST_PLAIN_BYTES >> 20));
    }
    Ok(plain)
}

/// One record: its bytes after the length word, and where they start in the file.
#[derive(Clone, Copy)]
pub struct Body<'b> {
    pub start: usize,
    bytes: &'b [u8],
}

impl<'b> Body<'b> {
    pub fn length(self) -> usize {
        self.bytes.len()
    }

    /// `None` past the end of a short record.
    pub fn bytes(self, offset: usize, length: usize) -> Option<&'b [u8]> {
        self.bytes.get(offset..offset.checked_add(length)?)
    }

    pub fn int(self, offset: usize) -> Option<i32> {
        Some(i32::from_le_bytes(self.bytes(offset, 4)?.try_into().ok()?))
    }

    /// The length of a list in the record, which cannot be more than the record's own.
    pub fn count(self, offset: usize) -> Option<usize> {
        usize::try_from(self.int(offset)?).ok().filter(|&count| count <= 8 * self.bytes.len())
    }

    /// Junk follows the first NUL.
    pub fn text(self, offset: usize, length: usize) -> String {
        let text = self.bytes(offset, length).unwrap_or_default().split(|&byte| byte == 0).next().unwrap_or_default();
        encoding_rs::WINDOWS_1252.decode_without_bom_handling(text).0.into_owned()
    }
}

pub struct Sections<'b> {
    plain: &'b [u8],
    sections: Vec<(Tag, Vec<Range<usize>>)>,
}

impl<'b> Sections<'b> {
    pub fn cut(plain: &'b [u8]) -> Result<Self, String> {
        let mut cursor = Cursor { file: Body { start: 0, bytes: plain }, at: 4 };
        let mut sections = Vec::new();
        let mut all_records = 0;
        while cursor.at < plain.len() {
            let start = cursor.at;
            let after = sections.last().map_or("the header", |(tag, _)| *tag);
            let found = TAGS.into_iter().find(|tag| cursor.file.bytes(start, 4) == Some(tag.as_bytes()));
            let tag = found
                .ok_or_else(|| format!("is damaged or cut off: no section starts at byte {start}, after {after}"))?;
            all_records += cursor.file.count(start + 4).unwrap_or(0);
            if all_records > MOST_RECORDS || sections.len() == MOST_SECTIONS {
                return Err(format!(
                    "is over the limit of {MOST_RECORDS} records or {MOST_SECTIONS} sections at {tag}"
                ));
            }
            let records = cursor.section(tag).ok_or_else(|| {
                format!(
                    "is cut off or damaged: the section {tag}, from byte {start}, runs past the file's end at byte {}",
                    plain.len()
                )
            })?;
            sections.push((tag, records));
        }
        Ok(Self { plain, sections })
    }

    pub fn has(&self, tag: Tag) -> bool {
        self.sections.iter().any(|(listed, _)| *listed == tag)
    }

    pub fn records(&self, tag: Tag) -> impl Iterator<Item = Body<'b>> {
        let spans = self.sections.iter().filter(move |(listed, _)| *listed == tag).flat_map(|(_, spans)| spans);
        spans.map(|span| Body { start: span.start, bytes: &self.plain[span.clone()] })
    }
}

struct Cursor<'b> {
    file: Body<'b>,
    at: usize,
}

impl Cursor<'_> {
    fn skip(&mut self, length: usize) -> Option<Range<usize>> {
        let start = self.at;
        self.at += self.file.bytes(start, length)?.len();
        Some(start..self.at)
    }

    fn count(&mut self) -> Option<usize> {
        usize::try_from(self.file.int(self.skip(4)?.start)?).ok()
    }

    fn section(&mut self, tag: Tag) -> Option<Vec<Range<usize>>> {
        self.skip(4)?;
        let record = |cursor: &mut Self| match tag {
            "FLAV" => cursor.flavours(),
            _ => cursor.count().and_then(|length| cursor.skip(length)),
        };
        (0..self.count()?).map(|_| record(self)).collect()
    }

    /// The one kind of record that has no length word.
    fn flavours(&mut self) -> Option<Range<usize>> {
        const NUMBER_AND_NAME: usize = 260;
        for _ in 0..self.count()? {
            self.skip(NUMBER_AND_NAME)?;
            let relations = self.count()?;
            self.skip(relations.checked_mul(4)?)?;
        }
        self.skip(0)
    }
}
