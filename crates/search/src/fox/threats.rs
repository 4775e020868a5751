//! Which steps of the hens leave the fox a jump, for all the steps at once.

use renard_rules::fox::{Direction, Points, Position};

/// The fox's four lines of jump.
pub(super) struct Threats {
    hens: Points,
    /// For each direction, the point that he would jump over and the one that he would land on, if the board has both.
    lines: [(Points, Points); 4],
}

impl Threats {
    #[inline(always)]
    pub(super) fn of(position: &Position) -> Self {
        let line = |direction: Direction| {
            let landing = Points::from(position.fox()).step(direction).step(direction);
            (landing.step(direction.opposite()), landing)
        };
        let lines = [line(Direction::Up), line(Direction::Left), line(Direction::Right), line(Direction::Down)];
        Self { hens: position.hens(), lines }
    }

    /// The ends of those steps in this direction after which he can jump. It may also hold points that no step reaches.
    #[inline(always)]
    pub(super) fn after_steps(&self, direction: Direction) -> Points {
        let all_if = |points: Points| Points::from_bits(u64::from(!points.is_empty()).wrapping_neg());
        let mut ends = Points::NONE;
        for (over, landing) in self.lines {
            let hen_to_jump = over | (all_if(over & self.hens) - over.step(direction));
            let room_to_land = landing.step(direction) | (all_if(landing - self.hens) - landing);
            ends |= hen_to_jump & room_to_land;
        }
        ends
    }
}

#[cfg(test)]
mod tests {
    use renard_rules::fox::{HENS, Position};

    use super::super::keys::mix;
    use super::*;

    #[test]
    fn it_agrees_with_playing_each_step() {
        let mut leave_a_jump = 0;
        for (seed, fox) in (0..3_000).zip(Points::BOARD.cycle()) {
            let hens = (Points::from_bits(mix(seed)) - fox.into()).take(13).collect();
            let position = Position::new(hens, fox, HENS).unwrap();
            position.steps(|step| {
                let is_its_way = |&way: &Direction| Points::from(step.from()).step(way).contains(step.to());
                let ends = Threats::of(&position).after_steps(Direction::ALL.into_iter().find(is_its_way).unwrap());
                assert_eq!(
                    ends.contains(step.to()),
                    !position.after(step).threatened().is_empty(),
                    "{position} {step}"
                );
                leave_a_jump += u32::from(ends.contains(step.to()));
            });
        }
        assert!(leave_a_jump > 1_000);
    }
}
