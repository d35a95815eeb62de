//! What the language keeps for a session. It lives in the heap, and is dumped with it.

use std::{collections::VecDeque, sync::Arc};

use ahash::{AHashMap, AHashSet};
use serde::{Deserialize, Serialize};

use super::{Report, is_default, library::Definition, objects::lookup::LookupCache, prelude::*, vm::names::NameFacts};
use crate::{identity::Identity, intern::FunctionId};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct SourceFile {
    /// What a traceback calls it.
    pub shown_as: String,
    pub text: Arc<str>,
}

/// Every `HeapId` and `Value` that is dumped is owned, apart from `classes`.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Language {
    /// The library's definitions that have been loaded, by key.
    #[serde(skip_serializing_if = "is_empty")]
    pub(super) definitions: AHashMap<String, Value>,
    /// The class object behind each of the engine's types that has needed one.
    #[serde(skip_serializing_if = "is_empty")]
    pub(super) builtin_classes: AHashMap<Builtins, HeapId>,
    /// Every slot that has held a class, for `__subclasses__()`. It may hold something else by now.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) classes: AHashSet<HeapId>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) classes_made: u32,
    /// Where the attributes are of functions from format 1, which have no room for any.
    #[serde(skip_serializing_if = "is_empty")]
    pub(super) old_function_attributes: AHashMap<FunctionId, HeapId>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) modules: Option<HeapId>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) feed_state: Option<HeapId>,
    pub(crate) sources: AHashMap<String, SourceFile>,
    /// Whether the last feed left no function and no traceback, so that nothing needs its source.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) is_feed_spent: bool,
    pub(super) script_name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) lacks_supplied_modules: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) is_concurrent: bool,
    /// Objects that nothing holds any more, and that have a `__del__` or a `finally` still to run.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) unfinalized: VecDeque<HeapId>,
    /// A definition to call before anything else runs.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) upgrade: Option<String>,
    /// Whether the run was started in format 1, and so has the engine's own tasks.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) has_engine_tasks: bool,
    /// Whether the session began in format 1. Its tables hold that format's hashes, so it goes on making those.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) has_format_one_hashes: bool,
    /// How many times `float()` has given a NaN.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) nans_made: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) settings: super::builtin_types::settings::Settings,

    /// Exceptions that are passing through Rust code, which carries only a ticket for each.
    #[serde(skip)]
    pub(super) in_flight: VecDeque<(u64, Value)>,
    #[serde(skip)]
    pub(super) is_upgrading: bool,
    /// Whether an instance has gone to the host as a builtin value, whose `repr` is another.
    #[serde(skip)]
    pub(super) has_stood_in: bool,
    #[serde(skip)]
    pub(super) tickets: u64,
    /// How long a turn may compute before it hands back to the host.
    #[serde(skip)]
    pub(super) time_slice: Option<std::time::Duration>,
    #[serde(skip)]
    pub(super) has_used_slice: bool,
    #[serde(skip)]
    pub(crate) patterns: Patterns,
    /// What `eval` and `exec` have compiled lately, by its text and how it was compiled.
    #[serde(skip)]
    pub(super) snippets: AHashMap<(Arc<str>, [bool; 3]), FunctionId>,
    #[serde(skip)]
    pub(super) recent_cells: super::builtin_types::shared_text::RecentCells,
    /// The sources that have come since the last save, while changes are tracked.
    #[serde(skip)]
    pub(crate) new_sources: Option<Vec<String>>,
    #[serde(skip)]
    pub(super) report: Report,
    #[serde(skip)]
    pub(super) lookups: LookupCache,
    #[serde(skip)]
    pub(super) accesses: Vec<super::quick::attributes::Access>,
    /// Room for the work of freeing a container.
    #[serde(skip)]
    pub(crate) spare_ids: Vec<HeapId>,
    #[serde(skip)]
    pub(super) names: Vec<NameFacts>,
    #[serde(skip)]
    pub(super) takeovers: AHashMap<Identity, Option<&'static Definition>>,
}

/// The regular expressions that a run has compiled, while it waits for the host.
#[derive(Default)]
pub(crate) struct Patterns(pub crate::modules::re::RePatternCache);

impl std::fmt::Debug for Patterns {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("Patterns")
    }
}

fn is_empty<K, V>(map: &AHashMap<K, V>) -> bool {
    map.is_empty()
}

impl Language {
    pub(crate) fn add_feed(&mut self, filename: String, text: Arc<str>) {
        let shown_as = if self.script_name.is_empty() { filename.clone() } else { self.script_name.clone() };
        self.is_feed_spent = true;
        self.add_source(filename, SourceFile { shown_as, text });
    }

    pub(super) fn add_source(&mut self, filename: String, file: SourceFile) {
        self.new_sources.iter_mut().for_each(|names| names.push(filename.clone()));
        self.sources.insert(filename, file);
    }

    pub(crate) fn source(&self, filename: &str) -> Option<&str> {
        self.sources.get(filename).map(|file| &*file.text)
    }
}
