/* A worksheet as LaTeX, for pdfLaTeX, XeLaTeX and LuaLaTeX alike. */
#include "draw/sheet/sheet.h"

#include <string.h>

#define DESIGN_FONT 3.515 /* the 10 points that a sketch's text is scaled from */

/* The \relax in \other lets xeCJK leave the font of an ideograph before the font is asked. */
static const char preamble[] =
    "\\usepackage[textwidth=181mm,top=14mm,bottom=18mm,footskip=9mm,hcentering]{geometry}\n"
    "\\usepackage{color,graphicx,iftex}\n"
    "% \\other{character}{stand-in} prints the stand-in if no font has the character.\n"
    "\\ifpdftex\n"
    "\\usepackage[T1]{fontenc}\\IfFileExists{lmodern.sty}{\\usepackage{lmodern}}{}\n"
    "\\newcommand{\\other}[2]{\\ifcsname u8:\\detokenize{#1}\\endcsname#1\\else#2\\fi}\n"
    "\\else\n"
    "\\usepackage{fontspec}\n"
    "\\IfFontExistsTF{DejaVu Sans}{\\newfontfamily\\spare{DejaVu "
    "Sans}[Scale=.9]}{\\let\\spare\\relax}\n"
    "\\newcommand{\\other}[2]{\\relax\\iffontchar\\font`#1 #1\\else{\\spare\\iffontchar\\font`#1 "
    "#1\\else#2\\fi}\\fi}\n"
    "\\fi\n"
    "\\let\\cjk\\other\n"
    "\\newcommand{\\missing}{\\errmessage{This sheet has a character that \\ifpdftex pdfLaTeX "
    "lacks. "
    "It needs XeLaTeX or LuaLaTeX\\else no font here has\\fi}}\n";

static const char chinese_fonts[] =
    "\\ifpdftex\\else\\IfFileExists{ctex.sty}{\\usepackage[scheme=plain,fontset=fandol]{ctex}"
    "\\def\\cjk##1##2{##1}}{}\\fi\n";

static const char japanese_fonts[] =
    "\\ifluatex\\IfFileExists{luatexja.sty}{\\usepackage{luatexja}\\def\\kanjifamilydefault{gt}"
    "\\def\\cjk##1##2{##1}}{}\\fi\n"
    "\\ifxetex\\IfFileExists{xeCJK.sty}{\\usepackage{xeCJK}\\setCJKmainfont{HaranoAjiGothic-"
    "Regular.otf}"
    "[BoldFont=HaranoAjiGothic-Bold.otf]\\def\\cjk##1##2{##1}}{}\\fi\n";

static const char needs_fonts[] =
    "\\ifx\\cjk\\other\\errmessage{This sheet needs XeLaTeX or LuaLaTeX, with the fonts of its "
    "language}\\fi\n";

static const char layout[] =
    "\\renewcommand{\\familydefault}{\\sfdefault}\n"
    "\\raggedright\\raggedbottom\\clubpenalty=10000 \\widowpenalty=10000\n"
    "\\newcommand{\\blank}{{\\setlength{\\fboxsep}{0pt}\\fbox{\\phantom{0}}}}\n"
    "\\newcommand{\\glyph}[5]{\\put(#1,#2){\\makebox[0pt][#3]{\\scalebox{#4}{#5}}}}\n"
    "\\newcommand{\\step}[2]{\\par{\\small\\leftskip=7mm\\noindent\\llap{#1\\ "
    "}#2\\par}}\n"
    "\\newcommand{\\case}[1]{\\par{\\footnotesize\\leftskip=10mm\\noindent#1\\par\\smallskip}}\n"
    "\\begin{document}\n";

typedef struct {
    Text *text;
    const Puzzle *puzzle; /* whose letters may occur, or NULL */
    bool is_in_cjk;       /* the sheet's own words are */
} LatexWriter;

/* By its first byte, for U+3000 to U+9FFF and the full-width forms. */
static bool is_cjk(const char *character) {
    unsigned char first = (unsigned char)*character;
    return (first >= 0xE3 && first <= 0xE9) || first == 0xEF;
}

static LatexWriter writer_for(Document *document, const Puzzle *puzzle) {
    return (LatexWriter){&document->body, puzzle,
                         is_cjk(words_for(document->locale, MSG_SHEET_NAME))};
}

/* A puzzle's letters must stay apart, so they get small Latin ones, which a puzzle never has. */
static void add_stand_in(LatexWriter writer, const char *character) {
    for (int i = 0, others = 0; writer.puzzle && i < writer.puzzle->symbol_count; i++) {
        const Symbol *symbol = &writer.puzzle->symbols[i];
        if (symbol->code >= 0x80 &&
            !strncmp(character, symbol->name.text, strlen(symbol->name.text))) {
            text_format(writer.text, "{\\textit{%c}}", 'a' + others % 26);
            return;
        }
        others += symbol->code >= 0x80;
    }
    text_add(writer.text, "{\\missing}");
}

/* False if LaTeX has no command for the character. */
static bool add_as_command(Text *text, const char *character, size_t length) {
    static const char *const shapes[][2] = {
        {"□", "\\blank{}"}, {"△", "$\\triangle$"}, {"☆", "$\\star$"}};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        if (strlen(shapes[i][0]) == length && !memcmp(character, shapes[i][0], length)) {
            text_add(text, shapes[i][1]);
            return true;
        }
    }
    for (const SignInfo *sign = signs; sign < signs + SIGN_COUNT; sign++) {
        if (strlen(sign->typeset) == length && !memcmp(character, sign->typeset, length)) {
            text_format(text, "$%s$", sign->latex);
            return true;
        }
    }
    return false;
}

/* Returns how many bytes it took. */
static size_t add_other_character(LatexWriter writer, const char *character) {
    int length = 1;
    while (length < 4 && (character[length] & 0xC0) == 0x80)
        length++;
    if (add_as_command(writer.text, character, (size_t)length))
        return (size_t)length;
    if (writer.is_in_cjk && is_cjk(character)) {
        text_add_bytes(writer.text, character, (size_t)length);
    } else {
        text_format(writer.text, "\\%s{%.*s}", is_cjk(character) ? "cjk" : "other", length,
                    character);
        add_stand_in(writer, character);
    }
    return (size_t)length;
}

static void add_escaped(LatexWriter writer, const char *string) {
    for (size_t taken = 1; *string; string += taken) {
        taken = 1;
        if (*string & 0x80)
            taken = add_other_character(writer, string);
        else if (strchr("\\{}$&#^_%~\"<>|", *string))
            text_format(writer.text, "\\symbol{%d}", *string);
        else
            text_add_char(writer.text, (char)(*string < ' ' || *string == 0x7F ? ' ' : *string));
    }
}

static void add_text_mark(LatexWriter writer, const Card *card, const Mark *mark, int y) {
    text_format(writer.text, "\\glyph{%d}{%d}{%c}{%s}{%s", mark->x, y,
                mark->kind == MARK_NAME ? 'l' : 'c',
                decimal(mark->height * card->cell / CELL / DESIGN_FONT).text,
                mark->kind == MARK_ANSWER ? "\\bfseries " : "");
    if (mark->kind == MARK_SIGN)
        text_format(writer.text, "$%s$", signs[mark->sign].latex);
    else
        add_escaped(writer, text_of(&card->sketch, mark));
    text_add(writer.text, "}%\n");
}

/* A picture's y runs upwards. */
static void add_mark(LatexWriter writer, const Card *card, const Mark *mark) {
    int x = mark->x, y = card->sketch.height - mark->y, width = mark->width, height = mark->height;
    if (mark->kind == MARK_SHADE || mark->kind == MARK_BLOCK)
        text_format(writer.text,
                    "\\put(%d,%d){\\color[gray]{%s}\\rule{%d\\unitlength}{%d\\unitlength}}", x,
                    y - height, mark->kind == MARK_SHADE ? ".93" : ".47", width, height);
    if (mark->kind == MARK_OUTLINE || mark->kind == MARK_FRAME || mark->kind == MARK_SHADE ||
        mark->kind == MARK_BLOCK)
        text_format(writer.text, "\\put(%d,%d){\\framebox(%d,%d){}}", x, y - height, width, height);
    else if (mark->kind == MARK_LINE)
        text_format(writer.text, "\\qbezier(%d,%d)(%d,%d)(%d,%d)", x, y, x + width / 2,
                    y - height / 2, x + width, y - height);
    else if (mark->kind == MARK_CARD)
        text_format(writer.text, "\\put(%d,%d){\\thicklines\\oval(%d,%d)}", x + width / 2,
                    y - height / 2, width, height);
    else if (mark->kind == MARK_RULE)
        text_format(writer.text, "\\put(%d,%d){\\thicklines\\line(1,0){%d}}", x, y, width);
    else if (mark->kind == MARK_BRACKET)
        text_format(writer.text, "{\\thicklines\\qbezier(%d,%d)(%d,%d)(%d,%d)}", x, y, x + width,
                    y - height / 2, x, y - height);
    else if (mark->kind == MARK_POINT || mark->kind == MARK_CIRCLE)
        text_format(writer.text, "\\put(%d,%d){\\circle%s{%d}}", x, y,
                    mark->kind == MARK_POINT ? "*" : "", width);
    else
        add_text_mark(writer, card, mark, y);
}

static void add_card(Document *document, const Card *card) {
    LatexWriter writer = writer_for(document, card->puzzle);
    text_format(writer.text,
                "\\begin{minipage}[t]{%smm}\\raggedright\\textbf{%zu.}\\par\n"
                "\\setlength{\\unitlength}{%smm}\\divide\\unitlength by %d\n"
                "\\begin{picture}(%d,%d)\n",
                decimal(card->width).text, card->number, decimal(card->cell).text, CELL,
                card->sketch.width, card->sketch.height);
    for (int i = 0; i < card->sketch.marks.count; i++)
        add_mark(writer, card, &card->sketch.marks.items[i]);
    text_format(writer.text, "\\end{picture}\\par\\small\\rightskip=%dmm plus 1fil{}", GUTTER);
    add_escaped(writer, text_string(&card->caption));
    text_add(writer.text, "\\par\\end{minipage}%\n");
}

static void add_heading(Document *document, const Heading *heading) {
    LatexWriter writer = writer_for(document, NULL);
    text_add(writer.text, heading->starts_page ? "\\clearpage\n" : "");
    text_add(writer.text, "{\\LARGE\\bfseries{}");
    add_escaped(writer, heading->title);
    text_add(writer.text, "\\par}\\nobreak\\bigskip\n");
    if (heading->is_key)
        return;
    if (heading->has_name)
        text_format(writer.text,
                    "%s \\rule{105mm}{.4pt}\\hfill %s \\rule{45mm}{.4pt}\\par\\nobreak\\medskip\n",
                    words_for(document->locale, MSG_SHEET_NAME),
                    words_for(document->locale, MSG_SHEET_DATE));
    add_escaped(writer, heading->instructions);
    text_add(writer.text, "\\par\\nobreak\\bigskip\n");
}

static void add_section(Document *document, const char *heading) {
    text_add(&document->body, "{\\large\\bfseries{}");
    add_escaped(writer_for(document, NULL), heading);
    text_add(&document->body, "\\par}\\nobreak\\medskip\n");
}

static void add_row(Document *document, const Card *cards, int count) {
    text_add(&document->body, "\\mbox{%\n");
    for (int i = 0; i < count; i++)
        add_card(document, &cards[i]);
    text_format(&document->body, "}\\par\\vspace{%dmm}\n", GUTTER + 1);
}

static void add_steps(Document *document, const Worked *worked, int from, int to) {
    LatexWriter writer = writer_for(document, worked->card.puzzle);
    for (int i = from; i < to; i++) {
        SheetParagraph step = worked->steps.items[i];
        text_format(writer.text, step.number ? "\\step{(%d)}{" : "\\case{", step.number);
        add_escaped(writer, text_string(&step.text));
        text_add(writer.text, "}\n");
    }
}

static void add_worked(Document *document, const Worked *worked) {
    Text *text = &document->body;
    text_add(text, "\\mbox{%\n");
    add_card(document, &worked->card);
    if (worked->beside) {
        text_format(text, "\\begin{minipage}[t]{%smm}\\raggedright\n",
                    decimal(PAGE_WIDTH - worked->card.width).text);
        add_steps(document, worked, 0, worked->beside);
        text_add(text, "\\end{minipage}");
    }
    text_add(text, worked->beside ? "}\\par\\smallskip\n" : "}\\par\\nobreak\\smallskip\n");
    add_steps(document, worked, worked->beside, worked->steps.count);
    text_add(text, "\\par\\bigskip\n");
}

/* The language picks them. An English sheet may still have ideographs in its title or its letters.
 */
static const char *fonts_for(const Document *document) {
    const char *code = languages[document->locale.language].code, *fonts = "";
    if (!strcmp(code, "ja") || !strncmp(code, "zh", 2))
        return *code == 'j' ? japanese_fonts : chinese_fonts;
    for (const char *body = text_string(&document->body); *body; body++) {
        bool is_kana =
            *body == '\xE3' && (unsigned char)body[1] >= 0x81 && (unsigned char)body[1] <= 0x83;
        if (is_kana)
            return japanese_fonts;
        fonts = is_cjk(body) ? chinese_fonts : fonts;
    }
    return fonts;
}

/* PDF takes UTF-16 in hexadecimal, which needs no escapes. */
static void add_pdf_title(Text *file, const char *title) {
    text_add(file, "\\def\\pdftitle{/Title <FEFF");
    for (uint32_t code = 0; *title;) {
        title += utf8_decode(title, strlen(title), &code);
        if (code > 0xFFFF)
            text_format(file, "%04X", (unsigned)(0xD800 + ((code - 0x10000) >> 10)));
        text_format(file, "%04X", (unsigned)(code > 0xFFFF ? 0xDC00 + (code & 0x3FF) : code));
    }
    text_add(
        file,
        ">}\n\\ifpdftex\\pdfinfo{\\pdftitle}\\fi\\ifluatex\\pdfextension info{\\pdftitle}\\fi\n"
        "\\ifxetex\\AtBeginDocument{\\special{pdf:docinfo<<\\pdftitle>>}}\\fi\n");
}

/* By first bytes, for Greek, Cyrillic and the other alphabets up to U+1FFF. */
static bool is_beyond_latin(const char *text) {
    while (*text && ((unsigned char)*text < 0xCD || (unsigned char)*text > 0xE1))
        text++;
    return *text;
}

static void finish(const Document *document, Text *file) {
    const char *body = text_string(&document->body), *fonts = fonts_for(document);
    text_add(file, *fonts || is_beyond_latin(body) ? "% !TeX program = xelatex\n" : "");
    text_format(file, "\\documentclass[%spaper]{article}\n",
                document->paper == PAPER_LETTER ? "letter" : "a4");
    text_add(file, preamble);
    add_pdf_title(file, document->title);
    text_add(file, fonts);
    text_add(file, is_cjk(words_for(document->locale, MSG_SHEET_NAME)) ? needs_fonts : "");
    text_add(file, layout);
    text_add(file, body);
    text_add(file, "\\end{document}\n");
}

const Format latex_format = {add_heading, add_section, add_row, add_worked, finish};
