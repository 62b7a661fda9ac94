use tictactoe_game::Level;

#[test]
fn levels_are_numbered_and_ordered_weakest_first() {
    assert_eq!(Vec::from_iter(Level::ALL.iter().map(|level| level.number())), Vec::from_iter(1..=10));
    assert!(Level::ALL.is_sorted());
    for &level in Level::ALL {
        assert_eq!([Level::from_number(level.number()), Level::from_word(level.word())], [Some(level); 2]);
    }
}
