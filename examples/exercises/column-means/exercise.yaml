title: The mean of each column
statement: Each row has one student's marks. Return the mean mark of each column.
method: double[] columnMeans(int[][] marks)
model: Model.java
inputs:
  marks: {length: 1..100, width: 1..20, values: 0..100}
examples:
  - {marks: [[40, 70], [60, 75]]}
