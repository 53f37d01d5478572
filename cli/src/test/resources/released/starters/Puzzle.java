// Available Captures for Rook (LeetCode 999)
//
// A rook slides up, down, left or right until it meets a piece or the edge. It
// can take a pawn that it meets, and nothing else. Return how many pawns the
// rook could take in one move.
//
// Constraints
// - board[row][column] has 8 rows and 8 columns. Row 0 is the top.
// - A square is 'R' (a rook), 'B' (a bishop), 'p' (a pawn) or '.' (empty).
// - There is exactly one rook.
//
// Examples
//   . . . . . . . .   . . . . . . . .   . . . . . . . .
//   . . . p . . . .   . p p p p p . .   . . . p . . . .
//   . . . R . . . p   . p p B p p . .   . . . p . . . .
//   . . . . . . . .   . p B R B p . .   p p . R . p B .
//   . . . . . . . .   . p p B p p . .   . . . . . . . .
//   . . . p . . . .   . p p p p p . .   . . . B . . . .
//   . . . . . . . .   . . . . . . . .   . . . p . . . .
//   . . . . . . . .   . . . . . . . .   . . . . . . . .
//   Answer: 3         Answer: 0         Answer: 3
//
// rook: --size 8x8

class Solution {
    public int numRookCaptures(char[][] board) {
        // Write your solution here.
        return -1;
    }
}
