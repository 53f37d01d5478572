def largestGap(numbers: list[int]) -> int:
    largest = 0
    for i in range(len(numbers)):
        largest = max(largest, abs(numbers[i + 1] - numbers[i]))
    return largest
