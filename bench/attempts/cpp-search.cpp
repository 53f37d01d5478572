class Solution {
public:
    int numRookCaptures(vector<vector<char>>& board) {
        int at = 0, count = 0;
        while (board[at / 8][at % 8] != 'R') at++;
        string across(board[at / 8].begin(), board[at / 8].end()), down;
        for (auto& cells : board) down += cells[at % 8];
        look(across, count);
        look(down, count);
        return count;
    }
    void look(string line, int& count) {
        line.erase(remove(line.begin(), line.end(), '.'), line.end());
        string left = line.substr(0, line.find('R'));
        if (!left.empty() && left.front() == 'p') count++;
        if (line.find("Rp") != string::npos) count++;
    }
};
