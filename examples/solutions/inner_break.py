# Its mistake has no name, and the pawn map draws it.
class Solution:
    def numRookCaptures(self, board: list[list[str]]) -> int:
        for row in range(8):
            for column in range(8):
                if board[row][column] == "R":
                    break
        captures = 0
        for down, right in (1, 0), (-1, 0), (0, 1), (0, -1):
            r, c = row + down, column + right
            while 0 <= r < 8 and 0 <= c < 8 and board[r][c] == ".":
                r, c = r + down, c + right
            captures += 0 <= r < 8 and 0 <= c < 8 and board[r][c] == "p"
        return captures
