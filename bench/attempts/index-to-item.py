def positives(numbers):
    found = []
    for i in range(len(numbers)):
        if numbers[i] > 0:
            found.append(i)
    return found
