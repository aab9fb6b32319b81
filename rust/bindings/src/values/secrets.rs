//! Which names stand for secrets, and finding secrets in text. Nothing here knows of Python.

use std::borrow::Cow;
use std::ops::Range;

/// What is shown in a secret's place.
pub const MASK: &str = "***";

const ENDINGS: [&str; 10] = [
    "password",
    "passwd",
    "passphrase",
    "secret",
    "token",
    "authorization",
    "apikey",
    "accesskey",
    "secretkey",
    "privatekey",
];
/// These are secrets only in a URL's query.
const QUERY_NAMES: [&str; 2] = ["key", "sig"];
const QUERY_ENDINGS: [&str; 2] = ["signature", "credential"];

/// Case, `_` and `-` do not count, so `api_key`, `apiKey` and `X-Api-Key` are alike.
pub fn is_secret_name(name: &[u8]) -> bool {
    ENDINGS.iter().any(|ending| ends_in(name, ending))
}

fn ends_in(name: &[u8], ending: &str) -> bool {
    let mut letters = name.iter().rev().filter(|byte| !matches!(byte, b'_' | b'-')).map(u8::to_ascii_lowercase);
    ending.bytes().rev().all(|letter| letters.next() == Some(letter))
}

/// Masks the password in `scheme://user:password@host`, and the values in `password=x` and `"password": "x"`.
pub fn without_secrets(text: &[u8]) -> Cow<'_, [u8]> {
    let (mut masked, mut copied, mut at) = (Vec::new(), 0, 0);
    while let Some(offset) = text[at..].iter().position(|byte| matches!(byte, b':' | b'=')) {
        let sign = at + offset;
        at = sign + 1;
        let secret = match text[sign..] {
            [b':', b'/', b'/', ..] => password_in_url(text, sign + 3),
            [b':', ..] => value_of_key(text, sign),
            _ => assigned_value(text, sign),
        };
        if let Some(secret) = secret.filter(|secret| !secret.is_empty()) {
            masked.extend_from_slice(&text[copied..secret.start]);
            masked.extend_from_slice(MASK.as_bytes());
            (copied, at) = (secret.end, secret.end);
        }
    }
    if copied == 0 {
        return Cow::Borrowed(text);
    }
    masked.extend_from_slice(&text[copied..]);
    Cow::Owned(masked)
}

/// The index of the first byte from `start` on for which `stops` holds, or else the length.
fn until(text: &[u8], start: usize, stops: impl Fn(u8) -> bool) -> usize {
    text[start..].iter().position(|&byte| stops(byte)).map_or(text.len(), |offset| start + offset)
}

/// People leave `@`, `/` and `#` in passwords unescaped, so only a port rules one out.
fn password_in_url(text: &[u8], start: usize) -> Option<Range<usize>> {
    const LONGEST: usize = 4096;
    let text = &text[..text.len().min(start + LONGEST)];
    let colon = until(text, start, |byte| b":/?#['\"".contains(&byte) || byte.is_ascii_whitespace());
    if text.get(colon) != Some(&b':') {
        return None;
    }
    let text = &text[..until(text, colon, |byte| byte == b'"' || byte.is_ascii_whitespace())];
    let digits_end = until(text, colon + 1, |byte| !byte.is_ascii_digit());
    if digits_end > colon + 1 && text.get(digits_end).is_none_or(|byte| b"/?,'".contains(byte)) {
        return None;
    }
    let first_at = until(text, colon, |byte| byte == b'@');
    let host_end = until(text, first_at, |byte| b"/?'".contains(&byte));
    Some(colon + 1..text[..host_end].iter().rposition(|&byte| byte == b'@').filter(|&at| at > colon)?)
}

fn name_before(text: &[u8], end: usize) -> (Option<u8>, &[u8]) {
    let outside = text[..end].iter().rposition(|&byte| !(byte.is_ascii_alphanumeric() || b"_-".contains(&byte)));
    (outside.map(|at| text[at]), &text[outside.map_or(0, |at| at + 1)..end])
}

fn assigned_value(text: &[u8], sign: usize) -> Option<Range<usize>> {
    let (lead, name) = name_before(text, sign);
    let is_secret_in_query = || {
        QUERY_NAMES.iter().any(|each| name.eq_ignore_ascii_case(each.as_bytes()))
            || QUERY_ENDINGS.iter().any(|ending| ends_in(name, ending))
    };
    let is_secret = is_secret_name(name) || (matches!(lead, Some(b'?' | b'&')) && is_secret_in_query());
    if !is_secret || text.get(sign + 1) == Some(&b'=') {
        return None;
    }
    quoted(text, sign + 1).or_else(|| {
        let end = until(text, sign + 1, |byte| b"&;'\"".contains(&byte) || byte.is_ascii_whitespace());
        let kept = text[sign + 1..end].iter().rev().take_while(|byte| b",.)]}".contains(byte)).count();
        Some(sign + 1..end - kept)
    })
}

fn value_of_key(text: &[u8], colon: usize) -> Option<Range<usize>> {
    let quote = colon.checked_sub(1).filter(|&at| b"'\"".contains(&text[at]))?;
    is_secret_name(name_before(text, quote).1).then(|| quoted(text, until(text, colon + 1, |byte| byte != b' ')))?
}

/// What lies between the quotes, if a quoted string begins at `start`.
fn quoted(text: &[u8], start: usize) -> Option<Range<usize>> {
    let quote = *text.get(start).filter(|byte| b"'\"".contains(byte))?;
    let mut end = start + 1;
    while end < text.len() && text[end] != quote && text[end] != b'\n' {
        end += 1 + usize::from(text[end] == b'\\');
    }
    Some(start + 1..end.min(text.len()))
}
