//! The marks that a cell shows by way of advice: those that it might get, and one that it might lose.

use leptos::prelude::*;
use tictactoe_board::{CellView, PvMark};
use tictactoe_game::Mark;

use super::mark::{DrawnMark, ink};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct FaintMark {
    mark: Mark,
    /// The steps of an explanation that bring it and that take it away.
    number: Option<usize>,
    stays_until: Option<usize>,
}

impl FaintMark {
    /// In the order in which the cell would hold them.
    pub(super) fn all_on(view: &CellView) -> Vec<Self> {
        let unnumbered = |mark: Mark| Self { mark, number: None, stays_until: view.stays_until };
        let leaving = view.mark.filter(|_| view.stays_until.is_some());
        let played = view.played.filter(|_| view.steps.is_empty());
        let steps = view.steps.iter().map(|&PvMark { number, mark, stays_until }| Self {
            mark,
            number: Some(number),
            stays_until,
        });
        leaving.or(played).map(unnumbered).into_iter().chain(steps).collect()
    }

    pub(super) fn draw_all(marks: Vec<Self>) -> impl IntoView {
        marks.into_iter().enumerate().map(|(place, mark)| mark.draw(place)).collect_view()
    }

    fn draw(self, place: usize) -> impl IntoView {
        let Self { mark, number, stays_until } = self;
        let class = match (number, stays_until) {
            (_, None) => "faint",
            (Some(_), Some(_)) => "faint leaving",
            (None, Some(_)) => "faint leaving real",
        };
        view! {
            <span
                class=class
                data-ink=ink(mark)
                style=("--step", step_text(number))
                style=("--until", step_text(stays_until))
                style=("--place", place.to_string())
            >
                <DrawnMark mark />
                <b prop:textContent=step_text(number)></b>
            </span>
        }
    }
}

pub(super) fn step_text(number: Option<usize>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}
