//! Reads a user's file as text, so that it can be changed and written back in its own encoding.

/// It is `None` unless [`encode`] would give the same `bytes` back.
pub fn decode(bytes: &[u8]) -> Option<String> {
    match bytes {
        [0xff, 0xfe, text @ ..] => String::from_utf16le(text).ok(),
        [0xfe, 0xff, text @ ..] => String::from_utf16be(text).ok(),
        text => String::from_utf8(text.to_vec()).ok(),
    }
}

/// `text` as UTF-16 if the `original` has that byte-order mark, and otherwise as UTF-8.
pub fn encode(text: String, original: &[u8]) -> Vec<u8> {
    let units = [0xfeff].into_iter().chain(text.encode_utf16());
    match original {
        [0xff, 0xfe, ..] => units.flat_map(u16::to_le_bytes).collect(),
        [0xfe, 0xff, ..] => units.flat_map(u16::to_be_bytes).collect(),
        _ => text.into_bytes(),
    }
}
