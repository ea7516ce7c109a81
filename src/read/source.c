/* A text as passages of lines, whether it is plain, LaTeX or a table. */
#include "read/read.h"
#include "syntax/lexer.h"

#include <string.h>

/* A long list of puzzles is cut, which keeps memory small. The limits of any other passage leave
 * room for the largest puzzle with a cell to a row. */
enum {
    LONG_LIST = 100,
    USUAL_LINES = 500,
    MOST_LINES = MOST_CELLS + 100,
    MOST_BYTES = 4 * LONGEST_LINE
};

bool starts_with(Stretch text, const char *mark) {
    return text.length >= strlen(mark) && !memcmp(text.text, mark, strlen(mark));
}

static void add_fault(Context *context, Lines *lines, Stretch place, Message why) {
    Tokens tokens = {0};
    push(&context->arena, &tokens, as_fault(&(Token){place.text, .origin = place.origin}, why));
    add_line(context, lines, tokens, APART);
}

/* ---- Canonical lines ---- */

static Token strict_token(Lexeme lexeme, Token place) {
    if (lexeme.sign) {
        place.typed = (uint8_t)*signs[lexeme.sign].plain;
        return as_sign(&place, lexeme.sign);
    }
    Token token = retyped(&place, lexeme.code);
    token.sign = SIGN_NONE;
    token.kind = token.kind == T_STAR    ? T_HIDDEN
                 : token.kind == T_DOT   ? T_POINT
                 : token.kind == T_BLANK ? T_SHAPE
                 : token.kind == T_EX    ? T_LETTER
                 : token.kind & CLUES    ? token.kind
                                         : T_IDEOGRAPH;
    token.code = lexeme.code;
    return token;
}

Tokens strict_tokens(Context *context, Stretch line) {
    Tokens tokens = {0};
    line.length = find_bytes(line, 0, " # ");
    line = trimmed(line);
    size_t used = 0;
    Lexeme *lexemes = ARENA_ARRAY(&context->arena, Lexeme, line.length);
    int count = lexemes ? lex_line(line.text, line.length, line.origin, lexemes, &used) : 0;
    Token place = {line.text, line.origin, .is_strict = true};
    for (int i = 0; i < count; i++) {
        for (; place.origin.column < lexemes[i].origin.column; place.origin.column++)
            place.source += utf8_decode(place.source, 4, &(uint32_t){0});
        push(&context->arena, &tokens, strict_token(lexemes[i], place));
    }
    if (!count)
        return tokens;
    for (; place.source < line.text + used; place.origin.column++)
        place.source += utf8_decode(place.source, 4, &(uint32_t){0});
    Stretch braces = {place.source, line.length - used, place.origin};
    push_all(&context->arena, &tokens, decode(&context->arena, braces, (Tokens){0}));
    return tokens;
}

/* ---- LaTeX that goes on over several lines ---- */

/* The offset of the last `mark` in the line that no `closer` follows, or the length. */
static size_t left_open(Stretch line, const char *mark, const char *closer) {
    size_t open = find_bytes(line, 0, mark);
    for (size_t end; (end = find_bytes(line, open + strlen(mark), closer)) < line.length;)
        open = find_bytes(line, end + strlen(closer), mark);
    return open;
}

/* Adds the lines down to the one that closes what `line` opens. The search stops at the next that
 * opens the same, so that it is linear over the whole text. */
static Stretch with_rest_of_latex(Stretch line, Stretch *rest) {
    static const char *const pairs[][2] = {{"\\[", "\\]"}, {"$$", "$$"}, {"\\begin{", "\\end{"}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        size_t open = left_open(line, pairs[i][0], pairs[i][1]), name = open + strlen(pairs[i][0]);
        bool is_environment = i == 2;
        if (open == line.length ||
            (is_environment &&
             !names_formula_environment((Stretch){line.text + name, .length = line.length - name})))
            continue;
        for (Stretch below = *rest, next; below.length;) {
            next = take_up_to(&below, 0);
            if (find_bytes(next, 0, pairs[i][1]) < next.length) {
                *rest = below;
                line.length = (size_t)(next.text - line.text) + next.length;
                return line;
            }
            if (find_bytes(next, 0, pairs[i][0]) < next.length || (!next.length && !is_environment))
                break;
        }
    }
    return line;
}

/* ---- Lines ---- */

typedef enum { TEXT, EMPTY, HEADING } LineKind;

static bool is_fence(Stretch line) {
    return starts_with(line, "```") && find_bytes(line, 0, "=") == line.length;
}

/* Takes a line off `text`, and adds what it has for the reader, unless it is empty or a heading. */
static LineKind read_line(Context *context, Source *source, Stretch *text, Bond bond,
                          Lines *lines) {
    Stretch line = with_rest_of_latex(take_up_to(text, 0), text), bare = trimmed(line);
    budget_spend(&context->budget, 1 + line.length);
    if (!bare.length || is_fence(bare))
        return EMPTY;
    if (line.length > LONGEST_LINE)
        add_fault(context, lines, line, MSG_ERROR_LINE_TOO_LONG);
    if (line.length > LONGEST_LINE || *bare.text == '%' || is_table_rule(bare) ||
        (starts_with(bare, "sep=") && bare.length == strlen("sep=,")))
        return TEXT;
    if (read_figure_line(context, line, lines))
        return TEXT;
    bool goes_on = lines->count && last_of(lines->at[lines->count - 1].tokens)->kind == T_OPERATOR;
    Tokens tokens =
        context->named_blanks.count || goes_on ? (Tokens){0} : strict_tokens(context, line);
    if (tokens.count) {
        add_line(context, lines, tokens, bond);
        return TEXT;
    }
    tokens = decode(&context->arena, line, context->named_blanks);
    int comment = comment_start(context, tokens, source->has_hash_blanks);
    bool is_heading = !comment && end_of_run(tokens, 0, T_HASH) > 1 && tokens.count > 2;
    if (is_heading)
        source->figure_title = (FigureTitle){0};
    note_figure_title(context, slice(tokens, 0, comment ? comment : tokens.count),
                      &source->figure_title, lines);
    if (!comment && tokens.count)
        return is_heading ? HEADING : TEXT;
    tokens.count = comment;
    source->has_hash_blanks = has_kind(tokens, T_HASH);
    if (is_latex(tokens)) {
        translate_latex(context, tokens, bond, lines);
        return TEXT;
    }
    strip_markup(&tokens);
    merge_table_cells(&tokens);
    spell_pairs(&tokens);
    if (tokens.count)
        add_line(context, lines, tokens, bond);
    return tokens.count ? TEXT : EMPTY;
}

/* A column's name is the title of each of its fields, so "Base" above "7" is a rule. */
static void read_fields(Context *context, Source *source, Stretch record, Lines *lines) {
    FieldTable table = source->table;
    Stretch field;
    for (int column = 0; take_field(&record, table.separator, &field); column++) {
        Stretch name = {0};
        take_field(&table.header, table.separator, &name);
        if (!trimmed(field).length || table.skipped & column_bit(column))
            continue;
        if (name.length && !(table.unnamed & column_bit(column)))
            read_line(context, source, &name, APART, lines);
        for (Bond bond = APART; field.length; bond = IN_SAME_CELL)
            read_line(context, source, &field, bond, lines);
    }
}

static void read_row(Context *context, Source *source, Stretch record, Lines *lines) {
    FieldTable table = source->table;
    if (record.length > LONGEST_LINE)
        add_fault(context, lines, record, MSG_ERROR_LINE_TOO_LONG);
    else if (table.field_count && count_fields(record, table.separator) > table.field_count)
        add_fault(context, lines, record, MSG_ERROR_TOO_MANY_FIELDS);
    else
        read_fields(context, source, record, lines);
}

/* Opens or closes a table at this line. Returns whether the line is one of its rows. */
static bool is_in_table(Context *context, Source *source) {
    Stretch rest = source->rest, line = trimmed(take_up_to(&rest, 0));
    FieldTable *table = &source->table;
    if (!line.length || is_table_rule(line))
        return false;
    if (table->separator && !starts_with(line, "# ") && !starts_with(line, "## ")) {
        if (find_bytes(line, 0, (char[]){table->separator, 0}) < line.length || *line.text == '"')
            return true;
    }
    FieldTable opened = table_headed_by(context, source->rest);
    if (opened.separator) {
        *table = opened;
        take_record(&source->rest, opened.separator);
        return false;
    }
    *table = (FieldTable){0};
    if (*line.text == '|' && line.length <= LONGEST_LINE) {
        Tokens tokens = decode(&context->arena, line, (Tokens){0});
        table->separator = merge_table_cells(&tokens) ? 0 : '|';
    }
    return table->separator;
}

/* Whether its last lines are all puzzles, so that no words are near. */
static bool ends_in_list(Lines lines) {
    int at = lines.count - 1;
    while (at >= 0 && lines.count - at <= LONG_LIST &&
           (has_relation(lines.at[at].tokens) || is_triple(lines.at[at].tokens)))
        at--;
    return lines.count - at > LONG_LIST;
}

/* Leaves only a fault, and passes over the lines up to the next empty one. */
static void refuse_passage(Context *context, Source *source, Lines *lines) {
    *lines->at->tokens.at = as_fault(lines->at->tokens.at, MSG_ERROR_PARAGRAPH_TOO_LONG);
    lines->count = lines->at->tokens.count = 1;
    while (trimmed(take_up_to(&source->rest, 0)).length)
        budget_spend(&context->budget, 1);
}

Passage read_passage(Context *context, Source *source) {
    Passage passage = {0};
    source->figure_title.is_settled = true;
    const char *start = source->rest.text;
    while (source->rest.length && !context->budget.spent && !context->arena.failed) {
        for (; !passage.lines.count && source->rest.length > 1 && *source->rest.text == '\n' &&
               budget_spend(&context->budget, 1);
             passage.empty_above++)
            take_up_to(&source->rest, 0);
        Source before = *source;
        if (!source->table.separator && passage.lines.count < MOST_LINES &&
            read_typed_figure(context, source, &passage.lines))
            continue;
        bool is_row = is_in_table(context, source);
        if (source->rest.text != before.rest.text)
            continue;
        if (is_row && !passage.lines.count)
            read_row(context, source, take_record(&source->rest, source->table.separator),
                     &passage.lines);
        if (is_row)
            break;
        LineKind kind = read_line(context, source, &source->rest, BELOW, &passage.lines);
        if (kind != TEXT && passage.lines.count) {
            source->rest = before.rest;
            break;
        }
        if (kind == HEADING) {
            passage.heading = trimmed(take_up_to(&before.rest, 0));
            break;
        }
        passage.empty_above += kind == EMPTY;
        if (!passage.lines.count) {
            start = source->rest.text;
            empty_arena(context);
            continue;
        }
        size_t bytes = (size_t)(source->rest.text - start);
        if ((passage.lines.count > USUAL_LINES || bytes > LONGEST_LINE) &&
            ends_in_list(passage.lines)) {
            passage.is_cut = true;
            passage.lines.count--;
            *source = before;
            break;
        }
        if (passage.lines.count > MOST_LINES || bytes > MOST_BYTES) {
            refuse_passage(context, source, &passage.lines);
            break;
        }
    }
    Signs named = source->figure_title.operations;
    context->forbids_sum = named && !(named & SIGN_BIT(SIGN_PLUS));
    return passage;
}
