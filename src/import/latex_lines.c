/* Which lines of a text are LaTeX. */
#include "import/latex.h"
#include "import/latex_commands.h"

#include <string.h>

static bool has_command(Glyphs line) {
    for (int i = 0; i + 1 < line.count; i++) {
        uint32_t next = line.at[i + 1].spaced ? ' ' : line.at[i + 1].typed;
        if (typed_at(line, i) == '^' && next == '{')
            return true;
        if (typed_at(line, i) == '\\' && (is_ascii_letter(next) || next == '(' || next == '[' ||
                                          (next == ']' && i + 2 == line.count)))
            return true;
    }
    return false;
}

static bool touches_digit_or_blank(Glyphs line, int at, int later) {
    return kind_at(line, at) & MAYBE_CELLS & ~(LETTERS | GLYPH_DOT) && !line.at[later].spaced;
}

/* Dollars that are money, or blanks, stand against digits on their outer side. */
static bool has_paired_dollars(Glyphs line) {
    int open = 0, pairs = 0;
    for (int i = 0; i < line.count; i++) {
        if (typed_at(line, i) != '$')
            continue;
        int run = typed_at(line, i + 1) == '$' && !line.at[i + 1].spaced ? 2 : 1;
        if (open ? run != open || touches_digit_or_blank(line, i + run, i + run)
                 : touches_digit_or_blank(line, i - 1, i))
            return false;
        pairs += open || line.count == 2; /* a lone $$ has its partner on another line */
        open = open || line.count == 2 ? 0 : run;
        i += run - 1;
    }
    return pairs && !open && (line.count > 2 || line.at[0].typed == line.at[1].typed);
}

bool is_latex(Glyphs line) {
    return glyphs_have(line, GLYPH_FOREIGN | GLYPH_INFIX | GLYPH_UNIT) &&
           (has_command(line) || has_paired_dollars(line));
}

bool leaves_table_open(Glyphs line) {
    bool open = false;
    for (int i = 0; i < line.count; i++) {
        if (typed_at(line, i) != '\\')
            continue;
        Name name = name_at(line, i + 1);
        if (strstr(" begin end ", name.text) &&
            strstr(TABLES, name_at(line, i + name.length + 2).text))
            open = name.text[1] == 'b';
    }
    return open;
}
