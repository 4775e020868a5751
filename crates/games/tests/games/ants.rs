use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use renard_games::ants::{TILES, read_tiles};
use renard_games::workbench;
use renard_harness::{Arena, Options};
use renard_rules::ants::{DARK, LIGHT, TileSet};
use renard_store::findings::{Block, Findings, Shape};
use renard_store::run::Source;
use renard_store::{ErrorKind, Result};

fn tiles(text: &str) -> Result<TileSet> {
    read_tiles(&Source::new("box.toml", text))
}

fn arena(variants: &[&str]) -> Arena {
    let variants: Vec<String> = variants.iter().map(|&name| name.into()).collect();
    workbench("unused").arena("ants", &variants, None).unwrap()
}

fn run(experiment: &str) -> Result<Vec<Findings>> {
    let data = tempfile::tempdir().unwrap();
    let experiment =
        workbench(data.path()).experiment_from_text("test", &format!("game = 'ants'\n{experiment}"), None)?;
    experiment.run(&Options::default())?.run.findings()
}

fn figure(findings: &Findings, name: &str) -> f64 {
    findings.figure(name).and_then(|figure| figure.estimate.value).unwrap_or_else(|| panic!("no figure `{name}`"))
}

#[test]
fn the_shipped_file_describes_the_usual_tiles() {
    assert_eq!(tiles(TILES).unwrap(), TileSet::default());
}

#[test]
fn a_file_replaces_only_what_it_names_however_it_is_spelt() {
    let set = tiles("First\u{a0}= ' Dark'\nlight = [111000, '000111']\ndark = '101010/110110'").unwrap();
    assert_eq!((set.first(), set.base()), (DARK, TileSet::default().base()));
    assert_eq!(format!("{:?} {:?}", set.deck(LIGHT), set.deck(DARK)), "[111000, 000111] [101010, 110110]");
}

#[test]
fn a_wrong_file_is_refused_with_its_line_and_cause() {
    let many = ["'100000'"; 16].join(",");
    for (text, line, cause) in [
        ("first = 'light'\nlihgt = []", 2, "did you mean `light`?"),
        ("first = 'white'", 1, "unknown first player `white`"),
        ("first = 'light'\nFIRST = 'dark'", 1, "given twice"),
        ("light = [\n'100000',\n'10000',\n]", 3, "`10000` is not a tile"),
        ("light = [\n011000]", 2, "straight quotes"),
        ("light = [true]", 1, "`true` is not a tile"),
        ("\nlight = ['100000']", 2, "light's deck has 1 tiles and dark's has 9"),
        ("light = []\ndark = []", 2, "at least one"),
        ("\nbase = ['000000@0,0']", 2, "at least two tiles"),
        ("base = [\n'000000@0,0',\n'111111@1,1',\n'111111@5,5']", 4, "edge to edge"),
        ("base = ['000000', '111111']", 1, "not a laid tile"),
        (&format!("light = [{many}]\ndark = [{many}]"), 2, "at most 32"),
        (&format!("light = [{many},\n{many},\n{many}]"), 3, "at most 32"),
    ] {
        let error = tiles(text).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::BadInput);
        let message = error.to_string();
        assert!(message.contains(cause) && message.contains(&format!("box.toml, line {line}")), "{text}: {message}");
    }
    assert!(tiles("# nothing").unwrap_err().to_string().contains("no tiles are described in box.toml"));
}

#[test]
fn a_damaged_file_is_refused_or_can_be_played() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let sample: Vec<char> =
        TILES.lines().filter(|line| !line.starts_with('#')).collect::<Vec<_>>().join("\n").chars().collect();
    let marks: Vec<char> = "019-,@/\"[]{}=.\n é".chars().collect();
    let mut played = 0;
    for _ in 0..600 {
        let mut text = sample.clone();
        for _ in 0..random.random_range(1..3) {
            text[random.random_range(0..sample.len())] = marks[random.random_range(0..marks.len())];
        }
        let source = Source::new("box.toml", String::from_iter(text));
        match read_tiles(&source) {
            Err(error) => assert!(error.to_string().contains("box.toml, line"), "{error}"),
            Ok(_) => {
                let arena = workbench("unused").arena("ants", &[], Some(source)).unwrap();
                played += u32::from(arena.perft(&arena.start(1), "", 1).unwrap() > 0);
            }
        }
    }
    assert!(played > 5, "{played}");
}

#[test]
fn a_mix_deals_each_open_variant_in_turn_and_names_it() {
    let names = |arena: &Arena| {
        (0..4).map(|deal| arena.start(deal).rsplit(' ').next().unwrap().to_owned()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(names(&arena(&["mixed"])), "plain split-decks product split-decks+product");
    assert_eq!(names(&arena(&["mixed", "product"])), "product split-decks+product product split-decks+product");
    assert_eq!(arena(&["mixed"]).start(1), format!("{} split-decks", arena(&["split-decks"]).start(1)));
    let unnamed = arena(&["mixed"]).situation(&arena(&[]).start(1), "").err().unwrap();
    assert!(unnamed.to_string().contains("ends with its variant"), "{unnamed}");
}

#[test]
fn a_drawing_shows_every_tile_its_height_and_the_score() {
    let position = "000000@0,0/111111@1,1/000000@-1,2/111111@0,1 - - l";
    let drawing = arena(&[]).drawing(position, "").unwrap().unwrap();
    assert_eq!(drawing.shapes.iter().filter(|shape| matches!(shape, Shape::Polygon { .. })).count(), 4 * 6);
    assert!(drawing.shapes.iter().any(|shape| matches!(shape, Shape::Label { text, .. } if text == "2")));
    assert_eq!(drawing.caption, "Light 4 (gold), dark 10 (blue).");
    assert_eq!(arena(&["product"]).drawing(position, "").unwrap().unwrap().caption, "Light 16, dark 10.");
}

#[test]
fn each_level_beats_the_one_below_in_a_mix_of_the_variants() {
    let levels = ["random", "beginner", "amateur", "intermediate", "expert", "master"];
    let stage =
        |(pair, games): (&[&str], u32)| format!("[[stage]]\nmatch = ['{}', '{}']\ngames = {games}\n", pair[1], pair[0]);
    let stages: String = levels.windows(2).zip([60, 100, 100, 100, 30]).map(stage).collect();
    for findings in run(&format!("variants = 'mixed'\n{stages}")).unwrap() {
        assert!(findings.figure("Elo").unwrap().estimate.value.is_none_or(|elo| elo > 40.0), "{:?}", findings.summary);
    }
}

#[test]
fn the_designer_stage_compares_the_variants_of_a_mix() {
    let experiment = "variants = 'mixed'\n[[stage]]\ndesigner = 'greedy'\nagainst = ['beginner']\ndeals = 400";
    let [findings] = run(experiment).unwrap().try_into().unwrap();
    // Two other programs give light about 35% between greedy players.
    assert!((0.28..0.42).contains(&figure(&findings, "light's score, plain")));
    assert!(findings.summary[0].starts_with("Dark has the advantage in the plain game"));
    let [plain, split] = ["luck, plain", "luck, split-decks"].map(|name| figure(&findings, name));
    assert_eq!(figure(&findings, "luck, split-decks less plain"), split - plain);
    assert!(split < plain, "{split} {plain}");
    assert!(findings.summary.iter().any(|sentence| sentence.starts_with("Product scoring")));
    assert!(findings.blocks.iter().any(|block| matches!(block, Block::Gallery(boards) if boards.drawings.len() == 8)));
}

#[test]
fn the_deal_explains_little_of_random_play() {
    let [findings] =
        run("variants = 'split-decks'\n[[stage]]\ndesigner = 'random'\ndeals = 100").unwrap().try_into().unwrap();
    assert!(figure(&findings, "luck, split-decks").abs() < 0.15);
    assert_eq!(findings.warnings, [""; 0]);
}

#[test]
fn replays_that_repeat_each_other_are_flagged() {
    let folder = tempfile::tempdir().unwrap();
    let rules = folder.path().join("box.toml");
    std::fs::write(&rules, "light = ['000000']\ndark = ['111111']").unwrap();
    let stage = "[[stage]]\ndesigner = 'greedy'\ndeals = 20";
    let findings = run(&format!("rules = '{}'\nopenings = 'start'\n{stage}", rules.display())).unwrap();
    assert!(findings[0].warnings.iter().any(|warning| warning.contains("overstates luck")), "{findings:?}");
}

#[test]
fn a_wrong_designer_stage_is_refused() {
    for (keys, cause) in [("", "needs the key `deals`"), ("deals = 1", "from 20"), ("deals = 20\nreplays = 3", "even")]
    {
        let error = run(&format!("[[stage]]\ndesigner = 'greedy'\n{keys}")).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn texel_learns_only_from_games_of_the_same_variants_and_rules() {
    let data = tempfile::tempdir().unwrap();
    let workbench = workbench(data.path());
    let read = |text: String| workbench.experiment_from_text("test", &format!("game = 'ants'\n{text}"), None);
    let played = read("variants = ['product']\n[[stage]]\nmatch = ['random', 'random']\ngames = 10".into()).unwrap();
    let id = played.run(&Options::default()).unwrap().run.manifest().id.clone();
    let tune = |top: &str| read(format!("{top}\n[[stage]]\ntune = 'nodes=50'\nmethod = 'texel'\nfrom = '{id}'"));
    assert!(tune("variants = ['product']").is_ok());
    let error = tune("").err().unwrap().to_string();
    assert!(error.contains("was played with product, and this experiment with no variants"), "{error}");

    let rules = data.path().join("box.toml");
    std::fs::write(&rules, "first = 'dark'").unwrap();
    let error = tune(&format!("variants = ['product']\nrules = '{}'", rules.display())).err().unwrap().to_string();
    assert!(error.contains("under other rules"), "{error}");
}
