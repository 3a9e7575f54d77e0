//! Smooth random fields that wrap with the map, rounded to integers at once.

use fastnoise_lite::{FastNoiseLite, FractalType, NoiseType};
use regent_rules::Table;
use regent_world::{Dice, Grid, TileId};

/// Values of about -1000 to 1000 whose swells are `wavelength` tiles apart, for the tiles that are `wanted`.
pub fn field(
    grid: &Grid,
    dice: &mut Dice,
    wavelength: i32,
    octaves: i32,
    wanted: impl Fn(TileId) -> bool,
) -> Table<TileId, i32> {
    let mut noise = FastNoiseLite::with_seed(dice.below(1 << 30));
    noise.set_noise_type(Some(NoiseType::OpenSimplex2));
    noise.set_fractal_type(Some(FractalType::FBm));
    noise.set_fractal_octaves(Some(octaves));
    noise.set_fractal_gain(Some(0.6));
    noise.set_frequency(Some(1.0 / wavelength as f32));
    let radius = grid.width as f32 / std::f32::consts::TAU;
    let circle: Vec<(f32, f32)> = (0..grid.width).map(|x| libm::sincosf(x as f32 / radius)).collect();
    let sample = |tile| {
        let (x, y) = grid.position(tile);
        let (sin, cos) = circle[x as usize];
        (1000.0 * noise.get_noise_3d(radius * sin, radius * cos, y as f32)) as i32
    };
    grid.tiles().map(|tile| if wanted(tile) { sample(tile) } else { 0 }).collect()
}

/// Each wanted tile's rank among the wanted, from 0 to 99.
pub fn percentiles(field: &Table<TileId, i32>, wanted: impl Fn(TileId) -> bool) -> Table<TileId, i32> {
    let mut order: Vec<TileId> = field.ids().filter(|&tile| wanted(tile)).collect();
    order.sort_unstable_by_key(|&tile| (field[tile], tile));
    let mut ranks = Table::filled(field.len(), 0);
    for (rank, &tile) in order.iter().enumerate() {
        ranks[tile] = (100 * rank / order.len()) as i32;
    }
    ranks
}

pub fn ranked_field(
    grid: &Grid,
    dice: &mut Dice,
    wavelength: i32,
    wanted: impl Fn(TileId) -> bool,
) -> Table<TileId, i32> {
    percentiles(&field(grid, dice, wavelength, 2, &wanted), wanted)
}
