/// Reads `512MiB`, `1.5 GB` or `2G`. A bare letter is binary, as it is for Slurm and Java.
pub(crate) fn read_size(text: &str) -> std::result::Result<u64, String> {
    let text = text.trim().to_ascii_lowercase();
    let (number, unit) = text.split_at(text.find(|c: char| c.is_ascii_alphabetic()).unwrap_or(text.len()));
    let power =
        ["k", "m", "g", "t"].iter().zip(1..).find_map(|(letter, power)| Some((unit.strip_prefix(letter)?, power)));
    let scale = match power {
        Some(("" | "i" | "ib", power)) => Some(1024_u64.pow(power)),
        Some(("b", power)) => Some(1000_u64.pow(power)),
        _ => matches!(unit, "" | "b").then_some(1),
    };
    let bytes = number.trim().parse::<f64>().ok().zip(scale).map(|(number, scale)| number * scale as f64);
    bytes
        .filter(|&bytes| bytes >= 1.0)
        .map(|bytes| bytes as u64)
        .ok_or_else(|| "give a size such as 512MiB or 4GiB".into())
}

#[cfg(test)]
mod tests {
    use super::read_size;

    #[test]
    fn sizes_are_read_as_people_write_them() {
        for (text, bytes) in [("4GiB", 4 << 30), ("512m", 512 << 20), (" 1.5 GB", 1_500_000_000), ("4096", 4096)] {
            assert_eq!(read_size(text), Ok(bytes), "{text}");
        }
        for text in ["", "GiB", "-1GiB", "0", "4 gigs", "NaN", "inf", "1e9", "é"] {
            assert!(read_size(text).is_err(), "{text}");
        }
    }
}
