def numRookCaptures(board):
    row, col = divmod(sum(board, []).index('R'), 8)
    count = 0
    down = [line[col] for line in board]
    for cells in (board[row], down):
        text = ''.join(cells)
        text.replace('.', '')
        count += ('pR' in text) + ('Rp' in text)
    return count
