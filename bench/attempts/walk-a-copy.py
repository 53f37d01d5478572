def positives(numbers):
    kept = []
    for number in numbers:
        if number > 0:
            kept.append(number)
        else:
            numbers.remove(number)
    return kept
