//! Finds the calls whose result must be awaitable, so that `await f()` also works when `f` is a plain function.

use ruff_python_ast::{
    Expr,
    visitor::{Visitor, walk_expr},
};
use ruff_text_size::Ranged;

const TAKE_AWAITABLES: [&str; 5] = ["gather", "create_task", "ensure_future", "wait_for", "shield"];

#[derive(Default)]
struct AwaitedCalls(Vec<(u32, u32)>);

impl AwaitedCalls {
    fn mark(&mut self, operand: &Expr) {
        match operand {
            Expr::Call(call) => self.0.push((call.start().into(), call.end().into())),
            Expr::If(choice) => [&choice.body, &choice.orelse].into_iter().for_each(|branch| self.mark(branch)),
            Expr::Starred(spread) => match &*spread.value {
                Expr::ListComp(list) => self.mark(&list.elt),
                Expr::Generator(generator) => self.mark(&generator.elt),
                Expr::List(list) => list.elts.iter().for_each(|item| self.mark(item)),
                _ => {}
            },
            _ => {}
        }
    }
}

impl Visitor<'_> for AwaitedCalls {
    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Await(wait) => self.mark(&wait.value),
            Expr::Call(call) => {
                let callee = match &*call.func {
                    Expr::Attribute(attribute) => attribute.attr.as_str(),
                    Expr::Name(name) => name.id.as_str(),
                    _ => "",
                };
                if TAKE_AWAITABLES.contains(&callee) {
                    call.arguments.args.iter().for_each(|argument| self.mark(argument));
                }
            }
            _ => {}
        }
        walk_expr(self, expression);
    }
}

/// Sorted byte ranges. The source must have compiled, which bounds how deep this recurses.
pub fn awaited_calls(source: &str) -> Vec<(u32, u32)> {
    let mut found = AwaitedCalls::default();
    if (source.contains("await") || source.contains("asyncio"))
        && let Ok(module) = ruff_python_parser::parse_module(source)
    {
        found.visit_body(module.suite());
    }
    found.0.sort_unstable();
    found.0
}
