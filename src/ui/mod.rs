//! Generic controls and text, and the context through which a component reads the view and sends events.

mod button;
mod checkbox;
mod confirm_button;
mod dialog_title;
mod effect;
mod fault_line;
mod file_field;
mod icon;
mod keyed;
mod page;
mod radio;
mod radio_group;
mod text;
mod text_field;
mod when;
mod words;

pub(crate) use self::button::Button;
pub(crate) use self::checkbox::Checkbox;
pub(crate) use self::confirm_button::ConfirmButton;
pub(crate) use self::dialog_title::DialogTitle;
pub(crate) use self::effect::effect;
pub(crate) use self::fault_line::FaultLine;
pub(crate) use self::file_field::FileField;
pub(crate) use self::icon::{DrawnIcon, Icon};
pub(crate) use self::keyed::{Keyed, Rows};
pub(crate) use self::page::{Page, provide_page, use_page};
pub(crate) use self::radio::Radio;
pub(crate) use self::radio_group::RadioGroup;
pub(crate) use self::text::{PassageText, Text, length_of};
pub(crate) use self::text_field::TextField;
pub(crate) use self::when::When;
pub(crate) use self::words::{caption, words};
