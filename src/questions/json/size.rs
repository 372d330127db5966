//! The `rows` and `cols` of a request.

use super::scalar::WholeNumber;
use crate::questions::Problem;
use crate::questions::limits::MAX_ITEMS;
use crate::solver::Size;

/// The length of a board's side, and the field that gave it.
#[derive(Clone, Copy)]
pub(crate) struct SideInput {
    pub(crate) length: i64,
    pub(crate) pointer: &'static str,
}

/// The size that a request asks for. Each of `rows` and `cols` defaults to the other, and both to 8.
#[derive(Clone, Copy)]
pub(crate) struct SizeInput {
    pub(crate) sides: [SideInput; 2],
    pub(crate) is_sent: bool,
}

impl SizeInput {
    pub(crate) fn new(
        rows: Option<WholeNumber>,
        cols: Option<WholeNumber>,
    ) -> Result<Self, Problem> {
        let rows = rows.map(|WholeNumber(length)| SideInput { length, pointer: "/rows" });
        let cols = cols.map(|WholeNumber(length)| SideInput { length, pointer: "/cols" });
        let usual = SideInput { length: Size::default().rows().into(), pointer: "/rows" };
        let sides = [rows.or(cols), cols.or(rows)].map(|side| side.unwrap_or(usual));
        if let Some(SideInput { length, pointer }) = sides.into_iter().find(|it| it.length < 1) {
            let detail = format!("Found {length}; a board's side is at least 1.");
            return Err(Problem::invalid(pointer, detail));
        }
        Ok(Self { sides, is_sent: rows.or(cols).is_some() })
    }

    /// The board that is asked for, if it is within the limit.
    pub(crate) fn size(self) -> Result<Size, Problem> {
        let [rows, cols] = self.sides.map(|side| side.length);
        let size = || Size::new(rows.try_into().ok()?, cols.try_into().ok()?);
        size().filter(|size| size.area() <= MAX_ITEMS).ok_or_else(|| {
            let detail =
                format!("A board of {rows} × {cols} is over the limit of {MAX_ITEMS} squares.");
            Problem::over_limit(self.longer().pointer, detail)
        })
    }

    /// The same, unless the request names no size.
    pub(crate) fn sent(self) -> Result<Option<Size>, Problem> {
        self.is_sent.then(|| self.size()).transpose()
    }

    pub(crate) fn longer(self) -> SideInput {
        let [rows, cols] = self.sides;
        if cols.length > rows.length { cols } else { rows }
    }

    /// The first side that was asked for and that `size` does not have.
    pub(crate) fn mismatch(self, size: Size) -> Option<SideInput> {
        let mut sides = self.sides.into_iter().zip([size.rows(), size.cols()]);
        let wrong = sides.find(|&(side, found)| self.is_sent && side.length != i64::from(found));
        wrong.map(|(side, _)| side)
    }
}
