//! The English labels and errors, and their agreement with what the core says to the terminal.

#![cfg(test)]

use std::collections::BTreeSet;
use std::fmt::Display;

use tictactoe_controller::opened::OpenFault;
use tictactoe_controller::{CardState, Denial, LinkFault, Notice, Problem, RecordName, StorageTrouble};
use tictactoe_engine::{Idea, Reason, Value};
use tictactoe_game::{Import, Level, Link, MoveError, NameError, Position, Rules, RulesError};
use tictactoe_text::Words;

fn as_sentence(error: impl Display) -> String {
    let text = error.to_string();
    format!("{}{}.", text[..1].to_uppercase(), &text[1..])
}

#[test]
fn every_level_has_a_label_of_its_own() {
    let words = Words::english();
    let count = |labels: &mut dyn Iterator<Item = String>| labels.collect::<BTreeSet<_>>().len();
    assert_eq!(count(&mut Level::NAMED.iter().map(|&level| words.opponent(Some(level)))), Level::NAMED.len());
    assert_eq!(count(&mut Level::ALL.iter().map(|&level| words.level(level))), Level::ALL.len());
    assert_eq!(words.level_value(Level::Seven), "7 of 10, Normal");
}

#[test]
fn only_a_variant_with_extra_rules_is_explained() {
    let words = Words::english();
    for name in ["classic", "gomoku-misere", "gomoku-exact", "renju", "ultimate", "vanishing"] {
        let rules: Rules = name.parse().unwrap();
        assert_eq!(words.how_to_play(rules).is_some(), rules.has_extra_rules(), "{rules}");
    }
}

#[test]
fn values_and_reasons_read_as_in_the_terminal() {
    let words = Words::english();
    let values = [Value::Win { plies: 5 }, Value::Draw, Value::Loss { plies: 1 }, Value::Unknown];
    assert_eq!(values.map(|value| words.value(value)), values.map(|value| value.to_string()));

    let boards = Vec::from_iter(Position::new(Rules::ULTIMATE).small_boards());
    let on_boards = boards.iter().flat_map(|&board| {
        [
            Reason::WinsSmallBoard,
            Reason::BlocksSmallBoard,
            Reason::Sacrifice,
            Reason::BarsBoard,
            Reason::AvoidsBoard,
        ]
        .map(|reason| reason(board))
    });
    let simple = [
        Reason::Wins,
        Reason::Blocks,
        Reason::BlocksOneOfTwo,
        Reason::Forks,
        Reason::StopsFork,
        Reason::Unblockable,
        Reason::Threatens,
        Reason::PreparesFork,
        Reason::Four,
        Reason::OpenFour,
        Reason::OpenThree,
        Reason::OpenTwo,
        Reason::FourThree,
        Reason::DoubleThree,
        Reason::RunOfFours,
        Reason::RenjuTrap,
        Reason::BlocksOpenThree,
        Reason::BlocksOpenTwo,
        Reason::EarnsFreeMove,
        Reason::GivesFreeMove,
    ];
    for reason in on_boards.chain(simple).chain(values.map(Reason::Best)) {
        assert_eq!(words.reason(reason), reason.to_string());
    }
    // Only the page has a ring to point to.
    for reason in [
        Reason::PreparesFourThree,
        Reason::PreparesDoubleThree,
        Reason::StopsFourThree,
        Reason::StopsDoubleThree,
    ] {
        assert!(
            words.reason(reason).contains("dashed ring") && !reason.to_string().contains("ring"),
            "{reason}"
        );
    }
    for &idea in Idea::ALL {
        assert_eq!(words.idea(idea), idea.to_string());
    }
}

#[test]
fn a_game_that_cannot_be_opened_is_told_its_own_cause() {
    let cause = |text: &str| {
        let fault = Import::read(text, Some(Rules::GOMOKU)).unwrap_err();
        Words::english().open_fault(&OpenFault::Game(fault))
    };
    assert_eq!(
        ["hello", "classic:a1\nclassic:b2", "\0", "(;B[hh])", "Piskvorky 15x15, 11:11, 0\n1,Caro"].map(cause),
        [
            "No game was found in that; paste a link or a list of moves.",
            "That holds several games; keep just one.",
            "That is not text; choose a file with a list of moves or a record.",
            "The SGF is not of five in a row, which has GM[4].",
            "The record is of the Caro rule, which is not played here.",
        ]
    );
}

#[test]
fn errors_read_as_in_the_terminal() {
    let words = Words::english();
    for error in [NameError::Empty, NameError::TooLong, NameError::Control, NameError::Taken] {
        assert_eq!(words.name_fault(error), as_sentence(error));
    }
    for error in [
        RulesError::Unreadable,
        RulesError::Size,
        RulesError::InARow { longer_side: 7 },
        RulesError::MisereUltimate,
        RulesError::MisereVanishing,
        RulesError::VanishingSize,
        RulesError::GomokuSize,
    ] {
        assert_eq!(words.setup_fault(error), as_sentence(error));
    }
    let board = Position::new(Rules::ULTIMATE).small_boards().last().unwrap();
    for error in
        [MoveError::OffBoard, MoveError::Taken, MoveError::WrongBoard(board), MoveError::ClosedBoard(board)]
    {
        assert_eq!(words.problem(&Problem::Denial(Denial::Illegal(error))), as_sentence(error));
    }
    let too_long = "x".repeat(5000);
    for link in [
        "99x3:",
        "3x3:{$x}",
        "3x3:d4",
        "3x3:1,1",
        "3x3:1,4,2,5,3,6",
        "ultimate:e5,a1",
        "3x3:&first=z",
        "gomoku:10,9 8,7",
        "gomoku:1. h8 i9 7. h9",
        "gomoku:1 h8 i9 2 h9 j9 7 k9",
        "Piskvorky 22x22, 11:11, 0\n10,10,0",
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n9;9\n7,7,0",
        &too_long,
    ] {
        let error = link.parse::<Link>().unwrap_err();
        let expected =
            format!("This link cannot be opened. {} Your own game is unchanged.", as_sentence(&error));
        assert_eq!(words.problem(&Problem::Notice(Notice::BadLink(LinkFault::Game(error)))), expected);
    }
}

#[test]
fn the_computers_turn_is_told_on_its_card_and_to_whoever_tries_to_play_it() {
    let words = Words::english();
    assert_eq!(words.card_state(CardState::Thinking), "Thinking…");
    assert_eq!(words.problem(&Problem::Denial(Denial::ComputersTurn)), "It is the computer's turn.");
}

#[test]
fn a_damaged_save_and_a_newer_one_each_say_what_became_of_it() {
    let told = |trouble| Words::english().problem(&Problem::Notice(Notice::Storage(trouble)));
    assert_eq!(
        told(StorageTrouble::SetAside(RecordName::Save)),
        "Your saved game was damaged, so a copy has been put aside. Whatever could be read is kept."
    );
    assert_eq!(
        told(StorageTrouble::Newer(RecordName::Save)),
        "Your saved game is from a newer version, so it was left alone. Reload to update; until then changes \
         to it are not saved."
    );
}
