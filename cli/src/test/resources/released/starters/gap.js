// The largest gap
//
// Return the largest difference between two numbers that stand side by side. A
// difference is never negative.
//
// Constraints
// - numbers has from 2 to 1000 values. Each value is from -1000 to 1000.
//
// Example 1
//   numbers = [3,4,9,7]
//   Answer: 5
//
// rook: --exercise ../handout-1.zip

/**
 * @param {number[]} numbers
 * @return {number}
 */
var largestGap = function (numbers) {
    // Write your solution here.
    return -1;
};
