title: The largest gap
statement: Return the largest difference between two numbers that stand side by side. A difference is never negative.
method: int largestGap(int[] numbers)
model: model.py
inputs:
  numbers: {length: 2..1000, values: -1000..1000}
examples:
  - {numbers: [3, 4, 9, 7]}
