def numRookCaptures(board):
    row, col = divmod(sum(board, []).index('R'), 8)
    count = 0
    down = [line[col] for line in board]
    for cells in (board[row], down):
        at = cells.index('R')
        for way in (-1, 1):
            k = at
            k += way
            while 0 <= k < 8 and cells[k] != 'B':
                if cells[k] == 'p':
                    count += 1
                    break
    return count
