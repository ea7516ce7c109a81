/* Sums of words. A part is a total and a first addend. Further addends join them while the letters
 * are few enough and the sizes can work, and each sum is then weighed. */
#include "tasks/compose/compose.h"
#include "model/bounds.h"
#include "puzzle/builder.h"
#include "search/sum/weighing.h"

#include <stdlib.h>
#include <string.h>

typedef struct WordTerm {
    Word word;
    uint64_t mask;       /* a bit for each letter. In a large alphabet some share one. */
    int64_t least, most; /* that it could stand for, by its length */
} WordTerm;

/* The addends so far, less the total. */
typedef struct {
    uint64_t mask;
    int64_t least, most, value;
    int letter_count;
    uint32_t letters[MOST_WEIGHED];
    int64_t weights[MOST_WEIGHED];
    unsigned leading; /* a bit for each letter that starts a word */
} Balance;

typedef struct {
    const Composer *composer;
    Finds *finds;
    const WordTerm *total, *chosen[MOST_WORDS_ADDED];
    int count;
    LIST(int) candidates; /* a list for each addend that is being chosen, one after another */
} PartialSum;

static int index_of(const Balance *balance, uint32_t letter) {
    int at = 0;
    while (at < balance->letter_count && balance->letters[at] != letter)
        at++;
    return at;
}

/* False if there are then more letters than digits. */
static bool weigh_in(Balance *balance, const WordTerm *term, int sign, int radix) {
    int64_t weight = sign;
    for (int place = term->word.length - 1; place >= 0; place--, weight *= radix) {
        int at = index_of(balance, term->word.letters[place]);
        if (at == radix)
            return false;
        balance->letter_count += at == balance->letter_count;
        balance->letters[at] = term->word.letters[place];
        balance->weights[at] += weight;
        balance->leading |= (unsigned)!place << at;
    }
    balance->mask |= term->mask;
    balance->least += sign > 0 ? term->least : -term->most;
    balance->most += sign > 0 ? term->most : -term->least;
    balance->value += sign * term->word.value;
    return true;
}

static bool may_add(const Composer *composer, const Balance *balance, const WordTerm *term) {
    return __builtin_popcountll(balance->mask | term->mask) <= composer->radix &&
           balance->least + term->least <= 0 &&
           (!composer->has_values || balance->value + term->word.value <= 0);
}

typedef struct {
    int count;
    uint8_t digits[MOST_WEIGHED]; /* of the first, by letter */
} Solutions;

static bool note_solution(const Weighing *weighing) {
    Solutions *solutions = weighing->context;
    for (int i = 0; i < weighing->count; i++)
        solutions->digits[weighing->letters[i].name] = weighing->digits[i];
    return ++solutions->count < 2;
}

/* Two letters of one weight could swap their digits, if both or neither may be 0. */
static bool has_twins(const Weighing *weighing) {
    for (int i = 0; i < weighing->count; i++)
        for (int j = i + 1; j < weighing->count; j++)
            if (weighing->letters[i].weight == weighing->letters[j].weight &&
                weighing->letters[i].allowed == weighing->letters[j].allowed)
                return true;
    return false;
}

static bool is_good(const PartialSum *draft, const Balance *balance, Solutions *solutions) {
    Budget *budget = &draft->finds->budget;
    Digits all = digits_of_base(draft->composer->radix);
    Weighing weighing = {.budget = budget, .visit = note_solution, .context = solutions};
    for (int i = 0; i < balance->letter_count; i++)
        weighing_add(&weighing,
                     (Weighted){balance->weights[i],
                                balance->leading >> i & 1 ? all & ANY_BUT_ZERO : all, i});
    return budget_spend(budget, 4) && !has_twins(&weighing) && weighing_run(&weighing, 0, all) &&
           solutions->count == 1;
}

static bool report_sum(const PartialSum *draft, const Balance *balance,
                       const Solutions *solutions) {
    const WordTerm *terms[MOST_WORDS_ADDED + 1];
    Text fill = {0};
    for (int i = 0; i <= draft->count; i++) {
        terms[i] = i < draft->count ? draft->chosen[i] : draft->total;
        for (int place = 0; place < terms[i]->word.length; place++)
            text_add_char(&fill,
                          digit_character(
                              solutions->digits[index_of(balance, terms[i]->word.letters[place])]));
    }
    Find find = {(uint64_t)draft->count, terms, sizeof *terms * (size_t)(draft->count + 1),
                 text_string(&fill), 0};
    bool goes_on = fill.failed ? budget_fail(&draft->finds->budget) : finds_add(draft->finds, find);
    free(fill.bytes.items);
    return goes_on;
}

/* A find's key is how many addends it has, and its detail their terms and then the total's. */
static Puzzle *build_sum(const Listing *listing, const Find *find) {
    const WordTerm *terms[MOST_WORDS_ADDED + 1];
    memcpy(terms, find->detail, find->detail_size);
    Builder builder = builder_start(&(Rules){.radix = ((const Composer *)listing)->radix},
                                    reporter_for(listing->options, NULL));
    Expr *sum = NULL;
    for (uint64_t i = 0; i <= find->key; i++) {
        for (int place = 0; place < terms[i]->word.length; place++)
            build_cell(&builder, terms[i]->word.letters[place], (Origin){0});
        Expr *word = build_number(&builder);
        sum = i ? build_infix(&builder, sum, i < find->key ? SIGN_PLUS : SIGN_EQUALS, word) : word;
    }
    build_equation(&builder, sum);
    Puzzle *puzzle = NULL;
    builder_finish(&builder, &puzzle);
    return puzzle;
}

static bool try_sum(const PartialSum *draft, const Balance *balance) {
    Solutions solutions = {0};
    bool may_hold = draft->count >= draft->composer->terms.least && balance->most >= 0 &&
                    (!draft->composer->has_values || !balance->value);
    return may_hold && is_good(draft, balance, &solutions) ? report_sum(draft, balance, &solutions)
                                                           : !draft->finds->budget.spent;
}

/* Adds the candidate at `at`, and goes on with those up to `end`. False when the work must stop. */
static bool extend(PartialSum *draft, Balance balance, int at, int end) {
    const Composer *composer = draft->composer;
    const WordTerm *term = &composer->addends[draft->candidates.items[at]];
    if (!weigh_in(&balance, term, 1, composer->radix))
        return true;
    draft->chosen[draft->count++] = term;
    int first = draft->candidates.count;
    bool goes_on = try_sum(draft, &balance);
    if (goes_on && draft->count < composer->terms.most) {
        goes_on =
            (LIST_RESERVE(&draft->candidates, end - at) || budget_fail(&draft->finds->budget)) &&
            budget_spend(&draft->finds->budget, 2 + (uint64_t)(end - at) / 8);
        for (int i = at + !composer->listing.options->repeat; goes_on && i < end; i++)
            if (may_add(composer, &balance, &composer->addends[draft->candidates.items[i]]))
                draft->candidates.items[draft->candidates.count++] = draft->candidates.items[i];
    }
    for (int i = first, last = draft->candidates.count; goes_on && i < last; i++)
        goes_on = extend(draft, balance, i, last);
    draft->candidates.count = first;
    draft->count--;
    return goes_on;
}

static void compose_part(const Listing *listing, uint64_t part, Finds *finds) {
    const Composer *composer = (const Composer *)listing;
    int first = (int)(part % (uint64_t)composer->addend_count);
    PartialSum draft = {composer, finds,
                        .total = &composer->totals[part / (uint64_t)composer->addend_count]};
    Balance balance = {0};
    weigh_in(&balance, draft.total, -1, composer->radix);
    if (draft.total == &composer->addends[first] ||
        !may_add(composer, &balance, &composer->addends[first]))
        return;
    bool has_room = LIST_PUSH(&draft.candidates, first);
    for (int i = first + 1; has_room && i < composer->addend_count; i++)
        if (draft.total != &composer->addends[i])
            has_room = LIST_PUSH(&draft.candidates, i);
    if (has_room)
        extend(&draft, balance, 0, draft.candidates.count);
    else
        budget_fail(&finds->budget);
    free(draft.candidates.items);
}

static WordTerm term_for(Word word, int radix) {
    WordTerm term = {word, .least = 1};
    for (int i = 0; i < word.length; i++) {
        term.mask |= UINT64_C(1) << word.letters[i] % 64;
        term.least *= i ? radix : 1;
    }
    term.most = term.least * radix - 1;
    return term;
}

/* Only the words that could add up to the total are kept, and that is not one of them. */
static dpz_status set_total(Composer *composer, WordTerm *terms, Word word, Reporter reporter) {
    WordTerm *total = &terms[composer->addend_count];
    *total = term_for(word, composer->radix);
    for (const WordTerm *term = terms; term < total; term++)
        if (total->word.value == NONE && !strcmp(term->word.text, total->word.text))
            total->word.value = term->word.value;
    if (composer->has_values && total->word.value == NONE)
        return refuse(reporter, PHRASE(MSG_ERROR_TOTAL_NEEDS_VALUE));
    Balance balance = {0};
    weigh_in(&balance, total, -1, composer->radix);
    composer->addend_count = 0;
    for (const WordTerm *term = terms; term < total; term++)
        if (may_add(composer, &balance, term) && strcmp(term->word.text, total->word.text) != 0)
            terms[composer->addend_count++] = *term;
    composer->totals = total;
    composer->total_count = 1;
    return DPZ_OK;
}

dpz_status composer_take_words(Composer *composer, const Word *words, int count, const Word *total,
                               Reporter reporter) {
    WordTerm *terms = ARENA_ARRAY(&composer->listing.arena, WordTerm, count + 1);
    if (!terms || !count)
        return terms ? refuse(reporter, PHRASE(MSG_ERROR_TOO_FEW_WORDS)) : out_of_memory(reporter);
    for (int i = 0; i < count; i++)
        terms[i] = term_for(words[i], composer->radix);
    composer->addends = composer->totals = terms;
    composer->addend_count = composer->total_count = count;
    composer->has_values = words->value != NONE;
    dpz_status status = total ? set_total(composer, terms, *total, reporter) : DPZ_OK;
    composer->listing.part_count =
        (uint64_t)composer->total_count * (uint64_t)composer->addend_count;
    return status;
}

Composer *composer_new(const dpz_options *options) {
    Composer *composer = (Composer *)listing_new(sizeof(Composer), options);
    if (!composer)
        return NULL;
    composer->radix = options->rules.radix ? options->rules.radix : 10;
    composer->terms = options->terms.most ? options->terms : (Span){2, 2};
    while (power_of(composer->radix, composer->longest + 1) * (composer->terms.most + 1) <
           MOST_WEIGHT)
        composer->longest++;
    composer->listing.work = compose_part;
    composer->listing.build = build_sum;
    return composer;
}
