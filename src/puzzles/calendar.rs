use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::puzzles::{CalendarDay, PuzzleEvent, Solved};
use tictactoe_puzzles::{Book, Day};
use tictactoe_text::Caption;

use crate::effects::clock::{self, DateStyle};
use crate::game::SampleBoard;
use crate::ui::{Button, Icon, Text, caption, use_page, words};

/// Any Monday.
const MONDAY: Day = Day::from_number(4);

/// A month of puzzles. Its weeks run from Monday to Sunday, as the puzzles get harder. A weekday always has the
/// same game, whose picture heads its column.
#[component]
pub(crate) fn Calendar() -> impl IntoView {
    let page = use_page();
    // So that its dates are written again only when it changes, and not with every move.
    let calendar = Memo::new(move |_| Some(page.view.puzzle()?.daily?.calendar));
    let month =
        move || Some(clock::date(calendar.read().as_ref()?.month, DateStyle::Month, words().language()));
    let weekday = |index: i32| {
        let letter = move || clock::date(MONDAY.after(index), DateStyle::WeekdayLetter, words().language());
        let rules = Book::game_on(MONDAY.after(index)).rules();
        view! {
            <div aria-hidden="true" title=move || words().board_name(rules)>
                <SampleBoard rules />
                <b prop:textContent=letter></b>
            </div>
        }
    };
    let weeks = move || {
        let places =
            calendar.read().as_ref().map_or(0, |view| usize::from(view.month.weekday()) + view.days.len());
        places.div_ceil(7).to_string()
    };
    let days = move || calendar.get().into_iter().flat_map(|calendar| calendar.days);

    view! {
        <section class="calendar" aria-label=caption(Caption::DailyPuzzles)>
            <div class="title month">
                <h2><Text value=month /></h2>
                <p><Text value=move || Some(words().calendar_streak(calendar.read().as_ref()?)) /></p>
                <Button
                    label=Caption::PreviousMonth
                    icon=Icon::Previous
                    class="quiet wordless"
                    event=Event::Puzzle(PuzzleEvent::EarlierMonth)
                    enabled=|view| view.puzzle().and_then(|puzzle| puzzle.daily).is_some_and(|daily| daily.calendar.has_earlier)
                />
                <Button
                    label=Caption::NextMonth
                    icon=Icon::Next
                    class="quiet wordless"
                    event=Event::Puzzle(PuzzleEvent::LaterMonth)
                    enabled=|view| view.puzzle().and_then(|puzzle| puzzle.daily).is_some_and(|daily| daily.calendar.has_later)
                />
            </div>
            <p class="task"><Text value=move || Some(words().streak_task(calendar.read().as_ref()?.task?)) /></p>
            <div class="days" style=("--weeks", weeks)>
                {(0..7).map(weekday).collect_view()}
                {move || days().map(|day| view! { <DayButton day /> }).collect_view()}
            </div>
        </section>
    }
}

#[component]
fn DayButton(day: CalendarDay) -> impl IntoView {
    let page = use_page();
    let class = match day.solved {
        Some(Solved::InTime) => "solved",
        Some(Solved::Late) => "solved late",
        None if day.is_given_up => "given-up",
        None => "",
    };

    view! {
        <button
            type="button"
            class=class
            style=("--weekday", (day.day.weekday() + 1).to_string())
            aria-label=move || words().calendar_day(day, clock::date(day.day, DateStyle::Full, words().language()))
            title=move || words().board_name(Book::game_on(day.day).rules())
            aria-current=day.is_today.then_some("date")
            aria-pressed=day.is_on_show.then_some("true")
            disabled=!day.is_offered
            on:click=move |_| page.send(Event::Puzzle(PuzzleEvent::OpenDay(day.day)))
        >
            {day.day.of_month().to_string()}
        </button>
    }
}
