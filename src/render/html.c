/* A grid and a worksheet as HTML. The web page styles the same grid markup in its own way. */
#include "render/sheet.h"

#include <string.h>

static void add_escaped(Text *text, const char *string) {
    for (; *string; string++) {
        if (strchr("<>&\"'", *string))
            text_format(text, "&#%d;", *string);
        else
            text_add_char(text, (char)((unsigned char)*string < ' ' ? ' ' : *string));
    }
}

static void add_sign(char sign, Text *text) {
    if (sign == SIGN_BRACKET)
        text_add(text, "<svg viewBox=\"0 0 10 30\" preserveAspectRatio=\"none\" role=\"img\" "
                       "aria-label=\"into\"><path d=\"M0 0Q12 15 0 29\"/></svg>");
    else
        add_escaped(text, sign == SIGN_FINAL_ZERO ? "0" : sign_of(sign)->typeset);
}

static void add_cell(const Picture *picture, int cell, Text *text) {
    char room[2];
    Cell typed = picture->puzzle->cells[cell];
    const char *shown = cell_text(picture->puzzle, picture->fill, cell, room);
    bool is_filled_in = is_filled(picture, cell),
         is_digit = is_filled_in || (*shown >= '0' && *shown <= '9');
    text_format(text, "<span class=\"%s%s%s%s\" data-cell=\"%d\">",
                is_digit && !is_filled_in ? "digit" : "box", is_filled_in ? " filled" : "",
                is_marked(picture, cell) ? " marked" : "",
                typed.kind == CELL_CONSTANT ? " fixed" : "", cell);
    if (typed.kind == CELL_LETTER || typed.kind == CELL_CLASS) {
        text_add(text, "<i>");
        add_escaped(text, picture->puzzle->symbols[typed.symbol].text);
        text_add(text, "</i>");
    }
    text_add(text, is_digit ? shown : "");
    text_add(text, typed.has_point ? "</span><u>.</u>" : "</span>");
}

static void add_tile(const Picture *picture, const Grid *grid, Tile tile, int column, Text *text) {
    bool is_narrow = grid->in_columns ? is_bracket_column(grid, column) : is_narrow_sign(tile.sign);
    /* A line may wrap between numbers, but not inside one. */
    text_add(text,
             !grid->in_columns && sign_of(tile.sign)->space_after && !is_narrow && !tile.raised
                 ? "</div><div>"
                 : "");
    text_format(text, "<b class=\"%s%s%s%s\">", tile.ruled ? "ruled" : "",
                is_narrow ? " narrow" : "",
                !tile.raised ? ""
                : tile.sign  ? " unseen"
                             : " raised",
                is_word_sign(tile.sign) ? " word" : "");
    if (tile.cell != NONE)
        add_cell(picture, tile.cell, text);
    else
        add_sign(tile.sign, text);
    text_add(text, !grid->in_columns && (tile.sign == ',' || tile.sign == ';') ? "</b></div><div>"
                                                                               : "</b>");
}

void draw_html(const Picture *picture, const Grid *grid, Text *text) {
    text_format(text, "<div class=\"grid %s\">", grid->in_columns ? "columns" : "line");
    for (int row = 0; row < grid->height; row++) {
        text_add(text, "<div>");
        for (int column = 0; column < grid->width; column++)
            add_tile(picture, grid, *grid_at(grid, row, column), column, text);
        text_add(text, "</div>");
    }
    text_add(text, "</div>");
}

static const char style[] =
    "@page{margin:15mm 14.5mm}\n"
    "*{box-sizing:border-box}\n"
    "body{width:180.5mm;margin:10mm auto;color:#000;background:#fff;font:11pt/1.35 "
    "system-ui,sans-serif}\n"
    "@media print{body{margin:0 auto}}\n"
    "h1{margin:0 0 5mm;font-size:18pt;overflow-wrap:anywhere}\n"
    ".key{break-before:page}\n"
    "@media screen{.key{margin-top:12mm;padding-top:10mm;border-top:1px dashed #999}}\n"
    ".name{display:flex;gap:3mm;margin:0 0 4mm}\n"
    ".name span{flex:3;border-bottom:1px solid}.name span+span{flex:1}\n"
    "header p:last-child{margin:0 0 5mm}\n"
    ".card{display:inline-block;vertical-align:top;padding:0 4mm 6mm 0;break-inside:avoid}\n"
    ".card h2{margin:0;font-size:11pt}\n"
    ".card p{margin:1.5mm 0 0;font-size:9pt}\n"
    ".grid{font-size:calc(var(--cell)*.62)}\n"
    ".grid>div{display:flex}.line,.line>div{display:flex;flex-wrap:wrap}\n"
    ".grid "
    "b{display:flex;flex:none;align-items:center;justify-content:center;width:var(--cell);height:"
    "var(--cell);font-weight:400;line-height:1}\n"
    ".grid .ruled{height:calc(var(--cell)*1.08);padding-bottom:calc(var(--cell)*.08 - "
    ".4mm);border-bottom:.4mm solid}\n"
    ".grid>div:has(.ruled){margin-bottom:calc(var(--cell)*.08)}.grid>div:has(.ruled):has(+div "
    "svg){margin:0}\n"
    ".grid .narrow{width:calc(var(--cell)*.4)}\n"
    ".grid .word{width:auto;padding:0 .1em}.grid .unseen{width:0;overflow:hidden}\n"
    ".grid .raised{transform:scale(.72);transform-origin:0 0;margin:-.35em calc(var(--cell)*-.28) "
    "0 0}\n"
    ".grid b:has(u){position:relative}.grid "
    "u{position:absolute;right:-.19em;bottom:-.12em;font-size:1.4em;font-weight:700;text-"
    "decoration:none}\n"
    "svg{width:100%;height:100%;overflow:visible}path{fill:none;stroke:#000;stroke-width:.4mm;"
    "vector-effect:non-scaling-stroke}\n"
    ".box{position:relative;display:flex;align-items:center;justify-content:center;width:86%;"
    "height:calc(var(--cell)*.86);border:.25mm solid #444;border-radius:8%}\n"
    ".filled{font-weight:700;border-color:#aaa}\n"
    ".box i{position:absolute;top:2%;left:5%;font-size:50%;font-style:normal}.filled "
    "i{display:none}\n"
    ".step{margin:0 0 1mm;padding-left:8mm;text-indent:-8mm;font-size:10pt;break-inside:avoid}\n"
    ".step b{display:inline-block;width:8mm;text-indent:0}\n"
    ".depth1{margin-left:4mm}.depth2{margin-left:10mm}\n"
    "hr{margin:3mm 0 4mm;border:0;border-top:1px solid #bbb}\n";

static void open_page(Text *text, const char *title) {
    text_add(text,
             "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<title>");
    add_escaped(text, title);
    text_format(text, "</title>\n<style>\n%s</style>\n</head>\n<body>\n", style);
}

static void add_heading(Text *text, const char *title, const char *instructions, bool is_key) {
    text_add(text, is_key ? "\n<header class=\"key\"><h1>Answer key: " : "<header><h1>");
    add_escaped(text, title);
    text_add(text, "</h1>");
    if (!is_key)
        text_format(text, "<p class=\"name\">Name<span></span>Date<span></span></p><p>%s</p>",
                    instructions);
    text_add(text, "</header>\n");
}

/* No space comes between cards, or a full row of them would not fit. */
static void add_card(Text *text, const Card *card) {
    text_format(text,
                "<section class=\"card\"\nstyle=\"width:%dmm;--cell:calc(%dmm/100)\"><h2>%zu.</h2>",
                (int)card->width, (int)(100 * card->cell_size), card->number);
    draw_html(&card->picture, card->grid, text);
    text_add(text, *card->caption ? "<p>" : "");
    add_escaped(text, card->caption);
    text_add(text, *card->caption ? "</p></section>" : "</section>");
}

static void add_step(Text *text, const Puzzle *puzzle, const dpz_step *step, int number) {
    (void)puzzle;
    text_format(text, "\n<p class=\"step depth%d\">", step->depth);
    if (number)
        text_format(text, "<b>%d.</b>", number);
    else
        text_add(text, "<b></b>");
    add_escaped(text, step->text);
    text_add(text, "</p>");
}

const Format html_format = {open_page, add_heading, add_card,
                            add_step,  "<hr>\n",    "\n</body>\n</html>\n"};
