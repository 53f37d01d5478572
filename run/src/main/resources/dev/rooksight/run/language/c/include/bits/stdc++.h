// Stands in for the header of that name, which only g++ has and which doubles the time to compile. The common
// headers come always, and the rest once the compiler has missed something.

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#ifdef ROOK_ALL_HEADERS
#if __has_include_next(<bits/stdc++.h>)
#include_next <bits/stdc++.h>
#else
#include <any>
#include <bit>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <complex>
#include <forward_list>
#include <fstream>
#include <iomanip>
#include <memory>
#include <optional>
#include <random>
#include <ranges>
#include <regex>
#include <span>
#include <string_view>
#include <valarray>
#include <variant>
#endif
#endif
