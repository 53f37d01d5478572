title: Flipping an Image (LeetCode 832)
statement: >
  An image is a square of pixels, each 0 or 1. Return it as a mirror would show its negative:
  every row runs backwards, every 0 becomes 1, and every 1 becomes 0.
method: int[][] flipAndInvertImage(int[][] image)
model: Model.java
inputs:
  image: {length: 1..20, width: image.length, values: 0..1}
examples:
  - {image: [[1, 1], [0, 1]]}
  - {image: [[1, 0, 0], [0, 1, 0], [1, 1, 0]]}
