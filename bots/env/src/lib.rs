//! The inside of the Python package `paizhuo-env`.
