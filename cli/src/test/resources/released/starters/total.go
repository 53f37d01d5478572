// Every key
//
// Add the values of one row to those of the list, and then the lengths of the
// words that begin with the letter.
//
// Constraints
// - grid has from 1 to 6 rows, each of grid.length + 1 values. Each value is
//   from -9 to 9.
// - row is from 0 to grid.length - 1.
// - list has from 0 to row + 2 values. Each value is 1, 5, 10, 20, 50, 100 or
//   200. It is in ascending order. It has no repeats.
// - words has 2 strings, each of 1 to 4 characters. Each character is one of
//   "ab#".
// - letter is one of "ab".
// - scale is from 0.5 to 2.5.
//
// Example 1
//   grid = [[1,2]]
//   row = 0
//   list = [5,10]
//   words = ["ab","b#"]
//   letter = "a"
//   scale = 0.5
//   negates = true
//   Answer: -10.0
//
// rook: --exercise "../week 3"

func total(grid [][]int, row int, list []int, words []string, letter byte, scale float64, negates bool) float64 {
	// Write your solution here.
	return -1.0
}
