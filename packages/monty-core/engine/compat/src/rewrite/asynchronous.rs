//! `async with`, `async for`, and `await` once there are tasks.

use ruff_python_ast as ast;
use ruff_text_size::{Ranged, TextRange, TextSize};

use super::Rewriter;
use crate::{knowledge::TASKS, text::Text};

/// The variables of a `with` that is spelt out as `try`.
pub(super) struct Context {
    manager: String,
    is_clean: String,
    is_async: bool,
}

impl<'a> Rewriter<'a, '_> {
    pub(super) fn awaiting(&mut self, wait: &'a ast::ExprAwait) -> Option<Text> {
        self.has(TASKS).then(|| {
            let value = self.operand(&wait.value);
            self.fill(wait, "await $asyncio__wait(%)", [value])
        })
    }

    pub(super) fn with(&mut self, with: &'a ast::StmtWith, items: &'a [ast::WithItem]) {
        let Some((item, rest)) = items.split_first() else { return self.block(&with.body) };
        if with.is_async || item.optional_vars.as_ref().is_some_and(|target| self.is_computed_target(target)) {
            let context = self.enter(item, with.is_async);
            return self.exit_after(item, &context, "", |this| this.with(with, rest));
        }
        if let Some(target) = &item.optional_vars {
            self.note_file(target, &item.context_expr);
        }
        let parts: Vec<Text> =
            [&item.context_expr].into_iter().chain(item.optional_vars.as_deref()).map(|it| self.operand(it)).collect();
        self.suite(with, if parts.len() == 2 { "with % as %:" } else { "with %:" }, parts, |this| {
            this.with(with, rest)
        });
    }

    pub(super) fn enter(&mut self, item: &'a ast::WithItem, is_async: bool) -> Context {
        let (manager, is_clean) = (self.stash(&item.context_expr), self.temporary());
        let template = if is_async { format!("await $async_enter({manager})") } else { format!("$enter({manager})") };
        let entered = self.fill(&item.context_expr, &template, []);
        match &item.optional_vars {
            Some(target) => self.assign(target, entered),
            None => self.emit(entered),
        }
        self.line(item, &format!("{is_clean} = True"), []);
        Context { manager, is_clean, is_async }
    }

    /// Prints `body` so that the context is left afterwards. `unless` adds to the test for a normal exit.
    pub(super) fn exit_after(
        &mut self,
        item: &ast::WithItem,
        context: &Context,
        unless: &str,
        body: impl FnOnce(&mut Self),
    ) {
        let Context { manager, is_clean, is_async } = context;
        let (leave, error) = (if *is_async { "await $async_leave" } else { "$leave" }, self.temporary());
        self.suite(item, "try:", [], body);
        self.suite(item, &format!("except $any_error as {error}:"), [], |this| {
            this.line(item, &format!("{is_clean} = False"), []);
            this.line(item, &format!("if not {leave}({manager}, {error}): raise"), []);
        });
        self.suite(item, "finally:", [], |this| {
            this.line(item, &format!("if {is_clean}{unless}: {leave}({manager}, None)"), [])
        });
    }

    pub(super) fn async_for(&mut self, each: &'a ast::StmtFor) {
        let started = self.start_iteration(each);
        self.as_while(each, started);
        self.otherwise(&each.orelse);
    }

    pub(super) fn as_while(&mut self, each: &'a ast::StmtFor, (advance, item): (Text, Text)) {
        self.suite(each, "while %:", [advance], |this| {
            this.assign(&each.target, item);
            this.block(&each.body);
        });
    }

    /// Starts a `for` that is spelt out as `while`. Gives the test that fetches the next item, and that item.
    pub(super) fn start_iteration(&mut self, each: &'a ast::StmtFor) -> (Text, Text) {
        let iterable = self.iterable(&each.iter);
        self.iterate(each, iterable)
    }

    pub(super) fn iterate(&mut self, each: &ast::StmtFor, iterable: Text) -> (Text, Text) {
        let (iterator, item) = (self.temporary(), self.temporary());
        let (start, next) = if each.is_async { ("$async_iter", "await $async_next") } else { ("$iterate", "$advance") };
        self.line(&*each.iter, &format!("{iterator} = {start}((%))"), [iterable]);
        let advance = self.fill(&*each.iter, &format!("({item} := {next}({iterator}, $END)) is not $END"), []);
        (advance, Text::made(each.target.range(), item))
    }

    /// An `async for` clause becomes a plain one over all the items. Adds the removal of the keyword to `parts`.
    pub(super) fn collected(
        &mut self,
        clause: &ast::Comprehension,
        iterable: Text,
        parts: &mut Vec<(TextRange, Text)>,
    ) -> Text {
        parts.push((TextRange::at(clause.start(), TextSize::of("async")), Text::default()));
        self.fill(&clause.iter, "(await $async_collect(%))", [iterable])
    }
}
