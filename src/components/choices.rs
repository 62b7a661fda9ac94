//! Form controls that show a value and report a wish to change it.

use std::sync::Arc;

use leptos::prelude::*;
use tictactoe_game::Level;

use crate::state::board_choice::{CUSTOM, PRESETS};

const OPPONENTS: [(&str, Option<Level>); 4] = [
    ("Two players", None),
    ("Easy", Some(Level::Easy)),
    ("Normal", Some(Level::Normal)),
    ("Hard", Some(Level::Hard)),
];

type Checked = Box<dyn FnMut() -> bool + Send>;

/// `group` must differ between two radio groups that are on the page together.
pub(super) fn opponent_choice(
    group: &'static str,
    chosen: impl Fn() -> Option<Level> + Copy + Send + 'static,
    choose: impl Fn(Option<Level>) + Copy + 'static,
) -> AnyView {
    radio_group("Opponent", group, &OPPONENTS, chosen, choose)
}

pub(super) fn radio_group<T: Copy + PartialEq + Send + 'static>(
    legend: &'static str,
    group: &'static str,
    options: &[(&'static str, T)],
    chosen: impl Fn() -> T + Copy + Send + 'static,
    choose: impl Fn(T) + Copy + 'static,
) -> AnyView {
    let radio = |&(label, value): &(&'static str, T)| {
        radio(label, group, Box::new(move || chosen() == value), Box::new(move || choose(value)))
    };
    segments(legend, options.iter().map(radio).collect())
}

fn segments(legend: &'static str, radios: Vec<AnyView>) -> AnyView {
    view! {
        <fieldset role="radiogroup" aria-label=legend>
            <legend>{legend}</legend>
            <div class="segments">{radios}</div>
        </fieldset>
    }
    .into_any()
}

fn radio(label: &'static str, group: &'static str, is_checked: Checked, choose: Box<dyn Fn()>) -> AnyView {
    view! {
        <label>
            <input type="radio" name=group prop:checked=is_checked on:change=move |_| choose() />
            {label}
        </label>
    }
    .into_any()
}

/// A state of `None` means that the choice does not apply.
pub(super) fn checkbox(
    label: &'static str,
    state: impl Fn() -> Option<bool> + Copy + Send + 'static,
    set: impl Fn(bool) + 'static,
) -> AnyView {
    erased_checkbox(
        label,
        Box::new(move || state() == Some(true)),
        Box::new(move || state().is_none()),
        Box::new(set),
    )
}

fn erased_checkbox(
    label: &'static str,
    is_checked: Checked,
    is_disabled: Checked,
    set: Box<dyn Fn(bool)>,
) -> AnyView {
    view! {
        <label class="check">
            <input
                type="checkbox"
                prop:checked=is_checked
                prop:disabled=is_disabled
                on:change=move |event| set(event_target_checked(&event))
            />
            {label}
        </label>
    }
    .into_any()
}

/// Shows and reports a preset's notation, or [`CUSTOM`].
pub(super) fn board_select(
    id: &'static str,
    chosen: Arc<dyn Fn() -> String + Send + Sync>,
    choose: Box<dyn Fn(String)>,
) -> AnyView {
    let option = |(label, value): (&'static str, &'static str)| {
        let chosen = Arc::clone(&chosen);
        let is_selected: Checked = Box::new(move || chosen() == value);
        view! { <option value=value prop:selected=is_selected>{label}</option> }.into_any()
    };
    let options: Vec<AnyView> = PRESETS.into_iter().chain([("Custom", CUSTOM)]).map(option).collect();
    view! {
        <div class="field">
            <label for=id>"Board size"</label>
            <select id=id on:change=move |event| choose(event_target_value(&event))>{options}</select>
        </div>
    }
    .into_any()
}

/// A labelled text box that edits `value`.
pub(super) fn text_field(
    id: &'static str,
    label: &'static str,
    kind: &'static str,
    value: RwSignal<String>,
) -> AnyView {
    view! {
        <div class="field">
            <label for=id>{label}</label>
            <input
                id=id
                type=kind
                dir="auto"
                autocomplete="off"
                value=value.get_untracked()
                on:input=move |event| value.set(event_target_value(&event))
            />
        </div>
    }
    .into_any()
}
