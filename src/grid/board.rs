//! One value for each cell of a rectangle.

use super::{Area, Cell};

/// One value for each cell, stored row by row.
///
/// ```
/// use breadfirst::grid::{Board, Cell};
///
/// let mut board = Board::filled(3, 2, '.');
/// board.set(Cell::new(2, 1), '#');
/// assert_eq!(board.get(Cell::new(2, 1)), Some('#'));
/// assert_eq!(board.get(Cell::new(3, 1)), None);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board<T> {
    width: i32,
    height: i32,
    values: Vec<T>,
}

impl<T: Copy> Board<T> {
    /// A board that has `value` everywhere.
    pub fn filled(width: i32, height: i32, value: T) -> Self {
        Self { width, height, values: vec![value; (width * height) as usize] }
    }

    /// A board that asks `value_at` for each cell, in reading order.
    pub fn from_fn(width: i32, height: i32, mut value_at: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity((width * height) as usize);
        for y in 0..height {
            values.extend((0..width).map(|x| value_at(Cell::new(x, y))));
        }
        Self { width, height, values }
    }

    /// A board of the same size with `convert` applied to each value.
    pub fn map<U>(&self, convert: impl FnMut(T) -> U) -> Board<U> {
        let values = self.values.iter().copied().map(convert).collect();
        Board { width: self.width, height: self.height, values }
    }

    /// The number of columns.
    pub const fn width(&self) -> i32 {
        self.width
    }

    /// The number of rows.
    pub const fn height(&self) -> i32 {
        self.height
    }

    /// All of its cells.
    pub const fn area(&self) -> Area {
        Area { min: Cell::new(0, 0), max: Cell::new(self.width - 1, self.height - 1) }
    }

    /// The value at `cell`, or `None` off the board.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<T> {
        self.index(cell).map(|index| self.values[index])
    }

    /// Stores `value` at `cell`. Off the board it does nothing.
    pub fn set(&mut self, cell: Cell, value: T) {
        if let Some(index) = self.index(cell) {
            self.values[index] = value;
        }
    }

    /// The rows from top to bottom.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.width.max(1) as usize)
    }

    /// Each cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, T)> + Clone {
        self.area().cells().zip(self.values.iter().copied())
    }

    /// The cells whose value is `wanted`, in reading order.
    pub fn cells_where(&self, wanted: impl Fn(T) -> bool) -> impl Iterator<Item = Cell> {
        let at = |index: usize| Cell::new(index as i32 % self.width, index as i32 / self.width);
        (self.values.iter().enumerate())
            .filter(move |&(_, &value)| wanted(value))
            .map(move |(index, _)| at(index))
    }

    /// Whether any value is `wanted`.
    pub fn any(&self, wanted: impl Fn(T) -> bool) -> bool {
        self.values.iter().any(|&value| wanted(value))
    }

    #[inline]
    fn index(&self, cell: Cell) -> Option<usize> {
        ((0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y))
            .then(|| (cell.y * self.width + cell.x) as usize)
    }
}
