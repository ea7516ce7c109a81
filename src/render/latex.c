/* A worksheet as LaTeX that needs only the base distribution. */
#include "render/sheet.h"

#include <string.h>

/* Tiles are ten units wide. Rows are a little taller, to leave room for ruled lines. */
enum { TILE = 10, NARROW_TILE = 4, WORD_TILE = 20, ROW = 11 };

/* pdfLaTeX lacks most scripts, so a puzzle's other letters become small Latin ones, which a puzzle
 * never has. Returns how many bytes it took. */
static size_t add_stand_in(Text *text, const Puzzle *puzzle, const char *string) {
    for (int i = 0, others = 0; puzzle && i < puzzle->symbol_count; i++) {
        const Symbol *symbol = &puzzle->symbols[i];
        if (symbol->code >= 0x80 && !strncmp(string, symbol->text, strlen(symbol->text))) {
            text_format(text, "\\textit{%c}", 'a' + others % 26);
            return strlen(symbol->text);
        }
        others += symbol->code >= 0x80;
    }
    return 0;
}

static size_t add_other_character(Text *text, const char *string) {
    static const char *const signs[][2] = {{"×", "$\\times$"}, {"÷", "$\\div$"}, {"−", "$-$"},
                                           {"□", "\\blank{}"}, {"≤", "$\\le$"},  {"≥", "$\\ge$"},
                                           {"≠", "$\\ne$"},    {"√", "$\\surd$"}};
    for (int i = 0; i < COUNT_OF(signs); i++) {
        if (!strncmp(string, signs[i][0], strlen(signs[i][0]))) {
            text_add(text, signs[i][1]);
            return strlen(signs[i][0]);
        }
    }
    int length = 1;
    while (length < 4 && (string[length] & 0xC0) == 0x80)
        length++;
    text_format(text, "\\ifknown{%.*s}", length, string);
    return (size_t)length;
}

static void add_escaped(Text *text, const Puzzle *puzzle, const char *string) {
    for (size_t taken = 1; *string; string += taken) {
        taken = 1;
        if (*string & 0x80) {
            taken = add_stand_in(text, puzzle, string);
            taken = taken ? taken : add_other_character(text, string);
        } else if (strchr("\\{}$&#^_%~\"<>|", *string)) {
            text_format(text, "\\symbol{%d}", *string);
        } else {
            text_add_char(text, (char)(*string < ' ' || *string == 0x7F ? ' ' : *string));
        }
    }
}

static void add_sign(Text *text, char sign, int x, int y, int width) {
    const char *math = sign == SIGN_FINAL_ZERO ? "\\mbox{0}" : sign_of(sign)->latex;
    if (sign == SIGN_BRACKET)
        text_format(text, "\\thicklines\\qbezier(%d,%d)(%d,%d)(%d,%d)\\thinlines", x, y + ROW,
                    x + NARROW_TILE + 1, y + ROW / 2, x, y);
    else if (sign)
        text_format(text, "\\tile{%d}{%d}{%d}{$%s$}", x, y, width, math);
}

static void add_tile(Text *text, const Picture *picture, Tile tile, int x, int y, int width) {
    char room[2];
    if (tile.ruled)
        text_format(text, "\\ruled{%d}{%d}{%d}", x, y, width);
    if (tile.cell == NONE) {
        add_sign(text, tile.sign, x, y, width);
        return;
    }
    const char *shown = cell_text(picture->puzzle, picture->fill, tile.cell, room);
    if (picture->puzzle->cells[tile.cell].has_point)
        text_format(text, "\\put(%d,%d){\\circle*{1.4}}", x + width, y + 1);
    if (is_filled(picture, tile.cell)) {
        text_format(text, "\\answer{%d}{%d}{%s}", x, y, shown);
    } else if (*shown >= '0' && *shown <= '9') {
        text_format(text, "\\tile{%d}{%d}{%d}{%s}", x, y, width, shown);
    } else {
        text_format(text, "\\cell{%d}{%d}{", x, y);
        add_escaped(text, picture->puzzle, *shown == '*' ? "" : shown);
        text_add(text, "}");
    }
}

static void add_columns(Text *text, const Card *card) {
    const Grid *grid = card->grid;
    text_format(text, "\\begin{picture}(%d,%d)\n", grid->width * TILE, grid->height * ROW);
    for (int row = 0; row < grid->height; row++) {
        for (int column = 0, x = 0; column < grid->width; column++) {
            int width = is_bracket_column(grid, column) ? NARROW_TILE : TILE;
            add_tile(text, &card->picture, *grid_at(grid, row, column), x,
                     (grid->height - 1 - row) * ROW, width);
            x += width;
        }
        text_add(text, "\n");
    }
    text_add(text, "\\end{picture}");
}

/* Each tile is a picture of its own, so that a long line can wrap, by choice at a sign. */
static void add_line(Text *text, const Card *card) {
    for (const Tile *tile = card->grid->tiles; tile < card->grid->tiles + card->grid->width;
         tile++) {
        int width = is_narrow_sign(tile->sign) ? NARROW_TILE
                    : is_word_sign(tile->sign) ? WORD_TILE
                                               : TILE;
        if (tile->raised && tile->sign)
            continue;
        text_format(text, "\\penalty%d\\begin{picture}(%d,%d)",
                    tile->sign && width == TILE ? 0 : 5000, width,
                    ROW + (tile->raised ? ROW / 2 : 0));
        add_tile(text, &card->picture, *tile, 0, tile->raised ? ROW / 2 : 0, width);
        text_add(text, "\\end{picture}%\n");
    }
}

static void open_page(Text *text, const char *title) {
    (void)title;
    text_add(text,
             "\\documentclass[11pt]{article}\n"
             "\\usepackage[T1]{fontenc}\n"
             "\\usepackage[textwidth=181mm,textheight=250mm,centering]{geometry}\n"
             "\\IfFileExists{lmodern.sty}{\\usepackage{lmodern}}{}\n"
             "\\renewcommand{\\familydefault}{\\sfdefault}\n"
             "\\pagestyle{empty}\\raggedright\\raggedbottom\\setlength{\\lineskip}{6mm}\n"
             "% pdfLaTeX prints ? for a character that it lacks; XeLaTeX and LuaLaTeX take any.\n"
             "\\ifx\\Umathchar\\undefined\n"
             "\\newcommand{\\ifknown}[1]{\\ifcsname u8:\\detokenize{#1}\\endcsname#1\\else?\\fi}\n"
             "\\else\\newcommand{\\ifknown}[1]{#1}\\fi\n"
             "\\newcommand{\\blank}{{\\setlength{\\fboxsep}{0pt}\\fbox{\\phantom{0}}}}\n"
             "\\newcommand{\\tile}[4]{\\put(#1,#2){\\makebox(#3,11){#4}}}\n"
             "\\newcommand{\\cell}[3]{\\tile{#1}{#2}{10}{\\framebox(8.4,8.4)[tl]{\\scriptsize\\,"
             "\\strut#3}}}\n"
             "\\newcommand{\\answer}[3]{\\tile{#1}{#2}{10}{\\framebox(8.4,8.4){\\bfseries#3}}}\n"
             "\\newcommand{\\ruled}[3]{\\put(#1,#2){\\thicklines\\line(1,0){#3}}}\n"
             "\\newcommand{\\step}[3]{\\par{\\small\\setlength{\\lineskip}{1pt}\\leftskip=#"
             "1mm\\noindent\\llap{#2\\ }#3\\par}}\n"
             "\\begin{document}\n");
}

static void add_heading(Text *text, const char *title, const char *instructions, bool is_key) {
    text_add(text,
             is_key ? "\\clearpage\n{\\LARGE\\bfseries Answer key: " : "{\\LARGE\\bfseries{}");
    add_escaped(text, NULL, title);
    text_add(text, "\\par}\\bigskip\n");
    if (!is_key)
        text_format(text,
                    "Name \\rule{105mm}{.4pt}\\hfill Date "
                    "\\rule{45mm}{.4pt}\\par\\medskip\n%s\\par\\bigskip\n",
                    instructions);
}

static void add_card(Text *text, const Card *card) {
    int hundredths = (int)(100 * card->cell_size); /* whole numbers suit any locale */
    text_format(
        text,
        "\\begin{minipage}[t]{%dmm}\\raggedright\\setlength{\\lineskip}{0pt}\\textbf{%zu.}\\par\n"
        "{\\setlength{\\unitlength}{0.001mm}\\multiply\\unitlength by %d \\%s\\leavevmode\n",
        (int)card->width, card->number, hundredths,
        card->cell_size > 7   ? "Large"
        : card->cell_size > 4 ? "normalsize"
                              : "tiny");
    (card->grid->in_columns ? add_columns : add_line)(text, card);
    text_add(text, "\\par}{\\footnotesize\\rightskip=4mm plus 1fil{}");
    add_escaped(text, card->picture.puzzle, card->caption);
    text_add(text, "\\par}\\vspace{1.5mm}\\end{minipage}\\allowbreak\n");
}

static void add_step(Text *text, const Puzzle *puzzle, const dpz_step *step, int number) {
    text_format(text, "\\step{%d}{", 8 + 5 * step->depth);
    if (number)
        text_format(text, "%d.", number);
    text_add(text, "}{");
    add_escaped(text, puzzle, step->text);
    text_add(text, "}\n");
}

const Format latex_format = {open_page, add_heading,        add_card,
                             add_step,  "\\par\\bigskip\n", "\\end{document}\n"};
