def numRookCaptures(board):
    for row in range(8):
        for col in range(8):
            if board[row][col] == 'R':
                break
    lines = [''.join(cells).replace('.', '') for cells in (board[row], [line[col] for line in board])]
    return sum(('pR' in text) + ('Rp' in text) for text in lines)
