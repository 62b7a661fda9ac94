use leptos::prelude::*;

/// A labelled text box. Once it has been edited it is never written to, which would upset an input method.
#[component]
pub(crate) fn TextField(
    id: &'static str,
    #[prop(into)] label: Signal<String>,
    kind: &'static str,
    /// What it holds until then.
    #[prop(into)]
    initial: Signal<Option<String>>,
    #[prop(into)] on_edit: Callback<String>,
) -> impl IntoView {
    view! {
        <div class="field">
            <label for=id prop:textContent=move || label.get()></label>
            <input
                id=id
                type=kind
                dir="auto"
                autocomplete="off"
                value=move || initial.get()
                on:input=move |event| on_edit.run(event_target_value(&event))
            />
        </div>
    }
}
