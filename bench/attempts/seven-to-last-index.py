def numRookCaptures(board):
    row, col = divmod(sum(board, []).index('R'), len(board[0]))
    column = ''.join(line[col] for line in board).replace('.', '')
    count = ('pR' in column) + ('Rp' in column) + ('pR' in ''.join(board[row]).replace('.', ''))
    nearest = '.'
    for c in range(7, col, -1):
        if board[row][c] != '.':
            nearest = board[row][c]
    return count + (nearest == 'p')
