//! The engine evaluates generator expressions, `map`, `zip` and their kin at once, into lists. That is kept where no
//! one can tell. Its native consumers, for their part, cannot wait for an iterator that calls the host.

use ruff_python_ast::{self as ast, Expr, helpers::any_over_expr};
use ruff_text_size::Ranged;

use super::{Rewriter, Scope, expressions::children, lists};
use crate::{
    bindings::Bindings,
    knowledge::{ITERATORS, MAPPINGS},
    survey::last_name,
    text::Text,
};

/// Whether an expression plainly gives a builtin container.
fn is_container(expression: &Expr) -> bool {
    match expression {
        Expr::Call(call) => matches!(
            last_name(&call.func),
            "range"
                | "sorted"
                | "list"
                | "tuple"
                | "set"
                | "dict"
                | "split"
                | "splitlines"
                | "findall"
                | "str"
                | "items"
                | "keys"
                | "values"
                | "most_common"
        ),
        Expr::Subscript(subscript) => subscript.slice.is_slice_expr(),
        Expr::Name(_) | Expr::Attribute(_) | Expr::If(_) | Expr::BoolOp(_) | Expr::Await(_) | Expr::Named(_) => false,
        _ => true,
    }
}

impl<'a> Rewriter<'a, '_> {
    /// An expression that a loop goes through.
    pub(super) fn iterable(&mut self, expression: &'a Expr) -> Text {
        // A loop may stop early, or change what the generator expression reads.
        let may_stay_eager = !expression.is_generator_expr();
        self.consumed = may_stay_eager.then(|| expression.range());
        self.plain_file = Some(expression.range());
        self.expression(expression)
    }

    /// An expression that native code will go through to the end.
    pub(super) fn drained(&mut self, expression: &'a Expr) -> Text {
        self.drained_by(expression, "$drain((%))")
    }

    /// Whether going through this may run Python code, which the engine's loops do not let call the host.
    pub(super) fn may_be_lazy(&self, expression: &Expr) -> bool {
        self.has(ITERATORS) && !is_container(expression)
    }

    pub(super) fn drained_by(&mut self, expression: &'a Expr, template: &str) -> Text {
        self.consumed = Some(expression.range());
        let text = self.expression(expression);
        if self.may_be_lazy(expression) { self.fill(expression, template, [text]) } else { text }
    }

    /// An expression that native code will take for a `dict` or for pairs.
    pub(super) fn as_dict(&mut self, expression: &'a Expr) -> Text {
        if self.has(MAPPINGS) && !is_container(expression) {
            let text = self.expression(expression);
            return self.fill(expression, "$as_dict((%))", [text]);
        }
        self.drained_by(expression, "$drain_iterator((%))")
    }

    pub(super) fn is_consumed(&self, node: impl Ranged) -> bool {
        self.consumed == Some(node.range())
    }

    /// Whether the engine's eager `zip` or `enumerate` would do for these arguments.
    pub(super) fn are_finite(&self, arguments: &[Expr]) -> bool {
        arguments.iter().all(|argument| {
            let is_endless =
                matches!(last_name(argument), "count" | "cycle" | "repeat" | "iter") && argument.is_call_expr();
            !is_endless && (is_container(argument) || !self.has(ITERATORS))
        })
    }

    /// Whether `any` or `all` over this could fail or do harm by going on after the answer is known.
    pub(super) fn must_stop_early(&self, generator: &'a ast::ExprGenerator) -> bool {
        let tests = generator.generators.iter().flat_map(|clause| &clause.ifs);
        generator.generators.iter().any(|clause| !self.are_finite(std::slice::from_ref(&clause.iter)))
            || tests.chain([&*generator.elt]).any(|part| {
                any_over_expr(part, |it| match it {
                    Expr::Call(call) => {
                        let name = last_name(&call.func);
                        !(name.starts_with("is")
                            || matches!(
                                name,
                                "len" | "abs" | "get" | "lower" | "upper" | "strip" | "startswith" | "endswith"
                            ))
                    }
                    Expr::BinOp(operation) => {
                        !matches!(operation.op, ast::Operator::Add | ast::Operator::Sub | ast::Operator::Mult)
                    }
                    _ => it.is_subscript_expr(),
                })
            })
    }

    /// Whether a generator expression awaits or sets an outer name. Neither can move into a lambda.
    pub(super) fn is_tied(&self, expression: &'a Expr, generator: &'a ast::ExprGenerator) -> bool {
        let first = generator.generators[0].iter.range();
        let mut deferred = children(expression).into_iter().filter(|part| part.range() != first);
        let is_async = generator.generators.iter().any(|clause| clause.is_async);
        is_async || deferred.any(|part| any_over_expr(part, |it| it.is_await_expr() || self.leaks(it, expression)))
    }

    /// `any` or `all` as a comprehension that evaluates nothing more once the answer is known.
    pub(super) fn quantifier_in_place(
        &mut self,
        call: &ast::ExprCall,
        generator: &'a ast::ExprGenerator,
        is_any: bool,
    ) -> Option<Text> {
        let [clause] = generator.generators.as_slice() else { return None };
        if clause.is_async || !self.are_finite(std::slice::from_ref(&clause.iter)) {
            return None;
        }
        let (found, iterable) = (self.temporary(), self.iterable(&clause.iter));
        let parts =
            self.within(Scope { bindings: Bindings::of_targets([&clause.target]), ..Scope::default() }, |this| {
                let tests: Vec<Text> =
                    clause.ifs.iter().map(|test| this.condition(test)).chain([Text::default()]).collect();
                [
                    this.operand(&clause.target),
                    iterable,
                    Text::join(clause.range(), tests, " if "),
                    this.condition(&generator.elt),
                ]
            });
        let (answer, decisive) = if is_any { ("not not", "") } else { ("not", "not") };
        let search = format!("[0 for % in (%) if not {found} if %({found} := {decisive} %)]");
        Some(self.fill(call, &format!("({answer} (({found} := False) or {search}))"), parts))
    }

    pub(super) fn generator_expression(&mut self, expression: &'a Expr, generator: &'a ast::ExprGenerator) -> Text {
        if self.is_consumed(generator) {
            return self.comprehension(expression, &generator.generators);
        }
        if self.is_tied(expression, generator) {
            self.refuse(generator, "a generator expression that awaits, or sets an outer name with `:=`, cannot be lazy; write a `for` loop");
        }
        if self.contained != Some(generator.range()) {
            self.output.learnt.add(ITERATORS);
        }
        self.lazy_clauses(generator, &generator.generators)
    }

    /// Whether this is a `:=` whose name is also read outside the generator expression.
    pub(super) fn leaks(&self, part: &Expr, generator: &Expr) -> bool {
        let Some(name) = part.as_named_expr().map(|named| last_name(&named.target)) else { return false };
        let count =
            |text: &str| text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| *word == name).count();
        let after = &self.input.source[generator.end().to_usize()..];
        count(&after.lines().take(3).collect::<Vec<_>>().join(" ")) > 0
    }

    /// Each clause becomes a function from one item to a list of none or one result, or of the next clause's iterator.
    fn lazy_clauses(&mut self, generator: &'a ast::ExprGenerator, clauses: &'a [ast::Comprehension]) -> Text {
        let Some((clause, rest)) = clauses.split_first() else { return self.operand(&generator.elt) };
        let iterable = self.iterable(&clause.iter);
        self.within(Scope { bindings: Bindings::of_targets([&clause.target]), ..Scope::default() }, |this| {
            let tests: Vec<Text> = clause.ifs.iter().map(|test| this.condition(test)).collect();
            let filter = if tests.is_empty() {
                Text::default()
            } else {
                this.fill(clause, " if %", [Text::join(clause.range(), tests, " if ")])
            };
            let parts = [iterable, this.lazy_clauses(generator, rest), this.operand(&clause.target), filter];
            let is_nested = if rest.is_empty() { "False" } else { "True" };
            this.fill(
                generator,
                &format!("($lazy((%), lambda __monty_item: [% for % in (__monty_item,)%], {is_nested}))"),
                parts,
            )
        })
    }

    /// Whether a loop over `enumerate(xs)` or its kin changes `xs`, which the engine's eager list would not show.
    pub(super) fn changes_own_source(&self, each: &'a ast::StmtFor) -> bool {
        let Some(call) = each.iter.as_call_expr() else { return false };
        let sources: Vec<&str> = call.arguments.args.iter().filter(|it| !it.is_call_expr()).map(last_name).collect();
        let is_source = |it: &Expr| !it.is_subscript_expr() && sources.contains(&last_name(it));
        ast::helpers::any_over_body(&each.body, |it| match it {
            Expr::Subscript(item) => !item.ctx.is_load() && is_source(&item.value),
            Expr::Attribute(method) => {
                lists("append extend insert pop remove clear", &method.attr) && is_source(&method.value)
            }
            _ => false,
        })
    }

    /// Notes a file that is bound to a name and never handed to code that might iterate it natively.
    pub(super) fn note_file(&mut self, target: &Expr, value: &Expr) {
        let escapes = target.as_name_expr().map(|name| self.input.survey.escapes.get(name.id.as_str()));
        if escapes.is_some_and(|count| count.is_none_or(|count| *count <= 0)) {
            self.plain_file = Some(value.range());
        }
    }
}
