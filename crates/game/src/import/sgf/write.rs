//! Writing a game, with its setup, side lines and notes.

use sgf_parse::unknown_game::Prop;
use sgf_parse::{Color, SgfNode, SimpleText, Text};

use super::GAME;
use crate::import::record::{Claim, GameRecord, StatedRule};
use crate::{Cell, GameTree, Node, Setup, Side};

/// `record` has the facts, and `tree` the moves.
pub(crate) fn write(record: &GameRecord, tree: &GameTree) -> String {
    let text = |text: &str| SimpleText { text: text.to_owned() };
    // The library would write a square board as `15:15`, which the specification forbids.
    let size = match record.size {
        (width, height) if width == height => Prop::Unknown("SZ".to_owned(), vec![width.to_string()]),
        size => Prop::SZ(size),
    };
    let mut root = vec![Prop::FF(4), Prop::GM(GAME), Prop::CA(text("UTF-8")), size];
    if let StatedRule::Played(rule) = record.rule {
        root.push(Prop::RU(text(&rule.gomocup_number().to_string())));
    }
    let [black, white] = record.players.each_ref().map(|name| name.as_deref().map(text));
    root.extend(black.map(Prop::PB).into_iter().chain(white.map(Prop::PW)));
    if let Some(Claim::Result(result)) = record.result {
        root.push(Prop::RE(text(&result.to_string())));
    }
    let setup = tree.played().game().setup();
    root.extend(setup_properties(setup));
    root.extend(comment(tree.root()));
    SgfNode::new(root, variations(tree.root(), setup.to_move(), Some(&tree.main_line())), true).serialize()
}

fn setup_properties(setup: &Setup) -> Vec<Prop> {
    // The library's own `AB` and `AW` are hash sets, whose order would differ from run to run.
    let stones = |(name, wanted): (&str, Side)| {
        let points =
            Vec::from_iter(setup.marks().filter(|&(_, side)| side == wanted).map(|(cell, _)| point(cell)));
        (!points.is_empty()).then(|| Prop::Unknown(name.to_owned(), points))
    };
    let turn = Prop::PL(if setup.to_move() == Side::First { Color::Black } else { Color::White });
    let stones = [("AB", Side::First), ("AW", Side::Second)].into_iter().filter_map(stones);
    stones.chain((!setup.is_usual()).then_some(turn)).collect()
}

/// The moves that follow `node`. `main` is the rest of the main line, if `node` is on that.
fn variations(node: &Node, mover: Side, mut main: Option<&[Cell]>) -> Vec<SgfNode<Prop>> {
    let mut written = Vec::new();
    for (cell, child) in node.children() {
        let rest = main.take().and_then(|main| main.get(1..));
        let played = if mover == Side::First { Prop::B(point(*cell)) } else { Prop::W(point(*cell)) };
        let (mut properties, later) = (vec![played.clone()], variations(child, !mover, rest));
        properties.extend(comment(child));
        // SGF has no side line after the main line's end, so its last move is made again to begin one.
        if rest.is_some_and(<[Cell]>::is_empty) && !later.is_empty() {
            written.push(SgfNode::new(std::mem::replace(&mut properties, vec![played]), Vec::new(), false));
        }
        written.push(SgfNode::new(properties, later, false));
    }
    written
}

fn comment(node: &Node) -> Option<Prop> {
    (!node.note().is_empty()).then(|| Prop::C(Text { text: node.note().to_owned() }))
}

fn point(cell: Cell) -> String {
    String::from_iter([cell.column_letter(), char::from(b'a' + cell.row())])
}
