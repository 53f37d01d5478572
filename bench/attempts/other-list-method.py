def positives(numbers):
    kept = list(numbers)
    for number in numbers:
        if number <= 0:
            kept.pop(number)
    return kept
