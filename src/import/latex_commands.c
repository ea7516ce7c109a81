#include "import/latex_commands.h"

#include <string.h>

static const Command commands[] = {
    {" times cdot ", WRITE, U'×'},
    {" div ", WRITE, U'÷'},
    {" square Box ", WRITE, U'□'},
    {" blacksquare _ ", WRITE, U'■'},
    {" ast ", WRITE, '*'},
    {" # ", WRITE, '#'},
    {" $ ", WRITE, '$'},
    {" pounds ", WRITE, U'£'},
    {" star bigstar ", WRITE, U'★'},
    {" triangle bigtriangleup Delta ", WRITE, U'△'},
    {" blacktriangle ", WRITE, U'▲'},
    {" triangledown bigtriangledown nabla ", WRITE, U'▽'},
    {" circ bigcirc ", WRITE, U'○'},
    {" bullet ", WRITE, U'●'},
    {" diamond Diamond diamondsuit lozenge ", WRITE, U'◇'},
    {" heartsuit ", WRITE, U'♡'},
    {" spadesuit ", WRITE, U'♠'},
    {" clubsuit ", WRITE, U'♣'},
    {" dots ldots cdots ", WRITE, U'…'},
    {" leftarrow gets ", WRITE, U'←'},
    {" le leq leqslant ", WRITE, U'≤'},
    {" ge geq geqslant ", WRITE, U'≥'},
    {" ne neq ", WRITE, U'≠'},
    {" lt ", WRITE, '<'},
    {" gt ", WRITE, '>'},
    {" bmod % ", WRITE, '%'},
    {" sqrt ", WRITE, U'√'},
    {" frac dfrac tfrac cfrac ", FRACTION, 0},
    {" land wedge ", WRITE, ';'},
    {" item ", WRITE, U'•'},
    {" longdiv ", WRITE, ')'},
    {" { ", WRITE, '{'},
    {" } ", WRITE, '}'},
    {" ( ) [ ] ", WRITE, '"'},
    {" overline mathrm mathbf mathit mathsf mathtt boldsymbol bf rm tt smash displaystyle "
     "textstyle left right big Big bigg bigl bigr large Large LARGE huge Huge small noindent "
     "centering nonumber ! ",
     SKIP, 0},
    {" color textcolor vphantom vspace label tag require documentclass usepackage ", SKIP, 1},
    {" multicolumn ", SKIP, 2},
    {"   , ; : ", SPACE, 0},
    {" enspace ", SPACE, 1},
    {" quad ", SPACE, 2},
    {" qquad ", SPACE, 4},
    {" phantom hphantom hspace ", PHANTOM, 0},
    {" boxed fbox framebox underline uline ", FRAME, 0},
    {" text textrm textbf textit texttt mbox operatorname ", WORDS, 0},
    {" hline midrule toprule bottomrule ", RULE, 0},
    {" cline cmidrule ", RULE, 1},
    {" enclose ", ENCLOSE, 0},
    {" \\ cr newline ", NEW_ROW, 0},
    {" begin ", BEGIN, 0},
    {" end ", END, 0},
};

Name name_at(Glyphs source, int at) {
    Name name = {" ", 0};
    while (name.length < LONGEST_NAME && is_ascii_letter(typed_at(source, at + name.length)) &&
           !source.at[at + name.length].spaced)
        name.length++;
    if (at < source.count && !source.at[at].spaced)
        name.length = larger(name.length, 1);
    for (int i = 0; i < name.length; i++)
        name.text[i + 1] = (char)(source.at[at + i].typed < 0x80 ? source.at[at + i].typed : '?');
    memcpy(name.text + name.length + 1, name.length ? " " : "  ", name.length ? 1 : 2);
    return name;
}

const Command *command_named(Name name) {
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (strstr(commands[i].names, name.text))
            return &commands[i];
    return NULL;
}
