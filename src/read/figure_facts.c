/* What the words round a figure add to it. */
#include "read/problem.h"

#include <string.h>

bool settle_figure(Problem *problem, ProblemPart *figure) {
    Context *context = problem->context;
    Rules *rules = &problem->rules;
    Token kind = *figure->tokens.at;
    rules->lone_zero |= kind.in_columns;
    rules->products |= kind.in_columns && kind.code == 'x';
    /* "The total is 15" has been read as a statement about a sum. */
    FOR_EACH_PART(part, problem, kind.sign == SIGN_MAGIC ? STATEMENTS : 0) {
        Tokens number = next_number(part->tokens, 0);
        if (part->is_worded && kind_at(part->tokens, 0) == T_NAME &&
            code_at(part->tokens, 0) == role_named("sum", strlen("sum")) &&
            sign_at(part->tokens, 1) == SIGN_EQUALS && number.count + 2 == part->tokens.count)
            *part = (ProblemPart){PART_FACT, number, .fact = FACT_TOTAL};
    }
    /* "Use the numbers 1 to 9" has been read as the rule `from`. */
    FOR_EACH_PART(part, problem, rules->from ? 1 << PART_RULES : 0) {
        if (part->is_worded) {
            *part = (ProblemPart){
                PART_FACT,
                slice(part->tokens, find_kind(part->tokens, 0, T_DIGIT), part->tokens.count - 1),
                .fact = FACT_TILES};
            problem->facts |= 1U << FACT_TILES;
            rules->from = 0;
        }
    }
    FOR_EACH_PART(part, problem, FACTS) {
        bool names_tiles =
            part->fact == FACT_TILES || part->fact == FACT_CARDS || part->fact == FACT_CHOOSE;
        bool names_total = part->fact == FACT_TOTAL || part->fact == FACT_TARGET;
        if (names_total && kind.sign == SIGN_MAGIC && last_of(figure->tokens)->sign) {
            Tokens longer = {0};
            push_all(&context->arena, &longer, figure->tokens);
            push_all(&context->arena, &longer, part->tokens);
            figure->tokens = longer;
        } else if (names_tiles ? part->tokens.count && give_rule(rule_named("tiles"), part->tokens,
                                                                 rules, (Reporter){0}) != DPZ_OK
                               : part->fact != FACT_WHOLE && part->fact != FACT_ONE_DIGIT) {
            return fail_at(context, part->tokens.count ? part->tokens.at : &kind,
                           MSG_ERROR_WORDS_NOT_FOR_FIGURE);
        }
    }
    return true;
}

/* Words may list only the numbers that are still to be placed. The shown ones then join them. */
bool deal_tiles(Problem *problem, Puzzle *puzzle) {
    const Board *board = puzzle->board;
    TileRule *tiles = &puzzle->rules.tiles;
    int numbers[MOST_TILES + MOST_BOARD_NUMBERS], count = 0, boxes = 0;
    if (!has_fact(problem, FACT_TILES) && !has_fact(problem, FACT_CARDS) &&
        !has_fact(problem, FACT_CHOOSE))
        return true;
    for (; count < tiles->count; count++)
        numbers[count] = tile_number(tiles, count);
    for (int at = 0; at < board->square_count; at++) {
        if (board->squares[at].sign || board->squares[at].is_total)
            continue;
        if (clue_in(puzzle, at) == NO_VALUE)
            boxes++;
        else
            numbers[count++] = (int)clue_in(puzzle, at);
    }
    return tiles->count >= boxes + count - tiles->count ||
           (boxes && tiles->count == boxes && make_tiles(numbers, count, tiles) && *numbers >= 0);
}
