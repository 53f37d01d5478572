title: The place of a number
statement: The numbers are different, and ascend. Return the index of the wanted one, or -1 if it is not there.
method: int place(int[] numbers, int wanted)
model: model.py
inputs:
  numbers: {length: 0..50, values: -50..50, sorted: true, distinct: true}
  wanted: {values: -50..50}
examples:
  - {numbers: [2, 5, 9], wanted: 9}
