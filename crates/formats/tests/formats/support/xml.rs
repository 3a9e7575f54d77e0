//! Made-up Civ4 files, written briefly.

/// `"iCost=5 Era=ERA_ANCIENT"` as elements, one a line. A part without `=` is XML already.
pub fn tags(fields: &str) -> String {
    let tag = |field: &str| match field.split_once('=') {
        Some((name, value)) => format!("\t\t<{name}>{value}</{name}>\n"),
        None => format!("\t\t{field}\n"),
    };
    fields.split_whitespace().map(tag).collect()
}

/// A table's file. Each record is its type and then its fields, as [`tags`] takes them.
pub fn table(element: &str, records: &[&str]) -> String {
    let record = |record: &&str| format!("\t<{element}>\n{}\t</{element}>\n", tags(&format!("Type={record}")));
    format!(
        "<Civ4{element}s>\n<{element}s>\n{}</{element}s>\n</Civ4{element}s>\n",
        records.iter().map(record).collect::<String>()
    )
}

pub fn techs(records: &[&str]) -> String {
    table("TechInfo", records)
}

pub fn defines(defines: &str) -> String {
    let define = |(name, value)| {
        format!("<Define><DefineName>{name}</DefineName><iDefineIntVal>{value}</iDefineIntVal></Define>\n")
    };
    let defines: String = defines.split_whitespace().filter_map(|it| it.split_once('=')).map(define).collect();
    format!("<Civ4Defines>\n{defines}</Civ4Defines>\n")
}

/// A list of plain values, with no space in it.
pub fn list(name: &str, items: &[&str]) -> String {
    format!("<{name}>{}</{name}>", items.iter().map(|item| format!("<Item>{item}</Item>")).collect::<String>())
}

pub fn flavors(entries: &[(&str, i32)]) -> String {
    let entry = |(key, amount): &(&str, i32)| {
        format!("<Flavor><FlavorType>{key}</FlavorType><iFlavor>{amount}</iFlavor></Flavor>")
    };
    format!("<Flavors>{}</Flavors>", entries.iter().map(entry).collect::<String>())
}

/// A control file of modules, whose folders are written `Name=1`.
pub fn controls(folders: &str) -> String {
    let module = |(name, on)| format!("<Module><Directory>{name}</Directory><bLoad>{on}</bLoad></Module>");
    let modules: String = folders.split_whitespace().filter_map(|it| it.split_once('=')).map(module).collect();
    format!(
        "<Controls><DefaultConfiguration>Main</DefaultConfiguration><ConfigurationInfos>\
         <ConfigurationInfo><Type>Other</Type><Modules>{}</Modules></ConfigurationInfo>\
         <ConfigurationInfo><Type>Main</Type><Modules>{modules}</Modules></ConfigurationInfo>\
         </ConfigurationInfos></Controls>",
        module(("Off", "1"))
    )
}

/// The tags that make a record stand in for its type under an option.
pub fn replacing(id: &str, option: &str) -> String {
    let test = format!("<Has><GOMType>GOM_OPTION</GOMType><ID>{option}</ID></Has>");
    format!("ReplacementID={id} <ReplacementCondition>{test}</ReplacementCondition>")
}

pub const TECHS: &str = "mod/Assets/XML/Technologies/CIV4TechInfos.xml";
pub const CONTROLS: &str = "mod/Assets/Modules/MLF_CIV4ModularLoadingControls.xml";

/// The file by which a mod is known as Caveman2Cosmos.
pub fn c2c_defines(more: &str) -> (&'static str, String) {
    ("mod/Assets/XML/GlobalDefines.xml", defines(&format!("UNIT_PRODUCTION_PERCENT_SM=50 {more}")))
}
