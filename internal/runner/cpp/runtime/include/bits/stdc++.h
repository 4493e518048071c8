// The part of GCC's header that contest programs use. It serves where there
// is no such header, and elsewhere it halves the time to compile.
#pragma once
#include <cassert>
#include <cctype>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

#include <algorithm>
#include <array>
#include <bitset>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

// For a program that needs more than the headers above.
#ifdef KANKAN_ALL_HEADERS
#if __has_include_next(<bits/stdc++.h>)
#include_next <bits/stdc++.h>
#else
#include <chrono>
#include <cinttypes>
#include <complex>
#include <cstdarg>
#include <forward_list>
#include <fstream>
#include <memory>
#include <random>
#include <regex>
#include <valarray>
#if __cplusplus >= 201703L
#include <optional>
#include <string_view>
#include <variant>
#endif
#if __cplusplus > 201703L
#include <bit>
#include <ranges>
#include <span>
#endif
#endif
#endif
