def numRookCaptures(board):
    row, col = divmod(sum(board, []).index('R'), 8)
    count = 0
    def look(cells):
        text = ''.join(cells).replace('.', '')
        count += ('pR' in text) + ('Rp' in text)
    look(board[row])
    look([line[col] for line in board])
    return count
