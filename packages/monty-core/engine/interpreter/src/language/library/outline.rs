//! Finds the statements of a library file by their indentation. Parsing every file would slow each process's start.

pub(super) struct Statement {
    /// With its decorators, and with any later `def`s of the same name, such as a property's setter.
    pub text: &'static str,
    /// From its first line after the decorators.
    head: &'static str,
}

fn leading_name(text: &str) -> &str {
    &text[..text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len())]
}

pub(super) fn quoted(text: &'static str) -> impl Iterator<Item = &'static str> {
    text.split('"').skip(1).step_by(2).filter(|part| !part.is_empty())
}

pub(super) fn statements(text: &'static str, indent: usize) -> Vec<Statement> {
    // Each is where a statement starts, and where its head does.
    let mut starts: Vec<(usize, usize)> = Vec::new();
    let (mut offset, mut in_string, mut decorated_from) = (0, false, None);
    for line in text.split_inclusive('\n') {
        let first = line.as_bytes().get(indent).filter(|_| line.bytes().take(indent).all(|byte| byte == b' '));
        match first {
            _ if in_string => {}
            Some(b'@') => decorated_from = decorated_from.or(Some(offset)),
            Some(first) if first.is_ascii_alphabetic() || *first == b'_' => {
                let (start, head) = (decorated_from.take().unwrap_or(offset), offset + indent);
                let name = defined_name(&text[head..]);
                if name.is_none() || starts.last().is_none_or(|(_, last)| defined_name(&text[*last..]) != name) {
                    starts.push((start, head));
                }
            }
            _ => {}
        }
        in_string ^= line.contains('"') && line.matches(r#"""""#).count() % 2 == 1;
        offset += line.len();
    }
    let ends = starts.iter().skip(1).map(|(start, _)| *start).chain([text.len()]);
    starts
        .iter()
        .zip(ends)
        .map(|((start, head), end)| Statement { text: &text[*start..end], head: &text[*head..end] })
        .collect()
}

fn defined_name(head: &str) -> Option<&str> {
    ["def ", "async def ", "class "].iter().find_map(|word| head.strip_prefix(word)).map(leading_name)
}

impl Statement {
    pub fn imported_from(&self) -> Option<&'static str> {
        self.head.strip_prefix("from ")?.split(' ').next()
    }

    /// Each name that it binds, with the name that an import takes it from.
    pub fn bound_names(&self) -> Vec<(&'static str, &'static str)> {
        if let Some(name) = defined_name(self.head) {
            return vec![(name, name)];
        }
        if self.head.starts_with("from ") || self.head.starts_with("import ") {
            let list = self.head.split_once("import ").map_or("", |(_, list)| list);
            let lines = list.lines().map(|line| line.split('#').next().unwrap_or(line));
            let aliases = lines.flat_map(|line| line.split(',')).map(|alias| alias.trim_matches([' ', '(', ')']));
            let names = aliases.filter(|alias| !alias.is_empty()).map(|it| it.split_once(" as ").unwrap_or((it, it)));
            return names.map(|(original, name)| (leading_name(name), original)).collect();
        }
        let (mut names, mut rest) = (Vec::new(), self.head);
        loop {
            let name = leading_name(rest);
            rest = &rest[name.len()..];
            if rest.starts_with(" = ") || rest.starts_with(": ") {
                names.push((name, name));
            }
            match rest.strip_prefix(" = ") {
                Some(value) => rest = value,
                None => return names,
            }
        }
    }

    /// If its first decorator is `mark`: that decorator's arguments, and the statement without it.
    pub fn after_mark(&self, mark: &str) -> Option<(&'static str, &'static str)> {
        let rest = self.text.strip_prefix(mark)?;
        let line_end = rest.find(')').and_then(|close| Some(close + rest[close..].find('\n')?))?;
        Some((&rest[..line_end], &rest[line_end + 1..]))
    }
}
