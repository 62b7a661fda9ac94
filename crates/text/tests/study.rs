//! The words of the coach, "Why?" and the review.

#![cfg(test)]

use tictactoe_board::{CoachNote, PvMove};
use tictactoe_controller::analysis::{Advice, Explanation, Standing};
use tictactoe_controller::{PlayerName, StatusMessage};
use tictactoe_engine::tactics;
use tictactoe_game::{Game, Mark, Rules};
use tictactoe_text::{Weight, Words};

fn explanation(game: &str, play: &[&str], standing: Standing) -> StatusMessage {
    let play = Vec::from_iter(play.iter().map(|cell| cell.parse().unwrap()));
    let steps = PvMove::play(&game.parse::<Game>().unwrap().position(), Mark::X, &play);
    let game: Game = game.parse().unwrap();
    let reason = |index: usize| {
        let before = game.with_moves(&[game.moves(), &play[..index]].concat()).position();
        tactics(&before, play[index]).first().map(|tactic| tactic.reason)
    };
    StatusMessage::Advice(Advice::Explanation(Explanation {
        mistake: Some(play[0]),
        standing,
        steps,
        reasons: (0..play.len()).map(reason).collect(),
    }))
}

#[test]
fn a_screen_reader_hears_each_step_and_threat_that_the_board_shows() {
    let standing = Standing::Wins(PlayerName::Given("Ada".into()), 2);
    let passage =
        Words::english().status(&explanation("3x3k3:a1,b1,b2", &["c3", "a3", "a2", "c1"], standing));
    let lines = |is_seen: bool| {
        let sentences =
            passage.sentences.iter().filter(|sentence| (sentence.weight != Weight::Spoken) == is_seen);
        Vec::from_iter(sentences.map(|sentence| sentence.seen())).join(" ")
    };
    assert_eq!(
        lines(true),
        "After c3: Ada wins in 2. Follow the numbers. Dashed lines are threats to win. 2: Fork."
    );
    assert_eq!(
        lines(false),
        "1: O at c3. 2: X at a3. It threatens to win at c1. It threatens to win at a2. 3: O at a2. \
         4: X at c1. That makes a line."
    );
}

#[test]
fn an_estimate_is_never_worded_as_a_proof() {
    let words = Words::english();
    let standing = Standing::Ahead(PlayerName::Given("Ada".into()), 62);
    assert_eq!(
        words.status(&explanation("ultimate:d4,b2,f6,h8", &["e5"], standing)).to_string(),
        "After row 5, column 5: Ada is ahead, about 62%. The numbers show the likely play. Nothing is proved yet. \
         1: X at row 5, column 5 wins the centre board."
    );
    assert_eq!(words.note(CoachNote::Estimate(62)), "about 62%");
}

#[test]
fn every_board_has_a_name() {
    let name = |rules: &str| Words::english().board_name(rules.parse::<Rules>().unwrap());
    assert_eq!(
        ["gomoku", "6x4k3", "4x4k4-misere"].map(name),
        ["Gomoku 15×15", "6×4, 3 in a row", "4×4, misère"]
    );
}
