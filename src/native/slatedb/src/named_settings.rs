//! SlateDB's `Settings` by dotted name, such as `compactor_options.poll_interval`. They go through
//! their JSON form, so that every field is an option without being listed here.

use kvbench_plugin::{Error, OptionKind, Options, Result};
use serde_json::Value;
use slatedb::Settings;

/// Returns every field and group of fields, each group before its members.
pub fn list(settings: &Settings) -> Result<Vec<(String, Value)>> {
    let mut all = Vec::new();
    collect("", &serde_json::to_value(settings)?, &mut all);
    Ok(all)
}

fn collect(prefix: &str, group: &Value, all: &mut Vec<(String, Value)>) {
    for (name, value) in group.as_object().into_iter().flatten() {
        all.push((format!("{prefix}{name}"), value.clone()));
        collect(&format!("{prefix}{name}."), value, all);
    }
}

pub fn kind(name: &str, value: &Value) -> OptionKind {
    match value {
        Value::Bool(_) => OptionKind::Flag,
        Value::Number(_) if name.contains("bytes") || name.ends_with("size") => OptionKind::Size,
        Value::Number(_) => OptionKind::Count,
        // The scheduler keeps its numbers as text, and ignores those that it cannot read.
        Value::String(text) if name.contains("scheduler") && !name.contains("size") => text
            .parse::<u64>()
            .map_or(OptionKind::Text, |_| OptionKind::Count),
        _ => OptionKind::Text,
    }
}

pub fn show(value: &Value) -> String {
    match value {
        Value::Null => "none".into(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

/// Returns the settings with the user's options applied.
pub fn apply(mut settings: Settings, options: &Options) -> Result<Settings> {
    for (name, old) in list(&settings)? {
        let Some(text) = options.text(&name) else {
            continue;
        };
        let refuse = |why: &str| Error::bad_option(format!("{name} cannot be '{text}': {why}"));
        let mut json = serde_json::to_value(&settings)?;
        let field = json.pointer_mut(&format!("/{}", name.replace('.', "/")));
        *field.ok_or_else(|| refuse("its group is turned off"))? =
            parse(text, &old).map_err(refuse)?;
        settings = serde_json::from_value(json).map_err(|why| refuse(&why.to_string()))?;
        if stops_all_work(&name, &list(&settings)?) {
            return Err(refuse("it must be more than zero"));
        }
    }
    Ok(settings)
}

/// SlateDB takes a zero for these, and then waits for ever or panics in the background.
fn stops_all_work(name: &str, all: &[(String, Value)]) -> bool {
    let limits = [
        "interval",
        "l0_max_ssts",
        "max_concurrent",
        "max_fetch_tasks",
    ];
    let is_zero = |value: &Value| *value == 0 || *value == "0s";
    limits.iter().any(|limit| name.contains(limit))
        && all
            .iter()
            .any(|(each, value)| each == name && is_zero(value))
}

fn parse(text: &str, old: &Value) -> std::result::Result<Value, &'static str> {
    let number = |text: &str| text.parse::<f64>().is_ok();
    match old {
        Value::String(old) if number(old) && !number(text) => Err("it is not a number"),
        _ if text.eq_ignore_ascii_case("none") => Ok(Value::Null),
        Value::String(_) => Ok(text.into()),
        Value::Object(_) => Err("a group can only be set to none"),
        _ => Ok(text.parse().unwrap_or_else(|_| text.into())),
    }
}
