def flipAndInvertImage(image):
    out = image[:]
    for r in range(len(image)):
        for c in range(len(image)):
            out[r][c] = 1 - image[r][~c]
    return out
