def spiralMatrixIII(rows, cols, r, c):
    down = [0, -1, 0, 1]
    across = [1, 0, -1, 0]
    path = []
    for turn in range(4 * (rows + cols)):
        for _ in range(turn // 2 + 1):
            if 0 <= r < rows and 0 <= c < cols:
                path.append([r, c])
            r += down[turn % 4]
            c += across[turn % 4]
    return path
