def numRookCaptures(board):
    row, col = divmod(sum(board, []).index('R'), 8)
    count = 0
    down = [line[col] for line in board]
    for cells in (board[row], down):
        count += ''.join(cells).replace('.', '').count('Rp')
        for k in range(cells.index('R') - 1, 0):
            if cells[k] != '.':
                count += cells[k] == 'p'
                break
    return count
