//! The size of a board that is not sent.

use super::LenientInt;
use crate::api::limits::ITEMS;
use crate::api::problem::{Code, Problem};
use crate::solver::Size;

/// Checks whichever of `rows` and `cols` were sent, and gives each with its pointer.
fn sides(
    rows: Option<LenientInt>,
    cols: Option<LenientInt>,
) -> Result<[Option<(i64, &'static str)>; 2], Problem> {
    let check = |side: Option<LenientInt>, pointer| match side {
        Some(LenientInt(side @ ..1)) => {
            Err(Problem::invalid(pointer, format!("Found {side}; a board's side is at least 1.")))
        }
        side => Ok(side.map(|LenientInt(side)| (side, pointer))),
    };
    Ok([check(rows, "/rows")?, check(cols, "/cols")?])
}

/// The sides of a board, each with the pointer to where it came from. Each defaults to the other,
/// and both to 8.
pub(crate) fn sides_or_default(
    rows: Option<LenientInt>,
    cols: Option<LenientInt>,
) -> Result<[(i64, &'static str); 2], Problem> {
    let [rows, cols] = sides(rows, cols)?;
    Ok([rows.or(cols), cols.or(rows)].map(|side| side.unwrap_or((8, "/rows"))))
}

/// The board that `rows` and `cols` ask for, if it is within the limit.
pub(crate) fn board_size(
    rows: Option<LenientInt>,
    cols: Option<LenientInt>,
) -> Result<Size, Problem> {
    let sides @ [(rows, _), (cols, _)] = sides_or_default(rows, cols)?;
    let size = || Size::new(rows.try_into().ok()?, cols.try_into().ok()?);
    size().filter(|size| size.area() <= ITEMS).ok_or_else(|| {
        let detail = format!("A board of {rows} × {cols} is over the limit of {ITEMS} squares.");
        Problem::new(Code::LimitExceeded, detail).at(sides[usize::from(cols > rows)].1)
    })
}

/// The first of `rows` and `cols` that was sent and that `size` does not have: its value, and its
/// pointer.
pub(crate) fn mismatch(
    size: Size,
    rows: Option<LenientInt>,
    cols: Option<LenientInt>,
) -> Result<Option<(i64, &'static str)>, Problem> {
    let mut both = sides(rows, cols)?.into_iter().zip([size.rows(), size.cols()]);
    Ok(both.find_map(|(sent, found)| sent.filter(|&(side, _)| side != i64::from(found))))
}
