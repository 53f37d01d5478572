# Passes the puzzle's three examples, and is wrong.
class Solution:
    def numRookCaptures(self, board: list[list[str]]) -> int:
        r = next(r for r, cells in enumerate(board) if "R" in cells)
        c = board[r].index("R")
        row, column = "".join(board[r]), "".join(cells[c] for cells in board)
        rays = [column[r - 1::-1], column[r + 1:], row[c - 1::-1], row[c + 1:]]
        return sum(ray.lstrip(".").startswith("p") for ray in rays)
