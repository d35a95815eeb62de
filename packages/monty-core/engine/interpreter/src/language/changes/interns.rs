//! The names, constants and functions that a session has gained. None of them is ever changed or dropped.

use std::{collections::BTreeMap, sync::Arc};

use num_bigint::BigInt;
use serde::{Deserialize, Serialize};

use super::{FunctionId, InternedString, Interns, next_string_id, storage::Entries};
use crate::{frozen::FrozenFunction, function::Function, hash::WithHash};

pub(crate) type Counts = [usize; 5];

#[derive(Serialize, Deserialize)]
pub(crate) struct Additions {
    strings: Vec<InternedString>,
    bytes: Vec<WithHash<Vec<u8>>>,
    long_ints: Vec<WithHash<BigInt>>,
    functions: Vec<Function>,
    eval_sources: Vec<Arc<str>>,
    frozen_functions: BTreeMap<FrozenFunction, FunctionId>,
}

fn after<T: Clone>(entries: &Entries<T>, count: usize) -> impl Iterator<Item = T> {
    (count..entries.len()).map(|index| entries[index].clone())
}

impl Interns {
    pub(crate) fn counts(&self) -> Counts {
        [self.strings.len(), self.bytes.len(), self.long_ints.len(), self.functions.len(), self.eval_sources.len()]
    }

    pub(crate) fn additions(&self, [strings, bytes, long_ints, functions, eval_sources]: Counts) -> Additions {
        Additions {
            strings: after(&self.strings, strings).collect(),
            bytes: after(&self.bytes, bytes).collect(),
            long_ints: after(&self.long_ints, long_ints).collect(),
            functions: after(&self.functions, functions).map(|function| *function).collect(),
            eval_sources: after(&self.eval_sources, eval_sources).collect(),
            frozen_functions: self.frozen_functions.borrow().clone(),
        }
    }

    pub(crate) fn add(&mut self, additions: Additions) {
        for string in additions.strings {
            let id = next_string_id(self.strings.len());
            match string.static_value() {
                Some(tag) => self.static_string_ids.get_mut().insert(tag, id),
                None => self.string_id_by_name.get_mut().insert(string.as_str().to_owned(), id),
            };
            self.strings.push(string);
        }
        additions.bytes.into_iter().for_each(|bytes| self.bytes.push(bytes));
        additions.long_ints.into_iter().for_each(|int| self.long_ints.push(int));
        additions.functions.into_iter().for_each(|function| self.functions.push(Box::new(function)));
        additions.eval_sources.into_iter().for_each(|source| self.eval_sources.push(source));
        *self.frozen_functions.get_mut() = additions.frozen_functions;
    }
}
