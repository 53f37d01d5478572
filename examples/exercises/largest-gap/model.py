def largestGap(numbers: list[int]) -> int:
    return max(abs(a - b) for a, b in zip(numbers, numbers[1:]))
