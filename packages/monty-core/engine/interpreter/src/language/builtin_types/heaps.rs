//! The two steps of `heapq`, for items whose comparison cannot run Python. The items end where CPython's would.

use smallvec::SmallVec;

use crate::language::prelude::*;

type Path = SmallVec<[usize; 32]>;

impl VM<'_> {
    /// Moves the item at `place` to where it belongs, going first to a leaf if `is_falling`. It gives `None`, and has
    /// changed nothing, if Python has to compare the items.
    pub(crate) fn sift(&mut self, heap: &Value, place: usize, is_falling: bool) -> Option<()> {
        let HeapData::List(list) = self.data(heap)? else { return None };
        let items = list.as_slice();
        let is_less = |left: &Value, right: &Value| self.quick_order(left, right).map(|order| order.is_lt());
        let (moved, mut path) = (items.get(place)?, Path::from_slice(&[place]));
        let mut at = place;
        if is_falling {
            while let Some(left) = items.get(2 * at + 1) {
                let is_left = items.get(2 * at + 2).map_or(Some(true), |right| is_less(left, right))?;
                at = 2 * at + 2 - usize::from(is_left);
                path.push(at);
            }
            while path.len() > 1 && is_less(moved, &items[path[path.len() - 1]])? {
                path.pop();
            }
        } else {
            while at > 0 && is_less(moved, &items[(at - 1) / 2])? {
                at = (at - 1) / 2;
                path.push(at);
            }
        }
        let HeapData::List(list) = self.heap.get_mut(heap.ref_id()?) else { return None };
        path.windows(2).for_each(|step| list.as_vec_mut().swap(step[0], step[1]));
        Some(())
    }
}
