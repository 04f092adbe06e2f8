//! The fuzzer's checks, on its seeds and on seeded mutations of them. A finding becomes a line in `seeds/`.

mod checks;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

#[test]
fn the_parsers_stand_their_seeds_and_splices_of_them() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for (name, check) in checks::CHECKS {
        let file = std::fs::read(format!("{}/tests/parsers/seeds/{name}.txt", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let seeds: Vec<&[u8]> = file.split(|&byte| byte == b'\n').filter(|line| !line.is_empty()).collect();
        seeds.iter().for_each(|seed| check(seed));
        for _ in 0..2000 {
            let [mut input, donor] = [(); 2].map(|()| seeds.choose(&mut rng).unwrap().to_vec());
            let [cut, graft] = [input.len(), donor.len()].map(|length| {
                let start = rng.random_range(0..length);
                start..length.min(start + rng.random_range(0..4))
            });
            input.splice(cut, donor[graft].iter().copied());
            check(&input);
        }
    }
}
