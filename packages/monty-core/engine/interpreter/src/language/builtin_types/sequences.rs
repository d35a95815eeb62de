//! Orders lists and tuples as CPython does: by their first items that are not equal.

use crate::{expressions::CmpOperator, language::prelude::*};

impl VM<'_> {
    /// The items, and whether they are those of a list.
    fn sequence(&self, value: &Value) -> Option<(&[Value], bool)> {
        match self.data(value)? {
            HeapData::Tuple(tuple) => Some((tuple.as_slice(), false)),
            HeapData::NamedTuple(tuple) => Some((tuple.as_vec(), false)),
            HeapData::List(list) => Some((list.as_slice(), true)),
            _ => None,
        }
    }

    /// Gives `None` unless both are lists or both are tuples.
    pub(crate) fn order_sequences(
        &mut self,
        operator: CmpOperator,
        left: &Value,
        right: &Value,
    ) -> Option<RunResult<bool>> {
        (self.sequence(left)?.1 == self.sequence(right)?.1)
            .then(|| self.recursion_guard()?.order_items(operator, left, right))
    }

    fn order_items(&mut self, operator: CmpOperator, left: &Value, right: &Value) -> RunResult<bool> {
        let this = self;
        // A comparison can change either list, so each item is read afresh.
        for index in 0.. {
            this.heap.tracker.check_time_every(index + 1)?;
            let [left, right] = [left, right].map(|it| this.sequence(it).map_or(&[][..], |(items, _)| items));
            let Some(pair) = left.get(index).zip(right.get(index)).map(|(a, b)| (this.own(a), this.own(b))) else {
                let [left, right] =
                    [left, right].map(|items| Value::Int(i64::try_from(items.len()).unwrap_or(i64::MAX)));
                return this.cmp_values(operator, &left, &right);
            };
            defer_drop!(pair, this);
            if !pair.0.py_eq(&pair.1, this)? {
                return this.cmp_values(operator, &pair.0, &pair.1);
            }
        }
        unreachable!("one of them ends")
    }
}
