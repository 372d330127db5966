//! The tokens of plain JSON.

use std::ops::Range;

use super::GiveUp;

/// A place in the text. It is copied into lists, not lent to them, so that it can stay in registers.
#[derive(Clone, Copy)]
pub(super) struct Cursor<T> {
    pub(super) text: T,
    pub(super) at: usize,
}

impl<T: AsRef<[u8]>> Cursor<T> {
    #[inline(always)]
    fn byte(&self, at: usize) -> Option<u8> {
        self.text.as_ref().get(at).copied()
    }

    /// Skips white space, and shows the byte after it.
    #[inline(always)]
    pub(super) fn peek(&mut self) -> Option<u8> {
        loop {
            match self.byte(self.at)? {
                byte @ b'!'.. => return Some(byte),
                b' ' | b'\n' | b'\r' | b'\t' => self.at += 1,
                byte => return Some(byte),
            }
        }
    }

    #[inline(always)]
    pub(super) fn eat(&mut self, byte: u8) -> Result<(), GiveUp> {
        if self.peek() != Some(byte) {
            return Err(GiveUp);
        }
        self.at += 1;
        Ok(())
    }

    #[inline(always)]
    pub(super) fn word(&mut self, word: &str) -> Result<(), GiveUp> {
        if !self.text.as_ref()[self.at..].starts_with(word.as_bytes()) {
            return Err(GiveUp);
        }
        self.at += word.len();
        Ok(())
    }

    /// Reads digits. A fraction or an exponent after them is left for the next token to trip over.
    #[inline(always)]
    pub(super) fn digits(&mut self) -> Result<i64, GiveUp> {
        let rest = self.text.as_ref().get(self.at..).ok_or(GiveUp)?;
        let (value, len) = match rest.first_chunk().and_then(short_number) {
            Some(number) => number,
            None => any_number(rest).ok_or(GiveUp)?,
        };
        self.at += len;
        if rest.first() == Some(&b'0') && len > 1 { Err(GiveUp) } else { Ok(value) }
    }

    /// Reads the string that opens here, and gives the place of its contents.
    #[inline(always)]
    pub(super) fn string(&mut self) -> Result<Range<usize>, GiveUp> {
        let start = self.at + 1;
        let mut end = start;
        loop {
            match self.byte(end) {
                Some(b'"') => break,
                None | Some(b'\\' | ..b' ') => return Err(GiveUp),
                Some(_) => end += 1,
            }
        }
        self.at = end + 1;
        Ok(start..end)
    }

    /// Steps to the next item of a list or an object, or else past the `close` that ends it.
    #[inline(always)]
    pub(super) fn next_item(&mut self, close: u8, is_first: bool) -> Result<bool, GiveUp> {
        match self.peek() {
            Some(b',') if !is_first => self.at += 1,
            next if next == Some(close) => {
                self.at += 1;
                return Ok(false);
            }
            _ if is_first => {}
            _ => return Err(GiveUp),
        }
        Ok(true)
    }

    /// The place after the list or object that opens here, and that nests no deeper than `depth`.
    pub(super) fn end_of_items(mut self, close: u8, depth: u8) -> Result<usize, GiveUp>
    where
        T: Copy,
    {
        let (depth, mut is_first) = (depth.checked_sub(1).ok_or(GiveUp)?, true);
        self.at += 1;
        while self.next_item(close, std::mem::take(&mut is_first))? {
            if close == b'}' {
                self.peek().filter(|&byte| byte == b'"').ok_or(GiveUp)?;
                self.string()?;
                self.eat(b':')?;
            }
            match self.peek().ok_or(GiveUp)? {
                b'"' => _ = self.string()?,
                b'0'..=b'9' => _ = self.digits()?,
                b'[' => self.at = self.end_of_items(b']', depth)?,
                b'{' => self.at = self.end_of_items(b'}', depth)?,
                b't' => self.word("true")?,
                b'f' => self.word("false")?,
                b'n' => self.word("null")?,
                _ => _ = self.word("-").and_then(|()| self.digits())?,
            }
        }
        Ok(self.at)
    }
}

/// The value and length of the one to seven digits that `bytes` begin with, all read at once.
#[inline(always)]
fn short_number(bytes: &[u8; 8]) -> Option<(i64, usize)> {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    // A digit becomes its value, and any other byte something above 9, which shows in its top bit.
    let values = u64::from_le_bytes(*bytes) ^ (EACH_BYTE * 0x30);
    let non_digits = (values.wrapping_add(EACH_BYTE * 0x76) | values) & (EACH_BYTE * 0x80);
    let len = non_digits.trailing_zeros() as usize / 8;
    if !(1..8).contains(&len) {
        return None;
    }
    // Pad with leading zeros, then join neighbours: into twos, fours, and all eight.
    let ones = values << (64 - 8 * len);
    let twos = (ones.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    Some(((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64, len))
}

/// The same for any number of digits, if their value fits.
#[cold]
fn any_number(bytes: &[u8]) -> Option<(i64, usize)> {
    let len = bytes.iter().take_while(|byte| byte.is_ascii_digit()).count();
    Some((std::str::from_utf8(&bytes[..len]).ok()?.parse().ok()?, len))
}
