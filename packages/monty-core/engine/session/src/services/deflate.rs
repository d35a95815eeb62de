//! Raw deflate streams. Their state is plain data in the session, so a half-read stream can be stored.

use miniz_oxide::{
    deflate::core::{CompressorOxide, TDEFLFlush, TDEFLStatus, compress_to_output, create_comp_flags_from_zip_params},
    inflate::{
        TINFLStatus,
        core::{DecompressorOxide, decompress, inflate_flags},
    },
};
use monty_types::MontyObject;

const WINDOW_BYTES: usize = 32 * 1024;
/// The most that one call writes. The library collects the pieces, where the limits on memory and time hold.
const MAX_PIECE_BYTES: usize = 256 * 1024;

pub fn adler32(data: &[u8], start: i64) -> Option<MontyObject> {
    Some(MontyObject::int(miniz_oxide::mz_adler32_oxide(start.try_into().ok()?, data).into()))
}

/// Whole blocks, which more can follow unless this `is_last`.
pub fn deflate(data: &[u8], level: i64, is_last: bool) -> Option<MontyObject> {
    let mut compressor =
        Box::new(CompressorOxide::new(create_comp_flags_from_zip_params(level.try_into().ok()?, -15, 0)));
    let (mut output, flush) = (Vec::new(), if is_last { TDEFLFlush::Finish } else { TDEFLFlush::Sync });
    let (status, _) = compress_to_output(&mut compressor, data, flush, |piece| {
        output.extend_from_slice(piece);
        true
    });
    matches!(status, TDEFLStatus::Okay | TDEFLStatus::Done).then(|| MontyObject::bytes(output))
}

/// Gives "done", "hungry", "full" or "broken", how much it read, what it wrote, and the next `state` and `window`.
pub fn inflate(state: &[u8], window: &[u8], data: &[u8], limit: i64) -> Option<MontyObject> {
    let mut decompressor: DecompressorOxide =
        if state.is_empty() { DecompressorOxide::new() } else { postcard::from_bytes(state).ok()? };
    let mut output = window.to_vec();
    output.resize(window.len() + usize::try_from(limit).map_or(MAX_PIECE_BYTES, |it| it.min(MAX_PIECE_BYTES)), 0);
    let flags = inflate_flags::TINFL_FLAG_HAS_MORE_INPUT | inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
    let (status, read, written) = decompress(&mut decompressor, data, &mut output, window.len(), flags);
    let end = window.len() + written;
    Some(MontyObject::tuple([
        MontyObject::string(match status {
            TINFLStatus::Done => "done",
            TINFLStatus::NeedsMoreInput => "hungry",
            TINFLStatus::HasMoreOutput => "full",
            _ => "broken",
        }),
        MontyObject::int(read.try_into().ok()?),
        MontyObject::bytes(&output[window.len()..end]),
        MontyObject::bytes(postcard::to_allocvec(&decompressor).ok()?),
        MontyObject::bytes(&output[end.saturating_sub(WINDOW_BYTES)..end]),
    ]))
}
