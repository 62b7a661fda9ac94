//! No feature imports another: not in the controller, not in its words, and not in the page.

#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use walkdir::WalkDir;

/// The modules that join the features, and so may name them all.
const ROOTS: [&str; 4] = ["app", "lib", "main", "view"];

fn folder(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The module at the top of `tree` that a file belongs to.
fn module_of(tree: &Path, file: &Path) -> String {
    let top = file.strip_prefix(tree).unwrap().iter().next().unwrap();
    Path::new(top).file_stem().unwrap().to_str().unwrap().to_owned()
}

fn features() -> Vec<String> {
    let modules =
        fs::read_dir(folder("src")).unwrap().map(|entry| module_of(&folder("src"), &entry.unwrap().path()));
    modules.filter(|module| module != "common" && !ROOTS.contains(&module.as_str())).collect()
}

/// Those inside macros too, and without comments.
fn tokens(stream: TokenStream) -> Vec<String> {
    let flatten = |tree| match tree {
        TokenTree::Group(group) => [vec!["(".into()], tokens(group.stream()), vec![")".into()]].concat(),
        token => vec![token.to_string()],
    };
    stream.into_iter().flat_map(flatten).collect()
}

/// What `source`, in `module`, names that it may not.
fn trespasses(module: &str, source: &str, is_controller: bool) -> Vec<String> {
    let others = Vec::from_iter(features().into_iter().chain(["app".into()]).filter(|other| other != module));
    let is_other = |name: &str| others.iter().any(|other| other == name);
    let is_part_of_other = |part: &str| {
        others.iter().any(|other| {
            part.split('_').next().is_some_and(|head| [head, &format!("{head}s")].contains(&other.as_str()))
        })
    };
    let tokens = tokens(source.parse().unwrap());
    let trespass = |window: &&[String]| match Vec::from_iter(window.iter().map(String::as_str))[..] {
        [name, ":", ":", _] if is_other(name) => true,
        // The controller's root exports all of `app`, so there even a type from it is out of bounds.
        ["crate", ":", ":", name] => is_other(name) || is_controller && name != "common" && name != module,
        // These two parts of the view are about all the features at once.
        ["view", ".", "layout" | "screen", "("] => !is_controller,
        ["view", ".", part, "("] => !is_controller && is_part_of_other(part),
        _ => false,
    };
    tokens.windows(4).filter(trespass).map(<[String]>::concat).collect()
}

#[test]
fn no_feature_imports_another_and_nothing_beneath_them_imports_one() {
    let mut found = Vec::new();
    for (tree, is_controller) in
        [(folder("src"), true), (folder("../text/src"), false), (folder("../../src"), false)]
    {
        let files = WalkDir::new(&tree).into_iter().map(|entry| entry.unwrap().into_path());
        for file in files.filter(|file| file.extension().is_some_and(|extension| extension == "rs")) {
            let module = module_of(&tree, &file);
            if !ROOTS.contains(&module.as_str()) {
                let names = trespasses(&module, &fs::read_to_string(&file).unwrap(), is_controller);
                found.extend(names.into_iter().map(|name| format!("{}: {name}", file.display())));
            }
        }
    }
    assert_eq!(found, [""; 0], "return it to `app` as a value, or move it to the common code");
}

#[test]
fn each_way_of_reaching_another_feature_is_noticed() {
    for (source, is_controller, count) in [
        ("use crate::common::Screen; use crate::live::Key; fn play() { Solving::play() }", true, 0),
        ("use crate::puzzles::Puzzles;", true, 2),
        ("use super::super::{puzzles::Puzzles};", true, 1),
        ("use crate::Event;", true, 1),
        ("page.view.screen().is_practice", false, 1),
        ("use tictactoe_controller::{Event, puzzles::PuzzleEvent};", false, 1),
        ("view! { <When holds=|view| view.puzzle().is_some() && view.live().can_invite /> }", false, 1),
    ] {
        assert_eq!(trespasses("live", source, is_controller).len(), count, "{source}");
    }
}
