#include "base/primes.h"
#include "base/arithmetic.h"
#include "base/memory.h"

/* Arithmetic modulo an odd number. If that fits 64 bits, values are kept times 2^64 (Montgomery,
 * 1985), and a product then needs no division. */
typedef struct {
    Factored number, one;
    uint64_t inverse; /* modulo 2^64; or 0 for a larger number */
} Modulus;

static Modulus modulus_of(Factored number) {
    uint64_t odd = (uint64_t)number, inverse = odd;
    while (odd * inverse != 1) /* Newton's method doubles the bits that are right */
        inverse *= 2 - odd * inverse;
    return number > UINT64_MAX ? (Modulus){number, 1, 0} : (Modulus){odd, -odd % odd, inverse};
}

static Factored minus(Modulus modulus, Factored a, Factored b) {
    return a - b + (a < b ? modulus.number : 0);
}

static uint64_t high_half(uint64_t a, uint64_t b) {
    return (uint64_t)((Factored)a * b >> 64);
}

static inline Factored times(Modulus modulus, Factored a, Factored b) {
    enum { HALF = 40 }; /* of a large number's bits, so that no product overflows */
    if (!modulus.inverse)
        return ((a * (b >> HALF) % modulus.number << HALF) + a * (b % (UINT64_C(1) << HALF))) %
               modulus.number;
    return minus(modulus, high_half((uint64_t)a, (uint64_t)b),
                 high_half((uint64_t)(a * b) * modulus.inverse, (uint64_t)modulus.number));
}

static bool passes_miller_rabin(Modulus modulus, unsigned small_base) {
    int twos = 0;
    Factored power = modulus.one, base = 0, minus_one = modulus.number - modulus.one,
             odd = modulus.number - 1;
    for (; odd % 2 == 0; odd /= 2)
        twos++;
    while (small_base--)
        base = minus(modulus, base, minus_one);
    for (; odd; odd /= 2, base = times(modulus, base, base))
        power = odd % 2 ? times(modulus, power, base) : power;
    if (power == modulus.one)
        return true;
    while (power != minus_one && --twos)
        power = times(modulus, power, power);
    return power == minus_one;
}

static Factored common_factor_of(Factored a, Factored b) {
    return a <= UINT64_MAX ? natural_common_factor((uint64_t)a, (uint64_t)b)
           : b             ? common_factor_of(b, a % b)
                           : a;
}

static const unsigned small_primes[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};

/* No composite number below 3 x 10^23 passes for all of the first twelve primes (Sorenson and
 * Webster, 2017). */
bool is_prime(Factored number) {
    for (int i = 0; i < COUNT_OF(small_primes); i++)
        if (number % small_primes[i] == 0)
            return number == small_primes[i];
    for (int i = 0; i < COUNT_OF(small_primes) && number > 37 * 37; i++)
        if (!passes_miller_rabin(modulus_of(number), small_primes[i]))
            return false;
    return number > 1;
}

/* Pollard's rho method, with Brent's doubling. It may return the number itself. */
static Factored try_rho(Modulus modulus, unsigned constant, uint64_t *work) {
    enum { BATCH = 32 }; /* differences are multiplied, so that a common factor is seldom taken */
    enum { COST_WHEN_LARGE = 10 };
    Factored walker = 0, factor = 1;
    for (uint64_t stretch = 1; factor == 1; stretch *= 2) {
        Factored mark = walker, product = modulus.one;
        for (uint64_t i = 1; i <= stretch && factor == 1; i++) {
            walker = minus(modulus, times(modulus, walker, walker), constant);
            product = times(modulus, product, minus(modulus, walker, mark));
            *work += modulus.inverse ? 1 : COST_WHEN_LARGE;
            if (i % BATCH == 0 || stretch < BATCH)
                factor = common_factor_of(modulus.number, product);
        }
    }
    return factor;
}

static Factored some_prime_factor(Factored number, uint64_t *work) {
    for (int i = 0; i < COUNT_OF(small_primes); i++)
        if (number % small_primes[i] == 0)
            return small_primes[i];
    for (unsigned constant = 1; !is_prime(number); constant++)
        number = try_rho(modulus_of(number), constant, work);
    return number;
}

Factors factors_of(Factored number) {
    Factors factors = {0};
    while (number > 1) {
        Factored prime = factors.primes[factors.count] = some_prime_factor(number, &factors.work);
        for (; number % prime == 0; number /= prime)
            factors.powers[factors.count]++;
        factors.count++;
    }
    return factors;
}

/* `divisor` has its share of the primes before `index`. */
static bool visit_multiples(const Factors *factors, int index, Factored divisor,
                            DivisorVisitor *visit, void *context) {
    if (index == factors->count)
        return visit(context, divisor);
    for (int power = 0; power <= factors->powers[index]; power++, divisor *= factors->primes[index])
        if (!visit_multiples(factors, index + 1, divisor, visit, context))
            return false;
    return true;
}

void visit_divisors(const Factors *factors, DivisorVisitor *visit, void *context) {
    visit_multiples(factors, 0, 1, visit, context);
}
