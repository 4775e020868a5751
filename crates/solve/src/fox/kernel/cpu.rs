use renard_rules::fox::Points;

/// Instructions that this processor is known to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::fox) struct Cpu(Tier);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tier {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

/// A loop that is compiled once for each tier. `run` and all it calls must be `#[inline(always)]`.
pub(super) trait Kernel {
    type Output;
    fn run(self, cpu: Cpu) -> Self::Output;
}

impl Cpu {
    /// The tiers that run here, slowest first.
    pub(in crate::fox) fn available() -> Vec<Self> {
        let tiers = [
            (Tier::Portable, true),
            #[cfg(target_arch = "x86_64")]
            (Tier::Avx2, x86::has_avx2()),
            #[cfg(target_arch = "x86_64")]
            (Tier::Avx512, x86::has_avx512()),
        ];
        tiers.into_iter().filter_map(|(tier, present)| present.then_some(Self(tier))).collect()
    }

    pub(in crate::fox) fn best() -> Self {
        Self::available().pop().unwrap_or(Self(Tier::Portable))
    }

    pub(super) fn run<W: Kernel>(self, work: W) -> W::Output {
        match self.0 {
            Tier::Portable => work.run(Self(Tier::Portable)),
            // SAFETY: a `Cpu` is made only for a tier that was detected.
            #[cfg(target_arch = "x86_64")]
            Tier::Avx2 => unsafe { x86::run_avx2(work) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Tier::Avx512 => unsafe { x86::run_avx512(work) },
        }
    }

    /// The bits at `points`, side by side.
    #[inline(always)]
    pub(super) fn extract_bits(self, bits: u64, points: Points) -> u64 {
        #[cfg(target_arch = "x86_64")]
        if self.0 != Tier::Portable {
            // SAFETY: both other tiers include BMI2.
            return unsafe { std::arch::x86_64::_pext_u64(bits, points.bits()) };
        }
        points.enumerate().fold(0, |packed, (place, point)| packed | (bits >> point.index() & 1) << place)
    }

    /// The reverse of [`Cpu::extract_bits`].
    #[inline(always)]
    pub(super) fn deposit_bits(self, packed: u64, points: Points) -> u64 {
        #[cfg(target_arch = "x86_64")]
        if self.0 != Tier::Portable {
            // SAFETY: both other tiers include BMI2.
            return unsafe { std::arch::x86_64::_pdep_u64(packed, points.bits()) };
        }
        points.enumerate().fold(0, |bits, (place, point)| bits | (packed >> place & 1) << point.index())
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::is_x86_feature_detected as has;

    use super::{Cpu, Kernel, Tier};

    pub(super) fn has_avx2() -> bool {
        has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt")
    }

    pub(super) fn has_avx512() -> bool {
        has_avx2() && has!("avx512f") && has!("avx512bw") && has!("avx512vl") && has!("avx512vbmi") && has!("gfni")
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    pub(super) fn run_avx2<W: Kernel>(work: W) -> W::Output {
        work.run(Cpu(Tier::Avx2))
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512vl,avx512vbmi,gfni")]
    pub(super) fn run_avx512<W: Kernel>(work: W) -> W::Output {
        work.run(Cpu(Tier::Avx512))
    }
}
