//! Every link leads somewhere, and the README leads to every page.

use super::{Page, pages, root};

impl Page {
    fn links(&self) -> impl Iterator<Item = &str> {
        let targets = self.prose().flat_map(|text| text.split("](").skip(1)).filter_map(|rest| rest.split(')').next());
        targets.filter(|target| !target.starts_with("https://"))
    }

    /// As GitHub makes them of the headings.
    fn anchors(&self) -> impl Iterator<Item = String> {
        let headings = self.prose().flat_map(str::lines).filter(|line| line.starts_with('#'));
        let is_kept = |letter: &char| letter.is_alphanumeric() || " -_".contains(*letter);
        let words = move |heading: &str| heading.chars().filter(is_kept).collect::<String>();
        headings.map(move |heading| words(heading).trim().to_lowercase().replace(' ', "-"))
    }
}

#[test]
fn every_link_resolves() {
    let pages = pages();
    let mut broken = Vec::new();
    let real = |page: &Page| root().join(&page.name).canonicalize().unwrap();
    for page in &pages {
        for link in page.links() {
            let (file, anchor) = link.split_once('#').map_or((link, None), |(file, anchor)| (file, Some(anchor)));
            let path = if file.is_empty() { Ok(real(page)) } else { real(page).with_file_name(file).canonicalize() };
            let has = |path, anchor| pages.iter().any(|it| real(it) == path && it.anchors().any(|own| own == anchor));
            if !path.is_ok_and(|path| anchor.is_none_or(|anchor| has(path, anchor))) {
                broken.push(format!("{}: {link}", page.name));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_readme_lists_every_page() {
    let (readme, docs): (Vec<Page>, Vec<Page>) = pages().into_iter().partition(|page| page.name == "README.md");
    for page in docs {
        assert!(readme[0].links().any(|link| link == page.name), "{}", page.name);
    }
}
