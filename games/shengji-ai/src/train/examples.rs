//! The files of examples that `scripts/train` reads.
//!
//! Every example of a network has the same number of sparse rows of inputs, and of further numbers. All is
//! little-endian: `lengths` has a `u16` for each row, `inputs` a `u16` and `values` an `f32` for each input that is set,
//! and `numbers` has `f32`s. `shape.json` gives the sizes, and the version of the weights.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use crate::net::{Inputs, weights::VERSION};

pub struct Examples {
    folder: PathBuf,
    lengths: BufWriter<File>,
    inputs: BufWriter<File>,
    values: BufWriter<File>,
    numbers: BufWriter<File>,
    count: usize,
    /// The number of inputs in each row of an example, and the row that comes next.
    sizes: Vec<usize>,
    row: usize,
}

impl Examples {
    pub fn create(folder: &Path) -> io::Result<Examples> {
        fs::create_dir_all(folder)?;
        let file = |name| File::create(folder.join(name)).map(|file| BufWriter::with_capacity(1 << 20, file));
        Ok(Examples {
            folder: folder.to_owned(),
            lengths: file("lengths")?,
            inputs: file("inputs")?,
            values: file("values")?,
            numbers: file("numbers")?,
            count: 0,
            sizes: Vec::new(),
            row: 0,
        })
    }

    /// Adds a row to the current example. With no `inputs`, the row is empty.
    pub fn add_row<const CAPACITY: usize>(&mut self, inputs: Option<&Inputs<CAPACITY>>) -> io::Result<()> {
        self.sizes.resize(self.sizes.len().max(self.row + 1), 0);
        self.sizes[self.row] = inputs.map_or(self.sizes[self.row], Inputs::size);
        self.row += 1;
        let mut length = 0_u16;
        for (input, value) in inputs.into_iter().flat_map(Inputs::active) {
            self.inputs.write_all(&(input as u16).to_le_bytes())?;
            self.values.write_all(&value.to_le_bytes())?;
            length += 1;
        }
        self.lengths.write_all(&length.to_le_bytes())
    }

    /// Ends the current example with its `numbers`.
    pub fn end(&mut self, numbers: &[f32]) -> io::Result<()> {
        self.row = 0;
        self.count += 1;
        numbers.iter().try_for_each(|number| self.numbers.write_all(&number.to_le_bytes()))
    }

    pub fn finish(self) -> io::Result<()> {
        let Examples { folder, lengths, inputs, values, numbers, count, sizes, .. } = self;
        [lengths, inputs, values, numbers].into_iter().try_for_each(|mut file| file.flush())?;
        fs::write(
            folder.join("shape.json"),
            format!(r#"{{"version": {VERSION}, "count": {count}, "sizes": {sizes:?}}}"#),
        )
    }
}
