def transpose(matrix):
    turned = []
    for column in range(3):
        turned.append([row[column] for row in matrix])
    return turned
