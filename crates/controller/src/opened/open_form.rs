//! The dialog "Open a game". It also takes links to the page's other screens, which the caller reads: those lead to
//! a `Place`, or have a `LinkFault`.

use tictactoe_game::{Import, NotationError, Rules};

/// What happens in "Open a game".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpenFormEvent {
    /// The box now holds this.
    Typed(String),
    /// A file was chosen, and holds this text or could not be read.
    File(Option<String>),
    /// Opens what the box holds.
    Submit,
}

/// Why nothing could be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpenFault<LinkFault> {
    /// It is a link to another screen, which cannot be followed.
    Link(LinkFault),
    /// The game cannot be read.
    Game(NotationError),
    /// The box is empty.
    NoGame,
    /// The file that was chosen is empty.
    EmptyFile,
    /// The browser could not read the file.
    UnreadableFile,
}

/// "Open a game".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenFormView<LinkFault> {
    /// The board for moves that come with none.
    pub rules: Rules,
    /// Why the last try was refused.
    pub fault: Option<OpenFault<LinkFault>>,
}

pub(crate) enum Opening<Place> {
    Game(Import),
    Place(Place),
}

#[derive(Clone, Debug)]
pub(crate) struct OpenForm<LinkFault> {
    rules: Rules,
    typed: String,
    fault: Option<OpenFault<LinkFault>>,
}

impl<LinkFault: Clone + PartialEq> OpenForm<LinkFault> {
    pub(crate) const fn new(rules: Rules) -> Self {
        Self { rules, typed: String::new(), fault: None }
    }

    /// Returns what to open, once a text that can be read is submitted.
    pub(crate) fn update<Place>(
        &mut self,
        event: OpenFormEvent,
        find_link: impl Fn(&str) -> Option<Result<Place, LinkFault>>,
    ) -> Option<Opening<Place>> {
        let result = match event {
            OpenFormEvent::Typed(typed) => {
                self.typed = typed;
                // A fault goes once it is mended. A new one waits until the player submits again.
                self.fault =
                    self.fault.take().filter(|fault| self.read(find_link).err().as_ref() == Some(fault));
                return None;
            }
            OpenFormEvent::File(None) => Err(OpenFault::UnreadableFile),
            OpenFormEvent::File(Some(text)) => {
                self.typed = text;
                let of_file = |fault| if fault == OpenFault::NoGame { OpenFault::EmptyFile } else { fault };
                self.read(find_link).map_err(of_file)
            }
            OpenFormEvent::Submit => self.read(find_link),
        };
        result.map_err(|fault| self.fault = Some(fault)).ok()
    }

    pub(crate) fn view(&self) -> OpenFormView<LinkFault> {
        OpenFormView { rules: self.rules, fault: self.fault.clone() }
    }

    fn read<Place>(
        &self,
        find_link: impl Fn(&str) -> Option<Result<Place, LinkFault>>,
    ) -> Result<Opening<Place>, OpenFault<LinkFault>> {
        if let Some(link) = find_link(&self.typed) {
            return link.map(Opening::Place).map_err(OpenFault::Link);
        }
        match Import::read(&self.typed, Some(self.rules)) {
            Ok(import) => Ok(Opening::Game(import)),
            Err(NotationError::Empty) => Err(OpenFault::NoGame),
            Err(fault) => Err(OpenFault::Game(fault)),
        }
    }
}
