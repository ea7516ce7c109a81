/* Which glyphs of a line are prose. The runs of mathematics between them are its fragments.
 *
 * Letters may be a word or a number, and the signs decide: a number touches one. Whatever is in
 * doubt stays mathematics, so that the grammar refuses it and no piece of a puzzle is lost. */
#include "import/numbers.h"
#include "import/words.h"
#include "puzzle/puzzle.h"

#define SIGNS (ANY_OPERATOR | RELATIONS | GLYPH_REMAINDER | GLYPH_COLON)
#define LEAD_INS U"在算式|在等式|已知|求解|如果"
#define USUAL_WORDS                                                                                 \
    LEAD_INS U"|solve|find|in|that|when|then|is|has|for|please|equation|puzzle|若|设|求|算式|" \
             U"のとき|で|" JOINING_WORDS

void mark_as(Glyphs glyphs, Speech speech) {
    for (int i = 0; i < glyphs.count; i++)
        glyphs.at[i].speech = (uint8_t)speech;
}

static bool is_spoken(Glyphs line, int at, Speech speech) {
    return kind_at(line, at) && line.at[at].speech == speech;
}

/* The length of a working or of rules in braces, in which all is mathematics; or 0. */
static int enclosed_length(Glyphs line, int at) {
    if (!(line.at[at].kind & (GLYPH_OPEN_WORKING | GLYPH_OPEN_RULES)))
        return 0;
    Glyphs rest = glyphs_from(line, at + 1);
    int close = glyphs_find(rest, GLYPH_CLOSE_WORKING | GLYPH_OPEN_WORKING | BRACES);
    bool is_aside = kind_at(rest, close) == GLYPH_CLOSE_WORKING &&
                    kind_at(rest, close + 1) != GLYPH_EQUALS &&
                    has_words(glyphs_slice(rest, 0, close));
    return is_aside ? 0 : 1 + close;
}

/* ---- Punctuation ---- */

static bool has_letters_like(Glyphs glyphs, const Glyph *model) {
    for (int i = 0; i < glyphs.count; i++)
        if (glyphs.at[i].kind == GLYPH_LETTER && is_caseless(&glyphs.at[i]) == is_caseless(model) &&
            glyphs.at[i].lower_case == model->lower_case)
            return true;
    return false;
}

/* A colon divides, unless words come before it and a calculation that needs no colon after it. */
static bool ends_label(Glyphs before, const Glyph *colon, Glyphs after) {
    if (!before.count || !glyphs_have(before, GLYPH_LETTER | GLYPH_BASE) || has_arithmetic(before))
        return false;
    after.count = smaller(after.count, MOST_DIGITS * 4);
    if (!after.count || last_of(before)->kind == GLYPH_BASE || has_phrase(after))
        return true;
    bool is_spaced_like_text = !colon->spaced && (after.at->spaced || colon->full_width);
    bool is_unlike =
        has_words(before) && !colon->spaced && !has_letters_like(after, last_of(before));
    bool is_sentence =
        has_phrase(before) || is_capitalized(before) || (has_words(before) && colon->full_width);
    if (is_spaced_like_text && is_sentence && has_relation(after) &&
        (has_mark_between_digits(after) ||
         (after.at->kind == GLYPH_DIGIT && has_spaced_cells(after, after.count))))
        return true;
    return has_whole_equation(after) &&
           glyphs_have(after, ANY_OPERATOR | MAYBE_TIMES | GLYPH_RELATION | GLYPH_COLON) &&
           (is_capitalized(before) || (before.count > 1 && (is_spaced_like_text || is_unlike)) ||
            (has_phrase(before) && word_length(before, before.count - 1)));
}

/* `clause` leads up to the glyph at `at`, from the last punctuation on. */
static bool is_punctuation(Glyphs line, int at, Glyphs clause, bool follows_relation) {
    const Glyph *glyph = &line.at[at];
    bool ends_word = touches_last(line, at) && !touches_last(line, at + 1);
    bool precedes_word = word_length(line, at + 1) > 0;
    switch (glyph->kind) {
    case GLYPH_COMMA:
        return !touches_last(line, at + 1) ||
               (!is_thousands_comma(line, at) &&
                (glyph->full_width || !(kind_at(line, at + 1) & MAYBE_CELLS & ~LETTERS))) ||
               has_words(glyphs_slice(line, at + 1, at + 1 + word_length(line, at + 1))) >
                   has_words(clause);
    case GLYPH_COLON:
        return follows_relation ? ends_word && (precedes_word || at + 1 == line.count)
                                : ends_label(clause, glyph, glyphs_from(line, at + 1));
    case GLYPH_DOT: /* between two sentences; at the end it may be a blank */
        return ends_word && kind_at(line, at + 1) & (SURE_CELLS | GLYPH_OPEN) &&
               kind_at(line, at - 1) != GLYPH_DOT &&
               (follows_relation ? kind_at(line, at + 1) != GLYPH_LETTER ||
                                       !is_capitalized(glyphs_from(line, at + 1))
                                 : has_words(clause));
    default:
        return glyph->kind & (GLYPH_SEMICOLON | GLYPH_FULL_STOP | GLYPH_ARROW);
    }
}

static void mark_punctuation(Glyphs line) {
    enum { LONGEST_CLAUSE = 200 }; /* that is looked at */
    bool follows_relation = false;
    for (int at = 0, start = 0; at < line.count; at += larger(enclosed_length(line, at), 1)) {
        Glyphs clause = glyphs_slice(line, larger(start, at - LONGEST_CLAUSE), at);
        follows_relation |= (line.at[at].kind & RELATIONS) != 0;
        if (line.at[at].speech != IN_MATHEMATICS ||
            !is_punctuation(line, at, clause, follows_relation))
            continue;
        line.at[at].speech = IN_PUNCTUATION;
        start = at + 1;
        follows_relation = false;
    }
}

/* ---- Words ---- */

/* "在...中" means "in ...". */
static bool closes_preposition(Glyphs line, int at) {
    return line.at[at].code == U'中' && line.at->code == U'在' &&
           !(kind_at(line, at + 1) & (MAYBE_CELLS | SIGNS));
}

/* With an apostrophe inside it. The usual Chinese words around a puzzle are words of their own. */
static Glyphs word_at(Glyphs line, int at) {
    int end = at + word_length(line, at),
        lead_in = end > at + 2 && is_caseless(&line.at[at]) ? phrase_at(line, at, LEAD_INS) : 0;
    if (lead_in || (end > at + 1 && closes_preposition(line, end - 1)))
        return glyphs_slice(line, at, lead_in ? at + lead_in : end - 1);
    if (end > at && touches_last(line, end) && is_one_of(line.at[end].typed, U"'’") &&
        word_length(line, end + 1))
        end += 1 + word_length(line, end + 1);
    return glyphs_slice(line, at, end);
}

static bool stands_between_cells(Glyphs line, int at) {
    return kind_at(line, at - 1) & ENDS_OPERAND && kind_at(line, at + 1) & STARTS_OPERAND &&
           line.at[at].spaced && line.at[at + 1].spaced;
}

/* `step` is 1 to look to the right of a word, and -1 to the left. */
static bool is_sign(Glyphs line, int at, int step) {
    while (kind_at(line, at) == (step > 0 ? GLYPH_CLOSE : GLYPH_OPEN))
        at += step;
    if (!is_spoken(line, at, IN_MATHEMATICS))
        return false;
    const Glyph *glyph = &line.at[at];
    if (glyph->kind & MAYBE_TIMES) /* unless it is the operand of an x, as in "Solve * x 3" */
        return stands_between_cells(line, at) &&
               !(glyph->kind == GLYPH_STAR && kind_at(line, at + step) == GLYPH_EX &&
                 stands_between_cells(line, at + step));
    bool leads = glyph->kind == GLYPH_FUNCTION || is_property(glyph->sign);
    if (leads || glyph->kind == GLYPH_POSTFIX)
        return leads == (step < 0);
    return glyph->kind & SIGNS ||
           (step > 0 && enclosed_length(line, at) && glyph->kind == GLYPH_OPEN_WORKING);
}

static bool touches_sign(Glyphs line, Glyphs word) {
    int at = (int)(word.at - line.at);
    return is_sign(line, at - 1, -1) || is_sign(line, at + word.count, 1);
}

static bool touches_cell(Glyphs line, Glyphs word) {
    int at = (int)(word.at - line.at), end = at + word.count;
    bool ends_sentence = kind_at(line, end) & (GLYPH_DOT | GLYPH_BLANK) &&
                         is_one_of(line.at[end].code, U".?") &&
                         !(touches_last(line, end + 1) && may_be_cell(&line.at[end + 1])) &&
                         !is_sign(line, end + 1, 1);
    return (touches_last(line, at) && may_be_cell(&line.at[at - 1]) &&
            is_spoken(line, at - 1, IN_MATHEMATICS)) ||
           (touches_last(line, end) && may_be_cell(&line.at[end]) && !ends_sentence);
}

/* The number beside a word on one side, with nothing between them but space. */
static Glyphs neighbour(Glyphs line, Glyphs word, int step) {
    int near = step > 0 ? (int)(word.at - line.at) + word.count : (int)(word.at - line.at) - 1,
        far = near;
    if (!(kind_at(line, near) & MAYBE_CELLS & ~GLYPH_DOT) ||
        line.at[near].speech == IN_PUNCTUATION || line.at[near].quotation != word.at->quotation)
        return (Glyphs){0};
    while (kind_at(line, far + step) & MAYBE_CELLS && touches_last(line, larger(far, far + step)))
        far += step;
    return glyphs_slice(line, smaller(near, far), larger(near, far) + 1);
}

/* The caseless letters that touch a sign somewhere, and so are cells. */
typedef struct {
    uint32_t codes[2 * MOST_RADIX + 1];
    int count, words;
} Ideographs;

static Ideographs list_ideographs(Glyphs line) {
    Ideographs found = {0};
    for (int at = 0; at < line.count; at += larger(word_length(line, at), 1)) {
        if (!is_caseless(&line.at[at]))
            continue;
        Glyphs word = word_at(line, at);
        found.words++;
        for (int i = 0;
             i < word.count && found.count + 1 < COUNT_OF(found.codes) && touches_sign(line, word);
             i++)
            if (!is_one_of(word.at[i].code, found.codes))
                found.codes[found.count++] = word.at[i].code;
    }
    return found;
}

/* Such scripts leave no space between their words and a number. */
static bool is_caseless_prose(Glyphs line, Glyphs word, const Ideographs *cells) {
    if (!touches_cell(line, word))
        return word.count > 1 || !cells->count || glyphs_spell(word, USUAL_WORDS) ||
               !(neighbour(line, word, -1).count + neighbour(line, word, 1).count);
    int at = (int)(word.at - line.at);
    bool is_inside_number = touches_last(line, at) && may_be_cell(word.at - 1) &&
                            touches_last(line, at + word.count) &&
                            may_be_cell(word.at + word.count);
    bool is_cell = word.count == 1 && (cells->words == 1 || cells->count || is_inside_number);
    for (int i = 0; i < word.count; i++)
        is_cell |= is_one_of(word.at[i].code, cells->codes);
    return !is_cell || glyphs_spell(word, USUAL_WORDS);
}

/* A word by itself beside a number that looks like it, as in "SEND MORE + ...", may be one too. */
static bool is_like_neighbour(Glyphs line, Glyphs word) {
    Glyphs before = neighbour(line, word, -1), after = neighbour(line, word, 1);
    for (int side = 0; side < 2; side++) {
        Glyphs other = side ? after : before;
        if (word_length(other, 0) > 1 && !touches_sign(line, other))
            return false; /* a phrase */
    }
    if (glyphs_spell(word, USUAL_WORDS) || is_capitalized(word))
        return false;
    return (before.count || after.count) &&
           (!has_words(word) || has_letters_like(before, word.at) ||
            has_letters_like(after, word.at));
}

/* One letter is a word only as the article, or as "I". */
static bool is_article(Glyphs line, int at) {
    Glyphs next = neighbour(line, (Glyphs){&line.at[at], 1}, 1);
    return line.at[at].typed == 'a'
               ? is_spoken(line, at - 1, IN_PROSE) && !(next.count == 1 && next.at->lower_case)
               : !at && is_one_of(line.at->typed, U"AI") && has_words(next);
}

static bool is_prose(Glyphs line, Glyphs word, const Ideographs *cells) {
    if (touches_sign(line, word))
        return false;
    if (closes_preposition(line, (int)(word.at - line.at)))
        return true;
    if (is_caseless(word.at))
        return is_caseless_prose(line, word, cells) &&
               (touches_cell(line, word) || !is_like_neighbour(line, word));
    if (touches_cell(line, word))
        return false;
    return word.count == 1 ? is_article(line, (int)(word.at - line.at))
                           : !is_like_neighbour(line, word);
}

/* As the blank in "求?3 + 4" may. */
static bool may_start_number(Glyphs line, int at) {
    return line.at[at].code == '?' &&
           (is_sign(line, at + 1, 1) ||
            (touches_last(line, at + 1) && line.at[at + 1].kind & (GLYPH_DIGIT | GLYPH_BLANK)));
}

static void mark_words(Glyphs line) {
    Ideographs cells = list_ideographs(line);
    for (int at = 0; at < line.count;) {
        Glyphs word = word_at(line, at);
        int end = at + larger(word.count, larger(enclosed_length(line, at), 1));
        if (line.at[at].kind == GLYPH_BASE ||
            (word.count && word.at->speech == IN_MATHEMATICS && is_prose(line, word, &cells))) {
            mark_as(glyphs_slice(line, at, end), IN_PROSE);
            while (touches_last(line, end) && is_one_of(line.at[end].code, U".?!:") &&
                   !may_start_number(line, end))
                line.at[end++].speech = IN_PUNCTUATION;
        }
        at = end;
    }
}

/* Parentheses around prose or around a whole statement group nothing. */
static void mark_asides(Glyphs line) {
    Glyph *open[MOST_NESTING];
    int depth = 0, asides = 0; /* how many of those that are open are known to be such */
    for (int at = 0; at < line.count; at++) {
        Glyph *glyph = &line.at[at];
        if (glyph->kind & (GLYPH_OPEN | GLYPH_OPEN_WORKING)) {
            if (depth == MOST_NESTING)
                return;
            open[depth++] = glyph;
        } else if (glyph->kind & (GLYPH_CLOSE | GLYPH_CLOSE_WORKING) && depth) {
            if (depth-- == asides)
                open[--asides]->speech = glyph->speech = IN_PUNCTUATION;
        } else if (glyph->speech == IN_PROSE ||
                   (glyph->kind & RELATIONS && !is_property(glyph->sign))) {
            asides = depth;
        }
    }
}

void mark_speech(Glyphs line) {
    mark_punctuation(line);
    mark_words(line);
    mark_asides(line);
}

Glyphs next_fragment(Glyphs line, int from) {
    while (from < line.count && line.at[from].speech != IN_MATHEMATICS)
        from++;
    int to = from;
    while (is_spoken(line, to, IN_MATHEMATICS))
        to++;
    return glyphs_slice(line, from, to);
}
