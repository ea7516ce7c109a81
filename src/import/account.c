/* No verdict is given on part of a problem. Whatever a reading has not claimed ends up here. */
#include "import/numbers.h"
#include "import/reading.h"
#include "import/words.h"

#include <stdlib.h>

/* Beside a letter of the puzzle, or in a clause with an equation, these say something of it. */
#define MATHEMATICAL_WORDS                                                                                                            \
    U"plus|minus|times|twice|double|half|divided|multiplied|squared|cubed|percent|thousand|"                                          \
    U"hundred|equals|equal to|greater|larger|bigger|less than|smaller|more than|at least|at "                                         \
    U"most|odd|even|prime|divisible|multiple of|perfect square|consecutive|"                                                          \
    U"加上|减去|乘以|除以|倍|大于|小于|等于|奇数|偶数|质数|整除|平方|たす|ひく|かける|わる|より|" \
    U"素数"
/* These do so between two pieces of mathematics. */
#define LINKING_WORDS                                                                              \
    U"is not|cannot be|must be|is|makes|gives|over|不是|是|为|加|减|乘|除|比|は|が"

/* Text with one of these, or with a digit, may state a rule. */
#define RULE_WORDS                                                                                    \
    U"same|equal|none|not|no|only|cannot|brackets|parentheses|括号|かっこ|+|order|without|once|" \
    U"顺序|一次|順|回|相同|相等|不能|不是|"                                             \
    U"只能|同じ|ない|ません"

enum { MOST_WORDS_IN_HEADING = 10, MOST_NAMED = 8 };

typedef struct {
    Draft *draft;
    const Puzzle *puzzle;
    int named; /* how many runs the note has named */
    bool may_lack_rule;
} Account;

static bool is_letter_of(const Puzzle *puzzle, const Glyph *glyph) {
    for (int i = 0; i < smaller(puzzle->symbol_count, 2 * MOST_RADIX); i++)
        if (puzzle->symbols[i].code == glyph->code)
            return true;
    return false;
}

static bool is_mention(const Account *account, const Line *line, const Glyph *glyph) {
    return glyph->speech == IN_MATHEMATICS && may_be_cell(glyph) &&
           (line->shapes & SHAPE_STATEMENT ? glyph->kind != GLYPH_DOT && glyph->code != '?'
                                           : is_letter_of(account->puzzle, glyph));
}

static const Glyph *find_worded_mathematics(const Account *account, const Line *line) {
    Glyphs text = line->glyphs;
    const Glyph *word = NULL;
    bool has_mention = false;
    for (int at = 0; at < text.count && !(word && has_mention); at++) {
        const Glyph *glyph = &text.at[at];
        has_mention =
            glyph->speech != IN_PUNCTUATION && (has_mention || is_mention(account, line, glyph));
        word = glyph->speech == IN_PUNCTUATION ? NULL : word;
        if (glyph->speech != IN_PROSE || glyph->fate == FATE_READ)
            continue;
        int link =
            at && is_mention(account, line, glyph - 1) ? phrase_at(text, at, LINKING_WORDS) : 0;
        if (phrase_at(text, at, MATHEMATICAL_WORDS) ||
            (link && kind_at(text, at + link) & (GLYPH_DIGIT | SURE_BLANKS) &&
             glyph[link].code != '?' && !has_words(next_fragment(text, at + link))) ||
            (link && kind_at(text, at + link) & LETTERS && is_mention(account, line, glyph + link)))
            word = glyph;
    }
    return has_mention ? word : NULL;
}

static bool has_prose(Glyphs glyphs) {
    for (int i = 0; i < glyphs.count; i++)
        if (glyphs.at[i].speech == IN_PROSE || glyphs.at[i].speech == IN_QUESTION)
            return true;
    return false;
}

/* Prose may mention a number, or ask for "A + B". Anything else on the line of an equation is a
 * piece of it. */
static const Glyph *find_loose_piece(const Line *line) {
    bool is_sentence = has_prose(line->text);
    FOR_EACH_FRAGMENT(fragment, line->text) {
        if (fragment.at->fate != FATE_UNREAD || !glyphs_have(fragment, SURE_CELLS))
            continue;
        bool dangles = (fragment.at->kind | last_of(fragment)->kind) &
                       (GLYPH_PLUS | GLYPH_TIMES | GLYPH_DIVIDE);
        if (!is_sentence || dangles || (has_arithmetic(fragment) && has_words(fragment)))
            return fragment.at;
    }
    return NULL;
}

/* What the equations of a sentence come to must be a puzzle, and not "the digits = 12". */
static const Glyph *find_empty_statement(const Account *account, const Line *line) {
    Signs used = 0;
    for (int i = 0; i < account->puzzle->equation_count; i++)
        used |= account->puzzle->equations[i].signs;
    Glyphs stated = glyphs_slice(line->text, 0, glyphs_find(line->text, GLYPH_OPEN_RULES));
    FOR_EACH_FRAGMENT(fragment, stated) {
        bool has_operator =
            glyphs_have(fragment, ANY_OPERATOR | MAYBE_TIMES | GLYPH_COLON | GLYPH_RELATION);
        bool may_lack_signs =
            account->puzzle->gap_count ||
            (fragment.at->kind == GLYPH_DIGIT && has_spaced_cells(fragment, fragment.count));
        if (glyphs_have(fragment, GLYPH_EQUALS) && !may_lack_signs &&
            (used == SIGN_BIT(SIGN_EQUALS) ||
             (!has_operator && (!glyphs_have(fragment, LETTERS) ||
                                (has_words(fragment) && !is_caseless(fragment.at))))))
            return fragment.at;
    }
    return NULL;
}

/* The first run of glyphs from `from` on that the reading has left out. */
static Glyphs next_left_out(Glyphs glyphs, int from) {
    while (from < glyphs.count && glyphs.at[from].fate == FATE_READ)
        from++;
    int to = from;
    while (to < glyphs.count && glyphs.at[to].fate == glyphs.at[from].fate)
        to++;
    return glyphs_slice(glyphs, from, to);
}

static bool is_furniture(Glyphs run) {
    int start = glyphs_find(run, CLUES | GLYPH_EX | SURE_BLANKS);
    int end = start + phrase_at(run, start, JOINING_WORDS U"|in");
    return !glyphs_have(glyphs_from(run, end), CLUES | GLYPH_EX | SURE_BLANKS);
}

/* A few words that end no sentence, and cannot be a rule. */
static bool is_heading(Glyphs text) {
    int words = 0;
    for (int i = 0; i < text.count; i++) {
        if (phrase_at(text, i, MATHEMATICAL_WORDS))
            return false;
        words += text.at[i].spaced || is_caseless(&text.at[i]);
    }
    bool ends_sentence = is_one_of(last_of(text)->code, U".。?") && label_length(text) < text.count;
    return words <= MOST_WORDS_IN_HEADING && !ends_sentence && !has_arithmetic(text);
}

static void name(Account *account, Glyphs run) {
    while (run.at->speech == IN_PUNCTUATION &&
           !(run.at->kind & (GLYPH_ARROW | GLYPH_OPEN | GLYPH_OPEN_WORKING)))
        run = glyphs_from(run, 1);
    for (int i = 0; i < run.count; i++)
        account->may_lack_rule |= run.at[i].kind == GLYPH_DIGIT || phrase_at(run, i, RULE_WORDS);
    Quotation words = quoted(run);
    if (!account->named++)
        draft_note(account->draft, PHRASE(MSG_NOTE_UNREAD_TEXT, as_text(words.text)));
    else if (account->named <= MOST_NAMED + 1)
        write_value(&account->draft->notes, account->draft->reporter.voice,
                    PHRASE(MSG_NOTE_MORE_UNREAD_TEXT,
                           as_text(account->named > MOST_NAMED ? "..." : words.text)));
}

/* As the rest of "1時間10分" does. */
static bool goes_on_number(Glyphs glyphs, Glyphs run) {
    int unit = word_length(run, 0);
    return touches_last(glyphs, (int)(run.at - glyphs.at)) &&
           run.at[-1].kind & (GLYPH_DIGIT | SURE_BLANKS) && unit && unit <= 2 &&
           touches_last(run, unit) && run.at[unit].kind == GLYPH_DIGIT;
}

/* Returns the first glyph that must not be left out, or NULL. */
static const Glyph *account_for_line(Account *account, const Line *line, bool may_be_heading) {
    Glyphs glyphs = line->glyphs, run = next_left_out(glyphs, 0);
    if (!run.count)
        return NULL;
    const Glyph *culprit = find_worded_mathematics(account, line);
    if (!culprit && line->shapes & SHAPE_STATEMENT)
        culprit = find_loose_piece(line);
    if (!culprit && line->shapes & SHAPE_STATEMENT && has_prose(glyphs))
        culprit = find_empty_statement(account, line);
    bool is_silent = may_be_heading && !(line->shapes & SHAPE_STATEMENT) && is_heading(glyphs);
    for (; run.count && !culprit;
         run = next_left_out(glyphs, (int)(run.at - glyphs.at) + run.count)) {
        bool is_equation = has_whole_equation(run) && has_relation(run) &&
                           run.at[glyphs_find(run, RELATIONS)].speech == IN_MATHEMATICS;
        culprit = (is_equation && line->shapes) || goes_on_number(glyphs, run)
                      ? run.at
                      : find_blank_in_number(run);
        if (run.at->fate == FATE_UNREAD && !is_silent && !is_furniture(run))
            name(account, run);
    }
    return culprit;
}

dpz_status account_for(Draft *draft, Page *page, Region region, const Puzzle *puzzle) {
    Account account = {draft, puzzle, .named = 0};
    for (int at = region.top; at < region.bottom; at++) {
        const Line *line = page_line(page, at);
        bool may_be_heading =
            at < region.first ||
            (at >= region.end && (line->setting.gap || label_length(line->glyphs)));
        const Glyph *culprit = account_for_line(&account, line, may_be_heading);
        if (culprit)
            return refuse_at(culprit, draft->reporter, PHRASE(MSG_ERROR_MATHEMATICS_LEFT_OUT));
    }
    if (account.may_lack_rule && (puzzle->question || puzzle->gap_count))
        draft_note(draft, PHRASE(puzzle->gap_count ? MSG_NOTE_SIGNS_MAY_BE_UNREAD
                                                   : MSG_NOTE_RULE_MAY_BE_UNREAD));
    return DPZ_OK;
}
