//! Generated source that remembers where each part of it came from.

use ruff_text_size::TextRange;

#[derive(Debug, Clone)]
pub struct Piece {
    /// The source that this piece is a copy of, or stands for.
    pub origin: TextRange,
    /// `None` for a copy.
    pub made: Option<String>,
}

impl Piece {
    pub fn text<'a>(&'a self, source: &'a str) -> &'a str {
        self.made.as_deref().unwrap_or_else(|| &source[self.origin])
    }
}

#[derive(Debug, Clone, Default)]
pub struct Text {
    pub pieces: Vec<Piece>,
}

impl Text {
    pub fn copy(origin: TextRange) -> Self {
        Self { pieces: vec![Piece { origin, made: None }] }
    }

    pub fn made(origin: TextRange, text: impl Into<String>) -> Self {
        Self { pieces: vec![Piece { origin, made: Some(text.into()) }] }
    }

    /// A Python string literal that holds `value`.
    pub fn quoted(origin: TextRange, value: &str) -> Self {
        Self::made(origin, monty_types::StringRepr(value).to_string())
    }

    pub fn join(origin: TextRange, parts: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let mut text = Self::default();
        for (index, part) in parts.into_iter().enumerate() {
            if index > 0 {
                text.push_made(origin, separator);
            }
            text.append(part);
        }
        text
    }

    pub fn is_copy(&self) -> bool {
        self.pieces.iter().all(|piece| piece.made.is_none())
    }

    pub fn push_copy(&mut self, origin: TextRange) {
        match self.pieces.last_mut() {
            Some(last) if last.made.is_none() && last.origin.end() == origin.start() => {
                last.origin = last.origin.cover(origin)
            }
            _ if origin.is_empty() => {}
            _ => self.pieces.push(Piece { origin, made: None }),
        }
    }

    pub fn push_made(&mut self, origin: TextRange, text: &str) {
        match self.pieces.last_mut() {
            Some(Piece { origin: last, made: Some(made) }) if *last == origin => made.push_str(text),
            _ if text.is_empty() => {}
            _ => self.pieces.push(Piece { origin, made: Some(text.to_owned()) }),
        }
    }

    pub fn append(&mut self, other: Self) {
        for piece in other.pieces {
            match &piece.made {
                Some(made) => self.push_made(piece.origin, made),
                None => self.push_copy(piece.origin),
            }
        }
    }

    pub fn render(&self, source: &str) -> String {
        self.pieces.iter().map(|piece| piece.text(source)).collect()
    }
}

/// FNV-1a, which unlike the standard hasher is the same in every release and on every target.
pub fn fingerprint(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
