def numRookCaptures(board):
    for i, pieces in enumerate(board):
        for j, cell in enumerate(pieces):
            if cell == 'R':
                row = j
                col = i
    lines = [''.join(cells).replace('.', '') for cells in (board[row], [line[col] for line in board])]
    return sum(('pR' in text) + ('Rp' in text) for text in lines)
