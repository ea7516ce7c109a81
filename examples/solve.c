/* Prints the solutions of the puzzle that is given as an argument, or of a classic. */
#include <digitpuzzle/digitpuzzle.h>

#include <stdio.h>

int main(int argc, char **argv) {
    dpz_puzzle *puzzle = NULL;
    dpz_result *result = NULL;
    dpz_error error;
    if (dpz_parse(argc > 1 ? argv[1] : "SEND + MORE = MONEY", NULL, &puzzle, &error) != DPZ_OK ||
        dpz_solve(puzzle, NULL, &result, &error) != DPZ_OK) {
        fprintf(stderr, "%s\n%s\n", error.message, error.excerpt);
        dpz_puzzle_free(puzzle);
        return 1;
    }
    const char *solution = NULL;
    for (size_t i = 0; (solution = dpz_result_solution(result, i)); i++) {
        char *line = dpz_draw(puzzle, solution, NULL, DPZ_AS_LINE);
        puts(line ? line : "out of memory");
        dpz_free(line);
    }
    dpz_result_free(result);
    dpz_puzzle_free(puzzle);
    return 0;
}
