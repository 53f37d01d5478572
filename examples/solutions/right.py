class Solution:
    def numRookCaptures(self, board: list[list[str]]) -> int:
        row = next(cells for cells in board if "R" in cells)
        at = row.index("R")
        column = [cells[at] for cells in board]
        # With the gaps closed, a capture is a pawn that touches the rook.
        lines = ["".join(line).replace(".", "") for line in (row, column)]
        return sum(("pR" in line) + ("Rp" in line) for line in lines)
