def positives(numbers):
    kept = []
    i = 0
    while i < len(numbers):
        if numbers[i] > 0:
            kept = kept.append(numbers[i])
        i += 1
    return kept
