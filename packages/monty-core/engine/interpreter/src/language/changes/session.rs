//! What has changed in an idle session since it was last saved, so that saving it again costs only that.
//!
//! The files in this folder are children of the makers' `repl`, `heap` and `intern`, whose private fields they read.
//! Dumps hold these records, so names stay as they are.

use std::{error::Error, mem, sync::Arc};

use monty_types::OsPolicy;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::MontyRepl;
use crate::{
    heap::changes::HeapChanges,
    intern::{
        StringId,
        changes::{Additions, Counts},
    },
    language::{Language, SourceFile},
    parse::CodeRange,
    types::SessionRandom,
    value::Value,
};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// What a session held when it was last saved. The heap keeps track of its own changes.
pub struct Baseline {
    interns: Counts,
    names: usize,
    /// These own nothing.
    globals: Vec<Value>,
    settings: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Changes<Heap, Interns, Source> {
    heap: Heap,
    interns: Interns,
    names: Vec<StringId>,
    globals: Vec<(usize, Value)>,
    sources: Vec<(String, Source)>,
    next_input_id: u64,
    /// Everything else, if any of it has changed.
    settings: Option<ByteBuf>,
}

impl MontyRepl {
    fn settings(&mut self) -> Outcome<Vec<u8>> {
        let sources = mem::take(&mut self.heap.language.sources);
        let bytes = minicbor_serde::to_vec((&self.heap.language, &self.os_policy, &self.cwd, &self.random));
        self.heap.language.sources = sources;
        Ok(bytes?)
    }

    /// Takes the present state as saved, and tracks changes from here on.
    pub fn track_changes(&mut self) -> Outcome<Baseline> {
        self.heap.track_changes();
        self.heap.language.new_sources = Some(Vec::new());
        let globals = self.globals.iter().map(Value::borrowed).collect();
        Ok(Baseline {
            interns: self.interns.counts(),
            names: self.global_names.len(),
            globals,
            settings: self.settings()?,
        })
    }

    /// Roughly what `dump_changes` would write of the heap. It stops counting at `most`.
    pub fn changed_bytes(&self, most: usize) -> usize {
        self.heap.changed_bytes(most)
    }

    /// Writes the changes, and moves the baseline on.
    pub fn dump_changes(&mut self, baseline: &mut Baseline) -> Outcome<Vec<u8>> {
        let settings = self.settings()?;
        let language = &self.heap.language;
        let sources =
            language.new_sources.iter().flatten().filter_map(|name| Some((name.clone(), language.sources.get(name)?)));
        baseline.globals.resize_with(self.globals.len(), || Value::Undefined);
        let globals =
            self.globals.iter().zip(&mut baseline.globals).enumerate().filter(|(_, (now, before))| !now.is(before));
        let globals = globals.map(|(slot, (now, before))| {
            *before = now.borrowed();
            (slot, now.borrowed())
        });
        let bytes = minicbor_serde::to_vec(Changes {
            heap: self.heap.changes(),
            interns: self.interns.additions(baseline.interns),
            names: self.global_names.names()[baseline.names..].to_vec(),
            globals: globals.collect(),
            sources: sources.collect(),
            next_input_id: self.next_input_id,
            settings: (settings != baseline.settings).then(|| settings.clone().into()),
        })?;
        (baseline.interns, baseline.names, baseline.settings) =
            (self.interns.counts(), self.global_names.len(), settings);
        self.heap.track_changes();
        self.heap.language.new_sources = Some(Vec::new());
        Ok(bytes)
    }

    /// Brings a session that has just been loaded up to date. After an error it is of no use.
    pub fn apply_changes<'b>(&mut self, records: impl IntoIterator<Item = &'b [u8]>) -> Outcome {
        let mut settings = None;
        for record in records {
            let changes: Changes<HeapChanges, Additions, SourceFile> = minicbor_serde::from_slice(record)?;
            self.heap.apply(changes.heap)?;
            self.interns.add(changes.interns);
            for name in changes.names {
                self.global_names.ensure_slot(name, CodeRange::default()).map_err(|_| "there are too many names")?;
            }
            self.globals.resize_with(self.global_names.len(), || Value::Undefined);
            for (slot, value) in changes.globals {
                *self.globals.get_mut(slot).ok_or("a variable has no name")? = value;
            }
            self.heap.language.sources.extend(changes.sources);
            (self.next_input_id, settings) = (changes.next_input_id, changes.settings.or(settings));
        }
        if let Some(settings) = settings {
            let sources = mem::take(&mut self.heap.language.sources);
            let settings: (Language, Arc<OsPolicy>, Arc<str>, SessionRandom) = minicbor_serde::from_slice(&settings)?;
            (self.heap.language, self.os_policy, self.cwd, self.random) = settings;
            self.heap.language.sources = sources;
        }
        Ok(self.heap.reindex()?)
    }

    /// Lets the next feed take the name of the last, and so the place of its source.
    pub(crate) fn reuse_feed_name(&mut self) {
        self.next_input_id = self.next_input_id.saturating_sub(1);
    }
}
