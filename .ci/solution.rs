//! Stands in for a user's file when the Rust driver is linted.

#[path = "../run/src/main/resources/dev/rooksight/run/language/rust/driver.rs"]
mod driver;
#[path = "../examples/solutions/right.rs"]
mod right;

impl driver::Solve for driver::Chosen {
    fn solve(fields: &[&[u8]], _: Option<usize>) -> String {
        right::Solution::num_rook_captures(driver::Argument::read(fields[0])).to_string()
    }
}

fn main() {
    driver::run::<driver::Chosen>()
}
