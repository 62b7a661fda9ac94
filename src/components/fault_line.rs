use leptos::prelude::*;
use tictactoe_controller::FormFault;

use crate::flow::ShowSome;
use crate::text::words;

/// What is wrong with a form, if anything.
#[component]
pub(super) fn FaultLine(fault: Memo<Option<FormFault>>) -> impl IntoView {
    view! {
        <ShowSome value=fault let:fault>
            <p class="fault" role="alert" prop:textContent=move || words().form_fault(fault.get())></p>
        </ShowSome>
    }
}
