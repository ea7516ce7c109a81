/* A worksheet as one HTML file. */
#include "draw/sheet/sheet.h"

static const char style[] =
    "@page{margin:14mm 14.5mm 16mm;\n"
    "@bottom-center{content:counter(page) \" / \" counter(pages);font:9pt sans-serif}}\n"
    "*{box-sizing:border-box}\n"
    "body{width:180.5mm;margin:10mm auto;color:#000;background:#fff}\n"
    "body{font:11pt/1.35 Helvetica,Arial,sans-serif;overflow-wrap:anywhere}\n"
    "@media print{body{margin:0 auto}}\n"
    "h1{margin:0 0 4mm;font-size:18pt}\n"
    "h2{margin:0 0 2mm;font-size:13pt;border-bottom:1px solid #999}\n"
    ".keep{break-inside:avoid}\n"
    "header p{margin:0 0 4mm}\n"
    ".page{break-before:page}\n"
    "@media screen{.page{margin-top:12mm;padding-top:10mm;border-top:1px dashed #999}}\n"
    ".name{display:flex;gap:3mm}\n"
    ".name span{flex:3;border-bottom:1px solid}.name span+span{flex:1}\n"
    ".row{display:flex;margin-bottom:5mm;break-inside:avoid}\n"
    ".card{flex:none;padding-right:5mm}\n"
    ".card svg{display:block}\n"
    ".card p,.step{margin:0;font-size:9pt;line-height:11.5pt}\n"
    ".card p{margin-top:1mm}\n"
    ".worked{margin-bottom:3mm;padding-top:2mm;border-top:1px solid #bbb}\n"
    ".headed{padding:0;border:0}.worked "
    ".row{margin-bottom:1mm}.keep:has(.alone){break-after:avoid}\n"
    ".step{margin-bottom:.6mm;padding-left:7mm;text-indent:-7mm;break-inside:avoid}\n"
    ".step span{display:inline-block;width:7mm;text-indent:0}\n"
    ".case{margin:0 0 1mm 7mm;padding-left:2mm;border-left:1px solid "
    "#999;font-size:8pt;line-height:9.6pt}\n";

static void add_element(Text *text, const char *tag, const char *words) {
    text_format(text, "<%s>", tag);
    write_markup_text(text, words);
    text_format(text, "</%s>", tag);
}

static void add_heading(Document *document, const Heading *heading) {
    Text *text = &document->body;
    text_add(text, heading->starts_page ? "<header class=\"page\">" : "<header>");
    add_element(text, "h1", heading->title);
    if (heading->has_name)
        text_format(text, "<p class=\"name\">%s<span></span>%s<span></span></p>",
                    words_for(document->locale, MSG_SHEET_NAME),
                    words_for(document->locale, MSG_SHEET_DATE));
    if (!heading->is_key)
        add_element(text, "p", heading->instructions);
    text_add(text, "</header>\n");
}

static void add_section(Document *document, const char *heading) {
    document->section = heading;
}

/* Only Chromium heeds break-after, so a heading is put in one box with its first row. */
static void open_row(Document *document, const char *classes) {
    text_add(&document->body, "<div class=\"keep\">");
    if (document->section)
        add_element(&document->body, "h2", document->section);
    document->section = NULL;
    text_format(&document->body, "<div class=\"%s\">", classes);
}

static void add_card(Text *text, const Card *card) {
    text_format(text, "\n<section class=\"card\" style=\"width:%smm\"><b>%zu.</b>",
                decimal(card->width).text, card->number);
    write_svg_sketch(text, card, "mm", "");
    if (card->caption.bytes.count)
        add_element(text, "p", text_string(&card->caption));
    text_add(text, "</section>");
}

static void add_row(Document *document, const Card *cards, int count) {
    open_row(document, "row");
    for (int i = 0; i < count; i++)
        add_card(&document->body, &cards[i]);
    text_add(&document->body, "</div></div>\n");
}

static void add_steps(Text *text, const Worked *worked, int from, int to) {
    for (int i = from; i < to; i++) {
        SheetParagraph step = worked->steps.items[i];
        text_format(text,
                    step.number ? "\n<p class=\"step\"><span>(%d)</span>" : "\n<p class=\"case\">",
                    step.number);
        write_markup_text(text, text_string(&step.text));
        text_add(text, "</p>");
    }
}

static void add_worked(Document *document, const Worked *worked) {
    Text *text = &document->body;
    text_add(text, document->section ? "<div class=\"worked headed\">" : "<div class=\"worked\">");
    open_row(document, worked->beside ? "row" : "row alone");
    add_card(text, &worked->card);
    text_add(text, "<div>");
    add_steps(text, worked, 0, worked->beside);
    text_add(text, "</div></div></div>");
    add_steps(text, worked, worked->beside, worked->steps.count);
    text_add(text, "</div>\n");
}

static void finish(const Document *document, Text *file) {
    text_format(file, "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n",
                languages[document->locale.language].code);
    add_element(file, "title", document->title);
    text_format(file, "\n<style>\n%s", style);
    if (document->paper)
        text_format(file, "@page{size:%s}\n", document->paper == PAPER_A4 ? "A4" : "letter");
    text_add(file, "</style>\n</head>\n<body>\n");
    text_add(file, text_string(&document->body));
    text_add(file, "</body>\n</html>\n");
}

const Format html_format = {add_heading, add_section, add_row, add_worked, finish};
