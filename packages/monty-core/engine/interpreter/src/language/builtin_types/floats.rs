//! Rounds and adds floats as CPython does.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{FromPrimitive, Pow};

use crate::language::prelude::*;

/// No float has digits beyond these places.
const MOST_DECIMALS: i64 = 323;
const MOST_TENS: i64 = 308;

/// Goes by the float's exact value, so `2.675`, which is a little less than it looks, rounds down.
pub(crate) fn round(value: f64, digits: i64) -> f64 {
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
