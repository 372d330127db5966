//! The `rows` and `cols` of a request.

use super::scalar::LenientInt;
use crate::api::limits::ITEMS;
use crate::api::problem::Problem;
use crate::notation::table::Sides;
use crate::solver::Size;

/// A side that was sent, and the pointer to it.
type Side = (i64, &'static str);

/// Whichever of `rows` and `cols` were sent.
#[derive(Clone, Copy)]
pub(crate) struct SizeInput([Option<Side>; 2]);

impl SizeInput {
    pub(crate) fn new(rows: Option<LenientInt>, cols: Option<LenientInt>) -> Result<Self, Problem> {
        let check = |side: Option<LenientInt>, pointer| match side {
            Some(LenientInt(side @ ..1)) => Err(Problem::invalid(
                pointer,
                format!("Found {side}; a board's side is at least 1."),
            )),
            side => Ok(side.map(|LenientInt(side)| (side, pointer))),
        };
        Ok(Self([check(rows, "/rows")?, check(cols, "/cols")?]))
    }

    pub(super) fn is_unsent(self) -> bool {
        self.0 == [None; 2]
    }

    /// Both sides. Each defaults to the other, and both to 8.
    pub(super) fn or_default(self) -> [Side; 2] {
        let [rows, cols] = self.0;
        [rows.or(cols), cols.or(rows)].map(|side| side.unwrap_or((8, "/rows")))
    }

    /// The board that is asked for, if it is within the limit.
    pub(crate) fn size(self) -> Result<Size, Problem> {
        let sides @ [(rows, _), (cols, _)] = self.or_default();
        let size = || Size::new(rows.try_into().ok()?, cols.try_into().ok()?);
        size().filter(|size| size.area() <= ITEMS).ok_or_else(|| {
            let detail =
                format!("A board of {rows} × {cols} is over the limit of {ITEMS} squares.");
            Problem::over_limit(sides[usize::from(cols > rows)].1, detail)
        })
    }

    /// The first side that was sent and that `size` does not have.
    pub(crate) fn mismatch(self, size: Size) -> Option<Side> {
        let mut both = self.0.into_iter().zip([size.rows(), size.cols()]);
        both.find_map(|(sent, found)| sent.filter(|&(side, _)| side != i64::from(found)))
    }
}

impl From<SizeInput> for Sides {
    fn from(SizeInput(sides): SizeInput) -> Self {
        let [rows, cols] = sides.map(|side| side.and_then(|(side, _)| side.try_into().ok()));
        Self { rows, cols }
    }
}
