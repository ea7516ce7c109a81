// Answers contest input through the public header, from C++.
#include <digitpuzzle/digitpuzzle.h>

#include <iostream>
#include <string>

int main() {
    dpz_contest *contest = dpz_contest_new();
    uint64_t number = 1;
    for (std::string line; contest && std::getline(std::cin, line); number++) {
        line += '\n';
        const char *cursor = line.data(), *why = nullptr;
        dpz_case pattern = DPZ_NO_CASE;
        if (dpz_contest_parse(&cursor, cursor + line.size(), &pattern, &why) != DPZ_LINE_CASE)
            break;
        char text[DPZ_CASE_ROOM];
        dpz_contest_solve(contest, &pattern, 1);
        std::cout << std::string(text, dpz_contest_write(&pattern, 1, number, text));
    }
    dpz_contest_free(contest);
}
