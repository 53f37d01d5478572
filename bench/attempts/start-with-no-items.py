def positives(numbers):
    kept = numbers
    for number in numbers:
        if number > 0:
            kept = kept + [number]
    return kept
