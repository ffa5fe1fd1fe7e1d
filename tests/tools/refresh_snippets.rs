//! Copies `src/snippets` into the solutions: `cargo run --example refresh_snippets`.

#[path = "../support/snippets.rs"]
mod snippets;

fn main() -> std::io::Result<()> {
    for source in snippets::list_sources().iter().filter(|source| source.actual != source.expected)
    {
        std::fs::write(&source.path, &source.expected)?;
        println!("refreshed {}", source.path.display());
    }
    Ok(())
}
