#include "notation/glyphs.h"

#include <stdio.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

enum { NOT_UTF8 = 0x110000, TAB_STOP = 8, QUOTED_BEFORE = 50, QUOTED_AFTER = 20 };

#define SHAPES L"○◯〇●◎△▲▽▼☆★◇◆♡♥♤♠♧♣♢♦"

/* Unicode's own normal forms will not do: they turn ① into 1, and leave × and □ alone. */
static const struct {
    char kind;
    const wchar_t *glyphs;
} meanings[] = {
    {GLYPH_BLANK, L"■▢▪▫◻◼◽◾⬛▯❓"},
    {GLYPH_BOX, L"□☐⬜"},
    {GLYPH_LETTER, SHAPES},
    {GLYPH_EX, L"хХ"},
    {'*', L"∗✱⁎﹡"},
    {'x', L"×✕✖⨯·⋅∙・"},
    {'+', L"➕﹢"},
    {'-', L"−–—―‐‑‒➖﹣ー"},
    {'/', L"÷∕⁄➗"},
    {'=', L"﹦"},
    {',', L"、"},
    {'|', L"|│⟌丿厂"},
    {'r', L"…⋯‥"},
    {GLYPH_STROKE, L"─━═‾¯￣┌"},
    {GLYPH_BULLET, L"•◦①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳⑴⑵⑶⑷⑸⑹⑺⑻⑼⑽"},
    /* Quotes come from spreadsheets and chat, and mean no more than a space. */
    {' ', L"\t\v\f\x1A\"`“”\u00A0\u2007\u202F"},
};

/* Reads one character, and returns how many bytes it took. */
static size_t decode(const char *text, size_t length, uint32_t *code) {
    wchar_t wide = (unsigned char)*text;
    size_t used = wide < 0x80 ? 1 : mbrtowc(&wide, text, length, &(mbstate_t){0});
    *code = used > length || !wide || wide >= NOT_UTF8 ? NOT_UTF8 : (uint32_t)wide;
    return used > length ? 1 : used;
}

/* Full-width forms become ASCII, and so do the digits of other scripts. */
static uint32_t plain_form(uint32_t code) {
    static const uint32_t zeros[] = {0x660, 0x6F0, 0x966, 0x9E6, 0xA66, 0xAE6, 0xB66,  0xBE6,
                                     0xC66, 0xCE6, 0xD66, 0xE50, 0xED0, 0xF20, 0x1040, 0x17E0};
    if (code >= 0xFF01 && code <= 0xFF5E)
        return code - 0xFF01 + '!';
    for (int i = 0; code >= zeros[0] && i < COUNT_OF(zeros); i++)
        if (code - zeros[i] < 10)
            return '0' + code - zeros[i];
    return code;
}

static char kind_of(uint32_t code) {
    if (code == NOT_UTF8)
        return GLYPH_INVALID;
    if (code >= '0' && code <= '9')
        return GLYPH_DIGIT;
    if (code < 0x80 && strchr(" *+-/=,?#._:;()[]{}", (int)code))
        return (char)code;
    if ((code | ' ') >= 'a' && (code | ' ') <= 'z')
        return (code | ' ') == 'x' ? GLYPH_EX : GLYPH_LETTER;
    for (int i = 0; i < COUNT_OF(meanings); i++)
        if (wcschr(meanings[i].glyphs, (wchar_t)code))
            return meanings[i].kind;
    if (iswspace(code))
        return ' ';
    return iswalpha(code) && wcwidth((wchar_t)code) > 0 ? GLYPH_LETTER : GLYPH_UNKNOWN;
}

/* Byte order marks, direction marks and emoji selectors. */
static bool is_invisible(uint32_t code) {
    return code == 0xFEFF || code == 0x2060 || code == 0xAD || (code >= 0x200B && code <= 0x200F) ||
           (code >= 0x202A && code <= 0x202E) || (code >= 0xFE00 && code <= 0xFE0F);
}

static int width_of(uint32_t code) {
    int width = code < 0x80 ? 1 : wcwidth((wchar_t)code);
    return width < 0 ? 1 : width;
}

static void advance(int right[2], uint32_t code, bool is_space) {
    int width = width_of(code);
    bool ambiguous = width == 1 && !is_space && (code >= 0x370 || (code > 0xA0 && !iswalpha(code)));
    for (int wide = 0; wide < 2; wide++)
        right[wide] +=
            code == '\t' ? TAB_STOP - right[wide] % TAB_STOP : width + (wide && ambiguous);
}

static Glyph glyph_for(uint32_t typed, Glyphs named_blanks, const Glyph *previous) {
    uint32_t plain = plain_form(typed);
    Glyph glyph = {.code = plain, .kind = kind_of(plain), .full_width = width_of(typed) == 2};
    /* After kana, the long-vowel mark is part of a word and not a dash. */
    if (typed == 0x30FC && previous && previous->code >= 0x3041 && previous->code <= 0x30FA)
        glyph.kind = GLYPH_LETTER;
    if (glyph.kind == GLYPH_LETTER || glyph.kind == GLYPH_EX) {
        glyph.code = towupper(plain);
        glyph.lower_case = glyph.code != plain;
    }
    for (int i = 0; i < named_blanks.count; i++)
        glyph.named |= named_blanks.at[i].code == glyph.code;
    if (glyph.named && glyph.kind != GLYPH_EX && glyph.kind != '*')
        glyph.kind = GLYPH_BLANK;
    return glyph;
}

bool glyphs_decode(const char *text, size_t length, int line, Glyphs named_blanks,
                   GlyphList *list) {
    int right[2] = {0}, first = list->count;
    bool spaced = false, full_width = false;
    for (size_t at = 0, column = 1; at < length; column++) {
        uint32_t typed = 0;
        at += decode(text + at, length - at, &typed);
        if (is_invisible(typed))
            continue;
        Glyph *previous = list->count > first ? &list->items[list->count - 1] : NULL;
        Glyph glyph = glyph_for(typed, named_blanks, previous);
        advance(right, typed, glyph.kind == ' ');
        glyph.spaced = spaced;
        glyph.on_full_width_line = full_width |= glyph.full_width;
        glyph.line = line;
        glyph.column = (int)column;
        memcpy(glyph.right, right, sizeof right);
        spaced = glyph.kind == ' ';
        if (previous && ((previous->kind == '(' && glyph.kind == ')') ||
                         (previous->kind == '[' && glyph.kind == ']'))) {
            previous->kind = GLYPH_BLANK; /* an empty pair is a box */
            memcpy(previous->right, right, sizeof right);
        } else if (!spaced && !LIST_PUSH(list, glyph)) {
            return false;
        }
    }
    return true;
}

int glyph_text(uint32_t code, char text[8]) {
    char bytes[32];
    bool printable = code < NOT_UTF8 && iswprint(code);
    size_t length = wcrtomb(bytes, printable ? (wchar_t)code : L'?', &(mbstate_t){0});
    snprintf(text, 8, "%.*s", length > 4 ? 0 : (int)length, bytes);
    return printable ? width_of(code) : 1;
}

void quote_line(const char *text, size_t length, dpz_error *error) {
    char *end = error->excerpt;
    int indent = 0, first = larger(1, error->column - QUOTED_BEFORE);
    for (int column = 1; length && column <= error->column + QUOTED_AFTER; column++) {
        uint32_t code = 0;
        size_t used = decode(text, length, &code);
        text += used;
        length -= used;
        if (column < first || is_invisible(code))
            continue;
        int width = glyph_text(code == '\t' ? ' ' : code, end);
        end += strlen(end);
        indent += column < error->column ? width : 0;
    }
    snprintf(end, sizeof error->excerpt - (size_t)(end - error->excerpt), "\n%*s^", indent, "");
}

bool is_one_of(const Glyph *glyph, const char *kinds) {
    while (*kinds && *kinds != glyph->kind)
        kinds++;
    return *kinds;
}

bool may_be_cell(const Glyph *glyph) {
    return is_one_of(glyph, "0A?XB*#._");
}

bool is_shape(const Glyph *glyph) {
    return glyph->kind == GLYPH_LETTER && wcschr(SHAPES, (wchar_t)glyph->code);
}

int glyphs_find(Glyphs glyphs, const char *kinds) {
    int i = 0;
    while (i < glyphs.count && !is_one_of(&glyphs.at[i], kinds))
        i++;
    return i;
}

bool glyphs_spell(Glyphs glyphs, const char *word) {
    for (int i = 0; i < glyphs.count; i++, word++) {
        uint32_t code = glyphs.at[i].kind == '-' ? '-' : glyphs.at[i].code;
        if (!*word || (uint32_t)*word != (code >= 'A' && code <= 'Z' ? code | ' ' : code))
            return false;
    }
    return !*word;
}

dpz_status refuse_at(const Glyph *glyph, dpz_error *error, const char *format, ...) {

    va_list values;
    va_start(values, format);
    describe_error(error, glyph->line, glyph->column, format, values);
    va_end(values);
    return DPZ_BAD_INPUT;
}

dpz_status refuse_strangers(Glyphs glyphs, dpz_error *error) {
    int at = glyphs_find(glyphs, "!%~o|{}");
    if (at == glyphs.count)
        return DPZ_OK;
    const Glyph *glyph = &glyphs.at[at];
    char text[8];
    if (glyph->kind == GLYPH_INVALID)
        return refuse_at(glyph, error, "this is not UTF-8 text; save the file as UTF-8");
    if (glyph_text(glyph->code, text) == 0)
        return refuse_at(glyph, error,
                         "a combining mark (U+%04X) cannot be part of a cell; use a letter that is "
                         "one character",
                         glyph->code);
    if (is_one_of(glyph, "{}"))
        return refuse_at(glyph, error, "rules in braces go once, after the puzzle, as in {P=2357}");
    return refuse_at(glyph, error,
                     "unknown symbol '%s' (U+%04X); use + - x / = and * for a blank, or name it as "
                     "a blank with --blank",
                     text, glyph->code);
}
