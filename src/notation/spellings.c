/* The many ways to write a power, a root, a comparison or a property. */
#include "notation/draft.h"

#include <string.h>

enum { MOST_RADIX_DIGITS = 2 };

typedef struct {
    Glyphs line;
    Draft *draft;
    bool is_program; /* it has == and letters, so it is as Python would have it */
} Speller;

static const struct {
    const char *word;
    char token;
} properties[] = {{"prime", TOKEN_PRIME},
                  {"square", TOKEN_SQUARE},
                  {"cube", TOKEN_CUBE},
                  {"odd", TOKEN_ODD},
                  {"even", TOKEN_EVEN}};

static void put(Speller *speller, Glyph glyph) {
    speller->draft->failed |= !LIST_PUSH(&speller->draft->spare, glyph);
}

static void put_as(Speller *speller, const Glyph *place, Kinds kind, uint32_t code) {
    Glyph glyph = *place;
    glyph.kind = kind;
    glyph.code = code;
    put(speller, glyph);
}

/* The length of a whole word at `at`, or 0 if another stands there. */
static int word_at(Glyphs line, int at, const char *word) {
    int length = (int)strlen(word);
    bool starts = at < line.count && (!at || line.at[at].spaced || !may_be_cell(&line.at[at - 1]));
    return starts && at + length <= line.count &&
                   glyphs_spell(glyphs_slice(line, at, at + length), word) &&
                   glyphs_run(line, at, SURE_CELLS | MAYBE_TIMES) == length
               ? length
               : 0;
}

/* The same for words with spaces between them. */
static int phrase_at(Glyphs line, int at, const char *const *words) {
    int length = 0;
    for (; *words; length += (int)strlen(*words++))
        if (!word_at(line, at + length, *words))
            return 0;
    return length;
}

#define SPELT(line, at, ...) phrase_at(line, at, (const char *const[]){__VA_ARGS__, NULL})

static char property_at(Glyphs line, int at, int *length) {
    for (int i = 0; i < COUNT_OF(properties); i++)
        if ((*length = word_at(line, at, properties[i].word)))
            return properties[i].token;
    return 0;
}

/* Each of these writes what stands at `at` anew, and returns how many glyphs that took, or 0. */

static int spell_comparison(Speller *speller, int at) {
    const Glyph *glyph = &speller->line.at[at];
    uint32_t code = glyph->code,
             next = at + 1 < speller->line.count && !glyph[1].spaced ? glyph[1].code : 0;
    if (glyph->kind != GLYPH_COMPARISON && !(code == '!' && next == '='))
        return 0;
    bool is_pair = code < 0x80 && (next == '=' || (code == '<' && next == '>'));
    if (is_pair)
        code = code == '!' || next == '>' ? L'≠' : code == '<' ? L'≤' : L'≥';
    put_as(speller, glyph, GLYPH_COMPARISON,
           code == L'≦' || code == L'⩽'   ? L'≤'
           : code == L'≧' || code == L'⩾' ? L'≥'
                                          : code);
    return 1 + is_pair;
}

static int spell_power(Speller *speller, int at) {
    Glyphs line = speller->line;
    const Glyph *glyph = &line.at[at];
    if (glyph->kind == GLYPH_SUPERSCRIPT) {
        if (kind_at(line, at - 1) != GLYPH_SUPERSCRIPT)
            put_as(speller, glyph, GLYPH_POWER, '^');
        put_as(speller, glyph, GLYPH_DIGIT, glyph->code);
        return 1;
    }
    if (glyph->kind != GLYPH_STAR || kind_at(line, at + 1) != GLYPH_STAR || glyph[1].spaced ||
        !(kind_at(line, at - 1) & (SURE_CELLS | GLYPH_EX | GLYPH_CLOSE)) ||
        !(kind_at(line, at + 2) & (SURE_CELLS | GLYPH_OPEN)) || glyph->spaced != glyph[2].spaced ||
        (glyph->spaced ? glyph[-1].kind == GLYPH_EX : !speller->is_program))
        return 0;
    put_as(speller, glyph, GLYPH_POWER, '^');
    return 2;
}

static int spell_function(Speller *speller, int at) {
    Glyphs line = speller->line;
    int length = 0;
    char property = property_at(line, at, &length);
    length = property ? length : word_at(line, at, "sqrt");
    if (!length || kind_at(line, at + length) != GLYPH_OPEN)
        return 0;
    put_as(speller, &line.at[at], property ? GLYPH_PROPERTY : GLYPH_ROOT, (uint32_t)property);
    return length;
}

/* A word with a number on each side, and no operator that it could be the operand of. */
static bool follows_number(Glyphs line, int at) {
    return line.at[at].spaced && kind_at(line, at - 1) & (SURE_CELLS | GLYPH_CLOSE | GLYPH_EX) &&
           !(line.at[at - 1].kind == GLYPH_EX && line.at[at - 1].spaced &&
             kind_at(line, at - 2) & (MAYBE_CELLS | GLYPH_CLOSE));
}

static int spell_modulo(Speller *speller, int at) {
    Glyphs line = speller->line;
    int length = follows_number(line, at) ? word_at(line, at, "mod") : 0;
    if (!length || !(kind_at(line, at + length) & (SURE_CELLS | GLYPH_OPEN)))
        return 0;
    put_as(speller, &line.at[at], GLYPH_MODULO, '%');
    return length;
}

/* "ONE is prime": the word that is already written goes into parentheses. */
static void wrap_last_number(Speller *speller, const Glyph *place, char property) {
    GlyphList *list = &speller->draft->spare;
    int start = list->count - 1;
    while (start > 0 && !list->items[start].spaced && may_be_cell(&list->items[start - 1]))
        start--;
    for (int i = 0; i < 2; i++)
        put_as(speller, place, GLYPH_CLOSE, ')');
    if (speller->draft->failed)
        return;
    Glyph *first = &list->items[start];
    memmove(first + 2, first, sizeof *first * (size_t)(list->count - 2 - start));
    first[0].kind = GLYPH_PROPERTY;
    first[0].code = (uint32_t)property;
    first[1] = glyph_retyped(&first[2], '(');
    put_as(speller, place, GLYPH_CLOSE, ')');
}

static int spell_statement(Speller *speller, int at) {
    Glyphs line = speller->line;
    const Glyph *place = &line.at[at];
    if (!follows_number(line, at) || !word_at(line, at, "is"))
        return 0;
    int length = larger(SPELT(line, at, "is", "divisible", "by"),
                        SPELT(line, at, "is", "a", "multiple", "of"));
    int cells = length ? glyphs_run(line, at + length, SURE_CELLS) : 0;
    if (cells) {
        put_as(speller, place, GLYPH_MODULO, '%');
        for (int i = 0; i < cells; i++)
            put(speller, place[length + i]);
        put_as(speller, place, GLYPH_EQUALS, '=');
        put_as(speller, place, GLYPH_DIGIT, '0');
        return length + cells;
    }
    length = larger(larger(word_at(line, at, "is"), SPELT(line, at, "is", "a")),
                    larger(SPELT(line, at, "is", "an"), SPELT(line, at, "is", "a", "perfect")));
    char property = property_at(line, at + length, &cells);
    if (!property)
        return 0;
    wrap_last_number(speller, place, property);
    return length + cells + word_at(line, at + length + cells, "number");
}

static int spell_vulgar_fraction(Speller *speller, int at) {
    const Glyph *glyph = &speller->line.at[at];
    if (glyph->kind != GLYPH_VULGAR)
        return 0;
    const char *digits = glyph->code == L'½'   ? "12"
                         : glyph->code == L'⅓' ? "13"
                         : glyph->code == L'⅔' ? "23"
                         : glyph->code == L'¼' ? "14"
                                               : "34";
    put_as(speller, glyph, GLYPH_OPEN, IMPLIED_FRACTION);
    put_as(speller, glyph, GLYPH_DIGIT, (uint32_t)digits[0]);
    put_as(speller, glyph, GLYPH_DIVIDE, FRACTION_BAR);
    put_as(speller, glyph, GLYPH_DIGIT, (uint32_t)digits[1]);
    put_as(speller, glyph, GLYPH_CLOSE, IMPLIED_FRACTION);
    return 1;
}

Glyphs respelt(Glyphs line, Draft *draft) {
    static int (*const spellers[])(Speller *, int) = {spell_comparison, spell_power,
                                                      spell_function,   spell_modulo,
                                                      spell_statement,  spell_vulgar_fraction};
    Speller speller = {line, draft,
                       kind_at(line, glyphs_find(line, GLYPH_EQUALS) + 1) == GLYPH_EQUALS &&
                           glyphs_have(line, GLYPH_LETTER)};
    draft->spare.count = 0;
    for (int at = 0; at < line.count && !draft->failed;) {
        int length = 0;
        for (int i = 0; i < COUNT_OF(spellers) && !length && line.at[at].kind != GLYPH_DIGIT; i++)
            length = spellers[i](&speller, at);
        if (!length)
            put(&speller, line.at[at]);
        at += larger(length, 1);
    }
    return glyphs_of(&draft->spare);
}

dpz_status take_base(Glyphs *line, Draft *draft) {
    int closes = kind_at(*line, line->count - 1) == GLYPH_CLOSE, at = line->count - closes,
        radix = 0;
    for (int unit = 1;
         kind_at(*line, at - 1) == GLYPH_DIGIT && at > line->count - closes - MOST_RADIX_DIGITS;
         unit *= 10)
        radix += unit * (int)(line->at[--at].code - '0');
    int start = at - (int)strlen("base");
    if (start < 1 || at == line->count - closes || !(line->at[at].spaced || closes) ||
        !glyphs_spell(glyphs_slice(*line, start, at), "base"))
        return DPZ_OK;
    start -= start > 2 && word_at(*line, start - 2, "in") ? 2 : 0;
    if (closes
            ? line->at[--start].kind != GLYPH_OPEN
            : !line->at[start].spaced || !(line->at[start - 1].kind & (MAYBE_CELLS | GLYPH_COMMA)))
        return DPZ_OK;
    const Glyph *place = &line->at[at];
    line->count = start - (kind_at(*line, start - 1) == GLYPH_COMMA);
    return set_radix(&draft->rules, radix, place, draft->reporter);
}
