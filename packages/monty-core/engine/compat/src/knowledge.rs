//! What a session contains that makes ordinary-looking code need rewriting.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// A kind of value that the engine mishandles. Code pays for one only once the session can hold such a value.
pub type Trait = &'static str;

/// Subclasses, or other objects that `isinstance` and `type` misjudge.
pub const CLASSES: Trait = "classes";
/// Classes with `__get__`, which make any class attribute a possible property.
pub const DESCRIPTORS: Trait = "descriptors";
/// Timedeltas, which the engine cannot scale by a float.
pub const DURATIONS: Trait = "durations";
/// Exception classes.
pub const EXCEPTIONS: Trait = "exceptions";
/// Files of ours, which the engine's native writers cannot pass on to the host.
pub const FILES: Trait = "files";
/// Classes with `__float__`, which `math` does not call.
pub const FLOATS: Trait = "floats";
/// Classes with `__format__`.
pub const FORMAT: Trait = "format";
/// Classes with `__getattr__`.
pub const GETATTR: Trait = "getattr";
/// Classes with `__iadd__` and its kin.
pub const INPLACE: Trait = "inplace";
/// Lazy iterators, which may be endless or call the host.
pub const ITERATORS: Trait = "iterators";
/// Functions whose `isinstance` is the engine's for now, and must be replaced once there are subclasses.
pub const LATE_CHECKS: Trait = "late_checks";
/// Mappings that are not a `dict` to the engine.
pub const MAPPINGS: Trait = "mappings";
/// Classes with `__lt__` and its kin.
pub const ORDER: Trait = "order";
/// Paths, which the engine cannot sort.
pub const PATHS: Trait = "paths";
/// A replaced `sys.stdout` or `sys.stderr`.
pub const REDIRECT: Trait = "redirect";
/// Classes with `__repr__`.
pub const REPRS: Trait = "reprs";
/// Classes with `__setattr__`.
pub const SETATTR: Trait = "setattr";
/// asyncio tasks.
pub const TASKS: Trait = "tasks";
/// Classes with `__bool__` or `__len__`.
pub const TRUTH: Trait = "truth";
/// Named tuples, which the engine cannot write as JSON.
pub const TUPLES: Trait = "tuples";
/// `ZoneInfo` objects.
pub const ZONES: Trait = "zones";

/// Traits that cost little, and whose values pass through a module to its importers.
const INHERITED: [Trait; 5] = [CLASSES, EXCEPTIONS, FILES, ITERATORS, REPRS];

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Knowledge {
    traits: BTreeSet<String>,
    /// Attribute names that may stand for a property or an added member.
    computed: BTreeSet<String>,
}

impl Knowledge {
    /// Reads the words of a `# compat:` or `# provides:` line, where `.name` is a computed attribute.
    pub fn from_words(words: &str) -> Self {
        let mut knowledge = Self::default();
        for word in words.split_whitespace() {
            match word.strip_prefix('.') {
                Some(name) => knowledge.compute(name),
                None => knowledge.add(word),
            }
        }
        knowledge
    }

    pub fn has(&self, name: &str) -> bool {
        self.traits.contains(name)
    }

    pub fn add(&mut self, name: &str) {
        self.traits.insert(name.to_owned());
    }

    pub fn is_computed(&self, attribute: &str) -> bool {
        self.computed.contains(attribute)
    }

    pub fn compute(&mut self, attribute: &str) {
        self.computed.insert(attribute.to_owned());
    }

    pub fn is_empty(&self) -> bool {
        self.traits.iter().all(|name| name == LATE_CHECKS) && self.computed.is_empty()
    }

    /// Adds all of `other`, and tells whether any of it was new.
    pub fn merge(&mut self, other: &Self) -> bool {
        let before = self.traits.len() + self.computed.len();
        self.traits.extend(other.traits.iter().cloned());
        self.computed.extend(other.computed.iter().cloned());
        before != self.traits.len() + self.computed.len()
    }

    /// The part that a file hands on from the files that it imports.
    pub fn inherited(&self) -> Self {
        let traits = self.traits.iter().filter(|name| INHERITED.contains(&name.as_str())).cloned().collect();
        Self { traits, computed: self.computed.clone() }
    }
}
