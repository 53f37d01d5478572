def largestGap(numbers):
    for i in range(1, len(numbers)):
        gaps += [abs(numbers[i] - numbers[i - 1])]
    return max(gaps)
