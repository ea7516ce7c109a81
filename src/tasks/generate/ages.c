/* What --age asks for. It follows no curriculum, and stays as it is because seeds depend on it.
 * docs/worksheets.md shows this table. */
#include "tasks/generate/recipe.h"

/* kind, lengths, level, blanks */
const AgeRow age_rows[] = {
    {6, {ADD, {1, 1}, 1, {1, 1}, .carries = CARRIES_ANY}},
    {6, {ADD, {2, 1}, 1, {1, 1}, .carries = CARRIES_NONE}},
    {6, {SUBTRACT, {2, 1}, 1, {1, 1}, .carries = CARRIES_NONE}},
    {6, {ADD, {2, 2}, 1, {1, 1}, .carries = CARRIES_NONE}},
    {6, {SUBTRACT, {2, 2}, 1, {1, 1}, .carries = CARRIES_NONE}},

    {7, {ADD, {2, 2}, 1, {1, 2}, .keeps_length = true}},
    {7, {SUBTRACT, {2, 2}, 1, {1, 2}, .carries = CARRIES_ANY}},

    {8, {ADD, {3, 3}, 1, {2, 3}, .keeps_length = true}},
    {8, {SUBTRACT, {3, 3}, 1, {2, 3}, .carries = CARRIES_ANY}},
    {8, {ADD, {2, 2, 2}, 1, {2, 2}, .carries = CARRIES_ANY}},
    {8, {MULTIPLY, {2, 1}, 1, {1, 2}, .carries = CARRIES_ANY}},
    {8, {DIVIDE, {2, 1}, 1, {1, 1}, .carries = CARRIES_ANY}},

    {9, {ADD, {4, 4}, 1, {3, 4}, .carries = CARRIES_SOME}},
    {9, {SUBTRACT, {4, 4}, 1, {3, 4}, .carries = CARRIES_SOME}},
    {9, {MULTIPLY, {3, 1}, 1, {2, 3}, .carries = CARRIES_ANY}},
    {9, {DIVIDE, {3, 1}, 1, {2, 2}, .carries = CARRIES_ANY}},

    {10, {ADD, {4, 4}, 1, {3, 4}, .places = {2, 2}, .carries = CARRIES_SOME}},
    {10, {SUBTRACT, {5, 5}, 1, {4, 5}, .carries = CARRIES_SOME}},
    {10, {MULTIPLY, {4, 1}, 1, {3, 4}, .carries = CARRIES_SOME}},
    {10, {DIVIDE, {4, 1}, 1, {2, 3}, .has_remainder = true}},
    {10, {LONG_MULTIPLY, {3, 2}, 1, {4, 6}, .carries = CARRIES_ANY}},

    {11, {SUBTRACT, {5, 5}, 1, {4, 5}, .places = {3, 3}, .carries = CARRIES_SOME}},
    {11, {MULTIPLY, {3, 1}, 1, {2, 3}, .places = {2, 0}}},
    {11, {LONG_MULTIPLY, {4, 2}, 1, {6, 8}, .carries = CARRIES_ANY}},
    {11, {LONG_DIVIDE, {4, 2}, 1, {5, 7}, .carries = CARRIES_ANY}},

    {12, {ADD, {4, 4, 4}, 1, {4, 4}, .places = {2, 2, 2}}},
    {12, {MULTIPLY, {3, 1}, 2, {3, 4}, .carries = CARRIES_ANY}},
    {12, {DIVIDE, {4, 1}, 2, {3, 4}, .carries = CARRIES_ANY}},
    {12, {LONG_MULTIPLY, {3, 2}, 2, {7, 8}, .carries = CARRIES_ANY}},
    {12, {LONG_DIVIDE, {4, 2}, 1, {8, 9}, .has_remainder = true}},

    {13, {ADD, {5, 5, 5}, 1, {5, 5}, .places = {2, 2, 2}}},
    {13, {SUBTRACT, {5, 5}, 1, {5, 5}, .places = {3, 3}, .carries = CARRIES_SOME}},
    {13, {MULTIPLY, {4, 1}, 2, {4, 5}, .carries = CARRIES_ANY}},
    {13, {DIVIDE, {4, 1}, 2, {4, 4}, .carries = CARRIES_ANY}},
    {13, {LONG_MULTIPLY, {3, 2}, 2, {8, 9}, .carries = CARRIES_ANY}},
    {13, {LONG_DIVIDE, {4, 2}, 2, {9, 9}, .carries = CARRIES_ANY}},
    {0},
};

int most_steps_at(int age) {
    static const int steps[MOST_AGE + 1] = {[6] = 2, 3, 4, 5, 8, 10, 12, 16};
    return steps[age];
}
