use std::path::Path;

use clap::Parser;
use fastrand::Rng;
use tictactoe_engine::Budget;
use tictactoe_engine::training::{SCORE_SCALE, TrainingSearch, inputs, layout};
use tictactoe_game::Game;

use crate::fit::{Schedule, fit};
use crate::model::{Losses, Model};
use crate::network_kind::NetworkKind;
use crate::run::TrainingRun;
use crate::sample::Sample;
use crate::self_play::{Record, play};

#[test]
fn slow_a_seed_gives_the_same_weights_even_if_the_run_is_stopped() {
    let weights = |stops: &[&str], seed: &str| {
        let folder = tempfile::tempdir().unwrap();
        for rounds in stops {
            let options = ["--rounds", rounds, "--games", "12", "--nodes", "1", "--seed", seed];
            let arguments = ["train", "ultimate", folder.path().to_str().unwrap()].into_iter().chain(options);
            TrainingRun::parse_from(arguments).run().unwrap();
        }
        std::fs::read(folder.path().join("2.bin")).unwrap()
    };
    let whole = weights(&["2"], "1");
    assert!(whole == weights(&["1", "2"], "1") && whole != weights(&["2"], "2"));
}

/// A model that has made so many passes over a few games, and the losses of the last.
fn trained(network: NetworkKind, board: &str, passes: usize) -> (Model, Losses) {
    let (layout, rng) = (layout(network.example_rules()).unwrap(), &mut Rng::with_seed(1));
    let mut model = Model::random(&layout, rng);
    let weights = model.to_bytes(&layout);
    let records: Vec<Record> =
        (0..6).filter_map(|_| play(board.parse().unwrap(), &weights, 100, rng)).collect();
    let losses = fit(&mut model, &layout, &records, Schedule { network, passes, rate: 0.1 }, rng);
    (model, losses)
}

#[test]
fn training_lowers_both_losses() {
    for (network, board) in [(NetworkKind::Misere, "5x5k3-misere"), (NetworkKind::Ultimate, "ultimate")] {
        let [(_, first), (_, last)] = [1, 20].map(|passes| trained(network, board, passes));
        assert!(last.value < 0.9 * first.value && last.policy < 0.9 * first.policy, "{board}");
    }
}

#[test]
fn the_engine_reads_the_weights_as_the_model_has_them() {
    for (network, name, notation) in [
        (NetworkKind::Lines, "lines", "gomoku:h8,i9,g9,a1"),
        (NetworkKind::Lines, "lines", "20x20k5-renju:t8,s9,a9,a1"),
        (NetworkKind::Misere, "misere", "7x7k3-misere:a1,b2,b1,g7"),
        (NetworkKind::Ultimate, "ultimate", "ultimate:e5,d4,b2,e6,e8,d5,a5,b4"),
    ] {
        let (layout, game) = (layout(network.example_rules()).unwrap(), notation.parse::<Game>().unwrap());
        let (mut model, _) = trained(network, &game.rules().to_string(), 8);
        let bytes = model.to_bytes(&layout);
        let shipped = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../engine/weights/{name}.bin"));
        assert_eq!(shipped.metadata().unwrap().len(), bytes.len() as u64, "{name}");

        let mut search = TrainingSearch::new(game.rules(), &bytes).unwrap();
        let mut largest = 0;
        for (plies, input) in inputs(&game).into_iter().enumerate() {
            let sample = Sample { input: input.unwrap(), value_target: 0.5, policy_target: Vec::new() };
            let modelled = model.backpropagate(&sample, &mut Losses::default()) * SCORE_SCALE as f32;
            // With no budget, the score is the network's static evaluation.
            let (_, score) = search.score(&game.up_to(plies).position(), 1, 0, Budget::nodes(0))[0];
            assert!((modelled - score as f32).abs() <= 3.0, "{name}: {modelled} and {score}");
            largest = largest.max(score.abs());
        }
        assert!(largest > 10, "{name} says too little to compare");
    }
}
