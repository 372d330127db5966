//! What is written in a notation reads back as itself.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::seeded;
use crate::shown::read;
use boardcheck::notation::Transcript;
use boardcheck::picture::{self, Format};
use boardcheck::solver::reversi::{Board, Color};
use boardcheck::solver::{Size, knight};

fn join<T: ToString>(items: impl IntoIterator<Item = T>, gap: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(gap)
}

fn name((file, rank): (u8, u32)) -> String {
    format!("{}{rank}", char::from(b'a' + file))
}

fn numbered(words: &[String], style: &str) -> Vec<String> {
    let number = |(n, word): (u32, &String)| style.replace('#', &n.to_string()) + word;
    (1..).zip(words).map(number).collect()
}

fn files(cols: usize, gap: &str) -> String {
    join(('a'..='z').take(cols), gap)
}

/// Rows of step numbers from 0 or 1, in any order, and a few dots.
fn steps(
    rows: std::ops::Range<usize>,
    cols: std::ops::Range<usize>,
) -> BoxedStrategy<Vec<Vec<String>>> {
    let grid = |(rows, cols, first): (usize, usize, usize)| {
        let cell = |step: &usize| {
            if step % 17 == 11 { ".".to_owned() } else { step.to_string() }
        };
        let steps = Just(Vec::from_iter(first..first + rows * cols)).prop_shuffle();
        steps.prop_map(move |steps| {
            steps.chunks(cols).map(|row| row.iter().map(cell).collect()).collect()
        })
    };
    (rows, cols, 0..2_usize).prop_flat_map(grid).boxed()
}

fn shown_grid(rows: &[Vec<String>]) -> String {
    join(rows.iter().map(|row| row.join(" ")), " / ")
}

/// Rows of `B`, `W` and `.`.
fn discs(least: usize) -> impl Strategy<Value = Vec<String>> {
    let row = |cols| vec(select(&["B", "W", "."]), cols).prop_map(|cells| cells.concat());
    (least..=26_usize, least..=26_usize).prop_flat_map(move |(rows, cols)| vec(row(cols), rows))
}

fn spelt(row: &str, marks: [&str; 3], gap: &str) -> String {
    join(row.chars().map(|disc| marks["BW.".find(disc).unwrap()]), gap)
}

fn shown_board(rows: &[String]) -> String {
    rows.join("/") + if rows.len() == 1 { "/" } else { "" }
}

macro_rules! assert_reads {
    ($readers:expr, $text:expr, $expected:expr) => {
        for reader in $readers {
            prop_assert_eq!(read(&reader, &$text), Ok($expected.clone()), "{}:\n{}", reader, $text);
        }
    };
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn printed_tables(
        rows in steps(3..9, 3..9),
        gap in select(&[" ", "\t", ",", "; ", " | ", "│"]),
        parting in select(&["\n", "\r\n\r\n", "\n-------\n", "\n+--+--+\n"]),
        blank in select(&[".", "-", "--", "_", "None"]),
    ) {
        let table = join(rows.iter().map(|row| row.join(gap).replace('.', blank)), parting);
        assert_reads!(["grid", "tour"], format!("My tour\n{table}"), shown_grid(&rows));
    }

    #[test]
    fn labelled_tables(rows in steps(3..27, 3..27)) {
        let line = |(row, rank): (&Vec<String>, usize)| {
            format!("{rank:2}  {}\n", join(row.iter().map(|cell| format!("{cell:>3}")), " "))
        };
        let table = join(rows.iter().zip((1..=rows.len()).rev()).map(line), "");
        let text = format!("{table}      {}\n", files(rows[0].len(), "   "));
        assert_reads!(["grid", "tour"], text, shown_grid(&rows));
    }

    #[test]
    fn nested_and_flat_tables(
        rows in steps(3..9, 3..9),
        (open, close) in select(&[("[", "]"), ("{", "}"), ("(", ")"), ("vec![", "]"), ("[\n", ",\n]")]),
        gap in select(&[", ", " ", ",\n  "]),
    ) {
        let list = |items: String| format!("{open}{items}{close}");
        let nested = list(join(rows.iter().map(|row| list(row.join(gap).replace('.', "nil"))), gap));
        assert_reads!(["grid", "tour"], format!("tour = {nested};"), shown_grid(&rows));
        let sized = ["grid", "tour"].map(|it| format!("{it}:{},{}", rows.len(), rows[0].len()));
        assert_reads!(&sized, rows.concat().join(", "), shown_grid(&rows));
    }

    #[test]
    fn names(
        squares in vec((0..26_u8, 1..200_u32), 1..30),
        gap in select(&["", " ", "-", " -> ", " → ", ",\r\n", "', '"]),
        step in select(&["", " #. ", " Move #: "]),
    ) {
        let names: Vec<_> = squares.into_iter().map(name).collect();
        let text = numbered(&names, step).join(gap).to_uppercase();
        assert_reads!(["path", "rooks", "tour"], text, names.join(" "));
    }

    #[test]
    fn pairs(
        squares in vec((-1..99_i64, -1..99_i64), 1..30),
        (form, gap) in select(&[
            ("(R, C)", "->"), ("[R C]", "\n "), ("{R,C}", ", "), ("R C", "\n"), ("R,C", "\r\n"), ("P[x=R,y=C]", " "),
            ("{\"col\": C, \"row\": R}", ","),
        ]),
        step in select(&["", "Step #: "]),
    ) {
        let pair = |(row, col): &(i64, i64)| form.replace('R', &row.to_string()).replace('C', &col.to_string());
        let text = numbered(&Vec::from_iter(squares.iter().map(pair)), step).join(gap);
        let expected = join(squares.iter().map(|(row, col)| format!("{row},{col}")), " ");
        assert_reads!(["path", "rooks", "tour"], text, expected);
    }

    #[test]
    fn plain_boards(
        rows in discs(3),
        marks in select(&[["B", "W", "."], ["x", "o", "-"], ["●", "○", "·"]]),
        gap in select(&["", " ", "\t"]),
        parting in select(&["\n", "/", " \r\n\r\n  ", "\r"]),
    ) {
        let board: Board = shown_board(&rows).parse().unwrap();
        prop_assert_eq!(board.to_string().parse(), Ok(board));
        let text = join(rows.iter().map(|row| spelt(row, marks, gap)), parting);
        assert_reads!(["board"], text, shown_board(&rows));
    }

    #[test]
    fn diagrams(
        rows in discs(3),
        marks in select(&[["B", "W", "."], ["*", "O", "-"], ["⚫", "⚪", "·"]]),
        gap in select(&["", " ", " | "]),
        is_upside_down: bool,
        (ending, turn) in select(&[("", ""), ("White to move", " white"), ("X", " black")]),
    ) {
        let line = |(rank, row): (u32, &String)| format!("{rank:2} {}\n", spelt(row, marks, gap));
        let mut lines: Vec<_> = (1..).zip(&rows).map(line).collect();
        if is_upside_down {
            lines.reverse();
        }
        let text = format!("   {}\n{}{ending}", files(rows[0].len(), gap), lines.concat());
        assert_reads!(["board"], text, shown_board(&rows) + turn);
        assert_reads!(["position"], text, shown_board(&rows));
    }

    #[test]
    fn boards_by_a_legend(
        rows in discs(2),
        marks in select(&[["1", "-1", "0"], ["2", "1", "0"], ["O", "X", "_"], ["dark", "light", "none"]]),
        (before, gap, after) in select(&[("", " ", "\n"), ("[", ", ", "],\n"), ("", ",", "\r\n")]),
    ) {
        let text = join(rows.iter().map(|row| format!("{before}{}{after}", spelt(row, marks, gap))), "");
        let text = if before == "[" { format!("[{text}]") } else { text };
        let readers = ["board", "position"].map(|it| format!("{it}:{}", marks.join(",")));
        assert_reads!(&readers, text, shown_board(&rows));
    }

    #[test]
    fn pictures_of_boards(rows in discs(1), turn in prop::option::of(Just(Color::White))) {
        let board: Board = shown_board(&rows).parse().unwrap();
        let picture = picture::Reversi::new(&board).turn(turn).history(board.size().squares().take(9));
        let expected = shown_board(&rows) + turn.map_or("", |_| " white");
        assert_reads!(["board"], picture.draw(Format::Text).unwrap(), expected);
    }

    #[test]
    fn pictures_of_tours((rows, cols) in (3..24_u32, 3..24_u32), steps in 0..700_usize, closed: bool) {
        let board = knight::Board::new(Size::new(rows, cols).unwrap());
        let picture = picture::Knight::new(&board).path(board.size().squares().take(steps));
        let picture = picture.closed(closed);
        let cell = |step: usize| if step < steps { step.to_string() } else { ".".to_owned() };
        let cells: Vec<_> = (0..board.size().area()).map(cell).collect();
        let expected = join(cells.chunks(cols as usize).map(|row| row.join(" ")), " / ");
        assert_reads!(["grid", "tour"], picture.draw(Format::Text).unwrap(), expected);
    }

    #[test]
    fn transcripts(
        turns in vec(prop::option::weighted(0.8, (0..26_u8, 1..27_u32)), 1..30),
        pass in select(&["pass", "PA", "ps", "--"]),
        gap in select(&["", " ", ", ", " {a1!} ", " --> ", "?! ", " $2 ", " ; b2\r\n, "]),
        step in select(&["", " #. "]),
        tags in select(&["", "[Event \"b2 [final]\"]\n[Round \"3-1\" ]\n"]),
        score in select(&["34-30", "1/2-1/2", "½-½"]),
    ) {
        prop_assume!(turns.iter().any(Option::is_some));
        // After tags, dashes at the end are padding.
        prop_assume!(tags.is_empty() || pass != "--" || turns.last() != Some(&None));
        let words = |pass: &str| Vec::from_iter(turns.iter().map(|turn| turn.map_or(pass.to_owned(), name)));
        let text = format!("{tags}{} {score}", numbered(&words(pass), step).join(gap));
        let expected = format!("{} ({score})", words("pass").join(" "));
        assert_reads!(["game"], text, expected);

        let ggf = join(words("PA").iter().map(|word| format!("B[{word}/0.5/1]")), "");
        assert_reads!(["game"], format!("(;GM[Othello]RE[{score}]{ggf};)"), expected);

        let transcript: Transcript = text.parse().unwrap();
        prop_assert_eq!(transcript.to_string().parse(), Ok(transcript));
    }

    #[test]
    fn files_of_games(
        games in vec(select(&[
            ("[Event \"a\"]\n[Round \"1\"]\n\n1. f5 d6\n2. c3 *", "3,Event=a,Round=1"),
            ("[Event \"b\"]\n1. f5 what 1-0", "error,Event=b"),
            ("1 (;GM[Othello]B[f5]W[d6];)", "2,GM=Othello"),
            ("1. f5 d6\n2. c3 d3 34-30", "4"),
            ("f5d6c3", "3"),
        ]), 0..8),
        parting in select(&["\n", "\n\n", "\n% a comment\n"]),
        line_end in select(&["\n", "\r\n", "\r"]),
    ) {
        let (mut text, mut expected) = (String::new(), Vec::new());
        for (game, shown) in games {
            expected.push(format!("{}:{shown}", 1 + text.matches('\n').count()));
            text.extend([game, parting]);
        }
        assert_reads!(["file"], text.replace('\n', line_end), expected.join(" "));
    }
}
