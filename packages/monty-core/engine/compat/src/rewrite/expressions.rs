//! Hands each expression to its pass, and copies the rest of it as it was written.

use ruff_python_ast::{self as ast, AnyNodeRef, Expr, visitor::source_order::SourceOrderVisitor};
use ruff_text_size::{Ranged, TextRange};

use super::{Rewriter, Scope};
use crate::{bindings::Bindings, knowledge, text::Text};

#[derive(Default)]
struct Children<'a>(Vec<&'a Expr>);

impl<'a> SourceOrderVisitor<'a> for Children<'a> {
    fn visit_expr(&mut self, expression: &'a Expr) {
        self.0.push(expression);
    }
}

/// The expressions directly inside a node, in source order.
pub(super) fn children<'a>(node: impl Into<AnyNodeRef<'a>>) -> Vec<&'a Expr> {
    let mut children = Children::default();
    node.into().visit_source_order(&mut children);
    children.0.sort_by_key(|child| child.start());
    children.0
}

/// The source of `range`, with each of `parts` put in place of the range that it names.
pub(super) fn splice(range: TextRange, parts: impl IntoIterator<Item = (TextRange, Text)>) -> Text {
    let (mut text, mut position) = (Text::default(), range.start());
    for (place, part) in parts {
        text.push_copy(TextRange::new(position, place.start()));
        text.append(part);
        position = place.end();
    }
    text.push_copy(TextRange::new(position, range.end()));
    text
}

impl<'a> Rewriter<'a, '_> {
    pub(super) fn expression(&mut self, expression: &'a Expr) -> Text {
        if self.is_bare() {
            return Text::copy(expression.range());
        }
        let replaced = match expression {
            Expr::Name(name) => self.name(expression, name),
            Expr::Attribute(attribute) => self.patched(expression, None).or_else(|| self.attribute(attribute, None)),
            Expr::Call(call) => Some(self.call(call)),
            Expr::Compare(compare) => self.comparison(compare),
            Expr::BinOp(operation) => self.scaling(operation),
            Expr::BoolOp(operation) => self.short_circuit(operation),
            Expr::UnaryOp(operation) if operation.op.is_not() => Some(self.testing(expression, &operation.operand)),
            Expr::If(choice) => Some(self.testing(expression, &choice.test)),
            Expr::Await(wait) => self.awaiting(wait),
            Expr::FString(string) => Some(self.f_string(string)),
            Expr::Generator(generator) => Some(self.generator_expression(expression, generator)),
            Expr::ListComp(ast::ExprListComp { generators, .. })
            | Expr::SetComp(ast::ExprSetComp { generators, .. }) => Some(self.comprehension(expression, generators)),
            Expr::DictComp(comprehension) => Some(self.comprehension(expression, &comprehension.generators)),
            Expr::Lambda(lambda) => Some(self.lambda(expression, lambda)),
            Expr::Starred(starred) if starred.ctx.is_load() => {
                Some(splice(starred.range(), [(starred.value.range(), self.drained(&starred.value))]))
            }
            Expr::Dict(dict) if self.has(knowledge::MAPPINGS) => Some(self.rebuild_with(expression, |this, child| {
                let is_unpacked =
                    dict.items.iter().any(|item| item.key.is_none() && item.value.range() == child.range());
                if is_unpacked { this.as_dict(child) } else { this.expression(child) }
            })),
            Expr::Subscript(subscript) => self.type_expression(subscript),
            Expr::Yield(_) | Expr::YieldFrom(_) => {
                self.refuse(
                    expression,
                    "`yield` is not supported here; make it a statement of its own, or `x = yield value`",
                );
                None
            }
            _ => None,
        };
        replaced.unwrap_or_else(|| self.rebuild(expression))
    }

    /// An expression that can be put anywhere in a template.
    pub(super) fn operand(&mut self, expression: &'a Expr) -> Text {
        let text = self.expression(expression);
        self.enclose(expression, text)
    }

    pub(super) fn enclose(&mut self, expression: &Expr, text: Text) -> Text {
        if matches!(expression, Expr::Name(_) | Expr::Starred(_)) { text } else { self.fill(expression, "(%)", [text]) }
    }

    pub(super) fn rebuild(&mut self, node: impl Into<AnyNodeRef<'a>>) -> Text {
        self.rebuild_with(node, Self::expression)
    }

    pub(super) fn rebuild_with(
        &mut self,
        node: impl Into<AnyNodeRef<'a>>,
        mut child: impl FnMut(&mut Self, &'a Expr) -> Text,
    ) -> Text {
        let node = node.into();
        splice(node.range(), children(node).into_iter().map(|it| (it.range(), child(self, it))))
    }

    /// Rebuilds a node, one of whose children is used for its truth.
    pub(super) fn testing(&mut self, node: impl Into<AnyNodeRef<'a>>, test: &Expr) -> Text {
        self.rebuild_with(
            node,
            |this, child| if child.range() == test.range() { this.test(child) } else { this.expression(child) },
        )
    }

    fn name(&mut self, expression: &'a Expr, name: &ast::ExprName) -> Option<Text> {
        let mangled = self.mangled(&name.id);
        if mangled != name.id.as_str() && self.scope().is_class {
            return Some(self.replace(name, &mangled, []));
        }
        if name.ctx.is_load() { self.patched(expression, None) } else { None }
    }

    fn lambda(&mut self, expression: &'a Expr, lambda: &'a ast::ExprLambda) -> Text {
        self.rebuild_with(expression, |this, child| match &lambda.parameters {
            Some(parameters) if child.range() == lambda.body.range() => {
                let scope = Scope { bindings: Bindings::default().with_parameters(parameters), ..Scope::default() };
                this.within(scope, |this| this.expression(child))
            }
            _ => this.expression(child),
        })
    }

    pub(super) fn comprehension(&mut self, expression: &'a Expr, clauses: &'a [ast::Comprehension]) -> Text {
        let mut first = Some(self.iterable(&clauses[0].iter));
        let scope =
            Scope { bindings: Bindings::of_targets(clauses.iter().map(|clause| &clause.target)), ..Scope::default() };
        self.within(scope, |this| {
            let mut parts = Vec::new();
            for child in children(expression) {
                let text = if let Some(clause) = clauses.iter().find(|clause| clause.iter.range() == child.range()) {
                    let iterable = first.take().unwrap_or_else(|| this.iterable(child));
                    if clause.is_async {
                        this.collected(clause, iterable, &mut parts)
                    } else if this.may_be_lazy(child) {
                        // The iterable moves into a clause of its own, in front of this one.
                        let before = this.fill(child, "for __monty_round in $rounds((%)) ", [iterable]);
                        parts.push((TextRange::empty(clause.start()), before));
                        Text::made(child.range(), "__monty_round()")
                    } else {
                        iterable
                    }
                } else if clauses.iter().flat_map(|clause| &clause.ifs).any(|test| test.range() == child.range()) {
                    this.test(child)
                } else {
                    this.expression(child)
                };
                parts.push((child.range(), text));
            }
            parts.sort_by_key(|(range, _)| range.start());
            splice(expression.range(), parts)
        })
    }

    /// `List[int]` or `Stack[int]` where it is evaluated: the subscript means nothing at run time.
    fn type_expression(&mut self, subscript: &'a ast::ExprSubscript) -> Option<Text> {
        let is_typing = self.resolve(&subscript.value).is_some_and(|path| {
            (path.starts_with("typing.") && !matches!(&path[7..], "Optional" | "Union"))
                || path.starts_with("collections.abc.")
        });
        if is_typing {
            let text = Text::quoted(subscript.range(), &self.input.source[subscript.range()]);
            if self.is(&subscript.value, "typing.Literal") {
                let values = self.expression(&subscript.slice);
                return Some(self.fill(subscript, "$typing__form(%, %)", [text, values]));
            }
            return Some(self.fill(subscript, "$typing__form(%)", [text]));
        }
        let definitions = self.input.survey.definitions.get(subscript.value.as_name_expr()?.id.as_str())?;
        let class = definitions.first()?.as_class_def_stmt()?;
        let is_generic = class.type_params.is_some() || class.bases().iter().any(Expr::is_subscript_expr);
        is_generic.then(|| self.replace(subscript, "%", [Text::copy(subscript.value.range())]))
    }
}
