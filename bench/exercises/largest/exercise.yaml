title: The largest number
statement: Return the largest of the numbers.
method: int largest(int[] numbers)
model: model.py
inputs:
  numbers: {length: 1..50, values: -50..50}
examples:
  - {numbers: [4, 9, 2]}
