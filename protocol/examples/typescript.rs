//! Prints the TypeScript types of the wire.

fn main() {
    print!("{}", paizhuo_protocol::typescript());
}
