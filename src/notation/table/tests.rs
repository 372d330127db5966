use proptest::prelude::*;
use proptest::sample::select;

use super::*;

const TOUR: [[i32; 4]; 3] = [[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]];

fn rows(text: &str) -> Vec<Vec<i32>> {
    let grid = table(text, 1000).unwrap_or_else(|refusal| panic!("{text}\n{refusal:?}"));
    grid.cells().chunks(grid.size().cols() as usize).map(<[i32]>::to_vec).collect()
}

#[test]
fn decorations_are_skipped() {
    for text in [
        "Tour 1 of the 3 x 4 board:\n\n1 4 7 10\n12 9 2 5\n3 6 11 8\nFound in 2 ms",
        "3 x 4\n=====\n01,04,07,10,\r\n12,09,02,05,\r\n03,06,11,08,\r\n",
        "[[ 1.  4.  7. 10.]\n [12.  9.  2.  5.]\n [ 3.  6. 11.  8.]]",
        "[ 1][ 4][ 7][10]\n[12][ 9][ 2][ 5]\n[ 3][ 6][11][ 8]",
        "┌──┬──┬──┬──┐\n│ 1│ 4│ 7│10│\n├──┼──┼──┼──┤\n│12│ 9│ 2│ 5│\n│ 3│ 6│11│ 8│\n└──┴──┴──┴──┘",
        "| 1| 4| 7|10|\n|--|--|--|--|\n|12| 9| 2| 5|\n|--|--|--|--|\n| 3| 6|11| 8|",
        "--  -  --  --\n 1  4   7  10\n12  9   2   5\n 3  6  11   8\n--  -  --  --",
        "| | a | b | c | d |\n| - | - | - | - | - |\n| 3 | 1 | 4 | 7 | 10 |\n| 2 | 12 | 9 | 2 | 5 |\n| 1 | 3 | 6 | 11 | 8 |",
        "   A B C D\n +---------+\n3 | 1 4 7 10 | 3\n2 | 12 9 2 5 | 2\n1 | 3 6 11 8 | 1\n   A B C D",
        "a b c d\n1 4 7 10 3\n12 9 2 5 2\n3 6 11 8 1",
        "     [,1] [,2] [,3] [,4]\n[1,] 1 4 7 10\n[2,] 12 9 2 5\n[3,] 3 6 11 8",
        ",0,1,2,3\n0,1,4,7,10\n1,12,9,2,5\n2,3,6,11,8",
        "  1 2 3 4\nA 1 4 7 10\nB 12 9 2 5\nC 3 6 11 8",
        "0: 1 4 7 10\n1: 12 9 2 5\n2: 3 6 11 8",
        "3 1 4 7 10\n2 12 9 2 5\n1 3 6 11 8",
        "0,1,2,3\n1,4,7,10\n12,9,2,5\n3,6,11,8",
        "1 2 3 4\n1 4 7 10\n12 9 2 5\n3 6 11 8\n-------\n1 2 3 4",
        "..  1 2 3 4\n3 1 4 7 10\n2 12 9 2 5\n1 3 6 11 8",
        "N = 4\nTour 1 of 16\nRow 0: 1 4 7 10\nRow 1: 12 9 2 5\nRow 2: 3 6 11 8",
        "|**a**|**b**|**c**|**d**|\n|-|-|-|-|\n|**1**|4|7|10|\n|12|9|2|5|\n|3|6|11|8|",
        "Board size: 3 4\n1 4 7 10\n12 9 2 5\n3 6 11 8\n- - Tour found - -",
        "\n   01 04 07 10\n12 09 02 05\n03 06 11 08   ",
        "\t\t1 4 7 10\n\t\t12 9 2 5\n\t\t3 6 11 8\t\t",
        "|   | 0 | 1 | 2 | 3 |\n| 0 | 1 | 4 | 7 | 10 |\n| 1 | 12 | 9 | 2 | 5 |\n| 2 | 3 | 6 | 11 | 8 |",
        "[\n ['1', '4', '7', '10'],\n ['12', '9', '2', '5'],\n ['3', '6', '11', '8']\n]",
        "1 4 7 [10]\n12 9 2 5\n3 6 11 8",
        "array([[ 1,  4,  7, 10],\n       [12,  9,  2,  5],\n       [ 3,  6, 11,  8]], dtype=int8)",
    ] {
        assert_eq!(rows(text), TOUR, "{text}");
    }
}

#[test]
fn wrong_answers_that_count_are_not_labels() {
    assert_eq!(rows("0 1 2\n3 4 5\n6 7 8"), [[0, 1, 2], [3, 4, 5], [6, 7, 8]]);
    assert_eq!(rows("1 4 7\n2 5 8\n3 6 9"), [[1, 4, 7], [2, 5, 8], [3, 6, 9]]);
}

#[test]
fn code_need_not_line_up() {
    assert_eq!(rows("x = [[0 3 6]\n     [5 8 1]]"), [[0, 3, 6], [5, 8, 1]]);
    assert_eq!(rows("(0, 0) is the start\n0, 3, 6\n   5, 8, 1"), [[0, 3, 6], [5, 8, 1]]);
}

#[test]
fn rows_of_blanks_are_kept() {
    for blank in [".", "-", "--", "_", "-1"] {
        let text = "? ? ?\n1 ? ?\n? ? 2\n? ? ?".replace('?', blank);
        assert_eq!(rows(&text), [[-1, -1, -1], [1, -1, -1], [-1, -1, 2], [-1, -1, -1]]);
    }
}

#[test]
fn a_rule_is_told_from_blanks_of_the_same_dashes_by_its_spacing() {
    assert_eq!(rows("| 1 | - |\n|-|-|\n| - | - |\n| - | 2 |"), [[1, -1], [-1, -1], [-1, 2]]);
    assert_eq!(rows("|1|-|\n|-|-|\n|-|2|"), [[1, -1], [-1, -1], [-1, 2]]);
}

#[test]
fn doubt_is_refused_by_line() {
    for (text, line) in [
        ("1 4 7 10\n12 9 2\n3 6 11 8", 2),
        ("1 4 7 end\n12 9 2 5\n3 6 11 8", 1),
        ("x 4 7 10\n12 9 2 5\n3 6 11 8", 1),
        ("# # # #\n12 9 2 5\n3 6 11 8", 1),
        ("xx xx xx xx\n12 9 2 5\n3 6 11 8", 1),
        ("1 4 7 10\n12 9 2 5\n3 6 11 *8", 3),
        ("1 4 7 10\n12 9 2 5\n3 6 11 8\n- - - -", 4),
        ("| 1| 4|--|\n|--|--|--|\n|--|--| 2|\n|--|--|--|\n| 3|--|--|", 2),
        ("1 4 7 10\nSecond tour\n3 6 11 8", 2),
        ("Tour: 1 4 7 10\n12 9 2 5\n3 6 11 8", 1),
        ("1 4 7 10\n12 9 2 5\n3 6 11 8 done", 3),
        ("1 4 7 10\n12 9 2 5\n3 6 11 8\n13 14 (stuck)", 4),
        ("1 4 7 10\n12 9 2 5\n3 6 11 8\n13 ?? 15", 4),
        ("r1 1 4 7 10\nr2 12 9 2 5", 1),
        ("1,4,7,\n,9,2,5\n3,6,8,", 2),
        ("3  0 . .\n2  . . .\n1  . . .", 1),
        ("1,,7,10\n12,9,,5", 1),
        ("| 1 |   | 7 |\n| 2 | 3 |   |", 1),
        ("[[0, 3, 6], [5, 8, 1]]", 1),
        ("a b c\n1 4 7 10\n12 9 2 5", 2),
        ("3 1 . .\n2 . . 2\n1 . . .", 1),
        ("   1   4   7\n       9   2   5\n   3   6  11", 3),
        ("Tour\n       1   4   7\n   9   2   5\n   3   6  11", 3),
        ("0,,,\n,,,\n,,,", 1),
        ("\t\t\t\n\t\t\t0\n\t\t\t", 2),
        ("|0| | |\n| | | |\n| | | |", 1),
        ("3: 1,4,7,10,,\n2: 12,9,2,5,,\n1: 3,6,11,8,,", 1),
        ("\x1b[32m1\x1b[0m 4 7 10\n12 9 2 5\n3 6 11 8", 1),
        ("1 (start) 4 7 10\n12 9 2 5\n3 6 11 8", 1),
        ("1 (start) 4 (next)\n12 9", 1),
        ("1 4 7 10\n12 9 2 5\n<3> <6> <11> 8", 3),
        ("1.0e+00 4.0e+00\n1.2e+01 9.0e+00", 1),
        ("[\n[\n0,\n3\n],\n[\n5,\n8\n]\n]", 4),
        ("[[ 1  4\n   7 10]\n [12  9\n   2  5]]", 2),
    ] {
        let Err(ParseError::Invalid(why)) = table(text, 1000) else { panic!("read:\n{text}") };
        assert!(why.starts_with(&format!("Line {line}: ")), "{text}\n{why}");
    }
}

proptest! {
    #![proptest_config(crate::notation::seeded(1000))]

    #[test]
    fn tables_round_trip(
        (height, cols) in (2..9_usize, 3..9_usize),
        steps in Just((1..=64).collect::<Vec<i32>>()).prop_shuffle(),
        gap in select(&[" ", "\t", ",", "; ", " | ", "│"]),
        parting in select(&["\n", "\r\n\r\n", "\n-------\n", "\n+--+--+\n"]),
        blank in select(&[".", "-", "--", "_"]),
        pad in 0..4_usize,
        labelled: bool,
    ) {
        let cells = steps.iter().map(|&step| if step % 7 == 0 { BLANK } else { step });
        let cells: Vec<_> = cells.take(height * cols).collect();
        prop_assume!(cells.chunks(cols).all(|row| row.iter().any(|&step| step > 0)));
        let mut lines = Vec::new();
        for (index, row) in cells.chunks(cols).enumerate() {
            let label = labelled.then(|| (height - index).to_string());
            let show = |&step| if step == BLANK { blank.to_owned() } else { format!("{step}") };
            let shown = label.into_iter().chain(row.iter().map(show));
            lines.push(shown.map(|cell| format!("{cell:>pad$}")).collect::<Vec<_>>().join(gap));
        }
        lines.extend(labelled.then(|| "a b c d e f g h"[..2 * cols - 1].to_owned()));
        let text = format!("My tour\n{}", lines.join(parting));
        prop_assert_eq!(table(&text, 64), Ok(Grid::new(cols, cells).unwrap()), "{}", text);
    }

    #[test]
    fn any_text_is_read_within_the_limit_or_refused_briefly(
        text in "[0-3ab .|,é\n\n-]{0,40}|([0-3] [0-3] [0-3]?\n){1,5}|\\PC{0,200}",
    ) {
        match table(&text, 6) {
            Ok(grid) => prop_assert!(grid.size().area() <= 6),
            Err(ParseError::Invalid(why) | ParseError::OverLimit(why)) => prop_assert!(why.len() < 500),
        }
    }
}
