//! The board as SVG.

use tictactoe_game::{Import, Picture};

fn picture(text: &str) -> String {
    Picture::of(&Import::read(text, None).unwrap()).to_string()
}

/// How far down each `<text>` that says `wanted` is.
fn heights(svg: &str, wanted: &str) -> Vec<i32> {
    let height = |element: &str| {
        let (attributes, rest) = element.split_once('>')?;
        let y = attributes.split_once(" y=\"")?.1.split('"').next()?;
        (rest.split('<').next()?.trim() == wanted).then(|| y.parse().unwrap())
    };
    svg.split("<text").skip(1).filter_map(height).collect()
}

#[test]
fn each_move_has_its_number_and_a_mark_that_was_set_up_has_none() {
    // Each number is a row's too.
    let counts = |text: &str| ["1", "2", "3"].map(|number| heights(&picture(text), number).len());
    assert_eq!(counts("gomoku:h8,i9"), [2, 2, 1]);
    assert_eq!(counts("gomoku/h8,i9//o:a1"), [2, 1, 1]);
    assert_eq!(counts("3x3:a1,b2,c3"), [2, 2, 2]);
}

#[test]
fn a_record_is_drawn_the_way_up_that_its_source_draws_it() {
    let is_counted_down = |text: &str| heights(&picture(text), "14") < heights(&picture(text), "15");
    assert_eq!(
        ["gomoku:h8", "(;GM[4];B[hh])", "https://www.gomocalc.com/#/h8"].map(is_counted_down),
        [true, true, false]
    );
}

#[test]
fn names_stay_text() {
    let svg = picture("(;GM[4]PB[<script>x</script>]PW[A & \"B\"];B[hh])");
    assert!(svg.contains("&lt;script&gt;x") && svg.contains("A &amp; ") && !svg.contains("<script"), "{svg}");
}
