use std::cmp::{Ordering, Reverse};

use super::{DARK, LIGHT, Table, Triangle};
use crate::{Outcome, Seat};

/// How territories decide the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scoring {
    /// The largest territory wins. A tie goes to the next largest, and so on.
    #[default]
    Largest,
    /// The greater product of the sizes of all one's territories wins.
    Product,
}

impl Scoring {
    /// The result if the game ended with this table.
    pub fn outcome(self, table: &Table) -> Outcome {
        let (light, dark) = (table.score(LIGHT), table.score(DARK));
        let (order, won, drawn) = match self {
            Self::Product => (light.product().cmp(&dark.product()), "greater product", "equal products"),
            Self::Largest => {
                let won = if light.largest() == dark.largest() { "tie-break" } else { "largest territory" };
                (light.sizes.cmp(&dark.sizes), won, "equal territories")
            }
        };
        match order {
            Ordering::Greater => Outcome::win(LIGHT, won),
            Ordering::Less => Outcome::win(DARK, won),
            Ordering::Equal => Outcome::draw(drawn),
        }
    }
}

/// The sizes of one colour's territories.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    sizes: Vec<u32>,
}

impl Score {
    /// The triangles in each territory, largest first.
    pub fn sizes(&self) -> &[u32] {
        &self.sizes
    }

    /// The size of the largest territory, or 0 without one.
    pub fn largest(&self) -> u32 {
        self.sizes.first().copied().unwrap_or_default()
    }

    /// The product of the sizes, or 0 without a territory.
    pub fn product(&self) -> u128 {
        self.sizes.iter().map(|&size| u128::from(size)).reduce(|product, size| product * size).unwrap_or_default()
    }
}

impl Table {
    /// A colour's territories, largest first.
    pub fn territories(&self, colour: Seat) -> Vec<Vec<Triangle>> {
        let mut territories = Vec::new();
        self.each_territory(colour, |territory| territories.push(territory.to_vec()));
        territories.sort_by_key(|territory| Reverse(territory.len()));
        territories
    }

    /// A colour's score as the table stands.
    pub fn score(&self, colour: Seat) -> Score {
        let mut sizes = Vec::with_capacity(self.triangles().len() / 2);
        self.each_territory(colour, |territory| {
            let size = territory.len() as u32;
            sizes.insert(sizes.partition_point(|&other| other >= size), size);
        });
        Score { sizes }
    }

    fn each_territory(&self, colour: Seat, mut found: impl FnMut(&[Triangle])) {
        let mut unclaimed = [false; 256];
        for triangle in self.triangles() {
            unclaimed[triangle.index()] = self.colour(triangle) == Some(colour);
        }
        let mut territory = [Triangle::BARE; 256];
        for first in self.triangles() {
            if !std::mem::take(&mut unclaimed[first.index()]) {
                continue;
            }
            territory[0] = first;
            let (mut expanded, mut size) = (0, 1);
            while expanded < size {
                for next in self.neighbours(territory[expanded]) {
                    territory[size] = next;
                    size += usize::from(std::mem::take(&mut unclaimed[next.index()]));
                }
                expanded += 1;
            }
            found(&territory[..size]);
        }
    }
}
