def place(numbers, wanted):
    if wanted in numbers:
        return -1
    return numbers.index(wanted)
