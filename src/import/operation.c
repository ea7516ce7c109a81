/* A sum, a difference or a multiplication in columns. */
#include "import/columns.h"
#include "import/words.h"

static bool has_other_blanks(const Columns *columns) {
    const Kinds blanks = SURE_BLANKS | WEAK_BLANKS;
    bool found = glyphs_have(columns->result.cells, blanks);
    for (int i = 0; i < columns->operand_count; i++)
        found |= glyphs_have(columns->operands[i].cells, blanks);
    for (int i = 0; i < columns->working_count; i++)
        found |= glyphs_have(columns->working[i].cells, blanks);
    return found;
}

/* Whether the first cell of the second operand is really the sign for times. */
static bool starts_with_times(const Columns *columns, Glyphs cells) {
    if (cells.count < 2 || !(cells.at->kind & MAYBE_TIMES) || cells.at[1].kind == GLYPH_POINT)
        return false;
    if (cells.at->kind == GLYPH_EX && !cells.at->named)
        return true;
    Glyphs top = columns->operands->cells;
    int wide = columns->wide;
    int pitch = top.count > 1 ? top.at[1].right[wide] - top.at[0].right[wide] : 1;
    return (has_other_blanks(columns) && cells.at->kind == GLYPH_STAR) ||
           (cells.at[1].spaced && cells.at[1].right[wide] - cells.at[0].right[wide] > pitch);
}

static Kinds operator_of(const Glyph *sign) {
    return sign->kind & MAYBE_TIMES ? GLYPH_TIMES : sign->kind;
}

/* When signs follow their rows, one that is left out is the nearest above, or else below. */
static Kinds trailing_sign_before(const Columns *columns, int at) {
    const Row *rows = columns->operands;
    if (rows[at].sign && !rows[at].sign_trails)
        return 0;
    return rows[at - 1].sign ? rows[at - 1].sign->kind : rows->sign->kind;
}

/* The sign between operand `at` and the one before, or 0. One that is left out is the nearest
 * below, and after the last it can only be plus. */
static Kinds sign_before(const Columns *columns, int at) {
    const Row *rows = columns->operands;
    if (rows->sign_trails)
        return trailing_sign_before(columns, at);
    for (int i = at; i < columns->operand_count; i++)
        if (rows[i].sign)
            return operator_of(rows[i].sign);
    for (int i = at; i >= 0; i--)
        if (rows[i].sign)
            return rows[i].sign->kind & GLYPH_PLUS;
    return columns->working_count ? GLYPH_TIMES : GLYPH_PLUS;
}

static dpz_status refuse_misplaced(const Row *rows, int count, Kinds allowed, Message why,
                                   Reporter reporter) {
    for (const Row *row = rows; row < rows + count; row++) {
        if (row->remainder.count)
            return refuse_at(row->remainder.at, reporter, PHRASE(MSG_ERROR_MISPLACED_REMAINDER));
        if (row->sign && !(operator_of(row->sign) & allowed))
            return refuse_at(row->sign, reporter, PHRASE(why));
    }
    return DPZ_OK;
}

static dpz_status refuse_misplaced_signs(const Columns *columns) {
    Reporter reporter = columns->draft->reporter;
    const Row *first = columns->operands;
    dpz_status status = refuse_misplaced(first, 1, first->sign_trails ? OPERATORS : GLYPH_PLUS,
                                         MSG_ERROR_SIGN_ON_FIRST_ROW, reporter);
    if (status == DPZ_OK)
        status = refuse_misplaced(first, columns->operand_count, OPERATORS,
                                  MSG_ERROR_EQUALS_ON_OPERAND, reporter);
    if (status == DPZ_OK)
        status = refuse_misplaced(columns->working, columns->working_count, GLYPH_PLUS,
                                  MSG_ERROR_SIGN_IN_WORKING, reporter);
    return status != DPZ_OK ? status
                            : refuse_misplaced(&columns->result, 1, GLYPH_EQUALS,
                                               MSG_ERROR_SIGN_ON_RESULT, reporter);
}

static void note_guesses(const Columns *columns) {
    bool has_sign = false, has_letters = glyphs_have(columns->result.cells, LETTERS);
    for (int i = 0; i < columns->operand_count; i++) {
        has_sign |= columns->operands[i].sign != NULL;
        has_letters |= i && glyphs_have(columns->operands[i].cells, LETTERS);
    }
    if (!has_sign && !columns->working_count) {
        doubt(columns->draft, ROWS_WITHOUT_SIGN);
        draft_note(columns->draft, PHRASE(MSG_NOTE_UNSIGNED_ROWS_AS_SUM));
    }
    Glyphs top = columns->operands->cells;
    if (columns->operand_count > 2 && !has_letters && top.count > 1 &&
        word_length(top, 0) == top.count)
        draft_note_about(columns->draft, MSG_NOTE_TITLE_AS_NUMBER, top);
}

/* The hanzi for one and ten are often typed for minus and plus. */
static void take_hanzi_sign(Row *row) {
    Glyph *first = row->cells.at;
    if (row->cells.count > 1 && !glyphs_have(glyphs_from(row->cells, 1), GLYPH_LETTER) &&
        (first->code == U'一' || first->code == U'十')) {
        *first = glyph_as_sign(first, first->code == U'一' ? SIGN_MINUS : SIGN_PLUS);
        claim((Glyphs){first, 1});
        row->sign = first;
        row->cells = glyphs_from(row->cells, 1);
    }
}

/* In a table, a row that stops short of the units has an empty cell there. */
static dpz_status refuse_short_rows(const Columns *columns) {
    Glyphs result = columns->result.cells;
    for (int i = 0; i < columns->operand_count && result.count > 1 && last_of(result)->tabs &&
                    !columns->has_points;
         i++) {
        Glyphs cells = columns->operands[i].cells;
        if (last_of(cells)->tabs && place_under(columns, cells, result) > 0)
            return refuse_at(last_of(cells), columns->draft->reporter,
                             PHRASE(MSG_ERROR_EMPTY_CELL_AFTER));
    }
    return DPZ_OK;
}

static void add_row(Columns *columns, Sign sign, const Row *row) {
    add_number(columns, sign, row->cells);
    for (int i = 0; i < row->unit.count; i++)
        draft_add(columns->draft, row->unit.at[i]);
}

static Sign sign_of_kind(Kinds kind) {
    return kind == GLYPH_PLUS    ? SIGN_PLUS
           : kind == GLYPH_MINUS ? SIGN_MINUS
           : kind == GLYPH_TIMES ? SIGN_TIMES
                                 : SIGN_DIVIDE;
}

dpz_status read_operation(Columns *columns) {
    Row *rows = columns->operands, *last = &rows[columns->operand_count - 1];
    if (columns->operand_count == 2 && !last->sign && !rows->sign &&
        starts_with_times(columns, last->cells)) {
        last->sign = last->cells.at;
        last->cells = glyphs_from(last->cells, 1);
    }
    if (!last->sign && !rows->sign && !glyphs_have(rows->cells, GLYPH_LETTER))
        take_hanzi_sign(last);
    Glyphs remainder = {0};
    if (columns->operand_count == 2 && sign_before(columns, 1) == GLYPH_DIVIDE) {
        remainder = columns->result.remainder;
        columns->result.remainder.count = 0;
    }
    dpz_status status = refuse_misplaced_signs(columns);
    if (status != DPZ_OK || (status = refuse_short_rows(columns)) != DPZ_OK)
        return status;
    add_row(columns, SIGN_NONE, rows);
    for (int i = 1; i < columns->operand_count; i++) {
        Kinds sign = sign_before(columns, i);
        if (!sign)
            return refuse_at(rows[i].cells.at, columns->draft->reporter,
                             PHRASE(MSG_ERROR_ROW_NEEDS_SIGN));
        add_row(columns, sign_of_kind(sign), &rows[i]);
    }
    note_guesses(columns);
    status = columns->working_count ? add_partials(columns) : DPZ_OK;
    add_row(columns, SIGN_EQUALS, &columns->result);
    if (remainder.count)
        add_number(columns, SIGN_REMAINDER, remainder);
    return status;
}
