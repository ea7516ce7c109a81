#include "import/latex.h"
#include "import/cut.h"
#include "import/latex_commands.h"

#include <string.h>

enum { NO_GROUP = -1, MOST_ARGUMENTS = 20 };

typedef struct {
    Glyphs source;
    int at;
    GlyphList *line;
    LatexSink *sink;
    void *context;
    bool failed;

    bool in_mathematics, spaced;
    int depth, words_depth, frame_depth, rules_depth; /* of braces; NO_GROUP when outside one */
    int frame_start, frame_pen;

    /* The arguments that are being read, which need parentheses. */
    struct {
        int depth;
        enum { OPERAND, NUMERATOR, DENOMINATOR } role;
    } arguments[MOST_ARGUMENTS];
    int argument_count;

    bool in_table, has_rows, flush_left;
    int column, cell_start, pen;
    int empty_cells; /* since the last glyph */
} Latex;

/* Spaces between cells mean nothing in mathematics, but they do show that x or * is a sign. */
static void write(Latex *latex, Glyph glyph) {
    bool joins = kind_at(glyphs_of(latex->line), latex->line->count - 1) & SURE_CELLS &&
                 glyph.kind & SURE_CELLS && (latex->in_mathematics || latex->in_table) &&
                 latex->words_depth == NO_GROUP;
    joins |=
        (kind_at(glyphs_of(latex->line), latex->line->count - 1) & glyph.kind & GLYPH_BLANK) != 0;
    joins |= latex->empty_cells == 1 && glyph.kind & MAYBE_CELLS && latex->line->count &&
             may_be_cell(last_of(glyphs_of(latex->line)));
    glyph.spaced = latex->spaced || latex->empty_cells > 1 || (glyph.spaced && !joins);
    glyph.far_apart = latex->spaced && glyph.far_apart;
    glyph.tabs = (uint8_t)smaller(latex->empty_cells, 2);
    glyph.right[0] = glyph.right[1] = ++latex->pen;
    latex->failed |= !LIST_PUSH(latex->line, glyph);
    latex->spaced = false;
    latex->empty_cells = 0;
}

static void write_foreign(Latex *latex, Glyph glyph) {
    glyph.kind = GLYPH_FOREIGN;
    write(latex, glyph);
}

static void end_cell(Latex *latex) {
    if (latex->line->count > latex->cell_start)
        place_in_column(glyphs_from(glyphs_of(latex->line), latex->cell_start), latex->column,
                        latex->flush_left ? 0 : latex->pen);
    latex->column++;
    latex->empty_cells++;
    latex->cell_start = latex->line->count;
    latex->pen = 0;
}

static void end_line(Latex *latex) {
    end_cell(latex);
    if (latex->line->count) {
        latex->sink(latex->context, glyphs_of(latex->line),
                    !latex->in_table  ? LATEX_PROSE
                    : latex->has_rows ? LATEX_ROW
                                      : LATEX_FIRST_ROW);
        latex->has_rows = true;
    }
    latex->line->count = latex->column = latex->cell_start = latex->empty_cells = 0;
    latex->frame_depth = NO_GROUP;
}

/* The rows of a table that are whole equations are one puzzle. */
static void end_row(Latex *latex, const Glyph *place) {
    Glyphs line = glyphs_of(latex->line);
    int equals = glyphs_find(line, GLYPH_EQUALS);
    if (!latex->in_table || equals == 0 || equals + 1 >= line.count) {
        end_line(latex);
        return;
    }
    latex->line->count -= (last_of(line)->kind & (GLYPH_COMMA | GLYPH_SEMICOLON)) != 0;
    write(latex, glyph_retyped(place, ';'));
}

/* Passes over what stands between a pair of brackets, if one comes next, and returns it. */
static Glyphs take_between(Latex *latex, uint32_t open, uint32_t close) {
    int first = latex->at, depth = 0;
    if (typed_at(latex->source, first) != open)
        return (Glyphs){0};
    do {
        uint32_t typed = typed_at(latex->source, latex->at++);
        depth += (typed == open) - (typed == close);
    } while (depth && latex->at < latex->source.count);
    return glyphs_slice(latex->source, first + 1, larger(first + 1, latex->at - 1));
}

/* A group, or else one glyph. */
static Glyphs take_argument(Latex *latex) {
    if (typed_at(latex->source, latex->at) == '{' || latex->at == latex->source.count)
        return take_between(latex, '{', '}');
    return (Glyphs){&latex->source.at[latex->at++], 1};
}

/* In digits. A command counts as one. */
static int width_of(Glyphs glyphs) {
    int width = 0;
    for (int i = 0; i < glyphs.count; i++) {
        width += !(glyphs.at[i].kind & BRACES);
        i += glyphs.at[i].typed == '\\' ? name_at(glyphs, i + 1).length : 0;
    }
    return width;
}

static bool has_letter(Glyphs glyphs, uint32_t letter) {
    for (int i = 0; i < glyphs.count; i++)
        if (glyphs.at[i].typed == letter)
            return true;
    return false;
}

static bool has_end(Glyphs source, int from) {
    while (from < source.count && !(typed_at(source, from) == '\\' &&
                                    strstr(" begin end ", name_at(source, from + 1).text)))
        from++;
    return from < source.count;
}

static void change_environment(Latex *latex, const Glyph *place, bool begins) {
    Name name = name_at(take_argument(latex), 0);
    if (!strstr(TABLES, name.text))
        return;
    end_line(latex);
    latex->in_table = begins;
    latex->has_rows = false;
    if (begins && strstr(TABLES_WITH_COLUMNS, name.text)) {
        take_between(latex, '[', ']');
        Glyphs columns = take_argument(latex);
        latex->flush_left =
            has_letter(columns, 'l') && !has_letter(columns, 'r') && !has_letter(columns, 'c');
    }
    if (begins && !has_end(latex->source, latex->at))
        write_foreign(latex,
                      (Glyph){.code = NEVER_ENDED, .line = place->line, .column = place->column});
}

static void draw_rule(Latex *latex, const Glyph *place) {
    end_line(latex);
    write(latex, glyph_retyped(place, U'─'));
    end_line(latex);
}

static void write_implied(Latex *latex, const Glyph *place, Sign sign, uint32_t code) {
    write(latex, glyph_implied(place, sign, code));
}

static void take_glyph(Latex *latex);
static void end_argument(Latex *latex, const Glyph *place);

/* An argument is a group, or else one glyph or command. */
static void begin_argument(Latex *latex, const Glyph *place, int role) {
    if (latex->argument_count == MOST_ARGUMENTS || latex->at == latex->source.count) {
        write_foreign(latex, *place);
        return;
    }
    bool is_group = typed_at(latex->source, latex->at) == '{';
    int count = latex->argument_count++;
    latex->arguments[count].role = role;
    latex->arguments[count].depth = is_group ? latex->depth++ : NO_GROUP;
    write_implied(latex, place, SIGN_OPEN, IMPLIED_GROUP);
    latex->at += is_group;
    if (is_group)
        return;
    take_glyph(latex);
    if (latex->argument_count == count + 1)
        end_argument(latex, place);
}

static void end_argument(Latex *latex, const Glyph *place) {
    int role = (int)latex->arguments[--latex->argument_count].role;
    write_implied(latex, place, SIGN_CLOSE, IMPLIED_GROUP);
    if (role == DENOMINATOR)
        write_implied(latex, place, SIGN_CLOSE, IMPLIED_FRACTION);
    if (role == NUMERATOR) {
        write_implied(latex, place, SIGN_DIVIDE, FRACTION_BAR);
        begin_argument(latex, place, DENOMINATOR);
    }
}

static void obey(Latex *latex, const Glyph *place, Action action, uint32_t value) {
    for (uint32_t i = 0; (action == SKIP || action == RULE) && i < value; i++)
        take_argument(latex);
    switch (action) {
    case WRITE:
        write(latex, glyph_retyped(place, value));
        latex->in_mathematics ^= value == '"';
        if (value == U'√')
            begin_argument(latex, place, OPERAND);
        break;
    case FRACTION:
        write_implied(latex, place, SIGN_OPEN, IMPLIED_FRACTION);
        begin_argument(latex, place, NUMERATOR);
        break;
    case SPACE:
    case PHANTOM:
        latex->pen += action == SPACE ? (int)value : width_of(take_argument(latex));
        break;
    case FRAME:
        take_between(latex, '[', ']');
        latex->frame_depth = latex->depth;
        latex->frame_start = latex->line->count;
        latex->frame_pen = latex->pen;
        break;
    case WORDS:
        latex->words_depth = latex->depth;
        break;
    case RULE:
        draw_rule(latex, place);
        break;
    case ENCLOSE:
        if (glyphs_spell(take_argument(latex), U"longdiv"))
            write(latex, glyph_retyped(place, ')'));
        break;
    case NEW_ROW:
        if (latex->at < latex->source.count && !latex->source.at[latex->at].spaced)
            take_between(latex, '[', ']');
        end_row(latex, place);
        break;
    case BEGIN:
    case END:
        change_environment(latex, place, action == BEGIN);
        break;
    case SKIP:
        break;
    }
}

static bool ends_in_decimals(Glyphs line) {
    int at = line.count - 1;
    while (at > line.count - LONGEST_NAME && kind_at(line, at) & SURE_CELLS)
        at--;
    return kind_at(line, at) == GLYPH_DOT && kind_at(line, at - 1) & SURE_CELLS;
}

static void take_command(Latex *latex, const Glyph *backslash) {
    Name name = name_at(latex->source, latex->at);
    latex->at += name.length;
    /* The space that ends a command's name is not a space of the text. */
    if (latex->at < latex->source.count && is_ascii_letter((uint8_t)name.text[1]) &&
        !(latex->source.at[latex->at].kind & MAYBE_TIMES))
        latex->source.at[latex->at].spaced = false;
    /* A bar over decimal places makes them repeat, which no puzzle can say. */
    bool repeats = !strcmp(name.text, " overline ") && ends_in_decimals(glyphs_of(latex->line));
    const Command *command = command_named(name);
    if (command && !repeats)
        obey(latex, backslash, command->action, command->value);
    else
        write_foreign(latex, *backslash);
}

/* Outside mathematics, braces after a space hold the puzzle's rules. */
static void open_group(Latex *latex, const Glyph *brace) {
    if (brace->spaced && !latex->in_mathematics && !latex->in_table && !latex->depth) {
        latex->rules_depth = latex->depth;
        write(latex, *brace);
    }
    latex->depth++;
}

static void close_group(Latex *latex, const Glyph *brace) {
    latex->depth = larger(latex->depth - 1, 0);
    if (latex->depth == latex->rules_depth)
        write(latex, *brace);
    if (latex->depth == latex->frame_depth && latex->line->count == latex->frame_start) {
        latex->pen = latex->frame_pen;
        write(latex, glyph_retyped(brace, U'■'));
    }
    latex->spaced |= latex->depth == latex->words_depth && brace->spaced;
    int *groups[] = {&latex->rules_depth, &latex->frame_depth, &latex->words_depth};
    for (int i = 0; i < COUNT_OF(groups); i++)
        *groups[i] = *groups[i] == latex->depth ? NO_GROUP : *groups[i];
    if (latex->argument_count && latex->arguments[latex->argument_count - 1].depth == latex->depth)
        end_argument(latex, brace);
}

static void take_dollars(Latex *latex, const Glyph *dollar) {
    latex->at += typed_at(latex->source, latex->at) == '$' && !latex->source.at[latex->at].spaced;
    if (!latex->in_table)
        obey(latex, dollar, WRITE, '"');
}

static void take_glyph(Latex *latex) {
    uint32_t typed = typed_at(latex->source, latex->at);
    const Glyph *glyph = &latex->source.at[latex->at++];
    if (typed == '\\')
        take_command(latex, glyph);
    else if (typed == '{')
        open_group(latex, glyph);
    else if (typed == '}')
        close_group(latex, glyph);
    else if (typed == '$')
        take_dollars(latex, glyph);
    else if (typed == '&' && latex->in_table)
        end_cell(latex);
    else if (typed == '_' && (latex->in_mathematics || latex->in_table))
        write_foreign(latex, *glyph);
    else if (typed == '%' && (latex->at == 1 || (latex->in_table && glyph->spaced)))
        while (latex->at < latex->source.count && latex->source.at[latex->at].line == glyph->line)
            latex->at++;
    else if (typed != '~')
        write(latex, *glyph);
    if (typed == '^')
        begin_argument(latex, glyph, OPERAND);
}

bool translate_latex(Glyphs source, GlyphList *room, LatexSink *sink, void *context) {
    Latex latex = {source,
                   .line = room,
                   .sink = sink,
                   .context = context,
                   .words_depth = NO_GROUP,
                   .frame_depth = NO_GROUP,
                   .rules_depth = NO_GROUP};
    room->count = 0;
    while (latex.at < source.count && !latex.failed)
        take_glyph(&latex);
    end_line(&latex);
    return !latex.failed;
}
