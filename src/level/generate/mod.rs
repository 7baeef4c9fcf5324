use super::Design;
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("bad size")]
pub struct BadSize;
pub fn generate(_seed: u64, _width: i32, _height: i32) -> Result<Design, BadSize> {
    Err(BadSize)
}
