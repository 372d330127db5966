//! The pictures, drawn through the library's public interface.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use boardcheck::picture::{Format, Knight, Reversi, Rooks};
use boardcheck::solver::reversi::{self, Color, Game};
use boardcheck::solver::rooks::{Position, Replay};
use boardcheck::solver::{Budget, Point, Size, Square, knight};

const RED: &str = "#d11a2a";

fn size(rows: u32, cols: u32) -> Size {
    Size::new(rows, cols).unwrap()
}

fn squares(pairs: &[(u32, u32)]) -> Vec<Square> {
    pairs.iter().map(|&(row, col)| Square::new(row, col)).collect()
}

/// The values of an attribute, wherever it stands.
fn attribute<'a>(svg: &'a str, name: &str) -> Vec<&'a str> {
    let start = format!(" {name}=\"");
    let values = svg.match_indices(&start).map(|(at, _)| &svg[at + start.len()..]);
    values.map(|rest| rest.split('"').next().unwrap()).collect()
}

#[test]
fn reversi_text_shows_the_position_and_says_the_rest_in_comments() {
    let mut game = Game::new(reversi::Board::opening(size(4, 4)).unwrap(), Color::Black);
    let played = game.play((0, 1)).unwrap();
    let picture = Reversi::new(game.board()).turn(Color::White).mark_move(played);
    let picture = picture.history([played.square()]).fault(Point::new(8, 3));
    let expected = "   a b c d
1  - X - .
2  . X X .
3  - X O .
4  . . . .
White to move
; Black (X) has 4, white (O) has 1. A dash is a legal move.
; Black on b1 flipped b2.
; Not legal: d9.
; 1.b1
";
    assert_eq!(picture.draw(Format::Text).unwrap(), expected);
}

#[test]
fn knight_text_counts_ranks_from_the_bottom() {
    let board = knight::Board::with_holes(size(3, 3), [(1, 1)]).unwrap();
    let picture = Knight::new(&board).path(squares(&[(0, 0), (1, 2)])).first_step(1);
    let expected = "3  1 . .\n2  . - 2\n1  . . .\n   a b c\nHoles: b2\n";
    assert_eq!(picture.draw(Format::Text).unwrap(), expected);
}

#[test]
fn each_format_has_a_largest_board() {
    for (format, side) in [(Format::Svg, 100), (Format::Text, 26)] {
        let draw = |rows, cols| Knight::new(&knight::Board::new(size(rows, cols))).draw(format);
        assert!(draw(side, side).is_ok());
        assert!(draw(1, side + 1).is_err());
        assert!(draw(side + 1, 1).unwrap_err().to_string().contains(&format!("{side} squares")));
    }
    let many = Position::new((0..70_000).map(|at| Square::new(at, at))).unwrap();
    assert!(Rooks::new(&many).draw(Format::Svg).is_err());
}

#[test]
fn files_are_numbered_where_letters_run_out() {
    let draw = |cols| Knight::new(&knight::Board::new(size(1, cols))).draw(Format::Svg).unwrap();
    assert!(draw(26).contains(">z<"));
    assert!(draw(27).contains(">27<") && !draw(27).contains(">a<"));
}

#[test]
fn a_fault_is_red_and_in_view_however_far_off_the_board() {
    let board = knight::Board::new(size(3, 3));
    let draw = |path: &[(i64, i64)]| {
        let fault = knight::check_path(&board, path.iter().copied(), knight::Rules::OPEN).fault;
        Knight::new(&board).path(squares(&[(0, 0)])).fault(fault).draw(Format::Svg).unwrap()
    };
    assert!(!draw(&[(0, 0)]).contains(RED));
    for point in [(1, 1), (0, 0), (-1, 2), (3, 3), (i64::MIN, i64::MAX), (i64::MAX, i64::MIN)] {
        let svg = draw(&[(0, 0), point]);
        assert!(svg.contains(RED));
        let view: Vec<i64> =
            attribute(&svg, "viewBox")[0].split(' ').map(|part| part.parse().unwrap()).collect();
        for (name, start, length) in [("cx", view[0], view[2]), ("cy", view[1], view[3])] {
            let is_in_view =
                |value: &str| (start..start + length).contains(&value.parse().unwrap());
            assert!(attribute(&svg, name).into_iter().all(is_in_view), "{point:?}");
        }
    }
}

#[test]
fn a_blocked_slide_is_red_and_names_what_is_in_the_way() {
    let position = Position::new(squares(&[(0, 0), (0, 1), (2, 2)])).unwrap();
    let fault = Replay::new(position.clone()).slide(0, (0, 2)).err();
    let picture = Rooks::new(&position).fault(fault);
    assert!(picture.draw(Format::Svg).unwrap().contains(RED));
    assert!(picture.draw(Format::Text).unwrap().ends_with("Slide 1 is blocked on b3.\n"));
}

#[test]
fn shared_lines_are_marked_before_a_plan_and_after_slides() {
    let position = Position::new(squares(&[(0, 0), (1, 0), (1, 1)])).unwrap();
    let picture = Rooks::new(&position);
    let text = "3  R . .\n2  R R . <\n1  . . .\n   a b c\n   ^\nRooks share the marked lines.\n";
    assert_eq!(picture.draw(Format::Text).unwrap(), text);
    let marks = |picture: Rooks| picture.draw(Format::Svg).unwrap().matches("#8a4fd6").count();
    assert_eq!(marks(picture.clone().plan(&position.plan())), 2);
    assert_eq!(marks(picture.slides([(0, Square::new(0, 2))])), 1);
}

#[test]
fn a_rook_may_end_where_another_began() {
    let position = Position::new(squares(&[(0, 0), (1, 0), (1, 1)])).unwrap();
    let picture = Rooks::new(&position).slides([(1, Square::new(2, 0)), (0, Square::new(1, 0))]);
    assert_eq!(picture.draw(Format::Svg).unwrap().matches(r##"z" fill="#fffdf8""##).count(), 2);
    assert!(picture.draw(Format::Text).unwrap().contains("2  R2  R  . <"));
}

#[test]
fn a_long_replay_shows_its_last_slides() {
    let position = Position::new(squares(&[(0, 0), (1, 0)])).unwrap();
    let to_and_fro = (1..=2_000_001).map(|slide| (0, Square::new(0, slide % 2)));
    let picture = Rooks::new(&position).slides(to_and_fro);
    assert!(picture.draw(Format::Svg).unwrap().len() < 100_000);
    let text = picture.draw(Format::Text).unwrap();
    assert_eq!(text.matches("->").count(), 200);
    assert!(text.contains("2000001.a2->b2") && text.contains("as after slide 1999801."));
    assert_eq!(text.split_whitespace().take(3).collect::<Vec<_>>(), ["2", "2000000", "R2000001"]);
}

#[test]
fn what_does_not_fit_the_board_is_left_out() {
    let far = Square::new(u32::MAX, 7);
    let (discs, board) =
        (reversi::Board::opening(size(2, 2)).unwrap(), knight::Board::new(size(2, 2)));
    let position = Position::new(squares(&[(0, 0)])).unwrap();
    for format in [Format::Svg, Format::Text] {
        let (reversi, knight) = (Reversi::new(&discs), Knight::new(&board));
        assert_eq!(reversi.draw(format), reversi.history([far]).suggest(far).draw(format));
        assert_eq!(knight.draw(format), knight.path([far]).start(far).draw(format));
        for slide in [(0, far), (1, Square::new(0, 0))] {
            let rooks = Rooks::new(&position);
            assert_eq!(rooks.draw(format), rooks.slides([slide]).draw(format));
        }
    }
}

#[test]
fn a_review_shows_the_record_and_names_the_move_that_lost() {
    let start = Game::new(reversi::Board::opening(size(4, 4)).unwrap(), Color::Black);
    let mut game = start.clone();
    let moves = "c4b4a3d4d3c1d1d2b1a1a4a2".as_bytes().chunks(2);
    let moves = moves.map(|name| Square::new((name[1] - b'1').into(), (name[0] - b'a').into()));
    let moves = Vec::from_iter(moves.map(|square| game.play(square).unwrap().square()));
    let review = reversi::review(&start, moves, &mut Budget::unlimited()).unwrap();
    let picture = Reversi::new(game.board()).review(&review);

    let text = picture.draw(Format::Text).unwrap();
    let notes = Vec::from_iter(text.lines().skip(6));
    let expected = [
        "; Black gave away 26 discs, white 26.",
        "; Black lost with move 3, a3; a4 was best.",
        "; Black gave away 26 discs with move 3, a3; a4 was best.",
        "; White gave away 24 discs with move 2, b4; d4 was best.",
        "; White gave away 2 discs with move 6, c1; d2 was best.",
    ];
    assert_eq!(notes, expected);

    let svg = picture.draw(Format::Svg).unwrap();
    let discs = svg.lines().filter(|line| line.contains(r#"r="16""#));
    let black_discs = discs.filter(|disc| disc.contains(r##"fill="#1f2328""##)).count();
    assert_eq!(black_discs, 2 + 5, "black passed twice, and ends with three discs");
    assert!(svg.contains(">proven<") && !svg.contains(">estimated<"));
    assert!(svg.contains(notes[1].trim_start_matches("; ")));
}
