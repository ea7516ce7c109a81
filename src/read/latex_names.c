/* What LaTeX's names mean, and whether a line has any. */
#include "read/latex.h"

#include <string.h>

static const LatexCommand commands[] = {
    {" times cdot centerdot texttimes ", WRITE, U'×'},
    {" div textdiv ", WRITE, U'÷'},
    {" square Box ", WRITE, U'□'},
    {" blacksquare ", WRITE, U'■'},
    {" _ ", WRITE, '_'},
    {" ast ", WRITE, '*'},
    {" # ", WRITE, '#'},
    {" $ ", WRITE, '$'},
    {" pounds ", WRITE, U'£'},
    {" star bigstar ", WRITE, U'★'},
    {" triangle bigtriangleup vartriangle Delta ", WRITE, U'△'},
    {" blacktriangle ", WRITE, U'▲'},
    {" triangledown bigtriangledown nabla ", WRITE, U'▽'},
    {" circ bigcirc ", WRITE, U'○'},
    {" bullet ", WRITE, U'●'},
    {" diamond Diamond diamondsuit lozenge ", WRITE, U'◇'},
    {" heartsuit ", WRITE, U'♡'},
    {" spadesuit ", WRITE, U'♠'},
    {" clubsuit ", WRITE, U'♣'},
    {" dots ldots cdots ", WRITE, U'…'},
    {" sim ", WRITE, '~'},
    {" leftarrow gets ", WRITE, U'←'},
    {" le leq leqslant ", WRITE, U'≤'},
    {" ge geq geqslant ", WRITE, U'≥'},
    {" ne neq ", WRITE, U'≠'},
    {" lt textless ", WRITE, '<'},
    {" gt textgreater ", WRITE, '>'},
    {" bmod ", WRITE, '%'},
    {" sqrt ", WRITE, U'√'},
    {" land wedge ", WRITE, ';'},
    {" item ", WRITE, U'•'},
    {" longdiv ", WRITE, ')'},
    {" { ", WRITE, '{'},
    {" } ", WRITE, '}'},
    {" mathrm mathbf mathit mathsf mathtt boldsymbol bf rm tt smash displaystyle textstyle big Big "
     "bigg bigl bigr large Large LARGE huge Huge small noindent centering nonumber notag maketitle "
     "newpage medskip bigskip smallskip textquotesingle ! , ",
     SKIP, 0},
    {" color textcolor vphantom vspace label tag require documentclass usepackage pagestyle ", SKIP,
     1},
    {" multicolumn setlength renewcommand ", SKIP, 2},
    {"   ; : enspace textasciitilde ", SPACE, 1},
    {" quad hfill ", SPACE, 2},
    {" qquad ", SPACE, 4},
    {" phantom hphantom hspace ", PHANTOM, 0},
    {" boxed fbox framebox underline uline ", FRAME, 0},
    {" text textrm textbf textit texttt textsuperscript emph mbox operatorname title section "
     "subsection ",
     WORDS, 0},
    {" overline ", OVERLINE, 0},
    {" frac dfrac tfrac cfrac ", FRACTION, 0},
    {" left right ", DELIMITER, 0},
    {" ( [ ", MATH, 1},
    {" ) ] ", MATH, 0},
    {" hline midrule toprule bottomrule ", RULE, 0},
    {" cline cmidrule ", RULE, 1},
    {" \\ cr newline par ", NEW_ROW, 0},
    {" begin ", BEGIN, 0},
    {" end ", END, 0},
};

LatexName name_at(Tokens source, int at) {
    LatexName name = {" ", 0};
    while (name.length < LONGEST_NAME && is_ascii_letter(typed_at(source, at + name.length)) &&
           !space_at(source, at + name.length))
        name.length++;
    name.length = larger(name.length, !space_at(source, at));
    for (int i = 0; i < name.length; i++)
        name.text[i + 1] = (char)(source.at[at + i].typed < 0x80 ? source.at[at + i].typed : '?');
    memcpy(name.text + name.length + 1, "  ", name.length ? 1 : 2);
    return name;
}

const LatexCommand *command_named(LatexName name) {
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (strstr(commands[i].names, name.text))
            return &commands[i];
    return NULL;
}

bool names_formula_environment(Stretch text) {
    LatexName name = {" ", 0};
    for (; name.length < LONGEST_NAME && (size_t)name.length < text.length &&
           is_ascii_letter((uint8_t)text.text[name.length]);
         name.length++)
        name.text[name.length + 1] = text.text[name.length];
    name.text[name.length + 1] = ' ';
    return strstr(FORMULA_ENVIRONMENTS, name.text);
}

static bool has_command(Tokens line) {
    for (int i = 0; i + 1 < line.count; i++) {
        uint32_t typed = typed_at(line, i),
                 next = line.at[i + 1].space ? ' ' : line.at[i + 1].typed;
        if ((typed == '^' && next == '{') ||
            (typed == '\\' && (is_ascii_letter(next) || next == '(' || next == '[')))
            return true;
    }
    return false;
}

/* A dollar that is money stands against a number on its outer side. */
static bool has_paired_dollars(Tokens line) {
    bool is_open = false, has_pair = false;
    for (int i = 0; i < line.count; i++) {
        if (typed_at(line, i) != '$')
            continue;
        if (typed_at(line, i + 1) == '$')
            return true;
        if (is_open
                ? touches(line, i + 1, T_DIGIT | T_BLANK | T_STAR) && code_at(line, i + 1) != '?'
                : !line.at[i].space && kind_at(line, i - 1) & (T_DIGIT | T_BLANK | T_STAR))
            return false;
        has_pair |= is_open;
        is_open = !is_open;
    }
    return has_pair && !is_open;
}

bool is_latex(Tokens line) {
    return has_command(line) || has_paired_dollars(line);
}
