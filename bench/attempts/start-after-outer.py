def transpose(matrix):
    if len(matrix) != len(matrix[0]):
        return list(zip(*matrix))
    for r in range(len(matrix)):
        for c in range(len(matrix)):
            matrix[r][c], matrix[c][r] = matrix[c][r], matrix[r][c]
    return matrix
