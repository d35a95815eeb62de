//! Reads, rounds and adds floats as CPython does.

use std::borrow::Cow;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{FromPrimitive, Pow};
use unicode_general_category::{GeneralCategory, get_general_category};

use crate::{
    language::prelude::*,
    types::{PyTrait, r#type::parse_f64_from_str},
};

/// No float has digits beyond these places.
const MOST_DECIMALS: i64 = 323;
const MOST_TENS: i64 = 308;

/// `int()` and `float()` read the digits of any script. Unicode keeps each script's ten in a row.
pub(crate) fn with_ascii_digits(text: &str) -> Cow<'_, str> {
    let is_digit = |code: u32| char::from_u32(code).map(get_general_category) == Some(GeneralCategory::DecimalNumber);
    let plain = |letter: char| match (0..=u32::from(letter)).rev().take_while(|code| is_digit(*code)).count() {
        0 => letter,
        place => char::from(b"0123456789"[(place - 1) % 10]),
    };
    if text.is_ascii() { text.into() } else { text.chars().map(plain).collect() }
}

/// `float(text)`.
pub(crate) fn parse(value: &Value, vm: &mut VM<'_>) -> RunResult<Value> {
    let text = match (value, vm.data(value)) {
        (Value::InternBytes(id), _) => String::from_utf8_lossy(vm.interns.get_bytes(*id)),
        (_, Some(HeapData::Bytes(bytes))) => String::from_utf8_lossy(bytes.as_slice()),
        _ => match vm.plain_text(value) {
            Some(text) => text.into(),
            None => return Err(ExcType::type_error_float_conversion(&value.py_type_name(vm))),
        },
    };
    let number = parse_f64_from_str(&with_ascii_digits(&text)).or_else(|_| parse_f64_from_str(&text))?;
    if !number.is_nan() {
        return Ok(Value::Float(number));
    }
    // A NaN is found in a container only by identity, and a float's identity is its bits.
    let count = &mut vm.heap.language.nans_made;
    *count = count.wrapping_add(1);
    Ok(Value::Float(f64::from_bits(number.to_bits() | u64::from(*count))))
}

/// `round(value, digits)`.
pub(crate) fn checked_round(value: f64, digits: i64) -> RunResult<Value> {
    match round(value, digits) {
        rounded if rounded.is_finite() || !value.is_finite() => Ok(Value::Float(rounded)),
        _ => Err(SimpleException::new_msg(ExcType::OverflowError, "rounded value too large to represent").into()),
    }
}

/// Goes by the float's exact value, so `2.675`, which is a little less than it looks, rounds down.
fn round(value: f64, digits: i64) -> f64 {
    let text = match (usize::try_from(digits), BigInt::from_f64(value.abs())) {
        (_, None) => return value,
        _ if digits > MOST_DECIMALS => return value,
        _ if digits < -MOST_TENS => return 0.0_f64.copysign(value),
        (Ok(decimals), _) => format!("{value:.decimals$}"),
        (Err(_), Some(whole)) => {
            let unit: BigInt = Pow::pow(BigInt::from(10), digits.unsigned_abs());
            let (units, rest) = whole.div_rem(&unit);
            let rest = rest * 2;
            let is_up = rest > unit || (rest == unit && (value.fract() != 0.0 || units.is_odd()));
            ((units + u8::from(is_up)) * unit).to_string()
        }
    };
    text.parse().map_or(value, |rounded: f64| rounded.copysign(value))
}

/// What rounding has lost from a sum of floats, which is added back at the end.
#[derive(Default)]
pub(crate) struct Compensation {
    lost: f64,
    /// After anything but a float or an int, the rest is added plainly.
    is_over: bool,
}

impl Compensation {
    /// Gives whether it added the item.
    pub fn add(&mut self, total: &mut Value, item: &Value) -> bool {
        let Value::Float(sum) = total else { return false };
        let item = match *item {
            Value::Float(float) if !self.is_over => float,
            Value::Int(int) if !self.is_over => int as f64,
            Value::Bool(flag) if !self.is_over => flag.into(),
            _ => {
                self.finish(total);
                return false;
            }
        };
        let rounded = *sum + item;
        self.lost += if sum.abs() >= item.abs() { (*sum - rounded) + item } else { (item - rounded) + *sum };
        *sum = rounded;
        true
    }

    pub fn finish(&mut self, total: &mut Value) {
        if let (Value::Float(sum), true) = (total, self.lost != 0.0 && self.lost.is_finite()) {
            *sum += self.lost;
        }
        (self.lost, self.is_over) = (0.0, true);
    }
}
