// Goes before a marked program. Each line is written at once, since the program may crash.
#include <bits/stdc++.h>

template <class T, class = void> constexpr bool steps_is_range = false;
template <class T> constexpr bool steps_is_range<T, decltype(void(std::begin(std::declval<T &>())))> = true;
template <class T, class = void> constexpr bool steps_is_tuple = false;
template <class T> constexpr bool steps_is_tuple<T, decltype(void(std::tuple_size<T>::value))> = true;

template <class T> std::string steps_show(const T &value) {
    std::string text;
    if constexpr (std::is_convertible_v<T, std::string>) {
        return value;
    } else if constexpr (std::is_arithmetic_v<T>) {
        return std::to_string(value);
    } else if constexpr (steps_is_range<T>) {
        for (const auto &item : value) text += " " + steps_show(item);
    } else if constexpr (steps_is_tuple<T>) {
        std::apply([&](const auto &...item) { ((text += " " + steps_show(item)), ...); }, value);
    } else {
        static_assert(std::has_unique_object_representations_v<T> && sizeof(T) % sizeof(int) == 0, "a struct may hold only ints");
        int fields[sizeof(T) / sizeof(int)];
        std::memcpy(fields, &value, sizeof fields);
        return steps_show(fields);
    }
    return "[" + text.erase(0, 1) + "]";
}

template <class T> std::multiset<std::string> steps_bag(const T &items) {
    std::multiset<std::string> shown;
    for (const auto &item : items) shown.insert(steps_show(item));
    return shown;
}

template <class T> auto steps_part(const T &grid, int top, int bottom, int left, int right) {
    std::vector<std::vector<std::string>> rows;
    for (int r = top; r <= bottom; r++) {
        rows.emplace_back();
        for (int c = left; c <= right; c++) rows.back().push_back(steps_show(grid[r][c]));
    }
    return rows;
}

static void steps_write(const std::string &line) {
    static std::FILE *file = std::fopen(STEPS_PATH, "wb");
    std::fputs(line.c_str(), file);
    std::fflush(file);
    if (std::ftell(file) > STEPS_LIMIT) std::_Exit(1);
}

template <class... T> void steps_put(std::string line, const T &...values) {
    ((line += "\t" + steps_show(values)), ...);
    steps_write(line + "\n");
}
