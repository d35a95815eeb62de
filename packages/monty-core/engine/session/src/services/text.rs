//! Between bytes and text that has one character for each byte.

/// A byte from 128 on takes its character from `upper_half`, or else is as in Latin-1.
pub fn widen(data: &[u8], upper_half: &str) -> String {
    let upper: Vec<_> = upper_half.chars().take(128).collect();
    let mapped = |byte: u8| upper.get(usize::from(byte.checked_sub(128)?)).copied();
    data.iter().map(|byte| mapped(*byte).unwrap_or(char::from(*byte))).collect()
}

pub fn narrow(text: &str) -> Option<Vec<u8>> {
    text.chars().map(|character| u8::try_from(character).ok()).collect()
}
