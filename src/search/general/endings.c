/* The last digits of a sum, a product or a power follow from the last digits of its parts. */
#include "search/general/general.h"

static Ending ending_of_numeral(const General *general, const Node *node, const Numeral *numeral) {
    Ending ending = {0, 0};
    for (int i = numeral->part.cells.length - 1; i >= 0 && ending.places < general->ending_places;
         i--) {
        Digits digits = node->digits[numeral->variables[i]];
        if (!is_single(digits))
            return ending;
        ending.value += (uint32_t)least_digit(digits) * general->powers[ending.places++];
    }
    return (Ending){ending.value, general->ending_places};
}

static Ending ending_of_range(const General *general, Range range) {
    if (!is_exact(range))
        return (Ending){0, 0};
    int64_t value = (int64_t)range.least % general->modulus;
    return (Ending){(uint32_t)(value < 0 ? value + general->modulus : value),
                    general->ending_places};
}

/* Without the addend `left_out`. */
static Ending ending_of_sum(const General *general, const Relation *sum, const Addend *left_out) {
    uint64_t total = 0, modulus = general->modulus;
    int places = general->ending_places;
    for (const Addend *addend = sum->addends; addend < sum->addends + sum->addend_count; addend++) {
        if (addend == left_out || addend->shift >= general->ending_places)
            continue;
        Ending ending = general->endings[addend->part.slot];
        uint64_t value = addend->shift
                             ? (uint64_t)ending.value * general->powers[addend->shift] % modulus
                             : ending.value;
        total += addend->sign > 0 ? value : modulus - value;
        if (!(places = smaller(places, ending.places + addend->shift)))
            return (Ending){0, 0};
    }
    return (Ending){(uint32_t)(total % modulus), places};
}

static Ending ending_of_power(const General *general, Ending base, Range exponent) {
    if (!base.places || !is_exact(exponent))
        return (Ending){0, 0};
    uint64_t power = 1, square = base.value;
    for (uint64_t bits = (uint64_t)exponent.least; bits;
         bits /= 2, square = square * square % general->modulus)
        power = bits % 2 ? power * square % general->modulus : power;
    return (Ending){(uint32_t)power, base.places};
}

static Ending ending_of_result(const General *general, const Node *node, const Relation *relation) {
    Ending x = general->endings[relation->x.slot], y = general->endings[relation->y.slot];
    if (relation->kind == RELATION_SUM)
        return ending_of_sum(general, relation, NULL);
    if (relation->kind == RELATION_POWER)
        return ending_of_power(general, x, node->ranges[relation->y.slot]);
    if (relation->kind != RELATION_TIMES)
        return (Ending){0, 0};
    Ending rest = general->endings[relation->rest.slot];
    int places = smaller(smaller(x.places, y.places), rest.places);
    return (Ending){
        places ? (uint32_t)(((uint64_t)x.value * y.value + rest.value) % general->modulus) : 0,
        places};
}

static bool impose_ending(Narrowing *narrowing, int slot, Ending ending) {
    const General *general = narrowing->general;
    const Numeral *numeral = general->numeral_of[slot];
    Ending now = general->endings[slot];
    uint32_t radix = (uint32_t)general->formula->radix;
    if (!numeral || now.places >= ending.places) {
        uint32_t unit = general->powers[smaller(now.places, ending.places)];
        general->endings[slot] = now.places < ending.places ? ending : now;
        return unit == 1 || now.value % unit == ending.value % unit;
    }
    for (int i = numeral->part.cells.length - 1; ending.places--; i--, ending.value /= radix) {
        int digit = (int)(ending.value % radix);
        if (i < 0 ? digit != 0 : !restrict_variable(narrowing, numeral->variables[i], only(digit)))
            return false;
    }
    return true;
}

/* The addend of which least is known gets its ending from the others. */
static bool impose_zero_sum(Narrowing *narrowing, const Relation *sum) {
    const General *general = narrowing->general;
    const Addend *least = sum->addends;
    for (const Addend *addend = least + 1; addend < sum->addends + sum->addend_count; addend++)
        if (general->endings[addend->part.slot].places + addend->shift <
            general->endings[least->part.slot].places + least->shift)
            least = addend;
    Ending others = ending_of_sum(general, sum, least);
    if (others.places <= least->shift)
        return !others.places || others.value % general->powers[others.places] == 0;
    uint32_t value =
        least->sign > 0 && others.value ? general->modulus - others.value : others.value;
    uint32_t unit = general->powers[least->shift];
    return value % unit == 0 && impose_ending(narrowing, least->part.slot,
                                              (Ending){value / unit, others.places - least->shift});
}

/* If more is known of the other factor and of the product, they limit this one's next digit. */
static bool narrow_factor(Narrowing *narrowing, int slot, int other_slot, int product_slot) {
    const General *general = narrowing->general;
    const Numeral *numeral = general->numeral_of[slot];
    Ending own = general->endings[slot], other = general->endings[other_slot],
           product = general->endings[product_slot];
    if (!numeral || own.places >= smaller(other.places, product.places))
        return true;
    uint32_t radix = (uint32_t)general->formula->radix, unit = general->powers[own.places];
    uint32_t so_far = (uint32_t)((uint64_t)own.value * other.value % general->modulus) / unit;
    uint32_t needed = (product.value / unit % radix + radix - so_far % radix) % radix,
             step = other.value % radix;
    Digits digits = 0;
    for (uint32_t digit = 0, last = 0; digit < radix;
         digit++, last += step - (last + step >= radix ? radix : 0))
        digits |= (Digits)((last == needed) << digit);
    return restrict_variable(
        narrowing, numeral->variables[numeral->part.cells.length - 1 - own.places], digits);
}

bool pass_endings(Narrowing *narrowing) {
    General *general = narrowing->general;
    const Formula *formula = general->formula;
    const Node *node = narrowing->node;
    for (int slot = 0; slot < formula->slot_count; slot++)
        general->endings[slot] = general->numeral_of[slot]
                                     ? ending_of_numeral(general, node, general->numeral_of[slot])
                                     : ending_of_range(general, node->ranges[slot]);
    for (const Relation *relation = formula->relations;
         relation < formula->relations + formula->count; relation++) {
        if (relation->kind == RELATION_SUM && !relation->z.slot) {
            if (!impose_zero_sum(narrowing, relation))
                return false;
            continue;
        }
        Ending result = ending_of_result(general, node, relation);
        if (result.places && !impose_ending(narrowing, relation->z.slot, result))
            return false;
    }
    for (const Relation *times = formula->relations + formula->count; times-- > formula->relations;)
        if (times->kind == RELATION_TIMES && !times->rest.slot &&
            !(narrow_factor(narrowing, times->x.slot, times->y.slot, times->z.slot) &&
              narrow_factor(narrowing, times->y.slot, times->x.slot, times->z.slot)))
            return false;
    return true;
}
