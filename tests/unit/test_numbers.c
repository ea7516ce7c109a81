/* Big numbers, against machine integers and against identities that only right ones satisfy. */
#include "base/integer.h"
#include "base/primes.h"
#include "base/random.h"
#include "base/wide.h"
#include "support.h"

/* Runs of 0 and 9 make the carries and the quotient estimates that go wrong first. */
static Wide draw(Random *random, int most_digits) {
    uint8_t digits[100];
    int count = 1 + random_below(random, most_digits), style = random_below(random, 3);
    for (int i = 0; i < count; i++)
        digits[i] = (uint8_t)(style && random_below(random, 8) ? 9 * (style - 1)
                                                               : random_below(random, 10));
    return wide_read(digits, count);
}

static void assert_same(Wide a, Wide b) {
    assert_int_equal(natural_compare(wide_view(&a), wide_view(&b)), 0);
}

static uint64_t modulo(Wide number, uint64_t prime) {
    uint64_t rest = 0;
    for (int place = wide_length(number) - 1; place >= 0; place--)
        rest = (10 * rest + (uint64_t)wide_digit(number, place)) % prime;
    return rest;
}

static void naturals_agree_with_their_remainders(void **state) {
    (void)state;
    const uint64_t prime = 2147483647;
    Random random = {1};
    for (int i = 0; i < 20000; i++) {
        Wide a = draw(&random, 100), b = draw(&random, 100), sum = wide_add(a, b);
        assert_int_equal(modulo(sum, prime), (modulo(a, prime) + modulo(b, prime)) % prime);
        assert_int_equal(modulo(wide_multiply(a, b), prime),
                         modulo(a, prime) * modulo(b, prime) % prime);
        assert_same(wide_subtract(sum, b), a);
        if (!b.length)
            continue;
        Wide rest = a, quotient = wide_divide(&rest, b);
        assert_true(wide_less(rest, b));
        assert_same(wide_add(wide_multiply(quotient, b), rest), a);
    }
}

static void clamping_is_exact_below_its_limit(void **state) {
    (void)state;
    assert_int_equal(wide_clamp(wide_of(0)), 0);
    assert_int_equal(wide_clamp(wide_subtract(wide_power(19), wide_of(1))),
                     UINT64_C(9999999999999999999));
    assert_int_equal(wide_clamp(wide_power(19)), UINT64_MAX);
    assert_int_equal(wide_clamp(wide_power(90)), UINT64_MAX);
}

#define INTEGER() ((Integer){(Limb[80]){0}, 0, 79, false})

static void roots_undo_powers_in_every_base(void **state) {
    (void)state;
    Random random = {2};
    for (int i = 0; i < 300; i++) {
        int radix = 2 + i % 15, degree = 2 + i % 2, count = 1 + random_below(&random, 60);
        uint8_t digits[60], again[60];
        for (int at = 0; at < count; at++)
            digits[at] = (uint8_t)(1 + random_below(&random, radix - 1));
        Integer base = INTEGER(), exponent = INTEGER(), power = INTEGER(), root = INTEGER();
        Integer scratch[] = {INTEGER(), INTEGER()};
        bool is_exact = false;
        integer_read(&base, digits, count, radix);
        integer_set(&exponent, degree);
        assert_true(integer_power(&power, &base, &exponent, scratch));
        for (int more = 0; more < 2; more++) {
            assert_true(integer_root(&root, &power, degree, scratch, &is_exact));
            assert_true(is_exact == !more && integer_write(&root, again, count, radix));
            assert_memory_equal(digits, again, (size_t)count);
            integer_add(&power, &exponent, 1);
        }
    }
}

static void primes_agree_with_trial_division(void **state) {
    (void)state;
    for (uint64_t number = 0; number < 30000; number++) {
        uint64_t divisor = 2;
        while (divisor * divisor <= number && number % divisor)
            divisor++;
        assert_int_equal(is_prime(number), number > 1 && divisor * divisor > number);
    }
    assert_true(is_prime((UINT64_C(1) << 61) - 1));
    assert_false(is_prime(UINT64_C(3825123056546413051))); /* passes for the first nine primes */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(naturals_agree_with_their_remainders),
        cmocka_unit_test(clamping_is_exact_below_its_limit),
        cmocka_unit_test(roots_undo_powers_in_every_base),
        cmocka_unit_test(primes_agree_with_trial_division),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
