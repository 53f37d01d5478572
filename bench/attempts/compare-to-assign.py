def numRookCaptures(board):
    row = col = 0
    for i in range(8):
        for j in range(8):
            if board[i][j] == 'R':
                row = i
                col == j
    lines = [''.join(cells).replace('.', '') for cells in (board[row], [line[col] for line in board])]
    return sum(('pR' in text) + ('Rp' in text) for text in lines)
