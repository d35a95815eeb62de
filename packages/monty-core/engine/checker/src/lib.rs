//! The type checker behind the same byte exchange as a session. Requests and replies are JSON; which findings
//! stop a run is decided by the host.

#[path = "../../wasm/src/allocator.rs"]
mod allocator;
mod guarded;

use std::{cell::RefCell, collections::BTreeMap, panic};

use monty_type_checking::{SourceFile, TypeCheckContext, TypeChecker};
use monty_types::{ModuleStub, TypeCheckingConfig, TypeCheckingFormat};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::{prelude::*, throw_str};

#[global_allocator]
static ALLOCATOR: allocator::Opaque = allocator::Opaque;

const GREETING: &str = "monty-sdk checker 1";

#[derive(Default, Deserialize)]
struct Request {
    source: String,
    /// Statements that the checker sees before the source, and reports nothing about.
    prelude: String,
    /// The text of `.pyi` stubs, by module name.
    modules: BTreeMap<String, String>,
}

#[derive(Default)]
struct Checker {
    inner: TypeChecker,
    /// What `inner` already holds. Writing a stub again would throw away all that was inferred from it.
    modules: BTreeMap<String, String>,
}

thread_local! {
    static CHECKER: RefCell<Checker> = RefCell::default();
}

impl Checker {
    fn check(&mut self, request: Request) -> Result<Value, String> {
        // A stub cannot be taken out again, and one caller's must not be visible to the next.
        if self.modules.keys().any(|name| !request.modules.contains_key(name)) {
            *self = Self::default();
        }
        let changed = request
            .modules
            .iter()
            .filter(|(name, text)| self.modules.get(*name) != Some(text))
            .map(|(name, text)| ModuleStub::new(name, text).map_err(|error| error.to_string()))
            .collect::<Result<Vec<_>, _>>()?;
        self.modules = request.modules;

        let context = TypeCheckContext { stubs: None, module_stubs: &changed, prelude: &request.prelude };
        let config = TypeCheckingConfig { format: TypeCheckingFormat::Json, color: false };
        let Some(found) = self.inner.run_with(&SourceFile::new(&request.source, "__main__.py"), &context, config)?
        else {
            return Ok(json!({ "findings": [], "guarded": [], "heapBytes": heap_bytes() }));
        };
        let findings: Value = serde_json::from_str(&found.to_string()).map_err(|error| error.to_string())?;
        Ok(json!({ "findings": findings, "guarded": guarded::stretches(&request.source), "heapBytes": heap_bytes() }))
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
        CHECKER.with_borrow_mut(|checker| checker.check(warm_up))?;
        return Ok(GREETING.into());
    }
    let request = serde_json::from_slice(request).map_err(|error| error.to_string())?;
    Ok(CHECKER.with_borrow_mut(|checker| checker.check(request))?.to_string().into_bytes())
}
