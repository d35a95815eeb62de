//! The `match` statement. Each subject waits in a nameless variable, so a failed test is a plain jump.

use std::collections::BTreeSet;

use ahash::AHashSet;
use ruff_python_ast::{self as ast, Pattern, Singleton, comparable::HashableExpr};
use ruff_text_size::Ranged;

use super::{Compiled, Compiler};
use crate::bytecode::{builder::JumpLabel, op::Opcode};

/// The name that this pattern itself binds, apart from those of its parts.
pub(super) fn captured_by(pattern: &Pattern) -> Option<&ast::Identifier> {
    match pattern {
        Pattern::MatchAs(it) => it.name.as_ref(),
        Pattern::MatchStar(it) => it.name.as_ref(),
        Pattern::MatchMapping(it) => it.rest.as_ref(),
        _ => None,
    }
}

#[derive(Default)]
struct Attempt<'a> {
    failures: Vec<JumpLabel>,
    names: BTreeSet<&'a str>,
}

impl<'a> Compiler<'a, '_> {
    pub(super) fn match_statement(&mut self, statement: &'a ast::StmtMatch) -> Compiled {
        self.expression(&statement.subject)?;
        self.hold(|compiler, subject| {
            let mut ends = Vec::new();
            for (index, case) in statement.cases.iter().enumerate() {
                if case.guard.is_none() && index + 1 < statement.cases.len() {
                    compiler.require_refutable(&case.pattern)?;
                }
                let mut attempt = Attempt::default();
                compiler.pattern(&case.pattern, subject, &mut attempt)?;
                if let Some(guard) = &case.guard {
                    attempt.failures.extend(compiler.jump_if(guard, false)?);
                }
                compiler.statements(&case.body)?;
                ends.push(compiler.frame.code.emit_jump(Opcode::Jump)?);
                compiler.land(attempt.failures)?;
            }
            compiler.land(ends)
        })
    }

    fn require_refutable(&mut self, pattern: &Pattern) -> Compiled {
        self.locate(pattern);
        match pattern {
            Pattern::MatchAs(ast::PatternMatchAs { pattern: Some(inner), .. }) => self.require_refutable(inner),
            Pattern::MatchAs(ast::PatternMatchAs { name: Some(name), .. }) => {
                Err(self.error(format!("name capture '{name}' makes remaining patterns unreachable")))
            }
            Pattern::MatchAs(_) => Err(self.error("wildcard makes remaining patterns unreachable")),
            Pattern::MatchOr(it) => it.patterns.iter().try_for_each(|choice| self.require_refutable(choice)),
            _ => Ok(()),
        }
    }

    fn pattern(&mut self, pattern: &'a Pattern, subject: u16, attempt: &mut Attempt<'a>) -> Compiled {
        self.locate(pattern);
        match pattern {
            Pattern::MatchAs(ast::PatternMatchAs { pattern: Some(inner), .. }) => {
                self.pattern(inner, subject, attempt)?
            }
            Pattern::MatchAs(_) | Pattern::MatchStar(_) => {}
            Pattern::MatchOr(it) => self.alternatives(&it.patterns, subject, attempt)?,
            _ => {
                self.frame.code.emit_load_local(subject)?;
                return self.test(pattern, attempt);
            }
        }
        if let Some(name) = captured_by(pattern) {
            self.frame.code.emit_load_local(subject)?;
            self.capture(name, attempt)?;
        }
        Ok(())
    }

    fn note_capture(&self, name: &'a str, attempt: &mut Attempt<'a>) -> Compiled {
        if attempt.names.insert(name) {
            Ok(())
        } else {
            Err(self.error(format!("multiple assignments to name '{name}' in pattern")))
        }
    }

    fn capture(&mut self, name: &'a str, attempt: &mut Attempt<'a>) -> Compiled {
        self.note_capture(name, attempt)?;
        self.store_name(name)
    }

    fn alternatives(&mut self, choices: &'a [Pattern], subject: u16, attempt: &mut Attempt<'a>) -> Compiled {
        let (mut successes, mut names) = (Vec::new(), None);
        for (index, choice) in choices.iter().enumerate() {
            let mut own = Attempt::default();
            self.pattern(choice, subject, &mut own)?;
            if *names.get_or_insert_with(|| own.names.clone()) != own.names {
                return Err(self.error("alternative patterns bind different names"));
            }
            if index + 1 == choices.len() {
                attempt.failures.extend(own.failures);
            } else {
                self.require_refutable(choice)?;
                successes.push(self.frame.code.emit_jump(Opcode::Jump)?);
                self.land(own.failures)?;
            }
        }
        self.land(successes)?;
        names.into_iter().flatten().try_for_each(|name| self.note_capture(name, attempt))
    }

    /// The subject is on the stack. A pattern with parts gets their subjects as a sequence, or `None` if it fails.
    fn test(&mut self, pattern: &'a Pattern, attempt: &mut Attempt<'a>) -> Compiled {
        let (key, parts): (_, Vec<&Pattern>) = match pattern {
            Pattern::MatchValue(it) => {
                self.expression(&it.value)?;
                return self.fail_unless(Opcode::CompareEq, attempt);
            }
            Pattern::MatchSingleton(it) => {
                self.emit(match it.value {
                    Singleton::None => Opcode::LoadNone,
                    Singleton::True => Opcode::LoadTrue,
                    Singleton::False => Opcode::LoadFalse,
                })?;
                return self.fail_unless(Opcode::CompareIs, attempt);
            }
            Pattern::MatchSequence(it) => {
                let mut stars = it.patterns.iter().enumerate().filter(|(_, part)| part.is_match_star());
                self.load_count(it.patterns.len())?;
                match (stars.next(), stars.next()) {
                    (None, _) => self.emit(Opcode::LoadNone)?,
                    (Some((index, _)), None) => self.load_count(index)?,
                    _ => return Err(self.error("multiple starred names in sequence pattern")),
                }
                self.locate(pattern);
                self.call_definition("core.patterns.match_sequence", 3)?;
                return self.parts(pattern, &it.patterns.iter().collect::<Vec<_>>(), attempt);
            }
            Pattern::MatchMapping(it) => {
                let mut seen = AHashSet::new();
                if let Some(key) =
                    it.keys.iter().find(|key| !key.is_attribute_expr() && !seen.insert(HashableExpr::from(*key)))
                {
                    return Err(self
                        .error(format!("mapping pattern checks duplicate key ({})", &self.source.text[key.range()])));
                }
                self.tuple(&it.keys)?;
                self.emit(if it.rest.is_some() { Opcode::LoadTrue } else { Opcode::LoadFalse })?;
                (("core.patterns.match_mapping", 3), it.patterns.iter().collect())
            }
            Pattern::MatchClass(it) => {
                let ast::PatternArguments { patterns, keywords, .. } = &it.arguments;
                let mut seen = AHashSet::new();
                if let Some(keyword) = keywords.iter().find(|keyword| !seen.insert(keyword.attr.as_str())) {
                    return Err(self.error(format!("attribute name repeated in class pattern: {}", keyword.attr)));
                }
                self.expression(&it.cls)?;
                self.load_count(patterns.len())?;
                keywords.iter().try_for_each(|keyword| self.load_text(&keyword.attr))?;
                self.build(Opcode::BuildTuple, keywords.len())?;
                (
                    ("core.patterns.match_class", 4),
                    patterns.iter().chain(keywords.iter().map(|it| &it.pattern)).collect(),
                )
            }
            _ => unreachable!("the other patterns test nothing themselves"),
        };
        self.locate(pattern);
        self.call_definition(key.0, key.1)?;
        self.parts(pattern, &parts, attempt)
    }

    fn fail_unless(&mut self, comparison: Opcode, attempt: &mut Attempt<'a>) -> Compiled {
        self.emit(comparison)?;
        attempt.failures.push(self.frame.code.emit_jump(Opcode::JumpIfFalse)?);
        Ok(())
    }

    fn parts(&mut self, whole: &'a Pattern, parts: &[&'a Pattern], attempt: &mut Attempt<'a>) -> Compiled {
        self.hold(|compiler, values| {
            let load = |compiler: &mut Self, index: usize| {
                compiler.frame.code.emit_load_local(values)?;
                compiler.load_count(index)?;
                compiler.emit(Opcode::BinarySubscr)
            };
            compiler.frame.code.emit_load_local(values)?;
            compiler.emit(Opcode::LoadNone)?;
            compiler.fail_unless(Opcode::CompareIsNot, attempt)?;
            for (index, part) in parts.iter().enumerate() {
                load(compiler, index)?;
                compiler.hold(|compiler, subject| compiler.pattern(part, subject, attempt))?;
            }
            if let Some(rest) = captured_by(whole) {
                load(compiler, parts.len())?;
                compiler.capture(rest, attempt)?;
            }
            Ok(())
        })
    }
}
