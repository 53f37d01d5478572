def numRookCaptures(board):
    row, col = divmod(sum(board, []).index('R'), 8)
    count = 0
    down = [line[col] for line in board]
    for cells in (board[row], down):
        rook = cells.index('R')
        for pawn in range(8):
            if cells[pawn] == 'p':
                count += all(cells[k] == '.' for k in range(rook + 1, pawn))
    return count
