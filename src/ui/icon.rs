//! The icons, as SVG paths.

use leptos::prelude::*;

/// A line drawing in a square 24 units wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    AddPlayer,
    Again,
    Back,
    Bin,
    Boards,
    Book,
    Branch,
    Bulb,
    Calendar,
    Cap,
    Chevron,
    Close,
    Computer,
    Copy,
    Crown,
    Down,
    Download,
    Earlier,
    Equals,
    Eraser,
    Eye,
    Flag,
    Flip,
    Folder,
    Globe,
    Grid,
    Heart,
    KindComputer,
    Later,
    Lens,
    List,
    Menu,
    Next,
    Numbers,
    Path,
    Pencil,
    People,
    Pieces,
    Play,
    Previous,
    Question,
    Redo,
    Resize,
    Send,
    Share,
    Speaker,
    SternComputer,
    Target,
    Tick,
    Undo,
    Up,
    Upload,
    Warning,
}

/// The computer's head, whose face tells its level.
const HEAD: &str = "M7.5 7h9a3.5 3.5 0 0 1 3.5 3.5v6a3.5 3.5 0 0 1-3.5 3.5h-9A3.5 3.5 0 0 1 4 16.5v-6A3.5 3.5 0 0 1 7.5 7zM12 7V4.5m0-1v.01M1.5 12v3m21-3v3";

impl Icon {
    /// It points along the line of text, so it is mirrored with the page.
    const fn is_directed(self) -> bool {
        matches!(self, Self::Back | Self::List | Self::Next | Self::Previous | Self::Redo | Self::Undo)
    }

    const fn strokes(self) -> &'static [&'static str] {
        match self {
            Self::AddPlayer => &["M9.5 4a3.5 3.5 0 1 0 .01 0M3 20a6.5 6 0 0 1 13 0M19 7v6m-3-3h6"],
            Self::Again => &["M19.5 13A7.6 7.6 0 1 1 17 6.7L19.5 9m0-5v5h-5"],
            Self::Back => &["M20 12H4m6-6-6 6 6 6"],
            Self::Bin => &["M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13"],
            Self::Boards => &["M4 4h6.5v6.5H4zm9.5 0H20v6.5h-6.5zM4 13.5h6.5V20H4zm9.5 0H20V20h-6.5z"],
            Self::Book => {
                &["M12 6.5C10 4.5 6 4.5 3 5v13.5c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5V5c-3-.5-7-.5-9 1.5V20"]
            }
            Self::Branch => &[
                "M7 7.5v9M7 3a2.2 2.2 0 1 0 .01 0M7 16.6a2.2 2.2 0 1 0 .01 0M17 5a2.2 2.2 0 1 0 .01 0M17 9.5c0 4.5-10 2-10 6.5",
            ],
            Self::Bulb => &["M9 17c0-3-3-3.8-3-8a6 6 0 0 1 12 0c0 4.2-3 5-3 8zm1 3.5h4"],
            Self::Calendar => &["M4 6h16v14H4zm0 4.5h16M8 3.5v4m8-4v4m-7 7.5 2 2 4-3.5"],
            Self::Cap => &["m2 9.5 10-5 10 5-10 5zM6 12v4.5c3 3 9 3 12 0V12m4-2.5V15"],
            Self::Chevron => &["m6 9.5 6 6 6-6"],
            Self::Close => &["m6 6 12 12m0-12L6 18"],
            Self::Computer => &[HEAD, "M9 11.5v1m6-1v1m-5.5 4h5"],
            Self::Copy => &["M9 9h11v11H9zM5 15H4V4h11v1"],
            Self::Crown => &["M5 19 3 7.5l5.5 4L12 5l3.5 6.5 5.5-4L19 19z"],
            Self::Down => &["m6 5 6 6 6-6M6 12l6 6 6-6"],
            Self::Download => &["M12 3.5V15m-4.5-4.5L12 15l4.5-4.5M4.5 20h15"],
            Self::Earlier => &["m12 6-6 6 6 6m7-12-6 6 6 6"],
            Self::Equals => &["M5 9h14M5 15h14"],
            Self::Eraser => &["M20 20H8l-4.5-4.5L14 5l6.5 6.5L12 20M8.5 10.5 15 17"],
            Self::Eye => &["M2 12c5-9 15-9 20 0-5 9-15 9-20 0m10-2.5a2.5 2.5 0 1 0 .01 0"],
            Self::Flag => &["M6 21V4h13l-3.5 4.5L19 13H6"],
            Self::Flip => &["M8 20V4M4 8l4-4 4 4m4-4v16m-4-4 4 4 4-4"],
            Self::Folder => &["M3 19V5h6l2.5 3H21v11z"],
            Self::Globe => &["M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c5 5 5 13 0 18-5-5-5-13 0-18"],
            Self::Grid => &["M9 3.5v17m6-17v17M3.5 9h17m-17 6h17"],
            Self::Heart => &["M12 20C1 13 2 5 7.5 5 10 5 11.5 6.5 12 8c.5-1.5 2-3 4.5-3C22 5 23 13 12 20z"],
            Self::KindComputer => &[HEAD, "M7.5 12q1.5-2 3 0m3 0q1.5-2 3 0M9 15.2q3 3.4 6 0"],
            Self::Later => &["m12 6 6 6-6 6M5 6l6 6-6 6"],
            Self::Lens => &["M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21"],
            Self::List => &["M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5"],
            Self::Menu => &["M4 6.5h16M4 12h16M4 17.5h16"],
            Self::Next => &["m9.5 6 6 6-6 6"],
            Self::Numbers => &["M12 2.5a9.5 9.5 0 1 0 .01 0M10 9.5l2.5-2v9"],
            Self::Path => &[
                "M5 16a2.5 2.5 0 1 0 .01 0M7.5 18.5H15a3.25 3.25 0 0 0 0-6.5H9a3.25 3.25 0 0 1 0-6.5h11m-3-3 3 3-3 3",
            ],
            Self::Pencil => &["m4 20 1-5L16 4l4 4L9 19zm9.5-13.5 4 4"],
            Self::People => {
                &["M7 5.5a3 3 0 1 0 .01 0M17 5.5a3 3 0 1 0 .01 0M2 19.5a5 5.5 0 0 1 10 0 5 5.5 0 0 1 10 0"]
            }
            Self::Pieces => &["m3 4 7 7m0-7-7 7m13.5 1a4.2 4.2 0 1 0 .01 0"],
            Self::Play => &["M7 4.5v15L19.5 12z"],
            Self::Previous => &["m14.5 6-6 6 6 6"],
            Self::Question => {
                &["M12 2.5a9.5 9.5 0 1 0 .01 0M9.3 9.5c.4-3.4 5.4-3 5.4 0 0 2-2.7 2-2.7 4m0 3.3v.01"]
            }
            Self::Redo => &["m15 4.5 5 5-5 5m5-5H9.5a5 5 0 0 0 0 10H13"],
            Self::Resize => &["M14 4h6v6M10 20H4v-6M20 4 4 20"],
            Self::Send => &["M21 3 3 10.5l7.5 3 3 7.5zM10.5 13.5 21 3"],
            Self::Share => &["M12 15V3.5m-4 4 4-4 4 4M5 12v8h14v-8"],
            Self::Speaker => &["M3 9.5h3.5L12 5v14l-5.5-4.5H3zM15.5 9q2 3 0 6m3-8.5q4.5 5.5 0 11"],
            Self::SternComputer => &[HEAD, "m7.5 10.7 3 1.6m6-1.6-3 1.6M9.5 16.7q3.5.6 5.5-1.2"],
            Self::Target => &["M12 3a9 9 0 1 0 .01 0M12 7.5a4.5 4.5 0 1 0 .01 0M12 12v.01"],
            Self::Tick => &["m5 12.5 5 5L19 7"],
            Self::Undo => &["m9 4.5-5 5 5 5m-5-5h10.5a5 5 0 0 1 0 10H11"],
            Self::Up => &["m6 12 6-6 6 6M6 19l6-6 6 6"],
            Self::Upload => &["M12 15.5V4M7.5 8.5 12 4l4.5 4.5M4.5 20h15"],
            Self::Warning => &["M12 4 2.5 20h19zm0 6v4.5m0 2.7v.01"],
        }
    }
}

/// It only adds to a label, so a screen reader passes over it.
#[component]
pub(crate) fn DrawnIcon(icon: Icon) -> impl IntoView {
    view! {
        <svg class="icon" class:directed=icon.is_directed() viewBox="0 0 24 24" aria-hidden="true">
            <path d=icon.strokes().concat() />
        </svg>
    }
}
