//! Numbers and years, as any country writes them.

use regent_rules::Fault;

/// Marks that only ever part thousands.
const GAPS: [char; 5] = [' ', '\u{a0}', '\u{202f}', '\'', '\u{2019}'];
const MINUSES: [char; 3] = ['-', '\u{2212}', '\u{2013}'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    NoNumber,
    /// Its one point or comma may part thousands or start decimals.
    Ambiguous,
}

impl Unfit {
    /// `wanted` completes "is not": `a turn`.
    pub fn fault(self, given: &str, wanted: &str) -> Fault {
        match self {
            Self::NoNumber => Fault::new(format!("\"{given}\" is not {wanted}")),
            Self::Ambiguous => Fault::new(format!("\"{given}\" may have thousands or three decimals"))
                .hint("write thousands without a mark, and at most two decimals"),
        }
    }
}

/// A number that never reaches a thousand, such as a percentage or a ratio: a point or a comma starts its decimals.
pub fn decimal(given: &str) -> Option<f64> {
    let plain = given.trim().replace(',', ".").replace(MINUSES, "-");
    plain.parse().ok().filter(|number: &f64| number.is_finite())
}

/// A number that may have thousands or decimals, such as a turn. `1.250` and `1,250` are thousands, since no turn below
/// ten is known to three decimals; `12.500` could be either.
pub fn quantity(given: &str) -> Result<f64, Unfit> {
    let given = given.trim();
    let digits = given.trim_start_matches(MINUSES);
    match grouped(digits) {
        Some(_) if digits.matches(['.', ',']).count() == 1 && digits.len() > 5 && !digits.contains(GAPS) => {
            Err(Unfit::Ambiguous)
        }
        _ => with_thousands(given).ok_or(Unfit::NoNumber),
    }
}

/// Three digits after a mark are taken for thousands, and any others after the last for decimals.
fn with_thousands(given: &str) -> Option<f64> {
    let (sign, digits) = given.strip_prefix(MINUSES).map_or(("", given), |digits| ("-", digits));
    let with_decimals = || {
        let (whole, decimals) = digits.rsplit_once(['.', ','])?;
        let mark = &digits[whole.len()..=whole.len()];
        Some(format!("{}.{decimals}", grouped(whole).filter(|_| !whole.contains(mark))?))
    };
    decimal(&format!("{sign}{}", grouped(digits).or_else(with_decimals).unwrap_or_else(|| digits.into())))
}

/// The digits of a whole number whose thousands are all parted by one mark.
fn grouped(digits: &str) -> Option<String> {
    let mark = digits.chars().find(|letter| ['.', ','].contains(letter) || GAPS.contains(letter))?;
    let (first, rest) = digits.split_once(mark)?;
    let are_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let starts_well = (1..=3).contains(&first.len()) && are_digits(first) && !first.starts_with('0');
    (starts_well && rest.split(mark).all(|group| group.len() == 3 && are_digits(group)))
        .then(|| digits.replace(mark, ""))
}

/// `-2000`, `600`, or any [`marked_year`]. It is negative before Christ.
pub fn year(given: &str) -> Option<i32> {
    marked_year(given).or_else(|| whole(given))
}

/// `2000 BC`, `10,000 B.C.E.`, `AD 600` or `600ce`.
pub fn marked_year(given: &str) -> Option<i32> {
    let given = given.trim();
    let (start, end) = (given.find(|it: char| it.is_ascii_digit())?, given.rfind(|it: char| it.is_ascii_digit())? + 1);
    let year = whole(&given[start..end])?;
    let mark = [&given[..start], &given[end..]].concat().replace(|it: char| it == '.' || it.is_whitespace(), "");
    match mark.to_uppercase().as_str() {
        "BC" | "BCE" => Some(-year),
        "AD" | "CE" => Some(year),
        _ => None,
    }
}

fn whole(given: &str) -> Option<i32> {
    with_thousands(given.trim()).filter(|it| it.fract() == 0.0 && it.abs() <= f64::from(i32::MAX)).map(|it| it as i32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quantity_has_decimals_or_thousands_in_any_spelling() {
        for given in ["1250", "1250.0", "1250,00", "1,250", "1.250", "1 250", "1'250", "1.250,00", "1,250.00", "1.25E3"]
        {
            assert_eq!(quantity(given), Ok(1250.0), "{given}");
        }
        assert_eq!(["61,5", "0.125", "12 500"].map(quantity), [Ok(61.5), Ok(0.125), Ok(12_500.0)]);
        assert_eq!(["12.500", "100,000"].map(quantity), [Err(Unfit::Ambiguous); 2]);
        assert_eq!(["", "NaN", "inf", "1,2,3", "1.250.5", "6 1", "--5"].map(quantity), [Err(Unfit::NoNumber); 7]);
    }

    #[test]
    fn a_year_has_a_sign_or_a_mark_and_never_both() {
        for given in ["-2000", "\u{2212}2000", "-2,000", "-2000.0", "2000 BC", "2000bc", "2.000 B.C.", "2 000 BCE"] {
            assert_eq!(year(given), Some(-2000), "{given}");
        }
        assert_eq!(["600", "AD 600", "600 A.D.", "600 CE"].map(year), [Some(600); 4]);
        assert_eq!(["-2000 BC", "BC", "600.5", "AD 600 BC", "1e12"].map(year), [None; 5]);
    }
}
