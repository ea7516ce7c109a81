#include "base/primes.h"
#include "base/arithmetic.h"
#include "base/memory.h"

/* Arithmetic modulo an odd number, on values that are kept times 2^64 (Montgomery, 1985). A product
 * then needs no division. */
typedef struct {
    uint64_t number, inverse; /* the second is modulo 2^64 */
    uint64_t one;
} Modulus;

static uint64_t high_half(uint64_t a, uint64_t b) {
    uint64_t a_low = (uint32_t)a, b_low = (uint32_t)b;
    uint64_t first = (a >> 32) * b_low + (a_low * b_low >> 32),
             second = a_low * (b >> 32) + (uint32_t)first;
    return (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32);
}

static Modulus modulus_of(uint64_t odd) {
    uint64_t inverse = odd;
    while (odd * inverse != 1) /* Newton's method doubles the bits that are right */
        inverse *= 2 - odd * inverse;
    return (Modulus){odd, inverse, -odd % odd};
}

static uint64_t minus(Modulus modulus, uint64_t a, uint64_t b) {
    return a - b + (a < b ? modulus.number : 0);
}

static uint64_t times(Modulus modulus, uint64_t a, uint64_t b) {
    return minus(modulus, high_half(a, b), high_half(a * b * modulus.inverse, modulus.number));
}

static bool passes_miller_rabin(Modulus modulus, unsigned small_base) {
    int twos = __builtin_ctzll(modulus.number - 1);
    uint64_t power = modulus.one, base = 0, minus_one = modulus.number - modulus.one;
    while (small_base--)
        base = minus(modulus, base, minus_one);
    for (uint64_t odd = (modulus.number - 1) >> twos; odd;
         odd /= 2, base = times(modulus, base, base))
        power = odd % 2 ? times(modulus, power, base) : power;
    if (power == modulus.one)
        return true;
    while (power != minus_one && --twos)
        power = times(modulus, power, power);
    return power == minus_one;
}

static const unsigned small_primes[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};

/* No composite number below 3 x 10^23 passes for all of the first twelve primes (Sorenson and
 * Webster, 2017). */
bool is_prime(uint64_t number) {
    for (int i = 0; i < COUNT_OF(small_primes); i++)
        if (number % small_primes[i] == 0)
            return number == small_primes[i];
    for (int i = 0; i < COUNT_OF(small_primes) && number > 37 * 37; i++)
        if (!passes_miller_rabin(modulus_of(number), small_primes[i]))
            return false;
    return number > 1;
}

/* Pollard's rho method, with Brent's doubling. It may return the number itself. */
static uint64_t try_rho(Modulus modulus, uint64_t constant, uint64_t *work) {
    enum { BATCH = 32 }; /* differences are multiplied, so that a common factor is seldom taken */
    uint64_t walker = 0, factor = 1;
    for (uint64_t stretch = 1; factor == 1; stretch *= 2) {
        uint64_t mark = walker, product = modulus.one;
        for (uint64_t i = 1; i <= stretch && factor == 1; i++, ++*work) {
            walker = minus(modulus, times(modulus, walker, walker), constant);
            product = times(modulus, product, minus(modulus, walker, mark));
            if (i % BATCH == 0 || stretch < BATCH)
                factor = natural_common_factor(modulus.number, product);
        }
    }
    return factor;
}

static uint64_t some_prime_factor(uint64_t number, uint64_t *work) {
    for (int i = 0; i < COUNT_OF(small_primes); i++)
        if (number % small_primes[i] == 0)
            return small_primes[i];
    for (uint64_t constant = 1; !is_prime(number); constant++)
        number = try_rho(modulus_of(number), constant, work);
    return number;
}

Factors factors_of(uint64_t number) {
    Factors factors = {0};
    while (number > 1) {
        uint64_t prime = factors.primes[factors.count] = some_prime_factor(number, &factors.work);
        for (; number % prime == 0; number /= prime)
            factors.powers[factors.count]++;
        factors.count++;
    }
    return factors;
}
