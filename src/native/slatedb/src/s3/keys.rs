//! The keys, which come from the environment and go nowhere but into requests.

use kvbench_plugin::{Error, Result};
use object_store::aws::AwsCredential;
use std::env;

const ID: &str = "AWS_ACCESS_KEY_ID";
const SECRET: &str = "AWS_SECRET_ACCESS_KEY";
const TOKEN: &str = "AWS_SESSION_TOKEN";

#[derive(Clone)]
pub struct Keys {
    id: String,
    secret: String,
    token: Option<String>,
}

impl Keys {
    pub fn from_environment() -> Result<Self> {
        let required = |name| {
            variable(name)?.ok_or_else(|| {
                Error::bad_option(format!(
                    "{} needs {ID} and {SECRET} in the environment, and {name} is not set",
                    super::URL
                ))
            })
        };
        Ok(Self {
            id: required(ID)?,
            secret: required(SECRET)?,
            token: variable(TOKEN)?,
        })
    }

    pub fn credential(&self) -> AwsCredential {
        AwsCredential {
            key_id: self.id.clone(),
            secret_key: self.secret.clone(),
            token: self.token.clone(),
        }
    }

    /// Returns a server's text with each key replaced by its variable's name.
    pub fn hidden_in(&self, text: &str) -> String {
        let token = self.token.as_ref().map(|token| (token, TOKEN));
        let keys = token
            .into_iter()
            .chain([(&self.secret, SECRET), (&self.id, ID)]);
        keys.fold(text.into(), |text: String, (key, name)| {
            text.replace(key, name)
        })
    }
}

fn variable(name: &str) -> Result<Option<String>> {
    let value = env::var_os(name).unwrap_or_default();
    match value.to_str() {
        Some("") => Ok(None),
        Some(text) if text.bytes().all(|it| it.is_ascii_graphic()) => Ok(Some(text.into())),
        _ => Err(Error::bad_option(format!(
            "{name} holds a space, a line break or another character that no key has"
        ))),
    }
}
