//! The words that take no values.

use strum::{EnumIter, IntoStaticStr};

use crate::Words;

/// A fixed label or heading. Its id in the catalogue is its name, in kebab case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "each is what the catalogue says it is")]
pub enum Caption {
    Add,
    AddPlayer,
    AgainstTheComputer,
    Allow,
    BackToLiveGame,
    BackToMyGame,
    BackToReview,
    BackToSharedGame,
    Board,
    BoardSize,
    BringBack,
    Cancel,
    ChangeGame,
    ChangePieces,
    ChooseAFile,
    Clear,
    Close,
    Coach,
    Computer,
    Copy,
    DashedFrame,
    DashedFrameExplained,
    Dismiss,
    DueBoardExplained,
    Footer,
    FooterWithRelay,
    Game,
    GameSetup,
    Hint,
    HowToPlay,
    InvitationExplained,
    Invite,
    InviteAFriend,
    LevelSlider,
    Link,
    Mark,
    Misere,
    MoreOptions,
    Moves,
    MovesChecked,
    Name,
    NextMove,
    NoRecentGames,
    Open,
    OpenAGame,
    Opponent,
    PlayAgain,
    PlayFromHere,
    PlayTheComputer,
    PreviousMove,
    QrCode,
    RecentGames,
    Redo,
    Refuse,
    Reload,
    Rename,
    ResetScore,
    Resign,
    Resize,
    Restart,
    Resume,
    ReturnToPlay,
    Review,
    Save,
    Score,
    SendTheLink,
    SendYourMove,
    Share,
    Show,
    Sound,
    Stop,
    TakeTurns,
    TiedBoardExplained,
    Ties,
    Title,
    TryAgain,
    Undo,
    WhoStarts,
    WhoWasAhead,
    Why,
}

impl Words {
    /// A fixed label or heading.
    pub fn caption(&self, caption: Caption) -> String {
        self.plain(caption.into())
    }
}
