use leptos::prelude::*;
use tictactoe_controller::Event;
use tictactoe_controller::puzzles::PuzzleEvent;
use tictactoe_puzzles::Lesson;

use super::learn;
use crate::board::Thumbnail;
use crate::ui::{DrawnIcon, Icon, Text, use_page, words};

/// Each game's lessons, as pictures of their first positions.
#[component]
pub(super) fn Courses() -> impl IntoView {
    let course = |lessons: &[Lesson]| {
        let game = lessons.first()?.game;
        Some(view! {
            <section>
                <h3 prop:textContent=move || words().course_title(game)></h3>
                <div class="course">{lessons.iter().map(|lesson| view! { <LessonButton lesson=lesson.clone() /> }).collect_view()}</div>
            </section>
        })
    };

    view! { <div class="scrolling">{Lesson::all().chunk_by(|one, next| one.game == next.game).map(course).collect_view()}</div> }
}

#[component]
fn LessonButton(lesson: Lesson) -> impl IntoView {
    let (page, key) = (use_page(), lesson.key);
    let link = lesson.exercise(0).ok()?.puzzle.link().clone();
    let is_done = move || learn(page.view).is_some_and(|learn| learn.lessons_done.contains(&key));
    let (length, begun) = (lesson.length(), move || {
        learn(page.view)?.lessons_begun.into_iter().find(|&(other, _)| other == key)
    });

    Some(view! {
        <button
            type="button"
            class:done=is_done
            aria-label=move || words().lesson_name(key, is_done())
            on:click=move |_| page.send(Event::Puzzle(PuzzleEvent::OpenLesson(key)))
        >
            <Thumbnail position=link.game().position() first=link.first() />
            <span prop:textContent=move || words().lesson_title(key)></span>
            <small><Text value=move || Some(words().part_of_whole(begun()?.1, length)) /></small>
            <DrawnIcon icon=Icon::Tick />
        </button>
    })
}
