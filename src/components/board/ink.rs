//! What is drawn under and over the cells, in units of one cell.

use leptos::prelude::*;
use tictactoe_game::{Cell, Mark, Position, Rules, SmallBoard};

use super::cursor::Cursor;
use crate::components::controls::{Attribute, Text, live, text, word};
use crate::components::mark::{ink, strokes};
use crate::state::Table;
use crate::state::cells::Scene;

pub(super) fn grid_lines(rules: Rules) -> AnyView {
    let (width, height, empty) = (rules.width(), rules.height(), Position::new(rules));
    let board_at = |column: u8, row: u8| empty.small_board_of(rules.cell(column.into(), row.into())?);
    let (mut thin, mut thick) = (String::new(), String::new());
    for x in 1..width {
        let lines = if board_at(x - 1, 0) == board_at(x, 0) { &mut thin } else { &mut thick };
        *lines += &format!("M{x} .08V{}.92", height - 1);
    }
    for y in 1..height {
        let lines = if board_at(0, y - 1) == board_at(0, y) { &mut thin } else { &mut thick };
        *lines += &format!("M.08 {y}H{}.92", width - 1);
    }
    canvas(
        "lines",
        rules,
        word(|| None),
        vec![path("thin", text(move || thin.clone())), path("thick", text(move || thick.clone()))],
    )
}

pub(super) fn overlay(table: &'static Table, rules: Rules, cursor: Cursor) -> AnyView {
    let scene = move || Scene::of(table);
    let ghost = move || {
        let preview = cursor.preview().zip(scene().ink());
        preview
            .map(|(cell, mark)| format!("M{} {}{}", cell.column(), cell.row(), strokes(mark)))
            .unwrap_or_default()
    };
    let next_boards = move || {
        let boards = cursor.preview().map(|cell| scene().destinations(cell));
        frames(&boards.unwrap_or_default())
    };
    let won_boards = move || scene().won_boards().map(big_mark).collect::<Vec<_>>().into_any();
    let line = move || scene().strokes().iter().map(stroke).collect::<Vec<_>>().into_any();
    let layers = vec![
        path("due", text(move || frames(&scene().due_boards()))),
        path("next", text(next_boards)),
        path("ghost", text(ghost)),
        live(won_boards),
        live(line),
    ];
    canvas("overlay", rules, word(move || scene().ink().map(ink)), layers)
}

fn canvas(class: &'static str, rules: Rules, ink: Attribute, layers: Vec<AnyView>) -> AnyView {
    let view_box = format!("0 0 {} {}", rules.width(), rules.height());
    view! { <svg class=class data-ink=ink viewBox=view_box aria-hidden="true">{layers}</svg> }.into_any()
}

fn path(class: &'static str, commands: Text) -> AnyView {
    view! { <path class=class d=commands /> }.into_any()
}

fn frames(boards: &[SmallBoard]) -> String {
    let frame = |board: &SmallBoard| {
        format!("M{}.1 {}.1h2.8v2.8h-2.8z", board.centre().column() - 1, board.centre().row() - 1)
    };
    boards.iter().map(frame).collect()
}

fn big_mark((board, mark): (SmallBoard, Mark)) -> AnyView {
    let (x, y) = (board.centre().column(), board.centre().row());
    // Four times the size of a mark, about the middle of the board.
    let transform = format!("translate({x}.5 {y}.5) scale(4) translate(-.5 -.5)");
    view! { <path class="won" data-ink=ink(mark) transform=transform d=format!("M0 0{}", strokes(mark)) /> }
        .into_any()
}

fn stroke(&(from, to): &(Cell, Cell)) -> AnyView {
    let commands = format!("M{}.5 {}.5L{}.5 {}.5", from.column(), from.row(), to.column(), to.row());
    view! { <path class="strike" pathLength="1" d=commands /> }.into_any()
}
