//! The integers of a multi-scalar multiplication.

use crate::{Error, Result};

/// Unsigned little-endian integers of one width, which may be far longer than a scalar.
#[derive(Clone, Debug)]
pub struct Weights {
    bytes: Vec<u8>,
    width: usize,
}

impl Weights {
    /// Splits `bytes` into `count` integers of equal width.
    pub fn split(bytes: Vec<u8>, count: usize) -> Result<Self> {
        match bytes.len().checked_div(count) {
            Some(width) if width > 0 && width * count == bytes.len() => Ok(Self { bytes, width }),
            _ => Err(Error::BadCall),
        }
    }

    /// Each integer's bytes.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.bytes.chunks_exact(self.width)
    }

    /// The length of the longest integer, which sets the cost of the multiplication.
    pub fn bits(&self) -> usize {
        let length = |integer: &[u8]| {
            let top = integer.iter().rposition(|&byte| byte != 0)?;
            Some(8 * (top + 1) - integer[top].leading_zeros() as usize)
        };
        self.iter().filter_map(length).max().unwrap_or(0)
    }
}
