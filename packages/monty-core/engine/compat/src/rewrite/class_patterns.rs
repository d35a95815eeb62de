//! `match`, whose class patterns know neither subclasses nor properties.

use ruff_python_ast::{
    self as ast, Pattern,
    visitor::{self, Visitor},
};
use ruff_text_size::Ranged;

use super::{Rewriter, expressions::splice};
use crate::{knowledge::CLASSES, survey::last_name, text::Text};

#[derive(Default)]
struct ClassPatterns<'a> {
    /// Each with whether it is matched against the subject itself.
    found: Vec<(&'a ast::PatternMatchClass, bool)>,
    is_nested: bool,
}

impl<'a> Visitor<'a> for ClassPatterns<'a> {
    fn visit_pattern(&mut self, pattern: &'a Pattern) {
        let was_nested = self.is_nested;
        self.found.extend(pattern.as_match_class().map(|class| (class, !was_nested)));
        self.is_nested |= !matches!(pattern, Pattern::MatchOr(_) | Pattern::MatchAs(_));
        visitor::walk_pattern(self, pattern);
        self.is_nested = was_nested;
    }
}

impl<'a> Rewriter<'a, '_> {
    /// Prints a `match`, leaving the body of each case to `body`.
    pub(super) fn matching(
        &mut self,
        choice: &'a ast::StmtMatch,
        mut body: impl FnMut(&mut Self, usize, &'a ast::MatchCase),
    ) {
        let subject = if self.has(CLASSES) {
            Text::made(choice.subject.range(), self.stash(&choice.subject))
        } else {
            self.operand(&choice.subject)
        };
        let patterns: Vec<Text> = choice.cases.iter().map(|case| self.pattern(&case.pattern, &subject)).collect();
        self.suite(choice, "match %:", [subject], |this| {
            for (index, (case, pattern)) in choice.cases.iter().zip(patterns).enumerate() {
                let guard = case.guard.as_ref().map(|guard| this.condition(guard));
                let header = if guard.is_some() { "case (%) if %:" } else { "case (%):" };
                this.suite(case, header, [pattern].into_iter().chain(guard), |this| body(this, index, case));
            }
        });
    }

    /// Replaces each class by a variable that holds the subject's own class, if the subject is an instance of it.
    fn pattern(&mut self, pattern: &'a Pattern, subject: &Text) -> Text {
        let mut classes = ClassPatterns::default();
        classes.visit_pattern(pattern);
        let mut parts = Vec::new();
        for (class, is_outermost) in classes.found {
            if let Some(keyword) = class.arguments.keywords.iter().find(|it| self.input.knowledge.is_computed(&it.attr))
            {
                self.refuse(keyword, "a pattern cannot read a property; test it in the case's `if` instead");
            }
            if !self.has(CLASSES) {
                continue;
            }
            let (kind, variable) = (self.operand(&class.cls), self.temporary());
            if is_outermost {
                self.line(class, &format!("{variable} = $pattern_class(%, %)"), [kind, subject.clone()]);
            } else {
                self.line(
                    class,
                    &format!("{variable} = $nested_pattern_class(%, '{}')", last_name(&class.cls)),
                    [kind],
                );
            }
            parts.push((class.cls.range(), Text::made(class.cls.range(), variable)));
        }
        splice(pattern.range(), parts)
    }
}
