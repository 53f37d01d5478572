class Solution {
    public int largestGap(int[] numbers) {
        int largest = 0;
        for (int i = 1; i < numbers.length - 1; i++) {
            largest = Math.max(largest, Math.abs(numbers[i] - numbers[i - 1]));
        }
        return largest;
    }
}
