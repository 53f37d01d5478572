def numRookCaptures(board):
    row, col = divmod(sum(board, []).index('R'), 8)
    count = 0
    down = [line[col] for line in board]
    for cells in (board[row], down):
        at = cells.index('R')
        k = 1
        while at - k >= 0 and cells[at - k] == '.':
            k += 1
        count += at - k >= 0 and cells[at - k] == 'p'
        while at + k < 8 and cells[at + k] == '.':
            k += 1
        count += at + k < 8 and cells[at + k] == 'p'
    return count
