use leptos::prelude::*;
use tictactoe_controller::{CardState, CardTag, DialogKind, Event};
use tictactoe_game::Seat;
use tictactoe_text::Caption;

use super::controls::Button;
use super::icon::{DrawnIcon, Icon};
use super::invite_button::InviteButton;
use super::level_slider::LevelSlider;
use crate::board::{DrawnMark, ink};
use crate::keyed::Keyed;
use crate::page::use_page;
use crate::text::{Text, length_of, words};

#[component]
pub(super) fn PlayerCard(seat: Seat) -> impl IntoView {
    let page = use_page();
    let card = Memo::new(move |_| page.view.read().cards[seat].clone());
    let mark = Memo::new(move |_| card.read().mark);
    let name = move || words().name(&card.read().name);
    let is = move |state: CardState| card.read().state == Some(state);
    let tag = Memo::new(move |_| card.read().tag);
    let label = |tag: CardTag| {
        let class = match tag {
            CardTag::You => "tag you",
            CardTag::Invited => "tag",
            CardTag::Here => "tag here",
            CardTag::Away => "tag gone",
        };
        view! { <span class=class>{words().card_tag(tag)}</span> }
    };

    view! {
        <section
            class=if seat == Seat::Left { "card left" } else { "card right" }
            class:thinking=move || is(CardState::Thinking)
            class:winner=move || is(CardState::Winner)
            class:tied=move || is(CardState::Tied)
            class:levelled=move || card.read().level.is_some()
            class:offering=move || card.read().offers_computer
            class:urging=move || card.read().urges_computer
            aria-label=move || words().seat(seat)
            aria-current=move || card.read().is_to_move().then_some("true")
            data-ink=move || ink(mark.get())
        >
            <h2 style=("--length", move || length_of(&name()))>
                <Text value=move || Some(name()) attr:dir="auto" />
            </h2>
            {move || view! { <DrawnMark mark=mark.get() /> }}
            <span class="unseen"><Text value=move || Some(mark.get().to_string()) /></span>
            <p class:moved=move || matches!(card.read().state, Some(CardState::Moved(_)))>
                <Text value=move || card.read().state.map(|state| words().card_state(state)) />
            </p>
            <Keyed key=Memo::new(move |_| tag.get().map(|tag| words().card_tag(tag)).unwrap_or_default())>
                {tag.get_untracked().map(label)}
            </Keyed>
            <Show when=move || is(CardState::Winner)>
                <DrawnIcon icon=Icon::Crown />
            </Show>
            <Show when=move || card.read().level.is_some()>
                <LevelSlider seat />
            </Show>
            <Show when=move || card.read().can_rename>
                <Button
                    label=Caption::Rename
                    icon=Icon::Pencil
                    class="rename"
                    event=Event::Open(DialogKind::Rename(seat))
                />
            </Show>
            <Show when=move || card.read().offers_computer>
                <Button
                    label=Caption::PlayTheComputer
                    icon=Icon::Computer
                    class="offer"
                    event=Event::PlayTheComputer
                />
            </Show>
            <Show when=move || card.read().offers_invitation>
                <InviteButton class="invite" />
            </Show>
        </section>
    }
}
