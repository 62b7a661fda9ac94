//! The dialog "Game setup".

use tictactoe_game::{GomokuRule, Level, Mark, PerSeat, Rules, RulesError, Seat};

use super::Play;
use crate::common::{BoardChoice, Context, PlayerName};

/// What happens in "Game setup".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetupEvent {
    /// The computer's level, or `None` for two people.
    Opponent(Option<Level>),
    /// The seat that starts, or `None` to take turns.
    Starter(Option<Seat>),
    /// The board.
    Board(BoardChoice),
    /// One of a custom board's fields now holds this.
    Size(Dimension, String),
    /// Whether a line loses.
    Misere(bool),
    /// The rule for five in a row.
    Rule(GomokuRule),
    /// Whether each round starts from an even opening.
    EvenOpening(bool),
    /// Unfolds "More options", or folds them.
    ToggleMore,
    /// Applies the setup, with this mark on the left.
    PlayAs(Mark),
    /// Applies it as it is.
    Submit,
}

/// The numbers that make a custom board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dimension {
    /// Columns.
    Width,
    /// Rows.
    Height,
    /// Marks in a line.
    InARow,
}

/// "Game setup".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupView {
    /// The computer's level, or `None` for two people.
    pub opponent: Option<Level>,
    /// The seat that starts, or `None` to take turns.
    pub starter: Option<Seat>,
    /// What each seat would be called.
    pub names: PerSeat<PlayerName>,
    /// The mark that the left seat has now.
    pub mark: Mark,
    /// "More options" are unfolded.
    pub shows_more: bool,
    /// The board.
    pub board: BoardChoice,
    /// The fields of a custom board, as typed.
    pub sizes: Option<[(Dimension, String); 3]>,
    /// Whether a line loses, or why that cannot be chosen.
    pub misere: Result<bool, RulesError>,
    /// The rule for five in a row, on a board that has a choice of them.
    pub rule: Option<GomokuRule>,
    /// Whether each round starts from an even opening, on a board that has them.
    pub even_opening: Option<bool>,
    /// The player came for the board's size, so the keyboard starts there.
    pub starts_at_sizes: bool,
    /// Why the board was refused.
    pub fault: Option<RulesError>,
}

/// The fields as typed, which may not describe a board yet.
#[derive(Clone, Debug)]
pub(crate) struct SetupForm {
    opponent: Option<Level>,
    starter: Option<Seat>,
    board: BoardChoice,
    /// Indexed by [`Dimension`].
    sizes: [String; 3],
    shows_more: bool,
    /// `None` until the box is ticked or cleared. Until then misère stays with the board that had it.
    misere: Option<bool>,
    misere_board: Option<BoardChoice>,
    rule: GomokuRule,
    has_even_opening: bool,
    /// `None` until a piece is pressed. Until then it follows the seat's mark.
    left_mark: Option<Mark>,
    fault: Option<RulesError>,
    starts_at_sizes: bool,
    /// It opened by itself.
    pub(crate) is_first_visit: bool,
}

impl SetupForm {
    pub(crate) fn new(play: &Play) -> Self {
        let settings = play.series().settings();
        let rules = settings.rules;
        Self {
            opponent: settings.computer,
            starter: settings.starter,
            board: BoardChoice::of(rules),
            sizes: [rules.width(), rules.height(), rules.in_a_row()].map(|size| size.to_string()),
            shows_more: true,
            misere: None,
            misere_board: rules.is_misere().then(|| BoardChoice::of(rules)),
            rule: rules.gomoku_rule().unwrap_or(GomokuRule::Freestyle),
            has_even_opening: settings.even_opening.is_some(),
            left_mark: None,
            fault: None,
            starts_at_sizes: false,
            is_first_visit: false,
        }
    }

    pub(crate) fn for_custom_board(play: &Play) -> Self {
        Self { board: BoardChoice::Custom, starts_at_sizes: true, ..Self::new(play) }
    }

    pub(crate) fn for_first_visit(play: &Play) -> Self {
        Self { shows_more: false, is_first_visit: true, ..Self::new(play) }
    }

    /// Returns whether the setup was applied.
    pub(crate) fn update(&mut self, event: SetupEvent, play: &mut Play, cx: &mut Context) -> bool {
        match event {
            SetupEvent::Opponent(opponent) => self.opponent = opponent,
            SetupEvent::Starter(starter) => self.starter = starter,
            SetupEvent::Board(board) => self.board = board,
            SetupEvent::Size(dimension, typed) => self.sizes[dimension as usize] = typed,
            SetupEvent::Misere(misere) => self.misere = Some(misere),
            SetupEvent::Rule(rule) => self.rule = rule,
            SetupEvent::EvenOpening(is_on) => self.has_even_opening = is_on,
            SetupEvent::ToggleMore => self.shows_more = !self.shows_more,
            SetupEvent::PlayAs(mark) => {
                self.left_mark = Some(mark);
                return self.submit(play, cx);
            }
            SetupEvent::Submit => return self.submit(play, cx),
        }
        // A fault goes once it is mended. A new one waits until the player submits again.
        self.fault = self.fault.filter(|&fault| self.rules() == Err(fault));
        false
    }

    pub(crate) fn cancel(&self, play: &mut Play, cx: &mut Context) {
        // Otherwise the browser returns the focus to the button that opened it.
        if self.is_first_visit {
            self.begin_play(play, cx);
        }
    }

    pub(crate) fn view(&self, play: &Play) -> SetupView {
        let field = |dimension: Dimension| (dimension, self.sizes[dimension as usize].clone());
        let dimensions = [Dimension::Width, Dimension::Height, Dimension::InARow];
        let rules = self.rules().ok();
        let obstacle = rules.and_then(|rules| rules.with_misere(true).err());
        SetupView {
            opponent: self.opponent,
            starter: self.starter,
            names: PlayerName::with_opponent(play.series(), self.opponent),
            mark: play.series().mark(Seat::Left),
            shows_more: self.shows_more,
            board: self.board,
            sizes: (self.board == BoardChoice::Custom).then(|| dimensions.map(field)),
            misere: obstacle.map_or(Ok(self.is_misere()), Err),
            rule: self.plain_rules().is_ok_and(Rules::has_choice_of_rule).then_some(self.rule),
            even_opening: rules.is_some_and(Rules::has_even_openings).then_some(self.has_even_opening),
            starts_at_sizes: self.starts_at_sizes,
            fault: self.fault,
        }
    }

    fn submit(&mut self, play: &mut Play, cx: &mut Context) -> bool {
        let Ok(rules) = self.rules().inspect_err(|&fault| self.fault = Some(fault)) else { return false };
        play.session.configure(|settings| {
            (settings.computer, settings.starter) = (self.opponent, self.starter);
            (settings.rules, settings.left_mark) = (rules, self.left_mark.unwrap_or(settings.left_mark));
            // The time picks the first opening, so that not every series begins with the same one.
            let first = settings.even_opening.or(Some(cx.clock.time.0 as u16));
            settings.even_opening = first.filter(|_| self.has_even_opening);
        });
        self.begin_play(play, cx);
        true
    }

    fn begin_play(&self, play: &mut Play, cx: &mut Context) {
        if self.is_first_visit {
            // A save, even of the defaults, keeps the dialog from opening by itself again.
            play.records.save(play.session.series());
        }
        cx.focus_board();
    }

    fn is_misere(&self) -> bool {
        self.misere.unwrap_or(self.misere_board == Some(self.board))
    }

    fn rules(&self) -> Result<Rules, RulesError> {
        let plain = self.plain_rules()?;
        let rules = plain.with_gomoku_rule(self.rule).unwrap_or(plain);
        Ok(rules.with_misere(self.is_misere()).unwrap_or(rules))
    }

    fn plain_rules(&self) -> Result<Rules, RulesError> {
        // Anything but a small whole number becomes 0, whose error states the range.
        let [width, height, in_a_row] = self.sizes.each_ref().map(|size| size.trim().parse().unwrap_or(0));
        self.board.rules().map_or_else(|| Rules::new(width, height, in_a_row), Ok)
    }
}
