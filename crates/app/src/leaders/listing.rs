//! Leaders' figures as cells of text.

pub enum Listing {
    /// Several leaders side by side.
    Table {
        /// The first is the header.
        rows: Vec<Vec<String>>,
        /// The positions of the columns that hold numbers.
        numeric: Vec<usize>,
        /// Each column's key, and what it shows.
        legend: Vec<[String; 2]>,
    },
    /// All the fields of one leader, each with its value.
    Fields { leader: String, fields: Vec<[String; 2]> },
}
