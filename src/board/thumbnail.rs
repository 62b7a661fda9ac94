//! A position as a small picture.

use leptos::prelude::*;
use tictactoe_board::{has_stones, is_big};
use tictactoe_game::{Cell, Mark, Position, Side};

use super::lines::{GridLines, view_box};
use super::mark::{ink, outline_in};
use super::small_boards::BigMark;

/// With more, the marks would be specks, so only the middle of the board is shown.
const MOST_COLUMNS: u8 = 9;

#[component]
pub(crate) fn Thumbnail(position: Position, first: Mark) -> impl IntoView {
    let rules = position.rules();
    let marks = |side: Side, mark: Mark| {
        let is_open = |cell: Cell| position.small_board_of(cell).is_none_or(|board| position.is_open(board));
        let cells = rules.cells().filter(|&cell| position.mark_at(cell) == Some(side) && is_open(cell));
        let fading = position.next_to_vanish(side);
        let strokes: String =
            cells.filter(|&cell| Some(cell) != fading).map(|cell| outline_in(cell, mark, rules)).collect();
        let won = position.small_boards().filter(|&board| position.winner_of(board) == Some(side));
        view! {
            <path data-ink=ink(mark) d=strokes />
            <path class="fading" data-ink=ink(mark) d=fading.map(|cell| outline_in(cell, mark, rules)) />
            {won.map(|small_board| view! { <BigMark small_board mark /> }).collect_view()}
        }
    };

    view! {
        <span class="thumbnail" class:stones=has_stones(rules) class:big=is_big(rules) class:cropped={rules.width() > MOST_COLUMNS}>
            <GridLines rules />
            <svg class="marks" viewBox=view_box(rules) aria-hidden="true">
                {marks(Side::First, first)}
                {marks(Side::Second, !first)}
            </svg>
        </span>
    }
}
