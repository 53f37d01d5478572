def place(numbers: list[int], wanted: int) -> int:
    return numbers.index(wanted) if wanted in numbers else -1
