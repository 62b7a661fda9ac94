use leptos::prelude::*;

use super::controls::{button, live, text, when};
use crate::browser::focus;
use crate::state::Table;
use crate::state::review::{self, Finding, Progress};
use crate::state::words::place;

#[component]
pub(super) fn Review(table: &'static Table) -> impl IntoView {
    let is_running = RwSignal::new(true);
    let progress = review::start(table, is_running);
    let findings = move || {
        progress.get().findings.into_iter().map(|found| finding(table, found)).collect::<Vec<_>>().into_any()
    };
    let meter = move || {
        view! {
            <div class="meter">
                <progress
                    aria-label="Moves checked"
                    max=text(move || progress.read().total.to_string())
                    value=text(move || progress.read().judged.to_string())
                />
                {button("Stop", "quiet", move || is_running.set(false))}
            </div>
        }
        .into_any()
    };

    view! {
        <p aria-live="polite" aria-busy=text(move || is_running.get().to_string())>
            {text(move || summary(&progress.read(), is_running.get()))}
        </p>
        {when(move || is_running.get(), meter)}
        <ol class="findings">{live(findings)}</ol>
    }
}

fn summary(progress: &Progress, is_running: bool) -> String {
    let Progress { findings, judged, total } = progress;
    match findings.len() {
        _ if is_running => format!("Checked {judged} of {total} moves…"),
        _ if judged < total => format!("Stopped after {judged} of {total} moves."),
        0 => "No move was found that threw away a win or a tie.".to_owned(),
        1 => "One move is worth a second look.".to_owned(),
        count => format!("{count} moves are worth a second look."),
    }
}

fn finding(table: &'static Table, Finding { plies, name, deed, better }: Finding) -> AnyView {
    let show = move || {
        table.look_at(Some(plies));
        table.advised.set(Some(better));
        table.remark.set(Some(format!("Before move {}. The better move is {}.", plies + 1, place(better))));
    };
    let try_again = move || {
        table.try_again(plies);
        focus::move_to_board();
    };
    view! {
        <li>
            <p>{format!("Move {}: ", plies + 1)}<bdi>{name}</bdi>{format!(" {deed}. Better: {}.", place(better))}</p>
            {button("Show", "pill", show)}
            {button("Try again", "pill", try_again)}
        </li>
    }
    .into_any()
}
