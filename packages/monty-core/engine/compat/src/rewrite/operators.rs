//! Operators whose special methods the engine does not call: ordering, truth and augmented assignment.

use ruff_python_ast::{self as ast, BoolOp, CmpOp, Expr, Operator};
use ruff_text_size::Ranged;

use super::Rewriter;
use crate::{
    knowledge::{DURATIONS, INPLACE, ORDER, TRUTH, ZONES},
    survey::last_name,
    text::Text,
};

fn ordering(operator: CmpOp) -> Option<&'static str> {
    match operator {
        CmpOp::Lt => Some("$less"),
        CmpOp::LtE => Some("$less_or_equal"),
        CmpOp::Gt => Some("$greater"),
        CmpOp::GtE => Some("$greater_or_equal"),
        _ => None,
    }
}

pub(super) fn is_integer(expression: &Expr) -> bool {
    match expression {
        Expr::NumberLiteral(number) => number.value.is_int(),
        Expr::UnaryOp(operation) => is_integer(&operation.operand),
        Expr::Call(call) => call.func.is_name_expr() && matches!(last_name(&call.func), "len" | "int" | "ord"),
        _ => false,
    }
}

/// Whether an expression plainly gives one of the engine's own numbers, strings or containers.
fn is_builtin_value(expression: &Expr) -> bool {
    match expression {
        Expr::BinOp(operation) => is_builtin_value(&operation.left) && is_builtin_value(&operation.right),
        Expr::Call(call) => {
            is_integer(expression) || matches!(last_name(&call.func), "float" | "total_seconds" | "isinstance")
        }
        Expr::UnaryOp(operation) => operation.op.is_not() || is_builtin_value(&operation.operand),
        _ => expression.is_literal_expr() || matches!(expression, Expr::FString(_) | Expr::Compare(_)),
    }
}

impl<'a> Rewriter<'a, '_> {
    pub(super) fn comparison(&mut self, compare: &'a ast::ExprCompare) -> Option<Text> {
        if !self.has(ORDER) || compare.operands.iter().all(is_builtin_value) {
            return None;
        }
        let helpers: Vec<&str> = compare.ops.iter().map(|operator| ordering(*operator)).collect::<Option<_>>()?;
        // In a chain, each link hands its right operand to the next, so that none is evaluated twice.
        let links: Vec<String> = helpers
            .iter()
            .enumerate()
            .map(|(index, helper)| {
                let left = if index == 0 { "%" } else { "$kept()" };
                if index + 1 < helpers.len() {
                    format!("$link({helper}, {left}, %)")
                } else {
                    format!("{helper}({left}, %)")
                }
            })
            .collect();
        let operands: Vec<Text> = compare.operands.iter().map(|operand| self.operand(operand)).collect();
        Some(self.fill(compare, &format!("({})", links.join(" and ")), operands))
    }

    /// A timedelta times or divided by a float, and arithmetic in a time zone.
    pub(super) fn scaling(&mut self, operation: &'a ast::ExprBinOp) -> Option<Text> {
        let helper = self.scaler(operation.op, &operation.left, &operation.right)?;
        let parts = [self.operand(&operation.left), self.operand(&operation.right)];
        Some(self.fill(operation, &format!("{helper}(%, %)"), parts))
    }

    fn scaler(&self, operator: Operator, left: &Expr, right: &Expr) -> Option<&'static str> {
        let is_no_number =
            |it: &Expr| is_integer(it) || matches!(it, Expr::StringLiteral(_) | Expr::FString(_) | Expr::List(_));
        if is_no_number(right) {
            return None;
        }
        let is_zoned = self.has(ZONES) && !is_builtin_value(left) && !is_builtin_value(right);
        match operator {
            Operator::Add if is_zoned => Some("$zoned_add"),
            Operator::Sub if is_zoned => Some("$zoned_subtract"),
            _ if !self.has(DURATIONS) => None,
            Operator::Mult if !(is_no_number(left) || is_builtin_value(left) && is_builtin_value(right)) => {
                Some("$multiply")
            }
            Operator::Div if !is_builtin_value(left) => Some("$divide"),
            _ => None,
        }
    }

    /// An expression of which only the truth matters.
    pub(super) fn test(&mut self, test: &'a Expr) -> Text {
        if !self.has(TRUTH) || is_builtin_value(test) {
            return self.expression(test);
        }
        if test.is_bool_op_expr() {
            return self.rebuild_with(test, Self::test);
        }
        let text = self.operand(test);
        self.fill(test, "$truth(%)", [text])
    }

    pub(super) fn short_circuit(&mut self, operation: &'a ast::ExprBoolOp) -> Option<Text> {
        let (last, others) = operation.values.split_last()?;
        if !self.has(TRUTH) || others.iter().all(is_builtin_value) {
            return None;
        }
        let step =
            if operation.op == BoolOp::Or { "$held() if $hold(%) else " } else { "$held() if not $hold(%) else " };
        let parts: Vec<Text> = others.iter().chain([last]).map(|value| self.operand(value)).collect();
        Some(self.fill(operation, &format!("({}%)", step.repeat(others.len())), parts))
    }

    pub(super) fn augmented(&mut self, assign: &'a ast::StmtAugAssign) {
        let scaler = self.scaler(assign.op, &assign.target, &assign.value);
        let is_native = !self.has(INPLACE) && scaler.is_none();
        let operator = Text::made(assign.range(), assign.op.as_str());
        if is_native && !self.is_computed_target(&assign.target) {
            let value = if assign.op.is_add() && assign.value.is_generator_expr() {
                self.drained(&assign.value)
            } else {
                self.expression(&assign.value)
            };
            let parts = [self.expression(&assign.target), operator, value];
            return self.line(assign, "% %= (%)", parts);
        }
        let at = assign.target.range();
        let (read, write) = match &*assign.target {
            Expr::Attribute(attribute) => {
                let (owner, name) = (self.stash(&attribute.value), self.mangled(&attribute.attr));
                if self.is_computed_target(&assign.target) {
                    (format!("$get({owner}, '{name}')"), format!("$set_attribute({owner}, '{name}', %)"))
                } else {
                    (format!("{owner}.{name}"), format!("{owner}.{name} = %"))
                }
            }
            Expr::Subscript(subscript) => {
                let (owner, index, key) =
                    (self.stash(&subscript.value), self.index(&subscript.slice), self.temporary());
                self.line(at, &format!("{key} = %"), [index]);
                (format!("{owner}[{key}]"), format!("{owner}[{key}] = %"))
            }
            target => (last_name(target).to_owned(), format!("{} = %", last_name(target))),
        };
        let parts = [self.fill(at, &read, []), self.operand(&assign.value)];
        let result = self.fill(
            assign,
            &format!("$in_place('{}', %, %, {})", assign.op.dunder().trim_matches('_'), scaler.unwrap_or("None")),
            parts,
        );
        self.line(assign, &write, [result]);
    }
}
