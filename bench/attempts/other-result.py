def place(numbers, wanted):
    if wanted not in numbers:
        return None
    return numbers.index(wanted)
