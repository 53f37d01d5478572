def positives(numbers):
    kept = []
    for number in numbers:
        if number > 0:
            kept.apend(number)
    return kept
