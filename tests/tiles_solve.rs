//! `paizhuo tiles solve`, through its files and standard streams.
