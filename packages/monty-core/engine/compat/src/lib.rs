//! Runs Python that the engine lacks, by rewriting a feed and loading helpers that are written in Python.
//!
//! A feed is parsed, surveyed (`survey`) and printed again through the passes in `rewrite`. The files that the result
//! needs go through the same steps and run in hidden feeds (`loader`). `python/README.md` describes those files.

mod bindings;
mod crossing;
mod explain;
mod knowledge;
mod library;
mod loader;
mod result_text;
mod rewrite;
mod services;
mod source_map;
mod survey;
mod text;

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
};

use monty::MontyRepl;
use monty_types::MontyException;
use serde::{Deserialize, Serialize};

pub use crate::{crossing::tidy, explain::Failure, library::Library, services::Step};
use crate::{knowledge::Knowledge, loader::LoadedFile, services::Signals, source_map::SourceMap, survey::Survey};

/// What the name of every helper, temporary and hidden attribute starts with.
const PREFIX: &str = "__monty_";

/// Whether a global or an attribute belongs to this layer, and so is not the user's to see.
fn is_hidden(name: &str) -> bool {
    name.starts_with(PREFIX)
}

/// The layer's part of a session. It is stored in checkpoints, so fields may be added but never renamed.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Compat {
    files: BTreeMap<String, LoadedFile>,
    knowledge: Knowledge,
    /// Globals that an import bound, with the dotted name of what they hold.
    imports: BTreeMap<String, String>,
    /// Globals that hide a builtin which the layer would otherwise replace.
    shadowed: BTreeSet<String>,
    /// For each rewritten feed that a traceback can still name, the way back to its source.
    maps: BTreeMap<String, SourceMap>,
    signals: Signals,
    /// Whether the latest feed was prepared. Earlier ones keep their helpers either way.
    is_enabled: bool,
    /// Whether the latest feed keeps its last value, for `result_text`.
    keeps_result: bool,
    #[serde(skip)]
    result_text: Option<String>,
}

impl Compat {
    /// Takes the place of `prepare` for a feed that is to run on the bare engine.
    pub fn skip(&mut self) {
        self.is_enabled = false;
        self.keeps_result = false;
        self.signals = Signals::default();
        self.maps.retain(|_, map| map.outlives_feed);
    }

    /// Loads what `source` needs into `repl`, and gives the source to feed next. `inputs` names the values fed with it.
    ///
    /// # Errors
    /// A `NotImplementedError` for a form that cannot be made exact, or the limit that was hit while loading.
    pub fn prepare<'s, 'i>(
        &mut self,
        library: &Library,
        repl: &mut MontyRepl,
        source: &'s str,
        inputs: impl IntoIterator<Item = &'i str>,
    ) -> Result<Cow<'s, str>, MontyException> {
        self.skip();
        self.is_enabled = true;
        for name in inputs {
            self.bind(library, name);
        }
        if self.is_plainly_untouched(library, source) {
            return Ok(Cow::Borrowed(source));
        }
        // What does not parse is left to the engine, which words the error.
        let Some(module) = survey::parse(source, repl.options().source_scan_threshold) else {
            return Ok(Cow::Borrowed(source));
        };
        let Some(survey) = Survey::of(&module.body) else {
            return Ok(Cow::Borrowed(source));
        };

        let text = self.rewrite_feed(library, repl, source, &module.body, &survey)?;
        for name in &survey.globals.assigned {
            self.bind(library, name);
        }
        for (name, path) in &survey.globals.imported {
            if !survey.globals.assigned.contains(name) {
                self.imports.insert((*name).to_owned(), path.clone());
            }
        }
        Ok(text.map_or(Cow::Borrowed(source), |text| {
            self.maps.insert(repl.next_script_name(), SourceMap::new(source, &text, survey.defines_code));
            Cow::Owned(text.render(source))
        }))
    }

    fn bind(&mut self, library: &Library, name: &str) {
        self.imports.remove(name);
        if library.patch("builtins", name).is_some() {
            self.shadowed.insert(name.to_owned());
        }
    }

    /// Spares short, simple feeds the second parse: no pass acts without one of these words or a dot.
    fn is_plainly_untouched(&self, library: &Library, source: &str) -> bool {
        const KEYWORDS: [&str; 10] =
            ["import", "class", "del", "yield", "async", "for", "raise", "type", "def", "lambda"];
        self.knowledge.is_empty()
            && source.is_ascii()
            && !source.as_bytes().windows(2).any(|pair| pair[0] == b'.' && !pair[1].is_ascii_digit())
            && source.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').all(|word| {
                !word.starts_with(|c: char| c.is_ascii_alphabetic())
                    || !(KEYWORDS.contains(&word)
                        || word.ends_with("Error")
                        || word.ends_with("Exception")
                        || self.imports.contains_key(word)
                        || library.patch("builtins", word).is_some())
            })
    }
}
