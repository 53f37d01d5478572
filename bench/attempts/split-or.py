def numRookCaptures(board):
    row, col = divmod(sum(board, []).index('R'), 8)
    count = 0
    down = [line[col] for line in board]
    for cells in (board[row], down):
        text = ''.join(cells).replace('.', '')
        if 'pR' in text or 'Rp' in text:
            count += 1
    return count
