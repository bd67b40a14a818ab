//! An experiment as the fragment of a URL: letters and digits only, since messengers eat anything else.
//!
//! `P`, a version digit, the payload's length in bytes (4 digits), then the payload: the document's JSON in zlib,
//! which carries a checksum, written as 11 digits for every 8 bytes. All digits are base 62.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::document::{Document, FormatError};
use crate::engine::limits::Limit;
use crate::engine::refusal::Refusal;

const MARK: char = 'P';
const VERSION: u128 = 1;
const LENGTH_DIGITS: usize = 4;
const BLOCK_BYTES: usize = 8;
const BLOCK_DIGITS: usize = 11;

/// Longer links fail in too many browsers and messengers; such an experiment travels as a file.
pub const MAX_LENGTH: usize = 32_000;

/// No table with more cells than this packs into a link, short of a blank one, so there is no need to try.
const MAX_CELLS: usize = 100_000;

/// `None` if the experiment is too big for a link.
pub fn encode(document: &Document) -> Option<String> {
    if document.table.rows.len() * (document.table.features.len() + 4) > MAX_CELLS {
        return None;
    }
    let fragment = pack(document.to_json().as_bytes());
    (fragment.len() <= MAX_LENGTH).then_some(fragment)
}

pub fn pack(json: &[u8]) -> String {
    let digits = |number: u64, width: usize| format!("{:0>width$}", base62::encode(number));
    let payload = compress_to_vec_zlib(json, 7);
    let mut fragment = format!("{MARK}{VERSION}{}", digits(payload.len() as u64, LENGTH_DIGITS));
    for bytes in payload.chunks(BLOCK_BYTES) {
        let mut block = [0; BLOCK_BYTES];
        block[..bytes.len()].copy_from_slice(bytes);
        fragment += &digits(u64::from_be_bytes(block), BLOCK_DIGITS);
    }
    fragment
}

/// Whether a fragment is meant as an experiment, whole or not.
pub fn is_link(fragment: &str) -> bool {
    fragment.strip_prefix(MARK).is_some_and(|rest| !rest.starts_with(|c: char| !c.is_ascii_digit()))
}

/// Whatever an LMS or a messenger has put after the link is ignored.
pub fn decode(fragment: &str) -> Result<Document, FormatError> {
    Document::from_json(&unpack(fragment)?)
}

pub fn unpack(fragment: &str) -> Result<Vec<u8>, FormatError> {
    let digits = fragment.strip_prefix(MARK).ok_or(FormatError::Damaged)?;
    let mut rest = digits.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
    let mut take = |width: usize| {
        let (number, after) = rest.split_at_checked(width).ok_or(FormatError::CutOff)?;
        rest = after;
        base62::decode(number).map_err(|_| FormatError::Damaged)
    };
    match take(1)? {
        VERSION => {}
        0 => return Err(FormatError::Damaged),
        _ => return Err(FormatError::Newer),
    }
    let length = take(LENGTH_DIGITS)? as usize;
    let mut payload: Vec<u8> = Vec::new();
    while payload.len() < length {
        payload.extend(u64::try_from(take(BLOCK_DIGITS)?).map_err(|_| FormatError::Damaged)?.to_be_bytes());
    }
    match decompress_to_vec_zlib_with_limit(&payload[..length], Limit::Bytes.most()) {
        Ok(json) => Ok(json),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Refusal::PastLimit(Limit::Bytes).into()),
        Err(_) => Err(FormatError::Damaged),
    }
}
