//! Lists the catalogues in `locales/`, so that a new language is its file and nothing more, and prepares English
//! to be built in.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use unic_langid::{CharacterDirection, LanguageIdentifier};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut languages = Vec::new();
    for entry in fs::read_dir("locales")? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            languages.push(describe(&path).map_err(|fault| format!("{}: {fault}", path.display()))?);
        }
    }
    // Each begins with its name, so the scripts stay together.
    languages.sort();
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("languages.rs"), format!("&[{}]", languages.join(",")))?;
    // Its comments are for translators, and every visitor would download them.
    let english = fs::read_to_string("locales/en.ftl")?;
    let messages = english.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    fs::write(out.join("en.ftl"), Vec::from_iter(messages).join("\n"))?;
    Ok(())
}

fn describe(catalogue: &Path) -> Result<String, Box<dyn Error>> {
    let tag = catalogue.file_stem().unwrap_or_default().to_string_lossy();
    let id: LanguageIdentifier =
        tag.parse().map_err(|_| "its name is not a language tag, such as it or zh-TW")?;
    let text = fs::read_to_string(catalogue)?;
    let name = text.lines().find_map(|line| line.strip_prefix("language-name")?.trim().strip_prefix('='));
    let name = name.ok_or("it has no language-name")?.trim();
    let is_right_to_left = id.character_direction() == CharacterDirection::RTL;
    Ok(format!("Language {{ name: {name:?}, tag: {tag:?}, is_right_to_left: {is_right_to_left} }}"))
}
