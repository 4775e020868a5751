use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use renard_store::findings::{Axis, Chart, ChartKind, Drawing, Estimate, Gallery, Mark, Sample, Series, Shape};

use super::scale::Scale;
use super::style::{SERIES_LIMIT, Style};
use super::{Setting, lay_out};
use crate::scene::{Area, Item, Label, Scene};

const KINDS: [ChartKind; 5] =
    [ChartKind::Lines, ChartKind::Dots, ChartKind::Bars, ChartKind::StackedBars, ChartKind::HeatMap];
const ODD_NUMBERS: [f64; 14] = [
    0.0,
    -0.0,
    1.0,
    1.0 + 1e-15,
    1.0 + 1e-9,
    -1.0,
    1e-99,
    5e-324,
    1e18,
    1e99,
    -1e99,
    f64::MAX,
    f64::INFINITY,
    f64::NAN,
];
const ODD_NAMES: [&str; 7] = ["", " ", "Maître", "</text><script>&\"", "\0\u{1b}[2J\n\u{ffff}", "狐と鶏", "12"];

/// Draws findings as a damaged or foreign file might hold them.
struct Dice {
    random: ChaCha8Rng,
    /// One number in so many is an odd one.
    oddness: usize,
    magnitude: f64,
}

impl Dice {
    fn new(seed: u64) -> Self {
        let mut dice = Self { random: ChaCha8Rng::seed_from_u64(seed), oddness: 1, magnitude: 1.0 };
        (dice.oddness, dice.magnitude) =
            (dice.pick(&[1, 10, 100_000]), dice.pick(&[1e-11, 0.01, 1.0, 8.0, 900.0, 1e13]));
        dice
    }

    fn below(&mut self, count: usize) -> usize {
        self.random.next_u32() as usize % count
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    fn several<T>(&mut self, counts: &[usize], mut one: impl FnMut(&mut Self, usize) -> T) -> Vec<T> {
        (0..self.pick(counts)).map(|place| one(self, place)).collect()
    }

    fn number(&mut self) -> f64 {
        let plain = (self.below(1_000) as f64 / 900.0 - 0.1) * self.magnitude;
        if self.below(self.oddness) == 0 { self.pick(&ODD_NUMBERS) } else { plain }
    }

    fn maybe(&mut self) -> Option<f64> {
        (self.below(4) > 0).then(|| self.number())
    }

    fn name(&mut self) -> String {
        self.pick(&ODD_NAMES).repeat(self.pick(&[1, 1, 1, 2, 30]))
    }

    fn axis(&mut self) -> Axis {
        let mut axis = Axis::categories(self.name(), self.several(&[0, 0, 0, 0, 1, 5, 90], |dice, _| dice.name()));
        (axis.logarithmic, axis.shares) = (self.below(3) == 0, self.below(3) == 0);
        axis
    }

    fn series(&mut self) -> Series {
        let mut series = Series::new(self.name(), []);
        let in_order = self.below(2) == 0;
        series.samples = self.several(&[0, 1, 2, 5, 40], |dice, place| {
            let mut sample = Sample::default();
            sample.x = if in_order { place as f64 } else { dice.number() };
            (sample.y.value, sample.y.low, sample.y.high) = (dice.maybe(), dice.maybe(), dice.maybe());
            sample
        });
        series
    }

    fn chart(&mut self) -> Chart {
        let mut chart = Chart::new(self.name(), self.pick(&KINDS), self.axis(), self.axis());
        (chart.note, chart.colour_label) = (self.name(), self.name());
        chart.series = self.several(&[0, 1, 1, 1, 3, 3, 30], |dice, _| dice.series());
        chart.marks = self.several(&[0, 1, 6], |dice, _| Mark::new(dice.name(), dice.maybe(), dice.maybe()));
        chart
    }

    fn shape(&mut self) -> Shape {
        let points = self.several(&[0, 1, 4], |dice, _| [dice.number() as f32, dice.number() as f32]);
        let ([x, y, size], paint) = ([(); 3].map(|()| self.number() as f32), [9; 3]);
        match self.below(4) {
            0 => Shape::Disc { centre: [x, y], radius: size, paint },
            1 => Shape::Polygon { corners: points, paint },
            2 => Shape::Line { through: points, width: size, paint },
            _ => Shape::Label { centre: [x, y], size, text: self.name(), paint },
        }
    }
}

fn labels(scene: &Scene) -> Vec<&Label> {
    scene.items.iter().filter_map(|item| if let Item::Text(label) = item { Some(label) } else { None }).collect()
}

fn says(scene: &Scene, words: &str) -> bool {
    labels(scene).iter().any(|label| label.text.contains(words))
}

/// A place that is not a number is not inside either.
fn assert_all_inside(scene: &Scene, seed: u64) {
    let picture = Area::between((-0.5, -0.5), (scene.width + 0.5, scene.height + 0.5));
    for item in &scene.items {
        let corners = |area: Area| vec![(area.left, area.top), (area.right, area.bottom)];
        let points = match item {
            Item::Block(area, _) => corners(*area),
            Item::Text(label) => corners(label.area()),
            Item::Disc(centre, ..) | Item::Ring(centre, _) => vec![*centre],
            Item::Polygon(points, _) | Item::Veil(points, _) | Item::Line(points, ..) => points.clone(),
        };
        assert!(points.iter().all(|&point| picture.contains(Area::between(point, point))), "seed {seed}: {item:?}");
    }
}

fn assert_words_apart(scene: &Scene, seed: u64) {
    let areas: Vec<_> = labels(scene).into_iter().map(|label| (label, label.area())).collect();
    for (place, (label, area)) in areas.iter().enumerate() {
        let under = areas[..place].iter().find(|(_, other)| other.overlaps(*area));
        assert!(under.is_none(), "seed {seed}: {label:?} lies on {under:?}");
    }
}

fn curve(kind: ChartKind, samples: impl IntoIterator<Item = (f64, Estimate)>) -> Chart {
    let mut chart = Chart::new("", kind, Axis::linear(""), Axis::linear(""));
    chart.series.push(Series::new("", samples));
    chart
}

fn ticks(axis: &Axis, values: &[f64]) -> String {
    Scale::new(axis, values, [0.02; 2]).ticks(6).into_iter().map(|tick| tick.text).collect::<Vec<_>>().join(" ")
}

#[test]
fn any_chart_stays_in_its_picture_with_its_words_apart() {
    for seed in 0..3_000 {
        let scene =
            lay_out(&Dice::new(seed).chart(), &[], [Setting::Alone, Setting::Wide, Setting::Narrow][seed as usize % 3]);
        assert_all_inside(&scene, seed);
        assert_words_apart(&scene, seed);
        if seed % 10 == 0 {
            roxmltree::Document::parse(&scene.svg("\"\0<").unwrap()).unwrap();
        }
        if seed % 201 == 2 {
            assert!(scene.png().unwrap().starts_with(b"\x89PNG"));
        }
    }
}

#[test]
fn any_gallery_stays_in_its_picture() {
    for seed in 0..300 {
        let mut dice = Dice::new(seed);
        let drawing =
            |dice: &mut Dice, _| Drawing::new(dice.name(), dice.several(&[0, 1, 2, 9], |dice, _| dice.shape()));
        let scene = crate::gallery::sheet(&Gallery::new(dice.name(), dice.several(&[0, 1, 7], drawing)));
        assert_all_inside(&scene, seed);
        roxmltree::Document::parse(&scene.svg("").unwrap()).unwrap();
    }
}

#[test]
fn ticks_are_round_and_written_for_people() {
    assert_eq!(ticks(&Axis::linear(""), &[-1_000.0, 2_000.0]), "−1,000 0 1,000 2,000");
    assert_eq!(ticks(&Axis::linear(""), &[1.0, 3.0]), "1 2 3");
    assert_eq!(ticks(&Axis::linear(""), &[0.1, 0.35]), "0.10 0.15 0.20 0.25 0.30 0.35");
    assert_eq!(ticks(&Axis::shares(""), &[0.0, 1.0]), "0% 20% 40% 60% 80% 100%");
    assert_eq!(ticks(&Axis::logarithmic(""), &[100.0, 1e7]), "100 1,000 10,000 100,000 1M 10M");
    assert_eq!(ticks(&Axis::logarithmic(""), &[1.0, 20.0]), "1 2 5 10 20");
}

#[test]
fn a_few_bars_stand_over_their_own_ticks() {
    let mut chart = curve(ChartKind::Bars, [1.0, 2.0, 4.0, 8.0].map(|threads| (threads, Estimate::exact(100.0))));
    chart.x.logarithmic = true;
    let scene = lay_out(&chart, &[], Setting::Wide);
    let digits: String = labels(&scene)
        .iter()
        .filter(|label| label.at.0 > 60.0 && label.text.len() == 1)
        .map(|label| label.text.as_str())
        .collect();
    assert_eq!(digits, "1248");
}

#[test]
fn a_long_path_is_thinned_but_keeps_its_spike() {
    let sample = |x: u32| (f64::from(x), Estimate::exact(if x == 77_777 { 50.0 } else { f64::from(x % 2) }));
    let scene = lay_out(&curve(ChartKind::Lines, (0..200_000).map(sample)), &[], Setting::Wide);
    let is_path = |item: &&Item| matches!(item, Item::Line(_, _, paint) if *paint == Style(0).colour());
    let Some(Item::Line(points, ..)) = scene.items.iter().find(is_path) else { panic!("no path") };
    assert!(points.len() < 1_000);
    assert_eq!(points.iter().filter(|(_, y)| *y < scene.height / 2.0).count(), 1);
}

#[test]
fn error_bars_become_a_band_when_samples_are_many() {
    let bands = |count: u32| {
        let sample = |x: u32| (f64::from(x), Estimate::new(Some(1.0), Some(0.0), Some(2.0)));
        let scene = lay_out(&curve(ChartKind::Lines, (0..count).map(sample)), &[], Setting::Wide);
        scene.items.iter().filter(|item| matches!(item, Item::Veil(..))).count()
    };
    assert_eq!((bands(10), bands(100)), (0, 1));
}

#[test]
fn a_bound_with_no_value_is_an_arrow_away_from_it() {
    for (estimate, upwards) in
        [(Estimate::new(None, Some(3.0), None), true), (Estimate::new(None, None, Some(3.0)), false)]
    {
        let scene = lay_out(&curve(ChartKind::Dots, [(0.0, estimate)]), &[], Setting::Wide);
        let head = scene.items.iter().find(|item| matches!(item, Item::Polygon(..)));
        let Some(Item::Polygon(corners, _)) = head else { panic!("no arrow") };
        assert_eq!(corners[0].1 < corners[1].1, upwards);
    }
}

#[test]
fn marks_on_one_spot_are_all_named() {
    let mut chart = curve(ChartKind::Lines, [(0.0, Estimate::exact(0.0)), (1.0, Estimate::exact(1.0))]);
    let names = ["Débutant", "Amateur", "Intermédiaire", "Expert", "Maître"];
    for y in [Some(1.0), None] {
        chart.marks = names.map(|name| Mark::new(name, Some(1.0), y)).into();
        let scene = lay_out(&chart, &[], Setting::Narrow);
        assert!(names.iter().all(|name| says(&scene, name)));
        assert_words_apart(&scene, 0);
    }
}

#[test]
fn a_chart_says_when_it_leaves_something_out() {
    let mut chart = curve(ChartKind::Lines, [(1.0, Estimate::exact(0.0)), (2.0, Estimate::exact(5.0))]);
    assert!(!says(&lay_out(&chart, &[], Setting::Wide), "Not every sample"));
    chart.y.logarithmic = true;
    assert!(says(&lay_out(&chart, &[], Setting::Wide), "Not every sample"));
    chart.series.clear();
    assert!(says(&lay_out(&chart, &[], Setting::Wide), "nothing to draw"));
}

#[test]
fn no_two_series_look_alike() {
    let look = |place| {
        let mut scene = Scene::new(20.0, 0.0);
        Style(place).marker(&mut scene, (10.0, 10.0), 4.0);
        format!("{:?}", scene.items)
    };
    for (a, b) in (0..SERIES_LIMIT).flat_map(|a| (0..a).map(move |b| (a, b))) {
        assert_ne!(look(a), look(b));
        assert_ne!(Style(a).fill(), Style(b).fill());
    }
}
