//! Numbers and years, with a decimal point or a decimal comma. The standard library parses them.

use regent_rules::Fault;
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    NoNumber,
    /// Its one point or comma may part thousands or start decimals.
    Ambiguous,
    /// It may be a percentage or a fraction of 1.
    NoPercentSign,
}

impl Unfit {
    /// `wanted` completes "is not": `a turn`.
    pub fn fault(self, given: &str, wanted: &str) -> Fault {
        match self {
            Self::NoNumber if given.starts_with('=') => Fault::new(format!("the formula {given} has no saved value"))
                .hint("open the file in a spreadsheet and save it again"),
            Self::NoNumber => Fault::new(format!("\"{given}\" is not {wanted}")),
            Self::Ambiguous => Fault::new(format!("\"{given}\" may have thousands or three decimals"))
                .hint("write thousands without a mark, and at most two decimals"),
            Self::NoPercentSign => Fault::new(format!("\"{given}\" may be a percentage or a fraction of 1"))
                .hint("write a percentage with its sign: 25% or 0.25%"),
        }
    }
}

/// The number that a text is if `point` starts its decimals. Any other mark must part thousands.
fn reading(given: &str, point: char) -> Option<f64> {
    let given = given.trim().nfkc().collect::<String>().replace(['\u{2212}', '\u{2013}'], "-");
    let (whole, decimals) = given.split_at(given.find(point).unwrap_or(given.len()));
    let groups: Vec<&str> = whole.split(['.', ',', ' ', '\'', '\u{2019}']).collect();
    let first = groups[0].trim_start_matches('-');
    let starts_well = (1..=3).contains(&first.len()) && !first.starts_with('0');
    let is_grouped = groups[1..].iter().all(|group| starts_well && group.len() == 3);
    let number: f64 = (groups.concat() + &decimals.replacen(point, ".", 1)).parse().ok()?;
    (is_grouped && number.is_finite()).then_some(number)
}

/// The smaller and the larger of a text's two readings, which are mostly the same.
fn readings(given: &str) -> Result<(f64, f64), Unfit> {
    let mut both: Vec<f64> = ['.', ','].into_iter().filter_map(|point| reading(given, point)).collect();
    both.sort_by(|one, other| one.abs().total_cmp(&other.abs()));
    both.first().copied().zip(both.last().copied()).ok_or(Unfit::NoNumber)
}

/// A number that never reaches a thousand, such as a ratio.
pub fn decimal(given: &str) -> Option<f64> {
    readings(given).ok().map(|(smaller, _)| smaller)
}

/// With or without its sign. A spreadsheet keeps 25% as 0.25, so a bare number up to 1 is ambiguous.
pub fn percent(given: &str) -> Result<f64, Unfit> {
    match decimal(given.trim().trim_end_matches('%')) {
        Some(number) if number > 0.0 && number <= 1.0 && !given.contains('%') => Err(Unfit::NoPercentSign),
        number => number.ok_or(Unfit::NoNumber),
    }
}

/// A turn, or a count of turns. `1,250` can only have thousands, since no era arrives on turn 1.25; `12,500` is ambiguous.
pub fn quantity(given: &str) -> Result<f64, Unfit> {
    const EARLIEST: f64 = 10.0;
    let (smaller, larger) = readings(given)?;
    if smaller == larger || smaller.abs() < EARLIEST { Ok(larger) } else { Err(Unfit::Ambiguous) }
}

/// `-2000`, `600`, or any [`marked_year`]. It is negative before Christ.
pub fn year(given: &str) -> Result<i32, Unfit> {
    if let Some(year) = marked_year(given) {
        return Ok(year);
    }
    let (smaller, larger) = readings(given)?;
    whole(if smaller.fract() == 0.0 { quantity(given)? } else { larger }).ok_or(Unfit::NoNumber)
}

/// `2000 BC`, `10,000 B.C.E.`, `AD 600` or `600ce`.
pub fn marked_year(given: &str) -> Option<i32> {
    let start = given.find(|letter: char| letter.is_ascii_digit())?;
    let end = given.rfind(|letter: char| letter.is_ascii_digit())? + 1;
    let mark = [&given[..start], &given[end..]].concat().replace(|it: char| it == '.' || it.is_whitespace(), "");
    let sign = match mark.to_uppercase().as_str() {
        "BC" | "BCE" => -1,
        "AD" | "CE" => 1,
        _ => return None,
    };
    Some(sign * whole(readings(&given[start..end]).ok()?.1)?)
}

fn whole(number: f64) -> Option<i32> {
    (number.fract() == 0.0 && number.abs() <= f64::from(i32::MAX)).then_some(number as i32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quantity_has_decimals_or_thousands_in_any_spelling() {
        let spellings = [
            "1250",
            "1250.0",
            "1250,00",
            "1,250",
            "1.250",
            "1 250",
            "1'250",
            "1.250,00",
            "1,250.00",
            "1.25E3",
            "１２５０",
        ];
        for given in spellings {
            assert_eq!(quantity(given), Ok(1250.0), "{given}");
        }
        assert_eq!(["61,5", "0.125", "12 500"].map(quantity), [Ok(61.5), Ok(0.125), Ok(12_500.0)]);
        assert_eq!(["12.500", "100,000"].map(quantity), [Err(Unfit::Ambiguous); 2]);
        assert_eq!(["", "NaN", "inf", "1,2,3", "1.250.5", "6 1", "--5"].map(quantity), [Err(Unfit::NoNumber); 7]);
    }

    #[test]
    fn a_year_has_a_sign_or_a_mark_and_never_both() {
        for given in ["-2000", "\u{2212}2000", "-2,000", "-2000.0", "2000 BC", "2000bc", "2.000 B.C.", "2 000 BCE"] {
            assert_eq!(year(given), Ok(-2000), "{given}");
        }
        assert_eq!(["600", "AD 600", "600 A.D.", "600 CE"].map(year), [Ok(600); 4]);
        assert_eq!(["-2000 BC", "BC", "600.5", "AD 600 BC", "1e12"].map(year), [Err(Unfit::NoNumber); 5]);
        assert_eq!(["-12,500", "600.000"].map(year), [Ok(-12_500), Err(Unfit::Ambiguous)]);
    }

    #[test]
    fn a_small_percentage_needs_its_sign() {
        assert_eq!(["25", "18,125 %", "0.25%"].map(percent), [Ok(25.0), Ok(18.125), Ok(0.25)]);
        assert_eq!(["0.25", "1"].map(percent), [Err(Unfit::NoPercentSign); 2]);
    }
}
