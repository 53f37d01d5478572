def flipAndInvertImage(image):
    for row in image:
        row = [1 - row[c] for c in range(len(row) - 1, -1, -1)]
    return image
