//! What a finding is about, from the syntax tree at its range and from the inferred types. `Facts` in
//! `src/type-check/facts.ts` describes each field.

use std::collections::BTreeSet;

use ruff_db::diagnostic::Diagnostic;
use ruff_python_ast::{
    Alias, AnyNodeRef, Expr, ExprRef, Number, StmtImportFrom,
    find_node::covering_node,
    visitor::source_order::{SourceOrderVisitor, TraversalSignal, walk_node},
};
use ruff_text_size::{Ranged, TextRange};
use serde::Serialize;
use ty_python_semantic::{HasType, SemanticModel, types::Type};

use crate::{
    calls::{Callee, callee, faulty_call, is_unsure},
    expected::expected,
    operands::operands,
    shape::Shape,
};

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Facts {
    name: Option<String>,
    is_called: bool,
    module: Option<String>,
    member: Option<String>,
    imported: Option<String>,
    is_partly_there: bool,
    called_name: Option<String>,
    callee: Option<Callee>,
    is_callee_unsure: bool,
    found: Option<Shape>,
    expected: Option<Shape>,
    is_for_key: bool,
    is_unpacked: bool,
    is_fraction: bool,
    operator: Option<&'static str>,
    operands: Vec<Shape>,
    #[serde(flatten)]
    contents: Contents,
}

impl Facts {
    pub fn of(model: &SemanticModel, root: AnyNodeRef, diagnostic: &Diagnostic, range: TextRange) -> Self {
        // The tree around a syntax error is the parser's guess.
        if diagnostic.is_invalid_syntax() || !root.range().contains_range(range) {
            return Self::default();
        }
        let covering = covering_node(root, range);
        let path: Vec<_> = covering.ancestors().skip_while(is_piece).collect();
        if let Some(AnyNodeRef::ExprStringLiteral(quoted)) = path.first()
            && quoted.range() != range
            && let Some((annotation, inside)) = model.enter_string_annotation(quoted)
        {
            return Self::of(&inside, annotation.syntax().into(), diagnostic, range);
        }

        let rule = diagnostic.id().as_str();
        let operands = operands(model, diagnostic, &path).unwrap_or_default();
        let call = faulty_call(rule, &path);
        let mut facts = Self {
            callee: call.and_then(|call| callee(model, call)),
            is_callee_unsure: call.is_some_and(|call| is_unsure(model, call)),
            operands: operands.into_iter().map(|operand| Shape::of(model, operand)).collect(),
            ..Self::default()
        };
        facts.read_node(model, &path);
        if matches!(
            rule,
            "invalid-argument-type" | "invalid-assignment" | "invalid-parameter-default" | "invalid-return-type"
        ) {
            facts.read_value(model, rule, &path);
        }
        if let Some(&node) = path.first() {
            facts.called_name = node.as_expr_ref().and_then(leading_call);
            walk_node(&mut facts.contents, node);
        }
        facts
    }

    fn read_node(&mut self, model: &SemanticModel, path: &[AnyNodeRef]) {
        match path {
            [AnyNodeRef::ExprName(name), outer, ..] => {
                self.name = Some(name.id.to_string());
                // A call's arguments have a node of their own, so a name right under it is what it calls.
                self.is_called = matches!(outer, AnyNodeRef::ExprCall(_));
            }
            [AnyNodeRef::ExprAttribute(attribute), ..] => {
                self.member = Some(attribute.attr.to_string());
                let owner = attribute.value.inferred_type(model);
                if let Some(Type::ModuleLiteral(literal)) = owner {
                    self.module = Some(literal.module(model.db()).name(model.db()).to_string());
                }
                self.is_partly_there = matches!(owner, Some(Type::Union(_)))
                    && attribute.ctx.is_load()
                    && attribute.inferred_type(model).is_some_and(|member| !member.is_unknown());
            }
            [AnyNodeRef::ExprBinOp(binary), ..] => self.operator = Some(binary.op.as_str()),
            [AnyNodeRef::Alias(Alias { name, .. }), AnyNodeRef::StmtImportFrom(import), ..] => {
                self.module = Some(module_of(import));
                self.member = Some(name.to_string());
            }
            [AnyNodeRef::Alias(Alias { name, .. }), ..] => self.module = Some(name.to_string()),
            [AnyNodeRef::StmtImportFrom(import), ..] => {
                self.module = Some(module_of(import));
                self.imported = import.names.first().map(|alias| alias.name.to_string());
            }
            _ => {}
        }
    }

    fn read_value(&mut self, model: &SemanticModel, rule: &str, path: &[AnyNodeRef]) {
        // What a decorator is given has no expression, and so no type to ask for.
        if let [AnyNodeRef::Decorator(_), ..] = path {
            self.found = Some(Shape::of(model, Type::unknown()));
        }
        let Some(value) = refused_value(path) else { return };
        // A value of no known type fits everywhere, so it is not the value that is wrong.
        let found = value.inferred_type(model).filter(|found| !matches!(found, Type::Dynamic(_)));
        self.found = found.map(|found| Shape::of(model, found));
        self.is_fraction = is_fraction(value);
        if rule == "invalid-argument-type" {
            self.expected = expected(model, path).map(|expected| Shape::of(model, expected));
            self.is_for_key = matches!(path, [_, AnyNodeRef::ExprDict(_) | AnyNodeRef::Keyword(_), ..]);
            self.is_unpacked = match path[0] {
                AnyNodeRef::Keyword(keyword) => keyword.arg.is_none(),
                node => matches!(node, AnyNodeRef::ExprStarred(_)),
            };
        }
    }
}

/// Whether it is only a piece of a node, such as the text of a string, which can have the same range as the whole.
fn is_piece(node: &AnyNodeRef) -> bool {
    use AnyNodeRef::{BytesLiteral, FString, Identifier, StringLiteral, TString};
    matches!(node, Identifier(_) | StringLiteral(_) | BytesLiteral(_) | FString(_) | TString(_))
}

fn leading_call(expression: ExprRef) -> Option<String> {
    let inner: &Expr = match expression {
        ExprRef::Call(call) if let Expr::Name(name) = &*call.func => return Some(name.id.to_string()),
        ExprRef::Call(call) => &call.func,
        ExprRef::Attribute(attribute) => &attribute.value,
        ExprRef::Subscript(subscript) => &subscript.value,
        _ => return None,
    };
    leading_call(inner.into())
}

fn module_of(import: &StmtImportFrom) -> String {
    ".".repeat(import.level as usize) + import.module.as_deref().unwrap_or_default()
}

/// The value whose type is wrong. The checker points either at it, or at where it goes.
fn refused_value<'a>(path: &[AnyNodeRef<'a>]) -> Option<ExprRef<'a>> {
    let value: &Expr = match *path {
        [AnyNodeRef::Keyword(keyword), ..] => &keyword.value,
        [AnyNodeRef::ParameterWithDefault(parameter), ..] => parameter.default.as_deref()?,
        [AnyNodeRef::ExprStarred(starred), ..] => &starred.value,
        [AnyNodeRef::StmtAssign(assignment), ..]
        | [AnyNodeRef::ExprAttribute(_) | AnyNodeRef::ExprSubscript(_), AnyNodeRef::StmtAssign(assignment), ..] => {
            &assignment.value
        }
        [AnyNodeRef::StmtAnnAssign(assignment), ..] => assignment.value.as_deref()?,
        [AnyNodeRef::StmtAugAssign(update), ..] | [_, AnyNodeRef::StmtAugAssign(update), ..] => &update.value,
        [target, AnyNodeRef::StmtFor(each), ..] if target.range() == each.target.range() => &each.iter,
        // These are about a form: what follows `**`, a container's kind of key, and the number of targets.
        [_, AnyNodeRef::Keyword(keyword), ..] if keyword.arg.is_none() => return None,
        [_, AnyNodeRef::ExprSubscript(_), ..] => return None,
        [AnyNodeRef::ExprTuple(targets), ..] if targets.ctx.is_store() => return None,
        _ => return path.first()?.as_expr_ref(),
    };
    Some(value.into())
}

fn is_fraction(value: ExprRef) -> bool {
    match value {
        ExprRef::UnaryOp(signed) => is_fraction((&*signed.operand).into()),
        ExprRef::NumberLiteral(number) => matches!(number.value, Number::Float(value) if value.fract() != 0.0),
        _ => false,
    }
}

/// What is anywhere inside the finding's node.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Contents {
    functions_called: BTreeSet<String>,
    methods_called: BTreeSet<String>,
    indexes_variable: bool,
}

impl SourceOrderVisitor<'_> for Contents {
    fn enter_node(&mut self, node: AnyNodeRef) -> TraversalSignal {
        match node {
            AnyNodeRef::ExprCall(call) => {
                self.functions_called.extend(call.func.as_name_expr().map(|name| name.id.to_string()));
                self.methods_called.extend(call.func.as_attribute_expr().map(|method| method.attr.to_string()));
            }
            AnyNodeRef::ExprSubscript(subscript) => {
                self.indexes_variable |= matches!(*subscript.value, Expr::Name(_) | Expr::Attribute(_));
            }
            _ => {}
        }
        TraversalSignal::Traverse
    }
}
