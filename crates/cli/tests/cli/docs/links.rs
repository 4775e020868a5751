//! Links within the checkout.

use std::path::Path;

use super::checkout;
use super::page::Page;

pub(super) fn broken(page: &Page) -> Vec<String> {
    let broken = page.links.iter().filter(|(_, link)| !link.contains("://") && !leads_somewhere(page, link));
    broken.map(|(line, link)| format!("{}:{line}: `{link}` leads nowhere", page.path)).collect()
}

fn leads_somewhere(page: &Page, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = checkout().join(match file.strip_prefix('/') {
        Some(from_the_top) => from_the_top.into(),
        None if file.is_empty() => Path::new(&page.path).to_owned(),
        None => Path::new(&page.path).with_file_name("").join(file),
    });
    let has_the_heading =
        |text: String| Page::markdown("", &text).headings.iter().any(|words| anchor_of(words) == anchor);
    if anchor.is_empty() { target.exists() } else { std::fs::read_to_string(target).is_ok_and(has_the_heading) }
}

/// As GitHub makes it.
fn anchor_of(heading: &str) -> String {
    heading.to_lowercase().replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "").replace(' ', "-")
}
