/* A sketch as SVG, and a sheet as one picture for a card or a slide. */
#include "draw/sheet/sheet.h"

#include <stdio.h>
#include <string.h>

#define TITLE_FONT 6.5
#define SECTION_FONT 4.5
#define LINE_TO_FONT (SMALL_LINE / SMALL_FONT)
enum { MARGIN = 4, BOX_CORNER = 6, CARD_CORNER = 16 };

static void write_text_mark(Text *text, const Sketch *sketch, const Mark *mark) {
    const char *words = mark->kind == MARK_SIGN ? signs[mark->sign].typeset : text_of(sketch, mark);
    text_format(text, "<text x=\"%d\" y=\"%d\" font-size=\"%d\"%s>", mark->x, mark->y, mark->height,
                mark->kind == MARK_ANSWER ? " font-weight=\"bold\""
                : mark->kind == MARK_NAME ? " text-anchor=\"start\" fill=\"#444\""
                                          : "");
    write_markup_text(text, words);
    text_add(text, "</text>");
}

static void write_mark(Text *text, const Sketch *sketch, const Mark *mark) {
    int x = mark->x, y = mark->y, width = mark->width, height = mark->height;
    if (mark->kind == MARK_OUTLINE || mark->kind == MARK_CARD)
        text_format(text,
                    "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\" fill=\"%s\" "
                    "stroke=\"#555\" stroke-width=\"3\"/>",
                    x, y, width, height, mark->kind == MARK_CARD ? CARD_CORNER : BOX_CORNER,
                    mark->kind == MARK_CARD ? "#eee" : "none");
    else if (mark->kind == MARK_FRAME || mark->kind == MARK_SHADE || mark->kind == MARK_BLOCK)
        text_format(text,
                    "<path d=\"M%d %dh%dv%dh%dz\" fill=\"%s\" stroke=\"#333\" stroke-width=\"3\"/>",
                    x, y, width, height, -width,
                    mark->kind == MARK_SHADE   ? "#eee"
                    : mark->kind == MARK_BLOCK ? "#777"
                                               : "none");
    else if (mark->kind == MARK_LINE)
        text_format(text, "<path d=\"M%d %dl%d %d\" stroke=\"#333\" stroke-width=\"3\"/>", x, y,
                    width, height);
    else if (mark->kind == MARK_CIRCLE)
        text_format(text,
                    "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"none\" stroke=\"#555\" "
                    "stroke-width=\"3\"/>",
                    x, y, width / 2);
    else if (mark->kind == MARK_RULE)
        text_format(text, "<path d=\"M%d %dh%d\" stroke=\"#000\" stroke-linecap=\"square\"/>", x, y,
                    width);
    else if (mark->kind == MARK_BRACKET)
        text_format(text, "<path d=\"M%d %dq%d %d 0 %d\" fill=\"none\" stroke=\"#000\"/>", x, y,
                    width, height / 2, height);
    else if (mark->kind == MARK_POINT)
        text_format(text, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\"/>", x, y, width / 2);
    else
        write_text_mark(text, sketch, mark);
}

void write_svg_sketch(Text *text, const Card *card, const char *unit, const char *place) {
    const Sketch *sketch = &card->sketch;
    text_format(text,
                "<svg %swidth=\"%s%s\" height=\"%s%s\" viewBox=\"0 0 %d %d\" overflow=\"visible\" "
                "text-anchor=\"middle\" stroke-width=\"5\">",
                place, decimal(sketch->width * card->cell / CELL).text, unit,
                decimal(sketch->height * card->cell / CELL).text, unit, sketch->width,
                sketch->height);
    for (int i = 0; i < sketch->marks.count; i++)
        write_mark(text, sketch, &sketch->marks.items[i]);
    text_add(text, "</svg>");
}

/* Where text goes, and how far down it has come. */
typedef struct {
    double x, y, width;
} SvgColumn;

/* How many bytes fit on a line. It breaks at a space, or beside a wide character. */
static size_t line_length(const char *words, double ems) {
    size_t length = 0, last_break = 0;
    for (; words[length] && (ems > 0 || (words[length] & 0xC0) == 0x80); length++) {
        double own = ems_of(words + length, 1);
        last_break = words[length] == ' ' || own == 1 ? length : last_break;
        ems -= own;
    }
    return words[length] && last_break ? last_break : length;
}

static void add_words(Document *document, SvgColumn *column, double font, const char *words) {
    while (*words) {
        size_t length = line_length(words, column->width / font);
        char line[length + 1];
        snprintf(line, sizeof line, "%s", words);
        text_format(&document->body, "<text x=\"%s\" y=\"%s\" font-size=\"%s\">",
                    decimal(column->x).text, decimal(column->y + font).text, decimal(font).text);
        write_markup_text(&document->body, line);
        text_add(&document->body, "</text>\n");
        double right = column->x + font * ems_of(line, length);
        document->width = greater(right, document->width);
        column->y += font * LINE_TO_FONT;
        words += length + strspn(words + length, " ");
    }
}

static void reach(Document *document, double y) {
    document->height = greater(y, document->height);
}

static void add_across(Document *document, double font, const char *words) {
    SvgColumn column = {0, document->height, PAGE_WIDTH};
    add_words(document, &column, font, words);
    document->height = column.y + (*words ? SMALL_LINE / 2 : 0);
}

/* One puzzle alone is a bare picture, unless it was given a title. */
static void add_heading(Document *document, const Heading *heading) {
    if (document->has_one_puzzle && !document->has_own_title)
        return;
    add_across(document, TITLE_FONT, heading->title);
    add_across(document, SMALL_FONT, heading->instructions);
}

static void add_section(Document *document, const char *heading) {
    add_across(document, SECTION_FONT, heading);
}

static void add_card(Document *document, const Card *card, double x, double y) {
    SvgColumn column = {x, y, card->width - GUTTER};
    char number[sizeof(Decimal)], place[3 * sizeof(Decimal)];
    snprintf(number, sizeof number, "%zu.", card->number);
    add_words(document, &column, SMALL_FONT, document->has_one_puzzle ? "" : number);
    snprintf(place, sizeof place, "x=\"%s\" y=\"%s\" ", decimal(x).text, decimal(column.y).text);
    write_svg_sketch(&document->body, card, "", place);
    double right = x + card->sketch.width * card->cell / CELL;
    document->width = greater(right, document->width);
    column.y += card->sketch.height * card->cell / CELL + 1;
    add_words(document, &column, SMALL_FONT, text_string(&card->caption));
    reach(document, column.y + GUTTER);
}

static void add_row(Document *document, const Card *cards, int count) {
    double x = 0, y = document->height;
    for (int i = 0; i < count; x += cards[i++].width)
        add_card(document, &cards[i], x, y);
}

static void add_worked(Document *document, const Worked *worked) {
    double y = document->height;
    add_card(document, &worked->card, 0, y);
    for (int i = 0; i < worked->steps.count; i++) {
        SheetParagraph step = worked->steps.items[i];
        double left = i < worked->beside ? worked->card.width : 0;
        double x = left + STEP_INDENT;
        y = i == worked->beside && y < document->height - GUTTER ? document->height - GUTTER : y;
        char number[sizeof(Decimal)];
        snprintf(number, sizeof number, "(%d)", step.number);
        add_words(document, &(SvgColumn){left, y, PAGE_WIDTH}, SMALL_FONT,
                  step.number ? number : "");
        SvgColumn column = {x, y, PAGE_WIDTH - x};
        add_words(document, &column, SMALL_FONT, text_string(&step.text));
        y = column.y;
    }
    reach(document, y + GUTTER);
}

static void finish(const Document *document, Text *file) {
    Decimal width = decimal(document->width + 2 * MARGIN),
            height = decimal(document->height + (2 * MARGIN - GUTTER));
    text_format(file,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" xml:lang=\"%s\" width=\"%smm\" "
                "height=\"%smm\" viewBox=\"0 0 %s %s\" font-family=\"sans-serif\">\n<title>",
                languages[document->locale.language].code, width.text, height.text, width.text,
                height.text);
    write_markup_text(file, document->title);
    text_format(file,
                "</title>\n<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n"
                "<g transform=\"translate(%d %d)\">\n",
                MARGIN, MARGIN);
    text_add(file, text_string(&document->body));
    text_add(file, "</g>\n</svg>\n");
}

const Format svg_format = {add_heading, add_section, add_row, add_worked, finish};
