//! Generates three things from `locales/`: the message ids, the built-in English and the list of languages.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Resource};
use fluent_syntax::{parser, serializer};
use heck::ToUpperCamelCase;
use unic_langid::{CharacterDirection, LanguageIdentifier};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A message of the English file.
struct Source<'a> {
    message: Message<&'a str>,
    is_caption: bool,
}

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("languages.rs"), languages()?)?;

    let english = fs::read_to_string("locales/en.ftl")?;
    let sources = sources(&english)?;
    fs::write(out.join("ids.rs"), ids(&sources)?)?;
    // Only messages are built in: an id is an index among them, and visitors need no comments.
    let body = sources.into_iter().map(|source| Entry::Message(Message { comment: None, ..source.message }));
    fs::write(out.join("en.ftl"), serializer::serialize(&Resource { body: body.collect() }))?;
    Ok(())
}

fn sources(english: &str) -> Result<Vec<Source<'_>>> {
    let resource = parser::parse(english).map_err(|(_, errors)| format!("en.ftl: {errors:?}"))?;
    let (mut sources, mut is_caption) = (Vec::new(), false);
    for entry in resource.body {
        match entry {
            Entry::GroupComment(group) => {
                is_caption = group.content.first().is_some_and(|title| title.ends_with("captions"));
            }
            Entry::Message(message) => sources.push(Source { message, is_caption }),
            _ => {}
        }
    }
    Ok(sources)
}

/// The enums `Caption` and `Id`. Each message is a variant of one of them, whose value is its index.
fn ids(sources: &[Source<'_>]) -> Result<String> {
    let included =
        BTreeSet::from_iter(sources.iter().flat_map(|source| placeholders(&source.message)).filter_map(
            |placeholder| match placeholder {
                InlineExpression::MessageReference { id, .. } => Some(id.name),
                _ => None,
            },
        ));
    let (mut captions, mut ids) = (String::new(), String::new());
    for (index, Source { message, is_caption }) in sources.iter().enumerate() {
        let id = message.id.name;
        let variant = format!("    /// `{id}`\n    {} = {index},\n", id.to_upper_camel_case());
        if *is_caption {
            if has_variables(message, sources) {
                return Err(format!("en.ftl: {id} has variables, so it cannot be among the captions").into());
            }
            captions += &variant;
        } else {
            if included.contains(id) {
                ids += "    #[allow(dead_code, reason = \"another message includes it\")]\n";
            }
            ids += &variant;
        }
    }
    Ok(format!(
        "/// A fixed label or heading, for [`Words::caption`](crate::Words::caption).\n\
         #[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub enum Caption {{\n{captions}}}\n\n\
         /// A message that this crate picks.\n\
         #[derive(Clone, Copy)]\npub(crate) enum Id {{\n{ids}}}\n"
    ))
}

/// Whether `message` has a variable, of its own or in a message that it includes.
fn has_variables(message: &Message<&str>, sources: &[Source<'_>]) -> bool {
    placeholders(message).into_iter().any(|placeholder| match placeholder {
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => false,
        InlineExpression::MessageReference { id, .. } => {
            sources.iter().any(|source| source.message.id == *id && has_variables(&source.message, sources))
        }
        _ => true,
    })
}

/// Everything in braces in `message`, in every one of its variants.
fn placeholders<'a, 's>(message: &'a Message<&'s str>) -> Vec<&'a InlineExpression<&'s str>> {
    let mut found = Vec::new();
    let mut patterns: Vec<&Pattern<&str>> = message.value.iter().collect();
    while let Some(pattern) = patterns.pop() {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(inline) } => found.push(inline),
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    found.push(selector);
                    patterns.extend(variants.iter().map(|variant| &variant.value));
                }
            }
        }
    }
    found
}

/// The value of `Language::ALL`, so that adding a language takes only its file.
fn languages() -> Result<String> {
    let mut languages = Vec::new();
    for entry in fs::read_dir("locales")? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            languages.push(language(&path).map_err(|fault| format!("{}: {fault}", path.display()))?);
        }
    }
    // This sorts by name, which keeps the languages of one script together.
    languages.sort();
    Ok(format!("&[{}]", languages.join(",")))
}

fn language(catalogue: &Path) -> Result<String> {
    let tag = catalogue.file_stem().unwrap_or_default().to_string_lossy();
    let id: LanguageIdentifier =
        tag.parse().map_err(|_| "its name is not a language tag, such as it or zh-TW")?;
    let text = fs::read_to_string(catalogue)?;
    // A translation with a mistake still builds, so that it can be tried. A test finds the mistake.
    let resource = parser::parse(text.as_str()).unwrap_or_else(|(rest, _)| rest);
    let name = resource.body.into_iter().find_map(|entry| match entry {
        Entry::Message(message) if message.id.name == "language-name" => message.value,
        _ => None,
    });
    let Some([PatternElement::TextElement { value: name }]) = name.as_ref().map(|name| &name.elements[..])
    else {
        return Err("it has no language-name in plain text".into());
    };
    let is_right_to_left = id.character_direction() == CharacterDirection::RTL;
    Ok(format!("Language {{ name: {name:?}, tag: {tag:?}, is_right_to_left: {is_right_to_left} }}"))
}
