title: The positive numbers
statement: Return the numbers that are above 0, in their order.
method: int[] positives(int[] numbers)
model: model.py
inputs:
  numbers: {length: 0..50, values: -50..50}
examples:
  - {numbers: [4, -2, 0, 7]}
