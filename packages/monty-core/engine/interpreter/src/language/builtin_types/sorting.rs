//! A stable sort that asks only `<`, as CPython's does. Rust's own panics on an order that is not total.

use std::cmp::Ordering;

use crate::{language::prelude::*, sorting::apply_permutation};

/// Shorter stretches are sorted by insertion.
const LONGEST_INSERTION: usize = 64;

pub(crate) fn sort_values(values: &mut [Value], is_reversed: bool, vm: &mut VM<'_>) -> RunResult<()> {
    let mut order: Vec<_> = (0..values.len()).collect();
    sort_indices(&mut order, values, is_reversed, vm)?;
    apply_permutation(values, &mut order);
    Ok(())
}

pub(crate) fn sort_indices(order: &mut [usize], keys: &[Value], is_reversed: bool, vm: &mut VM<'_>) -> RunResult<()> {
    // Reversing before and after keeps equal items in their order.
    if is_reversed {
        order.reverse();
    }
    let int = |key: &Value| if let Value::Int(int) = key { Some(*int) } else { None };
    let float =
        |key: &Value| if let Value::Float(float) = key { Some(*float + 0.0).filter(|it| !it.is_nan()) } else { None };
    let is_sorted = sort_plain(order, |index| int(&keys[index]), i64::cmp)
        || sort_plain(order, |index| float(&keys[index]), f64::total_cmp)
        || sort_plain(order, |index| vm.plain_text(&keys[index]), Ord::cmp);
    if !is_sorted {
        Sorter { keys, vm, comparisons: 0, spare: Vec::new() }.sort(order)?;
    }
    if is_reversed {
        order.reverse();
    }
    Ok(())
}

/// Sorts if every key is of one simple kind, and gives whether it did.
fn sort_plain<K>(order: &mut [usize], key: impl Fn(usize) -> Option<K>, compare: impl Fn(&K, &K) -> Ordering) -> bool {
    let Some(mut pairs) = order.iter().map(|index| Some((key(*index)?, *index))).collect::<Option<Vec<_>>>() else {
        return false;
    };
    pairs.sort_by(|(left, _), (right, _)| compare(left, right));
    order.iter_mut().zip(pairs).for_each(|(place, (_, index))| *place = index);
    true
}

impl VM<'_> {
    /// The order of two values whose comparison is simple and cannot fail.
    #[inline]
    pub(crate) fn plain_order(&self, left: &Value, right: &Value) -> Option<Ordering> {
        match (left, right) {
            (Value::Int(left), Value::Int(right)) => Some(left.cmp(right)),
            (Value::Float(left), Value::Float(right)) => left.partial_cmp(right),
            _ => Some(self.plain_text(left)?.cmp(self.plain_text(right)?)),
        }
    }

    /// As `plain_order`, and also for tuples of such values.
    pub(crate) fn quick_order(&self, left: &Value, right: &Value) -> Option<Ordering> {
        let (Some(HeapData::Tuple(left)), Some(HeapData::Tuple(right))) = (self.data(left), self.data(right)) else {
            return self.plain_order(left, right);
        };
        let (left, right) = (left.as_slice(), right.as_slice());
        let mut orders = left.iter().zip(right).map(|(left, right)| self.plain_order(left, right));
        orders.find(|order| *order != Some(Ordering::Equal)).unwrap_or(Some(left.len().cmp(&right.len())))
    }
}

struct Sorter<'s, 'h> {
    keys: &'s [Value],
    vm: &'s mut VM<'h>,
    comparisons: usize,
    spare: Vec<usize>,
}

impl Sorter<'_, '_> {
    fn is_less(&mut self, left: usize, right: usize) -> RunResult<bool> {
        self.comparisons += 1;
        self.vm.heap.tracker.check_time_every(self.comparisons)?;
        let (left, right) = (&self.keys[left], &self.keys[right]);
        match self.vm.quick_order(left, right) {
            Some(order) => Ok(order.is_lt()),
            None => self.vm.is_less(left, right),
        }
    }

    fn sort(&mut self, order: &mut [usize]) -> RunResult<()> {
        if order.len() < LONGEST_INSERTION {
            return self.insert_each(order);
        }
        let middle = order.len() / 2;
        self.sort(&mut order[..middle])?;
        self.sort(&mut order[middle..])?;
        if !self.is_less(order[middle], order[middle - 1])? {
            return Ok(());
        }
        self.spare.clear();
        self.spare.extend_from_slice(&order[..middle]);
        let (mut left, mut right) = (0, middle);
        while left < middle {
            let place = left + right - middle;
            if right < order.len() && self.is_less(order[right], self.spare[left])? {
                order[place] = order[right];
                right += 1;
            } else {
                order[place] = self.spare[left];
                left += 1;
            }
        }
        Ok(())
    }

    fn insert_each(&mut self, order: &mut [usize]) -> RunResult<()> {
        if order.len() < 2 {
            return Ok(());
        }
        let is_falling = self.is_less(order[1], order[0])?;
        let mut sorted = 2;
        while sorted < order.len() && self.is_less(order[sorted], order[sorted - 1])? == is_falling {
            sorted += 1;
        }
        if is_falling {
            order[..sorted].reverse();
        }
        for next in sorted..order.len() {
            let (mut low, mut high) = (0, next);
            while low < high {
                let middle = low.midpoint(high);
                if self.is_less(order[next], order[middle])? { high = middle } else { low = middle + 1 }
            }
            order[low..=next].rotate_right(1);
        }
        Ok(())
    }
}
