/* Puzzles with few clues. A part is one layout, and one opening of the hunt for its clues. */
#include "puzzle/builder.h"
#include "tasks/compose/clues.h"
#include "tasks/compose/compose.h"
#include "tasks/compose/layouts.h"

#include <stdlib.h>
#include <string.h>

/* Of the two numbers together. The layouts of a longer division could not even be counted off. */
enum { MOST_LISTED_DIGITS = 20 };

typedef struct {
    Listing listing;
    Size size;
    uint64_t openings;
} Discovery;

static void discover_part(const Listing *listing, uint64_t part, Finds *finds) {
    const Discovery *discovery = (const Discovery *)listing;
    Hunt hunt = {listing->options, .finds = finds, .layout_index = part / discovery->openings};
    hunt.layout = new_layout(discovery->size, hunt.layout_index, listing->options->locale);
    hunt.size = hunt.layout ? hunt.layout->cell_count : 0;
    hunt.search = hunt.layout ? search_new(hunt.layout, &finds->budget) : NULL;
    hunt.pattern = hunt.search ? ARENA_ARRAY(&hunt.layout->arena, Digits, hunt.size) : NULL;
    for (int cell = 0; hunt.pattern && cell < hunt.size; cell++)
        hunt.pattern[cell] = ALL_DIGITS;
    if (!hunt.pattern)
        budget_fail(&finds->budget);
    else if (budget_spend(&finds->budget, 8 * (uint64_t)hunt.size))
        hunt_for_clues(&hunt, part % discovery->openings);
    free(hunt.pool.items);
    search_free(hunt.search);
    dpz_puzzle_free(hunt.layout);
}

/* A find's key is its layout, and its detail is the fill of its clues. */
static Puzzle *build_discovery(const Listing *listing, const Find *find) {
    const dpz_options *options = listing->options;
    Puzzle *layout = new_layout(((const Discovery *)listing)->size, find->key, options->locale);
    if (layout && options->only != NOT_GIVEN)
        layout->rules.blank_digits = ALL_DIGITS & ~only((int)options->only);
    Puzzle *puzzle = layout ? puzzle_copy(layout, find->detail, &layout->rules, &(bool){0}) : NULL;
    dpz_puzzle_free(layout);
    return puzzle;
}

static dpz_status check_clues(const dpz_options *options, Reporter reporter) {
    const char *theme = text_string(&options->theme);
    if ((options->clues != NOT_GIVEN) + (options->only != NOT_GIVEN) + (*theme != 0) != 1)
        return refuse(reporter, PHRASE(MSG_ERROR_ONE_SORT_OF_CLUES));
    if (theme[strspn(theme, "0123456789")] || strlen(theme) > MOST_CLUES)
        return refuse(reporter, PHRASE(MSG_ERROR_BAD_THEME, as_number(MOST_CLUES)));
    return DPZ_OK;
}

static dpz_status read_size(const dpz_options *options, Size *size, Reporter reporter) {
    int kind = kind_named(text_string(&options->kind), (size_t)options->kind.bytes.count);
    if (kind >= CALCULATIONS)
        return refuse(reporter, PHRASE(MSG_ERROR_NO_CALCULATION_KIND));
    if (options->digits.count && options->digits.count != 2)
        return refuse(reporter, PHRASE(MSG_ERROR_TWO_LENGTHS));
    const int *lengths = options->digits.count ? options->digits.items : kinds[kind].usual_digits;
    *size = (Size){(KindId)kind, lengths[0], lengths[1]};
    if (size->first + size->second > MOST_LISTED_DIGITS)
        return refuse(reporter, PHRASE(MSG_ERROR_TOO_LARGE_TO_LIST, as_number(MOST_LISTED_DIGITS)));
    Message fault = fault_in_lengths(&(Recipe){kind, .lengths = {size->first, size->second}});
    return fault ? refuse(reporter, PHRASE(fault)) : DPZ_OK;
}

static dpz_status set_up(Discovery *discovery, Reporter reporter) {
    const dpz_options *options = discovery->listing.options;
    dpz_status status = read_size(options, &discovery->size, reporter);
    if (status != DPZ_OK || (status = check_clues(options, reporter)) != DPZ_OK)
        return status;
    discovery->openings = count_openings(options, most_cells(discovery->size));
    discovery->listing.part_count = count_layouts(discovery->size) * discovery->openings;
    discovery->listing.work = discover_part;
    discovery->listing.build = build_discovery;
    return DPZ_OK;
}

dpz_status discover_puzzles(const dpz_options *options, dpz_series **series, Reporter reporter) {
    Listing *listing = listing_new(sizeof(Discovery), options);
    return listing_finish(listing, listing ? set_up((Discovery *)listing, reporter) : DPZ_NO_MEMORY,
                          series, reporter);
}
