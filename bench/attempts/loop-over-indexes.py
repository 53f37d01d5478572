def place(numbers, wanted):
    for i in numbers:
        if numbers[i] == wanted:
            return i
    return -1
