use leptos::prelude::*;
use tictactoe_text::Caption;

use crate::text::caption;

#[component]
pub(super) fn RadioGroup<T>(
    legend: Caption,
    /// Must differ between two groups that are on the page together.
    name: &'static str,
    /// Each value, with its label.
    options: Vec<(T, String)>,
    chosen: Signal<T>,
    on_choose: Callback<T>,
) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let radio = |(value, label): (T, String)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=name
                    prop:checked=move || chosen.get() == value
                    on:change=move |_| on_choose.run(value)
                />
                {label}
            </label>
        }
    };

    view! {
        <fieldset role="radiogroup" aria-label=caption(legend)>
            <legend>{caption(legend)}</legend>
            <div class="segments">{options.into_iter().map(radio).collect_view()}</div>
        </fieldset>
    }
}
