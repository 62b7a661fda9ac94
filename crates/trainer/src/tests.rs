use std::path::Path;

use clap::Parser;
use fastrand::Rng;
use tictactoe_engine::Budget;
use tictactoe_engine::training::{SCORE_SCALE, TrainingSearch, inputs, layout};
use tictactoe_game::Game;

use crate::model::Model;
use crate::network_kind::NetworkKind;
use crate::optimizer::{Optimizer, Schedule};
use crate::run::TrainingRun;
use crate::sample::Sample;
use crate::self_play::{Record, play};
use crate::weights::Parameters;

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

#[test]
fn training_lowers_both_losses() {
    let (network, rng) = (NetworkKind::Misere, &mut Rng::with_seed(1));
    let layout = layout(network.example_rules()).unwrap();
    let mut optimizer = Optimizer::new(&layout, rng);
    let weights = optimizer.weights.to_bytes(&layout);
    let records: Vec<Record> =
        (0..30).filter_map(|_| play("5x5k3-misere".parse().unwrap(), &weights, 100, rng)).collect();
    let [first, last] = [1, 20]
        .map(|passes| optimizer.train(&layout, &records, Schedule { network, passes, rate: 0.01 }, rng));
    assert!(last.value < 0.9 * first.value && last.policy < 0.9 * first.policy);
}

#[test]
fn the_engine_reads_the_weights_as_the_model_has_them() {
    for (network, name, notation) in [
        (NetworkKind::Lines, "lines", "gomoku:h8,i9,g9,a1"),
        (NetworkKind::Misere, "misere", "7x7k3-misere:a1,b2,b1,g7"),
        (NetworkKind::Ultimate, "ultimate", "ultimate:e5,d4,b2,e6"),
    ] {
        let (layout, game) = (layout(network.example_rules()).unwrap(), notation.parse::<Game>().unwrap());
        let mut weights = Parameters::random(&layout, &mut Rng::with_seed(1));
        weights.output = weights.output.map(|weight| 10.0 * weight);
        let bytes = weights.to_bytes(&layout);
        let shipped = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../engine/weights/{name}.bin"));
        assert_eq!(shipped.metadata().unwrap().len(), bytes.len() as u64, "{name}");

        let sample = Sample {
            input: inputs(&game).pop().flatten().unwrap(),
            value_target: 0.5,
            policy_target: Vec::new(),
        };
        let modelled = Model::new(weights.unfolded(&layout)).backpropagate(&sample) * SCORE_SCALE as f32;
        // With no budget, the score is the network's static evaluation.
        let (_, score) = TrainingSearch::new(game.rules(), &bytes).unwrap().score(
            &game.up_to(3).position(),
            1,
            0,
            Budget::nodes(0),
        )[0];
        assert!(score.abs() > 10 && (modelled - score as f32).abs() <= 1.0, "{name}: {modelled} and {score}");
    }
}
