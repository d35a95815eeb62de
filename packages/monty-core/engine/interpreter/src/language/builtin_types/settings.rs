//! The two limits that a script may move: the digits of an `int` as text, and the length of a CSV field.

use std::cell::Cell;

use num_bigint::BigInt;
use serde::{Deserialize, Serialize};

use super::hashing::HAS_MACHINE_WIDTH;
use crate::{language::Language, types::long_int::INT_MAX_STR_DIGITS};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Settings {
    /// Zero means that there is no limit.
    pub int_digits: Option<u32>,
    pub csv_field_length: Option<i64>,
}

thread_local! {
    /// The running session's, since much of the code that converts numbers is given no session.
    static INT_DIGITS: Cell<Option<u32>> = const { Cell::new(None) };
}

impl Language {
    /// Makes this the session that runs on this thread.
    pub(crate) fn activate(&self) {
        HAS_MACHINE_WIDTH.set(self.has_format_one_hashes);
        INT_DIGITS.set(self.settings.int_digits);
    }
}

pub(crate) fn max_int_digits() -> usize {
    match INT_DIGITS.get() {
        None => INT_MAX_STR_DIGITS,
        Some(0) => usize::MAX,
        Some(digits) => digits as usize,
    }
}

/// Whether the number is past the limit that the script set. It gives `None` if the script set none.
pub(crate) fn has_too_many_digits(number: &BigInt) -> Option<bool> {
    let digits = INT_DIGITS.get()?;
    // A digit takes more than three bits, so only a number near the limit needs the exact comparison.
    let is_near = digits > 0 && number.bits() > u64::from(digits) * 3;
    Some(is_near && number.magnitude() >= BigInt::from(10).pow(digits).magnitude())
}
