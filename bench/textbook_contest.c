/* The baseline for `make bench`: iterative deepening over patterns, counting by brute force. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static char cells[16];
static int a_length, b_length, cell_count;

static bool product_fits(void) {
    int a = 0, b = 0;
    for (int i = 0; i < a_length; i++)
        a = 10 * a + cells[i] - '0';
    for (int i = a_length; i < a_length + b_length; i++)
        b = 10 * b + cells[i] - '0';
    int c = a * b;
    for (int i = cell_count - 1; i >= a_length + b_length; i--, c /= 10)
        if (c == 0 || (cells[i] != '*' && cells[i] != '0' + c % 10))
            return false;
    return c == 0;
}

/* Stops soon after two. */
static int count_solutions(int at) {
    if (at == a_length + b_length)
        return cells[0] != '0' && cells[a_length] != '0' && product_fits();
    if (cells[at] != '*')
        return count_solutions(at + 1);
    int count = 0;
    for (cells[at] = '0'; cells[at] <= '9' && count < 2; cells[at]++)
        count += count_solutions(at + 1);
    cells[at] = '*';
    return count;
}

static bool change(int at, int changes) {
    if (changes == 0)
        return count_solutions(0) == 1;
    if (cell_count - at < changes)
        return false;
    char original = cells[at];
    for (const char *symbol = "*0123456789"; *symbol; symbol++) {
        cells[at] = *symbol;
        if (change(at + 1, changes - (*symbol != original)))
            return true;
    }
    cells[at] = original;
    return false;
}

int main(void) {
    char a[3], b[3], c[5];
    for (int number = 1; scanf("%2s %2s %4s", a, b, c) == 3; number++) {
        a_length = (int)strlen(a);
        b_length = (int)strlen(b);
        cell_count = snprintf(cells, sizeof cells, "%s%s%s", a, b, c);
        for (int changes = 0; changes <= cell_count && !change(0, changes);)
            changes++;
        printf("Case %d: %.*s %.*s %s\n", number, a_length, cells, b_length, cells + a_length,
               cells + a_length + b_length);
    }
    return 0;
}
