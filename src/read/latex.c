/* LaTeX, turned into the tokens of plain text. Each keeps its place in the source. */
#include "read/latex.h"

#include <string.h>

typedef struct {
    Context *context;
    Tokens source;
    int at, depth;
    Lines *lines;
    Tokens line;
    Bond bond;   /* of that line */
    Space space; /* before the next token */
    bool is_overlined;
    int math; /* the dollars that opened it, or 1 for any other way; 0 outside it */

    const Token *table; /* the \begin of the array that is open, or NULL */
    bool is_flush_left, holds_text;
    int column, cell_start, pen;
} Latex;

/* Mathematics ignores the spaces of its source. They are kept only where they show that an x, a
 * star or a slash is a sign of its own. */
static void note_space(Latex *latex, const Token *token) {
    Kinds last = last_of(latex->line)->kind;
    bool tells_sign = (last | token->kind) & (T_EX | T_STAR) || token->code == '/';
    if (!latex->math || tells_sign || !last_of(latex->line)->is_math)
        latex->space = larger(latex->space, latex->math ? smaller(token->space, 1) : token->space);
}

static void write(Latex *latex, Token token) {
    token.space = (uint8_t)latex->space;
    token.is_math = latex->math;
    token.is_overlined = latex->is_overlined;
    token.is_wide = false;
    token.right[0] = token.right[1] = ++latex->pen;
    push(&latex->context->arena, &latex->line, token);
    latex->space = TOUCHING;
}

static void end_cell(Latex *latex) {
    bool is_empty = latex->line.count == latex->cell_start;
    if (!is_empty)
        place_in_column(rest_of(latex->line, latex->cell_start), latex->column,
                        latex->is_flush_left ? 0 : latex->pen);
    latex->space = is_empty ? EMPTY_CELL : latex->holds_text ? TABBED : TOUCHING;
    latex->column++;
    latex->cell_start = latex->line.count;
    latex->pen = 0;
}

static void end_line(Latex *latex) {
    end_cell(latex);
    if (!latex->table)
        strip_markup(&latex->line);
    spell_pairs(&latex->line);
    if (latex->line.count) {
        add_line(latex->context, latex->lines, latex->line, latex->bond);
        latex->bond = latex->table && !latex->holds_text ? IN_SAME_CELL : BELOW;
    }
    latex->line = (Tokens){0};
    latex->column = latex->cell_start = 0;
    latex->space = TOUCHING;
}

/* Passes over what stands between a pair of brackets, if one comes next, and returns it. */
static Tokens pass_between(Latex *latex, uint32_t open, uint32_t close) {
    int first = latex->at, depth = 0;
    if (typed_at(latex->source, first) != open)
        return (Tokens){0};
    do {
        uint32_t typed = typed_at(latex->source, latex->at++);
        depth += (typed == open) - (typed == close);
    } while (depth && latex->at < latex->source.count);
    return slice(latex->source, first + 1, larger(first + 1, latex->at - 1));
}

/* An argument is a group, a command or one character. Options may come before it. */
static Tokens pass_argument(Latex *latex) {
    pass_between(latex, '[', ']');
    int first = latex->at;
    if (typed_at(latex->source, first) == '{' || first == latex->source.count)
        return pass_between(latex, '{', '}');
    latex->at +=
        1 + (typed_at(latex->source, first) == '\\') * name_at(latex->source, first + 1).length;
    return slice(latex->source, first, latex->at);
}

/* In digits. A command counts as one. */
static int width_in_digits(Tokens tokens) {
    int width = 0;
    for (int i = 0; i < tokens.count; i++) {
        width += tokens.at[i].kind != T_BRACE;
        i += tokens.at[i].typed == '\\' ? name_at(tokens, i + 1).length : 0;
    }
    return width;
}

static void take(Latex *latex);

static void take_in_parentheses(Latex *latex, const Token *place) {
    write(latex, as_implied(place, SIGN_OPEN, IMPLIED_GROUP));
    take(latex);
    write(latex, as_implied(place, SIGN_CLOSE, IMPLIED_GROUP));
}

static void take_fraction(Latex *latex, const Token *place) {
    write(latex, as_implied(place, SIGN_OPEN, IMPLIED_FRACTION));
    take_in_parentheses(latex, place);
    write(latex, as_implied(place, SIGN_DIVIDE, FRACTION_BAR));
    take_in_parentheses(latex, place);
    write(latex, as_implied(place, SIGN_CLOSE, IMPLIED_FRACTION));
}

static void take_frame(Latex *latex, const Token *place) {
    int start = latex->line.count, pen = latex->pen;
    Space space = latex->space;
    pass_between(latex, '[', ']');
    take(latex);
    if (latex->line.count != start)
        return;
    latex->pen = pen;
    latex->space = space;
    write(latex, retyped(place, U'■'));
    latex->space = TOUCHING;
}

/* In a formula, text without small letters only sets the font of its numbers. */
static void take_words(Latex *latex) {
    int math = latex->math, first = latex->line.count;
    latex->math = 0;
    take(latex);
    latex->math = math;
    bool is_math = math;
    for (int i = first; i < latex->line.count; i++)
        is_math &= latex->is_overlined ||
                   (!latex->line.at[i].is_small && latex->line.at[i].kind != T_IDEOGRAPH);
    for (int i = first; is_math && i < latex->line.count; i++)
        latex->line.at[i].is_math = true;
}

/* After a cell, a bar makes decimals repeat or a number a factor. No puzzle can say either. */
static void take_overlined(Latex *latex, const Token *place) {
    const Token *last = last_of(latex->line);
    if (last->is_math && last->kind & (T_DIGIT | T_DOT) && !latex->space && !latex->table &&
        latex->math)
        write(latex, as_refused(place, MSG_ERROR_LATEX_COMMAND));
    latex->is_overlined = true;
    take(latex);
    latex->is_overlined = false;
}

/* A subscript that is a number names a base. */
static void take_subscript(Latex *latex, const Token *place) {
    Tokens lowered = pass_argument(latex);
    Token base = retyped(place, '_');
    base.kind = T_BASE;
    base.code = 0;
    for (int i = 0; i < lowered.count && base.code <= MOST_RADIX; i++)
        if (lowered.at[i].kind == T_DIGIT)
            base.code = 10 * base.code + lowered.at[i].code - '0';
    if (!base.code || has_kind(lowered, ~(Kinds)(T_DIGIT | T_OPEN | T_CLOSE | T_BRACE)))
        write(latex, as_refused(place, MSG_ERROR_LATEX_SUBSCRIPT));
    else
        write(latex, base);
}

/* The brace before a system of equations is no part of them. */
static void take_delimiter(Latex *latex) {
    uint32_t next = typed_at(latex->source, latex->at);
    uint32_t after = typed_at(latex->source, latex->at + 1);
    latex->at += next == '.' ? 1 : next == '\\' && (after == '{' || after == '}') ? 2 : 0;
}

static void change_environment(Latex *latex, const Token *place, bool begins) {
    LatexName name = name_at(pass_argument(latex), 0);
    bool holds_text = !strcmp(name.text, " tabular ");
    if (strstr(TABLES, name.text)) {
        if (begins && latex->table)
            write(latex, as_refused(place, MSG_ERROR_LATEX_COMMAND));
        end_line(latex);
        latex->table = begins ? place : NULL;
        latex->holds_text = holds_text && begins;
        latex->bond = APART;
    }
    if (strstr(FORMULA_ENVIRONMENTS, name.text) && !holds_text)
        latex->math = begins ? larger(latex->math, 1) : latex->math * (latex->math > 1);
    if (begins && strstr(TABLES_WITH_COLUMNS, name.text)) {
        Letters columns = {0};
        add_letters(&columns, pass_argument(latex));
        latex->is_flush_left = columns.count == 1 && has_letter(&columns, 'L');
    }
}

static void obey(Latex *latex, const Token *place, LatexCommand command) {
    for (uint32_t i = 0; (command.action == SKIP || command.action == RULE) && i < command.value;
         i++)
        pass_argument(latex);
    switch (command.action) {
    case WRITE:
        write(latex, retyped(place, command.value));
        if (command.value == U'√')
            take_in_parentheses(latex, place);
        break;
    case SPACE:
        latex->pen += (int)command.value;
        latex->space = larger(latex->space, command.value > 1 && !latex->table ? WIDE : SPACED);
        break;
    case PHANTOM:
        latex->pen += width_in_digits(pass_argument(latex));
        break;
    case FRAME:
        take_frame(latex, place);
        break;
    case WORDS:
        take_words(latex);
        break;
    case OVERLINE:
        take_overlined(latex, place);
        break;
    case FRACTION:
        take_fraction(latex, place);
        break;
    case DELIMITER:
        take_delimiter(latex);
        break;
    case MATH:
        latex->math = 3 * (int)command.value;
        break;
    case RULE:
        end_line(latex);
        write(latex, retyped(place, U'─'));
        end_line(latex);
        break;
    case NEW_ROW:
        if (!space_at(latex->source, latex->at))
            pass_between(latex, '[', ']');
        end_line(latex);
        break;
    case BEGIN:
    case END:
        change_environment(latex, place, command.action == BEGIN);
        break;
    case SKIP:
        break;
    }
}

static void take_command(Latex *latex, const Token *backslash) {
    LatexName name = name_at(latex->source, latex->at);
    const LatexCommand *command = command_named(name);
    latex->at += name.length;
    bool is_word = is_ascii_letter((uint8_t)name.text[1]);
    bool has_star = command && command->action != WRITE && is_word &&
                    touches(latex->source, latex->at, T_STAR) &&
                    typed_at(latex->source, latex->at + 1) == '{';
    latex->at += has_star;
    /* The space that ends a command's name is not a space of the text. */
    if (is_word && kind_at(latex->source, latex->at) & ~(Kinds)(T_EX | T_STAR))
        latex->source.at[latex->at].space = TOUCHING;
    if (!strcmp(name.text, " enclose ") && pass_argument(latex).count == (int)strlen("longdiv"))
        write(latex, retyped(backslash, ')'));
    else if (command)
        obey(latex, backslash, *command);
    else
        write(latex, as_refused(backslash, MSG_ERROR_LATEX_COMMAND));
}

/* Outside mathematics, braces after a space hold the puzzle's rules. */
static void take_group(Latex *latex, const Token *brace) {
    bool holds_rules = brace->space && !latex->math && !latex->table && latex->depth == 1 &&
                       typed_at(latex->source, latex->at) != '\\';
    if (holds_rules)
        write(latex, *brace);
    while (latex->at < latex->source.count && typed_at(latex->source, latex->at) != '}')
        take(latex);
    if (latex->at == latex->source.count)
        return;
    note_space(latex, &latex->source.at[latex->at]);
    if (holds_rules)
        write(latex, latex->source.at[latex->at]);
    latex->at++;
}

static void take_dollars(Latex *latex) {
    bool is_double = latex->math != 1 && typed_at(latex->source, latex->at) == '$' &&
                     !space_at(latex->source, latex->at);
    latex->at += is_double;
    latex->math = latex->math ? 0 : 1 + is_double;
    const Token *last = last_of(latex->line), *next = token_at(latex->source, latex->at);
    if (!latex->math || !last->is_math)
        return;
    if (last->kind & SIGNS && next->sign == SIGN_MINUS) /* the room for an answer was lost */
        write(latex, as_refused(next, MSG_ERROR_NUMBER_MISSING));
    if (last->kind & ENDS_OPERAND && latex->space)
        latex->space = WIDE;
}

static void take_token(Latex *latex, const Token *token, uint32_t typed) {
    bool is_line = typed_at(latex->source, latex->at) == '_' || last_of(latex->line)->typed == '_';
    if (typed == '\\')
        take_command(latex, token);
    else if (typed == '{')
        take_group(latex, token);
    else if (typed == '$')
        take_dollars(latex);
    else if (typed == '&' && latex->table)
        end_cell(latex);
    else if (typed == '_' && latex->math && !is_line)
        take_subscript(latex, token);
    else if (typed == '~')
        obey(latex, token, (LatexCommand){.action = SPACE, .value = 1});
    else if (typed == '%')
        while (token_at(latex->source, latex->at)->origin.line == token->origin.line)
            latex->at++;
    else if (typed != '}')
        write(latex, *token);
    if (typed == '^')
        take_in_parentheses(latex, token);
}

/* Takes a group, a command with its arguments, or one character. */
static void take(Latex *latex) {
    if (latex->at == latex->source.count)
        return;
    uint32_t typed = typed_at(latex->source, latex->at);
    const Token *token = &latex->source.at[latex->at++];
    note_space(latex, token);
    if (++latex->depth > 4 * MOST_NESTING)
        write(latex, as_refused(token, MSG_ERROR_NESTED_TOO_DEEPLY));
    else
        take_token(latex, token, typed);
    latex->depth--;
}

void translate_latex(Context *context, Tokens source, Bond bond, Lines *lines) {
    Latex latex = {context, source, .lines = lines, .bond = bond};
    int first = lines->count;
    while (latex.at < source.count)
        take(&latex);
    if (latex.table && !context->arena.failed) {
        lines->count = first;
        latex.line = (Tokens){0};
        push(&context->arena, &latex.line, as_fault(latex.table, MSG_ERROR_LATEX_NEVER_ENDED));
        latex.cell_start = 0;
    }
    end_line(&latex);
}
