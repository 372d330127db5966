//! The fields of a CSV record. Their quoting is left to `csv-core`.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

pub(super) const DELIMITERS: [char; 4] = ['\t', ',', ';', '|'];
/// The most fields that are looked at.
const MOST_FIELDS: usize = 1000;

thread_local! {
    /// A reader for each delimiter. Building one takes longer than reading a record.
    static READERS: RefCell<[Reader; 4]> =
        RefCell::new(DELIMITERS.map(|it| ReaderBuilder::new().delimiter(it as u8).build()));
}

pub(super) struct Field<'a> {
    /// As it stands in the text, with its quotes.
    pub(super) written: &'a str,
    pub(super) value: String,
}

pub(super) struct Record<'a> {
    pub(super) fields: Vec<Field<'a>>,
    /// Whether a line end closed it. One within quotes does not.
    pub(super) is_ended: bool,
}

/// The record that `text` begins with.
pub(super) fn record(text: &str, delimiter: char) -> Record<'_> {
    READERS.with_borrow_mut(|readers| {
        let reader = &mut readers[DELIMITERS.iter().position(|&it| it == delimiter).unwrap_or(0)];
        reader.reset();
        let mut output = vec![0; text.len() + 1];
        let (mut record, mut rest) = (Record { fields: Vec::new(), is_ended: false }, text);
        loop {
            let (result, read, length) = reader.read_field(rest.as_bytes(), &mut output);
            let has_more = !rest.is_empty() && matches!(result, ReadFieldResult::Field { .. });
            let written = &rest[..read - usize::from(has_more)];
            let value = String::from_utf8_lossy(&output[..length]).trim_ascii().into();
            record.fields.push(Field { written, value });
            record.is_ended = has_more && result == ReadFieldResult::Field { record_end: true };
            rest = &rest[read..];
            if !has_more || record.is_ended || record.fields.len() == MOST_FIELDS {
                return record;
            }
        }
    })
}
