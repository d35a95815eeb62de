//! The type checker behind the same byte exchange as a session. Requests and replies are JSON; which findings
//! stop a run is decided by the host.

#![allow(unexpected_cfgs, reason = "the macro `salsa::tracked` names a system that this Rust does not know")]

#[path = "../../wasm/src/allocator.rs"]
mod allocator;
mod calls;
mod database;
mod expected;
mod facts;
mod findings;
mod guarded;
mod names;
mod operands;
mod shape;

use std::{cell::RefCell, collections::BTreeMap, io, panic};

use serde::{Deserialize, Serialize};
use wasm_bindgen::{prelude::*, throw_str};

use crate::{database::Database, findings::Report};

#[global_allocator]
static ALLOCATOR: allocator::Opaque = allocator::Opaque;

const GREETING: &str = "monty-sdk checker 2";

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Request {
    source: String,
    /// Whole lines that the checker sees before the source, and reports nothing about.
    prelude: String,
    /// The text of `.pyi` stubs, by module name.
    modules: BTreeMap<String, String>,
    /// Whether to list the names that the source declares at its top level.
    #[serde(default)]
    lists_declared: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Reply {
    #[serde(flatten)]
    report: Report,
    declared: Vec<String>,
    heap_bytes: usize,
}

#[derive(Default)]
struct Checker {
    db: Database,
    /// What `db` already holds. Writing a stub again would throw away all that was inferred from it.
    modules: BTreeMap<String, String>,
}

thread_local! {
    static CHECKER: RefCell<Checker> = RefCell::default();
}

impl Checker {
    fn check(&mut self, Request { source, prelude, modules, lists_declared }: Request) -> io::Result<Reply> {
        // A stub cannot be taken out again, and one caller's must not be visible to the next.
        if self.modules.keys().any(|name| !modules.contains_key(name)) {
            *self = Self::default();
        }
        for (name, text) in modules.iter().filter(|(name, text)| self.modules.get(*name) != Some(text)) {
            self.db.write(&format!("{name}.pyi"), text)?;
        }
        self.modules = modules;

        let file = self.db.write("__main__.py", &format!("{prelude}{source}"))?;
        let declared = if lists_declared { names::declared(&source) } else { Vec::new() };
        Ok(Reply { report: findings::report(&self.db, file, &prelude), declared, heap_bytes: heap_bytes() })
    }
}

fn heap_bytes() -> usize {
    #[cfg(target_arch = "wasm32")]
    return core::arch::wasm32::memory_size::<0>() * 65536;
    #[cfg(not(target_arch = "wasm32"))]
    0
}

/// An empty request asks for the greeting, which also pays for the slow first check.
///
/// # Errors
/// A malformed request, or a fault in the checker. The instance is not to be used again.
#[wasm_bindgen]
pub fn exchange(request: &[u8]) -> Result<Vec<u8>, String> {
    if request.is_empty() {
        panic::set_hook(Box::new(|info| throw_str(&info.to_string())));
        let warm_up = Request { source: "print(sorted({'a': [1.5]}.items()))".into(), ..Request::default() };
        CHECKER.with_borrow_mut(|checker| checker.check(warm_up)).map_err(|error| error.to_string())?;
        return Ok(GREETING.into());
    }
    let request = serde_json::from_slice(request).map_err(|error| error.to_string())?;
    let reply = CHECKER.with_borrow_mut(|checker| checker.check(request)).map_err(|error| error.to_string())?;
    serde_json::to_vec(&reply).map_err(|error| error.to_string())
}
