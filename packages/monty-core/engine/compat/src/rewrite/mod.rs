//! Prints a parsed feed again, letting each pass replace the forms that it knows. One pass to a file.

mod asynchronous;
mod attributes;
mod calls;
mod class_patterns;
mod classes;
mod deletion;
mod exceptions;
mod expressions;
mod formatting;
mod functions;
mod generators;
mod imports;
mod keywords;
mod laziness;
mod names;
mod operators;
mod overrides;
mod results;
mod statements;
mod suspension;

use std::collections::{BTreeMap, BTreeSet};

use ruff_python_ast::{Expr, Stmt};
use ruff_text_size::{Ranged, TextRange};

pub use self::generators::STEP_PREFIX;
use crate::{
    PREFIX,
    bindings::Bindings,
    knowledge::{self, Knowledge, Trait},
    library::{File, Library},
    survey::Survey,
    text::Text,
};

/// The global through which functions reach `isinstance`, so that a later feed can replace it.
const LATE_CHECK: &str = "__monty_late_check";

fn lists(words: &str, word: &str) -> bool {
    words.split_ascii_whitespace().any(|candidate| candidate == word)
}

pub struct Input<'a, 'l> {
    pub source: &'a str,
    pub survey: &'a Survey<'a>,
    pub knowledge: &'a Knowledge,
    /// The library file being rewritten, or `None` for the user's feed.
    pub file: Option<&'l File>,
    /// Files that are not loaded yet because they wait for this one.
    pub open: &'a [&'l str],
    /// What earlier feeds imported, and which builtins they hid.
    pub imports: &'a BTreeMap<String, String>,
    pub shadowed: &'a BTreeSet<String>,
}

#[derive(Default)]
pub struct Output<'l> {
    pub text: Text,
    /// Whether `text` differs from the source by more than its layout.
    pub changed: bool,
    pub keeps_result: bool,
    pub files: BTreeMap<&'l str, &'l File>,
    pub symbols: BTreeMap<String, &'l File>,
    pub learnt: Knowledge,
}

/// A form that cannot be made exact. The message is "what is wrong; what to write instead".
pub struct Refusal {
    pub range: TextRange,
    pub message: String,
}

#[derive(Default)]
struct Scope<'a> {
    bindings: Bindings<'a>,
    is_class: bool,
    /// For a function, its first parameter, which is what `super()` binds to.
    receiver: Option<&'a str>,
    temporaries: Vec<String>,
    /// The temporaries that hold the exceptions being handled, where handlers were rewritten.
    handling: Vec<String>,
}

struct Rewriter<'a, 'l> {
    library: &'l Library,
    input: &'a Input<'a, 'l>,
    output: Output<'l>,
    refusal: Option<Refusal>,
    /// The module first, the innermost scope last.
    scopes: Vec<Scope<'a>>,
    classes: Vec<classes::Class<'a>>,
    indent: usize,
    temporary_count: usize,
    /// The call that the passes may leave eager, because its result is used up on the spot.
    consumed: Option<TextRange>,
    /// The generator expression that only `next`, `any` or `all` ever holds.
    contained: Option<TextRange>,
    /// The `open()` call whose file no native code iterates.
    plain_file: Option<TextRange>,
}

pub fn rewrite<'a, 'l>(
    library: &'l Library,
    input: &'a Input<'a, 'l>,
    body: &'a [Stmt],
) -> Result<Output<'l>, Refusal> {
    let mut rewriter = Rewriter {
        library,
        input,
        output: Output::default(),
        refusal: None,
        scopes: vec![Scope { bindings: input.survey.globals.clone(), ..Scope::default() }],
        classes: Vec::new(),
        indent: 0,
        temporary_count: 0,
        consumed: None,
        contained: None,
        plain_file: None,
    };
    if rewriter.has(knowledge::DESCRIPTORS) {
        input.survey.possible_descriptors.iter().for_each(|name| rewriter.output.learnt.compute(name));
    }
    if rewriter.has(knowledge::LATE_CHECKS) {
        let check = if rewriter.knows_subclasses() { "$is_instance" } else { "isinstance" };
        if rewriter.knows_subclasses() || !input.shadowed.contains("isinstance") {
            rewriter.line(TextRange::default(), &format!("{LATE_CHECK} = {check}"), []);
        }
    }
    if let [earlier @ .., last] = body {
        rewriter.block(earlier);
        rewriter.last_statement(last);
    }
    rewriter.refusal.map_or(Ok(rewriter.output), Err)
}

impl<'a, 'l> Rewriter<'a, 'l> {
    fn has(&self, name: Trait) -> bool {
        self.input.knowledge.has(name) && !self.is_bare()
    }

    fn knows_subclasses(&self) -> bool {
        self.has(knowledge::CLASSES) || self.has(knowledge::EXCEPTIONS)
    }

    fn is_bare(&self) -> bool {
        self.input.file.is_some_and(File::is_runtime)
    }

    /// A file is not offered to what it is built on, which then gets the engine's own version.
    fn is_available(&self, file: &File) -> bool {
        let is_waiting = self.input.open.contains(&file.key.as_str());
        self.input.open.is_empty()
            || (!is_waiting && self.library.imports(file).all(|import| self.is_available(import)))
    }

    fn need(&mut self, file: &'l File) {
        self.output.changed = true;
        self.output.files.insert(&file.key, file);
    }

    /// Loads the file of a helper that works by being there.
    fn need_symbol(&mut self, symbol: &str) {
        self.library.symbol(symbol).into_iter().for_each(|file| self.need(file));
    }

    fn refuse(&mut self, node: impl Ranged, message: impl Into<String>) {
        self.refusal.get_or_insert_with(|| Refusal { range: node.range(), message: message.into() });
    }

    /// Fills a template, in which `%` is the next of `parts` and `$name` is the helper of that name.
    fn fill(&mut self, node: impl Ranged, template: &str, parts: impl IntoIterator<Item = Text>) -> Text {
        let (origin, mut parts, mut text, mut rest) = (node.range(), parts.into_iter(), Text::default(), template);
        while let Some(at) = rest.find(['%', '$']) {
            text.push_made(origin, &rest[..at]);
            let is_part = rest[at..].starts_with('%');
            rest = &rest[at + 1..];
            if is_part {
                text.append(parts.next().unwrap_or_default());
            } else {
                let symbol = rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap_or_default();
                if let Some(file) = self.library.symbol(symbol) {
                    self.need(file);
                    self.output.symbols.insert(symbol.to_owned(), file);
                }
                text.push_made(origin, PREFIX);
            }
        }
        text.push_made(origin, rest);
        text
    }

    /// Like `fill`, for text that changes the program even if it uses no helper.
    fn replace(&mut self, node: impl Ranged, template: &str, parts: impl IntoIterator<Item = Text>) -> Text {
        self.output.changed = true;
        self.fill(node, template, parts)
    }

    fn emit(&mut self, text: Text) {
        self.output.text.push_made(TextRange::default(), &" ".repeat(self.indent));
        self.output.text.append(text);
        self.output.text.push_made(TextRange::default(), "\n");
    }

    fn line(&mut self, node: impl Ranged, template: &str, parts: impl IntoIterator<Item = Text>) {
        let text = self.fill(node, template, parts);
        self.emit(text);
    }

    /// Prints a header line, and whatever `body` prints beneath it.
    fn suite(
        &mut self,
        node: impl Ranged,
        header: &str,
        parts: impl IntoIterator<Item = Text>,
        body: impl FnOnce(&mut Self),
    ) {
        let range = node.range();
        // An error in generated code should show the statement's first line, not all of its body.
        let first_line = self.input.source[range].lines().next().unwrap_or_default();
        self.line(TextRange::at(range.start(), ruff_text_size::TextSize::of(first_line)), header, parts);
        self.indent += 1;
        let before = self.printed();
        body(self);
        if self.printed() == before {
            self.line(range, "pass", []);
        }
        self.indent -= 1;
    }

    fn printed(&self) -> usize {
        self.output.text.pieces.len()
    }

    fn scope(&mut self) -> &mut Scope<'a> {
        self.scopes.last_mut().expect("the module's scope is never popped")
    }

    fn within<T>(&mut self, scope: Scope<'a>, body: impl FnOnce(&mut Self) -> T) -> T {
        self.scopes.push(scope);
        let result = body(self);
        self.scopes.pop();
        result
    }

    /// A new hidden variable of the current scope.
    fn temporary(&mut self) -> String {
        self.output.changed = true;
        self.temporary_count += 1;
        let name = format!("{PREFIX}{}", self.temporary_count);
        self.scope().temporaries.push(name.clone());
        name
    }

    /// Evaluates `value` now, and gives the variable that holds it.
    fn stash(&mut self, value: &'a Expr) -> String {
        let (text, name) = (self.operand(value), self.temporary());
        self.line(value, &format!("{name} = %"), [text]);
        name
    }
}
