class Solution {
    double[] columnMeans(int[][] marks) {
        double[] means = new double[marks[0].length];
        for (int c = 0; c < means.length; c++) {
            int sum = 0;
            for (int[] row : marks) sum += row[c];
            means[c] = sum / marks.length;
        }
        return means;
    }
}
