def numRookCaptures(board):
    at = sum(board, []).index('R')
    row, col = at / 8, at % 8
    count = 0
    down = [line[col] for line in board]
    for cells in (board[row], down):
        text = ''.join(cells).replace('.', '')
        count += ('pR' in text) + ('Rp' in text)
    return count
