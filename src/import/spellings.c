/* The many ways to write a sign, a condition or a base. */
#include "import/hands.h"
#include "import/numbers.h"
#include "import/words.h"

#include <string.h>

typedef struct {
    Glyphs line;
    GlyphList *list;
    bool failed;
    bool is_program;   /* it has == and letters, so it is as Python would have it */
    bool spaces_cells; /* left of its first '=' */
    bool has_relation, has_one_equals, has_blanks;
    bool has_factorial, divides, is_in_quotient;
    int at, dividend; /* where the glyph in hand stands, and where the last division starts */
} Speller;

static void put(Speller *speller, Glyph glyph) {
    speller->failed |= !LIST_PUSH(speller->list, glyph);
    if (glyph.kind == GLYPH_EQUALS)
        speller->is_in_quotient = speller->divides;
    else if (!(glyph.kind & (MAYBE_CELLS | GLYPH_COMMA)))
        speller->is_in_quotient = false;
    if (glyph.kind & (GLYPH_DIVIDE | GLYPH_COLON | GLYPH_EQUALS))
        speller->divides = glyph.kind != GLYPH_EQUALS;
    if (glyph.kind & (GLYPH_DIVIDE | GLYPH_COLON))
        for (speller->dividend = larger(speller->at - 1, 0);
             touches_last(speller->line, speller->dividend) &&
             may_be_cell(&speller->line.at[speller->dividend - 1]);)
            speller->dividend--;
}

/* A note that quotes it shows its usual look. */
static void put_sign(Speller *speller, const Glyph *place, Sign sign) {
    Glyph glyph = glyph_as_sign(place, sign);
    utf8_decode(signs[sign].typeset, strlen(signs[sign].typeset), &glyph.typed);
    glyph.code = glyph.typed;
    put(speller, glyph);
}

static void put_digit(Speller *speller, const Glyph *place, uint32_t digit) {
    Glyph glyph = glyph_retyped(place, digit);
    glyph.spaced = false;
    put(speller, glyph);
}

static int put_prose(Speller *speller, int at, int length) {
    for (int i = 0; i < length; i++) {
        Glyph glyph = glyph_as_sign(&speller->line.at[at + i], SIGN_NONE);
        glyph.kind = GLYPH_LETTER;
        glyph.speech = IN_PROSE;
        put(speller, glyph);
    }
    return length;
}

/* The length of a sign's own name at `at`, as a whole word, or 0. */
static int name_at(Glyphs line, int at, const char *name) {
    int length = 0;
    while (name[length] && at + length < line.count &&
           line.at[at + length].code == (uint32_t)in_capitals(name[length]))
        length++;
    return length > 1 && !name[length] &&
                   glyphs_run(line, at, MAYBE_CELLS & ~GLYPH_DOT & ~GLYPH_BLANK) == length
               ? length
               : 0;
}

/* The function or operator that is named at `at`. */
static Sign sign_named(Glyphs line, int at, int *length) {
    for (Sign sign = SIGN_NONE; kind_at(line, at + 2) == GLYPH_LETTER && sign < SIGN_FIND; sign++)
        if ((*length = larger(name_at(line, at, signs[sign].plain),
                              name_at(line, at, signs[sign].typeset))))
            return sign;
    return SIGN_NONE;
}

/* A word after a number, and after no operator that it could be the operand of. */
static bool follows_number(Glyphs line, int at) {
    bool is_after_times = kind_at(line, at - 1) & MAYBE_TIMES && line.at[at - 1].spaced &&
                          kind_at(line, at - 2) & ENDS_OPERAND;
    return line.at[at].spaced && kind_at(line, at - 1) & ENDS_OPERAND && !is_after_times;
}

/* Each of these writes what stands at `at` anew, and returns how many glyphs that took, or 0. */

static int spell_pair(Speller *speller, int at) {
    static const struct {
        const uint32_t *phrases;
        uint32_t typed;
    } pairs[] = {{U"<=", U'≤'},
                 {U">=", U'≥'},
                 {U"!=|<>", U'≠'},
                 {U"&&", ';'},
                 {U"<--|<-|-->|->|=>|//", U'←'}};
    Glyphs line = speller->line;
    if (!touches_last(line, at + 1) || may_be_cell(&line.at[at + 1]) ||
        (line.at[at].kind == GLYPH_MINUS && sign_at(line, at + 1) != SIGN_GREATER &&
         sign_at(line, at + 2) != SIGN_GREATER))
        return 0;
    for (int i = 0, length = 0; i < COUNT_OF(pairs); i++) {
        if ((length = phrase_at(line, at, pairs[i].phrases))) {
            put(speller, glyph_retyped(&line.at[at], pairs[i].typed));
            return length;
        }
    }
    if (!phrase_at(line, at, U"==") || !(kind_at(line, at - 1) & ~RULE_STROKES) ||
        !(kind_at(line, at + 2) & ~GLYPH_EQUALS))
        return 0;
    put(speller, line.at[at]);
    return 2;
}

/* An address is prose, whatever signs it has. So is "five-digit", before "number". */
static int spell_prose(Speller *speller, int at) {
    Glyphs line = speller->line;
    int length = glyphs_run(line, at, LETTERS | GLYPH_DIGIT);
    if (is_one_of(line.at[at].typed, U"hw") && phrase_at(line, at, U"https:|http:|www."))
        length = glyphs_run(line, at, ~GLYPH_SPACE);
    else if (kind_at(line, at + length) == GLYPH_MINUS &&
             phrase_at(line, at + length, U"-digit number"))
        length += (int)strlen("-digit");
    else
        return 0;
    return put_prose(speller, at, length);
}

/* Anywhere else, as in an address or a row of columns, an @ is no sign. */
static int spell_gap(Speller *speller, int at) {
    Glyphs line = speller->line;
    if (line.at[at].code != '@' || !(kind_at(line, at - 1) & (ENDS_OPERAND | GLYPH_FULL_STOP)) ||
        !(kind_at(line, at + 1) & (STARTS_OPERAND | GLYPH_MINUS)))
        return 0;
    bool is_by_word = has_words(glyphs_slice(line, larger(at - 2, 0), smaller(at + 3, line.count)));
    bool is_in_statement = speller->has_relation || phrase_at(line, 0, U"find");
    if (line.at[at].spaced ? is_by_word && !is_in_statement : is_by_word || !is_in_statement)
        return 0;
    put(speller, glyph_as_sign(&line.at[at], SIGN_MISSING));
    return 1;
}

/* Between two fractions, a box or a circle is no cell of either. */
static int spell_gap_between_fractions(Speller *speller, int at) {
    Glyphs line = speller->line;
    const Glyph *mark = &line.at[at];
    if ((mark->kind != GLYPH_BOX && !is_round(mark->code)) || !at || at + 1 == line.count)
        return 0;
    int before = at - 1, after = at + 1 + glyphs_run(line, at + 1, GLYPH_DIGIT);
    while (kind_at(line, before) == GLYPH_DIGIT && touches_last(line, before))
        before--;
    bool is_typed = mark->spaced && mark[1].spaced && line.at[before].typed == '/' &&
                    touches_last(line, after) && line.at[after].typed == '/';
    if (!is_typed && !(mark[-1].kind == GLYPH_CLOSE && mark[1].code == IMPLIED_FRACTION))
        return 0;
    put(speller, glyph_as_sign(mark, SIGN_MISSING));
    return 1;
}

static int skip_list_marks(Glyphs line, int at) {
    while (kind_at(line, at) & (GLYPH_COMMA | GLYPH_QUOTE))
        at++;
    at += phrase_at(line, at, U"or|and|或者|或|和|と|や|か");
    return at + (kind_at(line, at) == GLYPH_QUOTE);
}

/* As in "fill in +, - or x". With nothing between them it takes three, as "a+-b" has two. */
static int spell_list_of_signs(Speller *speller, int at) {
    Glyphs line = speller->line;
    int end = at + glyphs_run(line, at, OPERATORS),
        before = at - (kind_at(line, at - 1) == GLYPH_QUOTE);
    bool is_list = end - at > 2 && line.at[at].code != line.at[at + 1].code;
    for (int next; (next = skip_list_marks(line, end)) > end &&
                   kind_at(line, next) & (OPERATORS | MAYBE_TIMES) &&
                   !(touches_last(line, next + 1) && kind_at(line, next + 1) & GLYPH_DIGIT);
         end = next + 1)
        is_list = true;
    bool follows_word = kind_at(line, before - 1) == GLYPH_LETTER &&
                        (line.at[before - 1].lower_case || is_caseless(&line.at[before - 1]));
    bool is_in_sum =
        kind_at(line, end + glyphs_run(line, end, MAYBE_CELLS)) & (OPERATORS | RELATIONS);
    return is_list && follows_word && !is_in_sum ? put_prose(speller, at, end - at) : 0;
}

static int spell_hand(Speller *speller, int at) {
    Hand hand = speller->has_relation ? (Hand){0} : hand_at(speller->line, at);
    for (int i = 0, length = 0; i < hand.numbers.count; i += larger(length, 1)) {
        length = plain_number_length(hand.numbers, i);
        if (i && length)
            put(speller, glyph_implied(&hand.numbers.at[i], SIGN_MISSING, 0));
        for (int cell = i; cell < i + length; cell++)
            put(speller, hand.numbers.at[cell]);
    }
    if (hand.length)
        put(speller, glyph_implied(hand.target.at, SIGN_EQUALS, EQUALS_OF_HAND));
    for (int i = 0; i < hand.target.count; i++)
        put(speller, hand.target.at[i]);
    return hand.length;
}

/* The box of "□に入る数" starts a new clause, and is no cell of the number before it. */
static int spell_mention_of_box(Speller *speller, int at) {
    Glyphs line = speller->line;
    int box = at + (line.at[at].code == U'の');
    if (kind_at(line, box) != GLYPH_BOX || !(kind_at(line, at - 1) & SURE_CELLS) ||
        is_caseless(&line.at[at - 1]) || (box == at && !line.at[at].spaced) ||
        !phrase_at(line, box + 1, U"に入|にあてはま|に当てはま|には|里|中的|内的"))
        return 0;
    put(speller, glyph_retyped(&line.at[at], U'。'));
    put(speller, line.at[box]);
    return box + 1 - at;
}

static int spell_superscript(Speller *speller, int at) {
    const Glyph *first = &speller->line.at[at];
    int length = glyphs_run(speller->line, at, GLYPH_SUPERSCRIPT);
    put_sign(speller, first, SIGN_POWER);
    put(speller, glyph_implied(first, SIGN_OPEN, IMPLIED_GROUP));
    for (int i = 0; i < length; i++)
        put_digit(speller, first + i, first[i].code);
    put(speller, glyph_implied(first, SIGN_CLOSE, IMPLIED_GROUP));
    return length;
}

static int spell_stars(Speller *speller, int at) {
    Glyphs line = speller->line;
    const Glyph *star = &line.at[at];
    int stars = kind_at(glyphs_of(speller->list), speller->list->count - 1) & ENDS_OPERAND &
                        ~(GLYPH_STAR | WEAK_BLANKS)
                    ? glyphs_run(line, at, GLYPH_STAR)
                    : 0;
    if (!stars || stars > 2 ||
        !(kind_at(line, at + stars) & (SURE_CELLS | GLYPH_EX | GLYPH_OPEN)) ||
        star->spaced != star[stars].spaced)
        return 0;
    bool is_spaced_power = stars == 2 && star->spaced &&
                           !((star[-1].kind | star[2].kind) & GLYPH_EX) && speller->has_relation;
    if (!is_spaced_power && (!speller->is_program || star->spaced))
        return 0;
    put_sign(speller, star, stars == 2 ? SIGN_POWER : SIGN_TIMES);
    return stars;
}

static int spell_vulgar_fraction(Speller *speller, int at) {
    const Glyph *glyph = &speller->line.at[at];
    put(speller, glyph_implied(glyph, SIGN_OPEN, IMPLIED_FRACTION));
    put_digit(speller, glyph, glyph->code == U'⅔' ? '2' : glyph->code == U'¾' ? '3' : '1');
    put(speller, glyph_implied(glyph, SIGN_DIVIDE, FRACTION_BAR));
    put_digit(speller, glyph,
              glyph->code == U'½'             ? '2'
              : is_one_of(glyph->code, U"⅓⅔") ? '3'
                                              : '4');
    put(speller, glyph_implied(glyph, SIGN_CLOSE, IMPLIED_FRACTION));
    return 1;
}

/* After a word it is an exclamation, unless the calculation goes on. Before = it is half of !=,
 * except where that would leave a line of factorials or blanks with no equation: "A!+B!=C". */
static int spell_factorial(Speller *speller, int at) {
    Glyphs line = speller->line;
    bool goes_on = kind_at(line, at + 1) & (OPERATORS | GLYPH_INFIX | RELATIONS | GLYPH_CLOSE |
                                            GLYPH_SEMICOLON | GLYPH_OPEN_RULES) ||
                   phrase_at(line, at + 1, U"x|*|@");
    bool follows_word = has_words(glyphs_slice(line, larger(at - 2, 0), at));
    bool is_in_puzzle = goes_on || (speller->has_relation && !follows_word);
    bool may_give_equals = speller->has_one_equals && !line.at[at].spaced &&
                           (speller->has_factorial || speller->has_blanks);
    bool is_unequal =
        kind_at(line, at + 1) == GLYPH_EQUALS && touches_last(line, at + 1) && !may_give_equals;
    if (line.at[at].code != '!' || !is_in_puzzle || is_unequal ||
        !(kind_at(line, at - 1) & (MAYBE_CELLS | GLYPH_CLOSE)) ||
        kind_at(line, at + 1) == GLYPH_FULL_STOP)
        return 0;
    put_sign(speller, &line.at[at], SIGN_FACTORIAL);
    speller->has_factorial = true;
    return 1;
}

/* Parentheses that hold only LaTeX's spaces are a box too. */
static int spell_empty_parentheses(Speller *speller, int at) {
    if (kind_at(speller->line, at + 1) != GLYPH_CLOSE)
        return 0;
    Glyph box = glyph_retyped(&speller->line.at[at], U'□');
    box.kind = GLYPH_BLANK;
    box.code = '(';
    put(speller, box);
    return 2;
}

/* "sqrt(" or "mod". */
static int spell_name(Speller *speller, int at) {
    Glyphs line = speller->line;
    int length = is_caseless(&line.at[at]) ? 0 : word_length(line, at);
    bool is_called = kind_at(line, at + length) == GLYPH_OPEN;
    bool is_between =
        follows_number(line, at) && kind_at(line, at + length) & (SURE_CELLS | GLYPH_OPEN);
    Sign sign = is_called || is_between ? sign_named(line, at, &length) : SIGN_NONE;
    if (!sign || !(signs[sign].fixity == FUNCTION ? is_called : is_between))
        return 0;
    put_sign(speller, &line.at[at], sign);
    return length;
}

/* The number that was written last, if it is no word of prose. Otherwise NULL. */
static Glyph *last_number(const Speller *speller) {
    Glyphs written = glyphs_of(speller->list);
    int start = written.count - 1;
    while (touches_last(written, start) && may_be_cell(&written.at[start - 1]))
        start--;
    bool is_prose = has_words(glyphs_from(written, start)) && start &&
                    may_be_cell(&written.at[start - 1]) && !glyphs_have(written, GLYPH_EQUALS);
    return is_prose ? NULL : &written.at[start];
}

/* "ONE is prime": the number that is already written goes into parentheses. */
static void wrap_last_number(Speller *speller, const Glyph *place, Sign property) {
    if (!LIST_RESERVE(speller->list, 2)) {
        speller->failed = true;
        return;
    }
    Glyph *first = last_number(speller);
    memmove(first + 2, first,
            sizeof *first * (size_t)(speller->list->items + speller->list->count - first));
    speller->list->count += 2;
    first[0] = glyph_as_sign(&first[2], property);
    first[1] = glyph_retyped(&first[2], '(');
    put_sign(speller, place, SIGN_CLOSE);
}

static int spell_statement(Speller *speller, int at) {
    Glyphs line = speller->line;
    const Glyph *place = &line.at[at];
    if (!follows_number(line, at) || !phrase_at(line, at, U"is") || !last_number(speller))
        return 0;
    int length = phrase_at(line, at, U"is divisible by|is a multiple of");
    int cells = length ? glyphs_run(line, at + length, SURE_CELLS) : 0;
    cells -= cells > 1 && place[length + cells - 1].code == '?';
    if (cells) {
        put_sign(speller, place, SIGN_MODULO);
        for (int i = 0; i < cells; i++)
            put(speller, place[length + i]);
        put_sign(speller, place, SIGN_EQUALS);
        put_digit(speller, place, '0');
        return length + cells;
    }
    length = phrase_at(line, at, U"is a perfect|is an|is a|is");
    Sign property = sign_named(line, at + length, &cells);
    if (!is_property(property))
        return 0;
    wrap_last_number(speller, place, property);
    return length + cells + phrase_at(line, at + length + cells, U"number|digit");
}

/* After a quotient: "r 2", or the same in parentheses. */
static int spell_remainder(Speller *speller, int at) {
    Glyphs line = speller->line;
    if (!speller->is_in_quotient || !may_be_cell(&line.at[at - 1]))
        return 0;
    /* The mark is told from a letter by the rest of its own equation. */
    int end = at + glyphs_run(line, at, MAYBE_CELLS | GLYPH_REMAINDER | GLYPH_TIMES);
    Glyphs division =
        glyphs_slice(line, speller->dividend, end + glyphs_run(line, end, MAYBE_CELLS));
    int length = remainder_mark_length(division, at - speller->dividend, speller->spaces_cells);
    if (length || line.at[at].kind != GLYPH_OPEN || line.at[at - 1].kind == GLYPH_EX) {
        if (length)
            put_sign(speller, &line.at[at], SIGN_REMAINDER);
        return length;
    }
    Glyphs inside = glyphs_from(line, at + 1);
    inside.count = glyphs_find(inside, ~(MAYBE_CELLS | GLYPH_REMAINDER));
    if (!inside.count || kind_at(line, at + 1 + inside.count) != GLYPH_CLOSE)
        return 0;
    inside.at->spaced = true;
    if (!(length = remainder_mark_length(inside, 0, false)))
        return 0;
    put_sign(speller, &line.at[at], SIGN_REMAINDER);
    for (int i = length; i < inside.count; i++)
        put(speller, inside.at[i]);
    return inside.count + 2;
}

/* Which phrase stands at `*at`, counting from 1, or 0. It moves past it. */
static uint32_t take_phrase(Glyphs line, int *at, const uint32_t *const *phrases, int count) {
    for (int i = 0, length = 0; i < count; i++) {
        if ((length = phrase_at(line, *at, phrases[i]))) {
            *at += length;
            return (uint32_t)i + 1;
        }
    }
    return 0;
}

/* The length of a number below 100 in digits, or below 30 in words. It leaves its value. */
static int small_number_at(Glyphs line, int at, uint32_t *number) {
    static const uint32_t *const tens[] = {U"ten|十", U"twenty-|twenty|二十"};
    static const uint32_t *const units[] = {
        U"one|一",   U"two|二",  U"three|三",  U"four|四",  U"five|五", U"six|六",   U"seven|七",
        U"eight|八", U"nine|九", U"ten",       U"eleven",   U"twelve",  U"thirteen", U"fourteen",
        U"fifteen",  U"sixteen", U"seventeen", U"eighteen", U"nineteen"};
    int digits = glyphs_run(line, at, GLYPH_DIGIT), end = at;
    for (int i = 0; i < digits && digits <= 2; i++)
        *number = 10 * *number + line.at[at + i].code - '0';
    if (digits)
        return digits <= 2 ? digits : 0;
    *number = 10 * take_phrase(line, &end, tens, COUNT_OF(tens));
    *number += take_phrase(line, &end, units, COUNT_OF(units));
    return end - at;
}

/* As in "Hex:", "in hex", "(hex)" or a heading. In another place the word may be a number. */
static bool may_name_base(Glyphs line, int at, int length) {
    return kind_at(line, at + length) == GLYPH_COLON || phrase_at(line, at - 2, U"in") ||
           (kind_at(line, at - 1) == GLYPH_OPEN && kind_at(line, at + length) == GLYPH_CLOSE) ||
           (!at && is_capitalized(line));
}

static int named_base_at(Glyphs line, int at, uint32_t *radix) {
    static const struct {
        const uint32_t *phrases;
        uint32_t radix;
    } names[] = {{U"binary", 2}, {U"ternary", 3}, {U"octal", 8}, {U"hexadecimal|hex", 16}};
    for (int i = 0, length = 0; i < COUNT_OF(names); i++) {
        if ((length = phrase_at(line, at, names[i].phrases)) && may_name_base(line, at, length)) {
            *radix = names[i].radix;
            return length;
        }
    }
    return 0;
}

/* "base 7", "七进制" or a base's name, unless a sign makes a number of the word. */
static int spell_base(Speller *speller, int at) {
    Glyphs line = speller->line;
    Glyph base = line.at[at];
    if (kind_at(line, at - 1) & (OPERATORS | RELATIONS) ||
        !((kind_at(line, at + 1) | kind_at(line, at + 2)) & GLYPH_LETTER))
        return 0;
    base.code = 0;
    int length = base.kind == GLYPH_LETTER ? phrase_at(line, at, U"base-|base") : 0;
    bool may_be_number = length || base.kind == GLYPH_DIGIT || is_caseless(&line.at[at]);
    int digits = may_be_number ? small_number_at(line, at + length, &base.code) : 0;
    int suffix = digits && !length ? phrase_at(line, at + digits, U"进制|進法|進数") : 0;
    length = digits && (length || suffix) ? length + digits + suffix
             : base.kind == GLYPH_LETTER  ? named_base_at(line, at, &base.code)
                                          : 0;
    bool is_operand = kind_at(line, at + length) & (ANY_OPERATOR | RELATIONS) ||
                      (!digits && kind_at(line, at + length) & MAYBE_TIMES);
    if (!length || is_operand)
        return 0;
    base.kind = GLYPH_BASE;
    put(speller, base);
    return length;
}

/* Each speller, and the glyphs that what it spells can start with. */
#define FIRST_OF_WORD KIND(63)
static const struct {
    Kinds kinds;
    int (*spell)(Speller *speller, int at);
} spellers[] = {
    {FIRST_OF_WORD | GLYPH_DIGIT, spell_prose},
    {FIRST_OF_WORD | GLYPH_BOX, spell_mention_of_box},
    {FIRST_OF_WORD | GLYPH_DIGIT, spell_hand},
    {OPERATORS, spell_list_of_signs},
    {GLYPH_FOREIGN, spell_gap},
    {GLYPH_BOX | GLYPH_LETTER, spell_gap_between_fractions},
    {GLYPH_LETTER | GLYPH_REMAINDER | GLYPH_TIMES | GLYPH_DOT | GLYPH_OPEN, spell_remainder},
    {GLYPH_OPEN, spell_empty_parentheses},
    {GLYPH_FULL_STOP, spell_factorial},
    {RELATIONS | GLYPH_MINUS | GLYPH_DIVIDE | GLYPH_FOREIGN | GLYPH_FULL_STOP, spell_pair},
    {GLYPH_SUPERSCRIPT, spell_superscript},
    {GLYPH_STAR, spell_stars},
    {GLYPH_VULGAR, spell_vulgar_fraction},
    {FIRST_OF_WORD, spell_name},
    {FIRST_OF_WORD, spell_statement},
    {FIRST_OF_WORD | GLYPH_DIGIT, spell_base},
};

static int spell(Speller *speller, int at) {
    const Glyph *glyph = &speller->line.at[at];
    bool is_inside = touches_last(speller->line, at) && may_be_cell(glyph - 1) &&
                     !is_caseless(glyph) && !is_caseless(glyph - 1);
    Kinds kinds = glyph->kind == GLYPH_LETTER && !is_inside ? GLYPH_LETTER | FIRST_OF_WORD
                  : glyph->kind == GLYPH_DIGIT && is_inside ? 0
                                                            : glyph->kind;
    int length = 0;
    speller->at = at;
    for (int i = 0; i < COUNT_OF(spellers) && kinds && !length; i++)
        length = spellers[i].kinds & kinds ? spellers[i].spell(speller, at) : 0;
    return length;
}

bool respell(Glyphs line, GlyphList *list) {
    int equals = glyphs_find(line, GLYPH_EQUALS), braces = glyphs_find(line, GLYPH_OPEN_RULES);
    Glyphs left = glyphs_slice(line, 0, equals);
    Speller speller = {line,
                       list,
                       .has_relation = has_relation(line),
                       .has_one_equals = glyphs_count(line, GLYPH_EQUALS) == 1,
                       .has_blanks = glyphs_have(line, SURE_BLANKS),
                       .is_program = kind_at(line, equals + 1) == GLYPH_EQUALS &&
                                     glyphs_have(line, LETTERS) && glyphs_have(line, GLYPH_LETTER),
                       .spaces_cells = has_spaced_cells(left, equals) && !has_phrase(left) &&
                                       !is_capitalized(left)};
    for (int at = 0; at < line.count && !speller.failed;) {
        int length = at < braces ? spell(&speller, at) : 0;
        if (!length)
            put(&speller, line.at[at]);
        if (line.at[at].kind == GLYPH_CLOSE_RULES)
            braces = at + glyphs_find(glyphs_from(line, at), GLYPH_OPEN_RULES);
        at += larger(length, 1);
    }
    return !speller.failed;
}
