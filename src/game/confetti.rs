use leptos::prelude::*;

use crate::board::ink;
use crate::ui::use_page;

const PIECES: u32 = 60;

/// Scraps of paper in the winner's colour, thrown up when a person has just won.
#[component]
pub(crate) fn Confetti() -> impl IntoView {
    let page = use_page();
    let winners_mark = Memo::new(move |_| page.view.ending()?.celebrated);

    move || {
        let mark = winners_mark.get()?;
        // Strides round a prime scatter the pieces evenly, from 0 to 100, with no need of chance.
        let piece = |index: u32| {
            let (across, up) = (index * 37 % 101, index * 59 % 101);
            view! { <span style=("--across", across.to_string()) style=("--up", up.to_string())></span> }
        };
        Some(view! { <div class="confetti" data-ink=ink(mark)>{(0..PIECES).map(piece).collect_view()}</div> })
    }
}
