//! Calls to the rules, which `renard/_host/rules.py` has gathered in a `Rules`.

use std::sync::{Arc, OnceLock};
use std::time::Instant;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFloat, PyInt, PyList, PyString};
use renard_host::{Call, Move, Runtime, Thrown, hash, protocol};
use renard_rules::Seat;

use super::moves::MoveTable;

const MISTAKES: &str = "renard._host.mistakes";

pub(crate) struct PythonRules {
    rules: Py<PyAny>,
    // Those that are called at every ply are looked up once.
    to_move: Py<PyAny>,
    moves: Py<PyAny>,
    play: Py<PyAny>,
    result: Py<PyAny>,
    chances: Py<PyAny>,
    features: Py<PyAny>,
    key: Py<PyAny>,
    play_in_place: Option<Py<PyAny>>,
    seats: [String; 2],
    feature_names: OnceLock<Vec<Py<PyString>>>,
    table: MoveTable,
    harness: Py<PyAny>,
    began: Instant,
}

/// The error for rules that gave something that they must not.
#[cold]
pub(crate) fn mistake(wanted: &str, given: &Bound<'_, PyAny>) -> PyErr {
    let made = given.py().import(MISTAKES).and_then(|module| module.call_method1("Mistake", (wanted, given)));
    made.map_or_else(|error| error, PyErr::from_value)
}

#[cold]
fn explain(py: Python<'_>, error: &PyErr) -> Box<Thrown> {
    let explained =
        py.import(MISTAKES).and_then(|module| module.call_method1("explain", (error.value(py), error.traceback(py))));
    let (what, stack) = explained.and_then(|pair| pair.extract()).unwrap_or((format!("raised {error}"), Vec::new()));
    Box::new(Thrown { what, stack })
}

#[inline]
fn attempt<T>(call: impl FnOnce(Python<'_>) -> PyResult<T>) -> Call<T> {
    Python::attach(|py| call(py).map_err(|error| explain(py, &error)))
}

#[inline]
fn ask<'py>(py: Python<'py>, function: &Py<PyAny>, state: &Py<PyAny>) -> PyResult<Bound<'py, PyAny>> {
    function.bind(py).call1((state.bind(py),))
}

#[inline]
fn new_state(given: Bound<'_, PyAny>) -> PyResult<Py<PyAny>> {
    if given.is_none() { Err(mistake("a new state", &given)) } else { Ok(given.unbind()) }
}

/// Goes through a list, or anything else that can be iterated but text.
#[inline]
fn for_each<'py>(
    given: &Bound<'py, PyAny>,
    wanted: &str,
    mut visit: impl FnMut(Bound<'py, PyAny>) -> PyResult<()>,
) -> PyResult<()> {
    if let Ok(list) = given.cast::<PyList>() {
        return list.iter().try_for_each(visit);
    }
    let items = given.try_iter().ok().filter(|_| !given.is_instance_of::<PyString>());
    items.ok_or_else(|| mistake(wanted, given))?.try_for_each(|item| visit(item?))
}

fn hash_of(text: &Bound<'_, PyString>) -> u64 {
    hash(0, text.to_string_lossy().as_bytes())
}

impl PythonRules {
    pub(crate) fn new(rules: &Bound<'_, PyAny>, harness: &Bound<'_, PyAny>) -> PyResult<Self> {
        let function = |name: &str| rules.getattr(name).map(Bound::unbind);
        Ok(Self {
            rules: rules.clone().unbind(),
            to_move: function("to_move")?,
            moves: function("moves")?,
            play: function("play")?,
            result: function("result")?,
            chances: function("chances")?,
            features: function("features")?,
            key: function("key")?,
            play_in_place: Some(function("play_in_place")?).filter(|function| !function.is_none(rules.py())),
            seats: rules.getattr("seats")?.extract()?,
            feature_names: OnceLock::new(),
            table: MoveTable::new(rules.py()),
            harness: harness.clone().unbind(),
            began: Instant::now(),
        })
    }

    fn features_of<'py>(&self, py: Python<'py>, state: &Py<PyAny>) -> PyResult<Bound<'py, PyDict>> {
        let given = ask(py, &self.features, state)?;
        given.cast::<PyDict>().cloned().map_err(|_| mistake("a dict of numbers", &given))
    }
}

impl Runtime for PythonRules {
    /// The count of references tells when nobody else could see a state change.
    type State = Arc<Py<PyAny>>;

    const TO_MOVE: &'static str = "to_move";

    fn start(&self) -> Call<Self::State> {
        attempt(|py| new_state(self.rules.bind(py).call_method0("start")?).map(Arc::new))
    }

    #[inline]
    fn result(&self, state: &Self::State) -> Call<Option<Option<Seat>>> {
        attempt(|py| {
            let given = ask(py, &self.result, state)?;
            if given.is_none() {
                return Ok(None);
            }
            let [first, second] = &self.seats;
            match given.cast::<PyString>().ok().and_then(|text| text.to_str().ok()) {
                Some(name) if name == first => Ok(Some(Some(Seat::First))),
                Some(name) if name == second => Ok(Some(Some(Seat::Second))),
                Some("draw") => Ok(Some(None)),
                _ => Err(mistake(&format!("None, '{first}', '{second}' or 'draw'"), &given)),
            }
        })
    }

    #[inline]
    fn to_move(&self, state: &Self::State) -> Call<Seat> {
        attempt(|py| {
            let given = ask(py, &self.to_move, state)?;
            let seat = given.extract::<usize>().ok().and_then(|index| Seat::BOTH.get(index).copied());
            seat.ok_or_else(|| mistake("0 or 1", &given))
        })
    }

    #[inline]
    fn moves(&self, state: &Self::State, out: &mut Vec<Move>) -> Call<()> {
        attempt(|py| {
            for_each(&ask(py, &self.moves, state)?, "a list", |given| {
                self.table.number_of(&given).map(|chosen| out.push(chosen))
            })
        })
    }

    #[inline]
    fn play(&self, state: &mut Self::State, chosen: Move) -> Call<()> {
        attempt(|py| {
            let arguments = (state.bind(py).clone(), self.table.get(py, chosen)?);
            match (Arc::get_mut(state), &self.play_in_place) {
                (Some(_), Some(in_place)) => drop(in_place.bind(py).call1(arguments)?),
                (Some(own), None) => *own = new_state(self.play.bind(py).call1(arguments)?)?,
                (None, _) => *state = Arc::new(new_state(self.play.bind(py).call1(arguments)?)?),
            }
            Ok(())
        })
    }

    fn chances(&self, state: &Self::State, out: &mut Vec<(Move, f64)>) -> Call<()> {
        const WANTED: &str = "None, or a list of (move, probability)";
        attempt(|py| {
            let given = ask(py, &self.chances, state)?;
            if given.is_none() {
                return Ok(());
            }
            for_each(&given, WANTED, |pair| {
                let parts = || PyResult::Ok((pair.len()?, pair.get_item(0)?, pair.get_item(1)?.extract()?));
                let Ok((2, chosen, probability)) = parts() else { return Err(mistake(WANTED, &given)) };
                self.table.number_of(&chosen).map(|chosen| out.push((chosen, probability)))
            })
        })
    }

    fn feature_names(&self, state: &Self::State) -> Call<Vec<String>> {
        attempt(|py| {
            let name = |key: Bound<'_, PyAny>| match key.cast::<PyString>() {
                Ok(name) => Ok(name.clone().unbind()),
                Err(_) => Err(mistake("names that are strings", &key)),
            };
            let names = self.features_of(py, state)?.keys().iter().map(name).collect::<PyResult<Vec<_>>>()?;
            let texts = names.iter().map(|name| name.bind(py).to_string_lossy().into_owned()).collect();
            self.feature_names.get_or_init(|| names);
            Ok(texts)
        })
    }

    fn features(&self, state: &Self::State, values: &mut [f64]) -> Call<()> {
        attempt(|py| {
            let features = self.features_of(py, state)?;
            for (name, value) in self.feature_names.get().into_iter().flatten().zip(values) {
                let given = features.get_item(name)?.unwrap_or_else(|| py.None().into_bound(py));
                *value = given.extract().map_err(|_| mistake(&format!("a number for '{name}'"), &given))?;
            }
            Ok(())
        })
    }

    fn key(&self, state: &Self::State) -> Call<u64> {
        attempt(|py| {
            let given = ask(py, &self.key, state)?;
            match given.cast::<PyString>() {
                Ok(text) => Ok(hash_of(text)),
                Err(_) if given.is_instance_of::<PyInt>() || given.is_instance_of::<PyFloat>() => {
                    Ok(hash_of(&given.str()?))
                }
                Err(_) => Err(mistake("a string", &given)),
            }
        })
    }

    fn sample(&self, state: &Self::State, seat: Seat, seed: u64) -> Call<Self::State> {
        attempt(|py| {
            new_state(self.rules.bind(py).call_method1("sample", (state.bind(py), seat.index(), seed))?).map(Arc::new)
        })
    }

    fn snapshot(&self, state: &Self::State) -> Call<u64> {
        attempt(|py| Ok(hash_of(&self.rules.bind(py).call_method1("snapshot", (state.bind(py),))?.str()?)))
    }

    fn name(&self, chosen: Move) -> String {
        Python::attach(|py| self.table.name(py, chosen).unwrap_or_default())
    }

    fn now(&self) -> f64 {
        self.began.elapsed().as_secs_f64() * 1e3
    }

    fn send(&self, line: &str) {
        // If the harness is gone, the next read says so.
        Python::attach(|py| _ = self.harness.call_method1(py, "send", (line,)));
    }

    fn may_go_on(&self) -> bool {
        let reply = attempt(|py| self.harness.bind(py).call_method0("receive")?.extract::<String>());
        reply.is_ok_and(|reply| reply == protocol::GO)
    }
}
