# Available Captures for Rook (LeetCode 999), a follow-up
#
# A rook slides up, down, left or right until it meets a piece or the edge. It
# can take a pawn that it meets, and nothing else. Return how many squares the
# rooks could reach in one move: the empty ones on the way, and those of the
# pawns that could be taken. A square that two rooks reach counts once.
#
# Constraints
# - board[row][column] has 1 to 300 rows and 1 to 300 columns. Row 0 is the top.
# - A square is 'R' (a rook), 'B' (a bishop), 'p' (a pawn) or '.' (empty).
# - There are from 1 to 5 rooks, and they block each other.
#
# Examples
#   . . . . . . . . .         . . . . .                 . . . . . . . . . . . .
#   . B . R . R R . .         . B R R .                 . . p . . . . . p B B .
#   . R . p R p . B .         . B p R .                 . B B p B p B p R R p .
#   . p . . p . . . .         . p B R .                 . B B . B p p . B B R .
#   . . . . . . . . .         . p p R .                 . . R . . p . . . p B .
#                             . p p p .                 . . . . . . . . . . . .
#                             . . . . .
#   Answer: 17                Answer: 9                 Answer: 10
#
# rook: --size any --rooks 5 --distinct --moves

class Solution:
    def numRookCaptures(self, board: list[list[str]]) -> int:
        # Write your solution here.
        return -1
