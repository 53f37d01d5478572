impl Solution {
    pub fn num_rook_captures(board: Vec<Vec<char>>) -> i32 {
        let at = board.concat().iter().position(|&cell| cell == 'R').unwrap();
        let across: String = board[at / 8].iter().collect();
        let down: String = board.iter().map(|line| line[at % 8]).collect();
        [across, down].iter().map(|line| captures(&line.replace(".", ""))).sum()
    }
}
fn captures(pieces: &str) -> i32 {
    let (left, right) = pieces.split_once('R').unwrap();
    (left.find('p') > left.rfind('B')) as i32 + right.starts_with('p') as i32
}
