/* Which rows are the operands, the working and the result, and the signs between the operands. */
#include "read/columns.h"

void add_sign(Columns *columns, Sign sign, const Token *place) {
    Token token = as_implied(place, sign, 0);
    push(&columns->context->arena, &columns->line, token);
}

void add_number(Columns *columns, Sign sign, Tokens cells) {
    if (sign)
        add_sign(columns, sign, token_at(cells, 0));
    for (int i = 0; i < cells.count; i++) {
        Token cell = cells.at[i];
        cell.space = TOUCHING;
        push(&columns->context->arena, &columns->line, cell);
    }
}

void add_missing_rows(Columns *columns, Sign *separator, int count, const Token *place) {
    for (; count > 0; count--, *separator = SIGN_COMMA) {
        add_sign(columns, *separator, place);
        add_sign(columns, SIGN_MINUS, place);
    }
}

Tokens without_leading_zeros(Tokens cells) {
    while (is_zero(token_at(cells, 0)))
        cells = rest_of(cells, 1);
    return cells;
}

Tokens without_point(Columns *columns, Tokens cells) {
    if (!columns->has_points)
        return cells;
    Tokens copy = {0};
    for (int i = 0; i < cells.count; i++)
        if (cells.at[i].kind != T_DOT)
            push(&columns->context->arena, &copy, cells.at[i]);
    return columns->context->arena.failed ? cells : copy;
}

Tokens significant_digits(Columns *columns, Tokens cells) {
    Tokens digits = without_point(columns, cells), bare = without_leading_zeros(digits);
    return digits.count < cells.count && bare.count ? bare : digits;
}

int place_under(const Columns *columns, Tokens number, Tokens ruler) {
    int right = last_of(number)->right[columns->is_wide];
    for (int place = 0; place < ruler.count; place++)
        if (ruler.at[ruler.count - 1 - place].right[columns->is_wide] == right)
            return place;
    return NONE;
}

/* ---- Signs that look like cells ---- */

static int count_in_rows(const ColumnRow *rows, int count, Kinds kinds) {
    int found = 0;
    for (int i = 0; i < count; i++)
        found += rows[i].kind == ROW_RULED ? 0 : count_kind(rows[i].cells, kinds);
    return found;
}

static int distance(const Columns *columns, Tokens cells) {
    return token_at(cells, 1)->right[columns->is_wide] - cells.at->right[columns->is_wide];
}

/* An x or a star is times if it is set apart from its row, or could be no cell. The ideographs for
 * one and ten are often typed for minus and plus. */
static Sign sign_in_front(const Columns *columns, const ColumnRow *rows, int count, Tokens cells) {
    const Token *first = cells.at;
    if (first->code == U'一' || first->code == U'十')
        return count_in_rows(rows, count, T_IDEOGRAPH) > 1 ? SIGN_NONE
               : first->code == U'一'                      ? SIGN_MINUS
                                                           : SIGN_PLUS;
    Tokens ruler = rows->cells.count > 1 ? rows->cells : rows[count - 1].cells;
    bool is_apart =
        cells.at[1].space && distance(columns, cells) > larger(distance(columns, ruler), 1);
    bool is_no_cell =
        first->kind == T_STAR
            ? count_in_rows(rows, count, T_BLANK | T_HASH) > 0
            : !first->is_named && count_in_rows(rows, count, T_EX) == 1 &&
                  (!count_in_rows(rows, count, T_LETTER) ||
                   first->is_small !=
                       token_at(rows->cells, find_kind(rows->cells, 0, T_LETTER))->is_small);
    return first->kind & (T_EX | T_STAR) && (is_apart || is_no_cell) ? SIGN_TIMES : SIGN_NONE;
}

static void find_hidden_sign(const Columns *columns, ColumnRow *rows, int count) {
    for (int i = 0; i < count; i++)
        if (rows[i].sign && rows[i].sign->sign != SIGN_EQUALS && i < 2)
            return;
    ColumnRow *row = &rows[1];
    Sign sign = row->kind == ROW_NUMBER && row->cells.count > 1
                    ? sign_in_front(columns, rows, count, row->cells)
                    : SIGN_NONE;
    if (!sign)
        return;
    *row->cells.at = as_sign(row->cells.at, sign);
    row->sign = row->cells.at;
    row->cells = rest_of(row->cells, 1);
}

/* ---- Sums, differences and products ---- */

static Sign sign_of(const ColumnRow *row) {
    return row->sign ? row->sign->sign : SIGN_NONE;
}

/* A sign after a row joins it to the next, or else to the one above. Only plus may be left out. */
static Sign sign_before(const Columns *columns, int at) {
    const ColumnRow *rows = columns->operands;
    if (rows[at - 1].sign_trails)
        return sign_of(&rows[at - 1]);
    if (rows[at].sign && (!rows[at].sign_trails || at + 1 == columns->operand_count))
        return sign_of(&rows[at]);
    for (int i = 0; i < columns->operand_count; i++)
        if (rows[i].sign && sign_of(&rows[i]) != SIGN_PLUS)
            return SIGN_NONE;
    return columns->working_count ? SIGN_TIMES : SIGN_PLUS;
}

static bool check_signs(const Columns *columns, const ColumnRow *rows, int count, Sign allowed,
                        Message why) {
    for (const ColumnRow *row = rows; row < rows + count; row++) {
        if (row->remainder.count)
            return fail_at(columns->context, row->remainder.at, MSG_ERROR_MISPLACED_REMAINDER);
        if (why && row->sign && sign_of(row) != allowed)
            return fail_at(columns->context, row->sign, why);
    }
    return true;
}

/* A row that stops short of the units has an empty cell there, or is a row of carries. */
static bool check_alignment(const Columns *columns) {
    Tokens result = columns->result.cells;
    const ColumnRow *top = columns->operands;
    bool are_in_line = columns->operand_count > 2, are_in_table = last_of(result)->space >= TABBED;
    for (const ColumnRow *row = top; row < top + columns->operand_count && !columns->has_points;
         row++) {
        int place = place_under(columns, row->cells, result);
        if (are_in_table && place > 0)
            return fail_at(columns->context, last_of(row->cells), MSG_ERROR_EMPTY_CELL_AFTER);
        are_in_line &= row == top ? place != 0 && !row->sign : place == 0;
        for (int at = 1; at < row->cells.count && last_of(result)->space == SPACED; at++)
            if (row->cells.at[at].space == WIDE && row->cells.at[at - 1].kind != T_IDEOGRAPH &&
                place_under(columns, slice(row->cells, 0, at), result) >
                    place + row->cells.count - at)
                return fail_at(columns->context, &row->cells.at[at], MSG_ERROR_EMPTY_CELL_BEFORE);
    }
    return !are_in_line || columns->has_points ||
           fail_at(columns->context, top->cells.at, MSG_ERROR_TOP_ROW_OUT_OF_LINE);
}

static void add_row(Columns *columns, Sign sign, const ColumnRow *row) {
    add_number(columns, sign, row->cells);
    push_all(&columns->context->arena, &columns->line, row->unit);
}

static bool add_operands(Columns *columns) {
    const ColumnRow *rows = columns->operands;
    add_row(columns, SIGN_NONE, rows);
    for (int i = 1; i < columns->operand_count; i++) {
        Sign sign = sign_before(columns, i);
        bool is_term = sign == SIGN_PLUS || sign == SIGN_MINUS;
        bool is_factor = sign == SIGN_TIMES || sign == SIGN_DIVIDE;
        if (!is_term && !(is_factor && columns->operand_count == 2))
            return fail_at(columns->context, rows[i].cells.at, MSG_ERROR_ROW_NEEDS_SIGN);
        if (columns->working_count && sign != SIGN_TIMES)
            return fail_at(columns->context, rows[i].body.at, MSG_ERROR_WORKING_WITHOUT_TIMES);
        add_row(columns, sign, &rows[i]);
        if (!rows[i].sign && !rows[i - 1].sign && columns->line.count &&
            i + 1 == columns->operand_count && !rows[1].sign && !rows->sign && is_term)
            columns->line.at->is_unsigned = true;
    }
    return !token_at(columns->line, 0)->is_unsigned || !columns->context->forbids_sum ||
           fail_at(columns->context, rows[1].cells.at, MSG_ERROR_ROWS_ARE_NO_SUM);
}

static bool add_operation(Columns *columns) {
    const ColumnRow *first = columns->operands;
    Tokens remainder = {0};
    if (columns->operand_count == 2 && sign_before(columns, 1) == SIGN_DIVIDE) {
        remainder = columns->result.remainder;
        columns->result.remainder.count = 0;
    }
    if (!check_signs(columns, first, 1, SIGN_PLUS,
                     first->sign_trails ? MSG_NONE : MSG_ERROR_SIGN_ON_FIRST_ROW) ||
        !check_signs(columns, first, columns->operand_count, SIGN_NONE, MSG_NONE) ||
        !check_signs(columns, columns->working, columns->working_count, SIGN_PLUS,
                     MSG_ERROR_SIGN_IN_WORKING) ||
        !check_signs(columns, &columns->result, 1, SIGN_EQUALS, MSG_ERROR_SIGN_ON_RESULT) ||
        !check_alignment(columns) || !add_operands(columns) ||
        (columns->working_count && !add_partials(columns)))
        return false;
    add_row(columns, SIGN_EQUALS, &columns->result);
    if (remainder.count)
        add_number(columns, SIGN_REMAINDER, remainder);
    return true;
}

/* ---- The parts of the rows ---- */

/* Leaves only the rows with numbers, and returns how many. `above_rule[i]` is then how many of them
 * stand above the first and the last ruled line that has one above it, or 0. */
static int drop_ruled_lines(ColumnRow *rows, int count, int *first_rule, int *last_rule) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        bool has_more = i + 1 < count || kept == *last_rule || !*first_rule;
        if (rows[i].kind != ROW_RULED)
            rows[kept++] = rows[i];
        else if (has_more || kept > *last_rule + 1)
            *last_rule = kept;
        *first_rule = *first_rule ? *first_rule : *last_rule;
    }
    return kept;
}

/* Without ruled lines the result is the last row, and a product's working follows its sign. */
static bool read_operation(Columns *columns, ColumnRow *rows, int count, int first_rule,
                           int last_rule) {
    const ColumnRow *last = &rows[count - 1];
    bool has_equals = sign_of(last) == SIGN_EQUALS;
    int operands = first_rule                                     ? first_rule
                   : count > 2 && sign_of(&rows[1]) == SIGN_TIMES ? 2
                                                                  : count - 1;
    if (last_rule == count || (!first_rule && last->sign && !has_equals))
        return fail_at(columns->context, last->cells.at, MSG_ERROR_RESULT_MISSING);
    if (!first_rule && !has_equals && !rows->sign && !rows[operands - 1].sign)
        return fail_at(columns->context, rows[1].cells.at, MSG_ERROR_ROW_NEEDS_SIGN);
    if (operands < 2)
        return fail_at(columns->context, rows->cells.at, MSG_ERROR_SINGLE_ROW);
    if (first_rule && last_rule + 1 < count && !has_equals)
        return fail_at(columns->context, rows[last_rule + 1].cells.at, MSG_ERROR_STRAY_ROW);
    columns->operands = rows;
    columns->operand_count = operands;
    columns->working = rows + operands;
    columns->working_count = count - operands - 1;
    columns->result = *last;
    for (ColumnRow *row = columns->working; row < last; row++)
        row->cells = significant_digits(columns, row->cells);
    return add_operation(columns);
}

/* The quotient stands above the bracket, on its right, or alone below it. */
static bool read_division(Columns *columns, ColumnRow *rows, int count, int at) {
    const ColumnRow *bracket = &rows[at];
    columns->working = rows + at + 1;
    columns->working_count = count - at - 1;
    if (at > !bracket->quotient.count)
        return fail_at(columns->context, rows->cells.at, MSG_ERROR_ROW_NOT_IN_DIVISION);
    if (bracket->quotient.count)
        columns->result = (ColumnRow){.cells = bracket->quotient, .remainder = bracket->remainder};
    else if (at)
        columns->result = *rows;
    else if (count == 2 && bracket->body.at[bracket->divisor.count].code != '|')
        columns->result = rows[columns->working_count--];
    else
        return fail_at(columns->context, bracket->cells.at, MSG_ERROR_QUOTIENT_MISSING);
    for (int i = 0; i < columns->working_count; i++)
        columns->working[i].cells = significant_digits(columns, columns->working[i].cells);
    return check_signs(columns, &(ColumnRow){.sign = columns->result.sign}, 1, SIGN_NONE,
                       MSG_ERROR_SIGN_ON_RESULT) &&
           add_division(columns, bracket);
}

static bool has_point(Tokens number) {
    int at = find_kind(number, 0, T_DOT);
    return at && at + 1 < number.count && count_kind(number, T_DOT) == 1;
}

Tokens read_columns(Context *context, ColumnRow *rows, int count) {
    Columns columns = {.context = context};
    int first_rule = 0, last_rule = 0, bracket = NONE;
    for (int i = 0; i < count; i++) {
        const Token *slip = token_at(rows[i].body, find_kind(rows[i].body, 0, T_OTHER));
        if (slip->kind)
            fail_at(context, slip, why_strange(slip));
    }
    count = drop_ruled_lines(rows, count, &first_rule, &last_rule);
    for (int i = 0; i < count; i++) {
        columns.is_wide |= last_of(rows[i].body)->is_wide;
        columns.has_points |= has_point(rows[i].cells) || has_point(rows[i].divisor);
        if (rows[i].kind == ROW_BRACKET && bracket != NONE)
            fail_at(context, rows[i].body.at, MSG_ERROR_ROW_NOT_IN_DIVISION);
        bracket = rows[i].kind == ROW_BRACKET ? i : bracket;
    }
    if (bracket == NONE && count > 1)
        find_hidden_sign(&columns, rows, count);
    for (int i = 0; i < count; i++)
        check_row(context, &rows[i]);
    if (context->fault.kind)
        return (Tokens){0};
    if (bracket == NONE)
        read_operation(&columns, rows, count, first_rule, last_rule);
    else
        read_division(&columns, rows, count, bracket);
    return columns.line;
}
