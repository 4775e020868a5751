//! Small PNG files. A chart has few colours, so a palette holds it in a fraction of the bytes.

use std::cmp::Reverse;
use std::collections::HashMap;

use renard_store::findings::Paint;

/// Encodes RGB pixels at half their size, which smooths their edges. Both sides must be even.
pub(super) fn halved(pixels: &[u8], across: u32, down: u32) -> Result<Vec<u8>, png::EncodingError> {
    let runs = halved_runs(pixels, 3 * across as usize);
    let mut counts: HashMap<Paint, usize> = HashMap::new();
    for &(paint, length) in &runs {
        *counts.entry(paint).or_default() += length;
    }
    let mut by_use: Vec<Paint> = counts.keys().copied().collect();
    by_use.sort_by_cached_key(|paint| (Reverse(counts[paint]), *paint));
    let palette = &by_use[..by_use.len().min(256)];
    let entries: HashMap<Paint, u8> = by_use.iter().map(|&paint| (paint, nearest(palette, paint))).collect();
    let mut indices = Vec::with_capacity(pixels.len() / 12);
    for (paint, length) in runs {
        indices.resize(indices.len() + length, entries[&paint]);
    }

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, across / 2, down / 2);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.as_flattened());
    encoder.set_filter(png::FilterType::NoFilter);
    encoder.set_compression(png::Compression::Default);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&indices)?;
    writer.finish()?;
    Ok(file)
}

/// The mean of each square of four pixels, as runs of one colour.
fn halved_runs(pixels: &[u8], row_bytes: usize) -> Vec<(Paint, usize)> {
    let mut runs: Vec<(Paint, usize)> = Vec::new();
    for rows in pixels.chunks_exact(2 * row_bytes) {
        let (upper, lower) = rows.split_at(row_bytes);
        for (a, b) in upper.as_chunks::<6>().0.iter().zip(lower.as_chunks::<6>().0) {
            let mean = |i: usize| ((a[i] as u16 + a[i + 3] as u16 + b[i] as u16 + b[i + 3] as u16) / 4) as u8;
            let paint = [mean(0), mean(1), mean(2)];
            match runs.last_mut() {
                Some((last, length)) if *last == paint => *length += 1,
                _ => runs.push((paint, 1)),
            }
        }
    }
    runs
}

fn nearest(palette: &[Paint], paint: Paint) -> u8 {
    let distance = |other: &Paint| (0..3).map(|i| u32::from(other[i].abs_diff(paint[i])).pow(2)).sum::<u32>();
    (0..=u8::MAX).zip(palette).min_by_key(|(_, other)| distance(other)).map_or(0, |(entry, _)| entry)
}
