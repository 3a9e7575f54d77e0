//! Reading and setting weights by name.

use super::declare::Weight;
use super::table::Weights;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WeightError {
    Unknown { name: String },
    OutOfBounds { weight: &'static Weight, value: i32 },
}

impl fmt::Display for WeightError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unknown { name } => write!(f, "the AI has no weight named {name}"),
            Self::OutOfBounds { weight: Weight { name, low, high, .. }, value } => {
                write!(f, "the AI's weight {name} must be from {low} to {high}, not {value}")
            }
        }
    }
}

impl std::error::Error for WeightError {}

impl Weights {
    /// Every weight with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&'static Weight, i32)> + use<> {
        Self::ALL.iter().zip(self.values())
    }

    pub fn get(&self, name: &str) -> Result<i32, WeightError> {
        Ok(self.values()[position(name)?])
    }

    /// Sets one weight, or changes nothing if the value is out of its bounds.
    pub fn set(&mut self, name: &str, value: i32) -> Result<(), WeightError> {
        let index = position(name)?;
        let weight = &Self::ALL[index];
        if !(weight.low..=weight.high).contains(&value) {
            return Err(WeightError::OutOfBounds { weight, value });
        }
        let mut values = self.values();
        values[index] = value;
        *self = Self::from_values(values);
        Ok(())
    }
}

fn position(name: &str) -> Result<usize, WeightError> {
    let found = Weights::ALL.iter().position(|weight| weight.name == name);
    found.ok_or_else(|| WeightError::Unknown { name: name.to_owned() })
}
