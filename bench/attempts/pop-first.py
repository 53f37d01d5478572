def transpose(matrix):
    out = []
    while matrix[0]:
        out.append([row.pop() for row in matrix])
    return out
