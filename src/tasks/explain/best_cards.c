/* The way to the largest or smallest sum, difference or product of numbers made of cards. */
#include "tasks/explain/amounts.h"
#include "tasks/explain/story.h"
#include "tasks/solve/answers.h"

enum { MOST_PLACES = 5 };

/* How much a larger card there adds. In a product, the front digits count alike. */
static int rank_of(const Expr *whole, const Expr *number, int cell) {
    int rank = whole->sign == SIGN_TIMES ? number->cells.first - cell
                                         : cell_at(number->cells, 0) - cell + 1;
    return number->sign_before == SIGN_MINUS ? -rank : rank;
}

/* Whether the solution is as the argument says, but for a 0 that cannot stand in front. */
static bool is_dealt_in_order(const Facts *solved, const Expr *whole, int direction) {
    for (const Expr *one = whole->first; one; one = one->next)
        for (const Expr *other = whole->first; other; other = other->next)
            for (int i = one->cells.first; i <= cell_at(one->cells, 0); i++)
                for (int j = other->cells.first; j <= cell_at(other->cells, 0); j++) {
                    int a = least_digit(solved->digits[i]), b = least_digit(solved->digits[j]);
                    if (rank_of(whole, one, i) > rank_of(whole, other, j) &&
                        direction * (a - b) < 0 && a && b)
                        return false;
                }
    return true;
}

/* Each two cards of one rank may change places. Numbers of one length need not. */
static Value ways_to_multiply(Telling *telling, const Expr *whole) {
    Number one = whole->first->cells, other = whole->last->cells;
    Value ways = list_of(MSG_AND);
    int places = smaller(one.length, other.length);
    for (int swaps = 0; swaps < 1 << places; swaps += 1 + (one.length == other.length)) {
        Scratchpad way;
        bool is_new = true;
        scratchpad_from(&way, telling->before);
        for (int i = 0; i < places; i++) {
            if (!(swaps >> i & 1))
                continue;
            way.digits[one.first + i] = telling->before->digits[other.first + i];
            way.digits[other.first + i] = telling->before->digits[one.first + i];
            is_new &= way.digits[one.first + i] != way.digits[other.first + i];
        }
        if (is_new)
            append(telling, &ways, worked_part(telling, &way.facts, whole));
    }
    return ways;
}

bool say_best_cards(Telling *telling) {
    const Puzzle *puzzle = telling->puzzle;
    const Expr *whole = puzzle->question->root->first;
    int direction = direction_of(puzzle), blanks = 0;
    bool is_product = has_two_numbers(whole, SIGN_TIMES), subtracts = false;
    for (const Expr *number = whole->first; number; number = number->next) {
        subtracts |= number->sign_before == SIGN_MINUS;
        if (number->kind == EXPR_NUMBER && number->cells.length <= MOST_PLACES &&
            (is_product || !number->sign_before || number->sign_before == SIGN_PLUS ||
             number->sign_before == SIGN_MINUS))
            blanks += count_blanks_in(puzzle, number->cells);
    }
    if (blanks != puzzle->cell_count || !puzzle->rules.cards.count || whole->kind != EXPR_CHAIN ||
        puzzle->has_decimals || !is_dealt_in_order(telling->before, whole, direction))
        return false;
    SAY(telling, direction > 0 ? MSG_LARGE_CARDS_LEAD : MSG_SMALL_CARDS_LEAD);
    if (subtracts)
        SAY(telling, MSG_TAKEN_AWAY_IS_OPPOSITE);
    if (puzzle->rules.cards.copies[0] && !puzzle->rules.leading_zeros &&
        (direction < 0 || subtracts))
        SAY(telling, MSG_FIRST_DIGIT_RULE);
    if (is_product)
        SAY(telling, MSG_COMPARE_WAYS, ways_to_multiply(telling, whole));
    else
        SAY(telling, MSG_ARITHMETIC, worked_part(telling, telling->before, whole));
    return true;
}
