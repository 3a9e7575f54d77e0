//! The made-up rules that the tests share, and a mod of them.

pub const TOY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/fixtures/toy.toml");
pub const COURT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/fixtures/court.toml");

/// Where a mod named `mod` keeps its techs.
pub const TECH_FILE: &str = "mod/Assets/XML/Technologies/CIV4TechInfos.xml";

/// A made-up file of one tech for the toy rules, with `fields` on its sixth line.
pub fn tech_xml(fields: &str) -> String {
    format!(
        "<Civ4TechInfos>\n<TechInfos>\n<TechInfo>\n<Type>TECH_SAILS</Type>\n<Era>ERA_DAWN</Era>\n\
         {fields}\n</TechInfo>\n</TechInfos>\n</Civ4TechInfos>\n"
    )
}
