/* Finds a figure in the text, and makes one line of it, like a canonical one. */
#include "read/squares.h"

#include <string.h>

enum { LONGEST_ROW = 2000, LONGEST_TITLE = 300 }; /* in bytes, and in tokens */

static Tokens decoded(Context *context, Stretch text) {
    return decode(&context->arena, text, context->named_blanks);
}

/* A figure that has a fault leaves only that. */
static void add_figure(Context *context, Tokens tokens, Lines *lines) {
    if (context->fault.kind) {
        tokens = (Tokens){0};
        push(&context->arena, &tokens, context->fault);
    }
    for (int i = 0; i < tokens.count && !context->fault.kind; i++)
        tokens.at[i].is_strict = true;
    add_line(context, lines, tokens, APART);
    context->fault.kind = 0;
}

/* "= 15", after a magic square. Returns where it ends. */
static int add_total(Context *context, Tokens text, int at, Tokens *figure) {
    int end = kind_at(text, at + 1) == T_DIGIT ? end_of_run(text, at + 1, T_DIGIT) : at + 2;
    if (sign_at(*figure, 0) != SIGN_MAGIC || sign_at(text, at) != SIGN_EQUALS ||
        !(kind_at(text, at + 1) & (CLUES | BLANKS | T_STAR)))
        return at;
    for (Token *cell = text.at + at + 1; cell < text.at + end; cell++) {
        cell->kind = cell->kind & CLUES ? cell->kind : T_HIDDEN;
        push(&context->arena, figure, *cell);
    }
    return end;
}

/* ---- On one line ---- */

static Sign kind_before_bracket(Stretch line) {
    size_t length = 0;
    while (length < line.length && in_capitals(line.text[length]) >= 'A' &&
           in_capitals(line.text[length]) <= 'Z')
        length++;
    Stretch rest = trimmed((Stretch){line.text + length, .length = line.length - length});
    for (Sign kind = SIGN_CROSSWORD; kind <= SIGN_MAGIC && starts_with(rest, "["); kind++)
        if (length == strlen(signs[kind].plain) &&
            in_capitals(*line.text) == in_capitals(*signs[kind].plain) &&
            !memcmp(line.text + 1, signs[kind].plain + 1, length - 1))
            return kind;
    return SIGN_NONE;
}

/* Spaces part the squares, so a * is a box and a small x is a sign. */
static void add_spaced_squares(TypedFigure *figure, Tokens inside) {
    for (int at = 0, end = 0;
         at < inside.count && !figure->context->fault.kind && !figure->context->arena.failed;
         at = end) {
        bool ends_row = inside.at[at].kind == T_BAR;
        for (end = at + 1; !ends_row && touches(inside, end, ~(Kinds)T_BAR);)
            end++;
        Tokens own = slice(inside, at, end);
        bool is_empty = own.count == 1 && own.at->kind == T_DOT;
        figure->height += ends_row;
        if (is_empty)
            own.at->kind = T_HIDDEN;
        int first = figure->count;
        if (!add_squares(figure, own, 0) || first == figure->count)
            continue;
        if (is_empty)
            figure->squares[first].sign = SIGN_EMPTY;
        if (own.at->kind == T_EX && own.at->is_small && figure->kind == SIGN_CROSSWORD)
            read_as_sign(&figure->squares[first]);
    }
}

bool read_figure_line(Context *context, Stretch line, Lines *lines) {
    line = trimmed(line);
    TypedFigure figure = {context, .kind = kind_before_bracket(line)};
    if (!figure.kind)
        return false;
    line.length = find_bytes(line, 0, " # ");
    Tokens text = decoded(context, line), tokens = {0};
    int open = find_kind(text, 0, T_OPEN), close = open;
    while (close < text.count && text.at[close].sign != SIGN_CLOSE_WORKING)
        close++;
    context->fault.kind = 0;
    add_spaced_squares(&figure, slice(text, open + 1, close));
    if (close == text.count || !figure.count)
        fail_at(context, token_at(text, open), MSG_ERROR_FIGURE_NOT_CLOSED);
    if (!context->fault.kind && !context->arena.failed)
        tokens = tokens_of_figure(&figure, *text.at);
    int end = add_total(context, text, close + 1, &tokens);
    Tokens rest = rest_of(text, end), conditions = {0};
    if (sign_at(rest, 0) == SIGN_SEMICOLON && rest.count > 1)
        conditions =
            strict_tokens(context, (Stretch){rest.at[1].source,
                                             (size_t)(line.text + line.length - rest.at[1].source),
                                             rest.at[1].origin});
    if (conditions.count)
        push(&context->arena, &tokens, *rest.at);
    bool is_strict =
             conditions.count || (kind_at(rest, 0) == T_BRACE && last_of(rest)->code == '}'),
         is_sound = !context->fault.kind;
    push_all(&context->arena, &tokens,
             conditions.count ? conditions
             : is_strict      ? rest
                              : (Tokens){0});
    add_figure(context, tokens, lines);
    rest = rest_of(rest, sign_at(rest, 0) == SIGN_SEMICOLON);
    spell_pairs(&rest);
    if (is_sound && !is_strict && rest.count)
        add_line(context, lines, rest, IN_SAME_CELL);
    return true;
}

/* ---- In rows ---- */

/* A question may speak of a product too, so the search ends at one. */
static FigureTitle title_in(Context *context, Tokens line) {
    static const Words names[] = {WORDS_CROSSWORD, WORDS_PYRAMID, WORDS_ARITHMAGON, WORDS_MAGIC};
    static const struct {
        Words words;
        Sign sign;
    } operations[] = {{WORDS_ADDING, SIGN_PLUS},
                      {WORDS_MULTIPLYING, SIGN_TIMES},
                      {WORDS_SUBTRACTING, SIGN_MINUS}};
    FigureTitle found = {0};
    bool asks = false;
    for (int at = 0; at < line.count; at++) {
        asks &= line.at[at].kind != T_DOT;
        if (!(line.at[at].kind & LETTERS) ||
            (touches(line, at, T_LETTER) && kind_at(line, at - 1) & (T_LETTER | T_EX)))
            continue;
        asks |= match_words(&context->book, WORDS_FINDING, line, at) > 0;
        for (int i = 0; i < COUNT_OF(names); i++)
            if (match_words(&context->book, names[i], line, at))
                found.kind = SIGN_CROSSWORD + i;
        for (int i = 0; i < COUNT_OF(operations) && !asks; i++)
            if (match_words(&context->book, operations[i].words, line, at))
                found.operations |= SIGN_BIT(operations[i].sign);
    }
    /* As in "Pyramid (×)". */
    int last = line.count - 1 - (last_of(line)->kind == T_CLOSE);
    if (found.kind && kind_at(line, last) & (T_OPERATOR | T_EX) &&
        !(touches(line, last, T_EX) && kind_at(line, last - 1) & LETTERS))
        found.operations |= SIGN_BIT(line.at[last].kind == T_EX ? SIGN_TIMES : line.at[last].sign);
    return found;
}

void note_figure_title(Context *context, Tokens line, FigureTitle *title, Lines *above) {
    if (line.count > LONGEST_TITLE || has_relation(line) || !has_kind(line, LETTERS & ~T_EX))
        return;
    FigureTitle found = title_in(context, line);
    Tokens *last = above->count ? &above->at[above->count - 1].tokens : NULL;
    if (last && last->count && last->at->in_columns && last->at->sign > SIGN_CROSSWORD &&
        found.operations && !found.kind &&
        found.operations != SIGN_BIT(last->at->code == 'x' ? SIGN_TIMES : SIGN_PLUS)) {
        *last->at = as_fault(last->at, MSG_ERROR_FIGURE_OPERATION);
        last->count = 1;
    }
    if (found.kind || found.operations)
        *title = (FigureTitle){found.kind ? found.kind : title->kind,
                               .operations =
                                   found.operations | (title->is_settled ? 0 : title->operations)};
}

/* As "+---+---+", or the rule of a Markdown table. */
static bool is_border(Stretch line) {
    bool has_joint = false;
    for (size_t at = 0; at < line.length;) {
        uint32_t code = 0;
        at += utf8_decode(line.text + at, line.length - at, &code);
        bool is_joint = code == '|' || code == '+' || (code > U'━' && code <= U'╬' && code != U'═');
        if (!is_joint && !is_one_of(code, U"-: ─━═"))
            return false;
        has_joint |= is_joint;
    }
    return has_joint &&
           (find_bytes(line, 0, "--") < line.length || find_bytes(line, 0, "─") < line.length);
}

static bool is_empty_header(Stretch line, Stretch below) {
    for (size_t at = 0; at < line.length; at++)
        if (line.text[at] != '|' && line.text[at] != ' ')
            return false;
    return line.length && is_table_rule(take_up_to(&below, 0));
}

static Stretch take_row(Stretch *text) {
    enum { MOST_BORDERS = 4 };
    Stretch row = take_up_to(text, 0);
    for (int i = 0; i < MOST_BORDERS && row.length <= LONGEST_ROW &&
                    (is_border(row) || is_empty_header(row, *text));
         i++)
        row = take_up_to(text, 0);
    return row;
}

static char separator_of(Stretch row) {
    for (const char *separator = "|\t;,"; *separator; separator++)
        if (memchr(row.text, *separator, row.length))
            return *separator;
    return 0;
}

static bool add_row(TypedFigure *figure, Stretch row, char separator) {
    int first = figure->count, column = 0;
    bool is_read = row.length <= LONGEST_ROW;
    figure->has_fields = separator;
    if (is_read && !separator) {
        Tokens tokens = decoded(figure->context, row);
        bool is_labelled = !figure->height && figure->kind == SIGN_CROSSWORD && tokens.count;
        is_read = add_squares(
            figure, rest_of(tokens, is_labelled ? label_length(figure->context, tokens) : 0), 0);
    }
    row = separator == '|' ? take_record(&row, '|') : row;
    for (Stretch field; is_read && separator && take_field(&row, separator, &field); column++) {
        int before = figure->count;
        is_read = add_squares(figure, decoded(figure->context, field), column);
        if (is_read && figure->count > before + 1 &&
            (figure->kind == SIGN_CROSSWORD || figure->kind == SIGN_MAGIC))
            is_read = fail_at(figure->context, figure->squares[before + 1].tokens.at,
                              MSG_ERROR_BAD_SQUARE);
    }
    figure->height++;
    figure->field_count = larger(figure->field_count, column);
    figure->has_bars = separator == '|';
    bool may_be_empty = figure->kind == SIGN_MAGIC
                            ? figure->height <= column
                            : figure->kind == SIGN_PYRAMID && column && !figure->count;
    return is_read && (figure->count > first || may_be_empty);
}

/* 0 unless it has only the signs of equations that run down. Stars and boxes may be signs only
 * below an equation, and are not counted. "* x * = *" is an equation itself. */
static int count_signs_of_row(Context *context, Stretch row, Stretch above) {
    for (size_t at = 0; at < row.length; at++)
        if (row.text[at] >= '0' && row.text[at] <= 'z' && !strchr(":;=?@xX", row.text[at]))
            return 0;
    TypedFigure alone = {context, SIGN_CROSSWORD, .height = 1};
    bool is_read = row.length && add_row(&alone, row, separator_of(row)),
         is_spread = alone.has_fields;
    int marks = 0, crosses = 0;
    for (int i = 0; is_read && i < alone.count; i++) {
        TypedSquare *square = &alone.squares[i];
        int spacing = i && !alone.has_fields ? square->left - square[-1].right : 1;
        marks += !square->sign && square->tokens.at->kind != T_EX;
        crosses += square->tokens.at->kind == T_EX;
        is_spread |= spacing > 2;
        read_as_sign(square);
        is_read = !is_typed_number(square) && spacing > 0;
    }
    context->fault.kind = 0;
    bool is_equation = has_equals(row) && !is_spread && (marks || crosses > 1);
    if (!is_read || is_equation ||
        (marks && (!has_equals(above) || !has_kind(decoded(context, above), CELLS))))
        return 0;
    return larger(alone.count - marks, 1);
}

/* As "? + ? x ? 20", an equation without its =. */
static bool is_bare_equation(Context *context, Stretch row) {
    TypedFigure alone = {context, SIGN_CROSSWORD, .height = 1};
    int count = add_row(&alone, row, separator_of(row)) ? alone.count : 0;
    bool starts_well =
        count && (alone.has_fields || (is_typed_number(alone.squares) && count % 2 == 0));
    if (starts_well)
        add_equals_across(&alone, 0);
    context->fault.kind = 0;
    return starts_well && alone.count > count;
}

/* One empty line may stand between two rows. */
static Stretch take_spaced_row(Stretch *text) {
    Stretch row = take_row(text);
    return trimmed(row).length ? row : take_row(text);
}

/* A crossword is rows of numbers with rows of signs between them. It has an equation across, and
 * below that an = or more than one sign. */
static int take_crossword(Context *context, Stretch *text, Stretch *rows) {
    Stretch rest = *text;
    bool across = false, down = false;
    int count = 0;
    for (rows[0] = take_row(&rest); trimmed(rows[count]).length && count < 2 * MOST_SQUARES_ACROSS;
         rows[count] = take_spaced_row(&rest)) {
        across |= has_equals(rows[count]) || (count && is_bare_equation(context, rows[count]) &&
                                              is_bare_equation(context, rows[0]));
        count++;
        *text = rest;
        rows[count] = take_spaced_row(&rest);
        int sign_count = count_signs_of_row(context, rows[count], rows[count - 1]);
        if (!sign_count)
            break;
        down |= has_equals(rows[count++]) || sign_count > 1;
        *text = rest;
    }
    return across && down ? count : 0;
}

/* A row that ends a figure, and is no slip in it. */
static bool is_other_text(Context *context, Stretch row) {
    Tokens tokens = row.length > LONGEST_ROW ? (Tokens){0} : decoded(context, row);
    bool has_word = false;
    for (int at = 0; at < tokens.count; at++)
        has_word |= starts_word(tokens, at);
    return has_word || has_relation(tokens) || !has_kind(tokens, T_DIGIT | BLANKS | T_STAR) ||
           kind_at(tokens, 0) & (T_BRACE | T_HASH) || label_length(context, tokens) == tokens.count;
}

/* Books often leave out the = before the results at the right, and above those at the foot. */
static void read_crossword(TypedFigure *figure, const Stretch *rows, int count, Stretch *text) {
    Context *context = figure->context;
    char separator = separator_of(rows[1]);
    bool equals_across = false, equals_down = false;
    for (int i = 0; i < count; i++)
        *(i % 2 ? &equals_down : &equals_across) |= has_equals(rows[i]);
    for (int i = 0; i < count && !context->fault.kind; i++) {
        int first = figure->count;
        if (!add_row(figure, rows[i], separator) && rows[i].length > LONGEST_ROW)
            fail_at(context, &(Token){rows[i].text, .origin = rows[i].origin},
                    MSG_ERROR_LINE_TOO_LONG);
        if (!equals_across && i % 2 == 0)
            add_equals_across(figure, first);
    }
    Stretch rest = *text, foot = take_row(&rest);
    if (!is_other_text(context, foot)) {
        int first = figure->count;
        if (!add_row(figure, foot, separator) || equals_down)
            fail_at(context, &(Token){foot.text, .origin = foot.origin},
                    MSG_ERROR_SQUARE_IN_NO_EQUATION);
        add_equals_down(figure, first);
        *text = rest;
    }
    if (count > MOST_SQUARES_ACROSS || figure->count > MOST_SQUARES_ACROSS * MOST_SQUARES_ACROSS)
        fail_at(context, &(Token){rows->text, .origin = rows->origin}, MSG_ERROR_FIGURE_TOO_LARGE);
}

/* A sum in columns may stand below a title such as "Magic sums". */
static bool is_row_of_a_sum(Context *context, Stretch row) {
    Tokens tokens = row.length > LONGEST_ROW ? (Tokens){0} : decoded(context, row);
    return kind_at(tokens, 0) & (T_OPERATOR | T_STROKE) && !touches(tokens, 1, T_DIGIT);
}

/* Below a title, a figure is the rows that have only numbers. */
static void take_numbers(TypedFigure *figure, Stretch *text) {
    Context *context = figure->context;
    for (Stretch rest = *text; rest.length && figure->height <= MOST_SQUARES_ACROSS; *text = rest) {
        TypedFigure before = *figure;
        Token fault = context->fault;
        Stretch row = take_row(&rest);
        bool is_read = add_row(figure, row, separator_of(row));
        for (int i = before.count; i < figure->count; i++)
            is_read &= is_typed_number(&figure->squares[i]);
        if (is_row_of_a_sum(context, row)) {
            figure->count = 0;
            return;
        }
        if (is_read || (before.count && !is_other_text(context, row)))
            continue;
        before.squares = figure->squares;
        *figure = before;
        context->fault = fault;
        return;
    }
}

/* Takes a magic square's total, and the last border.  */
static void take_foot(const TypedFigure *figure, Stretch *text, Tokens *tokens) {
    Context *context = figure->context;
    Stretch rest = *text, row = take_row(&rest);
    Tokens below = row.length <= LONGEST_ROW && figure->kind == SIGN_MAGIC ? decoded(context, row)
                                                                           : (Tokens){0};
    if (below.count && add_total(context, below, 0, tokens) == below.count)
        *text = rest;
    for (rest = *text; text->length && is_border(take_up_to(&rest, 0));)
        *text = rest;
}

bool read_typed_figure(Context *context, Source *source, Lines *lines) {
    Stretch rest = source->rest, rows[2 * MOST_SQUARES_ACROSS + 2];
    FigureTitle title = source->figure_title;
    bool multiplies = title.operations == SIGN_BIT(SIGN_TIMES);
    context->fault.kind = 0;
    int count = take_crossword(context, &rest, rows);
    TypedFigure figure = {context, .kind = count ? SIGN_CROSSWORD : title.kind};
    if (count) {
        read_crossword(&figure, rows, count, &rest);
    } else {
        rest = source->rest;
        if (title.kind > SIGN_CROSSWORD)
            take_numbers(&figure, &rest);
        if (!figure.count ||
            (figure.height < 2 && (figure.kind != SIGN_ARITHMAGON || figure.count < 2)))
            return false;
        if (title.operations & ~SIGN_BIT(SIGN_PLUS) && !multiplies)
            fail_at(context, figure.squares->tokens.at, MSG_ERROR_FIGURE_OPERATION);
    }
    Tokens tokens = {0};
    if (!context->fault.kind && !context->arena.failed)
        place_squares(&figure);
    if (!context->fault.kind && !context->arena.failed) {
        Token first = *figure.squares->tokens.at;
        first.in_columns = true;
        first.code = !count && multiplies ? 'x' : 0;
        tokens = tokens_of_figure(&figure, first);
    }
    take_foot(&figure, &rest, &tokens);
    budget_spend(&context->budget, (uint64_t)(rest.text - source->rest.text));
    source->rest = rest;
    source->figure_title.is_settled = true;
    add_figure(context, tokens, lines);
    return true;
}
