def spiralMatrixIII(rows, cols, r, c):
    path, length = [], 1
    for turn in range(4 * (rows + cols)):
        dr, dc = [(0, 1), (1, 0), (0, -1), (-1, 0)][turn % 4]
        for _ in range(length):
            if 0 <= r < rows and 0 <= c < cols:
                path.append([r, c])
            r, c = r + dr, c + dc
        length += 1
    return path
