def flipAndInvertImage(image):
    n = len(image)
    return [[1 - row[n - j] for j in range(n)] for row in image]
