//! The module `paizhuo_env._native`. Its stub, `_native.pyi`, describes each name.

use std::sync::Arc;

use numpy::{
    Element, IntoPyArray, PyArray1, PyArray2, PyArrayDescrMethods, PyArrayMethods, PyUntypedArray,
    PyUntypedArrayMethods,
};
use paizhuo_shengji::Seat;
use paizhuo_shengji_ai::single_hand::BuiltIn;
use pyo3::{
    exceptions::{PyIndexError, PyTypeError, PyValueError},
    prelude::*,
    types::{IntoPyDict, PyDict, PyMapping, PyTuple},
};
use rand::{SeedableRng, rngs::SysRng};
use rand_chacha::ChaCha12Rng;
use serde::Serialize;
use serde_json::Value;

use crate::{Action, Actions, Error, Examples, Setup, observation, read};

/// A table takes up to about 100 KB, and running out of memory would end the process.
const MOST_TABLES: i64 = 16_384;

type Vector<'py, T> = Bound<'py, PyArray1<T>>;
type Matrix<'py, T> = Bound<'py, PyArray2<T>>;

impl From<Error> for PyErr {
    fn from(error: Error) -> PyErr {
        PyValueError::new_err(error.0)
    }
}

/// Whatever Python's `json` can write, with NumPy's values and any mapping.
#[derive(Default)]
struct Json(Value);

impl FromPyObject<'_, '_> for Json {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Json> {
        let py = object.py();
        let options = [("default", wrap_pyfunction!(plain_value, py)?)].into_py_dict(py)?;
        options.set_item("allow_nan", false)?;
        let text: String = py.import("json")?.call_method("dumps", (object,), Some(&options))?.extract()?;
        Ok(Json(serde_json::from_str(&text).map_err(Error::new)?))
    }
}

#[pyfunction]
fn plain_value<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    if value.cast::<PyMapping>().is_ok() {
        value.py().get_type::<PyDict>().call1((value,))
    } else if value.hasattr("tolist")? {
        value.call_method0("tolist")
    } else {
        Err(PyTypeError::new_err(format!("{value:?} is no number, string, list or dictionary")))
    }
}

fn to_python(py: Python<'_>, value: impl Serialize) -> PyResult<Bound<'_, PyAny>> {
    py.import("json")?.call_method1("loads", (serde_json::to_string(&value).map_err(Error::new)?,))
}

fn rows<T: Element>(py: Python<'_>, numbers: Vec<T>, width: usize) -> PyResult<Matrix<'_, T>> {
    let count = numbers.len() / width;
    numbers.into_pyarray(py).reshape([count, width])
}

fn mask(py: Python<'_>, legal: Actions) -> Vector<'_, i8> {
    PyArray1::from_iter(py, legal.mask())
}

/// A Python integer has no limit, so it is checked here for an error that names it.
fn rng(seed: Option<i128>) -> Result<ChaCha12Rng, Error> {
    // A generator kept in the process would give every forked worker the same deals.
    let Some(seed) = seed else { return ChaCha12Rng::try_from_rng(&mut SysRng).map_err(Error::new) };
    u64::try_from(seed).map(ChaCha12Rng::seed_from_u64).map_err(|_| Error::new("seed is from 0 to 2**64 - 1"))
}

fn setup(game: &str, rules: Option<Json>, players: Option<Json>) -> Result<Arc<Setup>, Error> {
    let players: Option<Vec<_>> = read("players", &players.unwrap_or_default().0)?;
    Setup::new(game, &rules.unwrap_or_default().0, players.as_deref()).map(Arc::new)
}

#[pyclass(module = "paizhuo_env")]
struct State(crate::State);

impl State {
    fn seat_or_asked(&self, seat: Option<i64>) -> PyResult<Seat> {
        let Some(number) = seat else {
            return Ok(self.0.seat().ok_or_else(|| Error::new("the hand is over, so name a seat"))?);
        };
        let ring = self.0.rules().ring();
        let found = usize::try_from(number).ok().and_then(|index| ring.seat(index));
        found.ok_or_else(|| {
            PyIndexError::new_err(format!("there is no seat {number}: they go from 0 to {}", ring.size() - 1))
        })
    }

    fn stand_in(&mut self, py: Python, player: &str, to_the_end: bool) -> Result<(), Error> {
        let player: BuiltIn = player.parse().map_err(Error)?;
        py.detach(|| self.0.step_as(player, to_the_end))
    }
}

#[pymethods]
impl State {
    #[new]
    #[pyo3(signature = (game = "tractor", rules = None, players = None, seed = None))]
    fn new(game: &str, rules: Option<Json>, players: Option<Json>, seed: Option<i128>) -> Result<State, Error> {
        crate::State::new(setup(game, rules, players)?, rng(seed)?).map(State)
    }

    #[getter]
    fn seats(&self) -> usize {
        self.0.rules().ring().size()
    }

    #[getter]
    fn seat(&self) -> Option<usize> {
        self.0.seat().map(Seat::index)
    }

    #[getter]
    fn done(&self) -> bool {
        self.0.seat().is_none()
    }

    #[getter]
    fn rewards(&self) -> Vec<i32> {
        self.0.rewards()
    }

    #[getter]
    fn rules<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, self.0.rules())
    }

    #[pyo3(signature = (seat = None))]
    fn observe<'py>(&mut self, py: Python<'py>, seat: Option<i64>) -> PyResult<Vector<'py, i16>> {
        let mut numbers = Vec::new();
        self.0.observe(self.seat_or_asked(seat)?, &mut numbers);
        Ok(numbers.into_pyarray(py))
    }

    fn mask<'py>(&self, py: Python<'py>) -> Vector<'py, i8> {
        mask(py, self.0.legal())
    }

    fn step(&mut self, action: i64) -> Result<(), Error> {
        self.0.step(Action::numbered(action)?)
    }

    fn step_as(&mut self, py: Python, player: &str) -> Result<(), Error> {
        self.stand_in(py, player, false)
    }

    fn play_out(&mut self, py: Python, player: &str) -> Result<Vec<i32>, Error> {
        self.stand_in(py, player, true).map(|()| self.0.rewards())
    }

    #[pyo3(signature = (seat = None))]
    fn view<'py>(&self, py: Python<'py>, seat: Option<i64>) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, self.0.view(self.seat_or_asked(seat)?))
    }

    #[pyo3(signature = (seat = None))]
    fn events<'py>(&mut self, py: Python<'py>, seat: Option<i64>) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, self.0.events(self.seat_or_asked(seat)?))
    }

    fn record<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, self.0.record()?)
    }

    fn copy(&self) -> State {
        State(self.0.clone())
    }

    fn __copy__(&self) -> State {
        self.copy()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> State {
        self.copy()
    }

    #[pyo3(signature = (seat = None, seed = None))]
    fn sample(this: &Bound<Self>, seat: Option<i64>, seed: Option<i128>) -> PyResult<State> {
        // It works on a copy, so that other threads can use this state meanwhile.
        let state = this.try_borrow()?.copy();
        let seat = state.seat_or_asked(seat)?;
        Ok(State(this.py().detach(|| state.0.sample(seat, rng(seed)?))?))
    }
}

#[pyclass(module = "paizhuo_env")]
struct Batch(Vec<crate::State>);

impl Batch {
    /// Checks every action before any is taken, so that a mistake changes no table.
    fn step_all(&mut self, numbers: &[i64]) -> Result<(Vec<f32>, Vec<bool>), Error> {
        let checked = self.0.iter().zip(numbers).enumerate().map(|(table, (state, &number))| {
            let action = Action::numbered(number).and_then(|action| state.legal().check(action).map(|()| action));
            action.map_err(|error| Error(format!("table {table}: {error}")))
        });
        let actions = checked.collect::<Result<Vec<_>, _>>()?;
        let mut rewards = Vec::new();
        let mut dones = Vec::new();
        for (state, action) in self.0.iter_mut().zip(actions) {
            state.step(action)?;
            rewards.extend(state.rewards().into_iter().map(|reward| reward as f32));
            dones.push(state.seat().is_none());
            state.deal_if_over()?;
        }
        Ok((rewards, dones))
    }
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (tables, game = "tractor", rules = None, players = None, seed = None))]
    fn new(
        py: Python,
        tables: i64,
        game: &str,
        rules: Option<Json>,
        players: Option<Json>,
        seed: Option<i128>,
    ) -> Result<Batch, Error> {
        Error::unless((1..=MOST_TABLES).contains(&tables), &format!("tables is from 1 to {MOST_TABLES}"))?;
        let setup = setup(game, rules, players)?;
        let rng = rng(seed)?;
        let table = |number| {
            let mut rng = rng.clone();
            rng.set_stream(number as u64);
            crate::State::new(setup.clone(), rng)
        };
        py.detach(|| (0..tables).map(table).collect::<Result<_, _>>().map(Batch))
    }

    fn observe<'py>(&mut self, py: Python<'py>) -> PyResult<(Matrix<'py, i16>, Matrix<'py, i8>, Vector<'py, i64>)> {
        let mut observations = Vec::with_capacity(self.0.len() * observation::SIZE);
        let mut masks = Vec::new();
        let mut seats = Vec::new();
        py.detach(|| {
            for (seat, state) in self.0.iter_mut().filter_map(|state| Some((state.seat()?, state))) {
                state.observe(seat, &mut observations);
                masks.extend(state.legal().mask());
                seats.push(seat.index() as i64);
            }
        });
        Ok((rows(py, observations, observation::SIZE)?, rows(py, masks, Action::all().len())?, seats.into_pyarray(py)))
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: &Bound<'py, PyAny>,
    ) -> PyResult<(Matrix<'py, f32>, Vector<'py, bool>)> {
        let array = py.import("numpy")?.call_method1("asarray", (actions,))?.cast_into::<PyUntypedArray>()?;
        let tables = self.0.len();
        if array.shape() != [tables] {
            let shape = array.getattr("shape")?;
            return Err(
                Error(format!("actions has the shape {shape}, and must have ({tables},): one for each table")).into()
            );
        } else if !matches!(array.dtype().kind(), b'i' | b'u') {
            return Err(PyTypeError::new_err(format!("actions must be integers, and not {}", array.dtype())));
        }
        let numbers = array.call_method1("astype", ("int64",))?.cast_into::<PyArray1<i64>>()?.to_vec()?;
        let (rewards, dones) = py.detach(|| self.step_all(&numbers))?;
        let seats = rewards.len() / tables;
        Ok((rows(py, rewards, seats)?, dones.into_pyarray(py)))
    }

    fn state(&self, table: i64) -> PyResult<State> {
        let found = usize::try_from(table).ok().and_then(|table| self.0.get(table));
        let missing =
            || PyIndexError::new_err(format!("there is no table {table}: they go from 0 to {}", self.0.len() - 1));
        found.cloned().map(State).ok_or_else(missing)
    }
}

#[pyclass(module = "paizhuo_env")]
struct Question(crate::Question);

#[pymethods]
impl Question {
    #[new]
    fn new(game: &str, rules: Json, view: Json, events: Json, prompt: Json) -> Result<Question, Error> {
        crate::Question::new(Setup::new(game, &rules.0, None)?, &view.0, &events.0, &prompt.0).map(Question)
    }

    #[getter]
    fn answer<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, self.0.answer())
    }

    fn observe<'py>(&self, py: Python<'py>) -> Vector<'py, i16> {
        let mut numbers = Vec::new();
        self.0.observe(&mut numbers);
        numbers.into_pyarray(py)
    }

    fn mask<'py>(&self, py: Python<'py>) -> Vector<'py, i8> {
        mask(py, self.0.legal())
    }

    fn step(&mut self, action: i64) -> Result<(), Error> {
        self.0.step(Action::numbered(action)?)
    }

    #[pyo3(signature = (seed = None))]
    fn sample(&self, py: Python, seed: Option<i128>) -> Result<State, Error> {
        py.detach(|| self.0.sample(rng(seed)?)).map(State)
    }
}

#[pyfunction]
fn record_examples(py: Python<'_>, record: Json) -> PyResult<Bound<'_, PyTuple>> {
    let Examples { observations, masks, actions, seats, rewards, .. } = py.detach(|| Examples::of(&record.0))?;
    let observations = rows(py, observations, observation::SIZE)?;
    let masks = rows(py, masks, Action::all().len())?;
    let rewards = PyArray1::from_iter(py, rewards.into_iter().map(|reward| reward as f32));
    (observations, masks, actions.into_pyarray(py), seats.into_pyarray(py), rewards).into_pyobject(py)
}

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    let py = module.py();
    let fields = observation::fields().map(|(name, start, shape)| Ok((name, (start, PyTuple::new(py, shape)?))));
    module.add("ACTIONS", PyTuple::new(py, Action::all().iter().map(Action::to_string))?)?;
    module.add("FIELDS", fields.collect::<PyResult<Vec<_>>>()?.into_py_dict(py)?)?;
    module.add("OBSERVATION_SIZE", observation::SIZE)?;
    module.add("OBSERVATION_VERSION", observation::VERSION)?;
    module.add_class::<Batch>()?;
    module.add_class::<Question>()?;
    module.add_class::<State>()?;
    module.add_function(wrap_pyfunction!(record_examples, module)?)
}
