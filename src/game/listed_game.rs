use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_game::Link;
use tictactoe_text::Caption;

use crate::board::Thumbnail;
use crate::ui::{Button, DrawnIcon, Icon, Keyed, use_page};

/// One game in a list: a button with its board and a few lines, and beside that "Remove".
#[component]
pub(crate) fn ListedGame(
    /// It must be unique in the page.
    id: String,
    #[prop(into)] board: Signal<Option<Link>>,
    open: Event,
    remove: Event,
    /// The lines.
    children: Children,
) -> impl IntoView {
    let page = use_page();
    let picture = move || match board.get_untracked() {
        Some(link) => view! { <Thumbnail position=link.game().position() first=link.first() /> }.into_any(),
        None => view! { <DrawnIcon icon=Icon::Send /> }.into_any(),
    };

    view! {
        <div class="listed">
            <button type="button" id=id.clone() on:click=move |_| page.send(open.clone())>
                <Keyed key=Memo::new(move |_| board.get().map(|link| link.to_string()).unwrap_or_default())>
                    {picture()}
                </Keyed>
                <span class="listed-lines">{children()}</span>
            </button>
            <Button label=Caption::Remove icon=Icon::Bin class="quiet wordless" event=remove attr:aria-describedby=id />
        </div>
    }
}
