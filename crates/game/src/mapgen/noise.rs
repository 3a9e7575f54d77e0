//! Smooth random fields that wrap with the map, rounded to integers at once.

use fastnoise_lite::{FastNoiseLite, FractalType, NoiseType};
use regent_rules::Table;
use regent_world::{Dice, Grid, TileId};

#[derive(Clone, Copy)]
pub struct Texture {
    /// How many of the broadest swells go round the world.
    pub swells: f32,
    /// Each octave has swells half as wide as the last, and `roughness` percent as high.
    pub octaves: i32,
    pub roughness: i32,
}

/// Values of about -1000 to 1000, for the tiles that are `wanted`.
pub fn field(grid: &Grid, dice: &mut Dice, texture: Texture, wanted: impl Fn(TileId) -> bool) -> Table<TileId, i32> {
    let mut noise = FastNoiseLite::with_seed(dice.below(1 << 30));
    noise.set_noise_type(Some(NoiseType::OpenSimplex2));
    noise.set_fractal_type(Some(FractalType::FBm));
    noise.set_fractal_octaves(Some(texture.octaves));
    noise.set_fractal_gain(Some(texture.roughness as f32 / 100.0));
    noise.set_frequency(Some(texture.swells / grid.width as f32));
    let radius = grid.width as f32 / std::f32::consts::TAU;
    let circle: Vec<(f32, f32)> = (0..grid.width).map(|x| libm::sincosf(x as f32 / radius)).collect();
    // The noise is regular near its origin, which would favour the same latitudes on every map.
    let south = dice.below(1000);
    let sample = |tile| {
        let (x, y) = grid.position(tile);
        let (sin, cos) = circle[x as usize];
        (1000.0 * noise.get_noise_3d(radius * sin, radius * cos, (south + y) as f32)) as i32
    };
    grid.tiles().map(|tile| if wanted(tile) { sample(tile) } else { 0 }).collect()
}

/// A field in which each value from 0 to 99 is about as likely as the next. A threshold thus takes its share of the
/// land on average, and more or less of it on any one map.
pub fn patches(grid: &Grid, dice: &mut Dice, swells: f32, wanted: impl Fn(TileId) -> bool) -> Table<TileId, i32> {
    /// The field's standard deviation, times the root of two.
    const SPREAD: f32 = 450.0;
    let field = field(grid, dice, Texture { swells, octaves: 2, roughness: 50 }, wanted);
    field.map(|&value| (50.0 + 50.0 * libm::erff(value as f32 / SPREAD)).min(99.0) as i32)
}
