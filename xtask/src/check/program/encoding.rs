//! Writes a changed text back in the encoding of the user's file.

/// `text` with the byte-order mark of the `original`, and in the encoding that this mark names.
pub fn encode(text: &str, original: &[u8]) -> Vec<u8> {
    let units = [0xfeff].into_iter().chain(text.encode_utf16());
    match original {
        [0xff, 0xfe, ..] => units.flat_map(u16::to_le_bytes).collect(),
        [0xfe, 0xff, ..] => units.flat_map(u16::to_be_bytes).collect(),
        [0xef, 0xbb, 0xbf, ..] => format!("\u{feff}{text}").into(),
        _ => text.into(),
    }
}
