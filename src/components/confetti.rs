use leptos::prelude::*;
use tictactoe_controller::Ending;

use crate::board::DrawnMark;
use crate::page::use_page;

const PIECES: u32 = 60;

/// The winner's marks, thrown up from behind the board when a person has just won.
#[component]
pub(super) fn Confetti() -> impl IntoView {
    let page = use_page();
    let winners_mark = Memo::new(move |_| {
        page.view.with(|view| match view.ending.filter(|ending| ending.is_fresh)?.ending {
            Ending::Win(seat) => Some(view.cards[seat].mark),
            Ending::Loss(_) | Ending::Tie => None,
        })
    });

    move || {
        let mark = winners_mark.get()?;
        // Strides round a prime scatter the pieces evenly, from 0 to 100, with no need of chance.
        let piece = |index: u32| {
            view! {
                <span style=("--across", (index * 37 % 101).to_string()) style=("--up", (index * 59 % 101).to_string())>
                    {index.is_multiple_of(2).then(|| view! { <DrawnMark mark /> })}
                </span>
            }
        };
        Some(view! { <div class="confetti" aria-hidden="true">{(0..PIECES).map(piece).collect_view()}</div> })
    }
}
