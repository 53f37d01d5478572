def largest(numbers):
    ordered = numbers.sort(reverse=True)
    return ordered[0]
